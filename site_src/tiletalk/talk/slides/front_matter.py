"""Reads the YAML at the top of a slide. Every value is text, so No and 1.10 stay as written."""

from collections.abc import Collection
from typing import NamedTuple

import yaml

from tiletalk.talk.folder import whole_characters
from tiletalk.talk.settings import FORMATS
from tiletalk.talk.slides import limits
from tiletalk.talk.slides.source import Line, SourceFile, text_of

KEYS = ("title", "description", "controls", "when", "appendix", "format", "act", "cover")
_PROSE = ("title", "description", "controls", "act", "author")


class FrontMatter(NamedTuple):
    """Each value with its line."""

    values: dict[str, Line]
    controls: list[Line]


def is_fence(line: Line) -> bool:
    """Whether a line is `---`."""
    return line.text.rstrip() == "---"


def split_front_matter(lines: list[Line]) -> tuple[list[Line] | None, list[Line]]:
    """Return the lines between the `---` that a file begins with and the next, and all the rest."""
    start = next((index for index, line in enumerate(lines) if line.text.strip()), 0)
    if lines[start].text.strip() == "---":
        for end in range(start + 1, len(lines)):
            if is_fence(lines[end]):
                return lines[start + 1 : end], lines[end + 1 :] or [Line(lines[end].number, "")]
    return None, lines


def read_front_matter(
    file: SourceFile, lines: list[Line], keys: Collection[str] = KEYS
) -> FrontMatter:
    """Parse and check some front matter."""
    front, seen = FrontMatter({}, []), set()
    for key_node, node in _entries(file, lines):
        key, line = str(key_node.value), _line_at(lines, key_node.start_mark.index)
        if key not in keys:
            raise file.error(f"“{key:.60}” is not one of {', '.join(keys)}.", line)
        if key in seen:
            raise file.error(f"{key} is given twice.", line)
        seen.add(key)
        if key == "controls":
            items = node.value if isinstance(node, yaml.SequenceNode) else [node]
            texts = (_value(file, lines, key, item) for item in items)
            front.controls.extend(text for text in texts if text.text)
            continue
        value = front.values[key] = _value(file, lines, key, node)
        if key in ("appendix", "cover") and value.text.lower() not in ("true", "false"):
            raise file.error(f"{key} must be true or false.", line)
        if key == "format" and value.text not in map(str, FORMATS):
            raise file.error("this tiletalk reads slides of formats 1 and 2 only.", line)
    return front


def _entries(file: SourceFile, lines: list[Line]) -> list[tuple[yaml.Node, yaml.Node]]:
    if not lines:
        return []
    with file.at(lines[0].number):
        limits.HEADING.check(len(text := text_of(lines)), "the front matter")
    loader = yaml.BaseLoader("")
    try:
        loader = yaml.BaseLoader(text)
        root = loader.get_single_node()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        index = mark.index if mark else getattr(error, "position", 0)
        problem = getattr(error, "problem", None) or "this is not YAML"
        hint = 'Put quotes around a value that holds : or starts with a sign, as in title: "A: b".'
        raise file.error(f"{problem}. {hint}", _line_at(lines, index)) from error
    except (ValueError, OverflowError) as error:
        line = _line_at(lines, loader.index)
        raise file.error("an escape with \\U stands for no character.", line) from error
    except RecursionError as error:
        problem = "the front matter has too many lists, one inside another."
        raise file.error(problem, lines[0].number) from error
    if root is not None and not isinstance(root, yaml.MappingNode):
        raise file.error("the front matter needs lines such as `title: My slide`.", lines[0].number)
    return root.value if root else []


def _line_at(lines: list[Line], index: int) -> int:
    return lines[text_of(lines)[:-1].count("\n", 0, index)].number


def _value(file: SourceFile, lines: list[Line], key: str, node: yaml.Node) -> Line:
    line = _line_at(lines, node.start_mark.index)
    if not isinstance(node, yaml.ScalarNode):
        raise file.error(f"{key} must be text. Put quotes around it.", line)
    rest = text_of(lines)[node.end_mark.index :].partition("\n")[0].rstrip()
    text = node.value
    if key in _PROSE and not node.style and rest.lstrip().startswith("#"):  # YAML's comment
        text = (text + rest).strip()
        if not rest.lstrip()[1:2].strip():
            advice = f'To keep it, put quotes around the text: "{text}". Or drop the comment.'
            raise file.error(f"the # in {key} would begin a comment. {advice}", line)
    with file.at(line):
        return Line(line, whole_characters(text))
