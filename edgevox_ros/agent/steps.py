"""A skill as a step of the runner: from a call to the robot's goal, and from its result to words."""

import asyncio
import contextlib
import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from edgevox_ros.agent.asking import Asker
from edgevox_ros.agent.dialogue import Dialogue
from edgevox_ros.agent.hooks import Veto
from edgevox_ros.agent.mind import Mind
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.ports import Job, Robot, SkillFailed
from edgevox_ros.agent.replies import words
from edgevox_ros.agent.routines import Routine
from edgevox_ros.agent.task import Task
from edgevox_ros.agent.turn import Turn, now_s
from edgevox_ros.skills.binding import Binding
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.functions import find_function
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import FINISHED, HERE, Skill
from edgevox_ros.skills.templates import RenderError, render, variables
from edgevox_ros.skills.validator import Refusal

PROGRESS_EVERY_S = 0.25

log = logging.getLogger(__name__)


@dataclass
class Progress:
    """Shared by a step and its revisions, so that each counts what the earlier ones did."""

    done: float = 0.0
    sent: bool = False


@dataclass
class Step:
    call: Call  # with its defaults
    skill: Skill
    progress: Progress = field(default_factory=Progress)
    result: Any = None


class Recorder(Protocol):
    """See agent/jobs.py."""

    async def perform(self, step: Step, turn: Turn, rest: Sequence[Step] | None) -> str: ...

    async def run_program(self, step: Step, command: list[str]) -> str: ...


class Performer:
    jobs: Recorder
    other_agents: Any

    def __init__(self, mind: Mind, dialogue: Dialogue, robot: Robot, names: Names, asker: Asker) -> None:
        self._mind, self.dialogue, self.robot, self.names, self.asker = mind, dialogue, robot, names, asker
        self.lexicon = mind.interpreter.lexicon
        self._noting: asyncio.Task[None] | None = None

    def equip(self, jobs: Recorder, other_agents: Any, parts: Iterable[object]) -> None:
        """Before the first step. The shipped packs' functions are methods of `parts`."""
        self.jobs, self.other_agents, self._parts = jobs, other_agents, {type(part).__name__: part for part in parts}

    @property
    def profile(self) -> Profile:
        return self._mind.interpreter.profile

    def step(self, call: Call) -> Step:
        """Raises Refusal."""
        return Step(self._mind.interpreter.validator.completed(call), self.profile.skills[call.skill])

    def check_runnable(self, steps: list[Step]) -> None:
        """Raises Refusal."""
        if not all(step.skill.bound for step in steps):
            raise Refusal(self.lexicon.reply("unbound"))
        if self.profile.home is None and any("home" in step.skill.template_variables for step in steps):
            raise Refusal(self.lexicon.reply("no_home"))

    async def perform(self, step: Step, turn: Turn) -> str:
        """What to say of the result; may be empty. Raises SkillFailed with the whole reply."""
        try:
            call, profile = self._mind.cleared(step.call, turn.notes), self.profile  # a taught skill may go meanwhile
            reply = await self._perform(step, profile.template_values(call, step.progress.done), turn)
            self.dialogue.note_success(call, profile)
            return self._mind.hooks.apply("after_tool", reply, turn.notes)
        except (Refusal, Veto) as refusal:
            raise SkillFailed(str(refusal)) from None
        except RenderError as error:
            log.error("skills.%s: %s", step.call.skill, error)
            raise SkillFailed(self.lexicon.reply("bad_binding")) from None

    async def _perform(self, step: Step, values: dict[str, Any], turn: Turn) -> str:
        skill = step.skill
        try:
            # Only now, since an earlier step may have moved the robot.
            keys = [key for key, argument in skill.args.items() if values[key] == HERE and argument.names]
            if keys or HERE in skill.template_variables:
                values.update(dict.fromkeys([*keys, HERE], await self._here()))
            if skill.answer:
                step.result = render(skill.answer, values)
                return str(step.result)
            binding = skill.binding_for(values)
            job = self._job(step, binding, values, turn)
            if skill.moves:
                self._note_motion(step, values | {FINISHED: False})
            step.progress.sent = True
            if binding.function or binding.routine:
                result = await self._call_function(step, binding, values, turn)
            elif binding.program:
                words_given = [f"{word:.15g}" if type(word) is float else word for word in job.fields]
                result = await self.jobs.run_program(step, ["" if word is None else str(word) for word in words_given])
            else:
                result = await self.robot.perform(job)
            if FINISHED in variables(skill.until_next_motion):
                self._note_motion(step, values | {FINISHED: True})
        except SkillFailed as failure:
            reply = words(self.lexicon, skill.say.failed, values | {"reason": str(failure)})
            raise type(failure)(reply or str(failure) or self.lexicon.reply("failed")) from None
        step.result = result
        if not binding.is_ros and not skill.say.done and result is not None:
            return str(result)
        return words(self.lexicon, skill.say.done, values | {"result": result})

    def _job(self, step: Step, binding: Binding, values: dict[str, Any], turn: Turn) -> Job:
        done_before, shown_s = step.progress.done, float("-inf")

        def on_progress(amount: float) -> None:
            step.progress.done = done_before + amount

        def on_feedback(feedback: Any) -> None:
            nonlocal shown_s
            if step.skill.say.progress and now_s() - shown_s >= PROGRESS_EVERY_S:
                shown_s, known = now_s(), values | {"feedback": feedback}
                turn.emit("progress", words(self.lexicon, step.skill.say.progress, known), (step.call,))

        def judge(result: Any) -> bool:
            return bool(render(binding.succeeded, values | {"result": result}))

        fields = render(binding.payload, values)
        return Job(step.call.skill, binding, fields, on_progress, on_feedback, judge if binding.succeeded else None)

    async def perform_inside(self, outer: Call, call: Call, turn: Turn) -> tuple[str, Any]:
        """A step of a routine or a Python skill. It gives the reply and the result."""
        try:
            self.check_runnable([inner := self.step(call)])
        except Refusal as refusal:
            raise SkillFailed(str(refusal)) from None
        declared = self.profile.skills[outer.skill]
        if any(getattr(inner.skill, key) > getattr(declared, key) for key in ("moves", "acts", "may_lead_to_motion")):
            raise TypeError(f"{outer.skill} cannot run {call.skill}, which does more than it declares")
        turn.emit("started", calls=(inner.call,))
        return await self.jobs.perform(inner, turn, None), inner.result

    async def _call_function(self, step: Step, binding: Binding, values: dict[str, Any], turn: Turn) -> Any:
        task = Task(turn, step.call, self)
        if binding.routine:
            return await task.call(Routine(task, values).__call__, {"node": binding.routine}, binding.timeout_s)
        args = {
            name: round(values[name]) if argument.whole and values[name] is not None else values[name]
            for name, argument in step.skill.args.items()
            if not argument.first
        }
        owner, _, method = binding.endpoint.rpartition(":")[2].partition(".")
        function = getattr(self._parts[owner], method) if owner in self._parts else find_function(binding.endpoint)
        return await task.call(function, args, binding.timeout_s)

    async def _here(self) -> str:
        here = self.profile.place_at(await self.robot.locate())
        if here is None:
            raise SkillFailed(self.lexicon.reply("lost"))
        return here

    def _note_motion(self, step: Step, values: dict[str, Any]) -> None:
        """Beside the motion and not before it, since finding the robot's place takes a moment."""
        facts = step.skill.until_next_motion
        needs_place = HERE in variables(facts)
        if needs_place and step.progress.sent:  # it goes on from where it was interrupted
            return

        async def note() -> None:
            with contextlib.suppress(SkillFailed):
                self.dialogue.motion_facts = render(facts, values | {HERE: needs_place and await self._here()})

        if self._noting:
            self._noting.cancel()
        self.dialogue.motion_facts = {}
        self._noting = asyncio.create_task(note())
