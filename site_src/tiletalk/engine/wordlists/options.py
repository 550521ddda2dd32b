"""What a user can say about how to read a list."""

from collections.abc import Iterable
from dataclasses import dataclass

from tiletalk.engine.lexicon import MAX_WORD_LENGTH
from tiletalk.engine.reading.decoding import check_encoding
from tiletalk.errors import TiletalkError, wrong_type

DEFAULT_MAX_LENGTH = 15


@dataclass(frozen=True)
class Options:
    """How to read a list."""

    max_length: int = DEFAULT_MAX_LENGTH
    categories: tuple[str, ...] = ()
    encoding: str | None = None
    column: int | str | None = None
    """A number from 1, a heading, or `all`."""
    fold_accents: bool = False
    no_names: bool = False

    def __post_init__(self) -> None:
        if not hasattr(self.max_length, "__index__"):
            raise wrong_type("“max_length”", "a whole number", self.max_length)
        if not isinstance(self.encoding, str | None):
            raise wrong_type("“encoding”", "a string", self.encoding)
        if not 2 <= self.max_length <= MAX_WORD_LENGTH:
            raise TiletalkError(
                f"The maximum length must be from 2 to {MAX_WORD_LENGTH}, not {self.max_length}."
            )
        if self.encoding is not None:
            check_encoding(self.encoding)

    @property
    def wanted_column(self) -> str | None:
        """The column, as text in lower case."""
        return None if self.column is None else str(self.column).strip().casefold()


def names_in(categories: Iterable[str]) -> tuple[str, ...]:
    """Take one category's name, or several."""
    is_several = isinstance(categories, Iterable) and not isinstance(categories, str)
    names = tuple(categories) if is_several else (categories,)
    if not all(isinstance(name, str) for name in names):
        raise wrong_type("“categories”", "a name or a list of names", categories)
    return tuple(map(str, names))
