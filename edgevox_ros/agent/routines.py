"""Runs a routine's nodes. A stop is a cancel, which no node catches."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from edgevox_ros.agent.ports import Interrupted, SkillFailed
from edgevox_ros.agent.task import Task
from edgevox_ros.skills.routine import MAX_TIMES, Node
from edgevox_ros.skills.routine_checks import check_routines
from edgevox_ros.skills.skill import Argument
from edgevox_ros.skills.templates import RenderError, render

log = logging.getLogger(__name__)


async def _side_by_side(works: Iterable[Awaitable[None]], timeout_s: float | None = None) -> bool:
    """The first failure, or the time-out, ends the others and waits for that. False after the time-out."""
    tasks = [asyncio.ensure_future(work) for work in works]
    try:
        ended, unfinished = await asyncio.wait(tasks, timeout=timeout_s, return_when=asyncio.FIRST_EXCEPTION)
    finally:
        if cancelled := [task for task in tasks if task.cancel()]:
            await asyncio.wait(cancelled)
    for task in ended:
        task.result()
    return not unfinished


class Routine:
    """Each kind of node is the method of its name."""

    def __init__(self, task: Task, values: dict[str, Any]) -> None:
        self._task, self._values, self._reply = task, dict(values), task.names.lexicon.reply

    async def __call__(self, node: Node) -> None:
        if self._holds(node.when):
            perform: Callable[[Node], Awaitable[None]] = getattr(self, f"_{node.kind}")
            await perform(node)

    def _holds(self, condition: str | None) -> bool:
        return condition is None or bool(render(condition, self._values))

    def _number(self, template: object, most: float = float("inf")) -> float:
        number = render(template, self._values)
        if type(number) not in (int, float) or not 0 <= number <= most:
            raise RenderError(f"{template!r} gives {number!r}, which is no number from 0 to {most:g}")
        return float(number)

    async def _run(self, node: Node) -> None:
        args = {name: value for name, value in render(node.args or {}, self._values).items() if value is not None}
        reply, result = await self._task.run_for_result(str(node.run), args)
        if node.keep:
            self._values[node.keep] = result
        elif not self._task.names.mind.interpreter.profile.skills[str(node.run)].acts:
            self._task.say(reply)

    async def _say(self, node: Node) -> None:
        self._task.say(str(render(node.say, self._values)))

    async def _wait_s(self, node: Node) -> None:
        await asyncio.sleep(self._number(node.wait_s))

    async def _tell(self, node: Node) -> None:
        reply = await self._task.tell(str(node.tell), str(render(node.text, self._values)))
        if node.keep:
            self._values[node.keep] = reply
        else:
            self._task.say(reply)

    async def _orchestrator(self, node: Node) -> None:
        self._task.say(await self._task.orchestrate(str(render(node.orchestrator, self._values)), node.skills or ()))

    async def _sequence(self, node: Node) -> None:
        for child in node.children:
            await self(child)

    async def _router(self, node: Node) -> None:
        if not (chosen := next((child for child in node.children if self._holds(child.when)), None)):
            raise SkillFailed(self._reply("no_route"))
        await self(chosen)

    async def _parallel(self, node: Node) -> None:
        await _side_by_side(map(self, node.children))

    async def _loop(self, node: Node) -> None:
        for _ in range(round(self._number(node.times, MAX_TIMES))):
            await self(node.children[0])
            await asyncio.sleep(0)  # so that even a loop of nothing lets a stop in
            if node.until and self._holds(node.until):
                return

    async def _timeout(self, node: Node) -> None:
        if not await _side_by_side([self(node.children[0])], self._number(node.seconds)):
            raise SkillFailed(self._reply("timed_out"))

    async def _fallback(self, node: Node) -> None:
        await self._first_success([child for child in node.children if self._holds(child.when)], 0, SkillFailed)

    async def _retry(self, node: Node) -> None:
        await self._first_success(node.children * round(self._number(node.times, MAX_TIMES)), node.pause_s, SkillFailed)

    async def _supervisor(self, node: Node) -> None:
        """It starts a worker again even after a crash, while the others go on."""
        times = round(self._number(node.times, MAX_TIMES))
        await _side_by_side(self._first_success([child] * times, node.pause_s, Exception) for child in node.children)

    async def _first_success(self, tries: list[Node], pause_s: float | None, caught: type[Exception]) -> None:
        if not tries:
            raise SkillFailed(self._reply("no_route"))
        for attempt in tries[:-1]:
            try:
                return await self(attempt)
            except Interrupted:  # someone wanted it ended, so trying again would be against their will
                raise
            except caught as error:
                log.log(logging.INFO if isinstance(error, SkillFailed) else logging.ERROR, "a step failed: %r", error)
            await asyncio.sleep(pause_s or 0)
        return await self(tries[-1])


async def run_routine(task: Task, routine: Node, **values: Any) -> None:
    """From a Python skill, with the checks that a profile's routine gets at load. Templates can use `values`."""
    profile, name = task.names.mind.interpreter.profile, task.step_call.skill
    args = dict.fromkeys(values, Argument(words=1))
    own = profile.skills[name].model_copy(update={"routine": routine, "args": args})
    check_routines(profile.skills | {name: own}, profile.specialists, profile.team)
    await Routine(task, values)(routine)
