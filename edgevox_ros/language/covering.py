"""Covering a whole sentence with steps. A word that nothing explains means no plan."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.tokens import Token
from edgevox_ros.language.values import Reading
from edgevox_ros.skills.profile import Profile


class Clause(NamedTuple):
    skill: str
    readings: tuple[tuple[str, Reading], ...]  # sorted by argument
    looseness: int = 0  # how far the words are from the skill's wording; 0 for a pattern
    rank: int = 0  # breaks ties: the lower wins

    @property
    def meaning(self) -> tuple[object, ...]:
        return self.skill, *((name, reading.value) for name, reading in self.readings)

    def with_reading(self, name: str, reading: Reading) -> "Clause":
        return self._replace(readings=tuple(sorted((dict(self.readings) | {name: reading}).items())))


class Cost(NamedTuple):
    unknown_values: int = 0
    missing_values: int = 0
    looseness: int = 0
    steps: int = 0
    unknown_words: int = 0
    free_words: int = 0  # so that in "as [the] {name}" the pattern takes the article
    rank: int = 0


class Cover(NamedTuple):
    cost: Cost
    clauses: tuple[Clause, ...]

    @property
    def complete(self) -> bool:
        return not (self.cost.unknown_values or self.cost.missing_values)


def is_plan(covers: Sequence[Cover]) -> bool:
    return len(covers) == 1 and covers[0].complete


# Gives the clauses that start at an index, each with the index after it. The flag says that they need a verb.
Source = Callable[[int, bool], Iterable[tuple[int, Clause]]]


class Coverer:
    def __init__(self, profile: Profile, padding: Phrases, joint: Phrases, runs_on: bool) -> None:
        """`runs_on`: a step may follow another with neither a joint nor a pause, and a joint may end the sentence."""
        self._skills, self._padding, self._joint, self._runs_on = profile.skills, padding, joint, runs_on

    def __call__(self, tokens: Sequence[Token], sources: Sequence[Source], needs_verb: bool) -> list[Cover]:
        """The best readings: none, one, or two if the sentence is ambiguous."""

        @cache
        def rest(start: int, needs_verb: bool, is_parted: bool) -> list[Cover]:
            if start == len(tokens):
                return [Cover(Cost(), ())]
            is_parted |= tokens[start].after_break
            covers = [cover for end in self._padding.ends(tokens, start) for cover in rest(end, needs_verb, is_parted)]
            joints = [end for end in self._joint.ends(tokens, start) if self._runs_on or end < len(tokens)]
            covers += [cover for end in joints for cover in rest(end, False, True)]
            for end, clause in (found for source in sources if is_parted for found in source(start, needs_verb)):
                cost, is_open = self._cost(clause)
                for after in rest(end, is_open, self._runs_on):
                    covers.append(Cover(Cost(*map(sum, zip(cost, after.cost, strict=True))), (clause, *after.clauses)))
            least = min((cover.cost for cover in covers), default=None)
            best = {tuple(c.meaning for c in cover.clauses): cover for cover in covers if cover.cost == least}
            return [cover for cover in best.values() if cover.cost.unknown_values <= 1][:2]

        return [cover for cover in rest(0, needs_verb, True) if cover.clauses]

    def _cost(self, clause: Clause) -> tuple[Cost, bool]:
        """Also whether the next words could still belong to it, as in "turn left, thirty degrees right"."""
        said, arguments = dict(clause.readings), self._skills[clause.skill].args
        absent = [argument for name, argument in arguments.items() if name not in said]
        strange = [str(reading.value) for reading in said.values() if not reading.known]
        missing, strange_words = sum(a.required for a in absent), sum(len(words.split()) for words in strange)
        free_words = sum(len(str(r.value).split()) for name, r in said.items() if arguments[name].words)
        cost = Cost(len(strange), missing, clause.looseness, 1, strange_words, free_words, clause.rank)
        return cost, bool(clause.looseness or absent)
