"""Supertonic 3, whose every voice speaks each of its languages."""

from pathlib import Path

import supertonic
from supertonic.config import SUPPORTED_LANGUAGES

from edgevox_ros.audio.frames import Samples
from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.models.catalog import split_voice
from edgevox_ros.models.voices import SUPERTONIC_VOICES
from edgevox_ros.tts.speaker import conformed


class Supertonic:
    def __init__(self, folder: Path, argument: str, language: str) -> None:
        if language not in SUPPORTED_LANGUAGES:
            raise SetupError(f"Supertonic: {unknown('language', language, SUPPORTED_LANGUAGES)}")
        self._model = supertonic.TTS(
            "supertonic-3", folder, auto_download=False, intra_op_num_threads=1, inter_op_num_threads=1
        )
        voice = split_voice(argument)[1] or SUPERTONIC_VOICES[0]
        if voice not in self._model.voice_style_names:
            raise SetupError(unknown("voice", voice, self._model.voice_style_names))
        self._style, self._language = self._model.get_voice_style(voice), language

    def __call__(self, sentence: str) -> Samples:
        _, unknown_signs = self._model.model.text_processor.validate_text(sentence)  # one would lose the whole reply
        text = "".join(" " if sign in unknown_signs else sign for sign in sentence)
        samples, _ = self._model.synthesize(text, self._style, lang=self._language)
        return conformed(samples, self._model.sample_rate)
