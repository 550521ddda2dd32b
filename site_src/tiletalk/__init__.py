"""Find words and Scrabble plays with a GADDAG, and build a slide show about it.

    words = tiletalk.open_lexicon("eowl")              # or a file, or nothing for the bundled list
    tiny = tiletalk.build_lexicon(["cat", "cart"])     # any iterable of strings
    words.find("hand", "aeilrst", through="g")
    words.describe("retains")
    tiletalk.chart("word-lengths", words)              # an Altair chart with its data

The names in `__all__` are the public API, described in `docs/api.md`. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tiletalk.engine.lexicon import Details, Lexicon, Tile
    from tiletalk.engine.strategy.learned import with_leaves
    from tiletalk.engine.strategy.listing import ListedPlay, ValuedPlay, find_plays
    from tiletalk.engine.wordlists import WordList, load_lexicon, read_word_list, save_lexicon
    from tiletalk.errors import TiletalkError
    from tiletalk.notebook import build_lexicon, chart, open_lexicon

__all__ = [
    "Details",
    "Lexicon",
    "ListedPlay",
    "Tile",
    "TiletalkError",
    "ValuedPlay",
    "WordList",
    "build_lexicon",
    "chart",
    "find_plays",
    "load_lexicon",
    "open_lexicon",
    "read_word_list",
    "save_lexicon",
    "with_leaves",
]

# Each name is imported when first used, so that the browser loads only what a page needs.
_HOMES = {
    "engine.lexicon": ("Details", "Lexicon", "Tile"),
    "engine.strategy.learned": ("with_leaves",),
    "engine.strategy.listing": ("ListedPlay", "ValuedPlay", "find_plays"),
    "engine.wordlists": ("WordList", "load_lexicon", "read_word_list", "save_lexicon"),
    "errors": ("TiletalkError",),
    "notebook": ("build_lexicon", "chart", "open_lexicon"),
}


def __getattr__(name: str) -> object:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, *(name for name in globals() if name.startswith("__"))]
