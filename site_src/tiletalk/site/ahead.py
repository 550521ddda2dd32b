"""Uses spare cores in the first build for a word list.

The build reads the slides from the first. Meanwhile other processes read them from the last, and
leave their facts, figures and pictures in the cache, where the build finds them. They write no
part of the site, so it is the same on any number of cores.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from io import StringIO
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot
from tiletalk.errors import TiletalkError
from tiletalk.site.embeds import gather_embeds
from tiletalk.site.exports import png_of
from tiletalk.sources.cache import remember
from tiletalk.talk.drawer import Drawer
from tiletalk.talk.settings import Settings, built_in_slides
from tiletalk.talk.slides import load_talk
from tiletalk.talk.word_data import WordData

_SLIDES_FOR_A_PROCESS = 4
"""Fewer would not repay the time that it takes to start."""


@contextmanager
def working_ahead(lexicon: Lexicon, slides: Path, settings: Settings, spare: int) -> Iterator[None]:
    """Keep up to `spare` other processes at work during a `with` block."""
    names = _slow_slides(slides, settings)[::-1] if spare else []
    count = min(spare, len(names) // _SLIDES_FOR_A_PROCESS)
    started: list[Any] = []

    def start() -> None:
        from multiprocessing import get_context

        for first in range(count):
            work = (snapshot, slides, settings, names[first::count])
            started.append(get_context("spawn").Process(target=_read, args=work, daemon=True))
            started[-1].start()

    if count:
        snapshot = dump_snapshot(lexicon, packed=False)
        remember(b"worked ahead" + snapshot, start)
    try:
        yield
    finally:
        for process in started:
            process.terminate()


def _slow_slides(slides: Path, settings: Settings) -> list[str]:
    """Return the slides that count or draw something. An author's Python must run only once."""
    names = settings.slides or sorted(path.name for path in slides.glob("[0-9]*.md"))
    texts = {name: built_in_slides().get(name, slides / name).read_bytes() for name in names}
    slow = (name for name in names if re.search(rb"facts\.|(figure|chart)\(", texts[name]))
    return [name for name in slow if not re.search(rb"\.py\b", texts[name])]


def _read(snapshot: bytes, slides: Path, settings: Settings, names: list[str]) -> None:
    with suppress(KeyboardInterrupt), redirect_stderr(StringIO()):  # The build shows the progress.
        style = settings.house_style
        drawer = Drawer(WordData(lambda: parse_snapshot(snapshot, is_ours=True), style))
        for name in names:
            with suppress(TiletalkError, OSError):  # The build will meet it too, and report it.
                talk = load_talk(slides, drawer, replace(settings, slides=[name]))
                gather_embeds(talk, drawer)
                for chart in talk.charts.values():
                    png_of(chart)
