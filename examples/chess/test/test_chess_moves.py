"""Sentences to moves, through the hook and the resolver."""

import asyncio
import random

import chess
import pytest
from edgevox_chess.errors import ChessError
from edgevox_chess.resolving import resolve
from edgevox_chess.routing import MovesToPlay
from edgevox_chess.spoken import spoken

from edgevox_ros.api import Veto

START = chess.STARTING_FEN
OPEN = "r3k2r/1P6/8/3pP3/2p5/1N3N2/P3B3/R3K2R w KQkq d6 0 20"  # castling, promotion, en passant, two knights
ONE_CAPTURE = "rnbqkbnr/ppp1pppp/8/3p4/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


class Person:
    """Gives its answers in turn, and then stays silent."""

    def __init__(self, answers, confidence):
        self.answers, self.confidence, self.questions = list(answers), confidence, []

    async def ask(self, prompt, *arguments, **options):
        self.questions.append(prompt)
        return self.answers.pop(0) if self.answers else None


def outcome(fen, text, *answers, confidence=0.9, careful=False):
    """The move that is played, if any, and the questions before it."""
    board, person = chess.Board(fen), Person(answers, confidence)
    try:
        routed = MovesToPlay("Gambit").run_start(text, {})
        move = routed and board.san(asyncio.run(resolve(person, board, routed, careful)))
    except (ChessError, Veto):
        move = None
    return move, person.questions


@pytest.mark.parametrize(
    ("fen", "text", "move"),
    [
        (START, "Gambit, night to F3, please.", "Nf3"),
        (START, "knight f three", "Nf3"),
        (START, "Pawn to before.", "b4"),
        (START, "echo four", "e4"),
        (START, "e2-e4", "e4"),
        (START, "g1f3", "Nf3"),
        (START, "the c pawn to see for", "c4"),
        (ONE_CAPTURE, "take the pawn", "exd5"),
        (ONE_CAPTURE, "take a pawn", "exd5"),
        (OPEN, "castle king side", "O-O"),
        (OPEN, "0-0-0", "O-O-O"),
        (OPEN, "knight b to d2", "Nbd2"),
        (OPEN, "take the pawn with the bishop", "Bxc4"),
        (OPEN, "take en passant", "exd6"),
        (OPEN, "pawn takes rook, promote to a knight", "bxa8=N"),
    ],
)
def test_a_clear_move_is_played_with_no_question(fen, text, move):
    assert outcome(fen, text) == (move, [])


@pytest.mark.parametrize(
    ("fen", "text", "answers", "questions", "move"),
    [
        (OPEN, "knight to d4", ["the one on f3"], ["From b3 or f3?"], "Nfd4"),
        (OPEN, "take the pawn", ["the bishop"], ["With the bishop or pawn?"], "Bxc4"),
        (OPEN, "castle", ["long"], ["Castle kingside or queenside?"], "O-O-O"),
        (OPEN, "b8", ["a queen"], ["Promote to bishop, knight, queen or rook?"], "b8=Q+"),
        (START, "knight to", ["f3", "yes"], ["To which square?", "Did you mean knight to f3?"], "Nf3"),
        (START, "knight g1", ["f3", "yes"], ["To which square?", "Did you mean knight to f3?"], "Nf3"),
        (START, "loof pawn to f4", ["yes"], ["Did you mean pawn to f4?"], "f4"),
        (START, "knight to d3", ["no"], ["Did you mean knight to c3?"], None),
        (START, "Before.", [], ["Did you mean pawn to b4?"], None),
        (START, "pawn to e4?", ["no"], ["Did you mean pawn to e4?"], None),
        (OPEN, "knight to d4", ["not the one on f3"], ["From b3 or f3?"], None),
        (OPEN, "knight to d4", ["b3 or f3"], ["From b3 or f3?"], None),
        (OPEN, "take the pawn", ["bishop to d1"], ["With the bishop or pawn?"], None),
    ],
)
def test_a_question_comes_in_place_of_a_guess(fen, text, answers, questions, move):
    assert outcome(fen, text, *answers) == (move, questions)


@pytest.mark.parametrize(
    "text",
    [
        "don't play e4",
        "not knight to f3",
        "e4, no, d4",
        "what if I play e4",
        "he said pawn to e4",
        "pawn to e4 tomorrow",
        "pawn to e4 and knight to f3",
        "pawn to e5",
        "pawn to e44",
        "pawn takes e4",
        "pawn to e4 check",
        "castle",
        "to f3",
        "they ship to a3",
        "good night",
        "okay, and before",
        "e4 " * 500,
    ],
    ids=lambda text: text[:30],
)
def test_these_play_nothing(text):
    assert outcome(START, text)[0] is None


def test_a_move_that_sounds_like_another_legal_one_needs_more_confidence():
    asked = (None, ["Did you mean pawn to d4?"])
    assert outcome(START, "pawn to d4", confidence=0.4) == outcome(START, "pawn to d4", careful=True) == asked
    assert outcome(START, "pawn to d4", confidence=1, careful=True) == ("d4", [])
    assert outcome(ONE_CAPTURE, "pawn takes d5", confidence=0.4, careful=True) == ("exd5", [])


def test_each_move_of_a_random_game_comes_back_from_its_notation_and_from_its_read_out():
    rng = random.Random(0)
    for board in (chess.Board(), chess.Board(OPEN)):
        while board.ply() < 100 and (moves := list(board.legal_moves)):
            for move in moves if not board.move_stack else rng.sample(moves, 1):
                for text in (board.san(move), move.uci(), spoken(board, move)):
                    assert outcome(board.fen(), text, confidence=1) == (board.san(move), []), text
            board.push(rng.choice(moves))
