"""A lexicon: a GADDAG with the tiles that give its numbers a meaning."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

from tiletalk.engine.lexicon.details import Details, details_of, in_order
from tiletalk.engine.lexicon.gaddag import Gaddag
from tiletalk.engine.lexicon.provenance import Provenance
from tiletalk.engine.lexicon.query import Answer, Query
from tiletalk.engine.phrases import counted
from tiletalk.engine.tiles import Alphabet, TileSet, Word
from tiletalk.errors import TiletalkError, wrong_type

T = TypeVar("T")


@dataclass(frozen=True)
class Tile:
    """One kind of tile in the bag."""

    face: str
    value: int
    count: int


@dataclass(frozen=True, eq=False, repr=False)
class Lexicon:
    """The words of one list, ready to be searched.

    Get one from `open_lexicon` or `build_lexicon`, then use `find`, `describe` and `tiles`. It has
    a length, supports `in`, and yields its words in lower case and alphabet order.
    """

    tile_set: TileSet
    gaddag: Gaddag
    word_count: int
    provenance: Provenance = field(default_factory=Provenance)
    meanings: Mapping[Word, str] = field(default_factory=dict)
    leaves: str = field(default="", repr=False)
    """The text of a file of leave values, if one was given for this list."""
    hidden: frozenset[Word] = frozenset()
    """Words that a site never volunteers, as they may offend. They are words like any other."""
    _derived: dict[object, Any] = field(default_factory=dict, init=False)

    def __len__(self) -> int:
        return self.word_count

    def __iter__(self) -> Iterator[str]:
        return map(self.alphabet.spell, self.words)

    def __contains__(self, text: str) -> bool:
        try:
            return bool(self.find("check", text))
        except TiletalkError:  # What cannot be spelled with the tiles is not a word.
            return False

    def __repr__(self) -> str:
        words, tiles = counted(len(self), "word"), counted(self.tile_set.size, "tile")
        return f"<Lexicon {self.provenance.name!r}: {words}, a bag of {tiles}>"

    @property
    def alphabet(self) -> Alphabet:
        """The faces of the tiles."""
        return self.tile_set.alphabet

    @property
    def tiles(self) -> list[Tile]:
        """The bag: each tile's face, value and count, in alphabet order. Blanks are last, as ?."""
        bag = self.tile_set
        tiles = [*map(Tile, bag.alphabet.faces, bag.values, bag.counts)]
        return [*tiles, Tile("?", 0, bag.blanks)] if bag.blanks else tiles

    def find(
        self,
        mode: str,
        text: str,
        *,
        through: str | None = None,
        fits: str | None = None,
        with_: str | None = None,
        without: str | None = None,
        length: int | str | tuple[int, int] | range | None = None,
        sort: str = "alphabet",
        top: int | None = None,
    ) -> list[str]:
        """Return the words that match, in lower case.

        Args:
            mode: check, prefix, suffix, contains, hand, anagram or pattern.
            text: The tiles. In a hand or an anagram `?` is a blank. In a pattern `?` is any tile
                and `*` any run of tiles.
            through: With a hand or an anagram, tiles on the board. Each word holds them in a row,
                and takes every other tile, at least one, from the rack.
            fits: A pattern that each word matches.
            with_: Tiles that each word holds, in any order. Repeats count.
            without: Tiles that no word holds.
            length: In tiles: `7`, or for 7 or 8, `"7-8"`, `(7, 8)` or `range(7, 9)`.
            sort: alphabet; or length, score or probability, which put the greatest first.
            top: How many words to return at most.
        """
        query = Query.parse(
            self.alphabet,
            _text("mode", mode),
            _text("text", text),
            _text("through", through, optional=True),
            fits=_text("fits", fits, optional=True),
            with_=_text("with_", with_, optional=True),
            without=_text("without", without, optional=True),
            length=_length_as_text(length),
            sort=_text("sort", sort, optional=True),
            top="" if top is None else str(top),
            name=lambda condition: "“with_”" if condition == "with" else f"“{condition}”",
        )
        return [self.alphabet.spell(word) for word in self.search(query).words]

    def describe(self, word: str) -> Details:
        """Return a word's length, score, meaning, alphagram, hooks and ways to be drawn."""
        query = Query.parse(self.alphabet, "check", _text("word", word))
        if not self.gaddag.holds(query.tiles):
            raise TiletalkError(f"“{word}” is not in this word list.")
        return next(self.details(query, [query.tiles]))

    def details(self, query: Query, words: list[Word]) -> Iterator[Details]:
        """Describe some words that a query found. For internal use."""
        return details_of(self.tile_set, self.gaddag, self.meanings, query, words)

    def search(self, query: Query) -> Answer:
        """Run a query that has been parsed, and apply its `sort` and `top`. For internal use."""
        if query.is_one_tile_anywhere:  # So many words hold it that a walk would save nothing.
            [tile] = query.tiles
            answer = Answer([word for word in self.words if tile in word], len(self))
        else:
            answer = query.run(self.gaddag)
        return Answer(in_order(self.tile_set, query, answer.words)[: query.top], answer.visited)

    def derived(self, make: Callable[..., T], *arguments: object) -> T:
        """Return `make(self, *arguments)`, which is worked out once and lasts as long as this."""
        key = (make, *arguments)
        if key not in self._derived:
            self._derived[key] = make(self, *arguments)
        made: T = self._derived[key]
        return made

    def adopt(self, make: Callable[..., T], made: T) -> T:
        """Keep a result of `derived(make)` that was worked out elsewhere, and return it."""
        self._derived[(make,)] = made
        return made

    def at_hand(self, make: Callable[..., T]) -> T | None:
        """Return `derived(make)` if it has been worked out, as a build's facts have."""
        return self._derived.get((make,))

    def may_show(self, word: Word) -> bool:
        """Whether some tiles are a word, and one that a site may choose to show."""
        return self.gaddag.holds(word) and word not in self.hidden

    def showable(self, words: Iterable[Word] | None = None) -> list[Word]:
        """Return those of some words, or of all, from which a site may choose one to show."""
        return [
            word for word in (self.words if words is None else words) if word not in self.hidden
        ]

    @cached_property
    def unmasked(self) -> "Lexicon":
        """The same lexicon with no word hidden."""
        return replace(self, hidden=frozenset()) if self.hidden else self

    @property
    def words(self) -> list[Word]:
        """Every word as tiles, in alphabet order, to count. To show one, pick from `showable`."""
        return self.gaddag.words


def _text(name: str, value: object, *, optional: bool = False) -> str:
    if optional and value is None:
        return ""
    if not isinstance(value, str):
        raise wrong_type(f"“{name}”", "a string", value)
    return value


def _length_as_text(length: object) -> str:
    match length:
        case None:
            return ""
        case range(step=1) if length:
            return f"{length[0]}-{length[-1]}"
        case tuple((shortest, longest)) | list((shortest, longest)):
            return f"{shortest}-{longest}"
        case int() if length < 0:  # As text, it would be a range with no start.
            raise TiletalkError(f"“length” cannot be {length}: a word has at least 1 tile.")
    return str(length)
