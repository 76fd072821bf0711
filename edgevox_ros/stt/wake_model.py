"""An openWakeWord keyword model."""

from pathlib import Path

from pyopen_wakeword import Model, OpenWakeWord, OpenWakeWordFeatures

from edgevox_ros.audio.frames import Samples, to_pcm
from edgevox_ros.errors import SetupError, unknown


class WakeModel:
    def __init__(self, argument: str, threshold: float) -> None:
        shipped = {model.value: model for model in Model}
        if (path := Path(argument).expanduser()).is_file():
            self._model = OpenWakeWord.from_model(path)
        elif argument in shipped:
            self._model = OpenWakeWord.from_builtin(shipped[argument])
        else:
            raise SetupError(f"{unknown('wake model', argument, shipped)}, or the path of a .tflite file")
        self._features = OpenWakeWordFeatures.from_builtin()
        self._threshold = threshold

    def __call__(self, frame: Samples) -> bool:
        embeddings = self._features.process_streaming(to_pcm(frame).tobytes())
        scores = [score for embedding in embeddings for score in self._model.process_streaming(embedding)]
        return max(scores, default=0) >= self._threshold
