"""Starts a set-up's nodes as processes, and ends them."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence

from edgevox_ros.models.catalog import embedding_model, piper_model, smart_turn_model, whisper_model
from edgevox_ros.paths import module_command
from edgevox_ros.settings import SttSettings, TtsSettings
from edgevox_ros.stack import NodeSpec

PR_SET_PDEATHSIG = 1
END_WITHIN_S = 4.0


def fetch_models(nodes: Sequence[NodeSpec]) -> None:
    embedding_model().fetch()
    for settings in (node.settings for node in nodes):
        if isinstance(settings, SttSettings):
            whisper_model(settings.model).fetch()
            if settings.turn_model:
                smart_turn_model(settings.turn_model).fetch()
        elif isinstance(settings, TtsSettings):
            piper_model(settings.voice).fetch()


def keep_traffic_local() -> None:
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
    os.environ.pop("ROS_STATIC_PEERS", None)
    if os.environ.get("ROS_DISTRO") == "humble":
        os.environ["ROS_LOCALHOST_ONLY"] = "1"


class Launcher:
    def __init__(self, nodes: Sequence[NodeSpec], namespace: str = "") -> None:
        prctl = ctypes.CDLL(None).prctl

        def detach() -> None:
            os.setpgrp()  # so that Ctrl-C reaches only us, and the nodes end in order
            prctl(PR_SET_PDEATHSIG, signal.SIGTERM)  # they end even if we are killed

        self.processes = {
            node.name: subprocess.Popen(
                _command(node, namespace),
                stdin=subprocess.DEVNULL,
                stdout=sys.__stderr__,
                preexec_fn=detach,
            )
            for node in nodes
        }

    def exits(self) -> dict[str, int]:
        return {name: process.returncode for name, process in self.processes.items() if process.poll() is not None}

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


def _command(node: NodeSpec, namespace: str) -> list[str]:
    command = [*module_command("edgevox_ros.entry"), node.name, "--ros-args", "--log-level", "warn"]
    command += ["--disable-external-lib-logs", "-r", f"__ns:=/{namespace.strip('/')}"]
    for name, value in node.parameters.items():
        command += ["-p", f"{name}:={json.dumps([''] if value == [] else value, ensure_ascii=False)}"]
    return command
