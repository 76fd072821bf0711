"""The window. Every order goes to the agent as a sentence, and the board is read from the game's file."""

from pathlib import Path

import chess
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QLabel, QLineEdit, QPushButton, QVBoxLayout, QWidget

from edgevox_chess.board_view import BoardView
from edgevox_chess.conversation_view import NOTE, YOU, ConversationView
from edgevox_chess.errors import ChessError
from edgevox_chess.files import write_whole
from edgevox_chess.game import Game
from edgevox_chess.link import Link
from edgevox_chess.nodes import NAME, Nodes
from edgevox_chess.settings import Settings
from edgevox_chess.settings_view import SettingsView

GREEN, AMBER, RED, GREY = "#6fcf8a", "#e9c46a", "#f08078", "#9aa1ad"
STATES = {
    "idle": (f'Waiting for "{NAME}"', GREEN),
    "listening": ("Listening", GREEN),
    "halted": ("Listening", GREEN),  # which lasts until a motion, and here nothing moves
    "thinking": ("Hearing you", AMBER),
    "acting": ("Busy, and listening", AMBER),
    "speaking": ("Speaking", AMBER),
}
SPEAKERS = {"heard": YOU, "reply": NAME, "progress": NOTE}
LOOK_EVERY_MS = 250


def _plain_label() -> QLabel:
    return QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)


class Window(QWidget):
    def __init__(self, link: Link, nodes: Nodes) -> None:
        super().__init__()
        self._link, self._nodes = link, nodes
        self._state = ""
        self._microphone_problem: str | None = None  # None while there is no audio node
        self.board, self.conversation, self.settings = BoardView(), ConversationView(), SettingsView()
        self.status, self.microphone = _plain_label(), _plain_label()
        self.entry, self.mute = QLineEdit(placeholderText="Or type a move"), QPushButton("Mute")
        self.mute.setCheckable(True)
        self.buttons = {text: QPushButton(text) for text in ("Hint", "Undo", "Resign", "New game", "Export")}
        self._lay_out()
        self._connect()
        self._show_files()
        self._show_microphone()

    def _lay_out(self) -> None:
        self.setWindowTitle("Chess by voice")
        self.setStyleSheet(Path(__file__).with_suffix(".qss").read_text("utf-8"))
        self.status.setObjectName("status")
        self.resize(1100, 660)
        whole, side, listening, buttons = QHBoxLayout(self), QVBoxLayout(), QHBoxLayout(), QHBoxLayout()
        whole.setContentsMargins(8, 18, 18, 12)
        whole.setSpacing(18)
        whole.addWidget(self.board, 3)
        whole.addLayout(side, 2)
        side.setSpacing(10)
        listening.addWidget(self.microphone, 1)
        listening.addWidget(self.mute)
        for button in self.buttons.values():
            buttons.addWidget(button)
        side.addWidget(self.status)
        side.addLayout(listening)
        side.addWidget(self.conversation, 1)
        side.addWidget(self.entry)
        side.addLayout(buttons)
        side.addWidget(self.settings)
        self.entry.setFocus()

    def _connect(self) -> None:
        self._link.happened.connect(self._on_event)
        self._link.state_changed.connect(self._on_state)
        self._link.microphone_changed.connect(self._on_microphone)
        self.entry.returnPressed.connect(self._send_entry)
        self.mute.clicked.connect(self._link.mute)
        self.settings.needs_name.toggled.connect(self._link.need_name)
        self.settings.refused.connect(self._on_refused)
        for text, button in self.buttons.items():
            button.clicked.connect(self._export if text == "Export" else lambda _=False, text=text: self._send(text))
        timer = QTimer(self, interval=LOOK_EVERY_MS)
        timer.timeout.connect(self._show_microphone)
        timer.start()

    def _send(self, text: str) -> bool:
        if is_ready := self._link.is_ready:
            self._link.send(text)
        else:
            self.conversation.add(NOTE, "That was not sent, since the voice nodes are not running.")
        return is_ready

    def _send_entry(self) -> None:
        if self.entry.text().strip() and self._send(self.entry.text()):
            self.entry.clear()

    def _export(self) -> None:
        path, _ = QFileDialog.getSaveFileName(self, "Export the game", "game.pgn", "Portable Game Notation (*.pgn)")
        try:
            if path:
                write_whole(Path(path), Game.load().pgn())
                self.conversation.add(NOTE, f"Exported to {path}")
        except ChessError as error:
            self.conversation.add(NOTE, error.in_full)

    def _on_event(self, kind: str, text: str) -> None:
        if kind in SPEAKERS:
            self.conversation.add(SPEAKERS[kind], text)
        if kind == "reply":
            self._show_files()

    def _on_state(self, state: str) -> None:
        self._state = state
        self._show_microphone()

    def _on_microphone(self, problem: str) -> None:
        self._microphone_problem = problem
        self.mute.setChecked("muted" in problem)
        self._show_microphone()

    def _on_refused(self, why: str) -> None:
        self.conversation.add(NOTE, why)
        self._show_files()

    def _show_files(self) -> None:
        try:
            self.settings.show_settings(Settings.load())
            game = Game.load()
        except ChessError as error:
            self.status.setText("No game")
            self.conversation.add(NOTE, error.in_full)
            return
        self.board.show_position(game.board, game.player)
        turn = f"Move {game.board.fullmove_number}, you play {chess.COLOR_NAMES[game.player]}"
        self.status.setText(game.verdict or turn + ": check" * game.board.is_check())

    def _show_microphone(self) -> None:
        text, colour = self._hearing()
        self.microphone.setText(f"\N{BLACK CIRCLE} {text}".strip())
        if self.microphone.styleSheet() != (style := f"color: {colour}"):
            self.microphone.setStyleSheet(style)
        self.mute.setEnabled(self._microphone_problem is not None and not self._nodes.has_ended)
        self.settings.needs_name.setEnabled(self._link.is_ready)

    def _hearing(self) -> tuple[str, str]:
        if self._nodes.has_ended:
            return f"The voice nodes have ended. {self._nodes.last_words}", RED
        if problem := self._microphone_problem:
            return f"Not listening: {problem}", RED
        if not self._nodes.ready.is_set():
            return f"Starting. {self._nodes.last_words}", GREY
        if problem is None:
            return "No microphone: typed moves only", GREY
        is_waiting = self._state == "halted" and self.settings.needs_name.isChecked()
        return STATES.get("idle" if is_waiting else self._state, ("Not listening: a node is not ready", RED))
