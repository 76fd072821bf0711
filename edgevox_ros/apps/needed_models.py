"""The models that a set-up needs."""

from collections.abc import Iterator, Sequence

from edgevox_ros.models.catalog import smart_turn_model
from edgevox_ros.models.embeddings import embedding_model
from edgevox_ros.models.store import Model
from edgevox_ros.settings import AgentSettings, AudioSettings, Settings, SttSettings, TtsSettings
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.slots import DETECTOR, ECHO_CANCELLER, KEYWORD_SPOTTER, RECOGNISER, SPEAKER_EMBEDDER, VOICE
from edgevox_ros.stack import NodeSpec


def _needs(settings: Settings) -> Iterator[Model | None]:
    """Raises SetupError for an engine that is not installed, even one that has no model."""
    if isinstance(settings, AudioSettings):
        yield from (ECHO_CANCELLER.choose(settings.echo).model(), DETECTOR.choose(settings.vad).model())
    if not isinstance(settings, AgentSettings | SttSettings | TtsSettings):
        return
    profile = load_profile(settings.robot, settings.language)
    language = load_lexicon(profile.language).code
    if isinstance(settings, AgentSettings):
        yield embedding_model(language)
    elif isinstance(settings, SttSettings):
        yield RECOGNISER.choose(settings.model_for(language)).model(language=language)
        if settings.turn_model:
            yield smart_turn_model(settings.turn_model)
        if settings.speaker_model:
            yield SPEAKER_EMBEDDER.choose(settings.speaker_model).model()
        for spotter in filter(None, (settings.wake_model, settings.stop_model)):
            yield KEYWORD_SPOTTER.choose(spotter).model()
    else:
        for voice in (settings.voice_for(language), *settings.persona_voices(profile).values()):
            yield VOICE.choose(voice).model()


def models_of(nodes: Sequence[NodeSpec]) -> list[Model]:
    return list({model.folder: model for node in nodes for model in _needs(node.settings) if model}.values())


def fetch_models(nodes: Sequence[NodeSpec]) -> None:
    for model in models_of(nodes):
        model.fetch()
