"""Reads a Scrabble3D dictionary: a header, digraphs, categories, and words with meanings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tiletalk.engine.lexicon import Provenance
from tiletalk.engine.reading import limits
from tiletalk.engine.tiles import Alphabet, TileSet
from tiletalk.engine.wordlists import keyed
from tiletalk.engine.wordlists.listing import Listing, excerpt
from tiletalk.errors import TiletalkError

_SECTION = re.compile(r"^[ \t]*\[(header|replace|categories|words)\][ \t]*$", re.I | re.M)
_CATEGORY = re.compile(r"(.*);([0-9]{1,9})\s*", re.S)


def is_dictionary(text: str) -> bool:
    """Whether a file has one of a dictionary's sections near its top."""
    return bool(_SECTION.search(text, 0, 10_000))


def read_dictionary(
    lines: Sequence[str], name: str, categories: Sequence[str], listing: Listing
) -> None:
    """Add the words in `categories`, or all of them, and take the header's tiles and credits."""
    sections = _split_sections(lines)
    if "words" not in sections:
        raise TiletalkError(f"{name} has no [Words] section. It may be cut short.")
    header = {key.lower(): value for key, value in _settings(sections.get("header", [])).items()}
    codes = _settings(sections.get("replace", []), continued=False)
    limits.REPLACEMENTS.check(len(codes), name)
    names = _settings(sections.get("categories", []), continued=False)
    names["0"] = header.get("standardcategory") or "Standard"

    listing.provenance = _credit(listing.provenance, header)
    listing.codes = {code: face for code, face in codes.items() if code and face}
    listing.tile_set = _tile_set(header, listing.codes, name)
    listing.allows_symbols = True
    symbols = "".join({*"".join(listing.codes), *header.get("letters", "")})
    word_lines = _plain_lines(sections["words"], header.get("key", ""), symbols, name)
    _add_words(word_lines, _choose(categories, names, name), listing)


def _split_sections(lines: Sequence[str]) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    current: list[str] = []  # Whatever stands above the first section is not kept.
    for line in filter(None, map(str.strip, lines)):
        if line[0] == "[" and (heading := _SECTION.match(line)):
            current = sections.setdefault(heading[1].lower(), [])
        else:
            current.append(line)
    return sections


def _settings(lines: Iterable[str], *, continued: bool = True) -> dict[str, str]:
    """Read `Name=value` lines. A line with no `=` may be the one before it, `continued`."""
    values: dict[str, list[str]] = {}
    last = None
    for line in lines:
        name, equals, value = line.partition("=")
        if line.startswith(("#", ";")) and len(name) > 1:
            continue
        if equals:
            last = name.strip()
            values[last] = [value.strip()]
        elif continued and last is not None:
            values[last].append(line)
    joined = {name: "\n".join(parts) for name, parts in values.items()}
    return {name: re.sub(r'(?s)^"(.*)"$', r"\1", value).strip() for name, value in joined.items()}


def _credit(provenance: Provenance, header: dict[str, str]) -> Provenance:
    comment, homepage = header.get("comment", ""), header.get("homepage", "")
    return replace(
        provenance,
        author=header.get("author", ""),
        licence=header.get("licence") or header.get("license", ""),
        copyright=header.get("copyright", ""),
        notice="" if comment.lower() == "none" else comment,
        url=homepage if re.fullmatch(r"https?://\S+", homepage) else "",
    )


def _tile_set(header: dict[str, str], codes: dict[str, str], name: str) -> TileSet | None:
    letters, values, counts = (
        re.findall(r"[^,\s]+", header.get(key, "")) for key in ("letters", "values", "counts")
    )
    if not (letters and values and counts):
        return None
    try:
        alphabet = Alphabet(tuple(codes.get(letter, letter) for letter in letters))
        return TileSet(alphabet, _numbers(values), _numbers(counts), origin="listed")
    except TiletalkError as error:
        raise TiletalkError(f"The header of {name} cannot be used. {error}") from error


def _numbers(items: Sequence[str]) -> tuple[int, ...]:
    for item in items:
        if not re.fullmatch("[0-9]{1,4}", item):
            raise TiletalkError(f"Values and Counts are from 0 to 9999, not “{excerpt(item)}”.")
    return tuple(map(int, items))


def _plain_lines(lines: list[str], key: str, symbols: str, name: str) -> Iterable[str]:
    if "#" not in symbols:
        lines = [line for line in lines if line[0] != "#"]
    if key:
        return keyed.decode_lines(lines, key, symbols, name)
    if keyed.look_keyed(lines):
        raise TiletalkError(f"The words of {name} are encoded, but its header has no Key.")
    return lines


def _choose(wanted: Sequence[str], names: dict[str, str], name: str) -> set[int]:
    """Return the numbers of the categories that are `wanted`, each by its name or its number."""
    known = {int(key): title for key, title in names.items() if re.fullmatch("[0-9]{1,9}", key)}
    chosen: set[int] = set()
    for category in wanted:
        folded = category.strip().casefold()
        numbers = [number for number, title in known.items() if title.casefold() == folded]
        numbers = numbers or [number for number in known if str(number) == folded]
        if not numbers:
            titles = ", ".join(f"“{title}”" for _, title in sorted(known.items()))
            raise TiletalkError(f"{name} has no category “{category}”. It has {titles}.")
        chosen.update(numbers)
    return chosen


def _add_words(lines: Iterable[str], chosen: set[int], listing: Listing) -> None:
    others = []
    for line in lines:
        word, _, meaning = line.partition("=")
        category = 0
        if ";" in meaning and (match := _CATEGORY.fullmatch(meaning)):
            meaning, category = match[1], int(match[2])
        if not word:
            listing.leave_out(line, "with no word")
        elif chosen and category not in chosen:
            others.append(word.strip())
        else:
            listing.add(word.strip(), meaning.strip())
    taken = set(listing.entries) if others else set()
    for word in others:
        if word not in taken:
            listing.leave_out(word, "in another category")
