"""The GADDAG: building it, storing it and searching it. Start reading at `gaddag.py`."""

from tiletalk.engine.lexicon.builder import Progress, build_dawg, build_gaddag
from tiletalk.engine.lexicon.conditions import MAX_WORD_LENGTH, Conditions
from tiletalk.engine.lexicon.details import Details, score_of
from tiletalk.engine.lexicon.gaddag import NOWHERE, TURN, Gaddag, WordGraph
from tiletalk.engine.lexicon.lexicon import Lexicon, Tile
from tiletalk.engine.lexicon.provenance import LeftOut, Provenance
from tiletalk.engine.lexicon.query import MODES, RACK_MODES, SORTS, Answer, Query
from tiletalk.engine.lexicon.search import Event, Step
from tiletalk.engine.lexicon.snapshot import SIGNATURE, dump_snapshot, parse_snapshot

__all__ = [
    "MAX_WORD_LENGTH",
    "MODES",
    "NOWHERE",
    "RACK_MODES",
    "SIGNATURE",
    "SORTS",
    "TURN",
    "Answer",
    "Conditions",
    "Details",
    "Event",
    "Gaddag",
    "LeftOut",
    "Lexicon",
    "Progress",
    "Provenance",
    "Query",
    "Step",
    "Tile",
    "WordGraph",
    "build_dawg",
    "build_gaddag",
    "dump_snapshot",
    "parse_snapshot",
    "score_of",
]
