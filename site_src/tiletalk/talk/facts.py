"""All that slides may say about a word list. Nothing is counted until a slide asks for it."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from tiletalk import resources
from tiletalk.engine.examples import examples
from tiletalk.engine.lexicon import Lexicon
from tiletalk.engine.story import story
from tiletalk.errors import TiletalkError
from tiletalk.sources.cache import remember
from tiletalk.talk.spelling import nearest

_SHARED = {"examples": examples, "story": story}
_OF_THE_LIST: dict[str, Callable[[Lexicon], object]] = {
    "source": lambda lexicon: lexicon.provenance,
    "word_count": len,
    "tile_set": lambda lexicon: lexicon.tile_set,
}


class Facts:
    """Slides reach this as `facts`. Users' slides rely on its names: add, but never rename."""

    def __init__(self, lexicon: Callable[[], Lexicon], digest: Callable[[], bytes]) -> None:
        self._lexicon, self._digest = lexicon, digest

    def __getattr__(self, name: str) -> Any:
        """Count a fact. `facts.NAME` is what `facts` returns in `figures/NAME/numbers.py`."""
        if name in _OF_THE_LIST:
            return _OF_THE_LIST[name](self._lexicon())
        if name not in (names := [*_SHARED, *folders_with("numbers")]):
            # Jinja would put an AttributeError into words of its own.
            error = AttributeError if name.startswith(("_", "jinja")) else TiletalkError
            known = [*names, "source", "word_count"]
            raise error(f"there is no fact “{name}”. {nearest(name, known)}")

        lexicon, count = self._lexicon(), _SHARED.get(name) or figure_module(name, "numbers").facts
        counted = remember(
            self._digest() + f"facts {name}".encode(), lambda: lexicon.derived(count)
        )
        vars(self)[name] = lexicon.adopt(count, counted)  # So its figure need not count again.
        return vars(self)[name]


@cache
def folders_with(module: str) -> list[str]:
    """Return the name of each figure's folder that has such a module."""
    return [path.parent.name for path in sorted(resources.FIGURES.glob(f"*/{module}.py"))]


def figure_module(folder: str, module: str) -> ModuleType:
    """Import one module of a figure's folder."""
    return import_module(f"tiletalk.figures.{folder}.{module}")
