"""Covering a whole sentence with the skills' patterns. A word that nothing explains means no plan."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.language.patterns import Pattern, Phrases, Slot, matches, openers, parse, slots
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.values import ANY_QUANTITY, Reading, ValueReader
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile

MAX_UNKNOWN_WORDS = 3


class Clause(NamedTuple):
    skill: str
    readings: tuple[tuple[str, Reading], ...]  # sorted by argument
    by_example: bool = False

    @property
    def meaning(self) -> tuple[object, ...]:
        return self.skill, *((name, reading.value) for name, reading in self.readings)


class Cover(NamedTuple):
    cost: tuple[int, ...]  # unknown values, missing values, steps, unknown words, steps that only an example matched
    clauses: tuple[Clause, ...]


class _Entry(NamedTuple):
    skill: str
    pattern: Pattern
    verbless: bool  # it begins with a value
    is_example: bool


class Grammar:
    def __init__(
        self, profile: Profile, lexicon: Lexicon, tokenizer: Tokenizer, readers: dict[str, dict[str, ValueReader]]
    ) -> None:
        self._readers = readers
        self.padding = Phrases(lexicon.padding, tokenizer)
        self.joint = Phrases(lexicon.joint, tokenizer)
        self._patterns: dict[str, list[_Entry]] = defaultdict(list)  # by first word
        self._fixed: dict[tuple[str, Slot], Reading] = {}
        for name, skill in profile.skills.items():
            for text in (*skill.patterns, *skill.examples):
                try:
                    self._add(name, parse(text, tokenizer, profile.rules), text not in skill.patterns)
                except ValueError as error:
                    raise SetupError(f"{profile.path}: skills.{name}: in {text!r}: {error}") from None

    def _add(self, skill: str, pattern: Pattern, is_example: bool) -> None:
        readers = self._readers[skill]
        for slot in slots(pattern):
            if slot.name not in readers:
                raise ValueError(unknown("argument", slot.name, readers))
            if slot.fixed is not None:
                self._fixed[skill, slot] = readers[slot.name].fixed(slot.fixed)
        for opener in openers(pattern):
            if opener is None:
                raise ValueError("it would match silence")
            for word in readers[opener.name].openers if isinstance(opener, Slot) else (opener,):
                self._patterns[word].append(_Entry(skill, pattern, isinstance(opener, Slot), is_example))

    def read(self, tokens: Sequence[Token], needs_verb: bool = False) -> list[Cover]:
        """The best readings: none, one, or two if the sentence is ambiguous."""
        return self._cover(tokens, needs_verb, guess=False) or self._cover(tokens, needs_verb, guess=True)

    def _cover(self, tokens: Sequence[Token], needs_verb: bool, guess: bool) -> list[Cover]:
        @cache
        def rest(start: int, needs_verb: bool) -> list[Cover]:
            if start == len(tokens):
                return [Cover((0,) * 5, ())]
            covers = [cover for end in self.padding.ends(tokens, start) for cover in rest(end, needs_verb)]
            covers += [cover for end in self.joint.ends(tokens, start) for cover in rest(end, False)]
            for end, clause in self._clauses(tokens, start, needs_verb, guess):
                absent = [r.argument for n, r in self._readers[clause.skill].items() if n not in dict(clause.readings)]
                strange = [str(reading.value) for _, reading in clause.readings if not reading.known]
                missing, strange_words = sum(a.required for a in absent), sum(len(s.split()) for s in strange)
                cost = len(strange), missing, 1, strange_words, clause.by_example
                # In "turn left, thirty degrees right" the angle may belong to the first step, so it opens no second.
                for after in rest(end, any(argument.unit for argument in absent)):
                    total = tuple(map(sum, zip(cost, after.cost, strict=True)))
                    covers.append(Cover(total, (clause, *after.clauses)))
            least = min((cover.cost for cover in covers), default=None)
            best = {tuple(c.meaning for c in cover.clauses): cover for cover in covers if cover.cost == least}
            return [cover for cover in best.values() if cover.cost[0] <= 1][:2]

        return [cover for cover in rest(0, needs_verb) if cover.clauses]

    def _clauses(
        self, tokens: Sequence[Token], start: int, needs_verb: bool, guess: bool
    ) -> Iterator[tuple[int, Clause]]:
        candidates = self._patterns.get(tokens[start].text, [])
        if tokens[start].quantity:
            candidates = candidates + self._patterns.get(ANY_QUANTITY, [])
        for skill, pattern, verbless, is_example in candidates:
            if verbless and needs_verb:
                continue

            def fill(slot: Slot, at: int, skill: str = skill) -> Iterator[tuple[int, Reading]]:
                if slot.fixed is not None:
                    yield at, self._fixed[skill, slot]
                    return
                yield from self._readers[skill][slot.name].at(tokens, at)
                if guess and at > start:
                    for end in range(at + 1, min(at + MAX_UNKNOWN_WORDS, len(tokens)) + 1):
                        yield end, Reading(" ".join(token.text for token in tokens[at:end]), known=False)

            for end, filled in matches(pattern, tokens, start, fill):
                if end > start:
                    yield end, Clause(skill, tuple(sorted(dict(filled).items())), is_example)
