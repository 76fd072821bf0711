"""The `edgevox-chess` command."""

import argparse
import fcntl
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from edgevox_chess.engine import find_engine
from edgevox_chess.errors import ChessError
from edgevox_chess.files import data_dir
from edgevox_chess.game import Game
from edgevox_chess.nodes import NAMESPACE, Nodes
from edgevox_chess.settings import Settings


@contextmanager
def _only_instance() -> Iterator[None]:
    """Two would each play every move."""
    try:
        data_dir().mkdir(parents=True, exist_ok=True)
        lock = (data_dir() / "lock").open("w")
    except OSError as error:
        raise ChessError("I cannot write to the folder for games.", error) from None
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ChessError("Another edgevox-chess is running.") from None
        yield


def _show_window(settings: Settings, options: list[str], namespace: str) -> int:
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        raise ChessError("There is no screen for the window: DISPLAY is not set.")
    from PySide6.QtWidgets import QApplication  # --pgn needs neither Qt nor ROS

    from edgevox_chess.link import Link
    from edgevox_chess.window import Window
    from edgevox_ros.ros.client import connect

    application = QApplication(["edgevox-chess", "-style", "fusion"])
    for number in (signal.SIGINT, signal.SIGTERM):  # the window's timer gives Python the chance to run this
        signal.signal(number, lambda *_: application.quit())
    with (
        _only_instance(),
        closing(Nodes(settings.needs_name, options, namespace)) as nodes,
        connect(namespace) as voice,
    ):
        window = Window(Link(voice), nodes)
        window.show()
        application.exec()
        return int(nodes.has_ended and not nodes.ready.is_set())


def main() -> int:
    parser = argparse.ArgumentParser(
        "edgevox-chess",
        description="Play chess by voice.",
        epilog="Other options, such as --text, --microphone, --speaker and --set, go to `edgevox-ros run`.",
        allow_abbrev=False,
    )
    parser.add_argument("--engine", metavar="COMMAND", help="a UCI engine, from now on")
    parser.add_argument("--pgn", action="store_true", help="print the saved game, and start nothing")
    parser.add_argument("--namespace", default=NAMESPACE, help="of its ROS names")
    own, options = parser.parse_known_args()
    try:
        game = Game.load()
        if own.pgn:
            print(game.pgn(), end="")
            return 0
        find_engine(engine := own.engine or Settings.load().engine)
        if not re.fullmatch(r"[A-Za-z]\w*(/[A-Za-z]\w*)*", own.namespace, re.ASCII):
            raise ChessError(f"{own.namespace!r} is no ROS namespace, such as {NAMESPACE}.")
        return _show_window(Settings.change(engine=engine) if own.engine else Settings.load(), options, own.namespace)
    except ChessError as error:
        print(f"edgevox-chess: {error.in_full}", file=sys.stderr)
        return 2
