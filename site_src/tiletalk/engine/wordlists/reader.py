"""One reader for every format of word list.

files     `archives` unpacks them, and finds the lists
rows      `layouts` or `json_list` finds them, on top of `engine/reading`
entries   `table` fills a `Listing`, with the help of `headers`; or `scrabble3d` does
words     `spelling` turns entries into the tiles of `choice`, and accounts for those left out
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from tiletalk.engine.lexicon import SIGNATURE, Lexicon, Progress, parse_snapshot
from tiletalk.engine.reading import limits
from tiletalk.engine.reading.decoding import decode, tidied
from tiletalk.engine.wordlists.archives import Contents, File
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
    re.escape(SIGNATURE): "a snapshot among other files",
}


def read_files(files: Sequence[File], name: str, options: Options) -> WordList:
    """Read some files as one list, called `name`."""
    found = _read(files, name, options, None)
    return WordList(found.tile_set, found.words, found.provenance, found.meanings)


def lexicon_from_files(
    files: Sequence[File], name: str, options: Options, progress: Progress, offer: Offer = None
) -> Lexicon:
    """Return the lexicon of some files, which is built unless they are a snapshot."""
    found = _read(files, name, options, offer)
    return found if isinstance(found, Lexicon) else build_lexicon(found, progress)


def _read(files: Sequence[File], name: str, options: Options, offer: Offer) -> WordList | Lexicon:
    lists, licences, others = Contents(files, name).by_kind.values()
    if len(lists) == 1 and lists[0].data.startswith(SIGNATURE):
        lexicon = parse_snapshot(lists[0].data)
        note = "A snapshot is used as it was made: the flags for reading a list do nothing."
        notes = (*lexicon.provenance.notes, *([note] if options.given() else []))
        return replace(lexicon, provenance=replace(lexicon.provenance, notes=notes))
    limits.BYTES.check(sum(len(file.data) for file in lists), name)
    listing = Listing(name, offer if len(lists) == 1 else None)
    for file in lists:
        _read_file(file, options, listing)
        limits.ENTRIES.check(len(listing.entries), name)
    if lists[1:]:
        if listing.dictionary:
            problem = f"{listing.dictionary} has tiles of its own, so it cannot be mixed"
            raise TiletalkError(f"{problem} with the other lists in {name}. Name just one file.")
        listing.note(name, f"these were read as one list: {some_of([f.name for f in lists], 5)}.")
    if skipped := some_of([file.base_name for file in others], 5):
        listing.note(name, f"these are not named like lists, and were not read: {skipped}.")
    if texts := [file.data.decode("utf-8-sig", "replace").strip() for file in licences]:
        terms = listing.credits.licence or f"the terms in {excerpt(licences[0].base_name)}"
        notice = "\n\n".join(filter(None, [listing.credits.notice, *texts]))
        listing.credits = replace(listing.credits, licence=terms, notice=notice)
    return spell_out(listing, options)


def _read_file(file: File, options: Options, listing: Listing) -> None:
    # Imported here, so that a command whose lexicon is in the cache does not wait for them.
    from tiletalk.engine.reading import rows, workbooks
    from tiletalk.engine.wordlists import headers, json_list, layouts, scrabble3d, table

    name, wanted = file.name, str(options.column or "").casefold()
    is_sheet = workbooks.is_workbook(file.data)
    text = "" if is_sheet else _text_of(file, options.encoding, listing)
    if scrabble3d.SECTION.search(text, 0, 10_000):
        if wanted:
            raise TiletalkError(f"{name} is a Scrabble3D dictionary, which has no columns.")
        listing.dictionary = file.base_name
        scrabble3d.read_dictionary(limits.split_lines(text, name), options.categories, listing)
        return
    if options.categories:
        raise TiletalkError(f"{name} has no categories. Only Scrabble3D dictionaries have them.")
    if is_sheet:
        is_named = wanted and not wanted.isdecimal() and wanted != table.ALL
        names = [wanted] if is_named else headers.WORD_HEADINGS
        sheet = rows.read_rows(
            file.data, name, lambda cell: cell.casefold() in names, sheet=options.sheet or ""
        )
        layout = table.Layout(sheet.rows)
        for note in sheet.notes:
            listing.note(name, note)
    elif json_list.is_json(text, name):
        layout = json_list.json_layout(text, name, wanted, listing)
    else:
        layout = layouts.find_layout(limits.split_lines(text, name), name, wanted, listing)
    del text  # It may be as large as all that is still to be made from it.
    table.read_table(layout, name, wanted, listing)


def _text_of(file: File, encoding: str | None, listing: Listing) -> str:
    for start, kind in _OTHER_KINDS.items():
        if re.match(start, file.data):
            raise TiletalkError(f"{file.name} is {kind}, not a word list. Save the words as text.")
    advice = "Name its encoding with --encoding, or save it as UTF-8."
    text, is_legacy = decode(file.data, file.name, encoding, advice=advice)
    if is_legacy:
        advice = "If its letters look wrong, name its encoding with --encoding."
        listing.note(file.name, f"the text is not UTF-8, so it was read as Windows-1252. {advice}")
    return tidied(text, file.name)
