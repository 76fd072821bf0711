"""The sentence model that understanding has already loaded, for a store."""

from edgevox_ros.language.embedding import embed
from edgevox_ros.memory.records import Embedder
from edgevox_ros.models.embeddings import embedding_model


def embedder_for(language: str) -> Embedder:
    return Embedder(embedding_model().name, embed)
