"""From the player's words to one legal move, with a question wherever there would be a guess."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import chess

from edgevox_chess.description import Description, piece_of, promotion_of, side_of
from edgevox_chess.errors import ChessError
from edgevox_chess.routing import NOT_PLAYED
from edgevox_chess.spoken import spoken
from edgevox_chess.words import BLOCKERS, KNOWN, MAYBE, chess_words
from edgevox_ros.api import Task

MAX_OFFERED = 4
SOUNDS_LIKE = {"a": "efh", "b": "cdeg", "c": "bdeg", "d": "bceg", "e": "abcdfg", "f": "ae", "g": "bcde", "h": "a"}
SURE_DESPITE_RIVALS = 0.6  # the agent itself asks below 0.5
ANSWER_WITHIN_S = 20
NO_MOVE = "I have played nothing. It is still your move."

# What can tell moves apart, in the order in which it is asked for.
_TRAITS: list[tuple[str, Callable[[chess.Board, chess.Move], str]]] = [
    ("Castle {}?", side_of),
    ("With the {}?", piece_of),
    ("From {}?", lambda board, move: chess.square_name(move.from_square)),
    ("To {}?", lambda board, move: chess.square_name(move.to_square)),
    ("Promote to {}?", lambda board, move: promotion_of(move)),
]
_ARTICLE = re.compile(r"\ba (?=queen|rook|bishop|knight|night)", re.IGNORECASE)
_ANSWER_PADDING = {"with", "from", "on", "to", "one", "promote", "castle"}


async def resolve(task: Task, board: chess.Board, text: str, is_careful: bool = False) -> chess.Move:
    """Raises ChessError, with the reason why no move is played."""
    words = chess_words(text)
    known = [word for word in words if word in KNOWN and word != MAYBE]
    if BLOCKERS.intersection(words) or not (said := Description.of(known)):
        raise ChessError(NOT_PLAYED)
    said, is_clear = said.on(board), known == words
    if not said.is_complete and len(said.moves(board)) > 1 and not said.takes:
        return await _ask_where(task, board, said)
    # "To e4" has lost its piece, and a lone "f3" that no pawn can reach may have too.
    is_clear &= said.is_complete and bool(said.piece or said.origin or not said.to)
    rivals = _sound_alikes(board, said) if task.confidence < 1 else set()
    if not (moves := said.with_pawn().moves(board) if is_clear else []):
        moves, is_clear = said.moves(board) or (list(rivals) if len(rivals) == 1 else []), False
    if not moves:
        raise ChessError(f"{' '.join(known).capitalize()} is not legal here.{' You are in check.' * board.is_check()}")
    move = await _narrow(task, board, moves)
    if not is_clear or (rivals and (is_careful or task.confidence < SURE_DESPITE_RIVALS)):
        await _confirm(task, board, move)
    return move


def _sound_alikes(board: chess.Board, said: Description) -> set[chess.Move]:
    """The legal moves that one misheard letter would give. The rules catch any other misheard letter."""
    return {
        move
        for key, square in (("target", said.target), ("origin", said.origin), ("file", said.file))
        for file in SOUNDS_LIKE.get(square[:1], "")
        for move in replace(said.with_pawn(), **{key: file + square[1:]}).moves(board)
    }


async def _confirm(task: Task, board: chess.Board, move: chess.Move) -> None:
    if await task.ask(f"Did you mean {spoken(board, move)}?", "yes_no", timeout_s=ANSWER_WITHIN_S, retries=0) != "yes":
        raise ChessError(NO_MOVE)


async def _ask(task: Task, question: str, expected: Sequence[str]) -> list[str]:
    """As text, since a choice would find "bishop" in "bishop to c4" and pass over the rest."""
    answer = await task.ask(question, "text", expected, timeout_s=ANSWER_WITHIN_S, retries=0)
    words = chess_words(_ARTICLE.sub("", str(answer or "")))
    return [word for word in words if word not in _ANSWER_PADDING]


async def _ask_where(task: Task, board: chess.Board, said: Description) -> chess.Move:
    """Without this, the square that follows a pause would pass for a pawn move."""
    answer = Description.of(await _ask(task, "To which square?", ()))
    if not answer or not answer.target:
        raise ChessError(NO_MOVE)
    if not (moves := [move for move in said.moves(board) if move in answer.moves(board)]):
        raise ChessError(f"It cannot go to {answer.target}.")
    move = await _narrow(task, board, moves)
    await _confirm(task, board, move)  # an answer in text comes with no confidence
    return move


async def _narrow(task: Task, board: chess.Board, moves: list[chess.Move]) -> chess.Move:
    for question, trait in _TRAITS:
        options = sorted({trait(board, move) for move in moves})
        if len(options) < 2 or "" in options:
            continue
        if len(options) > MAX_OFFERED:
            break
        answer = await _ask(task, question.format(f"{', '.join(options[:-1])} or {options[-1]}"), options)
        picked = {word for word in answer if word in options}
        moves = [move for move in moves if set(answer) <= {"takes", *(t(board, move) for _, t in _TRAITS)}]
        if len(picked) != 1 or not (moves := [move for move in moves if trait(board, move) in picked]):
            raise ChessError(NO_MOVE)
    if len(moves) > 1:
        raise ChessError("Several moves fit that. Say the piece and the square.")
    return moves[0]
