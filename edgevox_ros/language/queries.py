"""The third tier, for skills that only answer: the nearest example by meaning, against a set of non-commands."""

from collections.abc import Sequence

from edgevox_ros.language.covering import Clause
from edgevox_ros.language.embedding import Neighbours
from edgevox_ros.language.grammar import Grammar
from edgevox_ros.language.patterns import Slot, expansions
from edgevox_ros.language.tokens import Token
from edgevox_ros.language.values import ValueReader
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile

PLACEHOLDER = "thing"
SENTENCES_PER_PATTERN = 4
LEAST_LIKENESS = 0.62
MAX_TOKENS = 14
LOOSENESS = 50


class Queries:
    def __init__(
        self, profile: Profile, lexicon: Lexicon, grammar: Grammar, readers: dict[str, dict[str, ValueReader]]
    ) -> None:
        self._readers = readers
        self._skill_of: dict[str, str] = {}
        for name in (name for name, skill in profile.skills.items() if not skill.acts and not skill.exact):
            for pattern in grammar.patterns[name]:
                sentences = [s for s in expansions(pattern) if not any(isinstance(p, Slot) and p.fixed for p in s)]
                for sentence in sentences[:: max(len(sentences) // SENTENCES_PER_PATTERN, 1)]:
                    self._skill_of[" ".join(p if isinstance(p, str) else PLACEHOLDER for p in sentence)] = name
        self._indexes = {i for name in set(self._skill_of.values()) for r in readers[name].values() for i in r.indexes}
        self.words = {word for sentence in self._skill_of for word in sentence.split()}
        self.sentences = Neighbours([*self._skill_of, *lexicon.syntax.non_commands])

    def read(self, tokens: Sequence[Token], has_unknown_words: bool) -> Clause | None:
        if not self._skill_of or len(tokens) > MAX_TOKENS:
            return None
        words, at = [], 0
        while at < len(tokens):
            end = max((end for index in self._indexes for end, _ in index.at(tokens, at)), default=0)
            words.append(PLACEHOLDER if end else tokens[at].text)
            at = end or at + 1
        skill = self._skill_of.get(self.sentences.nearest(" ".join(words), LEAST_LIKENESS) or "")
        if skill is None:
            return None
        readings = {}
        for name, reader in self._readers[skill].items():
            found = [(end - at, reading) for at in range(len(tokens)) for end, reading in reader.at(tokens, at)]
            if found and not reader.argument.words:
                readings[name] = max(found, key=lambda each: (not each[1].pronoun, each[0]))[1]
            elif has_unknown_words:  # one of them may be a value that we do not know, which is not an omitted one
                return None
        return Clause(skill, tuple(sorted(readings.items())), LOOSENESS)
