"""Sentences about the conversation itself, which run no skill."""

from edgevox_ros.agent.dialogue import Dialogue
from edgevox_ros.agent.ports import Robot, SkillFailed
from edgevox_ros.agent.replies import help_text
from edgevox_ros.agent.turn import DONE, FAILED, REFUSED, Turn
from edgevox_ros.language.understanding import Interpreter

VOLUME_STEPS_DB = {"louder": 4.0, "quieter": -4.0}


class Controls:
    def __init__(self, interpreter: Interpreter, dialogue: Dialogue, robot: Robot) -> None:
        self._profile, self._reply = interpreter.profile, interpreter.lexicon.reply
        self._dialogue, self._robot = dialogue, robot

    async def obey(self, control: str, turn: Turn, was_asked: bool) -> None:
        if control in VOLUME_STEPS_DB:
            await self._change_volume(VOLUME_STEPS_DB[control], turn)
        elif control == "repeat":
            turn.end(DONE, self._dialogue.last_reply or self._reply("nothing_to_repeat"))
        elif control == "help":
            turn.end(DONE, help_text(self._profile, only_bound=True))
        elif control == "again":
            turn.end(REFUSED, self._reply("nothing_to_do_again"))
        elif control == "close":
            turn.end(DONE, self._reply("closed"))
        else:  # a "no", or a "yes" to nothing
            turn.end(DONE, self._reply("declined") if was_asked else "")

    async def _change_volume(self, step_db: float, turn: Turn) -> None:
        try:
            changed = await self._robot.change_volume(step_db)
        except SkillFailed as failure:
            turn.end(FAILED, str(failure))
        else:
            turn.end(DONE, self._reply("volume_changed" if changed else "volume_at_limit"))
