"""Smart Turn v3: whether a speaker has finished, judged by how the last seconds sound."""

from pathlib import Path

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.models.onnx import open_session

WINDOW_SAMPLES = 8 * RATE_HZ


class SmartTurn:
    def __init__(self, file: Path) -> None:
        self._session = open_session(file)
        self._mel = FeatureExtractor()

    def __call__(self, samples: Samples) -> bool:
        window = np.concatenate([silence(WINDOW_SAMPLES), samples])[-WINDOW_SAMPLES:]
        features = self._mel((window - window.mean()) / np.sqrt(window.var() + 1e-7), padding=0)
        return bool(self._session.run(None, {"input_features": features[None]})[0].item() > 0.5)
