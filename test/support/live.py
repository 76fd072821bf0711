"""Real nodes, each in its process, and what an outside node sees of them."""

import math
import os
import queue
import time
from collections import deque
from contextlib import ExitStack, contextmanager

from diagnostic_msgs.msg import DiagnosticArray
from geometry_msgs.msg import Twist
from nav_msgs.msg import Odometry
from rclpy.action import ActionClient
from std_msgs.msg import Bool, UInt32
from std_srvs.srv import Trigger
from support.sounds import speech

from edgevox_ros import msg
from edgevox_ros.apps.session import running
from edgevox_ros.apps.virtual_microphone import Room
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import pose_of, seconds
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import list_nodes, read_parameters


def until(condition, timeout_s=30):
    deadline_s = time.monotonic() + timeout_s
    while not (value := condition()):
        assert time.monotonic() < deadline_s, f"still false after {timeout_s} s"
        time.sleep(0.005)
    return value


class Robot:
    def __init__(self, session, watch_velocity):
        self.session, self.node = session, session.node
        self.seen, self._clients = {}, {}
        self.velocities = []  # when, and how fast
        self.room = None
        self._replied_s = 0  # a reply takes a while to start sounding
        for topic, message_type, profile in (
            ("odom", Odometry, qos.SENSOR),
            ("sim/collisions", UInt32, qos.LATCHED),
            ("voice/events", msg.Event, qos.MESSAGES),
            ("voice/halt", msg.Halt, qos.MESSAGES),
            ("voice/halted", msg.HaltReport, qos.MESSAGES),
            ("voice/playback", msg.Playback, qos.MESSAGES),
            ("voice/transcript", msg.Transcript, qos.MESSAGES),
            ("voice/state", msg.State, qos.LATCHED),
            ("voice/lock", Bool, qos.LATCHED),
            ("/diagnostics", DiagnosticArray, qos.MESSAGES),
        ):
            self.seen[topic] = deque(maxlen=5000)
            self.node.create_subscription(message_type, topic, lambda m, t=topic: self._note(t, m), profile)
        if watch_velocity:
            self.node.create_subscription(Twist, "cmd_vel", self._on_velocity, qos.MESSAGES)

    def _note(self, topic, message):
        if topic == "voice/events" and message.kind == "reply":
            self._replied_s = time.time()
        self.seen[topic].append(message)

    def _on_velocity(self, twist, info):
        """At its arrival, since this node's other callbacks may come first."""
        self.velocities.append((info["received_timestamp"] / 1e9, max(abs(twist.linear.x), abs(twist.angular.z))))

    def last(self, topic):
        return until(lambda: self.seen[topic])[-1]

    @property
    def pose(self):
        return pose_of(self.last("odom").pose.pose)

    @property
    def heading_deg(self):
        return math.degrees(self.pose.yaw)

    @property
    def is_moving(self):
        return bool(self.velocities and self.velocities[-1][1])

    @property
    def has_moved(self):
        return any(speed for _, speed in list(self.velocities))

    def events(self, kind):
        return [event.text for event in list(self.seen["voice/events"]) if event.kind == kind]

    def playback(self, text):
        return [each.kind for each in list(self.seen["voice/playback"]) if each.text == text]

    def account(self):
        topics = ("voice/transcript", "voice/halt", "voice/events", "voice/playback")
        seen = [(seconds(getattr(m, "stamp", None) or m.speech_end), t, m) for t in topics for m in list(self.seen[t])]
        seen.sort(key=lambda row: row[0])
        fields = ("kind", "source", "text", "confidence")
        return "\n".join(f"{at_s % 1000:.2f} {t} {[getattr(m, f, '') for f in fields]}" for at_s, t, m in seen[-60:])

    def diagnosis(self, node):
        statuses = [s for report in list(self.seen["/diagnostics"]) for s in report.status if s.name.endswith(node)]
        return statuses[-1] if statuses else None

    def on_executor(self, function):
        results = queue.Queue()
        self.node.executor.create_task(lambda: results.put(function()))
        return results.get(timeout=10)

    def call(self, service_type, name, **fields):
        client = self.node.create_client(service_type, name)
        assert client.wait_for_service(10), name
        future = self.on_executor(lambda: client.call_async(service_type.Request(**fields)))
        until(future.done)
        self.on_executor(lambda: self.node.destroy_client(client))
        return future.result()

    def send_goal(self, action_type, name, **fields):
        """The goal's handle, and a function that waits for its result's response."""
        if name not in self._clients:
            self._clients[name] = self.on_executor(lambda: ActionClient(self.node, action_type, name))
        client = self._clients[name]
        assert client.wait_for_server(10), name
        answer = self.on_executor(lambda: client.send_goal_async(action_type.Goal(**fields)))
        until(answer.done)
        result = self.on_executor(answer.result().get_result_async)
        return answer.result(), lambda: until(result.done, 60) and result.result()

    def start(self, text):
        """Types a command, and gives a function that waits for its result."""
        results = queue.Queue()
        self.session.command(text, results.put)
        return lambda: results.get(timeout=60)

    def command(self, text):
        return self.start(text)()

    def typed_to_motion(self, trials):
        """In seconds, from sending a goal on voice/command to the first velocity from the base's server."""
        delays_s = []
        for _ in range(trials):
            time.sleep(0.1)  # as between any two orders of a person; the last one is being stored
            self.velocities.clear()
            sent_s = time.time()
            self.command("turn left 2 degrees")
            delays_s.append(next(at_s for at_s, speed in self.velocities if speed) - sent_s)
        return delays_s

    def say(self, sound):
        return self.room.say(speech(sound) if isinstance(sound, str) else sound)

    def settle(self):
        until(lambda: self.last("voice/state").state in ("idle", "listening", "halted"), 60)
        until(lambda: not self.room or time.time() - max(self._replied_s, *self.room.sound_times_s[-1:], 0) > 1, 60)

    def reset(self):
        self.command("cancel")
        self.call(Trigger, "voice/reset")
        self.call(Trigger, "sim/reset")
        time.sleep(0.3)
        self.settle()
        for topic in ("odom", "voice/events", "voice/halt", "voice/halted", "voice/playback", "voice/transcript"):
            self.seen[topic].clear()
        self.velocities.clear()


@contextmanager
def live_robot(
    robot="scout",
    sim="toy",
    audio=False,
    settings=(),
    namespace="",
    before_ready=lambda robot: None,
    watch_velocity=True,
    remap=(),
    presets=(),
    **parts,
):
    """With audio, the microphone and the speaker are a virtual room unless the settings choose others."""
    usual = ["audio.microphone=topic", "audio.speaker=topic", "agent.llm=none"]
    if "PYTEST_VERSION" in os.environ and not presets:  # tests share the cores with each other; benchmarks do not
        usual.append("**.heartbeat_timeout_s=2")
    parameters = read_parameters(presets, assignments=[*usual, *settings])
    with ExitStack() as stack:
        nodes = list_nodes(robot, sim, audio, parameters=parameters, **parts)
        live = Robot(stack.enter_context(running(load_profile(robot), nodes, namespace, remap)), watch_velocity)
        if audio and parameters["audio"]["microphone"] == "topic":
            live.room = Room(live.node)
            live.room.open()
            stack.callback(live.room.close)
        before_ready(live)
        live.session.wait_until_ready()
        try:
            yield live
        except AssertionError:
            print(live.account())
            raise
