"""Keeps the played samples in step with the captured ones, for the echo canceller."""

import threading
from collections import deque

import numpy as np

from edgevox_ros.audio.frames import FRAME_SAMPLES, RATE_HZ, Samples, frames_in, silence

MAX_SLACK_SAMPLES = 2 * FRAME_SAMPLES


class Reference:
    """Both devices run without pause, so counting samples gives a steady delay, which a canceller can learn."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._waiting = silence(0)
        self._backlogs: deque[int] = deque(maxlen=frames_in(1))

    def add(self, played: Samples) -> None:
        with self._lock:
            self._waiting = np.concatenate([self._waiting, played])[-RATE_HZ:]

    def take_frame(self) -> Samples:
        with self._lock:
            frame, self._waiting = self._waiting[:FRAME_SAMPLES], self._waiting[FRAME_SAMPLES:]
            # A lasting backlog, from a late start or a faster clock, would hand over samples after their echo.
            self._backlogs.append(len(self._waiting))
            if len(self._backlogs) == self._backlogs.maxlen and (slack := min(self._backlogs)) > MAX_SLACK_SAMPLES:
                self._waiting = self._waiting[slack:]
                self._backlogs.clear()
        return np.concatenate([frame, silence(FRAME_SAMPLES - len(frame))])
