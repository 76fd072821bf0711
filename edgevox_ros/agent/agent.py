"""Acts on what was understood, whichever way it came in."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from edgevox_ros.agent.guard_reports import GuardReports
from edgevox_ros.agent.liveness import Liveness
from edgevox_ros.agent.ports import Event, Outlet, Robot, SkillFailed
from edgevox_ros.agent.runner import Run, Runner
from edgevox_ros.agent.steps import Step
from edgevox_ros.agent.turn import DONE, FAILED, REFUSED, Turn, now_s
from edgevox_ros.language.understanding import CANCEL, ONLY_STOP, Interpreter, Question, Understanding
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import STOP
from edgevox_ros.skills.validator import Refusal
from edgevox_ros.stt.transcript import Halt

SOURCE = "agent"
ANSWER_WITHIN_S = 15.0
VOLUME_STEPS_DB = {"louder": 4.0, "quieter": -4.0}


@dataclass(frozen=True)
class _Asked:
    """The robot's open question: for a value, or whether it heard right."""

    until_s: float = float("-inf")
    question: Question | None = None
    calls: tuple[Call, ...] = ()


class Agent:
    def __init__(self, interpreter: Interpreter, settings: AgentSettings, robot: Robot, outlet: Outlet) -> None:
        self.interpreter, self.settings, self.outlet = interpreter, settings, outlet
        self.halted = False
        self.liveness = Liveness(settings.heartbeat_timeout_s, now_s)
        self._robot, self._reply = robot, interpreter.lexicon.reply
        self.runner = Runner(interpreter.profile, robot, self._before_motion, outlet.state_changed)
        self._last_reply = ""
        self._asked = _Asked()
        self._remainder: list[Step] = []
        self._remainder_until_s = 0.0
        self.guard = GuardReports()
        self.halt_listeners: list[Callable[[Halt], None]] = []
        self._chores: set[asyncio.Task[None]] = set()
        self._last_turn_id = 0

    def new_turn(self, utterance_id: int | None = None) -> Turn:
        self._last_turn_id += 1
        turn = Turn(self._last_turn_id if utterance_id is None else utterance_id, self.outlet, utterance_id is not None)
        turn.observers.append(self._note_reply)
        return turn

    def _note_reply(self, event: Event) -> None:
        if event.kind == "reply":
            self._last_reply = event.text

    def understand(self, text: str) -> Understanding:
        return self.interpreter.understand(text, self._asked.question if now_s() < self._asked.until_s else None)

    def obey_text(self, text: str, turn: Turn) -> None:
        turn.emit("heard", text)
        understanding = self.understand(text)
        if understanding.stop:
            self.halt()
        self.obey(understanding, turn)

    def obey_call(self, call: Call, turn: Turn) -> None:
        if call.skill == STOP:
            self.halt()
        self.obey(ONLY_STOP if call.skill == STOP else Understanding((call,), tier="call"), turn)

    def obey(self, understanding: Understanding, turn: Turn, draft: Run | None = None) -> Run | None:
        """A stop in it has been dealt with. `draft` is a run for the same words that this one confirms or revises."""
        asked, self._asked = self._asked if now_s() < self._asked.until_s else _Asked(), _Asked()
        if understanding.shown_calls:
            turn.emit("planned", understanding.tier, understanding.shown_calls)
        calls = asked.calls if understanding.control == "yes" else understanding.calls
        if calls:
            return self._run_calls(calls, turn, draft)
        if understanding.control:
            self._control(understanding.control, turn, asked)
        elif understanding.stop and not understanding.reply:
            self._spawn(self._acknowledge_halt(turn))
        else:
            self._asked = _Asked(now_s() + ANSWER_WITHIN_S, understanding.question)
            turn.end(REFUSED, understanding.reply or self._reply("not_understood"))
        return None

    def ask_if_heard_right(self, text: str, calls: tuple[Call, ...], turn: Turn) -> None:
        self._asked = _Asked(now_s() + ANSWER_WITHIN_S, calls=calls)
        turn.end(REFUSED, self._reply("doubtful", text=text))

    def start_early(self, calls: tuple[Call, ...], turn: Turn, draft: Run | None) -> Run | None:
        """Starts the first step in silence, if the robot is still and the step is complete and can be revised."""
        skill = self.interpreter.profile.skills[calls[0].skill]
        is_still = all(run is draft for run in self.runner.motions)
        if not (skill.early and is_still and calls[0].args.keys() == skill.args.keys()):
            return None
        with contextlib.suppress(Refusal):
            return self.runner.start(self._steps(calls, turn, draft)[:1], turn)
        return None

    def halt(self, utterance_id: int = 0) -> None:
        halt = Halt(SOURCE, time.time(), utterance_id)
        self._robot.halt(halt)
        self.on_halt(halt)

    def on_halt(self, halt: Halt) -> None:
        self.halted = True
        self.guard.expect(halt)
        self._asked = _Asked()
        if self.interrupt(self.runner.runs) and halt.source != SOURCE and not halt.utterance_id:
            self._spawn(self._acknowledge_halt(self.new_turn()))
        for listener in self.halt_listeners:
            listener(halt)
        self.outlet.state_changed()

    def on_halt_report(self, halts: list[Halt], still_moving: bool) -> None:
        self.guard.on_report(halts, still_moving)
        if still_moving:
            self.new_turn().end(FAILED, self._reply("still_moving"))

    def interrupt(self, runs: list[Run]) -> bool:
        """Cancels them, and keeps what is left of a motion for "continue". False if none was running."""
        live = [run for run in runs if run.live]
        for run in live:
            run.cancel()
            if run.moves and run.confirmed.is_set():
                self._remainder = run.steps[run.finished_steps :]
                self._remainder_until_s = now_s() + self.settings.continue_within_s
        return bool(live)

    def reset(self) -> None:
        self._asked, self._remainder, self._last_reply = _Asked(), [], ""

    def obstacle(self, spoken: bool) -> str:
        """Why no motion may run now, as a reply; empty if it may."""
        if self.liveness.problem("guard"):
            return self._reply("no_guard")
        return self._reply("deaf") if spoken and self.liveness.problem("audio", "stt") else ""

    def enforce_liveness(self) -> None:
        for run in self.runner.motions:
            if (reply := self.obstacle(run.turn.spoken)) and self.interrupt([run]):
                run.turn.say(reply)

    def _steps(self, calls: tuple[Call, ...], turn: Turn, draft: Run | None) -> list[Step]:
        """Raises Refusal."""
        skills = self.interpreter.profile.skills
        steps = [Step(self.interpreter.validator.completed(call), skills[call.skill]) for call in calls]
        if not all(step.skill.bound for step in steps):
            raise Refusal(self._reply("unbound"))
        if any(step.skill.moves for step in steps) and (reply := self.obstacle(turn.spoken)):
            raise Refusal(reply)
        if draft and draft.steps[0].call.skill == calls[0].skill:
            steps[0].progress = draft.steps[0].progress
        return steps

    def _run_calls(self, calls: tuple[Call, ...], turn: Turn, draft: Run | None) -> Run | None:
        try:
            steps = self._steps(calls, turn, draft)
        except Refusal as refusal:
            turn.end(REFUSED, str(refusal))
            return None
        if draft and draft.live and draft.turn is turn and draft.steps[0].call == steps[0].call:
            run, draft.steps = draft, steps
        else:
            run = self.runner.start(steps, turn)
        if run.moves:
            self._remainder = []
        self.runner.confirm(run)
        return run

    def _control(self, control: str, turn: Turn, asked: _Asked) -> None:
        if control == CANCEL:
            self.interrupt(self.runner.runs)
            turn.end(DONE, self._reply("cancelled"))
        elif control == "continue":
            self._continue(turn)
        elif control == "repeat":
            self._asked = asked
            turn.end(DONE, self._last_reply or self._reply("nothing_to_repeat"))
        elif control in VOLUME_STEPS_DB:
            self._spawn(self._change_volume(VOLUME_STEPS_DB[control], turn))
        elif control == "close":
            turn.end(DONE, self._reply("closed"))
        else:  # a "no", or a "yes" to nothing
            turn.end(DONE, self._reply("declined") if asked.calls or asked.question else "")

    def _continue(self, turn: Turn) -> None:
        steps = self._remainder if now_s() < self._remainder_until_s else []
        if not steps:
            turn.end(REFUSED, self._reply("nothing_to_continue"))
        elif steps[0].progress.sent and steps[0].skill.moves and not steps[0].skill.early:
            turn.end(REFUSED, self._reply("cannot_continue"))
        elif reply := self.obstacle(turn.spoken):
            turn.end(REFUSED, reply)
        else:
            self._remainder = []
            turn.emit("planned", "continue", tuple(step.call for step in steps))
            self.runner.confirm(self.runner.start(steps, turn))

    async def _change_volume(self, step_db: float, turn: Turn) -> None:
        try:
            changed = await self._robot.change_volume(step_db)
        except SkillFailed as failure:
            turn.end(FAILED, str(failure))
        else:
            turn.end(DONE, self._reply("volume_changed" if changed else "volume_at_limit"))

    async def _before_motion(self) -> None:
        await self.guard.wait()
        self._robot.release_lock()
        self.halted = False

    async def _acknowledge_halt(self, turn: Turn) -> None:
        await self.guard.wait()
        if self.guard.still_moving:
            turn.end(FAILED)
        else:
            turn.end(DONE, "" if self.runner.motions else self._reply("halted"))

    def _spawn(self, chore: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(chore)
        self._chores.add(task)  # the loop keeps only a weak reference
        task.add_done_callback(self._chores.discard)
