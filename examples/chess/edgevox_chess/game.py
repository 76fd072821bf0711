"""The game, and its file. The skills write it and the window reads it."""

from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import chess
import chess.pgn

from edgevox_chess.files import damaged, data_dir, read_record, write_record, write_whole

WHAT = "saved game"


def game_path() -> Path:
    return data_dir() / "game.json"


@dataclass
class Game:
    """It is saved only with the player to move, or when it is over."""

    player: chess.Color = chess.WHITE
    board: chess.Board = field(default_factory=chess.Board)
    resigned: bool = False
    opponent: str = "?"
    started: datetime = field(default_factory=datetime.now)

    @classmethod
    def load(cls) -> "Game":
        """A new game if none is saved. Raises ChessError."""
        if (record := read_record(WHAT, game_path())) is None:
            return cls()
        try:
            game = cls({"white": chess.WHITE, "black": chess.BLACK}[record["player"]], opponent=str(record["opponent"]))
            game.resigned, game.started = record["resigned"], datetime.fromisoformat(record["started"])
            if not isinstance(record["moves"], list) or not isinstance(game.resigned, bool):
                raise ValueError("moves must be a list, and resigned true or false")
            for move in record["moves"]:
                if not game.board.push_uci(move):
                    raise ValueError("it holds a null move")
            if game.board.turn != game.player and not game.ending:
                raise ValueError("the engine's last move is missing")
        except KeyError as error:
            raise damaged(WHAT, game_path(), f"{error} is missing or unknown") from None
        except (TypeError, ValueError, AttributeError) as error:
            raise damaged(WHAT, game_path(), error) from None
        return game

    def save(self) -> None:
        record = {"player": chess.COLOR_NAMES[self.player], "opponent": self.opponent, "resigned": self.resigned}
        moves = [move.uci() for move in self.board.move_stack]
        write_record(game_path(), record | {"started": self.started.isoformat(), "moves": moves})

    @property
    def ending(self) -> str:
        """How it ended, or empty. Nobody has to claim a draw by repetition or by fifty moves."""
        board = self.board
        endings = {
            "resignation": self.resigned,
            "checkmate": board.is_checkmate(),
            "stalemate": board.is_stalemate(),
            "insufficient material": board.is_insufficient_material(),
            "repetition": board.is_repetition(),
            "the fifty-move rule": board.is_fifty_moves(),
        }
        return next((name for name, holds in endings.items() if holds), "")

    @property
    def winner(self) -> chess.Color | None:
        if self.resigned:
            return not self.player
        return not self.board.turn if self.board.is_checkmate() else None

    @property
    def verdict(self) -> str:
        """The ending in the opponent's words, or empty."""
        who = {None: "A draw", self.player: "You win", not self.player: "I win"}[self.winner]
        return f"{who} by {self.ending}." if self.ending else ""

    @property
    def has_begun(self) -> bool:
        """Whether the player has moved."""
        return len(self.board.move_stack) > (self.player == chess.BLACK)

    def take_back(self) -> chess.Move:
        """The player's last move, with the answer to it."""
        move = self.board.pop()
        return move if self.board.turn == self.player else self.board.pop()

    def pgn(self) -> str:
        game = chess.pgn.Game.from_board(self.board)
        names = {self.player: "Player", not self.player: self.opponent}
        result = {None: "1/2-1/2", chess.WHITE: "1-0", chess.BLACK: "0-1"}[self.winner] if self.ending else "*"
        game.headers.update(Event="Chess by voice", Date=f"{self.started:%Y.%m.%d}", Result=result)
        game.headers.update(White=names[chess.WHITE], Black=names[chess.BLACK])
        return game.accept(chess.pgn.StringExporter()) + "\n"

    def archive(self) -> Path:
        """Writes it as PGN to a file of its own, which a later export of this game replaces."""
        path = data_dir() / "games" / f"{self.started:%Y-%m-%d-%H%M%S-%f}.pgn"
        write_whole(path, self.pgn())
        return path
