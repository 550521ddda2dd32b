"""Guesses what an author meant by a name that is wrong."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches


def suggestion(wrong: str, choices: Iterable[str]) -> str:
    """Return a sentence, after a space, that offers the choice most like a wrong word, if any."""
    by_lower = {choice.lower(): choice for choice in choices}
    near = get_close_matches(wrong.lower()[:100], by_lower, n=1)
    return f" Did you mean “{by_lower[near[0]]}”?" if near else ""


def nearest(wrong: str, choices: Collection[str]) -> str:
    """Return a sentence that offers the choice most like a wrong word, or else lists them all."""
    return suggestion(wrong, choices).lstrip() or f"There are: {', '.join(choices)}."
