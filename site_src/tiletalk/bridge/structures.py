"""The request of the Structures slide."""

from functools import lru_cache

from tiletalk.bridge import Session
from tiletalk.lexicon import Lexicon, Query
from tiletalk.stats.structures import Contestants

__all__ = ["search"]


def search(session: Session, text: str) -> dict[str, object]:
    """Return the table of the steps that each structure takes to find the words with `text`."""
    query = Query.parse(session.lexicon.alphabet, "contains", text)
    return _built_once(session, session.lexicon).search(query.tiles).table.for_browser()


@lru_cache(maxsize=1)
def _built_once(session: Session, lexicon: Lexicon) -> Contestants:
    return Contestants(lexicon, session.progress)
