"""Engines that load German only once a file exists, and have no French."""

from pathlib import Path

from support.live import until
from support.sounds import ROBOT

from edgevox_ros.errors import SetupError
from edgevox_ros.slots import RECOGNISER, VOICE
from edgevox_ros.stt.recogniser import Heard


def _wait(gate, language):
    if language == "fr":
        raise SetupError("the French model is missing")
    until(lambda: language == "en" or Path(gate).exists())


class _German:
    def transcribe(self, samples, hurry=False):
        return Heard("Dreh dich zehn Grad nach links.", 1.0)


def recogniser(argument, language):
    _wait(argument, language)
    return RECOGNISER.choose("base.en").load(language="en") if language == "en" else _German()


def voice(argument, language):
    _wait(argument, language)
    return VOICE.choose(ROBOT).load()
