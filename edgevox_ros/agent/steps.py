"""A skill as a step of the runner: from a call to the robot's goal, and from its result to words."""

import asyncio
import contextlib
import logging
from dataclasses import dataclass, field
from typing import Any

from edgevox_ros.agent.dialogue import Dialogue
from edgevox_ros.agent.hooks import Notes, Veto
from edgevox_ros.agent.mind import Mind
from edgevox_ros.agent.ports import Robot, SkillFailed
from edgevox_ros.agent.replies import template_values, words
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.skill import FINISHED, HERE, Skill
from edgevox_ros.skills.templates import RenderError, render, variables
from edgevox_ros.skills.validator import Refusal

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


class Performer:
    def __init__(self, mind: Mind, dialogue: Dialogue, robot: Robot) -> None:
        self._mind, self._dialogue, self._robot = mind, dialogue, robot
        self.profile, self.lexicon = mind.interpreter.profile, mind.interpreter.lexicon
        self._noting: asyncio.Task[None] | None = None

    async def perform(self, step: Step, notes: Notes) -> str:
        """What to say of the result; may be empty. Raises SkillFailed with the whole reply."""
        try:
            call = self._mind.cleared(step.call, notes)
            reply = await self._perform(step, template_values(self.profile, call, step.progress.done))
            self._dialogue.note_success(call)
            return self._mind.hooks.apply("after_tool", reply, notes)
        except (Refusal, Veto) as refusal:
            raise SkillFailed(str(refusal)) from None
        except RenderError as error:
            log.error("skills.%s: %s", step.call.skill, error)
            raise SkillFailed(self.lexicon.reply("bad_binding")) from None

    async def _perform(self, step: Step, values: dict[str, Any]) -> str:
        skill, done_before = step.skill, step.progress.done

        def on_progress(amount: float) -> None:
            step.progress.done = done_before + amount

        try:
            # Only now, since an earlier step may have moved the robot.
            keys = [key for key, argument in skill.args.items() if values[key] == HERE and argument.names]
            if keys or HERE in skill.template_variables:
                values.update(dict.fromkeys([*keys, HERE], await self._here()))
            if skill.answer:
                return str(render(skill.answer, values))
            fields = render(skill.goal or skill.request, values)
            if skill.moves:
                self._note_motion(step, values | {FINISHED: False})
            step.progress.sent = True
            result = await self._robot.perform(step.call.skill, fields, on_progress)
            if FINISHED in variables(skill.until_next_motion):
                self._note_motion(step, values | {FINISHED: True})
        except SkillFailed as failure:
            reply = words(self.lexicon, skill.say.failed, values | {"reason": str(failure)})
            raise SkillFailed(reply or str(failure) or self.lexicon.reply("failed")) from None
        return words(self.lexicon, skill.say.done, values | {"result": result})

    async def _here(self) -> str:
        here = self.profile.place_at(*await self._robot.locate())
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
                self._dialogue.motion_facts = render(facts, values | {HERE: needs_place and await self._here()})

        if self._noting:
            self._noting.cancel()
        self._dialogue.motion_facts = {}
        self._noting = asyncio.create_task(note())
