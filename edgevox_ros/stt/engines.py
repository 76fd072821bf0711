"""Loads the engines that the settings choose."""

from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.models.catalog import SMART_TURN_FILE, smart_turn_model, whisper_model
from edgevox_ros.settings import SttSettings
from edgevox_ros.stt.listener import Engines
from edgevox_ros.stt.smart_turn import SmartTurn
from edgevox_ros.stt.vocabulary import Vocabulary
from edgevox_ros.stt.wake_model import WakeModel
from edgevox_ros.stt.whisper import Whisper


def load_engines(settings: SttSettings, interpreter: Interpreter) -> Engines:
    engines = Engines(Whisper(whisper_model(settings.model).fetch(), interpreter.profile.language))
    engines.recogniser.expect(Vocabulary.of(interpreter).hint)
    if settings.turn_model:
        engines.turn_is_over = SmartTurn(smart_turn_model(settings.turn_model).fetch() / SMART_TURN_FILE)
    if settings.wake_model:
        engines.hears_wake_word = WakeModel(settings.wake_model, settings.wake_threshold)
    return engines
