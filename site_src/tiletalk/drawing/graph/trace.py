"""How a search marks a diagram. A page gets every step at once, so none waits for Python."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from tiletalk.drawing.graph.records import Diagram
from tiletalk.engine.lexicon import Event, Step


@dataclass(frozen=True)
class Trace:
    """Step 0 comes before the search, and step `end` after it."""

    end: int
    changes: dict[str, dict[int, str]]
    """For each mark, its state from each step at which that changes.

    A state is some words: "walked", "current" on the path to where the search stands, "here" at
    the end of that path, "halt" or "found" where a walk has ended, or "pruned" once the search has
    passed by every way to it.
    """

    def clamp(self, step: int | None) -> int:
        """Return the step to show for an input, which is the end if it is empty."""
        return self.end if step is None else min(step, self.end)

    def state(self, mark: str, step: int) -> str:
        """Return a mark's state at a step."""
        states = [state for since, state in self.changes.get(mark, {}).items() if since <= step]
        return states[-1] if states else ""


def trace(diagram: Diagram, steps: Sequence[Step]) -> Trace:
    """Follow the steps of a search, whose paths must be in the diagram."""
    changes: dict[str, dict[int, str]] = defaultdict(dict)
    outcomes: dict[str, str] = defaultdict(str)
    moments = [(diagram.marks[b""], ""), *((diagram.marks[s.path], s.event) for s in steps)]
    previous: list[str] = []
    for number, (marks, event) in enumerate([*moments, ([], "")]):
        if event in (Event.HALT, Event.FOUND) and outcomes[marks[-1]] != Event.FOUND:
            outcomes[marks[-1]] = event
        for mark in [*previous, *marks]:
            words = ["walked", "current" * (mark in marks), "here" * (mark in marks[-1:])]
            state = " ".join(filter(None, [*words, outcomes[mark]]))
            if next(reversed(changes[mark].values()), "") != state:
                changes[mark][number] = state
        previous = marks
    pruned = {mark: {number: "pruned"} for mark, number in _passed_by(diagram, steps).items()}
    return Trace(len(moments), pruned | changes)


def _passed_by(diagram: Diagram, steps: Sequence[Step]) -> dict[str, int]:
    """For each mark, return the step by which the search has come as near as it will."""
    nearest = {b"": 1}
    for number, step in enumerate(steps, start=1):
        nearest.setdefault(step.path, number)
    latest: dict[str, int] = defaultdict(int)
    for path, marks in diagram.marks.items():  # A path comes after those that begin it.
        number = nearest.setdefault(path, nearest[path[:-1]])
        for mark in marks[-2:]:
            latest[mark] = max(latest[mark], number)
    return latest
