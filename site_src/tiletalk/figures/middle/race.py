"""Runs both searches on one rack and the same tiles on the board."""

from dataclasses import dataclass

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.lexicon.rivals import Visit, backwards, dawg_of, forwards, words_of
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word

MOST_ON_BOARD = 5


@dataclass(frozen=True)
class Race:
    """The steps of each search. Both find the same words."""

    rack: Word
    board: Word
    forwards: list[Visit]
    backwards: list[Visit]

    @property
    def words(self) -> list[Word]:
        """In alphabet order."""
        return words_of(self.backwards, self.board)

    @property
    def ratio(self) -> float:
        """Steps forwards for each step backwards, or 0 if no word has the board's last tile."""
        return len(self.forwards) / len(self.backwards) if self.backwards else 0

    @property
    def guesses(self) -> int:
        """How many beginnings the forward search lays before it looks at the board."""
        return len(beginnings(self.forwards))

    @property
    def good_guesses(self) -> int:
        """How many of those the board's tiles can follow."""
        whole = len(self.board)
        return sum(at.read == whole and bool(at.before) and not at.after for at in self.forwards)

    @property
    def both_ways(self) -> list[Visit]:
        """Where the backward search finds a word that has tiles on each side of the board's."""
        return [at for at in self.backwards if at.outcome == "word" and at.before and at.after]

    def best_word(self, lexicon: Lexicon) -> Visit | None:
        """Choose a find to show: best of all, a short one that goes both ways and is familiar."""
        example = lexicon.derived(story)
        familiar = tuple(map(lexicon.alphabet.parse, example.words if example else ()))

        def merit(at: Visit) -> tuple[int, ...]:
            word = at.before + self.board + at.after
            return bool(at.before and at.after), word.startswith(familiar), -len(word)

        finds = (at for at in self.backwards if at.outcome == "word")
        showable = (at for at in finds if lexicon.may_show(at.before + self.board + at.after))
        return max(showable, key=merit, default=None)

    def way_to(self, end: Visit) -> list[Visit]:
        """Return the backward search's steps to a word, without its detours."""
        back = [at for at in self.backwards if not at.has_turned and end.before.endswith(at.before)]
        turned = [at for at in self.backwards if at.has_turned and at.before == end.before]
        return back + [at for at in turned if end.after.startswith(at.after)]


def beginnings(places: list[Visit]) -> dict[Word, int]:
    """Return each run of tiles that a search lays in front of the board's, with its first step."""
    first = {at.before: step for step, at in reversed([*enumerate(places, 1)]) if at.before}
    return dict(sorted(first.items(), key=lambda item: item[1]))


def race(lexicon: Lexicon, rack: Word, board: Word) -> Race:
    """Search the lexicon's DAWG forwards, and its GADDAG backwards first."""
    dawg = lexicon.derived(dawg_of)
    return Race(rack, board, forwards(dawg, rack, board), backwards(lexicon.gaddag, rack, board))
