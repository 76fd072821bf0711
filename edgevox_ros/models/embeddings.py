"""The sentence models."""

import shutil
from pathlib import Path

from edgevox_ros.models.store import Model
from edgevox_ros.skills import languages

WORD_TABLE = "embeddings.word_embeddings.weight"
ROWS_AT_A_TIME = 10_000


def embedding_model(language: str = "en") -> Model:
    """The one that the language table names. Vectors of two models cannot be compared, so keep its `name` with them."""
    if languages.language(language).embedding == "english":
        repository = "Xenova/all-MiniLM-L6-v2"
        return Model(repository, repository, ("tokenizer.json", "onnx/model_quantized.onnx"), size_mb=23)
    repository = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    return Model(repository, repository, ("tokenizer.json", "config.json", "model.safetensors"), _split, size_mb=480)


def _split(source: Path, target: Path) -> None:
    """The word table is four fifths of the model. In a file of its own, only the rows in use are ever read."""
    import numpy as np
    from safetensors import safe_open
    from safetensors.numpy import save_file

    for name in ("tokenizer.json", "config.json"):
        shutil.copyfile(source / name, target / name)
    with safe_open(source / "model.safetensors", "np") as tensors:
        table = tensors.get_slice(WORD_TABLE)
        rows = table.get_shape()[0]
        parts = [table[at : min(at + ROWS_AT_A_TIME, rows)].astype(np.float16) for at in range(0, rows, ROWS_AT_A_TIME)]
        np.save(target / "words.npy", np.concatenate(parts))
        layers = {key: tensors.get_tensor(key) for key in set(tensors.keys()) - {WORD_TABLE}}
    save_file(layers, target / "layers.safetensors")
