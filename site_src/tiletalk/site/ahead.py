"""Uses spare cores in the first build for a word list.

The build reads the slides from the first. Meanwhile other processes read them from the last, and
leave their facts, figures and pictures in the cache, where the build finds them. They write no
part of the site, so it is the same on any number of cores.
"""

import gc
import os
import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from io import StringIO
from pathlib import Path
from threading import Thread
from typing import Any

from msgspec.structs import replace

from tiletalk.drawing.charts.converter import to_svg
from tiletalk.drawing.charts.render import Rendering
from tiletalk.engine.lexicon import Lexicon, dump_snapshot, parse_snapshot
from tiletalk.errors import TiletalkError
from tiletalk.site.embeds import gather_embeds
from tiletalk.sources.cache import remember
from tiletalk.talk.drawer import Drawer
from tiletalk.talk.settings import Settings, built_in_slides
from tiletalk.talk.slides import load_talk
from tiletalk.talk.word_data import WordData, chart_ids

_SLIDES_FOR_A_PROCESS = 4
"""Fewer would not repay the time that it takes to start."""


@contextmanager
def working_ahead(
    slides: Path, settings: Settings, spare: int
) -> Iterator[Callable[[Lexicon], None]]:
    """Keep up to `spare` processes at work during a `with` block.

    The block gets a function, with which to hand them the lexicon if it opens one.
    """
    names = _slow_slides(slides, settings)[::-1] if spare else []
    count = min(spare, len(names) // _SLIDES_FOR_A_PROCESS)
    helpers = [_Helper(slides, settings, names[first::count]) for first in range(count)]

    def hand_over(lexicon: Lexicon) -> None:
        if not helpers:
            return
        snapshot, build = dump_snapshot(lexicon, packed=False), os.urandom(8)
        is_first_build = remember(b"first build" + snapshot, lambda: build) == build
        for helper in helpers:
            if is_first_build:
                Thread(target=helper.send, args=[snapshot], daemon=True).start()
            else:
                helper.process.terminate()

    try:
        yield hand_over
    finally:
        for helper in helpers:
            helper.process.terminate()


class _Helper:
    """A process that reads some slides."""

    def __init__(self, slides: Path, settings: Settings, names: list[str]) -> None:
        from multiprocessing import get_context

        spawn = get_context("spawn")
        inbox, self._outbox = spawn.Pipe(duplex=False)
        self.process = spawn.Process(
            target=_read, args=(inbox, slides, settings, names), daemon=True
        )
        self.process.start()
        inbox.close()

    def send(self, snapshot: bytes) -> None:
        """Wait until the process has taken a lexicon, or has ended."""
        with suppress(OSError):
            self._outbox.send_bytes(snapshot)


def _slow_slides(slides: Path, settings: Settings) -> list[str]:
    """Return the slides that count or draw something."""
    names = settings.slides or sorted(path.name for path in slides.glob("[0-9]*.md"))
    texts = {name: built_in_slides().get(name, slides / name).read_bytes() for name in names}
    return [name for name in names if re.search(rb"facts\.|(figure|chart)\(", texts[name])]


def _read(inbox: Any, slides: Path, settings: Settings, names: list[str]) -> None:
    def receive_lexicon() -> Lexicon:
        to_svg({"mark": "point"})  # Vega and Altair start while the build reads the word list.
        chart_ids()
        try:
            return parse_snapshot(inbox.recv_bytes(), is_ours=True)
        except (EOFError, OSError):  # The build has been killed.
            sys.exit()

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that no temporary file is left.
    gc.set_threshold(100_000)  # As the command does.
    with suppress(KeyboardInterrupt), redirect_stderr(StringIO()):  # The build shows the progress.
        drawer = Drawer(WordData(receive_lexicon, settings.house_style), runs_python=False)
        charts: list[Rendering] = []
        for name in names:
            with suppress(TiletalkError, OSError):  # The build will meet it too, and report it.
                talk = load_talk(slides, drawer, replace(settings, slides=[name]))
                gather_embeds(talk, drawer)
                charts += reversed(talk.charts.values())
        for chart in charts:
            drawer.files_of(chart)
