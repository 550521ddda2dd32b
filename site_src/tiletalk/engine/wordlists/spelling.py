"""Spells a listing's entries in tiles, and leaves out those that cannot be played.

A million entries must take seconds, so they are joined and translated as one string.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from tiletalk.engine.lexicon.provenance import DERIVED_TILES
from tiletalk.engine.reading import limits
from tiletalk.engine.tiles import Alphabet, Word, load_tile_set
from tiletalk.engine.wordlists.derived import derive_tile_set, order_faces
from tiletalk.engine.wordlists.house_rules import fold_accents, names_to_leave_out, suggest_folding
from tiletalk.engine.wordlists.letters import choose_faces
from tiletalk.engine.wordlists.listing import NOT_A_TILE, Listing
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.word_list import WordList
from tiletalk.errors import TiletalkError

_STRAY, _END = 0x7E, 0x7F  # Above any tile, yet in ASCII, where translating is quickest.
_FIRST_SPARE_CHARACTER = 0x10FF00
_INVISIBLE = re.compile("[\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_TYPOGRAPHIC = re.compile("[\ufb00-\ufb06\uff21-\uff3a\uff41-\uff5a]")  # Ligatures, wide letters.
_REASONS = {
    "with a space": re.compile(r"\s"),
    "with a hyphen": re.compile("[-\u2010-\u2015]"),
    "with an apostrophe": re.compile("['’‘`´ʼ]"),
    NOT_A_TILE: re.compile(""),
}


def spell_out(listing: Listing, options: Options) -> WordList:
    """Return the playable words of a listing, with its tile set and a full account of the rest."""
    text = "\n".join(listing.entries)
    if text.count("\n") >= len(listing.entries):  # Some cell has more than one line.
        text = "\n".join([entry.replace("\n", " ") for entry in listing.entries])
    text = _tidy(text, listing)
    if options.fold_accents:
        text = fold_accents(text, listing)
    faces = _listed_faces(text, listing) if listing.tile_set else choose_faces(text, listing)
    draft = sorted(set(faces.values()))
    spelled = _translate(text, {written: draft.index(face) for written, face in faces.items()})
    playable = _sift(listing, spelled, options.max_length)
    for name in names_to_leave_out(listing, text, spelled, playable, options.no_names):
        del playable[name]
    words = list(playable)
    meanings = playable if all(playable.values()) else {w: m for w, m in playable.items() if m}
    del playable, spelled
    if not words:
        raise TiletalkError(_nothing_playable(listing))

    # Only now is it known which tiles the playable words use, and so which alphabet is theirs.
    joined = bytes([_END]).join(words)
    limits.TILES.check(len(joined) - len(words), listing.provenance.name)
    used = {face for tile, face in enumerate(draft) if tile in joined}
    english = load_tile_set("english")
    if used & {"I", "İ"} and "İ" in draft:
        used |= {"I", "İ"}  # An alphabet needs both to know that i is not the lower case of I.
    tile_set = listing.tile_set or (english if used <= set(english.alphabet.faces) else None)
    alphabet = tile_set.alphabet if tile_set else order_faces(used)
    renumber = _renumbering(draft, alphabet)
    if joined.translate(renumber) != joined:
        words = joined.translate(renumber).split(bytes([_END]))
        meanings = {word.translate(renumber): meaning for word, meaning in meanings.items()}
    words.sort()

    if not options.fold_accents and not text.isascii():
        suggest_folding(listing, alphabet)
    notes = (*listing.notes(), *([] if tile_set else [DERIVED_TILES]))
    tile_set = tile_set or derive_tile_set(alphabet, words)
    return WordList(
        replace(tile_set, alphabet=replace(alphabet, folds_accents=options.fold_accents)),
        words,
        replace(listing.provenance, notes=notes, left_out=listing.left_out()),
        meanings,
    )


def _tidy(text: str, listing: Listing) -> str:
    if text.isascii():
        return text
    text = _TYPOGRAPHIC.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return limits.composed(_INVISIBLE.sub("", text), listing.provenance.name)


def _listed_faces(text: str, listing: Listing) -> dict[str, str]:
    """Map each way of writing a tile of the list's own set to its face."""
    assert listing.tile_set
    alphabet = listing.tile_set.alphabet
    codes = {code: face for code, face in listing.codes.items() if face in alphabet.faces}
    # Where a code stands for CH, the letters C and H are two tiles.
    plain = [face for face in alphabet.faces if len(face) == 1 or face not in codes.values()]
    by_spelling = {alphabet.fold(face): face for face in plain}
    candidates = {*text, *plain, *by_spelling, *map(str.upper, plain)}
    spellings = {written: alphabet.fold(written) for written in sorted(candidates)}
    return {w: by_spelling[s] for w, s in spellings.items() if s in by_spelling} | codes


def _translate(text: str, tiles: Mapping[str, int]) -> list[Word]:
    """Turn lines into tile numbers, with `_STRAY` for any other character."""
    table = defaultdict(lambda: _STRAY, {ord("\n"): _END})
    for index, written in enumerate(sorted(tiles, key=len, reverse=True)):
        character = written
        if len(written) > 1:
            character = chr(_FIRST_SPARE_CHARACTER - index)
            text = text.replace(written, character)
        table[ord(character)] = tiles[written]
    return text.translate(table).encode("latin-1").split(bytes([_END]))


def _sift(listing: Listing, spelled: list[Word], max_length: int) -> dict[Word, str]:
    """Return each playable word with its meanings, and account for the other entries."""
    words: dict[Word, str] = {}
    repeated: dict[Word, dict[str, None]] = {}
    for entry, meaning, word in zip(listing.entries, listing.meanings, spelled, strict=False):
        if _STRAY in word or not 2 <= len(word) <= max_length:
            listing.leave_out(entry, _reason(entry, word, max_length))
        elif words.setdefault(word, meaning) != meaning:
            repeated.setdefault(word, {words[word]: None})[meaning] = None
    words |= {word: " / ".join(filter(None, each)) for word, each in repeated.items()}
    return words


def _reason(entry: str, word: Word, max_length: int) -> str:
    if _STRAY in word:
        return next(reason for reason, sign in _REASONS.items() if sign.search(entry))
    return "shorter than 2 tiles" if len(word) < 2 else f"longer than {max_length} tiles"


def _renumbering(draft: list[str], alphabet: Alphabet) -> bytes:
    kept = [face for face in draft if face in alphabet.faces]
    return bytes.maketrans(bytes(map(draft.index, kept)), bytes(map(alphabet.faces.index, kept)))


def _nothing_playable(listing: Listing) -> str:
    name = listing.provenance.name
    groups = [f"{g.count:,} {g.reason} ({', '.join(g.examples)})" for g in listing.left_out()]
    if not groups:
        return f"{name} is empty: it has no words."
    return f"{name} has no playable words. Entries left out: {'; '.join(groups)}."
