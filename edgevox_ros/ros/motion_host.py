"""Runs one motion at a time for a node's action servers, a control tick at a time."""

import math
import time
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from edgevox_ros.motion.driver import TICK_S, Blocked
from edgevox_ros.ros.actions import ServedGoal
from edgevox_ros.ros.node import VoiceNode

TickT = TypeVar("TickT")


class MotionHost(VoiceNode, Generic[TickT]):
    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self.goal: ServedGoal | None = None
        self._heard_s: dict[str, float] = {}
        self._ticker = self.create_timer(TICK_S, self._tick)
        self._ticker.cancel()
        self.create_timer(0.5, self._report)

    def sense(self) -> None:
        """Reads the sensors that have no callback."""

    def problem(self) -> str:
        """Why nothing may move, as a sentence that can be spoken; empty if it may."""
        raise NotImplementedError

    def send(self, tick: TickT) -> None:
        raise NotImplementedError

    def come_to_rest(self, message: str) -> Any:
        """It gives the goal's result."""
        raise NotImplementedError

    def heard(self, sensor: str, ago_s: float = 0.0) -> None:
        self._heard_s[sensor] = time.monotonic() - ago_s

    def silent_s(self, sensor: str) -> float:
        return time.monotonic() - self._heard_s.get(sensor, -math.inf)

    def start(self, goal: ServedGoal, motion: Iterator[TickT]) -> None:
        """Call `finish` first, for the goal that this one takes over from."""
        self.goal, self._motion = goal, motion
        goal.on_cancel = lambda: self.finish(False) if self.goal is goal else None
        self._ticker.reset()
        self._tick()

    def finish(self, succeeded: bool, message: str = "") -> None:
        goal, self.goal = self.goal, None
        if goal:
            self._ticker.cancel()
            goal.finish(succeeded, self.come_to_rest(message))

    def close(self) -> None:
        self.finish(False, "I'm shutting down.")

    def _report(self) -> None:
        self.sense()
        self.beat(self.problem())

    def _tick(self) -> None:
        if self.goal is None:
            return
        self.sense()
        if problem := self.problem():
            self.finish(False, problem)
            return
        began_s = time.monotonic()
        try:
            self.send(next(self._motion))
        except StopIteration:
            self.finish(True)
        except Blocked as blocked:
            self.finish(False, str(blocked))
        # While a long plan is made the robot stands, and no sensor message can be read.
        self._heard_s = {sensor: heard_s + time.monotonic() - began_s for sensor, heard_s in self._heard_s.items()}
