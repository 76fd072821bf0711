"""A job's worker process, as any run of the agent can find it: by its folder."""

import contextlib
import fcntl
import json
import os
import shutil
import signal
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

from edgevox_ros.memory.files import PRIVATE_FOLDER
from edgevox_ros.paths import module_command

LAST_BYTES, NICENESS = 300, 10


class Program:
    def __init__(self, robot_folder: Path, job_id: int) -> None:
        self._folder = robot_folder / "jobs" / str(job_id)

    def start(self, command: Sequence[str], limit_s: float, directory: Path) -> None:
        """Raises OSError, also if this job was ever started before."""
        self._folder.parent.mkdir(mode=PRIVATE_FOLDER, exist_ok=True)
        self._folder.mkdir(mode=PRIVATE_FOLDER)
        with (self._folder / "lock").open("wb") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)  # the worker inherits it, so it is held from the first instant
            worker = subprocess.Popen(
                [*module_command("edgevox_ros.memory.worker"), str(self._folder), str(limit_s), *command],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=directory,
                pass_fds=[lock.fileno()],
                start_new_session=True,
            )
        os.setpriority(os.PRIO_PROCESS, worker.pid, max(NICENESS, os.nice(0)))
        threading.Thread(target=worker.wait, daemon=True).start()

    @property
    def is_running(self) -> bool:
        try:
            with (self._folder / "lock").open("rb") as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def ask_to_end(self) -> None:
        with contextlib.suppress(OSError):  # with no pid yet, the caller asks again
            if self.is_running:
                os.kill(int((self._folder / "pid").read_text()), signal.SIGTERM)

    def result(self) -> tuple[str, str]:
        """How it ended, and the last line that it printed."""
        try:
            with (self._folder / "output").open("rb") as output:
                output.seek(max(output.seek(0, os.SEEK_END) - LAST_BYTES, 0))
                last_line = output.read().decode(errors="replace").strip().rpartition("\n")[2]
            return json.loads((self._folder / "result").read_bytes()), "".join(filter(str.isprintable, last_line))
        except (OSError, ValueError):
            return "interrupted", ""

    def clear_away(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)
