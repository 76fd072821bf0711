"""The third tier, for skills that act: clauses that are worded like a skill's examples.

A sentence embedding alone cannot tell "turn off the light" from "don't turn off the light" or "turn off
the stove". So every word must be explained, and the embedding only maps unknown words to known ones.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from edgevox_ros.language.alignment import Aligner, State
from edgevox_ros.language.covering import Clause, Source
from edgevox_ros.language.embedding import Neighbours
from edgevox_ros.language.grammar import Grammar
from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.tokens import Token
from edgevox_ros.language.usage import NO_CUE, Frame, Usage, WordClasses, stem
from edgevox_ros.language.values import Reading, ValueReader
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Argument

CLAUSE, SYNONYM, SIMILAR_VERB, NO_VERB = 20, 14, 30, 10
EXTRA_WORD, EXTRA_PARTICLE, MISSING_PARTICLE, MISSING_SLOT = 2, 2, 4, 11
UNUSUAL_CUE = 10
INTERCHANGEABLE = {"goal", "at"}
SAME_MEANING_FROM = 0.62


class Likeness:
    def __init__(
        self,
        profile: Profile,
        lexicon: Lexicon,
        grammar: Grammar,
        readers: dict[str, dict[str, ValueReader]],
        classes: WordClasses,
        padding: Phrases,
        joint: Phrases,
    ) -> None:
        self._skills, self._syntax, self._readers, self._classes = profile.skills, lexicon.syntax, readers, classes
        self._usages: dict[str, Usage] = {}
        self._embeds_words = lexicon.is_english  # the multilingual model is no judge of single words
        self._frames: dict[str, list[tuple[str, Frame]]] = defaultdict(list)  # by verb
        for name, skill in profile.skills.items():
            if skill.acts and not any(argument.words for argument in skill.args.values()):
                fixed = {slot: reading for (owner, slot), reading in grammar.fixed.items() if owner == name}
                self._usages[name] = classes.learn(grammar.patterns[name], fixed)
                for frame in self._usages[name].frames:
                    if frame.verb or not skill.moves:
                        self._frames[frame.verb].append((name, frame))
        self._synonyms: dict[str, set[str]] = defaultdict(set)
        for group in self._syntax.verbs:
            for verb in group:
                self._synonyms[verb].update(group)
        self.verbs = Neighbours([*filter(None, self._frames), *self._synonyms, *self._syntax.other_verbs])
        self.words = Neighbours(sorted({word for usage in self._usages.values() for word in usage.words}))
        names = {index for by_name in readers.values() for reader in by_name.values() for index in reader.indexes}
        small_words = classes.determiners | classes.particles | classes.harmless | classes.blockers
        self.known_words = {*small_words, *self.verbs.texts, *self.words.texts, *classes.prepositions.openers}
        self.known_words.update(word for index in names for phrase in index.values for word in phrase)
        self._similar_word = lru_cache(4096)(self._similar_word_of)
        self._align = Aligner(classes, padding, joint, self._similar_word)

    def is_order_verb(self, word: str) -> bool:
        return word in self._frames

    def source(self, tokens: Sequence[Token]) -> Source:
        def clauses(start: int, needs_verb: bool) -> Iterator[tuple[int, Clause]]:
            for after_verb, costs in self._verbs(tokens, start, needs_verb):
                by_skill: dict[str, list[tuple[Frame, int]]] = defaultdict(list)
                frames = [
                    (skill, frame, cost) for verb, cost in costs.items() for skill, frame in self._frames.get(verb, ())
                ]
                stems = {stem(token.text) for token in tokens[after_verb:]}
                if any(verb for verb in costs if verb in self._frames) and any(f.words - stems for _, f, _ in frames):
                    stems.update(filter(None, (self._similar_word(token.text) for token in tokens[after_verb:])))
                for skill, frame, cost in frames:
                    if frame.words <= stems and not (frame.fixed and cost == SIMILAR_VERB):
                        by_skill[skill].append((frame, cost))
                for skill, candidates in by_skill.items():
                    yield from self._clauses(tokens, start, after_verb, skill, candidates)

        return clauses

    def _verbs(self, tokens: Sequence[Token], start: int, needs_verb: bool) -> Iterator[tuple[int, dict[str, int]]]:
        """Where the verb ends, and what it costs to take it for each verb of ours."""
        word = tokens[start].text
        for end, verb in (*self._classes.long_verbs.at(tokens, start), (start + 1, word)):
            yield end, dict.fromkeys(self._synonyms.get(str(verb), ()), SYNONYM) | {str(verb): 0}
        if not needs_verb:
            yield start, {"": NO_VERB}
        if self._is_new(word) and not re.fullmatch(self._syntax.not_a_verb, word):
            similar = self._same_meaning(word, self.verbs)
            if similar:
                yield start + 1, dict.fromkeys((similar, *self._synonyms.get(similar, ())), SIMILAR_VERB)

    def _is_new(self, word: str) -> bool:
        is_known = word in self.known_words or stem(word) in self.known_words
        return self._embeds_words and word.isalpha() and not is_known

    def _similar_word_of(self, word: str) -> str | None:
        return self._same_meaning(word, self.words) if self._is_new(word) else None

    def _same_meaning(self, word: str, known: Neighbours) -> str | None:
        """Opposites are near each other too, and most of them differ by a prefix."""
        other, prefixes = known.nearest(word, SAME_MEANING_FROM), tuple(self._syntax.opposite_prefixes)
        return other if other and word.startswith(prefixes) == other.startswith(prefixes) else None

    def _clauses(
        self, tokens: Sequence[Token], start: int, after_verb: int, skill: str, frames: list[tuple[Frame, int]]
    ) -> Iterator[tuple[int, Clause]]:
        usage, best = self._usages[skill], dict[tuple[int, Clause], int]()
        may_list = not self._skills[skill].moves
        for state, cost in self._align(tokens, after_verb, usage, self._readers[skill], may_list):
            for frame, verb_cost in frames if state.at > start else ():
                if (frame_cost := self._fit(frame, state, skill, exact_verb=not verb_cost)) is not None:
                    key = state.at, Clause(skill, tuple(sorted(dict(state.readings + frame.fixed).items())))
                    total = CLAUSE + cost + verb_cost + frame_cost
                    best[key] = min(best.get(key, total), total)
        return ((end, clause._replace(looseness=cost)) for (end, clause), cost in best.items())

    def _fit(self, frame: Frame, state: State, skill: str, exact_verb: bool) -> int | None:
        usage, args, said = self._usages[skill], self._skills[skill].args, dict(state.readings)
        own_cues = dict(frame.cues)
        extra_words, missing_slots = state.words - frame.words, own_cues.keys() - said.keys()
        extra_particles, missing_particles = state.particles - frame.particles, frame.particles - state.particles
        # Where the wording itself implies a value, or has no verb, there is no room for other words.
        is_strict = bool(frame.fixed) or not frame.verb
        if (
            not frame.words <= state.words
            or not extra_words <= usage.optional_words
            or (extra_particles and (missing_particles or not frame.cues))
            or (is_strict and (extra_words or extra_particles or missing_particles))
            or (missing_slots and (is_strict or not (exact_verb or said)))
            or any(args[name].first for name in missing_slots)
            or any(said.get(name, reading).value != reading.value for name, reading in frame.fixed)
        ):
            return None
        cost = EXTRA_WORD * len(extra_words) + MISSING_SLOT * len(missing_slots)
        cost += EXTRA_PARTICLE * len(extra_particles) + MISSING_PARTICLE * len(missing_particles)
        for name, cue in state.cues:
            # "Enter the kitchen" needs no preposition, but that does not hold for "move the table".
            usual = {own_cues[name]} if name in own_cues else usage.cues[name] - {NO_CUE}
            if (cue_cost := self._cue_cost(cue, usual, args[name], said[name], self._skills[skill].moves)) is None:
                return None
            cost += cue_cost
        return cost

    def _cue_cost(self, cue: str, usual: set[str], argument: Argument, reading: Reading, moves: bool) -> int | None:
        is_choice = reading.value in argument.choices and not argument.described
        if cue in usual or (not cue and (is_choice or argument.unit)):
            return 0
        is_possible = (
            (cue in INTERCHANGEABLE and usual & INTERCHANGEABLE)
            or (is_choice and cue != "from")
            or (argument.unit and cue in ("goal", "near", "for", "of", "at"))
            or (not cue and reading.pronoun and reading.value in self._syntax.pronouns["place"])  # "go there"
            or (cue in (NO_CUE, "with") and not argument.required and not moves)  # one detail among others
        )
        return UNUSUAL_CUE if is_possible else None
