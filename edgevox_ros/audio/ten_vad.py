"""TEN VAD, through sherpa-onnx. Its licence restricts its use, so the user supplies the model."""

from pathlib import Path

import sherpa_onnx

from edgevox_ros.audio.frames import Chunker, Samples
from edgevox_ros.errors import SetupError
from edgevox_ros.models.onnx_metadata import read_metadata

WINDOW_SAMPLES = 256


class TenVad:
    def __init__(self, argument: str) -> None:
        file = Path(argument).expanduser()
        if not file.is_file() or read_metadata(file).get("model_type") != "ten-vad":
            raise SetupError(f"ten:FILE needs the ten-vad.onnx that sherpa-onnx publishes, and {argument!r} is not it")
        config = sherpa_onnx.VadModelConfig()
        config.ten_vad.model, config.ten_vad.window_size = str(file), WINDOW_SAMPLES
        config.ten_vad.min_speech_duration = config.ten_vad.min_silence_duration = 0.001  # the segmenter judges these
        self._model = sherpa_onnx.VadModel.create(config)
        self._windows = Chunker(WINDOW_SAMPLES)

    def __call__(self, frame: Samples) -> float:
        verdicts = [self._model.is_speech(window) for window in self._windows(frame)]
        return float(verdicts[-1])
