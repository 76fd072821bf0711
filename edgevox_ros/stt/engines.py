"""Loads the engines that the settings choose."""

from edgevox_ros.models.catalog import SMART_TURN_FILE, smart_turn_model, whisper_model
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stt.listener import Engines
from edgevox_ros.stt.smart_turn import SmartTurn
from edgevox_ros.stt.vocabulary import Vocabulary
from edgevox_ros.stt.wake_model import WakeModel
from edgevox_ros.stt.whisper import Whisper


def load_engines(settings: SttSettings, profile: Profile) -> Engines:
    engines = Engines(Whisper(whisper_model(settings.model).fetch(), profile.language))
    engines.recogniser.expect(Vocabulary.of(profile).hint)
    if settings.turn_model:
        engines.turn_is_over = SmartTurn(smart_turn_model(settings.turn_model).fetch() / SMART_TURN_FILE)
    if settings.wake_model:
        engines.hears_wake_word = WakeModel(settings.wake_model, settings.wake_threshold)
    return engines
