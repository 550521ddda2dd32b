"""The search for every legal play, or for the best few.

    anchor       a square where a new tile would join the tiles already down
    cross-check  the tiles that a square allows, given its cross-words
    span         the squares of one line that a play fills

To see what the GADDAG is for, read `survey.py` and then `gordon.py`. Two searches do without
it: `shortlist.py`, a short cut to the best few plays, and `jumbled.py`, for CLABBERS.

No search gives a play that makes one of the lexicon's hidden words. For every play there is,
search with the rules of `lexicon.unmasked`.
"""

from tiletalk.engine.movegen.moves import list_plays, search
from tiletalk.engine.movegen.ranking import Ranking
from tiletalk.engine.movegen.survey import Line, Survey
from tiletalk.engine.movegen.watch import Watched, growth_of, watch_search, words_from

__all__ = [
    "Line",
    "Ranking",
    "Survey",
    "Watched",
    "growth_of",
    "list_plays",
    "search",
    "watch_search",
    "words_from",
]
