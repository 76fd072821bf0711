"""PyThaiTTS's default voice, FastThaiG2P."""

import os
from pathlib import Path
from textwrap import wrap

import numpy as np

from edgevox_ros.audio.frames import Samples
from edgevox_ros.models.voices import THAI_FILES
from edgevox_ros.tts.speaker import conformed

MAX_CHARACTERS = 100  # the model takes 510 phonemes


class Thai:
    def __init__(self, folder: Path) -> None:
        for switch in ("PYTHAINLP_OFFLINE", "PYTHAINLP_READ_ONLY"):  # no downloads, and no folder in the home
            os.environ.setdefault(switch, "1")
        from pythaitts import TTS

        model, voice, config = (folder / file for file in THAI_FILES)
        self._model = TTS("fastthaig2p", model_path=model, voicepack_path=voice, config_path=config, intra_op_threads=1)

    def __call__(self, sentence: str) -> Samples:
        pieces = [self._model.tts(piece, return_type="waveform") for piece in wrap(sentence, MAX_CHARACTERS)]
        return conformed(np.concatenate(pieces), self._model.model.sample_rate)
