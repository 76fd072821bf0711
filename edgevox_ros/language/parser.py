"""Tokens to clauses, by the cheapest tier that explains them."""

from collections.abc import Iterator, Sequence
from functools import partial

from edgevox_ros.language.corrections import Corrections, Facts
from edgevox_ros.language.covering import Clause, Cost, Cover, Coverer, Source, is_plan
from edgevox_ros.language.grammar import Grammar
from edgevox_ros.language.likeness import Likeness
from edgevox_ros.language.paraphrases import Paraphrases
from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.queries import Queries
from edgevox_ros.language.repairs import NearNames, Stumbles
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.usage import WordClasses
from edgevox_ros.language.values import Reading, ValueReader
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile

MAX_LEAD_WORDS = 2  # "to the" before "kitchen"


class Parser:
    def __init__(
        self, profile: Profile, lexicon: Lexicon, tokenizer: Tokenizer, readers: dict[str, dict[str, ValueReader]]
    ) -> None:
        self._lexicon, self._readers = lexicon, readers
        self.padding, self.joint = Phrases(lexicon.padding, tokenizer), Phrases(lexicon.joint, tokenizer)
        self.filler = Phrases(f"{lexicon.padding}|{lexicon.joint}", tokenizer)
        self._cover = Coverer(profile, self.padding, self.joint, runs_on=lexicon.is_english)
        self._grammar = grammar = Grammar(profile, tokenizer, readers)
        self.classes = WordClasses(lexicon, tokenizer)
        self.likeness = Likeness(profile, lexicon, grammar, readers, self.classes, self.padding, self.joint)
        self._queries = Queries(profile, lexicon, grammar, readers)
        self.paraphrases = None if lexicon.is_english else Paraphrases(profile, lexicon)
        self.known = (
            self.likeness.known_words | self.filler.words | Phrases(lexicon.correction, tokenizer).words | grammar.words
        )
        self.never_values = self.classes.blockers | self.classes.determiners | self.joint.words
        self.never_values |= {phrase[0] for phrase in self.classes.prepositions.values if len(phrase) == 1}
        self._corrections = Corrections(profile, lexicon, tokenizer, readers, self)
        self._stumbles = Stumbles(lexicon, tokenizer, self.known)
        lists = {i for by_name in readers.values() for r in by_name.values() if not r.argument.unit for i in r.indexes}
        self._near_names = NearNames(lists, self.known)

    def warm_up(self) -> None:
        """Embeds the profile's words now, rather than on the first sentence that needs them."""
        if self.paraphrases:
            self.paraphrases.warm_up()
            return
        for neighbours in (self.likeness.verbs, self.likeness.words, self._queries.sentences):
            _ = neighbours.vectors

    def mends_a_name(self, tokens: Sequence[Token]) -> bool:
        steady = self._stumbles(tokens)
        return self._near_names(steady) != steady

    def exactly(self, tokens: Sequence[Token], facts: Facts, needs_verb: bool = False) -> list[Cover]:
        return self._cover(tokens, [self._grammar.source(tokens, facts)], needs_verb)

    def loosely(self, tokens: Sequence[Token], facts: Facts, needs_verb: bool) -> list[Cover]:
        """A plan if there is one; else a reading that shows what is missing or unknown; else nothing."""
        first = self.as_it_stands(tokens, facts, needs_verb)
        if first and first[0].complete:
            return first
        steady = self._stumbles(tokens)
        mended = self._near_names(steady)
        for attempt in (steady, mended) if mended != steady else (steady,):
            if attempt != list(tokens) and is_plan(covers := self.as_it_stands(attempt, facts, needs_verb)):
                return covers
        if clauses := self._corrections(mended, facts):
            return [Cover(Cost(looseness=1), clauses)]
        guesses = self._grammar.source(steady, facts, lambda at: steady[at].text not in self.never_values)
        if first := first or self._cover(steady, [guesses], needs_verb):
            return first
        if not self._lexicon.is_english:
            return []
        sources: list[Source] = [
            self._grammar.source(mended, facts),
            self.likeness.source(mended),
            partial(self._query_at, mended),
        ]
        return covers if is_plan(covers := self._cover(mended, sources, needs_verb)) else []

    def _query_at(self, tokens: Sequence[Token], start: int, needs_verb: bool) -> Iterator[tuple[int, Clause]]:
        """A question stands between joints, and holds neither an order nor a condition."""
        end = next((at for at in range(start, len(tokens)) if self.joint.ends(tokens, at)), len(tokens))
        body = tokens[start:end]
        words = {token.text for token in body} - self._queries.words
        is_whole = self.filler.skip(tokens[:start]) == start or any(
            start in self.joint.ends(tokens, at) for at in range(start)
        )
        is_more = words & self.classes.blockers or any(
            self.likeness.is_order_verb(t.text) for t in body[:-1] if t.text in words
        )
        if body and is_whole and not is_more and not self.padding.ends(body, 0):
            clause = self._queries.read(body, has_unknown_words=bool(words - self.known))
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

    def as_it_stands(self, tokens: Sequence[Token], facts: Facts, needs_verb: bool = False) -> list[Cover]:
        return self._cover(tokens, [self._grammar.source(tokens, facts), self.likeness.source(tokens)], needs_verb)
