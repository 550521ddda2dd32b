"""One reader for every format of word list.

files     `archives` unpacks them, and finds the lists
rows      `layouts` or `json_list` finds them, on top of `engine/reading`
entries   `table` fills a `Listing`, with the help of `headers`; or `scrabble3d` does
words     `spelling` turns entries into tiles, and accounts for those left out
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from tiletalk.engine.lexicon import SIGNATURE, Lexicon, Progress, Provenance, parse_snapshot
from tiletalk.engine.reading import limits
from tiletalk.engine.reading.decoding import decode, tidied
from tiletalk.engine.wordlists.archives import Contents, File, base_name, unpack
from tiletalk.engine.wordlists.listing import Listing, Offer, excerpt, some_of
from tiletalk.engine.wordlists.options import Options
from tiletalk.engine.wordlists.spelling import spell_out
from tiletalk.engine.wordlists.word_list import WordList, build_lexicon
from tiletalk.errors import TiletalkError

_OTHER_KINDS = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
    rb"\xd0\xcf\x11\xe0": "a spreadsheet or a document",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or XML",
    rb"version https://git-lfs": "a Git LFS pointer",
}


def read_files(files: Sequence[File], name: str, options: Options) -> WordList:
    """Read some files as one list, called `name`."""
    found = _read(files, name, options)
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
    found = _read(files, name, options, offer)
    return found if isinstance(found, Lexicon) else build_lexicon(found, progress)


def _read(
    files: Sequence[File], name: str, options: Options, offer: Offer | None = None
) -> WordList | Lexicon:
    contents = unpack(files, name)
    lists = contents.lists
    if len(lists) == 1 and lists[0].data.startswith(SIGNATURE):
        return _open_snapshot(lists[0], options)
    limits.BYTES.check(sum(len(file.data) for file in lists), name)
    listing = Listing(Provenance(name), offer=offer if len(lists) == 1 else None)
    for file in lists:
        _read_file(file, options, listing, alone=len(lists) == 1)
        limits.ENTRIES.check(len(listing.entries), name)
    _mention_other_files(contents, listing)
    return spell_out(listing, options)


def _read_file(file: File, options: Options, listing: Listing, *, alone: bool) -> None:
    # Imported here, so that a command whose lexicon is in the cache does not wait for them.
    from tiletalk.engine.reading import rows, workbooks
    from tiletalk.engine.wordlists import headers, json_list, layouts, scrabble3d, table

    name, wanted = file.name, options.wanted_column
    is_snapshot, is_sheet = file.data.startswith(SIGNATURE), workbooks.is_workbook(file.data)
    text = "" if is_snapshot or is_sheet else _text_of(file, options, listing)
    if is_snapshot or scrabble3d.is_dictionary(text):
        if not alone:
            raise TiletalkError(
                f"{name} has tiles of its own, so it cannot be mixed with the other lists in "
                f"{listing.provenance.name}. Name just one file."
            )
        if wanted:
            raise TiletalkError(f"{name} is a Scrabble3D dictionary, which has no columns.")
        scrabble3d.read_dictionary(
            limits.split_lines(text, name), name, options.categories, listing
        )
        return
    if options.categories:
        raise TiletalkError(f"{name} has no categories. Only Scrabble3D dictionaries have them.")
    if is_sheet:
        sheet = rows.read_rows(file.data, name, headers.is_heading)
        layout = table.Layout(sheet.rows)
        for note in sheet.notes:
            listing.note(name, note)
    elif json_list.is_json(text, name):
        layout = json_list.json_layout(text, name, wanted, listing)
    else:
        layout = layouts.find_layout(limits.split_lines(text, name), name, wanted, listing)
    del text  # It may be as large as all that is still to be made from it.
    table.read_table(layout, name, wanted, listing)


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
    return tidied(text, file.name)


def _open_snapshot(file: File, options: Options) -> Lexicon:
    lexicon = parse_snapshot(file.data)
    if options == Options():
        return lexicon
    note = "A snapshot is used as it was made: the flags for reading a list do nothing."
    provenance = replace(lexicon.provenance, notes=(*lexicon.provenance.notes, note))
    return replace(lexicon, provenance=provenance)


def _mention_other_files(contents: Contents, listing: Listing) -> None:
    """Keep the text of any licence files, and say which other files were read and which not."""
    known = listing.provenance
    if texts := [file.data.decode("utf-8-sig", "replace").strip() for file in contents.licences]:
        terms = f"the terms in {excerpt(base_name(contents.licences[0].name))}"
        notice = "\n\n".join(filter(None, [known.notice, *texts]))
        listing.provenance = replace(known, licence=known.licence or terms, notice=notice)
    if skipped := [*map(base_name, contents.skipped)]:
        note = f"these are not named like lists, and were not read: {some_of(skipped, 5)}."
        listing.note(known.name, note)
    if len(read := [file.name for file in contents.lists]) > 1:
        listing.note(known.name, f"these were read as one list: {some_of(read, 5)}.")
