"""Spells a listing's entries in tiles, and leaves out those that cannot be played.

A million entries must take seconds, so they are joined and translated as one string.
"""

import re
import unicodedata
from collections import defaultdict
from dataclasses import replace
from itertools import compress

from tiletalk.engine.lexicon.provenance import DERIVED_TILES
from tiletalk.engine.phrases import counted
from tiletalk.engine.reading import limits
from tiletalk.engine.tiles import Alphabet, TileSet, Word
from tiletalk.engine.tiles.accents import without_accents
from tiletalk.engine.wordlists.choice import choose_tiles
from tiletalk.engine.wordlists.derived import derive_tile_set
from tiletalk.engine.wordlists.listing import Listing, some_of
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.word_list import WordList
from tiletalk.errors import TiletalkError

_STRAY, _END = 0x7E, 0x7F  # Above any tile, yet in ASCII, where translating is quickest.
_SPARE = 0x10FF00  # The characters from here on stand for tiles of several letters.
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_TYPOGRAPHIC = re.compile("[\ufb00-\ufb06\uff21-\uff3a\uff41-\uff5a]")  # Ligatures, wide letters.
_NOT_A_TILE = "with a character that is not a tile"
_REASONS = {
    "with a space": re.compile(r"\s"),
    "with a hyphen": re.compile("[-\u2010-\u2015]"),
    "with an apostrophe": re.compile("['’‘`´ʼ]"),
    _NOT_A_TILE: re.compile(""),
}


def spell_out(listing: Listing, options: Options) -> WordList:
    """Return the playable words of a listing, with its tile set and a full account of the rest."""
    text = "\n".join([entry.replace("\n", " ") for entry in listing.entries])
    if not text.isascii():
        text = _TYPOGRAPHIC.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = limits.composed(_INVISIBLE.sub("", text), listing.name)
    tiles, why = choose_tiles(text, listing, options)
    alphabet = tiles.alphabet if isinstance(tiles, TileSet) else tiles
    alphabet = replace(alphabet, folds_accents=alphabet.folds_accents or options.fold_accents)
    spelled = _translate(text, alphabet, listing.codes)
    playable = _sift(listing, spelled, options.max_length)
    if not listing.dictionary and text != text.lower():
        _sift_names(listing, spelled, playable, options.no_names)
    if not (words := sorted(playable)):
        lost = "".join(f" {group}." for group in listing.provenance().left_out)
        problem = "has no playable words." if lost else "is empty: it has no words."
        raise TiletalkError(f"{listing.name} {problem}{lost}")
    limits.TILES.check(sum(map(len, words)), listing.name)

    strays = "\n".join(listing.left_out.get(_NOT_A_TILE, ()))
    saved = len(re.findall("(?m)^[a-z]+$", without_accents(strays)))
    if not alphabet.folds_accents and saved >= min(100, len(words) / 100):
        listing.note(listing.name, f"--fold-accents would save {counted(saved, 'word')}.")
    meanings = {word: meaning for word, meaning in playable.items() if meaning}
    if isinstance(tiles, TileSet):
        return WordList(replace(tiles, alphabet=alphabet), words, listing.provenance(why), meanings)
    provenance = listing.provenance(DERIVED_TILES, why)
    return WordList(derive_tile_set(alphabet, words), words, provenance, meanings)


def _translate(text: str, alphabet: Alphabet, codes: dict[str, str]) -> list[Word]:
    """Read lines as `Alphabet.parse` would, but with `_STRAY` for a character that is no tile."""
    tiles = {spelling: tile for tile, spelling in enumerate(alphabet.spellings)}
    for code, face in codes.items():
        tile = tiles.get(alphabet.fold(face))
        text = text.replace(code, face if tile is None else chr(_SPARE + tile))
    text = alphabet.fold(text)
    # Where a code stands for CH, the letters C and H are two tiles.
    long = {one for one in tiles if one[1:]} - set(map(alphabet.fold, codes.values()))
    if pattern := "|".join(map(re.escape, sorted(long, key=len, reverse=True))):
        text = re.sub(pattern, lambda found: chr(_SPARE + tiles[found[0]]), text)
    table = defaultdict(lambda: _STRAY, {_SPARE + tile: tile for tile in tiles.values()})
    table |= {ord(one): tile for one, tile in [*tiles.items(), ("\n", _END)] if not one[1:]}
    return text.translate(table).encode("latin-1").split(bytes([_END]))


def _sift(listing: Listing, spelled: list[Word], max_length: int) -> dict[Word, str]:
    """Return each playable word with its meanings, and account for the other entries."""
    words: dict[Word, str] = {}
    repeated: dict[Word, dict[str, None]] = {}
    for entry, meaning, word in zip(listing.entries, listing.meanings, spelled, strict=False):
        if _STRAY in word:
            reason = next(reason for reason, sign in _REASONS.items() if sign.search(entry))
            listing.leave_out(entry, reason)
        elif not 2 <= len(word) <= max_length:
            reason = "shorter than 2" if len(word) < 2 else f"longer than {max_length}"
            listing.leave_out(entry, f"{reason} tiles")
        elif words.setdefault(word, meaning) != meaning:
            repeated.setdefault(word, {words[word]: None})[meaning] = None
    words |= {word: " / ".join(filter(None, each)) for word, each in repeated.items()}
    return words


def _sift_names(listing: Listing, spelled: list[Word], words: dict[Word, str], drop: bool) -> None:
    """Tell of the `words` that a lower-case list has only with capitals, or `drop` them."""
    common = set(compress(spelled, map(str.islower, listing.entries)))
    pairs = zip(listing.entries, spelled, strict=True)
    names = {word: entry for entry, word in pairs if word in words and word not in common}
    if len(common) < len(names):
        if drop:
            listing.note(listing.name, "most entries have capitals, so --no-names left none out.")
    elif drop:
        for word, entry in names.items():
            listing.leave_out(entry, "with a capital letter")
            del words[word]
    elif names:
        found = f"{counted(len(names), 'entry', 'entries')} with capitals may be names"
        advice = "To leave such entries out, use --no-names."
        if (first := listing.entries[0]) in names.values():
            advice += f" If “{first}” is a title, put # before it."
        listing.note(listing.name, f"{found}: {some_of([*names.values()])}. {advice}")
