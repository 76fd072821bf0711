"""Loads the engines that the settings choose."""

import os

from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.models.catalog import SMART_TURN_FILE, smart_turn_model
from edgevox_ros.processors import Processors
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.profile import Profile
from edgevox_ros.slots import KEYWORD_SPOTTER, RECOGNISER, SPEAKER_EMBEDDER
from edgevox_ros.stt.listener import Engines
from edgevox_ros.stt.speakers import Speakers
from edgevox_ros.stt.vocabulary import Vocabulary


def load_engines(settings: SttSettings, interpreter: Interpreter) -> Engines:
    profile, language = interpreter.profile, interpreter.lexicon.code
    recogniser, threads = (
        RECOGNISER.choose(settings.model_for(language)),
        min(settings.threads, len(os.sched_getaffinity(0))),
    )
    engines = Engines(recogniser.load(language=language, gpu=settings.gpu, threads=threads))
    engines.expect(Vocabulary.of(interpreter))
    engines.audio_processors = Processors(settings.audio_processors, language)
    engines.text_processors = Processors(settings.text_processors, language)
    if settings.turn_model:
        from edgevox_ros.stt.smart_turn import SmartTurn  # imports all of faster-whisper

        engines.turn_is_over = SmartTurn(smart_turn_model(settings.turn_model).fetch() / SMART_TURN_FILE)
    if settings.speaker_model:
        embed = SPEAKER_EMBEDDER.choose(settings.speaker_model).load()
        engines.speakers = Speakers(embed, settings.speaker_model, settings.speaker_threshold)
    if settings.wake_model:
        spotter = KEYWORD_SPOTTER.choose(settings.wake_model)
        engines.hears_wake_word = spotter.load(words=_wake_words(profile), threshold=settings.wake_threshold)
    if settings.stop_model:
        spotter = KEYWORD_SPOTTER.choose(settings.stop_model)
        engines.hears_stop_word = spotter.load(words=StopWords(profile).phrases, threshold=settings.stop_threshold)
    return engines


def _wake_words(profile: Profile) -> list[str]:
    return [spelling for spellings in profile.wake_words.values() for spelling in spellings]


def loaded_for(profile: Profile, settings: SttSettings) -> object:
    """What of a profile the engines were built on. If it changes, they must be loaded again."""
    stop_words = StopWords(profile).phrases if settings.stop_model else None
    return profile.language, stop_words, _wake_words(profile) if settings.wake_model else None
