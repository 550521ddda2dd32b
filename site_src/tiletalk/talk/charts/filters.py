"""Tells the transforms whose results are fixed from those that a reader or the clock can change."""

import re

from tiletalk.drawing.charts.specs import Spec, objects, texts
from tiletalk.talk.charts.uses import TEXT, TOKEN, expressions, named_fields, steps

ACROSS_ROWS = {"aggregate", "joinaggregate", "window"}
_ROW_BY_ROW = {"calculate", "filter", "flatten", "fold", "lookup", "timeUnit"}
_FIXED_WORD = re.compile(r"datum|true|false|null|NaN|[A-Z][A-Z\d_]*|\d.*")
_CHANGING_CALL = re.compile(
    r"\b(bandwidth|\w+Size|(in)?data|domain|geo\w+|invert|now|random|range|sample\w+|scale|screen"
    r"|vlSelection\w+)\s*\("
)


def constants(spec: Spec) -> list[Spec]:
    """Return the parameters that have a value and no control."""
    return [param for param in _params(spec) if param.keys() == {"name", "value"}]


def fixed_steps(transforms: list[Spec], spec: Spec, across_rows: bool) -> list[Spec]:
    """Return the transforms that can be run in the build, up to the last that picks rows.

    A filter with a control is passed over, since it can only remove more. Transforms across rows,
    such as a rank, are taken only with `across_rows`, and only before any that was passed over.
    """
    fixed, changing_fields = [], {"geometry"}  # A map's shapes are not decoded for the trial.
    for step in transforms:
        is_fixed = _is_fixed(step, spec, changing_fields)
        if step.keys() & {"calculate", "filter"} and not is_fixed:
            changing_fields.update(texts(step.get("as")))
            across_rows = False
        elif is_fixed and step.keys() & (_ROW_BY_ROW | ACROSS_ROWS if across_rows else _ROW_BY_ROW):
            fixed.append(step)
        else:
            break
    while fixed and not fixed[-1].keys() & {"filter", "lookup"}:
        fixed.pop()
    return fixed


def fixed_filters(transforms: list[Spec], spec: Spec) -> list[Spec]:
    """Return every filter whose result no reader can change, even if the build cannot run it."""
    found, changing_fields, rows_change = [], {"geometry"}, False
    for step in transforms:
        is_fixed = _is_fixed(step, spec, changing_fields)
        if "filter" in step:
            found += [step] if is_fixed else []
            rows_change |= not is_fixed
        elif not is_fixed or (rows_change and not step.keys() & _ROW_BY_ROW):
            changing_fields.update(
                one for _, part in objects(step) for one in texts(part.get("as"))
            )
    return found


def split_filter(step: Spec) -> list[Spec]:
    """Make a filter for each condition that must hold, since one may be fixed and another not.

    >>> split_filter({"filter": {"and": ["(a && (b || c))", "d && e || f"]}})
    [{'filter': 'a'}, {'filter': 'b || c'}, {'filter': 'd && e || f'}]
    """
    test = step.get("filter")
    parts = test.get("and") if isinstance(test, dict) else test and _conditions(test.strip())
    return [one for part in parts for one in split_filter({"filter": part})] if parts else [step]


def _conditions(expression: str) -> list[str]:
    """Take off an expression's outer brackets, or cut it at its first `&&`, if it has either."""
    depth, outer = 0, ""  # `outer` has spaces for all that is in brackets or quotes.
    for token in re.findall(rf"{TEXT}|.", expression, re.S):
        depth -= token in ")]}"
        outer += token if depth == 0 and len(token) == 1 else " " * len(token)
        depth += token in "([{"
    if re.fullmatch(r"\( +\)", outer):
        return [expression[1:-1].strip()]
    if (cut := outer.find("&&")) < 0 or re.search(r"\|\||\?", outer):
        return []
    return [expression[:cut].strip(), expression[cut + 2 :].strip()]


def _is_fixed(step: Spec, spec: Spec, changing_fields: set[str]) -> bool:
    parts = [*objects(step, ("transform", 0))]
    paths = [path for _, path in named_fields(parts)]
    is_constant = {param["name"]: param in constants(spec) for param in _params(spec)}
    for expression in expressions(parts):
        if _CHANGING_CALL.search(expression):
            return False
        without_functions = re.sub(rf"({TEXT})|\w+\s*(?=\()", r"\1", expression)
        for token in TOKEN.finditer(without_functions):
            if (name := token[2]) and not is_constant.get(name, _FIXED_WORD.fullmatch(name)):
                return False
            paths += [token[3].strip()] if name == "datum" else []
    if "lookup" in step and "name" not in step["from"].get("data", ()):
        return False
    keys = {key for path in paths for key in steps(path) or changing_fields}
    return not keys & changing_fields and not any("param" in part for _, part in parts)


def _params(spec: Spec) -> list[Spec]:
    return [part for place, part in objects(spec) if place[-2:-1] == ("params",)]
