"""The reader of word lists advises flags. A page has none, so it names its own controls."""

import re

FIRST_COLUMN = "Column 1"

_ON_THE_PAGE = {
    r"use --column N, NAME or all\.( It begins:.*)?": "use the menu “The words are in”.",
    r"use --column 1\.": f"choose “{FIRST_COLUMN}” in the menu “The words are in”.",
    r"Name its encoding with --encoding, or save it as UTF-8\.": "Save it as UTF-8 text.",
    r"name its encoding with --encoding\.": "save it as UTF-8 and choose it again.",
    r"(?<= )--fold-accents\b": "“Ignore accents”",
    r"use --tiles NAME": "use the menu “Tile set”",
    r"(?<= )--no-names\b": "“Leave out names”",
    r"the flags for reading a list do nothing": "these settings do nothing",
    r"Name just one file\.": "Choose just one file.",
}


def for_the_page(message: str) -> str:
    """Reword a note or an error.

    >>> for_the_page("To make them plain, use --fold-accents.")
    'To make them plain, use “Ignore accents”.'
    """
    for advice, instead in _ON_THE_PAGE.items():
        message = re.sub(advice, instead, message, flags=re.S)
    return message
