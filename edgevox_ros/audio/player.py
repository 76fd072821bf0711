"""The queue of replies for the speaker."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence

MAX_STARVED_S = 5.0  # then the rest of a reply is given up, as when tts has died


class Playing(IntEnum):
    """As in msg/Playback.msg."""

    STARTED = 0
    HELD = 1
    ENDED = 2
    CUT = 3
    FAILED = 4


@dataclass
class _Reply:
    id: int
    text: str
    samples: Samples = field(default_factory=lambda: silence(0))
    complete: bool = False
    begun: bool = False
    sounding: bool = False
    starved_s: float = 0.0


class Player:
    """Any thread may call it. `report` gets the kind, the reply's id and its text, and must not block."""

    def __init__(self, volume: float, report: Callable[[Playing, int, str], None]) -> None:
        self.volume = volume
        self.held = False
        self._report = report
        self._lock = threading.Lock()
        self._replies: deque[_Reply] = deque()
        self._finished_ids: deque[int] = deque(maxlen=100)

    @property
    def busy(self) -> bool:
        return bool(self._replies)

    def add(self, reply_id: int, text: str, samples: Samples, last: bool) -> None:
        with self._lock:
            if reply_id in self._finished_ids:
                return
            reply = next((reply for reply in self._replies if reply.id == reply_id), None)
            if reply is None:
                self._replies.append(reply := _Reply(reply_id, text))
            reply.samples, reply.complete, reply.starved_s = np.concatenate([reply.samples, samples]), last, 0

    def pull(self, count: int) -> Samples:
        """The next samples for the speaker; silence if there is nothing to play."""
        out = silence(count)
        with self._lock:
            if not self._replies:
                return out
            reply = self._replies[0]
            if reply.sounding == self.held:
                reply.begun, reply.sounding = True, not self.held
                self._report(Playing.HELD if self.held else Playing.STARTED, reply.id, reply.text)
            if self.held:
                return out
            piece, reply.samples = reply.samples[:count], reply.samples[count:]
            out[: len(piece)] = piece * self.volume
            reply.starved_s += (count - len(piece)) / RATE_HZ
            if not len(reply.samples) and (reply.complete or reply.starved_s > MAX_STARVED_S):
                self._finish(reply, Playing.ENDED if reply.complete else Playing.CUT)
        return out

    def cut_current(self) -> None:
        self._drop(Playing.CUT, lambda reply: reply.begun)

    def withdraw(self, reply_id: int) -> None:
        self._drop(Playing.CUT, lambda reply: reply.id == reply_id)

    def drop_all(self, kind: Playing) -> None:
        self._drop(kind, lambda reply: True)

    def _drop(self, kind: Playing, is_meant: Callable[[_Reply], bool]) -> None:
        with self._lock:
            for reply in list(filter(is_meant, self._replies)):
                self._finish(reply, kind)

    def _finish(self, reply: _Reply, kind: Playing) -> None:
        self._replies = deque(other for other in self._replies if other is not reply)
        self._finished_ids.append(reply.id)
        self._report(kind, reply.id, reply.text)
