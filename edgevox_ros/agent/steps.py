"""A skill as a step of the runner: from a call to the robot's goal, and from its result to words."""

import logging
from dataclasses import dataclass, field
from typing import Any

from edgevox_ros.agent.ports import Robot, SkillFailed
from edgevox_ros.agent.replies import template_values, words
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import HERE, Skill
from edgevox_ros.skills.templates import RenderError, render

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
    def __init__(self, profile: Profile, lexicon: Lexicon, robot: Robot) -> None:
        self._profile, self._lexicon, self._robot = profile, lexicon, robot

    async def perform(self, step: Step) -> str:
        """What to say of the result; may be empty. Raises SkillFailed with the whole reply."""
        skill, values = step.skill, template_values(self._profile, step.call, step.progress.done)
        try:
            await self._resolve_here(step, values)
            if skill.answer:
                return str(render(skill.answer, values))
            done_before = step.progress.done

            def on_progress(amount: float) -> None:
                step.progress.done = done_before + amount

            fields = render(skill.goal or skill.request, values)
            step.progress.sent = True
            result = await self._robot.perform(step.call.skill, fields, on_progress)
        except RenderError as error:
            log.error("skills.%s: %s", step.call.skill, error)
            raise SkillFailed(self._lexicon.reply("bad_binding")) from None
        except SkillFailed as failure:
            reply = words(self._lexicon, skill.say.failed, values | {"reason": str(failure)})
            raise SkillFailed(reply or str(failure) or self._lexicon.reply("failed")) from None
        return words(self._lexicon, skill.say.done, values | {"result": result})

    async def _resolve_here(self, step: Step, values: dict[str, Any]) -> None:
        """Only now, since an earlier step may have moved the robot."""
        keys = [key for key, value in step.call.args.items() if value == HERE and step.skill.args[key].names]
        if keys or HERE in step.skill.template_variables:
            here = self._profile.place_at(*await self._robot.locate())
            if here is None:
                raise SkillFailed(self._lexicon.reply("lost"))
            values.update(dict.fromkeys([*keys, HERE], here))
