"""Halts the robot. It loads no model and needs no other node alive."""

import time
from typing import Any

from nav_msgs.msg import Odometry
from std_msgs.msg import Bool
from std_srvs.srv import Trigger

from edgevox_ros import msg
from edgevox_ros.agent.liveness import Liveness
from edgevox_ros.motion.geometry import Velocity
from edgevox_ros.ros import qos
from edgevox_ros.ros.bindings import check_bindings
from edgevox_ros.ros.interfaces import build, load_type
from edgevox_ros.ros.mailbox import Mailbox
from edgevox_ros.ros.messages import stamp
from edgevox_ros.ros.motion_server import MotionServer
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.ros.team import TEAM, teammate_topic
from edgevox_ros.ros.velocity import VelocityOutlet
from edgevox_ros.settings import GuardSettings
from edgevox_ros.skills.profile import Profile

ZERO_EVERY_S = 0.02
WATCH_EVERY_S = 0.1
OBSERVE_S = 0.15  # another writer of velocities shows only once our zeros have ended
SETTLE_WITHIN_S = 1.5  # a heavy robot may coast for longer than the zeros last
STILL_BELOW = 0.05  # m/s or rad/s
OWN_SOURCES = ("service", "watchdog")


class GuardNode(VoiceNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("guard", **options)
        self._settings = self.declare(GuardSettings)
        self._halts = self.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._reports = self.create_publisher(msg.HaltReport, "voice/halted", qos.MESSAGES)
        self._lock = self.create_publisher(Bool, "voice/lock", qos.LATCHED)
        self.create_subscription(msg.Halt, "voice/halt", self._on_halt, qos.MESSAGES)
        self.create_subscription(msg.State, "voice/state", self._on_state, qos.LATCHED)
        self._beats = Mailbox(self, msg.Heartbeat, "voice/heartbeat", qos.HEARTBEAT)
        self.create_service(Trigger, "voice/stop", self._stop)
        self.create_service(Trigger, "voice/release", self._release)

        self._liveness = Liveness(self._settings.heartbeat_timeout_s, time.monotonic)
        self._is_locked = self._voice_motion = self._is_moving = False
        self._open_halts: list[msg.Halt] = []
        self._requests: list[tuple[str, Any, Any]] = []
        self._odometry = None
        self._halted_s = 0.0
        steady = qos.steady_clock()
        self._zeros = self.create_timer(ZERO_EVERY_S, self._hold, clock=steady)
        self._zeros.cancel()
        self.create_timer(WATCH_EVERY_S, self._watch, clock=steady)
        self._servers: dict[str, MotionServer] = {}
        self._halt_clients: dict[str, Any] = {}
        self._team_halts: dict[str, Any] = {}  # by namespace
        self._involved: list[str] = []
        self._velocity = VelocityOutlet(self)
        self.follow_profile(self._settings, self._adopt)

    def _adopt(self, profile: Profile) -> None:
        """The servers of an earlier profile are kept, since they may still be moving."""
        check_bindings(profile)
        self._stopping = profile.stopping
        self._velocity.aim(profile.stopping)
        for name in {*profile.motion_servers, *profile.stopping.also_cancel}.difference(self._servers):
            self._servers[name] = MotionServer(self, name)
        for namespace in set(profile.team.values()).difference(self._team_halts):
            self._team_halts[namespace] = self.create_publisher(
                msg.Halt, teammate_topic(namespace, "halt"), qos.MESSAGES
            )
        self._halt_calls = [skill.halt for skill in profile.skills.values() if skill.halt]
        for call in self._halt_calls:
            if call.service not in self._halt_clients:
                self._halt_clients[call.service] = self.create_client(load_type(call.type, "srv"), call.service)

    def _on_halt(self, halt: msg.Halt) -> None:
        if halt.source not in OWN_SOURCES:
            self._halt(halt)

    def _on_state(self, state: msg.State) -> None:
        self._voice_motion, self._involved = state.voice_motion, state.involved

    def _on_odometry(self, odometry: Odometry) -> None:
        twist = odometry.twist.twist
        self._is_moving = max(map(abs, (twist.linear.x, twist.linear.y, twist.angular.z))) > STILL_BELOW

    def _stop(self, request: Any, response: Any) -> Any:
        self._announce_and_halt("service")
        response.success = True
        return response

    def _release(self, request: Any, response: Any) -> Any:
        response.success = not self._open_halts
        response.message = "a halt is in progress" if self._open_halts else ""
        self._set_lock(bool(self._open_halts))
        return response

    def _watch(self) -> None:
        for letter in self._beats.take_all():
            self._liveness.beat(letter.message.node)
        if self._voice_motion and self._liveness.problem("agent"):
            self._voice_motion = False
            self.get_logger().error("the agent fell silent during a spoken motion; halting")
            self._announce_and_halt("watchdog")
        self._set_lock(self._is_locked)  # again and again, since twist_mux can take silence for a lock
        self.beat(locked=self._is_locked)

    def _set_lock(self, is_locked: bool) -> None:
        self._is_locked = is_locked
        self._lock.publish(Bool(data=is_locked))

    def _announce_and_halt(self, source: str) -> None:
        halt = msg.Halt(stamp=stamp(time.time()), source=source)
        self._halts.publish(halt)
        self._halt(halt)

    def _halt(self, halt: msg.Halt) -> None:
        self._open_halts = [*self._open_halts[-99:], halt]
        self._halted_s = time.monotonic()
        self._requests += [(name, server.client, server.cancel_all()) for name, server in self._servers.items()]
        for call in self._halt_calls:
            client = self._halt_clients[call.service]
            request = build(client.srv_type.Request, call.request, self.get_clock().now().to_msg)
            self._requests.append((call.service, client, client.call_async(request)))
        self._hold()
        for namespace in self._team_halts.keys() & self._involved:
            self._team_halts[namespace].publish(msg.Halt(stamp=stamp(time.time()), source=TEAM))
        self._involved = []  # or two robots that work for each other would pass it back and forth
        self._set_lock(True)
        self._zeros.reset()
        if self._stopping.odom and self._odometry is None:
            self._odometry = self.create_subscription(Odometry, self._stopping.odom, self._on_odometry, qos.SENSOR)

    def _hold(self) -> None:
        elapsed_s = time.monotonic() - self._halted_s
        if elapsed_s < self._settings.zero_for_s:
            self._velocity.send(Velocity())
        elif elapsed_s > (SETTLE_WITHIN_S if self._is_moving else self._settings.zero_for_s + OBSERVE_S):
            self._report()

    def _report(self) -> None:
        self._zeros.cancel()
        unanswered = [(name, client, future) for name, client, future in self._requests if not future.done()]
        for _, client, future in unanswered:
            client.remove_pending_request(future)
        names = sorted({name for name, _, _ in unanswered})
        if self._is_moving:
            self.get_logger().error(f"the robot still moves after a halt; no answer from: {', '.join(names) or '-'}")
        self._reports.publish(msg.HaltReport(halts=self._open_halts, still_moving=self._is_moving, unanswered=names))
        if self._odometry:
            self.destroy_subscription(self._odometry)
        self._open_halts, self._requests, self._odometry, self._is_moving = [], [], None, False
