"""What a language model's back end is asked, and must do."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol


class LlmError(Exception):
    pass


class CutOff(LlmError):
    """The answer reached its token limit."""


@dataclass(frozen=True)
class Request:
    messages: list[dict[str, str]]  # each with a role and its content
    grammar: str  # GBNF
    max_tokens: int
    fixed_messages: int = 0  # the first so many never change, so their part of the cache holds
    lines: Sequence[str] = ()  # if given, every answer begins with one, and ends there unless that ends in a space


class Backend(Protocol):
    def stream(self, request: Request, is_cancelled: Callable[[], bool]) -> Iterator[str]:
        """The answer, piece by piece. Raises LlmError."""
