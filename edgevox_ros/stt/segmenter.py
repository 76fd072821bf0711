"""Cuts the microphone's frames into utterances, by sound alone."""

from collections import deque
from dataclasses import dataclass, field

import numpy as np

from edgevox_ros.audio.frames import FRAME_S, MicFrame, Samples, frames_in, level_dbfs
from edgevox_ros.settings import SttSettings
from edgevox_ros.stt.transcript import Kind

# Long speech is decoded in parts, so that no decode keeps the spotter waiting and the last one is short.
PART_FROM_FRAMES = frames_in(4)
PART_UP_TO_FRAMES = frames_in(8)
PART_PAUSE_FRAMES = frames_in(0.16)
HISTORY_FRAMES = frames_in(1.2)
WHOLE_AFTER_GAP_FRAMES = frames_in(0.2)  # speech sooner after lost sound may lack its first words


@dataclass
class Utterance:
    id: int
    start_s: float
    end_s: float
    frames: list[MicFrame]
    speech_frames: int  # how many of `frames` lie up to the end of speech
    patience_frames: int  # this much silence ends it
    cuts: list[int] = field(default_factory=lambda: [0])  # where each part begins
    fate: Kind = Kind.FINAL
    closed: bool = False

    @property
    def silent_frames(self) -> int:
        return len(self.frames) - self.speech_frames

    def samples(self, first: int, end: int | None = None) -> Samples:
        return np.concatenate([frame.samples for frame in self.frames[first:end]])


class Segmenter:
    def __init__(self, settings: SttSettings) -> None:
        self._settings = settings
        self.history: deque[MicFrame] = deque(maxlen=HISTORY_FRAMES)
        self.utterances: deque[Utterance] = deque()  # the reader removes them once closed
        self.speech_run = 0
        self._last_id = 0

    @property
    def current(self) -> Utterance | None:
        return self.utterances[-1] if self.utterances and not self.utterances[-1].closed else None

    def feed(self, frame: MicFrame) -> None:
        self.history.append(frame)
        self.speech_run = self.speech_run + 1 if frame.speech_probability >= self._settings.speech_threshold else 0
        is_speech = self.speech_run >= frames_in(self._settings.min_speech_s)
        utterance = self.current
        if utterance is None:
            if is_speech:
                self.open(self.speech_run)
            return
        utterance.frames.append(frame)
        if is_speech:
            self._cut(utterance)
            utterance.speech_frames, utterance.end_s = len(utterance.frames), frame.stamp_s
            utterance.patience_frames = frames_in(self._settings.final_after_s)
        if utterance.silent_frames >= utterance.patience_frames and not self.speech_run:
            utterance.closed = True
        elif utterance.end_s - utterance.start_s > self._settings.max_utterance_s:
            self._give_up(utterance)

    def open(self, speech_frames: int) -> Utterance:
        """Begin an utterance whose speech is the last `speech_frames`."""
        frames = list(self.history)[-speech_frames - frames_in(self._settings.pre_roll_s) :]
        end_s = frames[-1].stamp_s
        start_s = end_s - speech_frames * FRAME_S
        self._last_id = max(self._last_id + 1, round(end_s * 1000))
        patience_frames = frames_in(self._settings.final_after_s)
        utterance = Utterance(self._last_id, start_s, end_s, frames, len(frames), patience_frames)
        if len(self.history) - speech_frames < WHOLE_AFTER_GAP_FRAMES:
            utterance.fate = Kind.LOST
        self.utterances.append(utterance)
        return utterance

    def mark_gap(self) -> None:
        if utterance := self.current:
            utterance.fate, utterance.closed = Kind.LOST, True
        self.history.clear()
        self.speech_run = 0

    def _give_up(self, utterance: Utterance) -> None:
        """It stays open until the speaker pauses, or its tail would pass for a sentence. Its sound is let go."""
        utterance.fate = Kind.TOO_LONG
        utterance.speech_frames -= len(utterance.frames)
        utterance.frames.clear()

    def _cut(self, utterance: Utterance) -> None:
        length = len(utterance.frames) - utterance.cuts[-1]
        pause = utterance.silent_frames - self.speech_run
        if pause >= PART_PAUSE_FRAMES and length >= PART_FROM_FRAMES:
            utterance.cuts.append(utterance.speech_frames + pause // 2)
        elif length >= PART_UP_TO_FRAMES:
            levels = [level_dbfs(frame.samples) for frame in utterance.frames[-PART_FROM_FRAMES:]]
            quietest = int(np.convolve(levels, np.ones(3), "valid").argmin()) + 1
            utterance.cuts.append(len(utterance.frames) - PART_FROM_FRAMES + quietest)
