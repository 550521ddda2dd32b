"""Looks each town up in the word list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiletalk.drawing.masking import MASK, masked_capitals
from tiletalk.engine.examples import is_english
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.figures.towns.airports import Airport, read_airports

_FAVOURITES = (("Mobile", "AL"), ("Buffalo", "NY"))


class Town(NamedTuple):
    """A town whose name is playable."""

    name: str
    word: str
    """The name as the list's tiles show it."""
    score: int
    """The face value of those tiles."""
    airport: Airport


@dataclass(frozen=True)
class Towns:
    """The playable towns, and all the airports that they were picked from."""

    playable: list[Town]
    """From the highest score down. Towns of one name in different states are all here."""
    out_of: int
    examples: list[Town]
    """One or two with different names."""
    commonest: list[Town]
    """Those with the name that most of them share."""
    airports: Sequence[Airport]

    @property
    def best(self) -> list[Town]:
        """One town of each name that has the top score."""
        named = one_of_each(self.playable)
        return [town for town in named if town.score == named[0].score]


def facts(lexicon: Lexicon) -> Towns | None:
    """Find the playable towns of the United States."""
    return towns(lexicon, read_airports())


def towns(lexicon: Lexicon, airports: Sequence[Airport]) -> Towns | None:
    """Find the playable towns, if there are any."""
    places = {(airport.town, airport.state): airport for airport in airports if airport.town}
    playable = [town for airport in places.values() if (town := _as_word(lexicon, airport))]
    if not one_of_each(playable):
        return None
    playable.sort(key=lambda town: (-town.score, town.name, town.airport.state))
    favourites = [town for town in playable if (town.name, town.airport.state) in _FAVOURITES]
    [(commonest, _)] = Counter(t.name for t in playable if MASK not in t.name).most_common(1)
    return Towns(
        playable,
        out_of=len(places),
        examples=favourites if favourites and is_english(lexicon) else one_of_each(playable)[:2],
        commonest=[town for town in playable if town.name == commonest],
        airports=airports,
    )


def one_of_each(some: Iterable[Town]) -> list[Town]:
    """Keep the first town of each name, passing over those that are masked."""
    by_name: dict[str, Town] = {}
    for town in some:
        by_name.setdefault(town.name, town)
    return [town for name, town in by_name.items() if MASK not in name]


def _as_word(lexicon: Lexicon, airport: Airport) -> Town | None:
    try:
        tiles = lexicon.alphabet.parse(airport.town.lower())
    except TiletalkError:  # A name of two words, or with a letter that the list has no tile for.
        return None
    if not lexicon.gaddag.holds(tiles):
        return None
    word = masked_capitals(lexicon, tiles)
    return Town(
        word if MASK in word else airport.town, word, lexicon.tile_set.score(tiles), airport
    )
