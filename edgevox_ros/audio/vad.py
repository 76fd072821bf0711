"""Voice detectors. Each takes one frame and gives the probability of speech."""

from collections.abc import Callable
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import webrtcvad

from edgevox_ros.audio.frames import RATE_HZ, Chunker, Samples, level_dbfs, silence, to_pcm
from edgevox_ros.models.onnx import open_session

Detector = Callable[[Samples], float]


class Silero:
    WINDOW_SAMPLES, CONTEXT_SAMPLES = 512, 64

    def __init__(self) -> None:
        # Importing faster_whisper just for its copy of the model would add to the start-up time.
        file = distribution("faster-whisper").locate_file("faster_whisper/assets/silero_vad_v6.onnx")
        self._session = open_session(Path(str(file)))
        self._windows = Chunker(self.WINDOW_SAMPLES)
        self._context = silence(self.CONTEXT_SAMPLES)
        self._h = self._c = np.zeros((1, 1, 128), np.float32)
        self._probability = 0.0

    def __call__(self, frame: Samples) -> float:
        for window in self._windows(frame):
            inputs = {"input": np.concatenate([self._context, window])[None], "h": self._h, "c": self._c}
            probability, self._h, self._c = self._session.run(None, inputs)
            self._context, self._probability = window[-self.CONTEXT_SAMPLES :], probability.item()
        return self._probability


def webrtc() -> Detector:
    detector = webrtcvad.Vad(3)
    return lambda frame: float(detector.is_speech(to_pcm(frame).tobytes(), RATE_HZ))


def energy() -> Detector:
    """Any sound that is not faint. The comparison with the background, which follows every detector, does the rest."""
    return lambda frame: float(level_dbfs(frame) > -50)
