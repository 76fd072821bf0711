"""How alike two texts are in meaning, by a small sentence model."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.models.embeddings import embedding_model
from edgevox_ros.models.store import Model

MAX_TOKENS = 48
MAX_REMEMBERED = 4096
MAX_BATCH = 32

Vectors = NDArray[np.float32]


class Embedder:
    """Gives vectors of length one. Most sentences need no model, so it loads when first used."""

    def __init__(self, model: Model) -> None:
        self.name, self._model = model.name, model
        self._known: dict[str, Vectors] = {}

    def __call__(self, text: str) -> Vectors:
        vector: Vectors = self.each([text])[0]
        return vector

    def each(self, texts: Sequence[str]) -> Vectors:
        known = self._known  # another thread may start a new one meanwhile
        by_length = defaultdict(list)
        for text in dict.fromkeys(text for text in texts if text not in known):
            ids = self._tokenizer.encode(unicodedata.normalize("NFC", text)).ids
            by_length[len(ids)].append((text, ids))
        for batch in (
            all_[at : at + MAX_BATCH] for all_ in by_length.values() for at in range(0, len(all_), MAX_BATCH)
        ):
            vectors = self._encoder(np.array([ids for _, ids in batch])).mean(axis=1)
            known.update((text, v / np.linalg.norm(v)) for (text, _), v in zip(batch, vectors, strict=True))
        if len(known) > MAX_REMEMBERED:
            self._known = {}
        return np.array([known[text] for text in texts])

    @cached_property
    def _tokenizer(self) -> Any:
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(self._model.fetch() / "tokenizer.json"))
        tokenizer.no_padding()
        tokenizer.enable_truncation(MAX_TOKENS)
        return tokenizer

    @cached_property
    def _encoder(self) -> Callable[[NDArray[np.int64]], Vectors]:
        folder = self._model.fetch()
        if not (file := folder / "model_quantized.onnx").is_file():
            from edgevox_ros.language.bert import Bert

            return Bert(folder)
        from edgevox_ros.models.onnx import open_session

        session = open_session(file)

        def encode(ids: NDArray[np.int64]) -> Any:
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            return session.run(None, inputs)[0][0]

        # One at a time, since a batch would change each one's quantisation.
        return lambda rows: np.array([encode(row[None]) for row in rows])


_embedder_of = cache(Embedder)


def embedder(language: str = "en") -> Embedder:
    """Languages that share a model share its embedder."""
    return _embedder_of(embedding_model(language))


def embed(text: str) -> Vectors:
    """For English."""
    return embedder()(text)


class Neighbours:
    """Among English texts."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = list(dict.fromkeys(texts))

    @cached_property
    def vectors(self) -> Vectors:
        return embedder().each(self.texts)

    def nearest(self, text: str, least_likeness: float) -> str | None:
        if not self.texts:
            return None
        likeness = self.vectors @ embed(text)
        return self.texts[int(likeness.argmax())] if likeness.max() >= least_likeness else None
