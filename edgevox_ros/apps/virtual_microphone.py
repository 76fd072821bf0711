"""Speaks into a running audio node whose microphone is `topic`."""

import threading
import time
from collections import deque

import numpy as np
from rclpy.node import Node

from edgevox_ros import msg
from edgevox_ros.audio.devices import Metronome
from edgevox_ros.audio.frames import FRAME_SAMPLES, Samples, silence
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import pcm_field, stamp

AUDIBLE = 0.02  # of the peak; quieter sound at the end is no longer speech


class VirtualMicrophone(Metronome):
    def __init__(self, node: Node) -> None:
        super().__init__(self._send)
        self._publisher = node.create_publisher(msg.AudioFrame, "voice/capture", qos.AUDIO)
        self._frames: deque[tuple[Samples, threading.Event | None]] = deque()

    def say(self, samples: Samples) -> float:
        """Returns when the speech ends, with that time."""
        last = np.flatnonzero(np.abs(samples) >= AUDIBLE * np.abs(samples).max())[-1] // FRAME_SAMPLES
        frames = np.pad(samples, (0, -len(samples) % FRAME_SAMPLES)).reshape(-1, FRAME_SAMPLES)
        ended = threading.Event()
        self._frames.extend((frame, ended if index == last else None) for index, frame in enumerate(frames))
        ended.wait()
        return time.time()

    def surroundings(self) -> Samples:
        """The next frame of whatever else is in the room."""
        return silence(FRAME_SAMPLES)

    def _send(self) -> None:
        speech, ended = self._frames.popleft() if self._frames else (silence(FRAME_SAMPLES), None)
        self._publisher.publish(
            msg.AudioFrame(stamp=stamp(time.time()), samples=pcm_field(speech + self.surroundings()))
        )
        if ended:
            ended.set()
