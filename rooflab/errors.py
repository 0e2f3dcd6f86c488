"""The one error that rooflab raises on purpose, and the fix that it often suggests."""

from collections.abc import Iterable


class RooflabError(ValueError):
    """Bad input. The message names the cause and, where there is one, the fix."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """Names the nearest known word, or else all of them."""
    import difflib

    by_case = {name.lower(): name for name in known}
    for close in difflib.get_close_matches(word.lower(), by_case, n=1):
        return f"did you mean {by_case[close]}?"
    return f"use one of {', '.join(by_case.values())}"
