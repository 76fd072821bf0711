"""sherpa-onnx's VITS voices."""

from functools import cache
from pathlib import Path
from typing import Any

import sherpa_onnx

from edgevox_ros.audio.frames import Samples
from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import split_voice
from edgevox_ros.models.onnx_metadata import read_metadata
from edgevox_ros.models.sherpa import part_in
from edgevox_ros.tts.speaker import conformed


@cache
def _espeak() -> Any:
    """sherpa-onnx has no espeak-ng of its own. It is set up at the first sentence, on the one thread that speaks."""
    from piper.phonemize_espeak import EspeakPhonemizer

    return EspeakPhonemizer()


class SherpaVoice:
    def __init__(self, folder: Path, argument: str) -> None:
        files = {part: part_in(folder, part) for part in ("model", "tokens", "lexicon")}
        metadata = read_metadata(Path(files["model"]))
        if "vits" not in metadata.get("model_type", ""):
            raise SetupError(f"{files['model']} is not a VITS voice that was exported for sherpa-onnx")
        source, speaker = split_voice(argument)
        speaker = (source and speaker) or "0"
        if not speaker.isdecimal() or int(speaker) >= max(int(metadata["n_speakers"]), 1):
            raise SetupError(f"{argument}: the speaker must be a number below {metadata['n_speakers']}")
        self._speaker = int(speaker)
        self._espeak_voice = metadata["voice"] if metadata.get("has_espeak") == "1" and not files["lexicon"] else ""
        model = sherpa_onnx.OfflineTtsModelConfig(vits=sherpa_onnx.OfflineTtsVitsModelConfig(**files), num_threads=1)
        self._model = sherpa_onnx.OfflineTts(sherpa_onnx.OfflineTtsConfig(model))

    def __call__(self, sentence: str) -> Samples:
        config = sherpa_onnx.GenerationConfig()
        config.sid = self._speaker
        if self._espeak_voice:
            clauses = _espeak().phonemize(self._espeak_voice, sentence)
            config.phoneme_codepoints = [list(map(ord, phonemes)) for phonemes in clauses]
        return conformed(self._model.generate(sentence, config).samples, self._model.sample_rate)
