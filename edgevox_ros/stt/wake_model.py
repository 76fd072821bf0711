"""An openWakeWord keyword model."""

from pathlib import Path

from edgevox_ros.audio.frames import Samples, to_pcm
from edgevox_ros.errors import SetupError, unknown


class WakeModel:
    def __init__(self, name_or_path: str, threshold: float) -> None:
        try:
            from pyopen_wakeword import Model, OpenWakeWord, OpenWakeWordFeatures
        except ImportError:
            raise SetupError("wake_model needs openWakeWord; run 'pip install pyopen-wakeword'") from None
        shipped = {model.value: model for model in Model}
        if (path := Path(name_or_path).expanduser()).is_file():
            self._model = OpenWakeWord.from_model(path)
        elif name_or_path in shipped:
            self._model = OpenWakeWord.from_builtin(shipped[name_or_path])
        else:
            raise SetupError(f"{unknown('wake model', name_or_path, shipped)}, or the path of a .tflite file")
        self._features = OpenWakeWordFeatures.from_builtin()
        self._threshold = threshold

    def __call__(self, frame: Samples) -> bool:
        embeddings = self._features.process_streaming(to_pcm(frame).tobytes())
        scores = [score for embedding in embeddings for score in self._model.process_streaming(embedding)]
        return max(scores, default=0) >= self._threshold
