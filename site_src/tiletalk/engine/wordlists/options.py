"""What a user can say about how to read a list."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields

from tiletalk.engine.lexicon import MAX_WORD_LENGTH
from tiletalk.errors import TiletalkError, wrong_type

AnyPath = str | os.PathLike[str]


@dataclass(kw_only=True)
class Options:
    """The flags of `docs/word-lists.md`."""

    max_length: int = 15
    categories: Sequence[str] = ()
    encoding: str | None = None
    column: int | str | None = None
    tiles: AnyPath | None = None
    fold_accents: bool = False
    no_names: bool = False
    sheet: str | None = None

    def __post_init__(self) -> None:
        names = self.categories
        is_several = isinstance(names, Iterable) and not isinstance(names, str)
        self.categories = tuple(names) if is_several else (names,)  # type: ignore[assignment]
        self.column = None if self.column is None else str(self.column).strip()
        self.sheet = None if self.sheet is None else str(self.sheet)
        if not all(isinstance(name, str) for name in self.categories):
            raise wrong_type("“categories”", "a name or a list of names", names)
        if not isinstance(self.tiles, str | os.PathLike | None):
            raise wrong_type("“tiles”", "an edition's name or a file's", self.tiles)
        if not hasattr(self.max_length, "__index__"):
            raise wrong_type("“max_length”", "a whole number", self.max_length)
        if not 2 <= self.max_length <= MAX_WORD_LENGTH:
            raise TiletalkError(f"The maximum length must be from 2 to {MAX_WORD_LENGTH}.")
        if not isinstance(self.encoding, str | None):
            raise wrong_type("“encoding”", "a string", self.encoding)

    def given(self) -> dict[str, object]:
        """Return those that differ from their defaults."""
        values = ((field, getattr(self, field.name)) for field in fields(Options))
        return {field.name: value for field, value in values if value != field.default}
