"""The skills. Each reads the game from its file, so a restart loses nothing."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Literal

import chess

from edgevox_chess.engine import Engine
from edgevox_chess.errors import ChessError
from edgevox_chess.game import Game
from edgevox_chess.personas import PERSONAS, in_words, judge, standing
from edgevox_chess.resolving import resolve
from edgevox_chess.settings import MAX_LEVEL, Settings
from edgevox_chess.spoken import spoken
from edgevox_ros.api import Argument, SkillFailed, Task, skill, tool

log = logging.getLogger(__name__)
engine = Engine()
_board_in_use = asyncio.Lock()


@asynccontextmanager
async def _turn() -> AsyncIterator[None]:
    """An order does not wait its turn, since it was meant for the position that the player saw."""
    if _board_in_use.locked():
        raise SkillFailed("One moment, I am not done with the last thing. Please say that again.")
    async with _board_in_use:
        try:
            yield
        except ChessError as error:
            if error.detail:
                log.error("%s", error.in_full)
            raise SkillFailed(str(error)) from None


def _running_game() -> Game:
    if (game := Game.load()).ending:
        raise ChessError(f"The game is over. {game.verdict} Say new game for another.")
    return game


def _closing_words(game: Game, settings: Settings) -> str:
    occasion = {None: "drawn", game.player: "won", not game.player: "lost"}[game.winner]
    return f"{game.verdict} {PERSONAS[settings.persona].remark(occasion, 0)}" if game.ending else ""


async def _answer(game: Game, settings: Settings) -> str:
    move = await engine.move(settings.engine, game.board, settings.level)
    words = f"I play {spoken(game.board, move)}."
    game.board.push(move)
    game.opponent = f"{PERSONAS[settings.persona].title}, level {settings.level}"
    return words


@skill(examples=["play {move}"], moves=False, confirm=False)
async def play(task: Task, move: str) -> str:
    """Play a move, such as knight to f3."""
    async with _turn():
        game, settings = _running_game(), Settings.load()
        board, chosen = game.board, await resolve(task, game.board, move, settings.careful)
        before = await engine.opinion(settings.engine, board)
        replies = [f"{spoken(board, chosen).capitalize()}."]
        board.push(chosen)
        if not game.ending:
            after = await engine.opinion(settings.engine, board)
            occasion = judge(before.score.pov(game.player), after.score.pov(game.player), chosen == before.move)
            replies.append(PERSONAS[settings.persona].remark(occasion, board.fullmove_number))
            replies.append(await _answer(game, settings))
        game.save()  # both moves or neither, whenever a stop or a crash comes
        return " ".join(filter(None, [*replies, _closing_words(game, settings)]))


@skill(examples=["undo [that|it|my move|my last move|the last move]", "take (that|it|my move|my last move) back"],
       patterns=["take back [that|my move|my last move|the last move]"], moves=False)  # fmt: skip
async def undo() -> str:
    """Undo your last move."""
    async with _turn():
        if (game := Game.load()).resigned:
            game.resigned, reply = False, "Your resignation is withdrawn."
        elif game.has_begun:
            move = game.take_back()
            reply = f"Taken back: {spoken(game.board, move)}."
        else:
            raise ChessError("You have no move to take back.")
        game.save()
        return f"{reply} Your move."


@tool(examples=["[give me] [a] hint", "what should i (play|do)", "what's the best move", "what is the best move"])
async def hint() -> str:
    """Give a hint."""
    async with _turn():
        board = _running_game().board
        return f"Try {spoken(board, (await engine.opinion(Settings.load().engine, board)).move)}."


@tool(examples=["how am i doing", "(who is|who's|am i) (winning|ahead)", "(what is|what's) the (score|evaluation)"])
async def evaluate() -> str:
    """Say how you are doing."""
    async with _turn():
        game, settings = Game.load(), Settings.load()
        if game.ending:
            return game.verdict
        score = (await engine.opinion(settings.engine, game.board)).score.pov(game.player)
        return f"{in_words(score)} {PERSONAS[settings.persona].remark(standing(score), game.board.fullmove_number)}"


@skill(examples=["[i] resign", "i give up"], moves=False, confirm=True)
async def resign() -> str:
    """Take your resignation."""
    async with _turn():
        game, settings = _running_game(), Settings.load()
        game.resigned = True
        game.save()
        return _closing_words(game, settings)


@skill(
    examples=["[start|play] [a] new game [(as|with) {colour}]", "start over", "[i] play (as|with) {colour}"],
    moves=False,
)
async def new_game(task: Task, colour: Literal["white", "black"] = "white") -> str:
    """Start a new game."""
    async with _turn():
        old, settings = Game.load(), Settings.load()
        if old.has_begun and not old.ending and await task.ask("Leave this game unfinished?", "yes_no") != "yes":
            return "We play on."
        game = Game(player=colour == "white")
        opening = "Your move." if game.player == chess.WHITE else await _answer(game, settings)
        if old.has_begun:
            old.archive()
        game.save()
        return f"New game. You are {colour}. {opening}"


@skill(examples=["[set] [the] [skill] level [to] {level}", "play at level {level}"], moves=False)
async def set_level(level: Annotated[int, Argument(unit="number", unit_optional=True, min=0, max=MAX_LEVEL)]) -> str:
    """Set my level."""
    async with _turn():
        return f"Level {Settings.change(level=level).level} of {MAX_LEVEL}."


_PERSONA = Argument(choices={name: [name, *persona.aliases] for name, persona in PERSONAS.items()})


@skill(
    examples=["be [a|the] {persona}", "(switch|change) to [the] {persona}", "play as [a|the] {persona}"], moves=False
)
async def set_persona(persona: Annotated[str, _PERSONA]) -> str:
    """Change my persona."""
    async with _turn():
        return f"{PERSONAS[Settings.change(persona=persona).persona].title} it is."


@skill(examples=["(export|save) [the|this|my] game [as pgn]", "export [as] pgn"], moves=False)
async def export(task: Task) -> str:
    """Export the game."""
    async with _turn():
        task.progress(str(Game.load().archive()))
        return "The game is saved as PGN."
