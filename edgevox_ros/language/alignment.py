"""Explaining each word of a clause as one skill's argument, one of its words, or something that changes nothing."""

import heapq
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.tokens import Token
from edgevox_ros.language.usage import NO_CUE, Usage, WordClasses, stem
from edgevox_ros.language.values import Reading, ValueReader

# What each liberty costs. Only their order matters.
SMALL_WORD, DESCRIPTION, MODIFIER, HARMLESS, SIMILAR_WORD = 1, 3, 4, 13, 15
EACH_VALUE = 1  # so that "kitchen table" is one name rather than two
MAX_MODIFIERS = 3
MAX_STATES = 600


class State(NamedTuple):
    at: int
    readings: tuple[tuple[str, Reading], ...] = ()
    words: frozenset[str] = frozenset()
    particles: frozenset[str] = frozenset()
    cues: frozenset[tuple[str, str]] = frozenset()  # as in Frame
    cue: str = NO_CUE  # the role of a preposition that still lacks its noun
    last: str = ""  # the argument that the last words gave


class Aligner:
    def __init__(self, classes: WordClasses, padding: Phrases, joint: Phrases, similar: Callable[[str], str | None]):
        """`similar` gives the skills' own word for one that they do not have."""
        self._classes, self._padding, self._joint, self._similar = classes, padding, joint, similar

    def __call__(
        self, tokens: Sequence[Token], start: int, usage: Usage, readers: dict[str, ValueReader], may_list: bool
    ) -> Iterator[tuple[State, int]]:
        """Each state in which a clause can end, with its cost. `may_list` lets "and" join two arguments."""
        order = count()
        queue, seen = [(0, next(order), State(start))], set[State]()
        while queue and len(seen) < MAX_STATES:
            cost, _, state = heapq.heappop(queue)
            if state in seen:
                continue
            seen.add(state)
            if not state.cue:
                yield state, cost
            if state.at < len(tokens):
                moves = (
                    *self._values(tokens, state, readers),
                    *self._single_words(tokens, state, usage, may_list),
                    *self._descriptions(tokens, state, usage, readers),
                )
                for more, following in moves:
                    heapq.heappush(queue, (cost + more, next(order), following))

    def _values(
        self, tokens: Sequence[Token], state: State, readers: dict[str, ValueReader]
    ) -> Iterator[tuple[int, State]]:
        said = dict(state.readings)
        for name, reader in readers.items():
            for start, cost in (
                self._after_modifiers(tokens, state.at) if reader.argument.described else [(state.at, 0)]
            ):
                for end, reading in reader.at(tokens, start):
                    if said.get(name, reading).value == reading.value and not (reading.pronoun and cost):
                        readings = tuple(sorted((said | {name: reading}).items()))
                        cues = state.cues if name in said else state.cues | {(name, state.cue)}
                        yield cost + EACH_VALUE, State(end, readings, state.words, state.particles, cues, last=name)

    def _after_modifiers(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, int]]:
        """Where a name may begin: after "large grey", or after "piece of the"."""
        yield start, 0
        for at in range(start, min(start + MAX_MODIFIERS, len(tokens) - 1)):
            cost = MODIFIER * (at + 1 - start)
            for end, role in self._classes.prepositions.at(tokens, at + 1):
                if role == "of" and tokens[at].text in self._classes.parts and end < len(tokens):
                    yield end + (tokens[end].text in self._classes.determiners), cost
            if not self._is_plain(tokens, at) or tokens[at].text in self._classes.determiners | self._classes.particles:
                return
            yield at + 1, cost

    def _is_plain(self, tokens: Sequence[Token], at: int) -> bool:
        token = tokens[at]
        is_amount = token.quantity is not None and token.quantity != (1, None)
        is_preposition = any(self._classes.prepositions.at(tokens, at))
        return not (is_amount or is_preposition or token.text in self._classes.blockers or self._joint.ends(tokens, at))

    def _single_words(
        self, tokens: Sequence[Token], state: State, usage: Usage, may_list: bool
    ) -> Iterator[tuple[int, State]]:
        classes, word, onward = self._classes, tokens[state.at].text, state._replace(at=state.at + 1)
        if not state.cue:
            for end, role in classes.prepositions.at(tokens, state.at):
                yield 0, state._replace(at=end, cue=str(role))
            for end in self._padding.ends(tokens, state.at):
                yield SMALL_WORD, state._replace(at=end)
            if word in classes.particles:
                yield 0, onward._replace(particles=state.particles | {word})
            if may_list and state.last and self._joint.ends(tokens, state.at):
                yield SMALL_WORD, onward
        if word in classes.determiners:
            yield SMALL_WORD, onward
        if word in classes.harmless:
            yield HARMLESS, onward
        if state.cue not in (NO_CUE, "of"):  # in "turn off the pump", the "off" must not get lost
            return
        if stem(word) in usage.words:
            yield 0, onward._replace(words=state.words | {stem(word)}, cue=NO_CUE, last="")
        elif (own := self._similar(word)) and own in usage.words:
            yield SIMILAR_WORD, onward._replace(words=state.words | {own}, cue=NO_CUE, last="")

    def _descriptions(
        self, tokens: Sequence[Token], state: State, usage: Usage, readers: dict[str, ValueReader]
    ) -> Iterator[tuple[int, State]]:
        """Words after a name that only tell which one is meant: "the cup with the fork in it"."""
        if state.cue or not state.last or not readers[state.last].argument.described:
            return
        if tokens[state.at].text in self._classes.parts:  # "the apple slice"
            yield MODIFIER, state._replace(at=state.at + 1)
        end, role = next(self._classes.prepositions.at(tokens, state.at), (0, NO_CUE))
        # What could introduce a value that is still open is that value, even if nobody knows it.
        open_cues = {cue for name in readers.keys() - dict(state.readings).keys() for cue in usage.cues[name]}
        if role in (NO_CUE, "goal", "for", *open_cues):
            return
        while end < len(tokens):
            after, inner = next(self._classes.prepositions.at(tokens, end), (end + 1, NO_CUE))
            if inner == "goal" or not (inner or self._is_plain(tokens, end)):
                return
            end = after
            if not inner and tokens[end - 1].text not in self._classes.determiners:
                yield DESCRIPTION + end - state.at, state._replace(at=end)
        if role == "only_describes":  # "to your left" needs no noun
            yield DESCRIPTION + end - state.at, state._replace(at=end)
