"""How alike two texts are in meaning, by a small sentence model."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.models.embeddings import embedding_model

MAX_TOKENS = 48


@cache
def _model() -> tuple[Any, Any]:
    from tokenizers import Tokenizer  # most sentences need no model, so it loads when first used

    from edgevox_ros.models.onnx import open_session

    folder = embedding_model().fetch()
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer, open_session(folder / "model_quantized.onnx")


@lru_cache(maxsize=4096)
def embed(text: str) -> NDArray[np.float32]:
    """A vector of length one. Texts go one at a time, since a batch would change each one's quantisation."""
    tokenizer, session = _model()
    ids = np.array([tokenizer.encode(text).ids])
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    vector: NDArray[np.float32] = session.run(None, inputs)[0][0].mean(axis=0)
    vector /= np.linalg.norm(vector)
    return vector


class Neighbours:
    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = list(dict.fromkeys(texts))

    @cached_property
    def vectors(self) -> NDArray[np.float32]:
        return np.array([embed(text) for text in self.texts])

    def nearest(self, text: str, least_likeness: float) -> str | None:
        if not self.texts:
            return None
        likeness = self.vectors @ embed(text)
        return self.texts[int(likeness.argmax())] if likeness.max() >= least_likeness else None
