"""Microphones and speakers that are not sound cards, and the contract that all of them share."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile
import soxr

from edgevox_ros.audio.frames import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples, frames_in, silence
from edgevox_ros.errors import SetupError

MAX_FILE_S = 3600

Deliver = Callable[[Samples | None], None]  # None marks lost sound
Pull = Callable[[int], Samples]


class DeviceError(Exception):
    """The device cannot be opened now, but may be later."""


class Device(Protocol):
    def open(self) -> None:
        """Start calling its `Deliver` or `Pull`, from a thread of its own. Raises DeviceError."""

    def close(self) -> None: ...


def read_sound(path: Path, channel: int | None = None) -> Samples:
    """One channel of a sound file, or the mean of all, at our rate."""
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.frames > MAX_FILE_S * file.samplerate:
                raise SetupError(f"{path} is longer than the limit of {MAX_FILE_S} s")
            channels, rate_hz = file.read(dtype="float32", always_2d=True), file.samplerate
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        raise SetupError(f"{path} is not WAV, FLAC, Ogg or MP3 sound: {error.error_string}") from None
    if channel is not None and channel >= channels.shape[1]:
        raise SetupError(f"{path} has no channel {channel}; it has {channels.shape[1]}, counted from 0")
    mono = channels.mean(axis=1) if channel is None else channels[:, channel]
    samples: Samples = soxr.resample(np.nan_to_num(mono), rate_hz, RATE_HZ)
    return samples


class Metronome:
    """A device with no clock of its own: calls `tick` once a frame, in real time."""

    def __init__(self, tick: Callable[[], object]) -> None:
        self._tick = tick
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None

    def open(self) -> None:
        self._closed.clear()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        if self._thread:
            self._thread.join()

    def _run(self) -> None:
        due_s = time.monotonic()
        while not self._closed.wait((due_s := max(due_s + FRAME_S, time.monotonic() - 1)) - time.monotonic()):
            self._tick()


def file_microphone(samples: Samples, deliver: Deliver, is_wanted: Callable[[], bool]) -> Device:
    """Silence until `is_wanted`, then the samples once, then silence."""
    frames = (samples[at : at + FRAME_SAMPLES] for at in range(0, len(samples), FRAME_SAMPLES))
    lead_frames = frames_in(0.5)

    def tick() -> None:
        nonlocal lead_frames
        lead_frames -= lead_frames > 0 and is_wanted()
        deliver(silence(FRAME_SAMPLES) if lead_frames else next(frames, silence(FRAME_SAMPLES)))

    return Metronome(tick)


class FileSpeaker(Metronome):
    """Writes the replies one after another, without the silence between them."""

    def __init__(self, path: Path, pull: Pull) -> None:
        super().__init__(self._write)
        self._pull = pull
        try:
            self._file = soundfile.SoundFile(path, "w", RATE_HZ, channels=1)
        except (soundfile.LibsndfileError, TypeError) as error:
            raise SetupError(f"cannot write sound to {path}: {error}") from None

    def _write(self) -> None:
        if (samples := self._pull(FRAME_SAMPLES)).any():
            self._file.write(samples)
            self._file.flush()
