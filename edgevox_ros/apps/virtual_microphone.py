"""Speaks into a running audio node whose microphone is `topic`."""

import threading
import time
from collections import deque
from functools import cache

import numpy as np
from rclpy.node import Node

from edgevox_ros import msg
from edgevox_ros.audio.devices import Metronome
from edgevox_ros.audio.frames import FRAME_SAMPLES, Samples, silence
from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import piper_model
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import pcm_field, samples_of, stamp
from edgevox_ros.tts.piper import Piper

ECHO_DELAY_FRAMES = 6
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


class Room(VirtualMicrophone):
    """Adds noise, and the speaker's echo."""

    def __init__(self, node: Node) -> None:
        super().__init__(node)
        self.echo_gain, self.noise = 0.5, np.random.default_rng(0).normal(0, 2e-4, 16_000).astype(np.float32)
        self.sound_times_s: list[float] = []
        self._echo, self._flows, self._at = deque[Samples](), False, 0
        node.create_subscription(msg.AudioFrame, "voice/render", self._on_render, qos.AUDIO)

    def _on_render(self, frame: msg.AudioFrame) -> None:
        self._echo.append(samples := samples_of(frame))
        if samples.any():
            self.sound_times_s = [*self.sound_times_s[-500:], time.time()]

    def surroundings(self) -> Samples:
        if not self._flows:
            while len(self._echo) > ECHO_DELAY_FRAMES:
                self._echo.popleft()
        self._flows = len(self._echo) >= (1 if self._flows else ECHO_DELAY_FRAMES)
        echo = self._echo.popleft() if self._flows else silence(FRAME_SAMPLES)
        self._at += FRAME_SAMPLES
        return self.noise.take(np.arange(self._at, self._at + FRAME_SAMPLES) % len(self.noise)) + self.echo_gain * echo


@cache
def _voice(name: str) -> Piper:
    return Piper(piper_model(name).fetch(), steady=True)


@cache
def synthesised(text: str, voice: str) -> Samples:
    """Without the silence round it, at a peak of 0.5."""
    samples = _voice(voice)(text)
    if not len(audible := np.flatnonzero(np.abs(samples) > 0.01)):
        raise SetupError(f"{text!r} cannot be spoken")
    return 0.5 * samples[audible[0] : audible[-1] + 1]
