"""OpenAI's Whisper weights in sherpa-onnx's format. Its own exporter would need torch."""

import base64
import json

import numpy as np
from safetensors.numpy import load_file
from support.graphs import Graph
from tokenizers import Tokenizer

from edgevox_ros.models.store import Model

HEAD_WIDTH, MOST_TOKENS = 64, 128


class _Half(Graph):
    """The encoder or the decoder. Activations are [time, width]."""

    def __init__(self, weights, **inputs):
        super().__init__(**inputs)
        self.weights = weights

    def parameters(self, name):
        return [self.weights[key] for key in (f"model.{name}.weight", f"model.{name}.bias") if key in self.weights]

    def linear(self, x, name):
        return self.Gemm(x, *self.parameters(name), transB=1)

    def norm(self, x, name):
        return self.LayerNormalization(x, *self.parameters(name))

    def gelu(self, x):
        return self.Mul(self.Mul(x, self.Add(self.Erf(self.Div(x, 2**0.5)), 1.0)), 0.5)

    def attend(self, x, name, keys_and_values, mask=0.0):
        normed = self.norm(x, f"{name}_layer_norm")
        parts = self.linear(normed, f"{name}.q_proj"), *keys_and_values(normed, name)
        q, k, v = (
            self.Transpose(self.Reshape(part, [0, -1, HEAD_WIDTH]), perm=order)
            for part, order in zip(parts, ([1, 0, 2], [1, 2, 0], [1, 0, 2]), strict=True)
        )
        shares = self.Softmax(self.Add(self.MatMul(self.Mul(q, HEAD_WIDTH**-0.5), k), mask))
        mixed = self.Reshape(self.Transpose(self.MatMul(shares, v), perm=[1, 0, 2]), [0, -1])
        return self.Add(x, self.linear(mixed, f"{name}.out_proj"))

    def project(self, x, name):
        return self.linear(x, f"{name}.k_proj"), self.linear(x, f"{name}.v_proj")

    def feed_forward(self, x, name):
        hidden = self.gelu(self.linear(self.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.Add(x, self.linear(hidden, f"{name}.fc2"))

    def stacked(self, pairs):
        return [self.Concat(*(self.Unsqueeze(x, [0, 1]) for x in side), axis=0) for side in zip(*pairs, strict=True)]

    def layer_of(self, stack, index):
        return self.Gather(self.Gather(stack, index), 0)


def _encoder(weights, layers):
    g = _Half(weights, mel=float)
    x = g.gelu(g.Conv("mel", *g.parameters("encoder.conv1"), pads=[1, 1]))
    x = g.Transpose(g.Gather(g.gelu(g.Conv(x, *g.parameters("encoder.conv2"), pads=[1, 1], strides=[2])), 0))
    x = g.Add(x, g.Slice(*g.parameters("encoder.embed_positions"), [0], g.Shape(x, end=1)))
    for name in (f"encoder.layers.{index}" for index in range(layers)):
        x = g.feed_forward(g.attend(x, f"{name}.self_attn", g.project), name)
    x = g.norm(x, "encoder.layer_norm")
    return g, g.stacked(g.project(x, f"decoder.layers.{index}.encoder_attn") for index in range(layers))


def _decoder(weights, layers):
    g = _Half(weights, tokens=int, self_k=float, self_v=float, cross_k=float, cross_v=float, offset=int)
    end, table, caches = (
        g.Add("offset", g.Shape("tokens", start=1)),
        g.constant(*g.parameters("decoder.embed_tokens")),
        [],
    )
    x = g.Add(g.Gather(table, g.Gather("tokens", 0)), g.Slice(*g.parameters("decoder.embed_positions"), "offset", end))
    causal = np.triu(np.full((MOST_TOKENS, MOST_TOKENS), -1e9), 1)
    mask = g.Slice(g.Slice(causal, "offset", end), [0], end, [1])

    def with_cache(normed, name):
        old = (g.Slice(g.layer_of(stack, len(caches)), [0], "offset") for stack in ("self_k", "self_v"))
        caches.append([g.Concat(*pair, axis=0) for pair in zip(old, g.project(normed, name), strict=True)])
        return caches[-1]

    for index in range(layers):
        name, cross = f"decoder.layers.{index}", [g.layer_of(stack, index) for stack in ("cross_k", "cross_v")]
        x = g.attend(x, f"{name}.self_attn", with_cache, mask)
        x = g.feed_forward(g.attend(x, f"{name}.encoder_attn", lambda *_, cross=cross: cross), name)
    return g, [g.Unsqueeze(g.Gemm(g.norm(x, "decoder.layer_norm"), table, transB=1), [0]), *g.stacked(caches)]


def _convert(source, target):
    config, weights = json.loads((source / "config.json").read_bytes()), load_file(source / "model.safetensors")
    tokenizer, layers = Tokenizer.from_file(str(source / "tokenizer.json")), config["decoder_layers"]
    special = {"sot": "startoftranscript", "eot": "endoftext", "no_timestamps": "notimestamps"}
    special |= {"translate": "translate", "transcribe": "transcribe", "no_speech": "nocaptions"}
    metadata = {key: tokenizer.token_to_id(f"<|{token}|>") for key, token in special.items()}
    metadata |= {"n_mels": 80, "n_text_layer": layers, "n_text_ctx": MOST_TOKENS, "n_text_state": config["d_model"]}
    metadata |= {"n_vocab": config["vocab_size"], "blank_id": 220, "sot_sequence": metadata["sot"]}
    graph, outputs = _encoder(weights, layers)
    graph.save(target / "encoder.onnx", *outputs, model_type="whisper-tiny.en", is_multilingual=0, **metadata)
    graph, outputs = _decoder(weights, layers)
    graph.save(target / "decoder.onnx", *outputs)
    words = tokenizer.decode_batch([[token] for token in range(metadata["eot"])])
    lines = (f"{base64.b64encode(word.encode()).decode()} {token}\n" for token, word in enumerate(words))
    (target / "tokens.txt").write_text("".join(lines))


def sherpa_whisper():
    files = ("config.json", "tokenizer.json", "model.safetensors")
    return Model("test-sherpa-whisper-tiny.en", "openai/whisper-tiny.en", files, _convert).fetch()
