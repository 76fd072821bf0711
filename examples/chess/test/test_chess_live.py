"""The window, offscreen, with the real nodes and Stockfish."""

import signal
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path
from types import SimpleNamespace

import chess
import pytest
from edgevox_chess.board_view import DARK
from edgevox_chess.files import data_dir
from edgevox_chess.game import Game, game_path
from edgevox_chess.link import Link
from edgevox_chess.nodes import NAMESPACE, Nodes
from edgevox_chess.personas import PERSONAS
from edgevox_chess.settings import Settings
from edgevox_chess.window import Window
from player import speech
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog
from spoken_game import OPTIONS
from table import Table

from edgevox_ros.ros.client import connect


def until(condition, timeout_s=30):
    deadline_s = time.monotonic() + timeout_s
    while not condition():
        assert time.monotonic() < deadline_s, f"still false after {timeout_s} s"
        QApplication.processEvents()
        time.sleep(0.01)


def set_up(*moves):
    game = Game()
    for move in moves:
        game.board.push_san(move)
    game.save()


def played():
    return [move.uci() for move in Game.load().board.move_stack]


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    qt = QApplication(["test", "-style", "fusion"])
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
            patch.setenv(name, str(tmp_path_factory.mktemp("home")))
        nodes = stack.enter_context(closing(Nodes(options=[*OPTIONS, "--set", "agent.max_requests_per_s=200"])))
        voice = stack.enter_context(connect(NAMESPACE))
        table, link = stack.enter_context(closing(Table(voice))), Link(voice)
        window = stack.enter_context(closing(Window(link, nodes)))
        window.show()
        speech("Ready.", "ljspeech")
        nodes.wait_until_ready()
        until(lambda: "Listening" in window.microphone.text() and link.is_ready)
        yield SimpleNamespace(qt=qt, window=window, table=table, link=link, nodes=nodes)


@pytest.fixture
def window(app):
    set_up()
    Settings.change(level=20, persona="casual", engine="stockfish")
    QApplication.processEvents()
    app.window.conversation.clear()
    return app.window


def reply_to(window, act):
    def replies():
        return window.conversation.toPlainText().split("\nGambit  ")[1:]

    count = len(replies())
    act()
    until(lambda: len(replies()) > count)
    return replies()[-1]


def enter(window, text):
    window.entry.setText(text)
    return reply_to(window, lambda: QTest.keyClick(window.entry, Qt.Key.Key_Return))


def click(window, button):
    return reply_to(window, window.buttons[button].click)


def colours_on(window, square):
    image = window.board.grab(window.board.place_of(square).toRect()).toImage()
    return {image.pixelColor(x, image.height() // 2).name() for x in range(image.width())}


def test_a_spoken_move_is_played_answered_and_drawn(app, window):
    assert reply_to(window, lambda: app.table.say(speech("Knight to f3.", "ljspeech"))).startswith("Knight to f3.")
    assert played()[0] == "g1f3" and len(played()) == 2 and window.status.text() == "Move 2, you play white"
    assert "#ffffff" in colours_on(window, chess.F3) and colours_on(window, chess.G1) == {DARK.name()}


def test_two_moves_that_fit_get_a_question_and_a_stop_ends_it(window):
    set_up("Nf3", "a6", "d3", "h6")
    assert enter(window, "knight to d2") == "From b1 or f3?"
    enter(window, "stop")
    assert len(played()) == 4
    assert enter(window, "knight to d2") == "From b1 or f3?"
    assert enter(window, "the one on f3").startswith("Knight from f3 to d2.") and played()[4] == "f3d2"


def test_no_word_is_lost_on_the_way_through_the_agent(window):
    for text in ("don't play e4", "play e4, no, d4", "don't castle", "pawn to e5", "play " + "e4 " * 100):
        enter(window, text)
    for text in ("play e4 slowly", "e4 and resign"):
        assert enter(window, text) == "Did you mean pawn to e4?"
        enter(window, "no")
    assert played() == [] and not Game.load().ending


def test_a_blunder_draws_the_personas_remark_and_can_be_undone(window):
    set_up("f3", "e5")
    assert enter(window, "be the trash talker") == "Trash talker it is."
    assert window.settings.persona.currentText() == "Trash talker"
    reply = enter(window, "g4")
    assert any(line in reply for line in PERSONAS["trash talker"].remarks["blunder"]) and "queen to h4" in reply
    assert window.status.text() == "I win by checkmate." and "game is over" in enter(window, "e4")
    assert click(window, "Undo") == "Taken back: pawn to g4. Your move." and played() == ["f2f3", "e7e5"]


def test_a_hint_and_the_evaluation_lead_to_mate(window):
    set_up("e4", "e5", "Bc4", "Nc6", "Qh5", "Nf6")
    assert enter(window, "how am I doing?").startswith("You have mate in 1.")
    assert click(window, "Hint") == "Try queen takes pawn on f7."
    assert "You win by checkmate." in enter(window, "Qxf7#")


def test_resigning_and_leaving_a_game_need_a_yes_and_the_old_game_is_kept(window):
    set_up("a4", "h5")
    assert click(window, "New game") == "Leave this game unfinished?" and enter(window, "no") == "We play on."
    assert click(window, "Resign").endswith("?") and not Game.load().resigned
    assert enter(window, "yes").startswith("I win by resignation.")
    assert enter(window, "new game as black").startswith("New game. You are black. I play")
    assert window.board.place_of(chess.A1).top() < window.board.place_of(chess.A8).top()
    assert enter(window, "take that back") == "You have no move to take back."
    assert any("1. a4 h5 0-1" in file.read_text() for file in data_dir().glob("games/*.pgn"))


def test_the_game_exports_by_word_and_by_button(window, tmp_path, monkeypatch):
    set_up("d4", "d5")
    enter(window, "export the game")
    said_path = window.conversation.toPlainText().split("Note  ")[1].splitlines()[0]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *arguments: (str(tmp_path / "mine.pgn"), ""))
    window.buttons["Export"].click()
    assert "1. d4 d5 *" in Path(said_path).read_text() == (tmp_path / "mine.pgn").read_text()


def test_a_failed_engine_or_a_damaged_file_changes_nothing(window):
    Settings.change(engine="true")
    assert "engine has failed" in enter(window, "e4") and played() == []
    game_path().write_text("{")
    assert "damaged" in click(window, "New game") and game_path().read_text() == "{"
    assert str(game_path()) in window.conversation.toPlainText()


def test_settings_and_the_game_are_there_for_the_next_window(app, window):
    set_up("e4", "c5")
    assert enter(window, "set the level to seven") == "Level 7 of 20." and window.settings.level.value() == 7
    window.settings.persona.setCurrentText("Grandmaster")
    window.settings.engine.clear()
    QTest.keyClicks(window.settings.engine, "no-such-engine")
    QTest.keyClick(window.settings.engine, Qt.Key.Key_Return)
    assert "cannot find the chess engine" in window.conversation.toPlainText()
    later = Window(app.link, app.nodes)
    shown = later.settings.persona.currentText(), later.settings.level.value(), later.settings.engine.text()
    assert shown == ("Grandmaster", 7, "stockfish") and later.board.board.piece_at(chess.C5)
    later.deleteLater()


def test_the_microphones_state_follows_the_nodes(window):
    for button, text in (
        (window.mute, "the microphone is muted"),
        (window.mute, "Listening"),
        (window.settings.needs_name, 'Waiting for "Gambit"'),
        (window.settings.needs_name, "Listening"),
    ):
        button.click()
        until(lambda text=text: text in window.microphone.text())


def test_typed_markup_stays_text(window):
    enter(window, text := "<b>hello</b> &amp; <img src=x>")
    assert f"You  {text}" in window.conversation.toPlainText()


def test_one_command_starts_it_all_goes_on_with_the_saved_game_and_ends_cleanly(window):
    set_up("e4", "c5")
    command = [Path(sys.executable).with_name("edgevox-chess"), "--text", "--namespace", "restarted"]
    with subprocess.Popen(command) as process, connect("restarted") as voice:
        try:
            until(lambda: voice.is_ready)
            assert voice.command("knight to f3").outcome == "done" and played()[:3] == ["e2e4", "c7c5", "g1f3"]
            assert "Another edgevox-chess is running" in subprocess.run(command, capture_output=True, text=True).stderr
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(20) == 0
        until(lambda: not voice.is_ready)
