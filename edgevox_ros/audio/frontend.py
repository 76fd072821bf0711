"""From a raw frame of the microphone to one that is cleaned and marked as speech or not."""

from collections import deque

from edgevox_ros.audio.background import Background
from edgevox_ros.audio.echo import Cancelled, echo_canceller
from edgevox_ros.audio.frames import MicFrame, Samples, frames_in, level_dbfs
from edgevox_ros.settings import AudioSettings
from edgevox_ros.slots import DENOISER, DETECTOR

REVERBERATION_S = 0.4
CATCH_UP_S = 0.3


class Frontend:
    def __init__(self, settings: AudioSettings) -> None:
        self._gain = 10 ** (settings.gain_db / 20)
        self._half_duplex = settings.half_duplex
        self._cancel = echo_canceller(settings.echo, settings.echo_tail_s)
        self._denoise = DENOISER.choose(settings.denoise).load()
        self._detect_person, self._detect_any_speech = (DETECTOR.choose(settings.vad).load() for _ in range(2))
        self._unseen: deque[Samples] = deque(maxlen=frames_in(CATCH_UP_S))  # by the detector of a person
        self._background = Background(settings.background_margin_db)
        self._echo_lasts_frames = frames_in(settings.echo_tail_s + REVERBERATION_S)
        self._echo_frames_left = 0

    def __call__(self, heard: Samples, played: Samples, stamp_s: float) -> MicFrame:
        heard = heard * self._gain
        self._echo_frames_left = self._echo_lasts_frames if played.any() else max(self._echo_frames_left - 1, 0)
        cancelled = self._cancel(heard, played)  # always, so that it keeps track of the room
        if not self._echo_frames_left:
            cancelled = Cancelled(heard, heard)
        words = self._denoise(cancelled.for_words)
        probability = any_speech = self._detect_any_speech(words)
        if self._echo_frames_left:
            while self._unseen:
                self._detect_person(self._unseen.popleft())
            probability = self._detect_person(cancelled.for_detection)
        else:  # both detectors would hear the same, so one rests
            self._unseen.append(words)
            self._background.add(level_dbfs(heard), probability)
        is_faint = level_dbfs(cancelled.for_detection) < self._background.speech_from_dbfs
        if is_faint or (self._half_duplex and self._echo_frames_left):
            probability = 0.0
        return MicFrame(words, stamp_s, probability, any_speech, self._background.level_dbfs)
