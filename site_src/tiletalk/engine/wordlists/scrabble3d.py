"""Reads a Scrabble3D dictionary: a header, digraphs, categories, and words with meanings."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from tiletalk.engine.reading import limits
from tiletalk.engine.tiles import Alphabet, TileSet
from tiletalk.engine.wordlists.keyed import decode_lines
from tiletalk.engine.wordlists.listing import Listing, excerpt
from tiletalk.errors import TiletalkError

SECTION = re.compile(r"^[ \t]*\[(header|replace|categories|words)\][ \t]*$", re.I | re.M)
_CATEGORY = re.compile(r"(.*);([0-9]{1,9})\s*", re.S)
_BASE64 = re.compile(r"(?=.*[a-z][A-Z0-9+/])(?:[A-Za-z0-9+/][A-Za-z0-9+/=]{3})+")


def read_dictionary(lines: list[str], categories: Sequence[str], listing: Listing) -> None:
    """Add the words in `categories`, or all of them, and take the header's tiles and credits."""
    name, section = listing.dictionary, ""
    sections: dict[str, list[str]] = defaultdict(list)
    for line in filter(None, map(str.strip, lines)):
        if line[0] == "[" and (heading := SECTION.match(line)):
            section = heading[1].lower()
        else:
            sections[section].append(line)
    if "words" not in sections:
        raise TiletalkError(f"{name} has no [Words] section, or no words. It may be cut short.")
    header = defaultdict(str, {k.lower(): v for k, v in _settings(sections["header"]).items()})
    limits.REPLACEMENTS.check(len(sections["replace"]), name)
    listing.codes = _settings([line for line in sections["replace"] if "=" in line])
    listing.tile_set = _tile_set(header, listing.codes, name)
    listing.credits = replace(
        listing.credits,
        author=header["author"],
        licence=header["licence"] or header["license"],
        copyright=header["copyright"],
        notice="" if header["comment"].lower() == "none" else header["comment"],
        url=header["homepage"] if re.fullmatch(r"https?://\S+", header["homepage"]) else "",
    )

    symbols = "".join([*listing.codes, header["letters"]])
    words = [line for line in sections["words"] if line[0] != "#" or "#" in symbols]
    if header["key"]:
        words = decode_lines(words, header["key"], symbols, name)
    elif 2 * len([*filter(_BASE64.fullmatch, words[:200])]) > len(words[:200]):
        raise TiletalkError(f"The words of {name} are encoded, but its header has no Key.")
    titles = {"0": header["standardcategory"] or "Standard"} | _settings(sections["categories"])
    chosen = {_category(one, titles, name) for one in categories}
    if chosen and "0" not in chosen:
        advice = "Scrabble3D always keeps it: to add it, use --category 0 too."
        listing.note(name, f"the standard category, “{titles['0']:.60}”, was left out. {advice}")
    _add_words(words, chosen, listing)


def _settings(lines: list[str]) -> dict[str, str]:
    """Read `Name=value` lines. A line with no `=` continues the one before it."""
    text = "\n".join(line for line in lines if not re.match(r"[#;](?!=)", line))
    pairs = re.findall(r"(?m)^([^=\n]+)=(.*(?:\n[^=\n]*+$)*)", text)
    values = {name.strip(): re.sub(r'(?s)^"(.*)"$', r"\1", value.strip()) for name, value in pairs}
    return {name: value.strip() for name, value in values.items() if value}


def _tile_set(header: dict[str, str], codes: dict[str, str], name: str) -> TileSet | None:
    rows = [re.findall(r"[^,\s]+", header[key]) for key in ("letters", "values", "counts")]
    if not all(rows):
        return None
    try:
        for item in rows[1] + rows[2]:
            if not re.fullmatch("[0-9]{1,4}", item):
                raise TiletalkError(f"Values and Counts are from 0 to 9999, not “{excerpt(item)}”.")
        alphabet = Alphabet(tuple(codes.get(letter, letter) for letter in rows[0]))
        return TileSet(alphabet, (*map(int, rows[1]),), (*map(int, rows[2]),), origin="listed")
    except TiletalkError as error:
        raise TiletalkError(f"The header of {name} cannot be used. {error}") from error


def _category(wanted: str, titles: dict[str, str], name: str) -> str:
    """Return the number of the category that has this title or number."""
    numbers = {n: n for n in titles} | {title.casefold(): n for n, title in titles.items()}
    if (number := numbers.get(wanted.strip().casefold())) is None:
        known = ", ".join(f"“{title}”" for title in titles.values())
        raise TiletalkError(f"{name} has no category “{wanted}”. It has {known}.")
    return number


def _add_words(lines: list[str], chosen: set[str], listing: Listing) -> None:
    others = []
    for line in lines:
        word, _, meaning = line.partition("=")
        category = "0"
        if ";" in meaning and (match := _CATEGORY.fullmatch(meaning)):
            meaning, category = match.groups()
        if not word:
            listing.leave_out(line, "with no word")
        elif chosen and category not in chosen:
            others.append(word.strip())
        else:
            listing.add(word.strip(), meaning.strip())
    for word in sorted({*others}.difference(listing.entries)):
        listing.leave_out(word, "in another category")
