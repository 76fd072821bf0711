"""Runs steps as jobs: recorded before they start, announced when they end, and reconciled after a crash."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Awaitable, Sequence

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.budget import Budget
from edgevox_ros.agent.dialogue import Asked
from edgevox_ros.agent.hooks import Veto
from edgevox_ros.agent.ledger import INTERRUPTED, Entry, Ledger
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.steps import Step
from edgevox_ros.agent.turn import ASKED, CANCELLED, DONE, FAILED, Turn
from edgevox_ros.errors import SetupError
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.programs import Program
from edgevox_ros.skills.calls import Call, calls_as_data
from edgevox_ros.skills.validator import Refusal

RECORD_MOTION_WITHIN_S = 0.003  # a slow or full disk must not hold the robot back
POLL_S = 0.1
PROGRAM_GRACE_S = 5.0  # a program's worker keeps the time limit itself
log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, agent: Agent, keeper: Keeper, ledger: Ledger, budget: Budget) -> None:
        self._agent, self._keeper, self._ledger, self._budget = agent, keeper, ledger, budget
        self._reply, self._performer = agent.interpreter.lexicon.reply, agent.performer
        self._detached: set[asyncio.Task[None]] = set()
        self._limits_s: dict[int, tuple[Entry, float]] = {}  # by the step's identity
        self.is_closing = False

    async def perform(self, step: Step, turn: Turn, rest: Sequence[Step] | None) -> str:
        """`rest` is the plan after it, and None for a step inside another skill."""
        skill = step.skill
        if not skill.is_job and (rest is None or not skill.moves):
            return await self._performer.perform(step, turn)
        data = {"skill": step.call.skill, "calls": calls_as_data([each.call for each in (step, *(rest or ()))])}
        entry = Entry(read_back(self._performer.profile, [step.call], always=True), data)
        entry.cancel = lambda: self._agent.interrupt([run for run in self._agent.runner.runs if run.turn is turn])
        if not skill.is_job:
            return await self._move(entry, step, turn)
        if skill.moves or rest is None or rest:  # what follows it counts on it
            return await self._work(entry, step, turn, await self._admit(entry, step, turn))
        limit_s, own_turn = await self._admit(entry, step, turn), self._agent.news_turn()
        self._detach(entry, self._work(entry, step, own_turn, limit_s), own_turn)
        return self._reply("job_started")

    async def _move(self, entry: Entry, step: Step, turn: Turn) -> str:
        try:
            await asyncio.wait([self._ledger.add(entry, durable=False)], timeout=RECORD_MOTION_WITHIN_S)
            return await self._performer.perform(step, turn)
        finally:
            self._ledger.end(entry, DONE, is_kept=False)

    async def _admit(self, entry: Entry, step: Step, turn: Turn) -> float:
        """Records it, and gives its time limit. All of that is spent now, in case we do not live to see its end."""
        if step.skill.program and not self._agent.settings.programs:
            raise SkillFailed(self._reply("programs_off"))
        self._ledger.check_room()
        try:
            limit_s = min(self._budget.left("job_s", turn.notes), step.skill.timeout_s or float("inf"))
        except Veto as veto:
            raise SkillFailed(str(veto)) from None
        entry.data |= {"is_program": bool(step.skill.program), "is_long": True}
        self._budget.spend("job_s", limit_s, turn.notes)
        try:
            await self._ledger.add(entry)
        except (SetupError, asyncio.CancelledError) as error:
            self._budget.spend("job_s", -limit_s, turn.notes)
            self._ledger.end(entry, CANCELLED, is_kept=False)
            if isinstance(error, SetupError):
                raise SkillFailed(self._reply("job_unrecorded")) from None
            raise
        return limit_s

    async def _work(self, entry: Entry, step: Step, turn: Turn, limit_s: float) -> str:
        self._limits_s[id(step)], began_s = (entry, limit_s), time.monotonic()
        try:
            work = asyncio.wait_for(
                self._performer.perform(step, turn), limit_s + PROGRAM_GRACE_S * entry.data["is_program"]
            )
            return await self._to_its_end(entry, work)
        finally:
            del self._limits_s[id(step)]
            if not self.is_closing:
                self._budget.spend("job_s", min(time.monotonic() - began_s - limit_s, 0), turn.notes)

    async def _to_its_end(self, entry: Entry, work: Awaitable[str]) -> str:
        state = FAILED
        try:
            reply, state = await work, DONE
            return reply
        except asyncio.TimeoutError:
            raise SkillFailed(self._reply("timed_out")) from None
        except asyncio.CancelledError:
            state = CANCELLED
            raise
        finally:
            if not self.is_closing:  # or else the next run of the agent tells of it
                stored, program = self._ledger.end(entry, state), self._program(entry)
                stored.add_done_callback(lambda done: None if done.exception() else program.clear_away())

    def _detach(self, entry: Entry, work: Awaitable[str], turn: Turn) -> None:
        async def announce() -> None:
            try:
                turn.end(DONE, self._reply("job_done", job=entry.text.rstrip("."), reply=await work))
            except Exception as error:
                if not isinstance(error, SkillFailed):
                    log.exception("the job %s failed", entry.data["skill"])
                reason = str(error) if isinstance(error, SkillFailed) else ""
                turn.end(FAILED, self._reply("job_failed", job=entry.text.rstrip("."), reason=reason))
            finally:
                turn.end(CANCELLED)

        self._detached.add(task := asyncio.create_task(announce()))
        task.add_done_callback(self._detached.discard)

        def cancel() -> None:
            entry.cancel = lambda: None  # a second cancel would break off the wait for its end
            task.cancel()

        entry.cancel = cancel

    def _program(self, entry: Entry) -> Program:
        assert self._keeper.folder
        return Program(self._keeper.folder, entry.id)

    async def run_program(self, step: Step, command: list[str]) -> str:
        entry, limit_s = self._limits_s[id(step)]
        for word, template in zip(command, step.skill.program or (), strict=True):
            if "\0" in word or (word.startswith("-") and not template.startswith("-")):
                raise SkillFailed(self._reply("bad_program_argument"))
        try:
            self._program(entry).start(command, limit_s, self._performer.profile.path.parent)
        except OSError as error:
            log.error("skills.%s: %s", step.call.skill, error)
            raise SkillFailed(self._reply("job_unrecorded")) from None
        return await self._follow(self._program(entry))

    async def _follow(self, program: Program) -> str:
        try:
            while program.is_running:
                await asyncio.sleep(POLL_S)
        except asyncio.CancelledError:
            for _ in range(round(PROGRAM_GRACE_S / POLL_S)):
                if self.is_closing or not program.is_running:
                    break
                program.ask_to_end()
                await asyncio.sleep(POLL_S)
            raise
        state, last_line = program.result()
        if state != DONE:
            raise SkillFailed(
                last_line if state == FAILED else self._reply("timed_out" if state == "timed_out" else "cut_short")
            )
        return last_line

    def reconcile(self, entries: list[Entry]) -> None:
        """With what an earlier run of the agent left open. Nothing is run again unless a person says so."""
        for entry in entries:
            if entry.data.get("is_program"):
                self._ledger.open.append(entry)
                self._detach(
                    entry, self._to_its_end(entry, self._follow(self._program(entry))), self._agent.news_turn()
                )
                continue
            self._ledger.end(entry, INTERRUPTED)
            told, calls = self._reply("was_interrupted", job=entry.text.rstrip(".")), self._resumable(entry)
            if calls:
                self._agent.dialogue.ask(Asked(calls=calls, confirms=True))
            question = (
                self._reply("resume", rest=read_back(self._performer.profile, calls[1:], always=True)) if calls else ""
            )
            self._agent.news_turn().end(ASKED if calls else DONE, f"{told} {question.strip()}")
        self._ledger.show()

    def _resumable(self, entry: Entry) -> tuple[Call, ...]:
        """Only a motion to a fixed goal, since nobody knows how much of any other was done."""
        with contextlib.suppress(Refusal, KeyError, IndexError):
            steps = [self._performer.step(Call(**call)) for call in entry.data["calls"]]
            if steps[0].skill.early and not any(binding.progress for binding in steps[0].skill.bindings):
                return tuple(step.call for step in steps)
        return ()

    async def close(self) -> None:
        """Programs run on."""
        self.is_closing = True
        if cancelled := [task for task in self._detached if task.cancel()]:
            await asyncio.wait(cancelled, timeout=1)
