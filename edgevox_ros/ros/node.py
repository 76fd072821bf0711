"""What every node of ours has: checked parameters, a heartbeat, and a way onto its executor's thread."""

import queue
import time
from collections.abc import Callable
from typing import Any, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import ParameterDescriptor
from rclpy.node import Node
from rclpy.publisher import PublisherEventCallbacks
from rclpy.subscription import SubscriptionEventCallbacks

from edgevox_ros.errors import SetupError
from edgevox_ros.msg import Heartbeat, ProfileChoice
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import stamp
from edgevox_ros.schema import validated
from edgevox_ros.settings import ProfileSettings, Settings, constraints
from edgevox_ros.skills.profile import Profile, load_profile

BEAT_EVERY_S = 0.18
DIAGNOSE_EVERY_S = 0.9  # about once a second, since it waits for a beat

SettingsT = TypeVar("SettingsT", bound=Settings)


class VoiceNode(Node):
    def __init__(self, name: str, **options: Any) -> None:
        super().__init__(name, **options)
        self._role = name  # stays the same if the node is renamed
        self._heartbeats = self.create_publisher(Heartbeat, "voice/heartbeat", qos.HEARTBEAT)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", qos.MESSAGES)
        self._beat_s = self._diagnosed_s = 0.0
        self.profile_problem = ""
        self._last_report = ("", "")
        self._soon: queue.SimpleQueue[Callable[[], object]] = queue.SimpleQueue()
        self._wake = self.create_guard_condition(self._run_queued)

    def create_publisher(self, *args: Any, **options: Any) -> Any:
        """Without rclpy's warnings of a mismatch, which cost time at every wake. The subscriber gives them too."""
        silent = PublisherEventCallbacks(use_default_callbacks=False)
        return super().create_publisher(*args, **{"event_callbacks": silent} | options)

    def create_subscription(self, message_type: Any, *args: Any, **options: Any) -> Any:
        """Likewise for our own types. A robot's driver may well differ from us, and nobody may read its log."""
        is_foreign = not message_type.__module__.startswith("edgevox_ros.")
        events = SubscriptionEventCallbacks(use_default_callbacks=is_foreign)
        return super().create_subscription(message_type, *args, **{"event_callbacks": events} | options)

    def begin(self) -> None:
        """Called once, before the node spins."""

    def wind_down(self) -> None:
        """Called at the end, from another thread, while the node still spins."""

    def close(self) -> None:
        """Called at the end, once the node no longer spins."""

    def declare(self, schema: type[SettingsT], reconfigurable: bool = False) -> SettingsT:
        """Unless the node can be configured again, only the live parameters may change."""
        values = {"use_sim_time": self.get_parameter("use_sim_time").value}
        for name, field in schema.model_fields.items():
            if name not in values:
                descriptor = ParameterDescriptor(description=field.description, dynamic_typing=True)
                descriptor.additional_constraints = constraints(schema, name)
                descriptor.read_only = not (reconfigurable or name in schema.LIVE)
                values[name] = self.declare_parameter(name, field.default, descriptor).value
        return validated(schema, values, f"the parameters of {self._role}")

    def follow_profile(self, settings: ProfileSettings, adopt: Callable[[Profile], None]) -> None:
        """Calls `adopt` now, and on the executor's thread whenever the agent has loaded its profile again."""
        adopt(profile := load_profile(settings.robot, settings.language))
        adopted = profile.digest, 0, settings.language

        def on_choice(choice: ProfileChoice) -> None:
            nonlocal adopted
            self.profile_problem = ""
            try:
                if (choice.digest, choice.reloads, choice.language) != adopted:
                    adopt(profile := load_profile(choice.robot or settings.robot, choice.language))
                    adopted = profile.digest, choice.reloads, choice.language
                if choice.digest != adopted[0]:
                    raise SetupError(f"the agent's profile has other motion servers or limits than {self._role}'s")
            except SetupError as error:
                self.profile_problem = str(error)
                self.get_logger().error(self.profile_problem)

        self.create_subscription(ProfileChoice, "voice/profile", on_choice, qos.LATCHED)

    def soon(self, callback: Callable[[], object]) -> None:
        """Runs it on the executor's thread, where rclpy's clients and subscriptions are safe to use."""
        self._soon.put(callback)
        self._wake.trigger()

    def _run_queued(self) -> None:
        while not self._soon.empty():
            self._soon.get()()

    def is_beat_due(self, problem: str, warning: str) -> bool:
        is_news = (problem or self.profile_problem, warning) != self._last_report
        return is_news or time.monotonic() - self._beat_s >= BEAT_EVERY_S

    def beat(self, problem: str = "", warning: str = "", **facts: object) -> None:
        """Call it from the working loop, as often as is convenient. `facts` go to /diagnostics."""
        if not self.is_beat_due(problem, warning):
            return
        problem = problem or self.profile_problem
        now_s, is_news = time.monotonic(), (problem, warning) != self._last_report
        self._last_report, self._beat_s = (problem, warning), now_s
        self._heartbeats.publish(Heartbeat(node=self._role, stamp=stamp(time.time()), problem=problem))
        if is_news and warning:
            self.get_logger().warning(warning)
        if is_news or now_s - self._diagnosed_s >= DIAGNOSE_EVERY_S:
            self._diagnosed_s = now_s
            level = DiagnosticStatus.ERROR if problem else DiagnosticStatus.WARN if warning else DiagnosticStatus.OK
            status = DiagnosticStatus(level=level, name=self.get_fully_qualified_name(), message=problem or warning)
            status.values = [KeyValue(key=key, value=str(value)) for key, value in facts.items()]
            report = DiagnosticArray(status=[status])
            report.header.stamp = self.get_clock().now().to_msg()
            self._diagnostics.publish(report)
