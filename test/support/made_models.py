"""Models with the inputs, outputs and files of those that cannot be downloaded, for the real libraries to run.

They show that an engine drives its library correctly, and nothing about how well the real model hears or speaks.
"""

import io
import json
import shutil

import numpy as np
import sentencepiece
from support.graphs import Graph, save_tflite
from support.sounds import CHATTER, PERSON, ROBOT, joined, speech

from edgevox_ros.audio.frames import RATE_HZ
from edgevox_ros.models.store import Model
from edgevox_ros.models.voices import kokoro_model
from edgevox_ros.stt.sherpa_embedder import SherpaEmbedder

WORDS = ["turn", "left", "stop", "scout"]
MEL_BINS = [25, 38, 51, 64]


def tones(text):
    """The sentence in the language of the made transducers, where a word is a tone at one mel filter's centre."""
    centres_hz = 700 * (np.exp(np.linspace(*np.log1p(np.array([20, 7600]) / 700), 82)[1:-1]) - 1)
    time_s = np.arange(RATE_HZ // 3) / RATE_HZ
    pitches_hz = [centres_hz[MEL_BINS[WORDS.index(word)]] for word in text.split()]
    sounds = [0.3 * np.sin(2 * np.pi * pitch * time_s) * np.hanning(len(time_s)) for pitch in pitches_hz]
    return joined(*(sound.astype(np.float32) for sound in sounds))


def transducer(folder, streaming):
    """It emits a word while its tone sounds, unless that was the last word."""
    size = len(WORDS) + 1
    listening = np.zeros((80, size))
    listening[MEL_BINS, range(1, size)] = 4
    g = Graph(x=float, h=float, c=float) if streaming else Graph(x=float, lengths=int)
    scores = g.Add(g.MatMul(g.Max("x", -4.0), listening), [0.0] + [-8.0] * len(WORDS))
    if streaming:
        sizes = {"num_encoder_layers": 1, "T": 8, "decode_chunk_len": 8, "rnn_hidden_size": 1, "d_model": 1}
        g.save(folder / "encoder.onnx", scores, "h", "c", model_type="lstm", **sizes)
    else:
        g.save(folder / "encoder.onnx", scores, "lengths", model_type="zipformer2")
    g = Graph(y=int)
    repeats = np.diag([0.0] + [-60.0] * len(WORDS))
    g.save(folder / "decoder.onnx", g.Gather(repeats, g.Gather("y", 1, axis=1)), vocab_size=size, context_size=2)
    g = Graph(heard=float, said=float)
    g.save(folder / "joiner.onnx", g.Add("heard", "said"))
    pieces = ["<blk>", *(f"\N{LOWER ONE EIGHTH BLOCK}{word.upper()}" for word in WORDS)]
    (folder / "tokens.txt").write_text("".join(f"{piece} {at}\n" for at, piece in enumerate(pieces)))
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=map(str.upper, WORDS),
        model_writer=(written := io.BytesIO()),
        model_type="word",
        vocab_size=len(WORDS) + 3,
        minloglevel=2,
    )
    (folder / "bpe.model").write_bytes(written.getvalue())
    return folder


def embedder(folder, texts=CHATTER[:2]):
    """The mean spectrum of the loud frames, less what the person's and the robot's voices share in these texts."""

    def save(centre):
        g = Graph(x=float)
        level = g.ReduceMean("x", axes=[2])
        shares = g.Softmax(g.Min(g.Sub(level, g.ReduceMax(level)), -3.0), axis=1)
        spectrum = g.ReduceSum(g.Mul(g.Sub("x", level), shares), [1], keepdims=0)
        sizes = {"output_dim": 80, "sample_rate": RATE_HZ, "normalize_samples": 1}
        g.save(folder / "model.onnx", g.Sub(spectrum, centre), framework="wespeaker", language="en", **sizes)

    save(0.0)
    embed = SherpaEmbedder(folder)
    save(np.mean([embed(speech(text, voice)) for voice in (PERSON, ROBOT) for text in texts], axis=0))
    return folder


def ten_vad(folder):
    """Speech is whatever is loud."""
    states = dict.fromkeys("abcd", float)
    g = Graph(x=float, **states)
    constants = {"mean": [0] * 41, "inv_stddev": [1] * 41, "window": np.hanning(768).round(4)}
    metadata = {key: ",".join(map(str, values)) for key, values in constants.items()}
    loudest = g.ReduceMax(g.Slice("x", [2, 0], [3, 40], [1, 2]))
    g.save(folder / "ten-vad.onnx", g.Sigmoid(g.Add(loudest, 4.0)), *states, model_type="ten-vad", **metadata)
    return folder / "ten-vad.onnx"


def dtln(folder):
    """The first stage masks whatever is played. The second undoes the fourfold overlap."""
    save_tflite(folder / "made_1.tflite", 257, "EXP", source=2, factor=-20)
    save_tflite(folder / "made_2.tflite", 512, "NEG", source=0, factor=-0.25)
    return folder / "made"


def _hum(g, count):
    return g.Sin(g.Mul(g.Cast(g.Range(0, count, 1), to=1), 0.05))


def thai(folder):
    """Hums for 50 ms a phoneme."""
    g = Graph(input_ids=int, ref_s=float, speed=float)
    durations = g.Add(g.Mul(g.Cast(g.Gather("input_ids", 0), to=1), 0.0), 1.0)
    g.save(folder / "kokoro_thai.onnx", _hum(g, g.Mul(g.Size("input_ids"), 1200)), durations)
    np.save(folder / "thai_som.npy", np.zeros((510, 1, 256), np.float32))
    (folder / "config.json").write_text(json.dumps({"vocab": {chr(code): code for code in range(0x2200)}}))
    return folder


def supertonic(folder):
    """Hums for 50 ms a letter. It knows ASCII and Korean."""
    g = Graph(text_ids=int, style_dp=float, text_mask=float)
    g.save(folder / "onnx/duration_predictor.onnx", g.Mul(g.ReduceSum("text_mask", [1, 2], keepdims=0), 0.05))
    Graph(text_ids=int, style_ttl=float, text_mask=float).save(folder / "onnx/text_encoder.onnx", "text_mask")
    inputs = "noisy_latent text_emb style_ttl text_mask latent_mask current_step total_step".split()
    Graph(**dict.fromkeys(inputs, float)).save(folder / "onnx/vector_estimator.onnx", "noisy_latent")
    g = Graph(latent=float)
    g.save(folder / "onnx/vocoder.onnx", g.Unsqueeze(_hum(g, g.Mul(g.Size("latent"), 512)), [0]))
    style = {"dims": [1, 1, 1], "data": [0]}
    (folder / "voice_styles").mkdir()
    for name, content in {
        "onnx/tts": {
            "ae": {"sample_rate": 44_100, "base_chunk_size": 512},
            "ttl": {"chunk_compress_factor": 1, "latent_dim": 1},
        },
        "onnx/unicode_indexer": [code if code < 128 or code >> 8 == 0x11 else -1 for code in range(0x1200)],
        "voice_styles/F1": {"style_ttl": style, "style_dp": style},
    }.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    return folder


def kokoro():
    """The real network with a blank style for a voice, laid out as on the hub and then packed."""

    def prepare(source, target):
        shutil.move(source / "onnx/model_quantized.onnx", source / "onnx/model.onnx")
        (source / "voices").mkdir()
        np.zeros((510, 256), np.float32).tofile(source / "voices/af_heart.bin")
        kokoro_model("").prepare(source, target)

    return Model("test-kokoro", "onnx-community/Kokoro-82M-v1.0-ONNX", ("onnx/model_quantized.onnx",), prepare).fetch()
