"""The one runner. A plan runs as one cancellable task, and plans that move take turns."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.steps import Performer, Step
from edgevox_ros.agent.turn import CANCELLED, DONE, FAILED, PLAN, Turn

log = logging.getLogger(__name__)


class Run:
    """A plan that is running. Until it is confirmed, it does only its first step, and says nothing."""

    def __init__(self, steps: list[Step], turn: Turn, queued: bool = False) -> None:
        self.steps, self.turn, self.queued = steps, turn, queued
        self.finished_steps = 0
        self.confirmed = asyncio.Event()
        self.cancelled = self.has_begun = False
        self.task: asyncio.Task[None]

    @property
    def takes_turns(self) -> bool:
        return self.queued or any(step.skill.moves for step in self.steps)

    @property
    def leads_to_motion(self) -> bool:
        return self.queued or any(step.skill.may_lead_to_motion for step in self.steps)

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
        performer: Performer,
        before_motion: Callable[[], Awaitable[None]],
        on_accepted: Callable[[], None],
        on_change: Callable[[], None],
    ) -> None:
        self.runs: list[Run] = []
        self._performer, self._reply = performer, performer.lexicon.reply
        self._before_motion, self._on_accepted, self._on_change = before_motion, on_accepted, on_change
        self._motion_lock = asyncio.Lock()

    @property
    def motions(self) -> list[Run]:
        """With those that wait their turn, and those being cancelled, since the robot may still move for them."""
        return [run for run in self.runs if run.takes_turns]

    def start(self, steps: list[Step], turn: Turn, queued: bool = False) -> Run:
        run = Run(steps, turn, queued and any(other.live for other in self.motions))
        for other in self.motions if run.takes_turns and not run.queued else ():
            other.cancel()
        return self._track(run, lambda: self._run(run))

    def start_thinking(self, think: Callable[[], Awaitable[None]], turn: Turn) -> Run:
        """A run with no steps, which a stop or the next sentence ends. `think` must see to the turn's end."""
        run = Run([], turn)
        run.confirmed.set()
        return self._track(run, think)

    def stop_thinking(self) -> None:
        for run in self.runs:
            if not run.steps:
                run.cancel()

    def confirm(self, run: Run) -> None:
        plan = read_back(self._performer.profile, [step.call for step in run.steps])
        run.turn.say(self._reply("queued", plan=plan) if run.queued else plan)
        run.turn.notes[PLAN] = [step.call for step in run.steps]
        run.confirmed.set()
        self._note_acceptance(run)

    def _note_acceptance(self, run: Run) -> None:
        """An early start is not yet an accepted command, so it must not clear the lock."""
        if run.has_begun and run.confirmed.is_set():
            self._on_accepted()

    def _track(self, run: Run, work: Callable[[], Awaitable[None]]) -> Run:
        async def guarded() -> None:
            try:
                await work()
            except SkillFailed as failure:
                await run.confirmed.wait()
                run.turn.end(FAILED, str(failure))

        run.task = asyncio.create_task(guarded())
        run.task.add_done_callback(lambda _: self._finish(run))
        self.runs.append(run)
        self._on_change()
        return run

    async def _run(self, run: Run) -> None:
        if run.takes_turns:
            async with self._motion_lock:
                await self._before_motion()
                run.has_begun = True
                self._note_acceptance(run)
                await self._run_steps(run)
        else:
            await self._run_steps(run)
        run.turn.end(DONE)

    async def _run_steps(self, run: Run) -> None:
        while run.finished_steps < len(run.steps):
            step = run.steps[run.finished_steps]
            run.turn.emit("started", calls=(step.call,))
            try:
                reply = await self._performer.jobs.perform(step, run.turn, run.steps[run.finished_steps + 1 :])
            except Exception:
                self.drop_queue_behind(run)
                raise
            await run.confirmed.wait()
            run.finished_steps += 1
            if run.finished_steps == len(run.steps):
                run.turn.say(reply or self._reply("done"))
            elif not step.skill.moves:  # on the way, only answers are worth saying
                run.turn.say(reply)

    def drop_queue_behind(self, run: Run) -> None:
        """What was queued counts on this run's success."""
        for other in self.runs[self.runs.index(run) + 1 :] if run.takes_turns else ():
            if other.queued:
                other.cancel()

    def _finish(self, run: Run) -> None:
        self.runs.remove(run)
        if not run.task.cancelled() and (error := run.task.exception()):
            log.error("a plan failed", exc_info=error)
            run.turn.end(FAILED, self._reply("failed"))
        elif run.task.cancelled() and run.confirmed.is_set():
            run.turn.end(CANCELLED)
        self._on_change()
