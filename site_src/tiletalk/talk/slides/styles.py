"""Finds the addresses in CSS."""

import re
from collections.abc import Callable, Iterator
from typing import Any

_MAY_HAVE_ONE = re.compile(r"url\(|@import|image-set\(", re.I)


def change_addresses(css: str, change: Callable[[str, int], str]) -> str:
    r"""Return CSS with what `change` makes of each address, given its line too.

    >>> change_addresses("a{b:url(c.png)} /* url(d) */\n@import 'e';", lambda a, n: f"{n}/{a}")
    'a{b:url("1/c.png")} /* url(d) */\n@import "2/e";'
    """
    if not _MAY_HAVE_ONE.search(css):
        return css
    import tinycss2
    from tinycss2.serializer import serialize_string_value

    tokens, is_changed = tinycss2.parse_component_value_list(css), False
    for token in _addresses(tokens):
        if (changed := change(token.value, token.source_line)) != token.value:
            quoted, is_changed = f'"{serialize_string_value(changed)}"', True
            token.representation = f"url({quoted})" if token.type == "url" else quoted
    return tinycss2.serialize(tokens) if is_changed else css


def _addresses(tokens: list[Any]) -> Iterator[Any]:
    """Yield each url(), and each string that stands for one."""
    waiting = [(token, False) for token in reversed(tokens)]
    follows_import = False
    while waiting:
        token, takes_strings = waiting.pop()
        if token.type == "url" or (token.type == "string" and (takes_strings or follows_import)):
            yield token
        elif token.type == "function":
            takes_strings = token.lower_name.endswith(("url", "image-set"))
            waiting += [(part, takes_strings) for part in reversed(token.arguments)]
        elif token.type.endswith(" block"):
            waiting += [(part, False) for part in reversed(token.content)]
        if token.type not in ("whitespace", "comment"):
            follows_import = token.type == "at-keyword" and token.lower_value == "import"
