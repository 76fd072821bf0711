"""A BERT encoder in NumPy, which runs a sentence model from its original checkpoint."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file
from scipy.special import erf, softmax

Floats = NDArray[np.float32]


class Bert:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_bytes())
        self._words = np.load(folder / "words.npy", mmap_mode="r")
        self._weights = load_file(folder / "layers.safetensors")

    def __call__(self, ids: NDArray[np.int64]) -> Floats:
        """A vector for each token of each row. The rows are equally long, so nothing is padded."""
        rows, length = ids.shape
        positions = self._weights["embeddings.position_embeddings.weight"][:length]
        state = self._words[ids].astype(np.float32) + positions
        state += self._weights["embeddings.token_type_embeddings.weight"][0]
        state = self._normed(state.reshape(rows * length, -1), "embeddings")
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            attended = self._dense(self._attend(state, layer, rows), f"{layer}.attention.output.dense")
            state = self._normed(state + attended, f"{layer}.attention.output")
            wide = self._dense(state, f"{layer}.intermediate.dense")
            wide *= 0.5 * (1 + erf(wide * 0.5**0.5))
            state = self._normed(state + self._dense(wide, f"{layer}.output.dense"), f"{layer}.output")
        vectors: Floats = state.reshape(rows, length, -1)
        return vectors

    def _attend(self, state: Floats, layer: str, rows: int) -> Any:
        shape = rows, len(state) // rows, self._config["num_attention_heads"], -1
        query, key, value = (
            self._dense(state, f"{layer}.attention.self.{name}").reshape(shape).swapaxes(1, 2)
            for name in ("query", "key", "value")
        )
        shares = softmax(query @ key.swapaxes(2, 3) * query.shape[3] ** -0.5, axis=3)
        return (shares @ value).swapaxes(1, 2).reshape(state.shape)

    def _dense(self, state: Floats, name: str) -> Any:
        return state @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normed(self, state: Floats, name: str) -> Any:
        spread = np.sqrt(state.var(axis=1, keepdims=True) + self._config["layer_norm_eps"])
        scaled = (state - state.mean(axis=1, keepdims=True)) / spread
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]
