"""The files, the engine, the personas and the command's errors."""

import ast
import asyncio
import io
import json
import re
import sys
from contextlib import closing
from pathlib import Path

import chess
import chess.pgn
import edgevox_chess
import pytest
from chess.engine import Cp, Mate
from edgevox_chess import cli
from edgevox_chess.engine import Engine, find_engine
from edgevox_chess.errors import ChessError
from edgevox_chess.game import Game, game_path
from edgevox_chess.personas import PERSONAS, in_words, judge
from edgevox_chess.settings import Settings, settings_path

SOURCE = Path(edgevox_chess.__file__).parent
# As the first release wrote it. Every later one must open this.
FORMAT_1 = {
    "format": 1,
    "player": "white",
    "opponent": "Casual, level 3",
    "resigned": False,
    "started": "2027-01-02T10:00:00",
    "moves": ["f2f3", "e7e5", "g2g4", "d8h4"],
}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    game_path().parent.mkdir()


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["edgevox-chess", *arguments])
        return cli.main(), *capsys.readouterr()

    return run


def test_a_saved_game_opens_and_exports(command):
    game_path().write_text(json.dumps(FORMAT_1))
    Game.load().save()
    assert json.loads(game_path().read_text()) == FORMAT_1 and Game.load().verdict == "I win by checkmate."
    game = chess.pgn.read_game(io.StringIO(command("--pgn")[1]))
    assert game.end().board().is_checkmate() and game.headers["Result"] == "0-1"
    assert game.headers["Black"] == "Casual, level 3"


@pytest.mark.parametrize(
    "damage",
    ["", '{"format": 1, "mov', "[]", '{"format": 1}', {"format": 2}, {"player": []}, {"resigned": "no"}]
    + [{"moves": moves} for moves in (["e2e5"], ["e2e4"], ["0000", "0000"], [7], 7)],
)
def test_a_damaged_game_is_reported_and_left_alone(command, damage):
    game_path().write_text(text := damage if isinstance(damage, str) else json.dumps(FORMAT_1 | damage))
    status, _, error = command()
    assert status == 2 and "left it alone" in error and str(game_path()) in error
    assert game_path().read_text() == text


def test_a_write_that_fails_leaves_the_old_game(monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    Game().save()
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(ChessError, match="could not write"):
        Game(resigned=True).save()
    assert not Game.load().resigned and list(game_path().parent.iterdir()) == [game_path()]


def test_bad_settings_name_the_cause(command):
    assert "apt install stockfish" in command("--engine", "no-such-engine")[2]
    settings_path().write_text('{"format": 1, "level": 99}')
    with pytest.raises(ChessError, match="left it alone"):
        Settings.change(persona="casual")
    assert "level must be from 0 to 20" in command()[2]


def test_an_engine_that_fails_is_reported_and_one_with_no_skill_option_is_limited_by_nodes(tmp_path):
    orders = tmp_path / "orders"
    plain = f"sh -c 'tee {orders} | {find_engine('stockfish')[0]} | grep --line-buffered -v Skill'"

    async def play():
        with closing(Engine()) as engine:
            with pytest.raises(ChessError, match="has failed"):
                await engine.move("true", chess.Board(), 0)
            return await engine.move(plain, chess.Board(), 0)

    assert asyncio.run(play()) in chess.Board().legal_moves
    assert "nodes 1 " in orders.read_text() and "Skill" not in orders.read_text()


@pytest.mark.parametrize(
    ("before", "after", "occasion"),
    [(Cp(20), Cp(-10), ""), (Cp(20), Cp(-100), "mistake"), (Cp(0), Mate(-2), "blunder"), (Mate(3), Cp(900), "")],
)
def test_a_remark_rests_on_what_the_move_lost(before, after, occasion):
    assert judge(before, after, was_best=False) == occasion


def test_the_evaluation_is_told_from_the_players_side():
    assert [in_words(Cp(-150)), in_words(Mate(2))] == ["You are behind by 1.5 pawns.", "You have mate in 2."]


def test_each_persona_has_words_for_each_occasion_and_none_is_a_stop_word():
    occasions = set("best mistake blunder winning better level worse losing won lost drawn".split())
    assert len(PERSONAS) == 3
    for persona in PERSONAS.values():
        assert persona.remarks.keys() == occasions
        assert not re.search("stop|halt|freeze", str(persona.remarks), re.IGNORECASE)


def test_only_the_public_interfaces_are_imported():
    nodes = [node for file in SOURCE.glob("*.py") for node in ast.walk(ast.parse(file.read_text()))]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {f"{n.module}.{alias.name}" for n in nodes if isinstance(n, ast.ImportFrom) for alias in n.names}
    public = ("edgevox_ros.api.", "edgevox_ros.ros.client.", "edgevox_ros.msg")
    assert {name for name in names if name.startswith("edgevox_ros") and not name.startswith(public)} == set()
