"""Parts a slide's Markdown into what the audience sees, its explorations and its notes."""

import re
from dataclasses import dataclass, field

from markdown_it.rules_block.table import escapedSplit

from tiletalk.talk.slides.source import Line, SlideSource, text_of
from tiletalk.talk.slides.structure import SEPARATOR, Outline

_HEADING = re.compile(r" {0,3}##[ \t]+(explorations|notes)[ \t:#]*", re.I)
_NOTES_OPEN = re.compile(r"\s*:::+\s*(notes|\{\s*\.notes\s*\})[\s:]*", re.I)
_COLONS = re.compile(r"\s*:::+\s*(\S?)")
_REVEALS_NOTES = re.compile(r"\s*(notes?:\s*|\?\?\?\s*$)", re.I)
_NEAR_MISS = re.compile(
    r"[#*_:\s]*+((speaker|presenter)(['’]?s)?[ -])?notes?[#*_:.\s]*+(\{[^{}]*\})?"
    r"|\s*+(##\s*notes|:::+\s*notes)\b.*|\s*+notes:.*",
    re.I,
)


@dataclass
class Sections:
    """Lines of Markdown."""

    body: list[Line] = field(default_factory=list)
    explorations: list[Line] = field(default_factory=list)
    notes: list[Line] = field(default_factory=list)
    definitions: list[Line] = field(default_factory=list)
    """In format 2, those of footnotes and links, which serve all three."""
    footnotes: dict[str, int] = field(default_factory=dict)
    """The line of each footnote, by its label."""


def split_sections(source: SlideSource, lines: list[Line]) -> Sections:
    """Sort the lines, and refuse any whose text Markdown would drop."""
    outline, sections = Outline(source.file, lines), Sections()
    _check_tables(source, lines, outline)
    defining = _definitions(source, lines, outline, sections)
    section, colons = sections.body, 0
    for index, line in enumerate(lines):
        if index in outline.unclosed and _begins_notes(line.text):
            if source.format > 1:
                problem = "this block of code is never closed, so it would show the notes below it."
                raise source.file.error(problem, lines[outline.unclosed[0]].number)
        elif index in outline.code or index in defining:
            here = sections.notes if colons else section
            (sections.definitions if index in defining else here).append(line)
            continue
        if heading := _HEADING.fullmatch(line.text):
            section, colons = getattr(sections, heading[1].lower()), 0
            section.append(Line(line.number, ""))
        elif colons or _NOTES_OPEN.fullmatch(line.text):
            was = colons
            if mark := _COLONS.match(line.text):
                colons += 1 if mark[1] else -1
            sections.notes.append(line if was and colons else Line(line.number, ""))
            if not was:
                section.append(Line(line.number, ""))
        elif mark := _reveals_notes(source, line.text):
            section = sections.notes
            section += [Line(line.number, ""), Line(line.number, line.text[mark.end() :])]
        else:
            if section is not sections.notes and _NEAR_MISS.fullmatch(line.text):
                advice = "Speaker's notes begin with the line “## Notes”."
                source.file.warn(f"the audience sees “{line.text:.40}”. {advice}", line.number)
            section.append(line)
    if sections.definitions:
        end = sections.definitions[-1].number
        sections.definitions += [Line(end, ""), Line(end, SEPARATOR)]
    return sections


def _reveals_notes(source: SlideSource, text: str) -> re.Match[str] | None:
    return _REVEALS_NOTES.match(text) if source.is_in_deck and not source.is_marp else None


def _begins_notes(text: str) -> bool:
    return bool(_HEADING.fullmatch(text) or _NOTES_OPEN.fullmatch(text))


def _definitions(
    source: SlideSource, lines: list[Line], outline: Outline, sections: Sections
) -> set[int]:
    """Note the footnotes, and return the indexes of the lines that belong in `definitions`."""
    indexes: set[int] = set()
    bracketed = re.findall(r"\[([^][]+)\](?!:)", text_of(lines).casefold())
    used = {" ".join(label.split()) for label in bracketed}
    for token in outline.tokens:
        if token.type not in ("definition", "footnote_reference_open") or not token.map:
            continue
        label, number = token.meta["label"], lines[token.map[0]].number
        if token.type == "definition":
            is_remark = token.meta["url"] in ("", "#")  # As in [//]: # (a remark)
            if not is_remark and " ".join(label.casefold().split()) not in used:
                problem = f"“[{label:.40}]:” is not shown, as it defines a link that nothing uses."
                source.file.warn(f"{problem} To show it, write \\[ for [.", number)
        elif source.format > 1 and sections.footnotes.setdefault(label, number) != number:
            raise source.file.error(f"there is already a footnote [^{label:.40}].", number)
        if source.format > 1 and not token.level:
            for index in range(*token.map):
                text = lines[index].text
                if _begins_notes(text) or _reveals_notes(source, text) or text == ":::":
                    break
                indexes.add(index)
    return indexes


def _check_tables(source: SlideSource, lines: list[Line], outline: Outline) -> None:
    columns = 0
    for token in outline.tokens:
        if token.type == "table_open":
            columns = 0
        elif token.type == "th_open":
            columns += 1
        elif token.type == "tr_open" and columns and token.map:
            number, row = lines[token.map[0]]
            if source.format == 1:  # There, a | in code parts no cells.
                row = re.sub("`[^`]*`", "code", row)
            cells = escapedSplit(row.lstrip("> \t").removeprefix("|"))
            if lost := "".join(cells[columns:]).strip():
                raise source.file.error(
                    f"this row has more cells than its table's heading, so “{lost:.40}” would not "
                    "be shown. Write \\| for a | in a cell.",
                    number,
                )
