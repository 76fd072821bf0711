"""A Python skill's run, and all that it may do."""

import asyncio
import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from edgevox_ros.agent.asking import Asker, Inquiry
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.ports import Robot, SkillFailed
from edgevox_ros.agent.turn import Turn
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.functions import TASK
from edgevox_ros.skills.profile import Point
from edgevox_ros.skills.skill import Value
from edgevox_ros.skills.validator import Refusal

END_WITHIN_S = 2.0  # longer than a robot's server gets for a cancel

log = logging.getLogger(__name__)


class Task:
    def __init__(
        self, turn: Turn, call: Call, run: Callable[[Call], Awaitable[str]], robot: Robot, names: Names, asker: Asker
    ) -> None:
        self.node, self.names = robot.node, names
        self._turn, self._call, self._run, self._robot, self._asker = turn, call, run, robot, asker
        self._one_at_a_time = asyncio.Lock()
        self._steps: set[asyncio.Future[str]] = set()
        self._is_over = False

    def say(self, text: str) -> None:
        if not self._is_over:
            self._turn.say(text)

    def progress(self, text: str) -> None:
        """Shown to whoever gave the order, and not spoken."""
        if not self._is_over:
            self._turn.emit("progress", text, (self._call,))

    async def run(self, skill: str, /, **args: Value) -> str:
        """Runs another skill, through the validator and the hooks, and gives its reply. Raises SkillFailed."""
        async with self._one_at_a_time:
            if self._is_over:
                raise asyncio.CancelledError
            self._steps.add(step := asyncio.ensure_future(self._run(Call(skill, args))))
            step.add_done_callback(self._steps.discard)
            try:
                return await asyncio.shield(step)
            except asyncio.CancelledError:
                if not self._is_over:  # the skill gave it up itself, and the next one must wait for its end
                    step.cancel()
                    await asyncio.wait([step])
                raise

    async def ask(
        self, prompt: str, kind: str = "text", choices: Sequence[str] = (), timeout_s: float = 10, retries: int = 1
    ) -> str | float | None:
        """As `voice/ask` does. None if there is no answer."""
        try:
            return (await self._asker.ask(Inquiry(prompt, kind, choices, timeout_s, retries), self._turn)).value
        except Refusal as refusal:
            raise SkillFailed(str(refusal)) from None

    async def locate(self) -> Point:
        return await self._robot.locate()

    async def call(self, function: Callable[..., Any], args: dict[str, Any], timeout_s: float | None) -> Any:
        """For the agent. A function that ignores its cancel is left behind, and can run nothing more."""
        args = args | ({TASK: self} if TASK in inspect.signature(function).parameters else {})
        is_async = inspect.iscoroutinefunction(function)
        work = asyncio.ensure_future(function(**args) if is_async else asyncio.to_thread(function, **args))
        try:
            if not (await asyncio.wait([work], timeout=timeout_s))[0]:
                raise SkillFailed(self.names.lexicon.reply("timed_out"))
        finally:
            self._is_over = True
            unfinished = [each for each in (work, *self._steps) if each.cancel()]
            if unfinished and (await asyncio.wait(unfinished, timeout=END_WITHIN_S))[1]:
                log.error("the skill %s did not end within %g s of its cancel", self._call.skill, END_WITHIN_S)
        return work.result()
