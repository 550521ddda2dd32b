"""Runs a real search on a diagram's graph, and tells what happens at each step."""

from dataclasses import dataclass

from tiletalk.lexicon import TURN, Event, Query, Step
from tiletalk.phrases import counted, in_capitals
from tiletalk.stats.diagram.records import Diagram
from tiletalk.tiles import Alphabet, Word

SEARCHES = {
    "check": "Check a word",
    "prefix": "Words that start with",
    "suffix": "Words that end with",
    "contains": "Words that contain",
    "hand": "Words from a hand",
}

_PLANS = {
    "check": "A word needs only one of its paths: take its first tile, turn, and read the rest.",
    "prefix": "Read the query backwards, and turn. Whatever follows completes a word.",
    "suffix": "Read the query backwards, keep going, and turn only onto the end of a word.",
    "contains": "Read the query backwards, keep going to a turn, and finish the word forwards.",
    "hand": "Try each tile as the first of a word, turn, and play on for as long as tiles fit.",
}


@dataclass(frozen=True)
class Frame:
    """One moment of a search."""

    caption: str
    role: str
    """The `Event` at the last of the `marks`. It is empty before the search and after it."""
    marks: list[str]
    """The nodes and arcs from the root to where the search stands."""
    spelled: list[str]
    left: list[str]
    """The faces of the query's tiles that are not used yet."""


@dataclass(frozen=True)
class Story:
    """A whole search: its plan, a frame for each step, and its outcome."""

    frames: list[Frame]
    words: list[Word]
    halts: int


def narrate(diagram: Diagram, query: Query) -> Story:
    """Watch a query, in one of the modes of `SEARCHES`, as it runs."""
    alphabet = diagram.alphabet
    steps: list[Step] = []
    answer = query.run(diagram.gaddag, steps.append)
    frames = [Frame(_PLANS[query.mode], "", diagram.marks[b""], [], alphabet.faces_of(query.tiles))]
    previous = b""
    for step in steps:
        caption = _caption(alphabet, step, from_hand=query.mode == "hand")
        if not step.path.startswith(previous):
            caption = f"Back up. {caption}"
        spelled, left = alphabet.faces_of(step.tiles), alphabet.faces_of(step.left)
        frames.append(Frame(caption, step.event.value, diagram.marks[step.path], spelled, left))
        previous = step.path
    halts = sum(step.event is Event.HALT for step in steps)
    found = counted(len(answer.words), "word") if answer.words else "no word"
    outcome = f"Found {found} in {counted(len(steps), 'step')}"
    outcome += f", with {counted(halts, 'dead end')}." if halts else "."
    return Story([*frames, Frame(outcome, "", [], [], [])], answer.words, halts)


def _caption(alphabet: Alphabet, step: Step, from_hand: bool) -> str:
    spelled = in_capitals(alphabet, step.tiles)
    if step.event is Event.FOUND:
        return f"Found {spelled}: a word ends at this node."
    if step.event is Event.HALT:
        return f"Halt: {_obstacle(alphabet, step, from_hand)}."
    if step.path[-1] == TURN:
        return f"Turn: a word can begin with {spelled}. From here, read forwards."

    tile = in_capitals(alphabet, step.path[-1:])
    if step.event is Event.MATCH:
        choice = f"Take {tile} from the {'hand' if from_hand else 'query'}"
    else:
        choice = f"Let a blank be {tile}" if from_hand else f"Any tile will do, so try {tile}"
    if len(step.path) == 1:
        return f"{choice}, and follow its arc from the start."
    side = "on the end" if TURN in step.path else "in front"
    return f"{choice}. It goes {side}, making {spelled}."


def _obstacle(alphabet: Alphabet, step: Step, from_hand: bool) -> str:
    spelled = in_capitals(alphabet, step.tiles)
    if step.wanted == TURN:
        return f"there is no turn here, as none of these words begins with {spelled}"
    if step.wanted is not None:
        return f"no arc for {in_capitals(alphabet, bytes([step.wanted]))} leaves this node"
    if from_hand:
        return "no tile left in the hand has an arc from this node"
    return f"no word ends at this node, so {spelled} is not one of these words"
