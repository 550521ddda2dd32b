"""What a site may need from its word list. Each part is slow, so is made on demand and cached."""

import hashlib
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache, cached_property

import deflate

from tiletalk.drawing.charts.chart import Chart
from tiletalk.drawing.charts.house import HouseStyle
from tiletalk.drawing.charts.render import Rendering, export, render
from tiletalk.drawing.meanings import fill_shelves, shelved
from tiletalk.engine.lexicon import Lexicon, build_gaddag, dump_snapshot
from tiletalk.engine.tiles import TileSet
from tiletalk.sources.cache import remember
from tiletalk.talk.facts import Facts, figure_module, folders_with


class WordData:
    """A lexicon with the facts, charts and snapshots that any talk may ask of it."""

    def __init__(self, open_lexicon: Callable[[], Lexicon], style: HouseStyle) -> None:
        self._open_lexicon, self.style = open_lexicon, style
        self.facts = Facts(lambda: self.lexicon, lambda: self.digest)
        self._charts: dict[str, list[Rendering]] = {}

    @cached_property
    def lexicon(self) -> Lexicon:
        """The word list. It is not read until something needs it."""
        return self._open_lexicon()

    @property
    def is_used(self) -> bool:
        """Whether anything has needed the word list so far."""
        return "lexicon" in vars(self)

    @cached_property
    def digest(self) -> bytes:
        """Stands for the whole lexicon in the keys of the cache."""
        return hashlib.sha256(dump_snapshot(self.lexicon, packed=False)).digest()

    def charts(self, folder: str) -> list[Rendering]:
        """Return the charts of one figure's folder, drawn."""

        def draw() -> list[Rendering]:
            charts = charts_of(folder, self.lexicon)
            return [render(one, self.lexicon.provenance, self.style) for one in charts]

        if folder not in folders_with("chart"):
            return []
        if folder not in self._charts:
            key = self.digest + f"charts {folder} {self.style}".encode()
            self._charts[folder] = remember(key, draw)
        return self._charts[folder]

    def chart(self, id_: str) -> Rendering | None:
        """Return the built-in chart with this id, if this list has it."""
        return next((one for one in self.charts(folder_of(id_)) if one.id == id_), None)

    def snapshot(self, needs: str) -> bytes:
        """Gzip the "words" or only the "tiles". Meanings are not in it, but on the `shelves`.

        A browser unzips this five times as fast as its Python would unpack a packed snapshot.
        """

        def zipped(lexicon: Lexicon) -> bytes:
            return bytes(deflate.gzip_compress(dump_snapshot(lexicon, packed=False), 10))

        if needs == "tiles":
            return zipped(empty_lexicon(self.lexicon.tile_set))
        return remember(self.digest + b"snapshot", lambda: zipped(shelved(self.lexicon)))

    def shelves(self) -> list[dict[str, str]]:
        """Return the meanings, split into small files."""
        return remember(self.digest + b"shelves", lambda: fill_shelves(self.lexicon))


def exported(drawn: Rendering, style: HouseStyle) -> dict[str, bytes]:
    """Return the files of a chart, by their suffixes."""
    key = ascii(("files", drawn.standalone, drawn.table, style))
    return remember(key.encode(), lambda: export(drawn, style))


def empty_lexicon(tile_set: TileSet) -> Lexicon:
    """Return a lexicon that has tiles but no words."""
    return Lexicon(tile_set, build_gaddag([], len(tile_set.alphabet)), 0)


def charts_of(folder: str, lexicon: Lexicon) -> list[Chart]:
    """Each `chart.py` yields charts: none, if the word list gives it nothing to show."""
    if folder not in folders_with("chart"):
        return []
    return [*figure_module(folder, "chart").charts(lexicon)]


def folder_of(chart_id: str) -> str:
    """Return the name of the folder that makes a chart, or nothing if none does."""
    return next((folder for ids, folder in chart_ids().items() if fnmatchcase(chart_id, ids)), "")


@cache
def chart_ids() -> dict[str, str]:
    """Return the folder of each id that a `chart.py` declares. In one, `*` is any text."""

    def declared() -> dict[str, str]:  # Remembered, since these modules import Altair.
        folders = folders_with("chart")
        return dict(
            sorted((id_, one) for one in folders for id_ in figure_module(one, "chart").IDS)
        )

    return remember(b"chart ids", declared)


def no_such_chart(chart_id: str, lexicon: Lexicon, own: tuple[str, ...] = ()) -> str:
    """Say that an id is wrong, and which would be right."""
    folder = folder_of(chart_id)
    ids = [id_ for id_, other in chart_ids().items() if other != folder]
    ids += [chart.id for chart in charts_of(folder, lexicon) if chart.id]
    where = " for this word list" if folder else ""
    return (
        f"there is no chart “{chart_id:.60}”{where}. There are: {', '.join(sorted({*ids, *own}))}."
    )
