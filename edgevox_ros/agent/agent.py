"""Acts on what was understood, whichever way it came in."""

import asyncio
import contextlib
import math
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from edgevox_ros.agent.asking import Asker
from edgevox_ros.agent.builtin_hooks import TIMINGS
from edgevox_ros.agent.chat import chat
from edgevox_ros.agent.consultation import Consultant
from edgevox_ros.agent.controls import Controls
from edgevox_ros.agent.dialogue import Asked, Dialogue
from edgevox_ros.agent.guard_reports import GuardReports
from edgevox_ros.agent.hooks import Veto
from edgevox_ros.agent.liveness import Liveness
from edgevox_ros.agent.mind import TEXT
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.ports import Event, Outlet, Robot, SkillFailed
from edgevox_ros.agent.replies import ask_to_confirm
from edgevox_ros.agent.runner import Run, Runner
from edgevox_ros.agent.steps import Performer, Step
from edgevox_ros.agent.turn import ASKED, CANCELLED, DONE, FAILED, HEARD, NEWS, PLANNED, REFUSED, Turn, now_s
from edgevox_ros.language.understanding import CANCEL, NO_TIER, ONLY_STOP, Interpreter, Understanding
from edgevox_ros.llm.client import Llm
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import STOP
from edgevox_ros.skills.skill import Skill
from edgevox_ros.skills.validator import Refusal
from edgevox_ros.stt.transcript import Halt

SOURCE = "agent"
MAX_QUEUED = 10
BASE_SILENT_AFTER_S = 2.0  # it is silent too while it plans on a large map


class Agent:
    def __init__(
        self,
        names: Names,
        settings: AgentSettings,
        robot: Robot,
        outlet: Outlet,
        llm: Llm | None,
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        """`wall_clock` is only for stamps that other nodes see. All waiting is on the event loop's clock."""
        self.wall_clock, mind = wall_clock, names.mind
        self.mind, self.settings, self.outlet = mind, settings, outlet
        self.robot, self._reply = robot, self.interpreter.lexicon.reply
        self.dialogue = Dialogue()
        self.liveness = Liveness(settings.heartbeat_timeout_s, now_s)
        self.consultant = Consultant(mind, settings, llm) if llm else None
        self.guard = GuardReports()
        self._asked_about: Run | None = None  # started early for the words that the open question is about
        self.names, self.asker = names, Asker(mind, outlet)
        self.performer = Performer(mind, self.dialogue, robot, names, self.asker)
        self.runner = Runner(self.performer, self._wait_for_the_guard, self._on_motion_accepted, outlet.state_changed)
        self._controls = Controls(self.interpreter, self.dialogue, robot)
        self.halted = False
        self.halt_listeners: list[Callable[[Halt], None]] = []
        self.stop_listeners: list[Callable[[str], None]] = []  # of each sentence with a stop in it, addressed or not
        self.turn_listeners: list[Callable[[Turn, Event], None]] = []
        self.cancel_listeners: list[Callable[[], None]] = []
        self.reset_listeners: list[Callable[[], None]] = []
        self.greeting: Callable[[], Awaitable[str]]
        self._remainder: list[Step] = []
        self._remainder_until_s = 0.0
        self._chores: set[asyncio.Task[None]] = set()
        self._last_turn_id = self._halt_count = 0

    @property
    def interpreter(self) -> Interpreter:
        return self.mind.interpreter

    @property
    def _skills(self) -> dict[str, Skill]:
        return self.interpreter.profile.skills

    def news_turn(self) -> Turn:
        """One that nobody asked for."""
        (turn := self.new_turn()).notes[NEWS] = True
        return turn

    def new_turn(self, utterance_id: int | None = None) -> Turn:
        self._last_turn_id += 1
        turn = Turn(self._last_turn_id if utterance_id is None else utterance_id, self.outlet, utterance_id is not None)

        def observe(event: Event) -> None:
            for listener in self.turn_listeners:
                listener(turn, event)
            if event.kind == "heard":
                turn.notes[HEARD] = True
            elif event.kind == "reply":
                self.dialogue.last_reply = event.text
            elif event.kind == "ended":
                with contextlib.suppress(Veto):  # there is nothing left to block
                    self.mind.hooks.apply("run_end", event.text, turn.notes)
                if timings := turn.notes.get(TIMINGS):
                    turn.emit("timed", ", ".join(f"{stage} {ms:.0f} ms" for stage, ms in timings.items()))

        turn.observers.append(observe)
        return turn

    def can_chat_about(self, understanding: Understanding) -> bool:
        is_open = understanding.tier == NO_TIER and bool(understanding.reply)
        return is_open and self.consultant is not None and not self.consultant.llm.problem

    def obey_text(self, text: str, turn: Turn) -> None:
        turn.emit("heard", text)
        if is_stop := self.interpreter.stop_words.found_in(text):  # before any hook can take time
            self.halt()
            self.overhear_stop(text)
        elif not turn.via and self.asker.hear(self.asker.open, text, is_clear=True):
            turn.end(DONE)
            return
        understanding = self.mind.understand(text, self.dialogue.context, turn.notes)
        if understanding.stop and not is_stop:
            self.halt()
        if understanding.empty and understanding.named:
            self.wake(understanding.named, turn)
        else:
            self.obey(understanding, turn)

    def overhear_stop(self, text: str) -> None:
        for listener in self.stop_listeners:
            listener(text)

    def wake(self, name: str, turn: Turn) -> None:
        """On its name alone."""
        self.dialogue.persona = name or self.dialogue.persona
        self.outlet.say("", chime=True)
        self._spawn(self._end_with(self.greeting, turn))

    async def _end_with(self, work: Callable[[], Awaitable[str]], turn: Turn) -> None:
        try:
            turn.end(DONE, await work())
        except SkillFailed as failure:
            turn.end(FAILED, str(failure))
        finally:
            turn.end(FAILED)

    def obey_call(self, call: Call, turn: Turn) -> None:
        """A program needs no confirmation, and its call leaves an open question to a person as it is."""
        if call.skill == STOP:
            self.halt()
            self.obey(ONLY_STOP, turn)
        else:
            turn.emit("planned", "call", (call,))
            self.run_order(Asked(calls=(call,), confirms=True), turn)

    def obey(self, understanding: Understanding, turn: Turn, draft: Run | None = None) -> Run | None:
        """A stop in it has been dealt with. `draft` is a run for the same words that this one confirms or revises."""
        asked, control = self.dialogue.asked, understanding.control
        self.dialogue.persona = understanding.named or self.dialogue.persona
        if control != "repeat":
            self.dialogue.ask(Asked())
        self.runner.stop_thinking()
        if control == "yes" or understanding.tier == "answer":
            draft = draft or self._asked_about
        self._asked_about = draft if control != "repeat" else self._asked_about
        order = Asked(calls=understanding.calls, queued=understanding.queued)
        if control in ("yes", "again"):
            order = asked if control == "yes" else Asked(calls=self.dialogue.last_calls, queued=understanding.queued)
        if calls := understanding.shown_calls or order.calls:
            turn.emit("planned", understanding.tier, calls)
        if order.calls:
            return self.run_order(order, turn, draft)
        if order.on_yes:
            self._spawn(self._end_with(order.on_yes, turn))
        elif control == CANCEL:
            if not self.settings.execute:
                self.outlet.hand_over(turn.id, [Call(STOP)])
            if not self.interrupt(self.runner.runs):  # "stop", and then "never mind"
                self._remainder = []
            turn.end(DONE, self._reply("cancelled"))
            for listener in self.cancel_listeners:
                listener()
        elif control == "continue":
            self._continue(turn)
        elif control:
            self._spawn(self._controls.obey(control, turn, was_asked=asked != Asked()))
        elif understanding.stop and not understanding.reply:
            self._spawn(self._acknowledge_halt(turn))
        elif self.can_chat_about(understanding):
            self.runner.start_thinking(lambda: self._chat(turn), turn)
        else:
            self.dialogue.ask(Asked(understanding.question, queued=understanding.queued))
            turn.end(
                ASKED if understanding.unfinished and understanding.question else REFUSED,
                understanding.reply or self._reply("not_understood"),
            )
        return None

    def ask_if_heard_right(self, text: str, understanding: Understanding, turn: Turn, draft: Run | None) -> None:
        self._asked_about = draft
        self.dialogue.ask(Asked(calls=understanding.calls, queued=understanding.queued))
        turn.end(ASKED, self._reply("doubtful", text=text))

    def start_early(self, calls: tuple[Call, ...], turn: Turn, draft: Run | None) -> Run | None:
        """Starts the first step in silence, if the robot is still and the step is complete and can be revised."""
        skill = self._skills[calls[0].skill]
        is_still = all(run is draft for run in self.runner.motions)
        is_settled = self.is_fully_said(calls[0]) and not any(self._skills[c.skill].needs_confirmation for c in calls)
        if self.settings.execute and skill.early and is_still and is_settled and not self.robot.moves_for_another():
            with contextlib.suppress(Refusal):
                return self.runner.start(self._steps(calls, turn, draft)[:1], turn)
        return None

    def is_fully_said(self, call: Call) -> bool:
        own = {name for name, argument in self._skills[call.skill].args.items() if not argument.first}
        return call.args.keys() == own and not call.assumed

    def halt(self, utterance_id: int = 0) -> None:
        halt = Halt(SOURCE, self.wall_clock(), utterance_id)
        self.robot.halt(halt)
        self.on_halt(halt)

    def halt_for_a_silent_server(self) -> None:
        """It may have left the robot moving. Our own next plan is not cancelled, but waits for the guard."""
        halt = Halt(SOURCE, self.wall_clock())
        self.robot.halt(halt)
        self.guard.expect(halt)

    def on_halt(self, halt: Halt) -> None:
        self.halted, self._halt_count = True, self._halt_count + 1
        self.guard.expect(halt)
        self.dialogue.ask(Asked())
        self.asker.cancel_all()
        if not self.settings.execute:
            self.outlet.hand_over(halt.utterance_id, [Call(STOP)])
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
        """Cancels them and what is queued behind them, and keeps the rest for "continue". False if none was running."""
        live = [run for run in runs if run.live]
        motions = [run for run in self.runner.motions if run.live and run.confirmed.is_set()]
        for run in live:
            run.cancel()
            self.runner.drop_queue_behind(run)
        if remainder := [step for run in motions if run.cancelled for step in run.steps[run.finished_steps :]]:
            self._remainder, self._remainder_until_s = remainder, now_s() + self.settings.continue_within_s
        return bool(live)

    def reset(self) -> None:
        self.dialogue.clear()
        for listener in self.reset_listeners:
            listener()
        self._remainder = []

    def enforce_liveness(self) -> None:
        for node in ("base", "arm"):
            if BASE_SILENT_AFTER_S < self.liveness.silent_s(node) < math.inf and self.interrupt(self.runner.motions):
                self.halt_for_a_silent_server()
                self.new_turn().end(FAILED, self._reply("no_server", name=node))
        for run in [run for run in self.runner.runs if run.leads_to_motion]:
            if (reply := self._obstacle(run.turn.spoken)) and self.interrupt([run]):
                run.turn.say(reply)

    def _obstacle(self, spoken: bool) -> str:
        """Why no motion may run now, as a reply; empty if it may."""
        if self.liveness.problem("guard"):
            return self._reply("no_guard")
        return self._reply("deaf") if spoken and self.liveness.problem("audio", "stt") else ""

    def _steps(self, calls: tuple[Call, ...], turn: Turn, draft: Run | None) -> list[Step]:
        """Raises Refusal."""
        steps = [self.performer.step(call) for call in calls]
        if self.settings.execute:
            self.performer.check_runnable(steps)
        if any(step.skill.may_lead_to_motion for step in steps) and (reply := self._obstacle(turn.spoken)):
            raise Refusal(reply)
        if draft and draft.steps[0].call.skill == calls[0].skill:
            steps[0].progress = draft.steps[0].progress
        return steps

    def run_order(self, order: Asked, turn: Turn, draft: Run | None = None, is_a_guess: bool = False) -> Run | None:
        try:
            steps = self._steps(order.calls, turn, draft)
            if order.queued and len(self.runner.motions) > MAX_QUEUED:
                raise Refusal(self._reply("too_many_steps", most=MAX_QUEUED))
        except Refusal as refusal:
            turn.end(REFUSED, str(refusal))
            return None
        if is_a_guess or (not order.confirms and any(step.skill.needs_confirmation for step in steps)):
            self.dialogue.ask(Asked(calls=order.calls, confirms=True, queued=order.queued))
            turn.end(ASKED, ask_to_confirm(self.interpreter, order.calls))
            return None
        if not self.settings.execute:
            self._hand_over(steps, turn)
            self.dialogue.note_plan(order.calls)
            return None
        if draft and draft.live and draft.turn is turn and draft.steps[0].call == steps[0].call:
            run, draft.steps = draft, steps
        else:
            if draft:
                draft.cancel()
            run = self.runner.start(steps, turn, order.queued)
        if run.takes_turns:
            self._remainder = []
        if NEWS not in turn.notes:  # "again" means the person's own order
            self.dialogue.note_plan(order.calls)
        self.runner.confirm(run)
        return run

    def _hand_over(self, steps: list[Step], turn: Turn) -> None:
        async def after_the_guard() -> None:
            await self.guard.wait()
            if halts_before != self._halt_count:
                turn.end(CANCELLED)
                return
            if any(step.skill.moves for step in steps):
                self._on_motion_accepted()
            self.outlet.hand_over(turn.id, calls)
            turn.end(PLANNED)

        try:
            calls, halts_before = [self.mind.cleared(step.call, turn.notes) for step in steps], self._halt_count
        except Refusal as refusal:
            turn.end(REFUSED, str(refusal))
        else:
            self._spawn(after_the_guard())

    async def _chat(self, turn: Turn) -> None:
        assert self.consultant
        try:
            calls, is_sure = await chat(self.consultant, self.performer, self.dialogue, turn.notes[TEXT], turn)
        except Refusal as refusal:
            turn.end(REFUSED, str(refusal))
            return
        if calls:
            turn.emit("planned", "llm", calls)
            self.run_order(Asked(calls=calls), turn, is_a_guess=not is_sure)
        else:
            turn.end(DONE if turn.replies else REFUSED, "" if turn.replies else self._reply("not_understood"))

    def _continue(self, turn: Turn) -> None:
        steps = self._remainder if now_s() < self._remainder_until_s else []
        if not steps or not self.settings.execute:
            turn.end(REFUSED, self._reply("nothing_to_continue"))
        elif steps[0].progress.sent and steps[0].skill.moves and not steps[0].skill.early:
            turn.end(REFUSED, self._reply("cannot_continue"))
        elif reply := self._obstacle(turn.spoken):
            turn.end(REFUSED, reply)
        else:
            self._remainder = []
            turn.emit("planned", "continue", tuple(step.call for step in steps))
            self.runner.confirm(self.runner.start(steps, turn))

    async def _wait_for_the_guard(self) -> None:
        await self.guard.wait()  # looked up each time, since a reloaded agent takes over the last one's

    def _on_motion_accepted(self) -> None:
        self.robot.release_lock()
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
