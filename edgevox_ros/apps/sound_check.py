"""Listens to the room, plays one sentence, and measures the microphone and the echo."""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy.signal import correlate

from edgevox_ros.apps.findings import FAULT, NOTE, OK, Finding
from edgevox_ros.audio.frames import FRAME_S, RATE_HZ, MicFrame, Samples, frames_in, level_dbfs
from edgevox_ros.audio.station import FILE_PREFIX, TOPICS, Station
from edgevox_ros.settings import AudioSettings
from edgevox_ros.skills import languages
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.slots import VOICE

SENTENCE = "This is a test of the speaker and the microphone. Please keep quiet until I have finished."
OPEN_WITHIN_S, ROOM_S, TAIL_S = 3.0, 1.5, 1.2
DEAD_DBFS, NOISY_DBFS, CLIPPED, CLIPPED_SHARE = -90.0, -35.0, 0.98, 0.001
ECHO_PEAK_RATIO = 15  # of the correlation's peak to its spread
LEARNS_FOR_S, LEAKING_SHARE = 2.0, 0.05


class _Recorder(Station):
    """A station that keeps what it hears, and sends nothing on."""

    def __init__(self, settings: AudioSettings) -> None:
        self.heard: list[Samples] = []
        self.played: list[Samples] = []
        self.frames: list[MicFrame] = []
        super().__init__(settings, self)

    def process(self, heard: Samples, played: Samples, stamp_s: float) -> None:
        self.heard.append(heard)
        self.played.append(played)
        super().process(heard, played, stamp_s)
        self.player.held = False

    def send_frame(self, frame: MicFrame, sequence: int) -> None:
        self.frames.append(frame)

    def send_playback(self, *report: Any) -> None: ...

    def send_rendered(self, samples: Samples) -> None: ...

    def is_heard(self) -> bool:
        return True

    def record(self, seconds: float) -> None:
        wanted, deadline_s = len(self.heard) + frames_in(seconds), time.monotonic() + seconds + OPEN_WITHIN_S
        while len(self.heard) < wanted and time.monotonic() < deadline_s:
            self.work(FRAME_S)


def check_sound(settings: AudioSettings, voice: str, language: str = "en") -> Iterator[Finding]:
    """An empty voice is the language's."""
    if settings.microphone in TOPICS:
        yield Finding(NOTE, "the microphone is a topic, so no sound was checked")
        return
    is_audible = not settings.speaker.startswith((FILE_PREFIX, *TOPICS, "none"))
    sound = _test_sound(voice, language) if is_audible else None
    recorder = _Recorder(settings.model_copy(update={"muted": False} | ({} if is_audible else {"speaker": "none"})))
    supervisor = recorder.open()
    try:
        recorder.record(ROOM_S)
        if recorder.microphone.problem:
            yield Finding(FAULT, recorder.microphone.problem, "pass --microphone; if the voice nodes hold it, end them")
            return
        yield _level(np.concatenate(recorder.heard) * 10 ** (settings.gain_db / 20))
        if recorder.speaker.problem:
            yield Finding(FAULT, recorder.speaker.problem, "pass --speaker, or --speaker none for replies as text")
        elif sound is not None:
            recorder.player.add(1, SENTENCE, sound, last=True)
            recorder.record(len(sound) / RATE_HZ + TAIL_S)
            yield from _echo(recorder, settings)
    finally:
        supervisor.close()


def _test_sound(voice: str, code: str) -> Samples | None:
    """None if the voice is not downloaded, which is another check's finding."""
    code = load_lexicon(code).code
    language = languages.language(code)
    choice = VOICE.choose(voice or language.voice)
    if (model := choice.model()) and not model.folder.is_dir():
        return None
    sound: Samples = choice.load(language=code)(SENTENCE if code == "en" else " ".join([language.greeting] * 3))
    return sound


def _level(room: Samples) -> Finding:
    level = level_dbfs(room)
    if level < DEAD_DBFS:
        return Finding(FAULT, "the microphone gives only silence", "unmute it in alsamixer, or set audio.channel")
    if level > NOISY_DBFS:
        return Finding(
            FAULT,
            f"the room is at {level:.0f} dBFS, which leaves little for speech",
            "lower the microphone's gain, or move it away from fans",
        )
    return Finding(OK, f"microphone: the room is at {level:.0f} dBFS")


def _echo(recorder: _Recorder, settings: AudioSettings) -> Iterator[Finding]:
    heard, played = np.concatenate(recorder.heard), np.concatenate(recorder.played)
    likeness = np.abs(correlate(heard, played, method="fft"))[len(played) - 1 :][: round(TAIL_S * RATE_HZ)]
    if likeness.max() <= ECHO_PEAK_RATIO * np.median(likeness):
        yield Finding(NOTE, "the microphone does not hear the speaker. If you heard no sentence either, pass --speaker")
        return
    delay_s, faults = likeness.argmax() / RATE_HZ, []
    sounding = [frame for frame, sound in zip(recorder.frames, recorder.played, strict=True) if sound.any()]
    leak = np.mean([frame.speech_probability >= 0.5 for frame in sounding[frames_in(LEARNS_FOR_S) :]])
    if np.mean(np.abs(heard) > CLIPPED) > CLIPPED_SHARE:
        faults.append(Finding(FAULT, "the robot's own voice clips the microphone", "lower audio.volume, or the gain"))
    if delay_s > 0.8 * settings.echo_tail_s:
        fix = f"set audio.echo_tail_s to {min(delay_s + 0.3, 1):.1f}, or use a wired speaker"
        faults.append(
            Finding(FAULT, f"the echo comes {1000 * delay_s:.0f} ms late, too late to be cancelled well", fix)
        )
    if leak > LEAKING_SHARE:
        fix = "set audio.echo to both, lower audio.volume, or set audio.half_duplex"
        faults.append(Finding(FAULT, f"{leak:.0%} of the robot's own voice passes for a person's", fix))
    yield from faults or [Finding(OK, f"echo: {1000 * delay_s:.0f} ms late, and cancelled")]
