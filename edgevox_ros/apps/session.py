"""A running set-up, and a client of it."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import IO, Any

import rclpy
from diagnostic_msgs.msg import DiagnosticArray

from edgevox_ros import msg
from edgevox_ros.agent.mind import Mind
from edgevox_ros.apps.launcher import Launcher, Remappings
from edgevox_ros.apps.needed_models import fetch_models
from edgevox_ros.errors import SetupError
from edgevox_ros.llm.client import STILL_LOADING
from edgevox_ros.ros import qos
from edgevox_ros.ros.bindings import check_bindings
from edgevox_ros.ros.client import Voice
from edgevox_ros.ros.process import check_namespace, in_turn, own_node
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stack import BROWSER, NodeSpec, web_port
from edgevox_ros.web.access import tokens

EXPLAIN_AFTER_S = 10.0


class Session:
    def __init__(self, node: rclpy.node.Node, launcher: Launcher, hears_through_browser: bool) -> None:
        self.node, self.launcher, self.hears_through_browser = node, launcher, hears_through_browser
        self.observers: list[Callable[[msg.Event], None]] = []
        self._problems = {name: "has not started" for name in launcher.processes if name != "viewer"}
        self.voice = Voice(node)
        self._heartbeats = node.create_subscription(msg.Heartbeat, "voice/heartbeat", self._on_beat, qos.HEARTBEAT)
        node.create_subscription(msg.Event, "voice/events", self._on_event, qos.MESSAGES)

    def _on_beat(self, heartbeat: msg.Heartbeat) -> None:
        if heartbeat.node in self._problems:
            waits_for_a_page = self.hears_through_browser and heartbeat.node in ("audio", "stt")
            self._problems[heartbeat.node] = "" if waits_for_a_page else heartbeat.problem

    def _on_event(self, event: msg.Event) -> None:
        for observer in self.observers:
            observer(event)

    def wait_until_ready(self) -> None:
        explain_s = time.monotonic() + EXPLAIN_AFTER_S
        while any(self._problems.values()) or ("agent" in self._problems and not self.voice.is_ready):
            for name in self.launcher.exits():
                raise SetupError(f"the {name} node could not start")
            if time.monotonic() > explain_s:
                explain_s = float("inf")
                waiting = "".join(f"\n  {name}: {problem}" for name, problem in self._problems.items() if problem)
                print(f"Still waiting:{waiting}", file=sys.stderr)
            time.sleep(0.02)
        in_turn(self.node, lambda: self.node.destroy_subscription(self._heartbeats))

    def wait_for_llm(self) -> None:
        """Until it has loaded, or has failed to."""
        settled = threading.Event()

        def on_report(report: DiagnosticArray) -> None:
            for status in report.status:
                facts = {pair.key: pair.value for pair in status.values}
                if status.name == self.node.resolve_topic_name("agent") and facts.get("llm") != STILL_LOADING:
                    settled.set()

        subscription = self.node.create_subscription(DiagnosticArray, "/diagnostics", on_report, qos.MESSAGES)
        self.wait(settled)
        in_turn(self.node, lambda: self.node.destroy_subscription(subscription))

    def wait(self, done: threading.Event) -> None:
        """If a node ends, the others run on, so that the robot is still halted and can still be stopped."""
        while not done.wait(0.2):
            if "agent" in self.launcher.respawn() and "stt" not in self.launcher.processes:
                raise SetupError("the agent has ended")

    def command(self, text: str, on_result: Callable[[Any], object]) -> None:
        self.voice.start_command(text).result.add_done_callback(lambda done: on_result(done.result()))


@contextmanager
def running(
    profile: Profile,
    nodes: Sequence[NodeSpec],
    namespace: str = "",
    remappings: Remappings = (),
    log: IO[bytes] | None = None,
) -> Iterator[Session]:
    """Checks the set-up, starts it, and leaves nothing behind. Call `wait_until_ready` next."""
    check_namespace(namespace)
    Mind(profile)  # one clear error here, rather than one from each node
    check_bindings(profile)
    fetch_models(nodes)
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            stack.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        if web_port(nodes):
            tokens()  # made here, so that the node inherits them
        launcher = Launcher(nodes, namespace, remappings, log)
        stack.callback(launcher.close)
        has_browser = any(node.parameters.get("microphone") == BROWSER for node in nodes)
        session = Session(stack.enter_context(own_node("console", namespace, remappings)), launcher, has_browser)
        stack.callback(signal.signal, signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C must not cut the clean-up short
        yield session
