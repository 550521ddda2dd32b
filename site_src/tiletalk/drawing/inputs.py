"""The kinds of input that a figure can have. In a slide, a URL and a control, each is text."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from math import inf, isfinite, nan
from typing import Any, ClassVar

from tiletalk.engine.lexicon import MAX_WORD_LENGTH, Lexicon, Query
from tiletalk.errors import TiletalkError


@dataclass(frozen=True)
class Input:
    """Any text. Its name is that of the URL's parameter, the slide's argument and the control."""

    name: str
    label: str = ""
    default: str | Callable[[Lexicon], str] = ""
    """A function is called once, by the build, to choose a value that suits the word list."""
    _: KW_ONLY
    clears: tuple[str, ...] = ()
    """Inputs that go back to their defaults when the reader changes this one."""
    local: bool = False
    """Whether the figure's script can show a change by itself, such as a step of a trace."""
    longest: int = 2000

    control: ClassVar[str] = "text"

    def read(self, text: str, lexicon: Lexicon) -> Any:
        """Return the value that some text stands for, or say what is wrong with it."""
        if len(text) > self.longest:
            raise TiletalkError(
                f"“{self.name}” has {len(text):,} characters, and the limit is {self.longest:,}."
            )
        return self._value(text, lexicon)

    def write(self, value: object) -> str:
        """Return the text for a value that an author gave."""
        return str(value)

    def _value(self, text: str, lexicon: Lexicon) -> Any:
        return text

    def _refusal(self, text: str, allowed: str) -> TiletalkError:
        return TiletalkError(f"“{self.name}” must be {allowed}, not “{text}”.")


class Letters(Input):
    """Text to be read as tiles, by a figure whose other inputs say how."""

    control = "letters"


@dataclass(frozen=True, kw_only=True)
class Tiles(Letters):
    """One or more tiles. Its value is a `Word`."""

    most: int = MAX_WORD_LENGTH
    blanks: bool = False

    def _value(self, text: str, lexicon: Lexicon) -> bytes:
        if not text.strip():
            raise TiletalkError(f"“{self.label}” is empty. Type at least one tile.")
        tiles = Query.parse(lexicon.alphabet, "hand" if self.blanks else "contains", text).tiles
        if len(tiles) > self.most:
            raise TiletalkError(f"That is {len(tiles)} tiles, and the limit is {self.most}.")
        return tiles


@dataclass(frozen=True, kw_only=True)
class Choice(Input):
    """One of some values."""

    options: Sequence[tuple[Any, str]]
    """Each value with its label."""

    control = "menu"

    def _value(self, text: str, lexicon: Lexicon) -> Any:
        values = {str(value): value for value, _ in self.options}
        if text not in values:
            raise self._refusal(text, f"one of {', '.join(values)}")
        return values[text]


class Switch(Input):
    """True or false."""

    control = "switch"

    def write(self, value: object) -> str:
        """Spell it as a URL does."""
        text = str(value).lower()
        return {"1": "true", "0": "false"}.get(text, text)

    def _value(self, text: str, lexicon: Lexicon) -> bool:
        if self.write(text) not in ("true", "false"):
            raise self._refusal(text, "true or false")
        return self.write(text) == "true"


@dataclass(frozen=True, kw_only=True)
class Number(Input):
    """A number in a range. One with no default may be left empty, and is then None."""

    least: float = 0
    most: float = inf
    step: float = 1
    may_be_empty: bool = False
    """Whether it may be left empty although it has a default."""

    control = "slider"

    @property
    def limits(self) -> list[float | None]:
        """The least and the most, with None for no limit."""
        return [limit if isfinite(limit) else None for limit in (self.least, self.most)]

    def _value(self, text: str, lexicon: Lexicon) -> float | None:
        if not text and (self.may_be_empty or not self.default):
            return None
        try:
            number = float(text)
        except ValueError:
            number = nan
        if not self.least <= number <= self.most or not isfinite(number):
            raise self._refusal(text, self._allowed())
        return int(number) if self.step == 1 else number

    def _allowed(self) -> str:
        if self.least == -inf:
            return f"a number up to {self.most:g}" if self.most < inf else "a number"
        return f"a number from {self.least:g} " + (f"to {self.most:g}" if self.most < inf else "up")


class TypedNumber(Number):
    """A number that is typed, and so needs no limits. With a `step` of 0 it may be any."""

    control = "number"
