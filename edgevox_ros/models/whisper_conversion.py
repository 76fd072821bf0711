"""A Transformers Whisper checkpoint to CTranslate2 int8. The stock converter would need torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

TIMESTAMP_STEP_S = 0.02


class _Weights:
    def __init__(self, file: Path) -> None:
        self.by_name = {key.removeprefix("model."): value.astype(np.float32) for key, value in load_file(file).items()}

    def linear(self, spec: Any, *names: str) -> None:
        """Several names are fused into one matrix. Key projections have no bias."""
        weights = [self.by_name[f"{name}.weight"] for name in names]
        zeros = np.zeros(len(weights[0]), np.float32)
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self.by_name.get(f"{name}.bias", zeros) for name in names])

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.by_name[f"{name}.weight"], self.by_name[f"{name}.bias"]

    def attention(self, spec: Any, name: str, fused: tuple[str, ...]) -> None:
        for linear, letters in zip(spec.linear, fused, strict=False):
            self.linear(linear, *(f"{name}.{letter}_proj" for letter in letters))
        self.linear(spec.linear[-1], f"{name}.out_proj")
        self.norm(spec.layer_norm, f"{name}_layer_norm")

    def stack(self, spec: Any, side: str) -> None:
        spec.position_encodings.encodings = self.by_name[f"{side}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(spec.layer):
            name = f"{side}.layers.{index}"
            self.attention(layer.self_attention, f"{name}.self_attn", ("qkv",))
            if side == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", ("q", "kv"))
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")


def convert(source: Path, target: Path) -> None:
    config, generation = (
        json.loads((source / file).read_bytes()) for file in ("config.json", "generation_config.json")
    )
    spec = WhisperSpec(*(config[f"{s}_{key}"] for s in ("encoder", "decoder") for key in ("layers", "attention_heads")))
    weights = _Weights(source / "model.safetensors")
    weights.stack(spec.encoder, "encoder")
    weights.stack(spec.decoder, "decoder")
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights.by_name["decoder.embed_tokens.weight"]

    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    timestamps = [f"<|{index * TIMESTAMP_STEP_S:.2f}|>" for index in range(config["vocab_size"] - len(ids))]
    spec.register_vocabulary(sorted(ids, key=ids.__getitem__) + timestamps)
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
