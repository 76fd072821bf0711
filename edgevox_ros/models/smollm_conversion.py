"""A SmolLM2 checkpoint to a 4-bit GGUF file, without torch."""

import ctypes
import json
import logging
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import ml_dtypes  # noqa: F401  (teaches NumPy the checkpoint's bfloat16)
import numpy as np
from safetensors import safe_open

from edgevox_ros.errors import SetupError


def convert(source: Path, target: Path) -> None:
    names = ("config.json", "tokenizer.json", "tokenizer_config.json")
    config, tokenizer, chat = (json.loads((source / name).read_bytes()) for name in names)
    half = target.with_suffix(".f16")
    writer = gguf.GGUFWriter(half, "llama", use_temp_file=False)
    _describe(writer, config)
    _add_tokenizer(writer, config, tokenizer, chat["chat_template"])
    _add_tensors(writer, config, source / "model.safetensors")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()

    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    logging.getLogger("llama-cpp-python").setLevel(logging.ERROR)
    failed = llama_cpp.llama_model_quantize(bytes(half), bytes(target), ctypes.pointer(options))
    half.unlink()
    if failed:
        raise SetupError(f"llama.cpp could not write {target}; is the disk full?")


def _describe(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_vocab_size(config["vocab_size"])


def _add_tokenizer(writer: gguf.GGUFWriter, config: dict[str, Any], tokenizer: dict[str, Any], template: str) -> None:
    ids, special = tokenizer["model"]["vocab"], {token["id"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(ids, key=ids.get))
    writer.add_token_types([gguf.TokenType.CONTROL if i in special else gguf.TokenType.NORMAL for i in range(len(ids))])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(template)


def _add_tensors(writer: gguf.GGUFWriter, config: dict[str, Any], file: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    rotated = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    with safe_open(file, "np") as tensors:
        for key in tensors.keys():  # noqa: SIM118  (it is not a dict)
            tensor = tensors.get_tensor(key).astype(np.float32)
            if heads := rotated.get(key.split(".")[-2]):  # llama.cpp pairs the rotary halves of each head
                tensor = tensor.reshape(heads, 2, -1, tensor.shape[1]).swapaxes(1, 2).reshape(tensor.shape)
            name = str(names.get_name(key, try_suffixes=(".weight",)))
            writer.add_tensor(name, tensor if tensor.ndim == 1 else tensor.astype(np.float16))
