"""Piper voices."""

import json
from pathlib import Path

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.models.onnx import open_session


class Piper:
    def __init__(self, folder: Path, steady: bool = False) -> None:
        """A steady voice says a sentence the same way each time."""
        self._style = SynthesisConfig(noise_scale=0, noise_w_scale=0) if steady else None
        model = next(folder.glob("*.onnx"))
        config = PiperConfig.from_dict(json.loads(next(folder.glob("*.onnx.json")).read_bytes()))
        self._voice = PiperVoice(open_session(model), config)

    def __call__(self, sentence: str) -> Samples:
        chunks = [chunk.audio_float_array for chunk in self._voice.synthesize(sentence, self._style)]
        samples: Samples = soxr.resample(np.concatenate([silence(0), *chunks]), self._voice.config.sample_rate, RATE_HZ)
        return samples
