"""The GADDAG: building it, storing it and searching it. Start reading at `gaddag.py`."""

from tiletalk.lexicon.builder import Progress, build_dawg, build_gaddag
from tiletalk.lexicon.gaddag import NOWHERE, TURN, Gaddag
from tiletalk.lexicon.lexicon import Lexicon
from tiletalk.lexicon.provenance import LeftOut, Provenance
from tiletalk.lexicon.query import MAX_WORD_LENGTH, MODES, Answer, Query
from tiletalk.lexicon.search import Event, Step
from tiletalk.lexicon.snapshot import SIGNATURE, dump_snapshot, parse_snapshot

__all__ = [
    "MAX_WORD_LENGTH",
    "MODES",
    "NOWHERE",
    "SIGNATURE",
    "TURN",
    "Answer",
    "Event",
    "Gaddag",
    "LeftOut",
    "Lexicon",
    "Progress",
    "Provenance",
    "Query",
    "Step",
    "build_dawg",
    "build_gaddag",
    "dump_snapshot",
    "parse_snapshot",
]
