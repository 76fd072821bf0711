"""The window's way to the voice nodes. ROS calls back on its own thread, and signals carry that to Qt's."""

from typing import Any

from PySide6.QtCore import QObject, Signal
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from std_srvs.srv import SetBool

from edgevox_chess.nodes import address
from edgevox_ros import msg
from edgevox_ros.ros.client import Voice


class Link(QObject):
    happened = Signal(str, str)  # an event's kind and text
    state_changed = Signal(str)
    microphone_changed = Signal(str)  # its problem, or empty

    def __init__(self, voice: Voice) -> None:
        super().__init__()
        self._voice, node = voice, voice.node
        self._problem: str | None = None
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        best_effort = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)
        node.create_subscription(msg.Event, "voice/events", lambda e: self.happened.emit(e.kind, e.text), 50)
        node.create_subscription(msg.State, "voice/state", lambda s: self.state_changed.emit(s.state), latched)
        node.create_subscription(msg.Heartbeat, "voice/heartbeat", self._on_heartbeat, best_effort)
        self._mute = node.create_client(SetBool, "voice/mute")
        self._agent = node.create_client(SetParameters, "agent/set_parameters")

    @property
    def is_ready(self) -> bool:
        return self._voice.is_ready

    def send(self, text: str) -> None:
        """Only when it `is_ready`, or this waits for the agent."""
        self._voice.start_command(text.replace("\0", ""))

    def mute(self, is_muted: bool) -> None:
        self._call(self._mute, SetBool.Request(data=is_muted))

    def need_name(self, needs_name: bool) -> None:
        parameter = Parameter("address", value=address(needs_name)).to_parameter_msg()
        self._call(self._agent, SetParameters.Request(parameters=[parameter]))

    def _call(self, client: Any, request: Any) -> None:
        self._voice.node.executor.create_task(lambda: client.call_async(request))

    def _on_heartbeat(self, heartbeat: Any) -> None:
        if heartbeat.node == "audio" and heartbeat.problem != self._problem:
            self._problem = heartbeat.problem
            self.microphone_changed.emit(heartbeat.problem)
