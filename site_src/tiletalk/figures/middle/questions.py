"""Two questions that lead from reading backwards to storing a word once from each of its tiles."""

from dataclasses import dataclass

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.lexicon.rivals import Place
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word
from tiletalk.figures.middle.race import Race

MOVES = ("back", "reread", "turn")
"""The answers to "what does the search do at the word's beginning?"."""
STARTS = ("first", "ends", "each")
"""The answers to "from which of its tiles is a word stored?"."""
SECOND = "next"
"""The guess that brings on the second question, unanswered."""


@dataclass(frozen=True)
class Question:
    """About one word of a race, which has tiles on both sides of the board's."""

    word: Word
    beginning: Word
    """All that is read before the turn."""
    in_front: Word
    """The tiles of the rack that the search can lay before that."""
    missed: list[int]
    """The places in the word from which it could not be found, if it were stored as guessed."""
    is_second: bool
    is_right: bool | None
    stop: Place
    """As far as the reader has brought the search."""


def question(lexicon: Lexicon, race: Race, guess: str) -> Question | None:
    """Judge a guess. The word is one of the show's own, if the race finds one that will do."""
    example, board = lexicon.derived(story), race.board
    familiar = [*map(lexicon.alphabet.parse, example.words)] if example else []

    def strangeness(at: Place) -> tuple[bool, int]:
        return at.before + board + at.after not in familiar, len(at.before + at.after)

    ends = [at for at in race.both_ways if at.before + board + at.after not in lexicon.hidden]
    end = min(ends, key=strangeness, default=None)
    if not end:
        return None
    word = end.before + board + end.after
    unturned = [at for at in race.backwards if not at.has_turned]
    later = [*range(1, len(word))]
    missed = {"first": later, "ends": later[:-1]}.get(guess, [])
    is_second = guess in (SECOND, *STARTS)
    has_turned = is_second or guess == "turn"
    return Question(
        word,
        end.before + board,
        in_front=bytes(at.before[0] for at in unturned if at.before[1:] == end.before),
        missed=missed,
        is_second=is_second,
        is_right=None if guess in ("", SECOND) else has_turned and not missed,
        stop=end if has_turned else next(at for at in unturned if at.before == end.before),
    )
