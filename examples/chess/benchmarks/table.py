"""A seat at the running application: a microphone on `voice/capture`, and what the opponent says."""

import queue
import threading
import time
from array import array
from collections import deque

import numpy as np

from edgevox_ros import msg
from edgevox_ros.ros.client import Voice

FRAME_SAMPLES, FRAME_S = 320, 0.02
ROOM_NOISE = 2e-4


class Table:
    def __init__(self, voice: Voice) -> None:
        self.voice, self.heard = voice, ""
        self._replies: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._frames: deque[np.ndarray] = deque()
        self._capture = voice.node.create_publisher(msg.AudioFrame, "voice/capture", 100)
        voice.node.create_subscription(msg.Event, "voice/events", self._on_event, 50)
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._stream, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()

    def say(self, samples: np.ndarray, timeout_s: float = 10) -> str:
        """The first reply after the speech, or empty."""
        self._forget()
        self._frames.extend(np.pad(samples, (0, -len(samples) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES))
        while self._frames:
            time.sleep(FRAME_S)
        return self._reply(timeout_s)

    def type(self, text: str, timeout_s: float = 20) -> str:
        self._forget()
        self.voice.start_command(text)
        return self._reply(timeout_s)

    def _forget(self) -> None:
        self.heard, self._replies = "", queue.SimpleQueue()

    def _reply(self, timeout_s: float) -> str:
        try:
            return self._replies.get(timeout=timeout_s)
        except queue.Empty:
            return ""

    def _on_event(self, event: msg.Event) -> None:
        if event.kind == msg.Event.HEARD:
            self.heard = event.text
        elif event.kind == msg.Event.REPLY:
            self._replies.put(event.text)

    def _stream(self) -> None:
        rng, due_s = np.random.default_rng(0), time.monotonic()
        while not self._closed.wait(max(0, (due_s := due_s + FRAME_S) - time.monotonic())):
            sound = rng.normal(0, ROOM_NOISE, FRAME_SAMPLES) + (self._frames.popleft() if self._frames else 0)
            self._capture.publish(msg.AudioFrame(samples=array("h", (32767 * sound).astype(np.int16).tobytes())))
