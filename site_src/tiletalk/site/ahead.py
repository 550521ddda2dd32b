"""Uses spare cores in the first build for a word list.

The build reads the slides from the first. Meanwhile other processes read them from the last, and
leave their facts, figures and pictures in the cache, where the build finds them. They write no
part of the site, so it is the same on any number of cores.
"""

import gc
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from io import StringIO
from pathlib import Path
from queue import Empty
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
_MOST_SECONDS_IDLE = 300
"""A build that has been killed never hands over its lexicon."""


@contextmanager
def working_ahead(
    slides: Path, settings: Settings, spare: int
) -> Iterator[Callable[[Lexicon], object]]:
    """Keep up to `spare` processes at work in a `with` block, which hands them any lexicon."""
    names = _slow_slides(slides, settings)[::-1] if spare else []
    if not (count := min(spare, len(names) // _SLIDES_FOR_A_PROCESS)):
        yield lambda _: None
        return
    from multiprocessing import get_context

    spawn = get_context("spawn")
    inbox = spawn.Queue()
    inbox.cancel_join_thread()  # They may be stopped before they have read it.
    shares = [(inbox, slides, settings, names[first::count]) for first in range(count)]
    helpers = [spawn.Process(target=_read, args=share, daemon=True) for share in shares]

    def hand_over(lexicon: Lexicon) -> None:
        snapshot, first_builds = dump_snapshot(lexicon, packed=False), list[bool]()
        remember(b"worked ahead" + snapshot, lambda: first_builds.append(True))
        for helper in helpers:
            inbox.put(snapshot) if first_builds else helper.terminate()

    for helper in helpers:
        helper.start()
    try:
        yield hand_over
    finally:
        for helper in helpers:
            helper.terminate()


def _slow_slides(slides: Path, settings: Settings) -> list[str]:
    """Return the slides that count or draw something."""
    names = settings.slides or sorted(path.name for path in slides.glob("[0-9]*.md"))
    texts = {name: built_in_slides().get(name, slides / name).read_bytes() for name in names}
    return [name for name in names if re.search(rb"facts\.|(figure|chart)\(", texts[name])]


def _read(inbox: Any, slides: Path, settings: Settings, names: list[str]) -> None:
    def receive_lexicon() -> Lexicon:
        to_svg({"mark": "point"})  # Vega and Altair start while the build reads the word list.
        chart_ids()
        return parse_snapshot(inbox.get(timeout=_MOST_SECONDS_IDLE), is_ours=True)

    gc.set_threshold(100_000)  # As the command does.
    with suppress(KeyboardInterrupt, Empty), redirect_stderr(StringIO()):  # It shows no progress.
        drawer = Drawer(WordData(receive_lexicon, settings.house_style), runs_python=False)
        charts: list[Rendering] = []
        for name in names:
            with suppress(TiletalkError, OSError):  # The build will meet it too, and report it.
                talk = load_talk(slides, drawer, replace(settings, slides=[name]))
                gather_embeds(talk, drawer)
                charts += reversed(talk.charts.values())
        for chart in charts:
            drawer.files_of(chart)
