"""The second tier: clauses that fit a skill's patterns or examples word for word."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.language.covering import Clause, Source
from edgevox_ros.language.patterns import Pattern, Slot, matches, openers, parse, slots, words
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.values import ANY_QUANTITY, Reading, ValueReader
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Value

MAX_UNKNOWN_WORDS = 3
RECALL = "@"


class _Entry(NamedTuple):
    skill: str
    pattern: Pattern
    verbless: bool  # it begins with a value
    rank: int


class Grammar:
    def __init__(self, profile: Profile, tokenizer: Tokenizer, readers: dict[str, dict[str, ValueReader]]) -> None:
        self._readers = readers
        self._entries: dict[str, list[_Entry]] = defaultdict(list)  # by first word
        self._facts = {key for skill in profile.skills.values() for key in skill.remember | skill.until_next_motion}
        self.patterns: dict[str, list[Pattern]] = defaultdict(list)  # by skill, less those that recall a fact
        self.words: set[str] = set()
        self.fixed: dict[tuple[str, Slot], Reading] = {}
        for name, skill in profile.skills.items():
            for text in (*skill.patterns, *skill.examples):
                try:
                    self._add(name, parse(text, tokenizer, profile.rules), is_example=text not in skill.patterns)
                except ValueError as error:
                    raise SetupError(f"{profile.path}: skills.{name}: in {text!r}: {error}") from None

    def _add(self, skill: str, pattern: Pattern, is_example: bool) -> None:
        readers, recalls = self._readers[skill], False
        for slot in slots(pattern):
            if slot.name not in readers:
                raise ValueError(unknown("argument", slot.name, readers))
            if slot.fixed and slot.fixed.startswith(RECALL):
                recalls = True
                if slot.fixed[1:] not in self._facts:
                    raise ValueError(unknown("fact", slot.fixed[1:], sorted(self._facts)))
            elif slot.fixed:
                self.fixed[skill, slot] = readers[slot.name].fixed(slot.fixed)
        self.words.update(words(pattern))
        if not recalls:
            self.patterns[skill].append(pattern)
        for opener in openers(pattern):
            if opener is None or (isinstance(opener, Slot) and readers[opener.name].argument.words):
                raise ValueError("it would match silence, or any words at all")
            entry = _Entry(skill, pattern, isinstance(opener, Slot), -1 if recalls else is_example)
            for word in readers[opener.name].openers if isinstance(opener, Slot) else (opener,):
                self._entries[word].append(entry)

    def source(
        self,
        tokens: Sequence[Token],
        facts: Mapping[str, Value | None],
        may_be_value: Callable[[int], bool] | None = None,
    ) -> Source:
        """Words that pass `may_be_value` may stand for a value, so that the robot can say what it did not get."""

        def clauses(start: int, needs_verb: bool) -> Iterator[tuple[int, Clause]]:
            def fill(slot: Slot, at: int) -> Iterator[tuple[int, Reading]]:
                if slot.fixed is None:
                    yield from self._readers[skill][slot.name].at(tokens, at)
                    for end in range(at + 1, min(at + MAX_UNKNOWN_WORDS, len(tokens)) + 1):
                        if not (may_be_value and at > start and may_be_value(end - 1)):
                            break
                        said = (token.text if token.quantity else token.raw.lower() for token in tokens[at:end])
                        yield end, Reading(" ".join(said), known=False)
                elif not slot.fixed.startswith(RECALL):
                    yield at, self.fixed[skill, slot]
                elif (fact := facts.get(slot.fixed[1:])) is not None:
                    yield at, Reading(fact, assumed=True)

            entries = self._entries.get(tokens[start].text, [])
            for skill, pattern, verbless, rank in entries + self._entries.get(ANY_QUANTITY, []) * bool(
                tokens[start].quantity
            ):
                for end, filled in matches(pattern, tokens, start, fill) if not (verbless and needs_verb) else ():
                    if end > start:
                        yield end, Clause(skill, tuple(sorted(dict(filled).items())), rank=rank)

        return clauses
