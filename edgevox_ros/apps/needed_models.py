"""The models that a set-up needs."""

from collections.abc import Iterator, Sequence

from edgevox_ros.models.catalog import piper_model, smart_turn_model, whisper_model
from edgevox_ros.models.embeddings import embedding_model
from edgevox_ros.models.store import Model
from edgevox_ros.settings import AgentSettings, SttSettings, TtsSettings
from edgevox_ros.stack import NodeSpec


def models_of(nodes: Sequence[NodeSpec]) -> Iterator[Model]:
    for settings in (node.settings for node in nodes):
        if isinstance(settings, AgentSettings):
            yield embedding_model()
        elif isinstance(settings, SttSettings):
            yield whisper_model(settings.model)
            if settings.turn_model:
                yield smart_turn_model(settings.turn_model)
        elif isinstance(settings, TtsSettings):
            yield piper_model(settings.voice)


def fetch_models(nodes: Sequence[NodeSpec]) -> None:
    for model in models_of(nodes):
        model.fetch()
