"""What the dialogue so far gives to the next sentence."""

from dataclasses import dataclass, field, replace

from edgevox_ros.language.covering import Clause
from edgevox_ros.language.values import Reading, ValueReader
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import PEOPLE, PLACES, ROOMS, Profile
from edgevox_ros.skills.skill import Value
from edgevox_ros.skills.templates import render
from edgevox_ros.skills.validator import Refusal, Validator

RECENT_CALLS = 3


@dataclass(frozen=True)
class Question:
    """A plan that lacks one value, or else a yes."""

    clauses: tuple[Clause, ...]
    step: int = 0
    argument: str | None = None


@dataclass(frozen=True)
class Context:
    facts: dict[str, Value | None] = field(default_factory=dict)  # such as what the hand is holding
    recent: tuple[Call, ...] = ()  # newest first
    question: Question | None = None  # the robot's last one, which the sentence may answer

    def mentioning(self, call: Call) -> "Context":
        return replace(self, recent=(call, *self.recent)[:RECENT_CALLS])

    def after_success(self, call: Call, profile: Profile) -> "Context":
        skill = profile.skills[call.skill]
        return replace(self, facts=self.facts | render(skill.remember, dict.fromkeys(skill.args) | call.args))


class Resolver:
    """Clauses to validated calls: pronouns get their names, and prerequisites their steps."""

    def __init__(self, profile: Profile, lexicon: Lexicon, readers: dict[str, dict[str, ValueReader]]) -> None:
        self._profile, self._pronouns, self._readers = profile, lexicon.syntax.pronouns, readers
        self.validator = Validator(profile, lexicon)

    def calls(self, clause: Clause, context: Context) -> list[Call]:
        """Raises Refusal."""
        before, args = [], {}
        for name, reading in clause.readings:
            reader = self._readers[clause.skill][name]
            argument, value = reader.argument, self._value(name, reader, reading, context)
            if not argument.first:
                args[name] = value
            elif context.facts.get(argument.first.unless) != value:
                before.append(Call(argument.first.skill, {name: value}))
        said = {name: reading.said for name, reading in clause.readings if reading.said}
        calls = [*before, Call(clause.skill, args, said, any(reading.assumed for _, reading in clause.readings))]
        for call in calls:
            self.validator.completed(call)
        return calls

    def _value(self, name: str, reader: ValueReader, reading: Reading, context: Context) -> Value:
        value = self._referent(name, reader, str(reading.value), context) if reading.pronoun else reading.value
        if value is None or not (reading.known or reader.argument.names):
            raise Refusal(self.validator.question(name, reader.argument), name, missing=True)
        return value

    def _referent(self, name: str, reader: ValueReader, pronoun: str, context: Context) -> Value | None:
        argument, lists = reader.argument, self._profile.name_lists
        if argument.first and (held := context.facts.get(argument.first.unless)):
            return held
        kinds = {kind for kind, words in self._pronouns.items() if pronoun in words}
        for age, call in enumerate(context.recent):
            owners = self._profile.skills[call.skill].args
            mentions = [(key, call.args[key]) for key in owners if key in call.args and owners[key].names]
            for key, value in reversed(mentions) if "place" in kinds else mentions:
                is_a_place = {PLACES, ROOMS}.intersection(owners[key].names) and value not in lists[PEOPLE]
                if not kinds & (
                    {"person"} if value in lists[PEOPLE] else {"thing", "place"} if is_a_place else {"thing"}
                ):
                    continue
                if reader.fits(value) and (age == 0 or set(argument.names) & set(owners[key].names)):
                    return value
                if not is_a_place:  # it is the one that was meant, and it does not fit
                    return None
        return None
