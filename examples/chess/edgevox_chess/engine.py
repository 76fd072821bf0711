"""Any UCI engine, as the opponent and as the judge."""

import asyncio
import os
import shlex
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import chess
import chess.engine

from edgevox_chess.errors import ChessError
from edgevox_chess.settings import MAX_LEVEL

DEBIAN_GAMES = "/usr/games"
SKILL = "Skill Level"
# Nodes make a search the same on any machine. The time is for engines with slow nodes.
SEARCH = chess.engine.Limit(nodes=40_000, time=2)
ANSWER_WITHIN_S = 15


class Opinion(NamedTuple):
    move: chess.Move  # the best
    score: chess.engine.PovScore


def find_engine(command: str) -> list[str]:
    try:
        program, *arguments = shlex.split(command) or [""]
    except ValueError as error:
        raise ChessError("The engine's command cannot be read.", f"{command}: {error}") from None
    folders = os.pathsep.join([*os.get_exec_path(), DEBIAN_GAMES])
    if not (path := shutil.which(os.path.expanduser(program), path=folders)):  # noqa: PTH111, Path would drop "./"
        raise ChessError("I cannot find the chess engine.", f"{program}; for Stockfish: sudo apt install stockfish")
    return [path, *arguments]


class Engine:
    """Starts on first use, and again after a failure. Its methods raise ChessError."""

    def __init__(self) -> None:
        self._command = ""
        self._transport: asyncio.SubprocessTransport | None = None
        self._protocol: chess.engine.UciProtocol | None = None

    async def opinion(self, command: str, board: chess.Board) -> Opinion:
        """At full strength, whatever the level."""
        async with self._running(command) as engine:
            info = await engine.analyse(board, SEARCH, game=object())
            return Opinion(info["pv"][0], info["score"])

    async def move(self, command: str, board: chess.Board, level: int) -> chess.Move:
        async with self._running(command) as engine:
            if (skill := engine.options.get(SKILL)) and skill.min is not None and skill.max is not None:
                limit, options = SEARCH, {SKILL: round(skill.min + (skill.max - skill.min) * level / MAX_LEVEL)}
            else:  # level 0 is one node, which is how Maia is meant to play
                limit, options = chess.engine.Limit(nodes=round(1.7**level), time=SEARCH.time), {}
            move = (await engine.play(board, limit, game=object(), options=options)).move
            if not move:
                raise chess.engine.EngineError("it gave no move")
            return move

    def close(self) -> None:
        if self._transport:
            self._transport.close()
        self._transport = self._protocol = None

    @asynccontextmanager
    async def _running(self, command: str) -> AsyncIterator[chess.engine.UciProtocol]:
        try:
            async with asyncio.timeout(ANSWER_WITHIN_S):
                if not self._protocol or self._protocol.returncode.done() or command != self._command:
                    self.close()
                    self._transport, self._protocol = await chess.engine.popen_uci(find_engine(command))
                    self._command = command
                yield self._protocol
        except (chess.engine.EngineError, OSError, LookupError) as error:
            self.close()
            raise ChessError("The chess engine has failed, so nothing has changed.", f"{command}: {error!r}") from None
        except asyncio.CancelledError:
            self.close()  # it may be in mid-search
            raise
