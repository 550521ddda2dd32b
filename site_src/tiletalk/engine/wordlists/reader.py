"""One reader for every format.

files     `archives` unpacks them, and finds the lists
text      `decoding`
rows      `layouts`, `json_list` or `exports` finds the `Table`
entries   `table` fills a `Listing`, with `headings` and `columns`; or `scrabble3d` does
words     `spelling` turns entries into tiles, and accounts for those left out
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from tiletalk.engine.lexicon import (
    SIGNATURE,
    Lexicon,
    Progress,
    Provenance,
    parse_snapshot,
)
from tiletalk.engine.reading import limits
from tiletalk.engine.reading.decoding import decode
from tiletalk.engine.wordlists.archives import Contents, File, is_workbook, unpack
from tiletalk.engine.wordlists.listing import Listing, Offer, excerpt, some_of
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.spelling import spell_out
from tiletalk.engine.wordlists.word_list import WordList, build_lexicon
from tiletalk.errors import TiletalkError

_READING_SHARE = 0.1
"""About how much of the time from bytes to a lexicon goes on reading."""
_OTHER_KINDS = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
    rb"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or XML",
    rb"version https://git-lfs": "a Git LFS pointer",
}
_FENCE = re.compile(r"^```\w* *$", re.M)


def lexicon_from_bytes(
    data: bytes,
    name: str,
    *,
    column: str | None = None,
    progress: Progress | None = None,
    offer: Offer | None = None,
) -> Lexicon:
    """Return the lexicon of a file's contents: a snapshot's own, or one built from a list."""
    return lexicon_from_files([File(name, data)], name, Options(column=column), progress, offer)


def read_files(
    files: Sequence[File], name: str, options: Options, progress: Progress | None = None
) -> WordList:
    """Read some files as one list, called `name`."""
    found = _read(files, name, options, progress)
    if isinstance(found, Lexicon):
        return WordList(found.tile_set, found.words, found.provenance, found.meanings)
    return found


def lexicon_from_files(
    files: Sequence[File],
    name: str,
    options: Options,
    progress: Progress | None = None,
    offer: Offer | None = None,
) -> Lexicon:
    """Return the lexicon of some files, which is built unless they are a snapshot."""
    found = _read(files, name, options, _part_of(progress, 0, _READING_SHARE), offer)
    if isinstance(found, Lexicon):
        return found
    return build_lexicon(found, _part_of(progress, _READING_SHARE, 1))


def _read(
    files: Sequence[File],
    name: str,
    options: Options,
    progress: Progress | None,
    offer: Offer | None = None,
) -> WordList | Lexicon:
    contents = unpack(files, name)
    lists = contents.lists
    if len(lists) == 1 and lists[0].data.startswith(SIGNATURE):
        return _open_snapshot(lists[0], options)
    limits.BYTES.check(sum(len(file.data) for file in lists), name)

    listing = Listing(Provenance(name), offer=offer if len(lists) == 1 else None)
    for done, file in enumerate(lists, 1):
        _read_file(file, options, listing, alone=len(lists) == 1)
        limits.ENTRIES.check(len(listing.entries), name)
        if progress:
            progress(done / len(lists) / 2)
    _mention_other_files(contents, listing)
    word_list = spell_out(listing, options)
    if progress:
        progress(1)
    return word_list


def _read_file(file: File, options: Options, listing: Listing, *, alone: bool) -> None:
    # Imported here, so that a command whose lexicon is in the cache does not wait for them.
    from tiletalk.engine.wordlists.exports import anki_table, hunspell_table, workbook_table
    from tiletalk.engine.wordlists.json_list import is_json, json_table
    from tiletalk.engine.wordlists.layouts import find_table
    from tiletalk.engine.wordlists.scrabble3d import is_dictionary, read_dictionary
    from tiletalk.engine.wordlists.table import read_table

    name, wanted = file.name, options.wanted_column
    is_snapshot, is_sheet = file.data.startswith(SIGNATURE), is_workbook(file)
    text = "" if is_snapshot or is_sheet else _text_of(file, options, listing)
    if is_snapshot or is_dictionary(text):
        if not alone:
            raise TiletalkError(
                f"{name} has tiles of its own, so it cannot be mixed with the other lists in "
                f"{listing.provenance.name}. Name just one file."
            )
        if wanted:
            raise TiletalkError(f"{name} is a Scrabble3D dictionary, which has no columns.")
        read_dictionary(limits.split_lines(text, name), name, options.categories, listing)
        return
    if options.categories:
        raise TiletalkError(f"{name} has no categories. Only Scrabble3D dictionaries have them.")
    if is_sheet:
        table = workbook_table(file, listing)
    elif is_json(text, name):
        table = json_table(text, name, wanted, listing)
    else:
        lines = limits.split_lines(text, name)
        exported = anki_table(lines, name, listing) or hunspell_table(lines, name, listing)
        table = exported or find_table(lines, name, wanted, listing)
    del text  # It may be as large as all that is still to be made from it.
    read_table(table, name, wanted, listing)


def _text_of(file: File, options: Options, listing: Listing) -> str:
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, file.data):
            raise TiletalkError(
                f"{file.name} is {kind}, not a word list. Save the words as plain text."
            )
    advice = "Name its encoding with --encoding, or save it as UTF-8."
    text, is_legacy = decode(file.data, file.name, options.encoding, advice=advice)
    if is_legacy:
        listing.note(
            file.name,
            "the text is not UTF-8, so it was read as Windows-1252. "
            "If its letters look wrong, name its encoding with --encoding.",
        )
    if "```" in text:  # Pasted from Markdown.
        text = _FENCE.sub("", text)
    return limits.composed(text, file.name)


def _open_snapshot(file: File, options: Options) -> Lexicon:
    lexicon = parse_snapshot(file.data)
    if options == Options():
        return lexicon
    note = "A snapshot is used as it was made: the flags for reading a list do nothing."
    provenance = replace(lexicon.provenance, notes=(*lexicon.provenance.notes, note))
    return replace(lexicon, provenance=provenance)


def _mention_other_files(contents: Contents, listing: Listing) -> None:
    """Keep the text of any licence files, and say which other files were read and which not."""
    texts = [file.data.decode("utf-8-sig", "replace").strip() for file in contents.licences]
    if texts:
        known = listing.provenance
        listing.provenance = replace(
            known,
            licence=known.licence or f"the terms in {excerpt(contents.licences[0].name)}",
            notice="\n\n".join(filter(None, [known.notice, *texts])),
        )
    name = listing.provenance.name
    if skipped := [path.rpartition("/")[2] for path in contents.skipped]:
        listing.note(
            name, f"these are not named like lists, and were not read: {some_of(skipped, 5)}."
        )
    if len(read := [file.name for file in contents.lists]) > 1:
        listing.note(name, f"these were read as one list: {some_of(read, 5)}.")


def _part_of(progress: Progress | None, start: float, end: float) -> Progress | None:
    """Report one stage's progress as a stretch of the whole."""
    return progress and (lambda share: progress(start + share * (end - start)))
