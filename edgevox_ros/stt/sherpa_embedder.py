"""sherpa-onnx's speaker embeddings."""

from pathlib import Path

import numpy as np
import sherpa_onnx

from edgevox_ros.audio.frames import RATE_HZ, Samples
from edgevox_ros.errors import SetupError
from edgevox_ros.models.onnx_metadata import read_metadata
from edgevox_ros.models.sherpa import part_in


class SherpaEmbedder:
    def __init__(self, folder: Path) -> None:
        file = part_in(folder, "model")
        if read_metadata(Path(file)).get("framework") not in ("3d-speaker", "wespeaker", "nemo"):
            raise SetupError(f"{file} is not a speaker model that was exported for sherpa-onnx")
        self._model = sherpa_onnx.SpeakerEmbeddingExtractor(sherpa_onnx.SpeakerEmbeddingExtractorConfig(model=file))

    def __call__(self, samples: Samples) -> Samples:
        stream = self._model.create_stream()
        stream.accept_waveform(RATE_HZ, samples)
        stream.input_finished()
        return np.array(self._model.compute(stream), np.float32)
