"""Triggers: a time or a signal's value, and what to say or do then. They wait in the ledger."""

import asyncio
import contextlib
import logging
import time
from collections import deque
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.dialogue import Asked
from edgevox_ros.agent.ledger import INTERRUPTED, WAITING, Entry, Ledger
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.task import Task
from edgevox_ros.agent.turn import CANCELLED, DONE, now_s
from edgevox_ros.errors import SetupError
from edgevox_ros.skills.calls import Call, calls_as_data
from edgevox_ros.skills.templates import RenderError, render
from edgevox_ros.skills.units import convert

LOOK_EVERY_S = 0.5
RECENT_S = 60  # "never mind" may mean a trigger that was set or fired this lately
LATE_FROM_S = 60  # an order that fell due this long ago, while the robot was off, is not run
log = logging.getLogger(__name__)


class Triggers:
    def __init__(self, agent: Agent, ledger: Ledger) -> None:
        self._agent, self._ledger, self._lexicon = agent, ledger, agent.interpreter.lexicon
        self._reply, self._signals = self._lexicon.reply, agent.interpreter.profile.signals
        self._waiting: dict[Entry, asyncio.Task[None]] = {}
        agent.halt_listeners.append(lambda halt: self._cancel_those_that_move())
        agent.cancel_listeners.append(lambda: self._cancel_those_that_move(RECENT_S))
        self._stirred_s: dict[Entry, float] = {}  # when each was last set, or fired

    async def on_signal(self, task: Task, signal: str, relation: str, rest: str, tells: bool | None) -> str:
        """`rest` is the amount, and perhaps an order after it."""
        unit, tokens = self._signals[signal].unit, self._agent.interpreter.tokenizer(rest)
        amount = tokens[0].quantity if tokens else None
        if amount is None or not (amount.unit is None or amount.fits(unit)):
            raise SkillFailed(self._reply("no_amount", example=self._lexicon.speak_quantity(20, unit)))
        if not tells and not tokens[1:]:
            task.ask_for_the_rest(self._reply("what_then"))
        limit = convert(amount.value, amount.unit or unit, unit)
        when = self._reply(
            "when_signal", signal=signal, relation=relation, amount=self._lexicon.speak_quantity(limit, unit)
        )
        condition = {"signal": signal, "sign": 1 if relation == "above" else -1, "limit": limit}
        return await self._offer(task, when, condition, " ".join(token.raw for token in tokens[1:]), None)

    async def ask_what_then(self, task: Task, **when: Any) -> str:
        task.ask_for_the_rest(self._reply("what_then"))

    async def on_delay(
        self, task: Task, delay_s: float, repeats: bool | None, order: str | None, message: str | None
    ) -> str:
        when = self._reply("every" if repeats else "after_delay", delay=task.step_call.said["delay_s"])
        condition = {"due_s": self._agent.wall_clock() + delay_s, "every_s": delay_s if repeats else 0}
        return await self._offer(task, when, condition, order, message)

    async def on_time(
        self, task: Task, hour: int, minute: int | None, half: str | None, order: str | None, message: str | None
    ) -> str:
        hour, minute = divmod(hour, 100) if hour >= 100 and minute is None else (hour, minute or 0)  # "two thirty"
        if hour > (12 if half else 23) or minute > 59:
            raise SkillFailed(self._reply("no_such_time"))
        hours = [hour % 12 + 12 * (half == "pm")] if half else [hour % 12, hour % 12 + 12] if 0 < hour <= 12 else [hour]
        now = datetime.fromtimestamp(self._agent.wall_clock())
        times = (now.replace(hour=h, minute=minute, second=0) + timedelta(days=d) for h in hours for d in (0, 1))
        due = min(each for each in times if each > now)
        when = self._reply("at_time", time=f"{due:%H:%M}", is_tomorrow=due.date() > now.date())
        return await self._offer(task, when, {"due_s": due.timestamp(), "every_s": 0}, order, message)

    async def _offer(
        self, task: Task, when: str, condition: dict[str, Any], order: str | None, message: str | None
    ) -> str:
        self._ledger.check_room()
        calls: Sequence[Call] = task.plan(order) if order else ()
        skills = [self._agent.interpreter.profile.skills[call.skill] for call in calls]
        plan = read_back(self._agent.interpreter.profile, calls, always=True)
        data = condition | {"calls": calls_as_data(calls), "spoken": task.turn.spoken}
        data |= {
            "moves": any(s.may_lead_to_motion for s in skills),
            "alert": self._reply("alert", when=when, message=message, signal=condition.get("signal")),
        }
        entry = Entry(self._reply("trigger", when=when, plan=plan, message=message), data, WAITING)

        async def arm() -> str:
            self._ledger.check_room()
            self._arm(entry)
            try:
                await self._ledger.add(entry)
            except SetupError:
                return self._reply("trigger_unrecorded", trigger=entry.text)
            return self._reply("trigger_set", trigger=entry.text)

        return await (
            task.confirm(self._reply("confirm", plan=entry.text), arm) if any(s.acts for s in skills) else arm()
        )

    def restore(self, entries: list[Entry]) -> None:
        """One that moves needs a person's word again."""
        for entry in entries:
            data = entry.data
            is_late = (
                data["calls"]
                and not data.get("every_s")
                and time.time() - data.get("due_s", float("inf")) > LATE_FROM_S
            )
            if data["moves"] or is_late or data.get("signal") not in (None, *self._signals):
                self._ledger.end(entry, INTERRUPTED)
                self._agent.news_turn().end(DONE, self._reply("trigger_dropped", trigger=entry.text))
            else:
                self._ledger.open.append(entry)
                self._arm(entry)

    def drop(self, entry: Entry) -> None:
        """Leaving no trace."""
        if entry in self._waiting:
            self._waiting[entry].cancel()
            self._ledger.end(entry, CANCELLED, is_kept=False)

    def close(self) -> None:
        for task in self._waiting.values():
            task.cancel()

    def _arm(self, entry: Entry) -> None:
        def cancel() -> None:
            task.cancel()
            self._ledger.end(entry, CANCELLED)

        self._waiting[entry], entry.cancel = (task := asyncio.create_task(self._run(entry))), cancel
        self._stirred_s[entry] = now_s()
        task.add_done_callback(lambda _: (self._waiting.pop(entry), self._stirred_s.pop(entry)))

    def _cancel_those_that_move(self, stirred_within_s: float = float("inf")) -> None:
        for entry in list(self._waiting):
            if entry.data["moves"] and now_s() - self._stirred_s[entry] < stirred_within_s and entry.state == WAITING:
                entry.cancel()
                self._agent.news_turn().end(DONE, self._reply("trigger_cancelled", trigger=entry.text))
            elif entry.data["moves"] and entry.state == DONE:  # it is just about to fire
                entry.cancel()

    async def _run(self, entry: Entry) -> None:
        data = entry.data
        while entry.state == WAITING:
            await (
                self._reach(data["signal"], data["sign"], data["limit"])
                if "signal" in data
                else self._until(data["due_s"])
            )
            if data.get("every_s"):
                data["due_s"] = self._agent.wall_clock() + data["every_s"]
            with contextlib.suppress(SetupError):  # stored first, so that a crash cannot make it fire twice
                await (self._ledger.add(entry) if data.get("every_s") else self._ledger.end(entry, DONE))
            turn, self._stirred_s[entry] = self._agent.news_turn(), now_s()
            turn.spoken = data["spoken"]  # so that it does not move while the robot could not hear a stop
            if data["calls"]:
                if entry.state == DONE:
                    turn.outcome.add_done_callback(
                        lambda end: end.result() == DONE or self._ledger.end(entry, end.result())
                    )
                self._agent.run_order(
                    Asked(
                        calls=tuple(Call(**c) for c in data["calls"]),
                        confirms=True,
                        queued=data["moves"] and "signal" not in data,
                    ),
                    turn,
                )
            else:
                turn.end(DONE, data["alert"])

    async def _until(self, due_s: float) -> None:
        while (left_s := due_s - self._agent.wall_clock()) > 1e-3:  # the wall clock may be set meanwhile
            await asyncio.sleep(min(left_s, LOOK_EVERY_S))

    async def _reach(self, name: str, sign: int, limit: float) -> None:
        signal, newest, last_error = self._signals[name], deque[Any](maxlen=1), ""
        # rclpy needs a callback with a signature, which `append` lacks.
        async with self._agent.robot.watching(signal.topic, signal.type, lambda message: newest.append(message)):
            while True:
                await asyncio.sleep(LOOK_EVERY_S)
                try:
                    if newest and sign * (float(render(signal.value, {"result": newest[0]})) - limit) > 0:
                        return
                except (RenderError, TypeError, ValueError) as error:
                    if str(error) != last_error:
                        log.error("signals.%s: %s", name, last_error := str(error))
