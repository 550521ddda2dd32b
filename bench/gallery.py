"""Draws Altair's gallery as an author's charts, and holds each against plain vl-convert.

    pip download --no-deps --no-binary altair altair==4.2.2  # Later ones leave the gallery out.
    tar xf altair-4.2.2.tar.gz
    python -m bench.gallery altair-4.2.2/altair/examples

A folder may hold `.vl.json` specs in place of the examples' code.
"""

import ast
import json
import re
import shutil
import sys
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import altair as alt
import numpy as np
import vl_convert
from vega_datasets import data, local_data

from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.engine.lexicon import Lexicon
from tiletalk.errors import TiletalkError
from tiletalk.sources import Source, load_lexicon
from tiletalk.talk.charts import load_own_chart
from tiletalk.talk.folder import Folder

BUNDLED = {
    name.replace("-", "_"): Path(getattr(local_data, name.replace("-", "_")).filepath)
    for name in local_data.list_datasets()
}
_NOT_BUNDLED = {name.replace("-", "_") for name in data.list_datasets()} - BUNDLED.keys()
_RENAMED = {"alt.pd.": "__import__('pandas').", '"6M"': '"6ME"', '{"selection":': '{"param":'}
"""What Altair and pandas have renamed since."""
_PLACES = ("x", "y", "x2", "y2", "width", "height", "size", "startAngle", "endAngle", "text")


def main(examples: Path) -> None:
    """Print the examples by their outcome, and fail if one is drawn otherwise."""
    outcomes = defaultdict(list)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for file in BUNDLED.values():
            shutil.copy(file, folder)
        (folder / "words.txt").write_text("cat\n")
        lexicon = load_lexicon(Source(str(folder / "words.txt")))
        for example in sorted([*examples.glob("[!_]*.py"), *examples.glob("*.vl.json")]):
            outcome, detail = _outcome(example, folder, lexicon)
            outcomes[outcome].append(example.name)
            if detail:
                print(f"{example.name}: {outcome}: {detail:.300}", flush=True)
    for outcome, names in outcomes.items():
        print(f"{len(names):4} {outcome}")
    sys.exit("different" in outcomes)


def _outcome(example: Path, folder: Path, lexicon: Lexicon) -> tuple[str, str]:
    text = example.read_text("utf-8")
    if example.suffix == ".py":
        if _NOT_BUNDLED & {*re.findall(r"\bdata\.(\w+)", text)} or re.search(
            r"= *.https?://.*csv", text
        ):
            return "its data are not bundled", ""
        try:
            text = _spec_of(text)
        except Exception as error:
            return "the installed Altair cannot run it", f"{error!r}"
    text = re.sub(r'https://[^"]*/vega-datasets[^"]*/data/', "", text)
    (folder / "example.vl.json").write_text(text, "utf-8")
    read = Folder(folder)
    try:
        ours = load_own_chart(read, "example.vl.json", lexicon, HouseStyle()).standalone
    except TiletalkError as error:
        return "refused", str(error).replace(f"{folder}/", "")
    plain = _with_files_inline(json.loads(text), folder)
    # The sizes that a spec leaves open are ours to choose.
    if "width" in ours and plain.get("width", "container") == "container":
        plain["width"] = ours["width"]
    got, wanted = Counter(_marks(ours)), Counter(_marks(plain))
    if got != wanted != Counter(_marks(plain)):  # Bootstrapped intervals, or a jitter.
        kinds = [Counter(mark[0] for mark in marks.elements()) for marks in (got, wanted)]
        if kinds[0] == kinds[1]:
            return "the same marks, in places that Vega draws by chance", ""
    if got != wanted or not wanted:
        return "different", f"{[*got - wanted][:2]} for {[*wanted - got][:2]}"
    return "the same marks", " ".join(read.warnings).replace(f"{folder}/", "")


def _spec_of(source: str) -> str:
    """Run an example, whose last expression is its chart."""
    for old, new in _RENAMED.items():
        source = source.replace(old, new)
    *steps, last = ast.parse(source).body
    assert isinstance(last, ast.Expr)
    names: dict[str, Any] = {}
    np.random.seed(0)
    with (
        warnings.catch_warnings(action="ignore"),
        alt.theme.enable("none"),
        alt.data_transformers.enable("default", max_rows=None),
    ):
        exec(compile(ast.Module(steps, []), "example", "exec"), names)
        chart = eval(compile(ast.Expression(last.value), "example", "eval"), names)
        return str(chart.to_json(validate=False))


def _with_files_inline(part: Any, folder: Path) -> Any:
    """Hand Vega each file's text to parse, as it would after fetching it."""
    if isinstance(part, list):
        return [_with_files_inline(item, folder) for item in part]
    if not isinstance(part, dict):
        return part
    part = {key: _with_files_inline(value, folder) for key, value in part.items()}
    if isinstance(part.get("data"), dict) and "url" in part["data"]:
        file = folder / part["data"]["url"]
        form = {"type": file.suffix[1:]} | part["data"].get("format", {})
        part["data"] = {"values": file.read_text("utf-8"), "format": form}
    return part


def _marks(spec: dict[str, Any]) -> Iterator[tuple[object, ...]]:
    """Yield the kind, place, size and text of each mark of the data, within its own view."""

    def within(mark: dict[str, Any]) -> Iterator[tuple[object, ...]]:
        for item in mark.get("items", []):
            if mark["marktype"] != "group" and mark["role"] == "mark":
                values = (item.get(name) for name in _PLACES)
                yield (mark["marktype"], *(round(v) if isinstance(v, float) else v for v in values))
            for inner in item.get("items", []):
                yield from within(inner)

    scene = vl_convert.vegalite_to_scenegraph(json.dumps(spec), allowed_base_urls=[])
    return within(scene["scenegraph"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
