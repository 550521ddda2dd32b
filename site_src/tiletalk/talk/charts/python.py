"""Runs an author's `chart(lexicon)`, as if in a notebook opened beside its file."""

import importlib
import json
import linecache
import sys
import traceback
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any

from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.phrases import listing
from tiletalk.engine.wordlists.word_list import CREDITS
from tiletalk.errors import TiletalkError
from tiletalk.talk.charts import limits

_MOST_FRAMES, _MOST_LINES = 6, 12
_NO_CHART = "it needs `def chart(lexicon):`, which must return an Altair chart."


def run_chart(path: Path, source: str, lexicon: Lexicon, folder: Path) -> tuple[str, str | None]:
    """Return a file's chart as JSON, and a credit if it has read other word lists too."""
    import altair as alt

    file, home = path.resolve(), folder.resolve()
    CREDITS.set(lists := [lexicon.provenance])
    try:
        # Leaving these also undoes any theme or transformer that the file has enabled.
        with (
            alt.theme.enable("none"),
            alt.data_transformers.enable("default", max_rows=limits.ROWS.most),
            _as_module(file, home) as module,
        ):
            exec(compile(source, file, "exec", dont_inherit=True), vars(module))
            chart = module.chart(lexicon) if hasattr(module, "chart") else None
            if not isinstance(chart, alt.TopLevelMixin):
                raise TiletalkError(_NO_CHART)
            text = json.dumps(chart.to_dict(validate=False), default=_plain)
    except alt.MaxRowsError as error:
        limit = f"{limits.ROWS.most:,} {limits.ROWS.unit}"
        raise TiletalkError(f"the data of {path} is past the limit of {limit}.") from error
    except (Exception, SystemExit) as error:
        raise TiletalkError(_report(error, path, folder)) from error
    names = dict.fromkeys(one.name for one in lists)
    notices = sorted({one.copyright for one in lists} - {"", lexicon.provenance.copyright})
    return text, " ".join([f"Words: {listing(names)}.", *notices]) if len(names) > 1 else None


@contextmanager
def _as_module(file: Path, home: Path) -> Iterator[ModuleType]:
    """Let the file read and import its neighbours. They are forgotten after, as they may change."""
    module = ModuleType("tiletalk_chart")
    module.__file__ = str(file)
    known, path, was_quiet = {*sys.modules}, [*sys.path], sys.dont_write_bytecode
    sys.modules[module.__name__] = module
    sys.path += [str(file.parent), str(home)]  # Last, so a chart may be called statistics.py.
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
    try:
        with chdir(file.parent):
            yield module
    finally:
        sys.path[:], sys.dont_write_bytecode = path, was_quiet
        for name in sys.modules.keys() - known:
            if _is_authors(getattr(sys.modules[name], "__file__", None) or "", home):
                del sys.modules[name]


def _plain(value: Any) -> Any:
    """Return what JSON can hold for a date, a `Fraction` or the like."""
    if hasattr(value, "isoformat"):
        return value.isoformat()
    if hasattr(value, "__float__"):
        return float(value)
    raise TiletalkError(f"the chart holds a {type(value).__name__}. Use text, numbers or dates.")


def _report(error: BaseException, path: Path, folder: Path) -> str:
    """Give the author's last line and the cause, then the calls of theirs that led there."""
    home = folder.resolve()
    places = [(one.filename, one.lineno) for one in traceback.extract_tb(error.__traceback__)]
    text = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        places, text = [*places, (error.filename, error.lineno)], error.msg
    cause = "\n".join([line[:300] for line in text.splitlines() if line.strip()][:_MOST_LINES])
    if not isinstance(error, TiletalkError):
        cause = f"{type(error).__name__}: {cause}".removesuffix(": ")
    linecache.checkcache()
    frames = [
        (f"{folder / Path(file).relative_to(home)}, line {line}", linecache.getline(file, line))
        for file, line in dict.fromkeys(places)
        if line and _is_authors(file, home)
    ][-_MOST_FRAMES:]
    lines = [f"  {place}: {code.strip():.200}" for place, code in frames]
    return "\n".join([f"{frames[-1][0] if frames else path}: {cause}", *lines])


def _is_authors(file: str, home: Path) -> bool:
    """A virtual environment may be inside the folder too."""
    return Path(file).is_relative_to(home) and "site-packages" not in Path(file).parts
