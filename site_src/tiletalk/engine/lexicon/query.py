"""A query as a person types it, checked and turned into tiles."""

from collections.abc import Callable
from dataclasses import dataclass

from tiletalk.engine.lexicon.conditions import MAX_WORD_LENGTH, Conditions, read_length, read_top
from tiletalk.engine.lexicon.contradictions import Demand, refuse_contradictions
from tiletalk.engine.lexicon.gaddag import Gaddag
from tiletalk.engine.lexicon.pattern import matches
from tiletalk.engine.lexicon.rack_search import search_rack
from tiletalk.engine.lexicon.search import Search, Step
from tiletalk.engine.lexicon.sieve import Sieve
from tiletalk.engine.tiles import ANY_RUN, ANY_TILE, BLANK, ONE, Alphabet, Word
from tiletalk.errors import TiletalkError

_MOST_CHARACTERS = 10_000
_NO_CONDITIONS = Conditions()

MODES = ("check", "prefix", "suffix", "contains", "hand", "anagram", "pattern")
RACK_MODES = ("hand", "anagram")
SORTS = ("alphabet", "length", "score", "probability")


@dataclass(frozen=True)
class Query:
    """One of the `MODES`, the tiles and wildcards to give it, and what else is asked."""

    mode: str
    tiles: Word
    through: Word = b""
    """With a rack: tiles on the board, which each word must hold in a row."""
    conditions: Conditions = _NO_CONDITIONS
    sort: str = "alphabet"
    """One of the `SORTS`. `Lexicon.search` applies it and `top`, since they need the tile set."""
    top: int | None = None

    @classmethod
    def parse(
        cls,
        alphabet: Alphabet,
        mode: str,
        text: str,
        through: str = "",
        *,
        fits: str = "",
        with_: str = "",
        without: str = "",
        length: str = "",
        sort: str = "",
        top: str = "",
        name: Callable[[str], str] = "“{}”".format,
    ) -> "Query":
        """Read typed text, or say what is wrong with it. An empty condition asks nothing.

        `name` turns the name of a condition into what the caller's users know it as.
        """
        if mode not in MODES:
            raise TiletalkError(f"“{mode}” is not a mode. Choose from: {', '.join(MODES)}.")
        if not (tiles := _read(alphabet, mode, text)):
            raise TiletalkError("The query is empty. Type at least one tile.")
        if not (through or fits or with_ or without or length or sort or top):
            return cls(mode, tiles)
        if through.strip() and mode not in RACK_MODES:
            raise TiletalkError(
                f"{name('through')} needs a rack: use it with {' or '.join(RACK_MODES)}, "
                f"not {mode}."
            )
        if (order := sort.strip().lower() or SORTS[0]) not in SORTS:
            raise TiletalkError(
                f"{name('sort')} must be one of {', '.join(SORTS)}, not “{sort[:30]}”."
            )

        def read(condition: str, mode: str, text: str) -> Word:
            try:
                return _read(alphabet, mode, text)
            except TiletalkError as error:
                raise TiletalkError(f"In {name(condition)}: {error}") from None

        conditions = Conditions(
            read("fits", "pattern", fits),
            read("with", "set", with_),
            read("without", "set", without),
            *read_length(length, name("length")),
        )
        board = read("through", "contains", through)
        query = cls(mode, tiles, board, conditions, order, read_top(top, name("top")))
        if conditions != _NO_CONDITIONS:
            refuse_contradictions(alphabet, query._demands(name))
        return query

    def run(self, gaddag: Gaddag, watch: Callable[[Step], None] | None = None) -> "Answer":
        """Search a graph. `watch` is told of each step, except in a pattern or with conditions."""
        search, rack = Search(gaddag, watch), (self.tiles, self.through, self._fewest_from_rack)
        if self.conditions != _NO_CONDITIONS or self.mode == "pattern":
            found, visited = self._sieve(gaddag).run()
        elif self.mode in RACK_MODES and not watch:
            found, visited = search_rack(gaddag, *rack)
        else:
            if self.mode in RACK_MODES:
                search.rack(*rack)
            else:
                getattr(search, self.mode)(self.tiles)
            found, visited = search.found, search.visited
        return Answer(sorted(dict.fromkeys(found)), visited)

    @property
    def is_one_tile_anywhere(self) -> bool:
        """Whether it asks only that a word contain one tile."""
        return (self.mode, len(self.tiles), self.conditions) == ("contains", 1, _NO_CONDITIONS)

    @property
    def has_blanks(self) -> bool:
        """Whether the tiles are a rack with a blank in it."""
        return self.mode in RACK_MODES and BLANK in self.tiles

    def board_in(self, word: Word) -> range:
        """Return where the board's tiles lie in a word that this query found.

        Of several places it is the first, or the first at which `fits` names those tiles.
        """
        board, fits, size = self.through, self.conditions.fits, len(self.through)
        start = word.find(board)
        if board and board in fits and start != word.rfind(board):
            agreed = (
                at
                for at in _places(board, word)
                for cut in _places(board, fits)
                if matches(fits[:cut], word[:at]) and matches(fits[cut + size :], word[at + size :])
            )
            start = next(agreed, start)
        return range(start, start + size)

    def blanks_in(self, word: Word) -> list[int]:
        """Return where in a word that this query found a blank has to stand."""
        if not self.has_blanks:
            return []
        board, rack, blanks = self.board_in(word), self.tiles, []
        for at, tile in enumerate(word):
            if at in board:
                continue
            if tile in rack:
                rack = rack.replace(ONE[tile], b"", 1)
            else:
                blanks.append(at)
        return blanks

    @property
    def _fewest_from_rack(self) -> int:
        return len(self.tiles) if self.mode == "anagram" else 1

    @property
    def _pattern(self) -> Word:
        """The pattern that means the same as this query, if its mode takes no rack."""
        before = ONE[ANY_RUN] * (self.mode in ("suffix", "contains"))
        return before + self.tiles + ONE[ANY_RUN] * (self.mode in ("prefix", "contains"))

    def _sieve(self, gaddag: Gaddag) -> Sieve:
        asked, on_board = self.conditions, len(self.through)
        if self.mode not in RACK_MODES:
            return Sieve(gaddag, asked, self._pattern)
        within_reach = asked._replace(
            shortest=max(asked.shortest, on_board + self._fewest_from_rack),
            longest=min(asked.longest, on_board + len(self.tiles)),
        )
        return Sieve(gaddag, within_reach, rack=self.tiles, board=self.through)

    def _demands(self, name: Callable[[str], str]) -> dict[str, Demand]:
        """Return what each part of the query demands of a word. A hand may well find nothing."""
        asked, demands = self.conditions, {}
        if self.mode == "anagram":
            size = len(self.tiles) + len(self.through)
            demands["the anagram"] = Demand(self.tiles, shortest=size, longest=size)
        elif self.mode != "hand":
            noun = {"check": "word", "contains": "query"}.get(self.mode, self.mode)
            demands[f"the {noun}"] = Demand.of_pattern(self._pattern)
        return demands | {
            name("through"): Demand(self.through, shortest=len(self.through) + 1),
            name("fits"): Demand.of_pattern(asked.fits or ONE[ANY_RUN]),
            name("with"): Demand(asked.with_, shortest=len(asked.with_)),
            name("without"): Demand(lacks=asked.without),
            name("length"): Demand(shortest=asked.shortest, longest=asked.longest),
        }


@dataclass(frozen=True)
class Answer:
    """The words that a query found, and how many steps it took in the graph."""

    words: list[Word]
    visited: int


def _read(alphabet: Alphabet, mode: str, text: str) -> Word:
    """Read the tiles of one of the `MODES`, or of a "set", which spaces or commas may divide."""
    if len(text) > _MOST_CHARACTERS:
        raise TiletalkError(f"The query is too long: the limit is {MAX_WORD_LENGTH} tiles.")
    if mode in RACK_MODES:
        tiles = b"".join(alphabet.parse(part, {"?": BLANK}) for part in text.split())
    elif mode == "set":
        parts = (text if "," in alphabet.faces else text.replace(",", " ")).split()
        tiles = b"".join(map(alphabet.parse, parts))
    else:
        wildcards = {"?": ANY_TILE, "*": ANY_RUN} if mode == "pattern" else {}
        tiles = alphabet.parse(text.strip(), wildcards)
    if len(tiles) > MAX_WORD_LENGTH:
        raise TiletalkError(
            f"The query has {len(tiles):,} tiles, and the limit is {MAX_WORD_LENGTH}."
        )
    return tiles


def _places(run: Word, tiles: Word) -> list[int]:
    return [at for at in range(len(tiles)) if tiles.startswith(run, at)]
