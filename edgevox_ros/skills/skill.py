"""One skill: its wording and arguments, which packs give, and its binding, which a robot gives."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from pydantic import Field, field_validator, model_validator

from edgevox_ros.errors import unknown
from edgevox_ros.schema import Schema
from edgevox_ros.skills.binding import Binding, Case, ServiceCall
from edgevox_ros.skills.templates import render, variables
from edgevox_ros.skills.units import UNITS

Value = bool | float | str
HERE, FINISHED = "here", "finished"
LONG_TEXT_WORDS = 30
# What templates can use besides the arguments. Replies about the outcome also have `result` and `reason`.
TEMPLATE_NAMES = ("said", "places", "home", "done", HERE)


class Prerequisite(Schema):
    """The argument is not the skill's own. It goes to another skill, which runs first."""

    skill: str
    unless: str = ""  # a remembered fact; if it already has this value, that skill is not needed


class Argument(Schema):
    """A quantity if it has a unit, free text if it has `words`, or else one of some names or of its own choices."""

    unit: str | None = None
    unit_optional: bool = False  # a bare number is in this unit; otherwise the robot asks
    whole: bool = False  # fractions are refused
    min: float | None = None
    max: float | None = None
    amounts: dict[str, float] = Field(default_factory=dict)  # phrases such as "a little", in the unit
    words: int | None = Field(None, ge=1, le=60)  # free text of at most this many words
    one_clause: bool = False  # that text holds no "and" or "then", so a further step may follow it
    names: list[str] = Field(default_factory=list)  # "places", or lists under the profile's `names`
    described: bool = False  # words round the name may describe it, and are passed over
    first: Prerequisite | None = None
    choices: dict[bool | str, list[str]] = Field(default_factory=dict)  # each value, and the phrases for it
    default: Value | None = None  # may be a template over the other arguments
    optional: bool = False  # may be left out, and then has no value
    ask: str | None = None  # the question when it is missing

    @property
    def required(self) -> bool:
        return self.default is None and not self.optional and not self.first

    @field_validator("choices", mode="before")
    @classmethod
    def _spell_out(cls, choices: Any) -> Any:
        return {str(choice): [str(choice)] for choice in choices} if isinstance(choices, list) else choices

    @field_validator("names", mode="before")
    @classmethod
    def _allow_one_list(cls, names: Any) -> Any:
        return [names] if isinstance(names, str) else names

    @model_validator(mode="after")
    def _check(self) -> "Argument":
        if sum(map(bool, (self.unit, self.words, self.names or self.choices))) != 1:
            raise ValueError("give one of: a unit; words; names or choices")
        if self.unit is not None and self.unit not in UNITS:
            raise ValueError(unknown("unit", self.unit, UNITS))
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError(f"min {self.min:g} is above max {self.max:g}")
        return self


class Replies(Schema):
    start: str = ""  # reads back what was understood
    progress: str = ""  # shown, and not spoken, for an action's feedback
    done: str = ""
    failed: str = ""


class Skill(Binding):
    description: str
    moves: bool
    patterns: list[str] = Field(default_factory=list)
    examples: list[str] = Field(default_factory=list)
    args: dict[str, Argument] = Field(default_factory=dict)
    say: Replies = Replies()
    confirm: bool | None = None  # ask before running it
    remember: dict[str, Value | None] = Field(default_factory=dict)  # facts that hold once it has succeeded
    until_next_motion: dict[str, Value | None] = Field(default_factory=dict)  # facts that hold from its start
    answer: str | None = None  # the whole reply, for a skill that needs nothing but the profile and the pose

    cases: list[Case] = Field(default_factory=list)  # the first whose `when` holds replaces the skill's own binding
    read_only: bool = False  # its service or function changes nothing
    early: bool = False  # can be cancelled and sent again, so it may start on a provisional transcript
    halt: ServiceCall | None = None
    job: bool = False  # long work, which goes on beside the conversation
    leads_to_motion: bool = False  # it has this robot move later, or has another one move
    alone: bool = False  # it says when something is to happen, so a step beside it would run too soon
    exact: bool = False  # only its own wording counts, and nothing that is merely like it
    private: bool = False  # it is left out of the log of episodes

    @property
    def is_job(self) -> bool:
        return self.job or bool(self.program)

    @property
    def may_lead_to_motion(self) -> bool:
        return self.moves or self.leads_to_motion

    @property
    def is_open_ended(self) -> bool:
        """People pause inside long free text, and its second half must not be taken for an order."""
        return self.alone or (
            not self.needs_confirmation and any((a.words or 0) > LONG_TEXT_WORDS for a in self.args.values())
        )

    @property
    def bindings(self) -> list[Binding]:
        return [*self.cases, self] if self.kind else []

    def binding_for(self, values: Mapping[str, Any]) -> Binding:
        return next((case for case in self.cases if render(case.when, values)), self)

    @property
    def bound(self) -> bool:
        return bool(self.kind or self.answer)

    @cached_property
    def acts(self) -> bool:
        """False for a skill that only answers. One that is not bound yet acts if it has an order to read back."""
        changes = any(binding.changes_something for binding in self.bindings)
        return self.moves or (changes and not self.read_only) or bool(self.say.start and not self.bound)

    @property
    def needs_confirmation(self) -> bool:
        """Free text has no list to be checked against, so only the person can check it."""
        has_free_text = self.acts and any(argument.words for argument in self.args.values())
        return has_free_text if self.confirm is None else self.confirm

    @cached_property
    def template_variables(self) -> set[str]:
        payloads = [self.routine and self.routine.model_dump(), *(binding.payload for binding in self.bindings)]
        return variables([payloads, [case.when for case in self.cases], self.answer, self.say.model_dump()])

    @model_validator(mode="after")
    def _check_binding(self) -> "Skill":
        if self.kind and self.answer:
            raise ValueError(f"give only one of {self.kind} and answer")
        if self.cases and not all(binding.kind for binding in (self, *self.cases)):
            raise ValueError("each of the cases needs a binding, and so does the skill, for when none holds")
        kinds = {binding.kind for binding in self.bindings} or ({"answer"} if self.answer else set())
        if any(case.routine or case.program for case in self.cases):
            raise ValueError("a case cannot be a routine or a program; a routine's router can choose between them")
        if (self.program and self.moves) or (self.is_job and self.leads_to_motion and not self.moves):
            raise ValueError("a stop does not end such a job, so it must lead to no motion")
        if self.moves and not kinds <= {"action", "function", "routine"} and not self.halt:
            raise ValueError("a skill that moves and is not an action needs a halt binding")
        if (self.early or self.progress) and not (self.moves and kinds == {"action"}):
            raise ValueError("early and progress are for actions that move")
        if self.moves and self.read_only:
            raise ValueError("a skill that moves is not read_only")
        return self

    @model_validator(mode="after")
    def _check_templates(self) -> "Skill":
        if reserved := self.args.keys() & {*TEMPLATE_NAMES, "result", "reason", "feedback"}:
            raise ValueError(f"an argument cannot be called {reserved.pop()!r}; templates use that name")
        before = [*self.args, *TEMPLATE_NAMES]
        for key, template, valid in (
            *((binding.payload_key, binding.payload, before) for binding in self.bindings),
            *(("succeeded", binding.succeeded, [*before, "result"]) for binding in self.bindings),
            *(("when", case.when, before) for case in self.cases),
            ("say.progress", self.say.progress, [*before, "feedback"]),
            ("answer", self.answer, before),
            ("say.start", self.say.start, [name for name in before if name != HERE]),
            ("say.done", self.say.done, [*before, "result"]),
            ("say.failed", self.say.failed, [*before, "reason"]),
            ("remember", self.remember, list(self.args)),
            ("until_next_motion", self.until_next_motion, [*self.args, HERE, FINISHED]),
            ("a default", [argument.default for argument in self.args.values()], list(self.args)),
        ):
            for name in variables(template).difference(valid):
                raise ValueError(f"{key}: {unknown('name', name, valid)}")
        return self
