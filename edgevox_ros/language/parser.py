"""Tokens to clauses, by the cheapest tier that explains them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from edgevox_ros.language.covering import Clause, Cost, Cover, Coverer
from edgevox_ros.language.grammar import Grammar
from edgevox_ros.language.likeness import Likeness
from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.queries import Queries
from edgevox_ros.language.repairs import NearNames, Stumbles
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.usage import WordClasses
from edgevox_ros.language.values import Reading, ValueReader
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import PEOPLE, Profile
from edgevox_ros.skills.skill import Value

MAX_LEAD_WORDS = 2  # "to the" before "kitchen"
MAX_CORRECTIONS = 2
MAX_RESTART_TOKENS = 8
MAX_FRONTED_TOKENS = 5

Facts = Mapping[str, Value | None]


def is_plan(covers: Sequence[Cover]) -> bool:
    return len(covers) == 1 and covers[0].complete


class Parser:
    def __init__(
        self, profile: Profile, lexicon: Lexicon, tokenizer: Tokenizer, readers: dict[str, dict[str, ValueReader]]
    ) -> None:
        self._lexicon, self._readers = lexicon, readers
        self.padding, self._joint = Phrases(lexicon.padding, tokenizer), Phrases(lexicon.joint, tokenizer)
        self.filler = Phrases(f"{lexicon.padding}|{lexicon.joint}", tokenizer)
        self._correction = Phrases(lexicon.correction, tokenizer)
        self._cover = Coverer(profile, self.padding, self._joint)
        self._grammar = grammar = Grammar(profile, tokenizer, readers)
        self._classes = WordClasses(lexicon, tokenizer)
        self._likeness = Likeness(profile, lexicon, grammar, readers, self._classes, self.padding, self._joint)
        self._queries = Queries(profile, lexicon, grammar, readers)
        self._known = self._likeness.known_words | self.filler.words | self._correction.words | grammar.words
        self._never_values = self._classes.blockers | self._classes.determiners | self._joint.words
        self._never_values |= {phrase[0] for phrase in self._classes.prepositions.values if len(phrase) == 1}
        self._reason, self._request = Phrases(lexicon.reason, tokenizer), Phrases(lexicon.request, tokenizer)
        people = {word for name in profile.name_lists[PEOPLE] for word in tokenizer.phrase(name)}
        self._leading_on = self._never_values | self._classes.harmless | self.padding.words | people
        self._stumbles = Stumbles(lexicon, tokenizer, self._known)
        lists = {i for by_name in readers.values() for r in by_name.values() if not r.argument.unit for i in r.indexes}
        still = [readers[name] for name, skill in profile.skills.items() if not skill.moves]
        self._lists = {index for by_name in still for r in by_name.values() for index in r.indexes if r.argument.names}
        self._near_names = NearNames(lists, self._known)

    def warm_up(self) -> None:
        """Embeds the profile's words now, rather than on the first sentence that needs them."""
        for neighbours in (self._likeness.verbs, self._likeness.words, self._queries.sentences):
            _ = neighbours.vectors

    def exactly(self, tokens: Sequence[Token], facts: Facts, needs_verb: bool = False) -> list[Cover]:
        return self._cover(tokens, [self._grammar.source(tokens, facts)], needs_verb)

    def loosely(self, tokens: Sequence[Token], facts: Facts, needs_verb: bool) -> list[Cover]:
        """A plan if there is one; else a reading that shows what is missing or unknown; else nothing."""
        first = self._as_it_stands(tokens, facts, needs_verb)
        if first and first[0].complete:
            return first
        steady = self._stumbles(tokens)
        mended = self._near_names(steady)
        for attempt in (steady, mended) if mended != steady else (steady,):
            if attempt != list(tokens) and is_plan(covers := self._as_it_stands(attempt, facts, needs_verb)):
                return covers
        if clauses := self._corrected(mended, facts, MAX_CORRECTIONS):
            return [Cover(Cost(looseness=1), clauses)]
        guesses = self._grammar.source(steady, facts, lambda at: steady[at].text not in self._never_values)
        if first := first or self._cover(steady, [guesses], needs_verb):
            return first
        sources = [self._grammar.source(mended, facts), self._likeness.source(mended), partial(self._query_at, mended)]
        return covers if is_plan(covers := self._cover(mended, sources, needs_verb)) else []

    def _query_at(self, tokens: Sequence[Token], start: int, needs_verb: bool) -> Iterator[tuple[int, Clause]]:
        """A question stands between joints, and holds neither an order nor a condition."""
        end = next((at for at in range(start, len(tokens)) if self._joint.ends(tokens, at)), len(tokens))
        body = tokens[start:end]
        words = {token.text for token in body} - self._queries.words
        is_whole = self.filler.skip(tokens[:start]) == start or any(
            start in self._joint.ends(tokens, at) for at in range(start)
        )
        is_more = words & self._classes.blockers or any(
            self._likeness.is_order_verb(t.text) for t in body[:-1] if t.text in words
        )
        if body and is_whole and not is_more and not self.padding.ends(body, 0):
            clause = self._queries.read(body, has_unknown_words=bool(words - self._known))
            yield from [(end, clause)] if clause else ()

    def lone_values(self, tokens: Sequence[Token], skill: str) -> Iterator[tuple[str, Reading]]:
        """The arguments for which these few words are a value, as in a short answer."""
        tokens = self._near_names(tokens)
        start = self.filler.skip(tokens)
        for at in range(start, start + MAX_LEAD_WORDS + 1):
            if not all(token.text in self._lexicon.answer_leads for token in tokens[start:at]):
                return
            for name, reader in self._readers[skill].items():
                for end, reading in reader.at(tokens, at):
                    if self.filler.skip(tokens, end) == len(tokens):
                        yield name, reading

    def _as_it_stands(self, tokens: Sequence[Token], facts: Facts, needs_verb: bool = False) -> list[Cover]:
        return self._cover(tokens, [self._grammar.source(tokens, facts), self._likeness.source(tokens)], needs_verb)

    def _plan(self, tokens: Sequence[Token], facts: Facts, corrections: int = 0) -> tuple[Clause, ...]:
        covers = self._as_it_stands(tokens, facts)
        return covers[0].clauses if is_plan(covers) else self._corrected(tokens, facts, corrections)

    def _corrected(self, tokens: Sequence[Token], facts: Facts, corrections: int) -> tuple[Clause, ...]:
        if not corrections:
            return ()
        marks = [at for at in range(len(tokens)) if self._correction.ends(tokens, at)]
        if not marks:
            plans = (self._plan(each, facts) for each in self._rewordings(tokens))
            return (
                next(filter(None, plans), ()) or self._restarted(tokens, facts) or self._without_negated(tokens, facts)
            )
        start = marks[-1]
        while start - 1 in marks:
            start -= 1
        before, after = tokens[:start], tokens[self._correction.skip(tokens, start) :]
        if self.filler.skip(before) == len(before):  # "no, turn right", but not "wait and then go"
            return self._plan(after, facts) if after and not self._joint.ends(after, 0) else ()
        earlier = self._plan(before, facts, corrections - 1)
        return self._replacing(earlier, before, after, facts)

    def _replacing(
        self, earlier: tuple[Clause, ...], before: Sequence[Token], after: Sequence[Token], facts: Facts
    ) -> tuple[Clause, ...]:
        """What follows "no" replaces one value of the last step, that whole step, or the words that it says anew."""
        if earlier and len(values := dict(self.lone_values(after, earlier[-1].skill))) == 1:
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
        body = tokens[self.filler.skip(tokens) :]
        is_plain = all(token.quantity or token.text in self._known - self._classes.blockers for token in body)
        return not is_plain or any(self._joint.ends(body, at) for at in range(len(body)))

    def _alike(self, one: Token, other: Token) -> bool:
        if one.quantity and other.quantity:
            return True
        indexes = (
            index for by_name in self._readers.values() for reader in by_name.values() for index in reader.indexes
        )
        return one.text == other.text or any({one.text, other.text} <= index.openers for index in indexes)

    def _rewordings(self, tokens: Sequence[Token]) -> Iterator[list[Token]]:
        """The sentence in the order that examples have: each step begins with its verb."""
        body, prepositions = tokens[self.filler.skip(tokens) :], self._classes.prepositions
        verbs = [at for at, token in enumerate(body) if self._likeness.is_order_verb(token.text)]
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
            after = self._joint.skip(body, at)
            if after > at and any(prepositions.at(body, after)):  # "go to the kitchen and then to the office"
                yield [*body[:after], body[0], *body[after:]]

    def _is_a_reason(self, tokens: Sequence[Token], is_over: bool) -> bool:
        """A remark of the speaker's that is over, so that the verb after it begins an order."""
        rest, last = tokens[max(self._reason.ends(tokens, 0), default=len(tokens)) :], tokens[-1].text
        leads_on = last in self._leading_on or re.fullmatch(self._lexicon.syntax.leads_on, last)
        return (
            bool(rest) and (is_over or not leads_on) and not any(token.text in self._classes.blockers for token in rest)
        )

    def _restarted(self, tokens: Sequence[Token], facts: Facts) -> tuple[Clause, ...]:
        """A start that is given up for a new one with the same first word: "turn ninety to the, turn left"."""
        first = self.filler.skip(tokens)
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
            refused = dict(self.lone_values(after, plan[-1].skill))
            said = dict(plan[-1].readings)
            return plan if refused and all(n in said and said[n].value != r.value for n, r in refused.items()) else ()
        for at in range(1, len(after)) if self.filler.skip(before) == len(before) else ():
            # With "and" or "then", the "don't" may cover both.
            if after[at].after_break and not self._joint.ends(after, at) and self._plan(after[:at], facts):
                return self._plan(after[at:], facts)
        return ()
