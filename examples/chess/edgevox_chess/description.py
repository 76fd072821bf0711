"""What chess words say about a move, and which legal moves fit that."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import chess

_PIECE, _SQUARE = "(?:pawn|knight|bishop|rook|queen|king)", "[a-h][1-8]"
_CHECK = "(?:(?P<check>check|checkmate) )?"
_FORMS = [
    re.compile(form + _CHECK)
    for form in (
        "(?P<castle>castle )(?:(?:on |to )?(?P<side>kingside|queenside) )?",
        "(?P<side>kingside|queenside) (?P<castle>castle )",
        f"(?:(?P<file>[a-h]) (?={_PIECE}))?(?:(?P<piece>{_PIECE}) )?"
        "(?:(?:from |on )?(?P<origin>[a-h][1-8]?|(?<=from )[1-8]) )??"
        f"(?:(?P<to>to )|(?P<takes>takes )(?:(?P<victim>{_PIECE}) )?(?:on )?)?(?:(?P<target>{_SQUARE}) )?"
        f"(?:(?:promote |(?<=[18] ))(?:to )?(?P<promotion>{_PIECE}) )?(?P<passant>passant )?",
        f"(?P<takes>takes )(?:(?P<victim>{_PIECE}) )?(?:(?:on )?(?P<target>{_SQUARE}) )?"
        f"with (?:(?P<file>[a-h]) )?(?P<piece>{_PIECE}) (?:(?:from |on )(?P<origin>{_SQUARE}) )?",
    )
]


def piece_of(board: chess.Board, move: chess.Move) -> str:
    return chess.PIECE_NAMES[board.piece_type_at(move.from_square) or 0] or ""


def victim_of(board: chess.Board, move: chess.Move) -> str:
    return "pawn" if board.is_en_passant(move) else chess.PIECE_NAMES[board.piece_type_at(move.to_square) or 0] or ""


def promotion_of(move: chess.Move) -> str:
    return chess.piece_name(move.promotion) if move.promotion else ""


def side_of(board: chess.Board, move: chess.Move) -> str:
    return "kingside" if board.is_kingside_castling(move) else "queenside" if board.is_castling(move) else ""


@dataclass(frozen=True)
class Description:
    """Each field is the word that was said for it, or empty."""

    piece: str = ""
    file: str = ""  # of the origin, as in "the e pawn"
    origin: str = ""  # a square, a file or a rank
    to: str = ""
    takes: str = ""
    victim: str = ""
    target: str = ""
    promotion: str = ""
    passant: str = ""
    castle: str = ""
    side: str = ""
    check: str = ""

    @classmethod
    def of(cls, words: Sequence[str]) -> "Description | None":
        """None unless every word has its place."""
        text = "".join(f"{word} " for word in words)
        match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
        said = cls(**{key: word.strip() for key, word in match.groupdict("").items()}) if match else cls()
        return said if said.piece or said.origin or said.takes or said.is_complete else None

    @property
    def is_complete(self) -> bool:
        """Whether it says where the piece goes."""
        return bool(self.target or self.victim or self.castle or self.passant or self.promotion)

    def on(self, board: chess.Board) -> "Description":
        """A lone square that holds the player's own piece is where the move starts."""
        is_lone = self.target and self == Description(self.piece, target=self.target)
        if is_lone and board.color_at(chess.parse_square(self.target)) == board.turn:
            return Description(self.piece, origin=self.target)
        return self

    def moves(self, board: chess.Board) -> list[chess.Move]:
        return [move for move in board.legal_moves if self._fits(board, move)]

    def with_pawn(self) -> "Description":
        """By convention, "e4" and "e takes d5" are pawn moves."""
        is_pawn = not self.piece and (len(self.origin) == 1 or not (self.origin or self.takes or self.to))
        return replace(self, piece="pawn") if is_pawn and self.target else self

    def _fits(self, board: chess.Board, move: chess.Move) -> bool:
        origin = chess.square_name(move.from_square)
        return (
            self.piece in ("", piece_of(board, move))
            and self.file in origin
            and self.origin in origin
            and self.target in ("", chess.square_name(move.to_square))
            and self.victim in ("", victim_of(board, move))
            and self.promotion in ("", promotion_of(move))
            and self.side in ("", side_of(board, move))
            and (not self.takes or board.is_capture(move))
            and (not self.castle or board.is_castling(move))
            and (not self.passant or board.is_en_passant(move))
            and (not self.check or board.gives_check(move))
            and (self.check != "checkmate" or board.san(move).endswith("#"))
        )
