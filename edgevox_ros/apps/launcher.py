"""Starts a set-up's nodes as processes, and ends them."""

import ctypes
import json
import math
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from typing import IO

from edgevox_ros.apps.forking import ForkedNode, is_safe_to_fork
from edgevox_ros.paths import module_command
from edgevox_ros.stack import Backoff, NodeSpec

PR_SET_PDEATHSIG = 1
END_WITHIN_S = 4.0

Remappings = Sequence[tuple[str, str]]


class Launcher:
    def __init__(
        self, nodes: Sequence[NodeSpec], namespace: str = "", remappings: Remappings = (), log: IO[bytes] | None = None
    ) -> None:
        """The nodes write to `log`, or else to our standard error."""
        self._log = log
        self._arguments = {node.name: _arguments(node, namespace, remappings) for node in nodes}
        self._backoffs = {name: Backoff() for name in self._arguments}
        self._due_s: dict[str, float] = {}  # for each node that has ended; infinite if it stays so
        self.processes = {name: self._start(name) for name in self._arguments}

    def _start(self, name: str) -> "subprocess.Popen[bytes] | ForkedNode":
        prctl = ctypes.CDLL(None).prctl

        def detach() -> None:
            os.setpgrp()  # so that Ctrl-C reaches only us, and the nodes end in order
            prctl(PR_SET_PDEATHSIG, signal.SIGTERM)  # they end even if we are killed

        if is_safe_to_fork() and not self._log:
            return ForkedNode(self._arguments[name], detach)
        return subprocess.Popen(
            [*module_command("edgevox_ros.entry"), *self._arguments[name]],
            stdin=subprocess.DEVNULL,
            stdout=self._log or sys.__stderr__,
            stderr=self._log,
            preexec_fn=detach,
        )

    def respawn(self) -> set[str]:
        """Call it often, from the main thread. It gives the nodes that have ended for good."""
        for name, code in self.exits().items():
            if name not in self._due_s:
                delay_s = self._backoffs[name].delay_after(code)
                self._due_s[name] = time.monotonic() + (delay_s or math.inf)
                then = f"It starts again in {delay_s:g} s." if delay_s else "Restart to get it back."
                print(f"The {name} node has ended with {code}. {then}", file=sys.stderr)
            elif time.monotonic() >= self._due_s[name]:
                del self._due_s[name]
                self.processes[name] = self._start(name)
        return {name for name, due_s in self._due_s.items() if due_s == math.inf}

    def exits(self) -> dict[str, int]:
        return {name: code for name, process in self.processes.items() if (code := process.poll()) is not None}

    def close(self) -> None:
        """The agent goes first, while the others can still answer its cancels."""
        agent = [process for name, process in self.processes.items() if name == "agent"]
        for group in (agent, list(self.processes.values())):
            for process in group:
                process.send_signal(signal.SIGINT)
            deadline_s = time.monotonic() + END_WITHIN_S
            for process in group:
                try:
                    process.wait(max(deadline_s - time.monotonic(), 0))
                except subprocess.TimeoutExpired:
                    process.kill()
                    process.wait()


def _arguments(node: NodeSpec, namespace: str, remappings: Remappings) -> list[str]:
    arguments = [node.name, "--ros-args", "--log-level", "warn"]
    arguments += ["--disable-external-lib-logs", "-r", f"__ns:=/{namespace.strip('/')}"]
    arguments += [word for old, new in remappings for word in ("-r", f"{old}:={new}")]
    for name, value in node.parameters.items():
        arguments += ["-p", f"{name}:={json.dumps([''] if value == [] else value, ensure_ascii=False)}"]
    return arguments
