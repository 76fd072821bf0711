"""A synthetic player: seeded moves, worded as players word them, in five Piper voices."""

import json
import random
from functools import cache
from pathlib import Path

import chess
import chess.engine
import numpy as np
import onnxruntime
import soxr
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

VOICES = ("ljspeech", "john", "bryce", "kristin", "norman")
RATE_HZ = 16_000
LEADS = ("", "", "", "move ", "play ")


def choose(engine: chess.engine.SimpleEngine, board: chess.Board, rng: random.Random) -> chess.Move:
    """One of the three best moves at a shallow depth, and the best one if it mates."""
    lines = engine.analyse(board, chess.engine.Limit(depth=5), multipv=3, game=object())
    return (lines[0] if lines[0]["score"].is_mate() else rng.choice(lines))["pv"][0]


def wording(board: chess.Board, move: chess.Move, rng: random.Random) -> str:
    """Words that fit this move alone. They owe nothing to the application's own wording."""
    if board.is_castling(move):
        return f"Castle {'kingside' if board.is_kingside_castling(move) else 'queenside'}."
    kind = board.piece_type_at(move.from_square)
    piece, origin, target = chess.piece_name(kind), *map(chess.square_name, (move.from_square, move.to_square))
    twins = [
        other
        for other in board.legal_moves
        if other.to_square == move.to_square
        and other.from_square != move.from_square
        and board.piece_type_at(other.from_square) == kind
    ]
    subject = f"{piece} from {origin}" if twins or rng.random() < 0.15 else piece
    if board.is_capture(move):
        text = f"{subject} {rng.choice(('takes', 'takes', 'takes on', 'captures'))} {target}"
    else:
        text = f"{rng.choice(LEADS)}{subject} to {target}"
    if move.promotion:
        text += f", promote to {chess.piece_name(move.promotion)}"
    return f"{text.capitalize()}."


@cache
def _voice(name: str) -> PiperVoice:
    file = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", file + end) for end in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(model, options)
    return PiperVoice(session, PiperConfig.from_dict(json.loads(Path(config).read_bytes())))


def speech(text: str, voice: str) -> np.ndarray:
    """At 16 kHz and a peak of 0.5. Piper's noise is off, so that a run can be repeated."""
    chunks = list(_voice(voice).synthesize(text, SynthesisConfig(noise_scale=0, noise_w_scale=0)))
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    return 0.5 * soxr.resample(samples, chunks[0].sample_rate, RATE_HZ)
