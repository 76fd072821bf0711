"""The microphone and the speaker as one unit, since echo cancellation needs the samples really played."""

import queue
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from edgevox_ros.audio.barge_in import BargeIn
from edgevox_ros.audio.cards import CardMicrophone, CardSpeaker
from edgevox_ros.audio.devices import Device, FileSpeaker, Metronome, file_microphone, read_sound
from edgevox_ros.audio.frames import FRAME_SAMPLES, Chunker, MicFrame, Samples
from edgevox_ros.audio.frontend import Frontend
from edgevox_ros.audio.player import Player, Playing
from edgevox_ros.audio.reference import Reference
from edgevox_ros.audio.supervisor import SILENT_AFTER_S, Supervised, Supervisor
from edgevox_ros.settings import AudioSettings

FILE_PREFIX = "file:"
TOPICS = ("topic", "browser")  # the web node carries the browser's sound on the same topics


class Outlets(Protocol):
    def send_frame(self, frame: MicFrame, sequence: int) -> None: ...

    def send_playback(self, kind: Playing, reply_id: int, text: str) -> None: ...

    def send_rendered(self, samples: Samples) -> None:
        """What a speaker of the kind `topic` plays."""

    def is_heard(self) -> bool:
        """Whether the rest of the system listens, so that a file may begin."""


class Station:
    def __init__(self, settings: AudioSettings, outlets: Outlets) -> None:
        self.muted = settings.muted
        self._outlets = outlets
        self._chores: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self.player = Player(settings.volume, lambda *report: self._chores.put(lambda: outlets.send_playback(*report)))
        self.barge_in = BargeIn(self.player, settings)
        self._frontend, self._reference, self._frames = Frontend(settings), Reference(), Chunker(FRAME_SAMPLES)
        self._sequence = 0
        self.microphone, self.speaker = Supervised("microphone"), Supervised("speaker")
        self.microphone.device, self.speaker.device = self._microphone(settings), self._speaker(settings)
        self.microphone.is_card = isinstance(self.microphone.device, CardMicrophone)
        self.speaker.is_card = isinstance(self.speaker.device, CardSpeaker)

    def open(self) -> Supervisor:
        return Supervisor(self.microphone, self.speaker, lambda: self.player.busy)

    @property
    def problem(self) -> str:
        return "the microphone is muted" if self.muted else self.microphone.problem

    def work(self, timeout_s: float) -> None:
        """Does what the devices' threads must not spend time on."""
        if self.problem:
            self.player.held = False
        if self.speaker.problem:
            self.player.drop_all(Playing.FAILED)
        try:
            chore = self._chores.get(timeout=timeout_s)
        except queue.Empty:
            return
        chore()

    def deliver(self, samples: Samples | None) -> None:
        if samples is None or self.microphone.silent_s > SILENT_AFTER_S:
            self._chores.put(self._mark_gap)
        self.microphone.touch()
        for heard in self._frames(samples) if samples is not None else ():
            self._chores.put(partial(self.process, heard, self._reference.take_frame(), time.time()))

    def deliver_with_echo(self, heard: Samples, played: Samples) -> None:
        """A frame from a device that knows what its own speaker played meanwhile."""
        self.deliver(heard[:0])
        self._chores.put(partial(self.process, heard, played, time.time()))

    def _pull(self, count: int, audible: bool = True) -> Samples:
        self.speaker.touch()
        samples = self.player.pull(count)
        if audible:
            self._reference.add(samples)
        return samples

    def _mark_gap(self) -> None:
        self._sequence += 1

    def process(self, heard: Samples, played: Samples, stamp_s: float) -> None:
        self._sequence += 1
        if not self.muted:
            frame = self._frontend(heard, played, stamp_s)
            self.barge_in.on_frame(frame)
            self._outlets.send_frame(frame, self._sequence)

    def _microphone(self, settings: AudioSettings) -> Device | None:
        if settings.microphone.startswith(FILE_PREFIX):
            samples = read_sound(_path(settings.microphone), settings.channel or None)
            return file_microphone(samples, self.deliver, self._outlets.is_heard)
        return None if settings.microphone in TOPICS else CardMicrophone(settings, self.deliver)

    def _speaker(self, settings: AudioSettings) -> Device:
        if settings.speaker.startswith(FILE_PREFIX):
            return FileSpeaker(_path(settings.speaker), self._pull)
        if settings.speaker in TOPICS:
            return Metronome(lambda: self._outlets.send_rendered(self._pull(FRAME_SAMPLES)))
        if settings.speaker == "none":
            return Metronome(lambda: self._pull(FRAME_SAMPLES, audible=False))
        return CardSpeaker(settings, self._pull)


def _path(device: str) -> Path:
    return Path(device.removeprefix(FILE_PREFIX)).expanduser()
