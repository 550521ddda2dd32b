"""A column of text that is still to be read as numbers or dates."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tiletalk.errors import TiletalkError
from tiletalk.talk.charts.uses import escaped

MISSING = {"", "-", "–", "—", "#n/a", "n/a", "na", "nan", "none", "null"}


class Cells(NamedTuple):
    """The cells under one heading, and what a message needs to point at one."""

    heading: str
    texts: list[str]
    source: str
    """Such as "scores.csv, line"."""
    lines: Sequence[int]

    def filled(self) -> list[str]:
        """Return each different text that does not stand for a missing value."""
        return [text for text in dict.fromkeys(self.texts) if text.lower() not in MISSING]

    def refusal(self, text: str, problem: str, settings: Mapping[str, str] = {}) -> TiletalkError:
        """Return the error for a cell. `settings` has a rule of `format.parse` for each meaning."""
        message = f"{self.source} {self.lines[self.texts.index(text)]}: “{text:.40}” under "
        message += f"{self.heading} {problem}."
        for meaning, rule in settings.items():
            form = json.dumps({"parse": {escaped(self.heading): rule}}, ensure_ascii=False)
            message += f'\n  {meaning}, give the data "format": {form}'
        return TiletalkError(message)
