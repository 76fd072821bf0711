"""DTLN-aec, a neural echo canceller in two stages: a mask on the spectrum, then a filter on the waveform."""

from pathlib import Path
from typing import Any

import numpy as np
from ai_edge_litert.interpreter import Interpreter

from edgevox_ros.audio.frames import Chunker, Samples, silence
from edgevox_ros.errors import SetupError

BLOCK_SAMPLES, HOP_SAMPLES = 512, 128


class _Stage:
    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise SetupError(f"{file} does not exist; dtln:PATH needs DTLN-aec's PATH_1.tflite and PATH_2.tflite")
        self._model = Interpreter(str(file), num_threads=1)
        self._model.allocate_tensors()
        self._inputs, self._outputs = self._model.get_input_details(), self._model.get_output_details()
        if len(self._inputs) != 3:
            raise SetupError(f"{file} has no input for the played sound, so it is not a DTLN-aec model")
        self._state = np.zeros(self._inputs[1]["shape"], np.float32)

    def __call__(self, heard: Any, played: Any) -> Samples:
        for slot, values in zip(self._inputs, (heard, self._state, played), strict=True):
            self._model.set_tensor(slot["index"], values.astype(np.float32).reshape(slot["shape"]))
        self._model.invoke()
        result, self._state = (self._model.get_tensor(slot["index"]) for slot in self._outputs)
        return np.asarray(result, np.float32).ravel()


class Dtln:
    """Its output is 32 ms late."""

    def __init__(self, argument: str) -> None:
        self._mask, self._filter = (_Stage(Path(f"{argument}_{part}.tflite").expanduser()) for part in (1, 2))
        self._heard_hops, self._played_hops = Chunker(HOP_SAMPLES), Chunker(HOP_SAMPLES)
        self._heard = self._played = self._overlap = silence(BLOCK_SAMPLES)
        self._ready = silence(HOP_SAMPLES)  # a frame is not a whole number of hops

    def __call__(self, heard: Samples, played: Samples) -> Samples:
        hops = map(self._hop, self._heard_hops(heard), self._played_hops(played))
        ready: Samples = np.concatenate([self._ready, *hops])
        self._ready = ready[len(heard) :]
        return ready[: len(heard)]

    def _hop(self, heard: Samples, played: Samples) -> Samples:
        self._heard, self._played = _shifted(self._heard, heard), _shifted(self._played, played)
        spectrum = np.fft.rfft(self._heard)
        masked = np.fft.irfft(spectrum * self._mask(np.abs(spectrum), np.abs(np.fft.rfft(self._played))))
        self._overlap = _shifted(self._overlap, silence(HOP_SAMPLES)) + self._filter(masked, self._played)
        return self._overlap[:HOP_SAMPLES]


def _shifted(block: Samples, hop: Samples) -> Samples:
    return np.concatenate([block[HOP_SAMPLES:], hop], dtype=np.float32)
