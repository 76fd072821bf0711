"""One sentence or call, and all that the robot says and does about it."""

import asyncio
from collections.abc import Callable
from typing import Any

from edgevox_ros.agent.ports import Event, Outlet
from edgevox_ros.skills.calls import Call

DONE, FAILED, CANCELLED, REFUSED, ASKED = "done", "failed", "cancelled", "refused", "asked"
PLANNED = "planned"  # and left for others to run
# In a turn's notes: the calls that it ran, all that it said, that a person began it, and that the robot did.
PLAN, REPLIES, HEARD, NEWS = "plan", "replies", "heard", "news"


def now_s() -> float:
    """The event loop is the agent's only clock, so a test can run it on virtual time."""
    return asyncio.get_running_loop().time()


class Turn:
    def __init__(self, turn_id: int, outlet: Outlet, spoken: bool = False) -> None:
        self.id, self.spoken = turn_id, spoken
        self.began_s = now_s()
        self.confidence = 1.0  # of the transcript that holds its plan
        self.replies: list[str] = []
        self.notes: dict[str, Any] = {REPLIES: self.replies}  # for hooks
        self.via: tuple[str, ...] = ()  # the robots that passed it on
        self.outcome: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.observers: list[Callable[[Event], None]] = [outlet.emit]
        self._outlet = outlet

    def emit(self, kind: str, text: str = "", calls: tuple[Call, ...] = ()) -> None:
        event = Event(kind, self.id, text, calls, 1000 * (now_s() - self.began_s))
        for observer in self.observers:
            observer(event)

    def say(self, text: str) -> None:
        if text := text.strip():
            self.replies.append(text)
            self.emit("reply", text)
            self._outlet.say(text)

    def end(self, outcome: str, reply: str = "") -> None:
        if not self.outcome.done():
            self.say(reply)
            self.emit("ended", outcome)
            self.outcome.set_result(outcome)
