"""Requests of the Patterns slide."""

from tiletalk.bridge import Session
from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Query
from tiletalk.phrases import counted, in_capitals
from tiletalk.stats.examples import words_containing
from tiletalk.stats.patterns import study_pattern
from tiletalk.stats.patterns.affixes import FORMS, affixes_of
from tiletalk.tiles import Word

__all__ = ["study", "words"]

_MOST_TILES = 12
_MOST_LISTED = 3000


def study(session: Session, text: str) -> dict[str, object]:
    """Return the tables of both charts for a pattern."""
    pattern = study_pattern(session.lexicon, _parse(session, text))
    return {
        "slug": pattern.slug,
        "odds": pattern.odds.for_browser(),
        "affixes": pattern.affixes.for_browser(),
    }


def words(session: Session, text: str, key: str) -> dict[str, object]:
    """List the words behind one bar of the affix chart."""
    lexicon, tiles = session.lexicon, _parse(session, text)
    alphabet = lexicon.alphabet
    by_key = {FORMS[a.kind].format(alphabet.spell(a.tiles)): a for a in affixes_of(lexicon)}
    if not (affix := by_key.get(alphabet.fold(key))):
        raise TiletalkError(f"“{key}” is not one of this list's affixes.")
    found = affix.accompanying(tiles, words_containing(lexicon, tiles))
    heading = (
        f"{counted(len(found), 'word')} with {in_capitals(alphabet, tiles)} and "
        f"{in_capitals(alphabet, affix.tiles, FORMS[affix.kind])}"
    )
    if len(found) > _MOST_LISTED:
        heading += f" (the first {_MOST_LISTED:,})"
    return {"heading": heading, "words": [alphabet.spell(word) for word in found[:_MOST_LISTED]]}


def _parse(session: Session, text: str) -> Word:
    tiles = Query.parse(session.lexicon.alphabet, "contains", text).tiles
    if len(tiles) > _MOST_TILES:
        raise TiletalkError(f"That pattern has {len(tiles)} tiles, and the limit is {_MOST_TILES}.")
    return tiles
