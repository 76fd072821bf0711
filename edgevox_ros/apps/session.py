"""A running set-up, and a client of it."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import rclpy
from rclpy.action import ActionClient
from rclpy.exceptions import InvalidNamespaceException
from rclpy.signals import SignalHandlerOptions
from rclpy.validate_namespace import validate_namespace

from edgevox_ros import action, msg
from edgevox_ros.agent.mind import Mind
from edgevox_ros.apps.launcher import Launcher, fetch_models
from edgevox_ros.errors import SetupError
from edgevox_ros.ros import qos
from edgevox_ros.ros.bindings import check_bindings
from edgevox_ros.ros.process import Spinner
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stack import NodeSpec

EXPLAIN_AFTER_S = 10.0


class Session:
    def __init__(self, node: rclpy.node.Node, launcher: Launcher) -> None:
        self.node, self.launcher = node, launcher
        self.observers: list[Callable[[msg.Event], None]] = []
        self._problems = {name: "has not started" for name in launcher.processes if name != "viewer"}
        self._reported_exits: set[str] = set()
        self._commands = ActionClient(node, action.Command, "voice/command")
        self._heartbeats = node.create_subscription(msg.Heartbeat, "voice/heartbeat", self._on_beat, qos.HEARTBEAT)
        node.create_subscription(msg.Event, "voice/events", self._on_event, qos.MESSAGES)

    def _on_beat(self, heartbeat: msg.Heartbeat) -> None:
        if heartbeat.node in self._problems:
            self._problems[heartbeat.node] = heartbeat.problem

    def _on_event(self, event: msg.Event) -> None:
        for observer in self.observers:
            observer(event)

    def wait_until_ready(self) -> None:
        explain_s = time.monotonic() + EXPLAIN_AFTER_S
        while any(self._problems.values()) or not self._commands.server_is_ready():
            for name in self.launcher.exits():
                raise SetupError(f"the {name} node could not start")
            if time.monotonic() > explain_s:
                explain_s = float("inf")
                waiting = "".join(f"\n  {name}: {problem}" for name, problem in self._problems.items() if problem)
                print(f"Still waiting:{waiting}", file=sys.stderr)
            time.sleep(0.02)

    def report_exits(self) -> None:
        """The others run on, so that the robot is still halted and can still be stopped."""
        for name, code in self.launcher.exits().items():
            if name not in self._reported_exits:
                self._reported_exits.add(name)
                print(f"The {name} node has ended with {code}. Restart to get it back.", file=sys.stderr)

    def wait(self, done: threading.Event) -> None:
        """Without the agent, only a robot that can still hear "stop" is worth running."""
        while not done.wait(0.2):
            self.report_exits()
            if "agent" in self._reported_exits and "stt" not in self.launcher.processes:
                raise SetupError("the agent has ended")

    def command(self, text: str, on_result: Callable[[Any], object]) -> None:
        def on_accepted(answer: Any) -> None:
            answer.result().get_result_async().add_done_callback(lambda done: on_result(done.result().result))

        def send() -> None:
            self._commands.send_goal_async(action.Command.Goal(text=text)).add_done_callback(on_accepted)

        self.node.executor.create_task(send)


@contextmanager
def running(profile: Profile, nodes: Sequence[NodeSpec], namespace: str = "") -> Iterator[Session]:
    """Checks the set-up, starts it, and leaves nothing behind. Call `wait_until_ready` next."""
    try:
        validate_namespace(f"/{namespace.strip('/')}")
    except InvalidNamespaceException as error:
        raise SetupError(str(error)) from None
    Mind(profile)  # one clear error here, rather than one from each node
    check_bindings(profile)
    fetch_models(nodes)
    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            stack.callback(signal.signal, number, signal.signal(number, signal.default_int_handler))
        launcher = Launcher(nodes, namespace)
        stack.callback(launcher.close)
        context = rclpy.Context()
        rclpy.init(args=[], context=context, signal_handler_options=SignalHandlerOptions.NO)
        stack.callback(context.try_shutdown)
        node = rclpy.create_node("console", namespace=namespace, context=context, start_parameter_services=False)
        stack.callback(node.destroy_node)
        session = Session(node, launcher)
        stack.callback(Spinner(node).close)
        stack.callback(signal.signal, signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C must not cut the clean-up short
        yield session
