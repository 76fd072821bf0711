"""sherpa-onnx's recognisers: transducers, streaming or not, and Whisper."""

import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import sherpa_onnx

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.errors import SetupError
from edgevox_ros.models.onnx_metadata import read_metadata
from edgevox_ros.models.sherpa import part_in
from edgevox_ros.stt.recogniser import Heard, Recogniser

UNSCORED_CONFIDENCE = 0.9  # below 1, so that noise still discounts it
LEAST_SAMPLES = RATE_HZ // 2  # an encoder's subsampling needs some
FLUSH_SAMPLES = RATE_HZ * 7 // 10  # a streaming model holds back its last chunk, and looks ahead
FOLLOW_SAMPLES = RATE_HZ // 4
_SOUND_TAG = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|<unk>", re.IGNORECASE)


def transducer_files(folder: Path) -> dict[str, str]:
    return {part: part_in(folder, part) for part in ("tokens", "encoder", "decoder", "joiner")}


def is_streaming(metadata: dict[str, str]) -> bool:
    """icefall's exports have the first key, and NeMo's the second."""
    return "decode_chunk_len" in metadata or "window_size" in metadata


def load(folder: Path, language: str) -> Recogniser:
    files = transducer_files(folder)
    metadata = read_metadata(Path(files["encoder"]))
    if metadata.get("model_type", "").startswith("whisper"):
        codes = metadata["all_language_codes"] if metadata["is_multilingual"] == "1" else "en"
        if language not in codes.split(","):
            raise SetupError(f"the model in {folder} does not know the language {language!r}")
        del files["joiner"]
        return Offline(sherpa_onnx.OfflineRecognizer.from_whisper(**files, language=language))
    if not files["joiner"] or "model_type" not in metadata:
        raise SetupError(f"{folder} holds neither a transducer nor a Whisper model that was exported for sherpa-onnx")
    if is_streaming(metadata):
        return Online(sherpa_onnx.OnlineRecognizer.from_transducer(**files, num_threads=1, temperature_scale=1.0))
    return Offline(sherpa_onnx.OfflineRecognizer.from_transducer(**files, model_type=""))


def _heard(text: str, log_probabilities: Sequence[float]) -> Heard:
    text = " ".join(_SOUND_TAG.sub(" ", text).split())
    if not any(map(str.isalnum, text)):
        return Heard("", 0.0)
    confidence = math.exp(min(log_probabilities)) if len(log_probabilities) else UNSCORED_CONFIDENCE
    return Heard(text.lower() if text.isupper() else text, confidence)


class Offline:
    def __init__(self, model: Any) -> None:
        self._model = model

    def transcribe(self, samples: Samples, hurry: bool = False) -> Heard:
        if not samples.any():  # Whisper would make words of it
            return Heard("", 0.0)
        stream = self._model.create_stream()
        stream.accept_waveform(RATE_HZ, np.pad(samples, (0, max(LEAST_SAMPLES - len(samples), 0))))
        self._model.decode_stream(stream)
        return _heard(stream.result.text, stream.result.ys_log_probs)


def feed(model: Any, stream: Any, samples: Samples) -> None:
    stream.accept_waveform(RATE_HZ, samples)
    while model.is_ready(stream):
        model.decode_stream(stream)


class Online:
    """Decodes while the person speaks, so that little is left to do when they pause."""

    def __init__(self, model: Any) -> None:
        self._model = model
        self._begin()

    def _begin(self) -> None:
        self._stream, self._followed = self._model.create_stream(), silence(0)

    def _continues(self, samples: Samples) -> bool:
        return np.array_equal(samples[: len(self._followed)], self._followed)

    def follow(self, samples: Samples) -> bool:
        if not self._continues(samples):
            self._begin()
        start, end = len(self._followed), len(self._followed) + FOLLOW_SAMPLES
        if end <= len(samples):
            feed(self._model, self._stream, samples[start:end])
            self._followed = samples[:end]
        return end <= len(samples)

    def transcribe(self, samples: Samples, hurry: bool = False) -> Heard:
        if self._continues(samples):
            stream, samples = self._stream, samples[len(self._followed) :]
            self._begin()
        else:  # the spotter's window
            stream = self._model.create_stream()
        feed(self._model, stream, np.concatenate([samples, silence(FLUSH_SAMPLES)]))
        return _heard(self._model.get_result(stream), self._model.ys_probs(stream))
