"""The show's small example as a position, and the search from each of its anchors."""

from typing import NamedTuple

from tiletalk.drawing.board.links import from_link
from tiletalk.engine.lexicon import TURN, Lexicon, build_gaddag
from tiletalk.engine.movegen import Line, Survey, watch_search, words_from
from tiletalk.engine.phrases import in_capitals
from tiletalk.engine.rules import column_name, square_name
from tiletalk.engine.rules.notation import AXES
from tiletalk.engine.story import story
from tiletalk.engine.tiles import Word
from tiletalk.errors import TiletalkError
from tiletalk.figures.plays.walk import Walk, walk_of

_BEST_LENGTH = 5


class Corner(NamedTuple):
    """What a slide can say of the example. A search is named as `K8 down`."""

    example: str
    opening: str
    """The search that shows best what a cross-check is for."""
    walk: Walk
    through: str
    """The one that begins with the example's tile on the board."""
    blocked: str
    """One whose cross-check refuses the whole rack, if there is one."""


class Example:
    """One word on the middle of a board, a rack, and a few words for a small GADDAG."""

    def __init__(self, lexicon: Lexicon, text: str) -> None:
        """Read the rack, the word on the board and the other words, with spaces between."""
        if len(parts := text.split()) < 2:
            raise TiletalkError("This word list has no small example, so choose Every play.")
        faces = lexicon.alphabet.faces_of(lexicon.alphabet.parse(parts[1]))
        self.column = max(0, 7 - (len(faces) - 1) // 2)
        board = f"8{column_name(self.column)}:" + "".join(f"[{face}]" for face in faces)
        self.position = from_link(lexicon, {"game": "scrabble", "board": board, "rack": parts[0]})
        rules, grid = self.position.rules, self.position.board.grid
        self._words = [*map(rules.tile_set.alphabet.parse, [*parts[2:], parts[1]])]
        self._survey = Survey(rules, self.position.board)
        self.starts: dict[str, tuple[Line, int]] = {}
        """By its name, the line of each search and its anchor's place in that."""
        for square in sorted(self._survey.anchors):
            for axis, way in enumerate(AXES[:2]):
                line = self._survey.line(grid.line_through(square, axis))
                self.starts[f"{square_name(grid, square)} {way}"] = line, line.squares.index(square)

    def plays_from(self, name: str) -> dict[Word, Word]:
        """Return the words that one search finds in the whole list, each by its path."""
        line, at = self.starts[name]
        return words_from(self.position.rules.vocabulary.gaddag, line, self.position.rack, at)

    def search(self, name: str) -> tuple[Walk, list[str]]:
        """Search a GADDAG of a few words, with the whole list's cross-checks. Give those words."""
        if name not in self.starts:
            raise TiletalkError(f"anchor: “{name}” is not on this board. Choose one from the menu.")
        rules, (line, at), whole = self.position.rules, self.starts[name], self.plays_from(name)
        alphabet, words, survey = rules.tile_set.alphabet, self._words, self._survey
        if len({*words} & {*whole.values()}) < 2:
            showable = {path: one for path, one in whole.items() if one not in rules.lexicon.hidden}
            words = words + _telling(showable, words)
        words = [*dict.fromkeys(words)]
        gaddag = build_gaddag(words, len(alphabet))
        watched = watch_search(gaddag, line, self.position.rack, at)
        anchor = line.squares[at]
        walk = walk_of(self.position, survey, gaddag, watched, anchor, line.axis, survey.anchors)
        return walk, [in_capitals(alphabet, word) for word in words]


def corner(lexicon: Lexicon) -> Corner | None:
    """Lay out the show's example, unless its rack has no play there."""
    if not (told := lexicon.derived(story)):
        return None
    text = " ".join([told.rack, told.on_board, *told.words])
    try:
        example = Example(lexicon, text)
    except TiletalkError:  # The word is longer than a board, or the rack than a rack.
        return None
    plays = {name: len(example.plays_from(name)) for name in example.starts}
    passing = {
        name: sum(line.allowed[at] >> tile & 1 for tile in set(example.position.rack))
        for name, (line, at) in example.starts.items()
    }
    if not any(plays.values()):
        return None
    opening = min(plays, key=lambda name: (not plays[name], passing[name], -plays[name]))
    parse = lexicon.alphabet.parse
    column = column_name(example.column + parse(told.on_board).index(parse(told.tile)))
    blocked = next((name for name in passing if not passing[name]), "")
    return Corner(text, opening, example.search(opening)[0], f"{column}7 down", blocked)


def _telling(found: dict[Word, Word], known: list[Word]) -> list[Word]:
    """Pick the word that grows furthest backwards, and one that grows furthest forwards."""

    def awkward(path: Word, way: int) -> tuple[object, ...]:
        word = found[path]
        is_kin = any(other in word for other in known)
        return abs(len(word) - _BEST_LENGTH), way * path.index(TURN), not is_kin, word

    paths = [min(found, key=lambda path: awkward(path, way)) for way in (-1, 1) if found]
    return [found[path] for path in paths]
