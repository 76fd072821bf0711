"""The one runner. A plan runs as one cancellable task, and plans that move take turns."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from edgevox_ros.agent.ports import Robot, SkillFailed
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.steps import Performer, Step
from edgevox_ros.agent.turn import CANCELLED, DONE, FAILED, Turn
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile

log = logging.getLogger(__name__)


class Run:
    """A plan that is running. Until it is confirmed, it does only its first step, and says nothing."""

    def __init__(self, steps: list[Step], turn: Turn) -> None:
        self.steps, self.turn = steps, turn
        self.finished_steps = 0
        self.confirmed = asyncio.Event()
        self.cancelled = False
        self.task: asyncio.Task[None]

    @property
    def moves(self) -> bool:
        return any(step.skill.moves for step in self.steps)

    @property
    def live(self) -> bool:
        return not self.cancelled and not self.task.done()

    def cancel(self) -> None:
        # Only once: a second cancel would break off the wait for the robot's last result.
        if self.live:
            self.cancelled = True
            self.task.cancel()


class Runner:
    def __init__(
        self,
        profile: Profile,
        robot: Robot,
        before_motion: Callable[[], Awaitable[None]],
        on_change: Callable[[], None],
    ) -> None:
        self.runs: list[Run] = []
        self._profile, self._lexicon = profile, load_lexicon(profile.language)
        self._performer = Performer(profile, self._lexicon, robot)
        self._before_motion, self._on_change = before_motion, on_change
        self._motion_lock = asyncio.Lock()

    @property
    def motions(self) -> list[Run]:
        """Those that are being cancelled too, since the robot may still move for them."""
        return [run for run in self.runs if run.moves]

    def start(self, steps: list[Step], turn: Turn) -> Run:
        run = Run(steps, turn)
        for other in self.motions if run.moves else ():
            other.cancel()
        run.task = asyncio.create_task(self._run(run))
        run.task.add_done_callback(lambda _: self._finish(run))
        self.runs.append(run)
        self._on_change()
        return run

    def confirm(self, run: Run) -> None:
        run.turn.say(read_back(self._profile, [step.call for step in run.steps]))
        run.confirmed.set()

    async def _run(self, run: Run) -> None:
        try:
            if run.moves:
                async with self._motion_lock:
                    await self._before_motion()
                    await self._run_steps(run)
            else:
                await self._run_steps(run)
        except SkillFailed as failure:
            await run.confirmed.wait()
            run.turn.end(FAILED, str(failure))
        else:
            run.turn.end(DONE)

    async def _run_steps(self, run: Run) -> None:
        while run.finished_steps < len(run.steps):
            step = run.steps[run.finished_steps]
            run.turn.emit("started", calls=(step.call,))
            reply = await self._performer.perform(step)
            await run.confirmed.wait()
            run.finished_steps += 1
            if run.finished_steps == len(run.steps):
                run.turn.say(reply or self._lexicon.reply("done"))
            elif not step.skill.moves:  # on the way, only answers are worth saying
                run.turn.say(reply)

    def _finish(self, run: Run) -> None:
        self.runs.remove(run)
        if not run.task.cancelled() and (error := run.task.exception()):
            log.error("a plan failed", exc_info=error)
            run.turn.end(FAILED, self._lexicon.reply("failed"))
        elif run.confirmed.is_set():
            run.turn.end(CANCELLED)
        self._on_change()
