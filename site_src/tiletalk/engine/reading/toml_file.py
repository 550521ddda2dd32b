"""Reads a user's TOML file and checks it against a form. A mistake is told with its line.

A form is a `range` of numbers, a tuple of choices, `str` or `bool`, a list of one form, or a dict
of forms. There a key that ends in `?` may be left out, and `*` stands for any key.
"""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from tiletalk.engine.reading import limits
from tiletalk.engine.reading.decoding import decode, tidied
from tiletalk.errors import TiletalkError

_KINDS = {str: "text in quotes", bool: "true or false", list: "a list", dict: "a table"}
_QUOTES = 'Text, and a key beyond A–Z, go in straight quotes: "Ñ".'


@dataclass(init=False, unsafe_hash=True)
class TomlFile:
    """A file whose `table` fits a form. Two with the same name and text are equal."""

    name: str
    text: str

    def __init__(self, path: Path, form: dict[str, Any]) -> None:
        self.name = name = str(path)
        self.text = tidied(decode(limits.read_file(path, limits.TOML_BYTES), name)[0], name)
        try:
            self.table = tomllib.loads(self.text)
        except (RecursionError, ValueError) as error:
            raise TiletalkError(f"{name} is not TOML: {error!s:.200}. {_QUOTES}") from error
        self._check(self.table, form)

    def refuse(self, problem: str, *keys: str) -> NoReturn:
        """Report a problem with the value that some keys lead to."""
        at = 0
        for key in keys:
            written = re.compile(rf"(?m)^[^#\n]*?(?<!\w){re.escape(key)}[\"' \t]*[]=.]")
            at = found.start() if (found := written.search(self.text, at)) else at
        line = self.text.count("\n", 0, at) + 1
        raise TiletalkError(f"{self.name}, line {line}: {'.'.join(keys) or 'the file'} {problem}.")

    def _check(self, value: Any, form: Any, *keys: str) -> None:
        if isinstance(form, range):
            if type(value) is not int or value not in form:
                self.refuse(f"must be a whole number from {form[0]} to {form[-1]:,}", *keys)
        elif isinstance(form, tuple):
            if value not in form:
                self.refuse(f"must be one of {', '.join(form)}", *keys)
        elif type(value) is not (kind := form if isinstance(form, type) else type(form)):
            self.refuse(f"must be {_KINDS[kind]}", *keys)
        elif isinstance(value, list):
            for item in value:
                self._check(item, form[0], *keys)
        elif isinstance(value, dict):
            forms = {key.removesuffix("?"): inner for key, inner in form.items()}
            for key, item in value.items():
                if forms.keys().isdisjoint([key, "*"]):
                    self.refuse(f"is not a key. The keys are {', '.join(forms)}", *keys, key)
                self._check(item, forms.get(key) or forms["*"], *keys, key)
            if missing := [key for key in form if key[-1] not in "?*" and key not in value]:
                self.refuse(f"lacks {missing[0]}", *keys)
