"""Starting a node as a copy of this process, which has already imported the libraries and read the profile."""

import gc
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from multiprocessing.context import ForkProcess
from pathlib import Path

from setproctitle import setproctitle

from edgevox_ros import entry

TRACER_THREADS = 2  # LTTng, which ROS links to, starts them on import. A copy runs without them, untraced.


def is_safe_to_fork() -> bool:
    """A copy has none of the other threads, and PulseAudio refuses to work in one once PortAudio has opened it."""
    is_alone = threading.active_count() == 1 and len(list(Path("/proc/self/task").iterdir())) <= 1 + TRACER_THREADS
    return entry.is_command and is_alone and "sounddevice" not in sys.modules


class ForkedNode(ForkProcess):
    """It answers as `subprocess.Popen` does, which starts the nodes where a fork cannot."""

    pid: int  # never None, since it starts at once

    def __init__(self, arguments: Sequence[str], prepare: Callable[[], None]) -> None:
        super().__init__()
        self._arguments, self._prepare = arguments, prepare
        gc.freeze()  # a collection would copy every shared page
        self.start()

    def run(self) -> None:
        self._prepare()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        name, *sys.argv[1:] = self._arguments
        setproctitle(f"edgevox_ros.entry {' '.join(self._arguments)}")  # or ps could not tell the nodes apart
        sys.exit(entry.start(name))

    def poll(self) -> int | None:
        return self.exitcode

    def send_signal(self, number: signal.Signals) -> None:
        if self.is_alive():
            os.kill(self.pid, number)

    def wait(self, timeout: float | None = None) -> None:
        self.join(timeout)
        if timeout is not None and self.is_alive():
            raise subprocess.TimeoutExpired(self._arguments[0], timeout)
