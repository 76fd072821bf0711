"""Sentence patterns: words, (this|that), [optional], <rule>, {argument}, {argument=value}, {argument=@fact}."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from edgevox_ros.errors import unknown
from edgevox_ros.language.tokens import Token, Tokenizer

MAX_NESTING = 20
MAX_EXPANSIONS = 2000
_PIECE = re.compile(r"\{[^{}]*\}|<[^<>]*>|[^(){}\[\]<>|]+|.")
_CLOSERS = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Slot:
    name: str
    fixed: str | None = None  # a value that the pattern implies, without any word for it


@dataclass(frozen=True)
class Choice:
    options: tuple["Pattern", ...]


Pattern = tuple[str | Slot | Choice, ...]
Filled = tuple[tuple[str, Any], ...]
# Gives each way to fill a slot from an index on: the index after it, and the value.
SlotFiller = Callable[[Slot, int], Iterable[tuple[int, Any]]]


def parse(text: str, tokenizer: Tokenizer, rules: Mapping[str, str] | None = None, depth: int = 0) -> Pattern:
    """Raises ValueError on bad syntax."""
    pieces = iter(_PIECE.findall(text))

    def group(closer: str | None, depth: int) -> Choice:
        if depth > MAX_NESTING:
            raise ValueError(f"nested more than {MAX_NESTING} deep, or a rule uses itself")
        options: list[list[str | Slot | Choice]] = [[]]
        for piece in pieces:
            if piece == closer:
                break
            if piece == "|":
                options.append([])
            elif piece in _CLOSERS:
                inner = group(_CLOSERS[piece], depth + 1)
                options[-1].append(Choice((*inner.options, ())) if piece == "[" else inner)
            elif piece in ")]{}<>":
                raise ValueError(f"unmatched {piece!r}")
            elif piece[0] == "{":
                name, _, fixed = piece[1:-1].partition("=")
                options[-1].append(Slot(name.strip().lower(), fixed.strip() or None))
            elif piece[0] == "<":
                if not rules or piece[1:-1] not in rules:
                    raise ValueError(unknown("rule", piece[1:-1], rules or ()))
                options[-1] += parse(rules[piece[1:-1]], tokenizer, rules, depth + 1)
            else:
                options[-1] += tokenizer.phrase(piece)
        else:
            if closer:
                raise ValueError(f"missing {closer!r}")
        return Choice(tuple(map(tuple, options)))

    whole = group(None, depth)
    return whole.options[0] if len(whole.options) == 1 else (whole,)


def matches(
    pattern: Pattern, tokens: Sequence[Token], start: int, fill: SlotFiller = lambda slot, at: ()
) -> list[tuple[int, Filled]]:
    """Every way that the pattern fits from `start` on: where it ends, and what its slots hold."""

    def advance(pattern: Pattern, ways: list[tuple[int, Filled]]) -> list[tuple[int, Filled]]:
        for part in pattern:
            if isinstance(part, str):
                ways = [(at + 1, filled) for at, filled in ways if at < len(tokens) and tokens[at].text == part]
            elif isinstance(part, Slot):
                ways = [(end, (*filled, (part.name, value))) for at, filled in ways for end, value in fill(part, at)]
            else:
                ways = list(dict.fromkeys(way for option in part.options for way in advance(option, ways)))
            if not ways:
                break
        return ways

    return advance(pattern, [(start, ())])


def openers(pattern: Pattern) -> set[str | Slot | None]:
    """What a match can begin with. None stands for an empty match."""
    found: set[str | Slot | None] = set()
    for part in pattern:
        if isinstance(part, Slot) and part.fixed is not None:
            continue
        first = set().union(*map(openers, part.options)) if isinstance(part, Choice) else {part}
        found |= first - {None}
        if None not in first:
            return found
    return found | {None}


def _leaves(pattern: Pattern) -> Iterator[str | Slot]:
    for part in pattern:
        if isinstance(part, Choice):
            yield from (leaf for option in part.options for leaf in _leaves(option))
        else:
            yield part


def slots(pattern: Pattern) -> Iterator[Slot]:
    return (leaf for leaf in _leaves(pattern) if isinstance(leaf, Slot))


def words(pattern: Pattern) -> Iterator[str]:
    return (leaf for leaf in _leaves(pattern) if isinstance(leaf, str))


def expansions(pattern: Pattern, without: frozenset[str] = frozenset()) -> list[tuple[str | Slot, ...]]:
    """The sentences that a pattern stands for, less the words in `without`; at most MAX_EXPANSIONS."""
    found: list[tuple[str | Slot, ...]] = [()]
    for part in pattern:
        if isinstance(part, Choice):
            tails = list(dict.fromkeys(tail for option in part.options for tail in expansions(option, without)))
        else:
            tails = [() if part in without else (part,)]
        found = list(dict.fromkeys(islice((head + tail for tail in tails for head in found), MAX_EXPANSIONS)))
    return found


class Phrases:
    """A pattern without slots, for words that are skipped or that stand alone."""

    def __init__(self, text: str, tokenizer: Tokenizer) -> None:
        self._pattern = parse(text, tokenizer)
        self._openers = openers(self._pattern)
        self.words = set(words(self._pattern))

    def ends(self, tokens: Sequence[Token], start: int) -> list[int]:
        if start >= len(tokens) or tokens[start].text not in self._openers:
            return []
        return [end for end, _ in matches(self._pattern, tokens, start) if end > start]

    def skip(self, tokens: Sequence[Token], start: int = 0) -> int:
        """The index after as many of these phrases as follow each other."""
        while ends := self.ends(tokens, start):
            start = max(ends)
        return start
