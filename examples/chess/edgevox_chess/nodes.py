"""The voice nodes, as one `edgevox-ros run` process."""

import os
import shutil
import signal
import subprocess
import sys
import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from edgevox_chess.errors import ChessError

PROFILE = Path(__file__).with_name("profile.yaml")
NAME = "Gambit"
NAMESPACE = "chess"  # so that a robot on this machine takes none of it for an order
END_WITHIN_S = 10


def _program() -> str:
    folders = os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()])
    if not (program := shutil.which("edgevox-ros", path=folders)):
        raise ChessError("The edgevox-ros command is not installed.")
    return program


def address(needs_name: bool) -> str:
    return "name" if needs_name else "always"


class Nodes:
    """Starts at once. `ready` is set when they listen."""

    def __init__(self, needs_name: bool = False, options: Sequence[str] = (), namespace: str = NAMESPACE) -> None:
        if "--network" not in options:  # as the command does for itself; our own client must agree
            os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
            os.environ.pop("ROS_STATIC_PEERS", None)
        command = [_program(), "run", "--robot", str(PROFILE), "--namespace", namespace, "--without", "llm,memory"]
        command += ["--set", f"agent.address={address(needs_name)}", *options]
        self.ready = threading.Event()
        self._last_lines: deque[str] = deque(maxlen=3)
        # setpriv ends them even if this process is killed, so that no microphone stays open unseen.
        self._process = subprocess.Popen(
            ["setpriv", "--pdeathsig", "TERM", *command],
            stdin=subprocess.PIPE,  # with --text, they run until it closes
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def has_ended(self) -> bool:
        return not self._reader.is_alive()

    @property
    def last_words(self) -> str:
        """What they last printed, apart from the conversation."""
        return "\n".join(self._last_lines.copy())

    def wait_until_ready(self) -> None:
        while not self.ready.wait(0.1):
            if self.has_ended:
                raise ChessError("The voice nodes could not start.", self.last_words)

    def close(self) -> None:
        with self._process:
            self._process.send_signal(signal.SIGINT)
            try:
                self._process.wait(END_WITHIN_S)
            except subprocess.TimeoutExpired:
                self._process.kill()
            self._reader.join(END_WITHIN_S)

    def _read(self) -> None:
        for line in self._process.stdout or ():
            if line.startswith("ready"):
                self.ready.set()
                self._last_lines.clear()
            elif not line.startswith((">", f"{NAME}:")):
                self._last_lines.append(line.strip())
                print(line, end="", file=sys.stderr)
