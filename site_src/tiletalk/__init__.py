"""Find words and Scrabble plays with a GADDAG, and build a slide show about it.

The names in `__all__` are the public API, described in `docs/api.md`. All else is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tiletalk.errors import TiletalkError
    from tiletalk.games.listing import ListedPlay, find_plays
    from tiletalk.lexicon import Lexicon
    from tiletalk.wordlists import (
        WordList,
        build_lexicon,
        load_lexicon,
        read_word_list,
        save_lexicon,
    )

__all__ = [
    "Lexicon",
    "ListedPlay",
    "TiletalkError",
    "WordList",
    "build_lexicon",
    "find_plays",
    "load_lexicon",
    "read_word_list",
    "save_lexicon",
]

# Each name is imported when first used, so that the browser loads only what a page needs.
_HOMES = {
    "Lexicon": "lexicon",
    "ListedPlay": "games.listing",
    "TiletalkError": "errors",
    "find_plays": "games.listing",
    "WordList": "wordlists",
    "build_lexicon": "wordlists",
    "load_lexicon": "wordlists",
    "read_word_list": "wordlists",
    "save_lexicon": "wordlists",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
