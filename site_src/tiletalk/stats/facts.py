"""Everything that slides and charts may say about a word list."""

from collections.abc import Sequence
from dataclasses import dataclass

from tiletalk.lexicon import Lexicon, Provenance
from tiletalk.stats.diagram.tour import Tour, tour
from tiletalk.stats.examples import Examples, examples
from tiletalk.stats.lengths import Lengths, lengths
from tiletalk.stats.patterns import Pattern, named_patterns
from tiletalk.stats.plays import Plays, plays
from tiletalk.stats.racks import Racks, racks
from tiletalk.stats.small_plays import SmallPlays, small_plays
from tiletalk.stats.structures import Structures, structures
from tiletalk.stats.towns import Airport, Towns, towns
from tiletalk.tiles import TileSet


@dataclass(frozen=True)
class Facts:
    """Slides reach this as `facts`. Users' slides rely on its names: add, but never rename."""

    source: Provenance
    word_count: int
    tile_set: TileSet
    examples: Examples
    gaddag: Tour
    small_plays: SmallPlays
    lengths: Lengths
    patterns: dict[str, Pattern]
    racks: Racks | None
    structures: Structures
    towns: Towns | None
    plays: Plays | None


def gather_facts(lexicon: Lexicon, airports: Sequence[Airport] = ()) -> Facts:
    """Compute all the facts. Without `airports` there are no towns."""
    return Facts(
        source=lexicon.provenance,
        word_count=len(lexicon),
        tile_set=lexicon.tile_set,
        examples=examples(lexicon),
        gaddag=tour(lexicon),
        small_plays=small_plays(lexicon),
        lengths=lengths(lexicon),
        patterns=named_patterns(lexicon),
        racks=racks(lexicon),
        structures=structures(lexicon),
        towns=towns(lexicon, airports),
        plays=plays(lexicon),
    )
