"""Requests of the opening slide."""

from tiletalk.bridge import Session
from tiletalk.errors import TiletalkError
from tiletalk.lexicon import Query
from tiletalk.phrases import counted, in_capitals, listing
from tiletalk.stats.examples import MOST_LETTERS
from tiletalk.tiles import BLANK

__all__ = ["rack"]

_MOST_NAMED = 4


def rack(session: Session, text: str) -> dict[str, object]:
    """Turn typed letters into tiles, and say what they spell."""
    lexicon = session.lexicon
    alphabet, values = lexicon.alphabet, lexicon.tile_set.values
    query = Query.parse(alphabet, "hand", text)
    if len(query.tiles) > MOST_LETTERS:
        raise TiletalkError(f"That is {len(query.tiles)} tiles, and the rack holds {MOST_LETTERS}.")
    words = query.run(lexicon.gaddag).words
    caption = "These tiles spell no word in this list."
    if words:
        length = max(map(len, words))
        longest = [in_capitals(alphabet, word) for word in words if len(word) == length]
        named = longest[:_MOST_NAMED]
        if len(longest) > len(named):
            named.append(f"{len(longest) - len(named):,} more")
        caption = f"These tiles hide {counted(len(words), 'word')}. The longest: {listing(named)}."
    tiles = [
        {"face": face, "value": 0 if tile == BLANK else values[tile]}
        for tile, face in zip(query.tiles, alphabet.faces_of(query.tiles), strict=True)
    ]
    return {"tiles": tiles, "caption": caption}
