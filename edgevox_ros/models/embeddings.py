"""The sentence models."""

from edgevox_ros.models.store import Model


def embedding_model() -> Model:
    repository = "Xenova/all-MiniLM-L6-v2"
    return Model(repository, repository, ("tokenizer.json", "onnx/model_quantized.onnx"), size_mb=23)
