"""How much a chart may hold. `docs/charts.md` states each of these."""

from tiletalk.engine.reading.limits import Limit

HEADING = Limit(5_000, "characters")
"""For a title with its subtitle and source line, which are wrapped and drawn."""
FILE_BYTES = Limit(5_000_000, "bytes")
ROWS = Limit(300_000, "rows")
CELLS = Limit(1_500_000, "cells")
DATA_SOURCES = Limit(100, "`data` entries")
DEPTH = Limit(32, "levels, one inside another")
PARTS = Limit(10_000, "objects, besides its data")
SIZE = Limit(20_000, "pixels")
STEPS = Limit(10_000, "ticks, bins or steps")
PICTURE_BYTES = Limit(5_000_000, "bytes of pictures")
