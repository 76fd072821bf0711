"""Sentences that take something back, start again, or put their words in another order."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol

from edgevox_ros.language.covering import Clause, Cover, is_plan
from edgevox_ros.language.likeness import Likeness
from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.usage import WordClasses
from edgevox_ros.language.values import Reading, ValueReader
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import PEOPLE, Profile
from edgevox_ros.skills.skill import Value

MAX_CORRECTIONS = 2
MAX_RESTART_TOKENS = 8
MAX_FRONTED_TOKENS = 5

Facts = Mapping[str, Value | None]


class PlainParser(Protocol):
    """What reads the pieces, once they are cut apart."""

    padding: Phrases
    joint: Phrases
    filler: Phrases
    classes: WordClasses
    likeness: Likeness
    known: set[str]
    never_values: frozenset[str]

    def as_it_stands(self, tokens: Sequence[Token], facts: Facts) -> list[Cover]: ...

    def lone_values(self, tokens: Sequence[Token], skill: str) -> Iterator[tuple[str, Reading]]: ...


class Corrections:
    def __init__(
        self,
        profile: Profile,
        lexicon: Lexicon,
        tokenizer: Tokenizer,
        readers: dict[str, dict[str, ValueReader]],
        parser: PlainParser,
    ) -> None:
        self._lexicon, self._readers, self._parser = lexicon, readers, parser
        self._correction = Phrases(lexicon.correction, tokenizer)
        self._reason, self._request = Phrases(lexicon.reason, tokenizer), Phrases(lexicon.request, tokenizer)
        people = {word for name in profile.name_lists[PEOPLE] for word in tokenizer.phrase(name)}
        self._leading_on = (
            self._parser.never_values | self._parser.classes.harmless | self._parser.padding.words | people
        )
        still = [readers[name] for name, skill in profile.skills.items() if not skill.moves]
        self._lists = {index for by_name in still for r in by_name.values() for index in r.indexes if r.argument.names}

    def __call__(self, tokens: Sequence[Token], facts: Facts) -> tuple[Clause, ...]:
        return self._corrected(tokens, facts, MAX_CORRECTIONS)

    def _plan(self, tokens: Sequence[Token], facts: Facts, corrections: int = 0) -> tuple[Clause, ...]:
        covers = self._parser.as_it_stands(tokens, facts)
        return covers[0].clauses if is_plan(covers) else self._corrected(tokens, facts, corrections)

    def _corrected(self, tokens: Sequence[Token], facts: Facts, corrections: int) -> tuple[Clause, ...]:
        if not corrections:
            return ()
        marks = [at for at in range(len(tokens)) if self._correction.ends(tokens, at)]
        if self._lexicon.no_also_negates and self._has_bare_no(tokens, marks):
            return ()
        if not marks:
            plans = (self._plan(each, facts) for each in self._rewordings(tokens))
            return (
                next(filter(None, plans), ()) or self._restarted(tokens, facts) or self._without_negated(tokens, facts)
            )
        start = marks[-1]
        while start - 1 in marks:
            start -= 1
        before, after = tokens[:start], tokens[self._correction.skip(tokens, start) :]
        if self._parser.filler.skip(before) == len(before):  # "no, turn right", but not "wait and then go"
            return self._plan(after, facts) if after and not self._parser.joint.ends(after, 0) else ()
        earlier = self._plan(before, facts, corrections - 1)
        return self._replacing(earlier, before, after, facts)

    def _has_bare_no(self, tokens: Sequence[Token], marks: Sequence[int]) -> bool:
        """ "No, gira" is "no, turn", and "no gira" is "doesn't turn"."""
        negations = (at for at in marks if tokens[at].text in self._lexicon.negations)
        return any(not following.after_break for at in negations for following in tokens[at + 1 : at + 2])

    def _replacing(
        self, earlier: tuple[Clause, ...], before: Sequence[Token], after: Sequence[Token], facts: Facts
    ) -> tuple[Clause, ...]:
        """What follows "no" replaces one value of the last step, that whole step, or the words that it says anew."""
        if earlier and len(values := dict(self._parser.lone_values(after, earlier[-1].skill))) == 1:
            return (*earlier[:-1], earlier[-1].with_reading(*values.popitem()))
        later = self._plan(after, facts)
        if later and (earlier or not self._holds_an_order(before)):
            return (*earlier[:-1], *later)
        for cut in range(len(before) - 1, max(len(before) - MAX_RESTART_TOKENS, 0), -1):
            if after and self._alike(before[cut], after[0]) and (plan := self._plan([*before[:cut], *after], facts)):
                return plan
        return ()

    def _holds_an_order(self, tokens: Sequence[Token]) -> bool:
        """Unless the words are merely a start that was given up, they may matter."""
        body = tokens[self._parser.filler.skip(tokens) :]
        is_plain = all(
            token.quantity or token.text in self._parser.known - self._parser.classes.blockers for token in body
        )
        return not is_plain or any(self._parser.joint.ends(body, at) for at in range(len(body)))

    def _alike(self, one: Token, other: Token) -> bool:
        if one.quantity and other.quantity:
            return True
        indexes = (
            index for by_name in self._readers.values() for reader in by_name.values() for index in reader.indexes
        )
        return one.text == other.text or any({one.text, other.text} <= index.openers for index in indexes)

    def _rewordings(self, tokens: Sequence[Token]) -> Iterator[list[Token]]:
        """The sentence in the order that examples have: each step begins with its verb."""
        body, prepositions = tokens[self._parser.filler.skip(tokens) :], self._parser.classes.prepositions
        verbs = [at for at, token in enumerate(body) if self._parser.likeness.is_order_verb(token.text)]
        for at in (at for at in verbs if at > 0):
            is_a_name = any(end == at for index in self._lists for end, _ in index.at(body, 0))
            # "In the kitchen, turn off the light"
            if is_a_name or (1 < at <= MAX_FRONTED_TOKENS and any(prepositions.at(body, 0))):
                yield [body[at], *body[:at], *body[at + 1 :]]
            # "I'm tired, turn off the light", and "it's late, can you turn off the light"
            requests = [start for start in range(1, at - 1) if at in self._request.ends(body, start)]
            if self._is_a_reason(body[:at], is_over=False) or any(self._is_a_reason(body[:n], True) for n in requests):
                yield list(body[at:])
        for at in range(1, len(body)) if verbs[:1] == [0] else ():
            after = self._parser.joint.skip(body, at)
            if after > at and any(prepositions.at(body, after)):  # "go to the kitchen and then to the office"
                yield [*body[:after], body[0], *body[after:]]

    def _is_a_reason(self, tokens: Sequence[Token], is_over: bool) -> bool:
        """A remark of the speaker's that is over, so that the verb after it begins an order."""
        rest, last = tokens[max(self._reason.ends(tokens, 0), default=len(tokens)) :], tokens[-1].text
        leads_on = last in self._leading_on or re.fullmatch(self._lexicon.syntax.leads_on, last)
        return (
            bool(rest)
            and (is_over or not leads_on)
            and not any(token.text in self._parser.classes.blockers for token in rest)
        )

    def _restarted(self, tokens: Sequence[Token], facts: Facts) -> tuple[Clause, ...]:
        """A start that is given up for a new one with the same first word: "turn ninety to the, turn left"."""
        first = self._parser.filler.skip(tokens)
        openings = {token.text for token in tokens[: first + 1]}
        for at in range(first + 1, min(first + MAX_RESTART_TOKENS, len(tokens))):
            given_up = tokens[first:at]
            if tokens[at].text in openings and not self._holds_an_order(given_up) and not self._plan(given_up, facts):
                return self._plan(tokens[at:], facts)
        return ()

    def _without_negated(self, tokens: Sequence[Token], facts: Facts) -> tuple[Clause, ...]:
        """ "Don't turn left, turn right", and "turn right, not left"."""
        negations = [at for at, token in enumerate(tokens) if token.text in self._lexicon.negations]
        if len(negations) != 1:
            return ()
        before, after = tokens[: negations[0]], tokens[negations[0] + 1 :]
        if plan := self._plan(before, facts):
            refused = dict(self._parser.lone_values(after, plan[-1].skill))
            said = dict(plan[-1].readings)
            return plan if refused and all(n in said and said[n].value != r.value for n, r in refused.items()) else ()
        for at in range(1, len(after)) if self._parser.filler.skip(before) == len(before) else ():
            # With "and" or "then", the "don't" may cover both.
            if after[at].after_break and not self._parser.joint.ends(after, at) and self._plan(after[:at], facts):
                return self._plan(after[at:], facts)
        return ()
