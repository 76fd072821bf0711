"""A move as it is read out."""

import chess

from edgevox_chess.description import Description, piece_of, promotion_of, side_of, victim_of


def spoken(board: chess.Board, move: chess.Move) -> str:
    """Said back on this board, the words give this move and no other."""
    piece, target = piece_of(board, move), chess.square_name(move.to_square)
    if len({other.from_square for other in Description(piece, target=target).moves(board)}) > 1:
        piece += f" from {chess.square_name(move.from_square)}"
    victim = victim_of(board, move)
    text = f"{piece} takes {victim} on {target}" if victim else f"{piece} to {target}"
    if side := side_of(board, move):
        text = f"castle {side}"
    if move.promotion:
        text += f", promoting to {promotion_of(move)}"
    if board.is_en_passant(move):
        text += " en passant"
    return text + (", check" if board.san(move).endswith("+") else "")
