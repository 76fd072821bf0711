"""The error that users are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches

MAX_LISTED = 30
SETUP_EXIT_CODE = 2


class SetupError(Exception):
    """Something in the user's set-up is wrong. The message names the cause and the fix, and needs no traceback."""


def unknown(what: str, value: object, valid: Iterable[object]) -> str:
    """A message that names a bad value and lists the good ones."""
    choices = [str(choice) for choice in valid]
    close = get_close_matches(str(value), choices, n=1)
    hint = f" (did you mean {close[0]!r}?)" if close else ""
    listed = ", ".join(choices[:MAX_LISTED]) + (", ..." if len(choices) > MAX_LISTED else "")
    return f"unknown {what} {value!r}{hint}; valid: {listed or 'none'}"
