"""Kokoro voices."""

from pathlib import Path

import kokoro_onnx

from edgevox_ros.audio.frames import Samples
from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.models.catalog import split_voice
from edgevox_ros.models.onnx import open_session
from edgevox_ros.models.voices import KOKORO_VOICES
from edgevox_ros.tts.speaker import conformed

# A voice's first letter says what it speaks. These are espeak-ng's names for that.
ACCENTS = {"a": "en-us", "b": "en-gb", "e": "es", "f": "fr-fr", "h": "hi", "i": "it", "p": "pt-br"}


class Kokoro:
    def __init__(self, folder: Path, argument: str) -> None:
        session = open_session(min(folder.glob("*.onnx")))
        self._model = kokoro_onnx.Kokoro.from_session(session, str(min(folder.glob("voices*"))))
        self._voice = split_voice(argument)[1] or KOKORO_VOICES[0]
        if self._voice not in (voices := [voice for voice in self._model.get_voices() if voice[0] in ACCENTS]):
            raise SetupError(unknown("voice", self._voice, voices))

    def __call__(self, sentence: str) -> Samples:
        return conformed(*self._model.create(sentence, self._voice, lang=ACCENTS[self._voice[0]]))
