"""A Python skill's run, and all that it may do."""

import asyncio
import contextlib
import inspect
import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NoReturn, Protocol, TypeVar

from edgevox_ros.agent.asking import Asker, Inquiry
from edgevox_ros.agent.dialogue import Asked, Dialogue
from edgevox_ros.agent.mind import TEXT
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.ports import Interrupted, Robot, SkillFailed
from edgevox_ros.agent.turn import ASKED, HEARD, Turn
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.functions import TASK
from edgevox_ros.skills.profile import Point
from edgevox_ros.skills.skill import Value
from edgevox_ros.skills.validator import Refusal

END_WITHIN_S = 2.0  # longer than a robot's server gets for a cancel

ResultT = TypeVar("ResultT")
log = logging.getLogger(__name__)


class Host(Protocol):
    """What runs a task's steps."""

    robot: Robot
    names: Names
    asker: Asker
    dialogue: Dialogue
    other_agents: Any

    async def perform_inside(self, outer: Call, call: Call, turn: Turn) -> tuple[str, Any]: ...


class Task:
    def __init__(self, turn: Turn, call: Call, host: Host) -> None:
        self.node, self.names, self.turn, self.step_call, self._host = host.robot.node, host.names, turn, call, host
        self.confidence = turn.confidence
        self._one_motion_at_a_time = asyncio.Lock()
        self._steps: set[asyncio.Future[Any]] = set()
        self._is_over = False

    @property
    def team(self) -> Any:
        """The blackboard, artifacts, messages and requests."""
        return self._host.robot.team

    def say(self, text: str) -> None:
        if not self._is_over:
            self.turn.say(text)

    def progress(self, text: str) -> None:
        """Shown to whoever gave the order, and not spoken."""
        if not self._is_over:
            self.turn.emit("progress", text, (self.step_call,))

    async def run(self, skill: str, /, **args: Value) -> str:
        """Runs another skill, through the validator and the hooks, and gives its reply. Raises SkillFailed."""
        return (await self.run_for_result(skill, args))[0]

    async def run_for_result(self, skill: str, args: dict[str, Value]) -> tuple[str, Any]:
        """Also gives the result itself, such as a topic's message."""
        inner = self.names.mind.interpreter.profile.skills.get(skill)
        async with self._one_motion_at_a_time if inner and inner.moves else contextlib.nullcontext():
            return await self._step(lambda: self._host.perform_inside(self.step_call, Call(skill, args), self.turn))

    async def tell(self, agent: str, text: str) -> str:
        """Gives a robot of the team, or a specialist, an order in words. Raises SkillFailed."""
        return str(await self._step(lambda: self._host.other_agents.tell(self, agent.lower(), text)))

    async def orchestrate(self, goal: str, skills: Sequence[str]) -> str:
        """The language model plans with these skills, and they run. Raises SkillFailed."""
        return str(await self._host.other_agents.orchestrate(self, goal, skills))

    def plan(self, order: str) -> list[Call]:
        """What some words mean, with the defaults filled in, to be run later. Raises SkillFailed."""
        interpreter = self.names.mind.interpreter
        meaning, skills = interpreter.understand(order), interpreter.profile.skills
        if not meaning.calls or meaning.stop or meaning.doubtful:
            raise SkillFailed(meaning.reply if meaning.question else interpreter.lexicon.reply("no_order"))
        if any(skills[call.skill].alone or not skills[call.skill].bound for call in meaning.calls):
            raise SkillFailed(interpreter.lexicon.reply("not_for_later"))
        return [interpreter.validator.completed(call) for call in meaning.calls]

    async def confirm(self, question: str, then: Callable[[], Awaitable[str]]) -> str:
        """Ends the turn with the question, and a yes runs `then`. For a program's call it runs at once."""
        if HEARD not in self.turn.notes:
            return await then()
        self._host.dialogue.ask(Asked(on_yes=then, lead=self.turn.notes.get(TEXT, "")))
        self.turn.end(ASKED, question)
        raise Interrupted

    def ask_for_the_rest(self, question: str) -> NoReturn:
        """Ends the turn with the question. The next sentence is then read as the end of this one."""
        if TEXT in self.turn.notes and not self.turn.via:
            self._host.dialogue.ask(Asked(lead=self.turn.notes[TEXT]))
        self.turn.end(ASKED, question)
        raise Interrupted

    async def _step(self, begin: Callable[[], Awaitable[ResultT]]) -> ResultT:
        if self._is_over:
            raise asyncio.CancelledError
        self._steps.add(step := asyncio.ensure_future(begin()))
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
            return (await self._host.asker.ask(Inquiry(prompt, kind, choices, timeout_s, retries), self.turn)).value
        except Refusal as refusal:
            raise SkillFailed(str(refusal)) from None

    async def locate(self) -> Point:
        return await self._host.robot.locate()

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
                log.error("the skill %s did not end within %g s of its cancel", self.step_call.skill, END_WITHIN_S)
        return work.result()
