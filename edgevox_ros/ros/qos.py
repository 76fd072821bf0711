"""The QoS of each kind of topic, and the clock for time-outs."""

from rclpy.clock import Clock, ClockType
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

AUDIO = QoSProfile(depth=100)  # two seconds of microphone frames
MESSAGES = QoSProfile(depth=50)  # volatile: a command is never latched
LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
HEARTBEAT = QoSProfile(depth=10, reliability=ReliabilityPolicy.BEST_EFFORT)
SENSOR = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)  # for subscribers: fits any publisher
SENSOR_TRACK = QoSProfile(depth=200, reliability=ReliabilityPolicy.BEST_EFFORT)  # where every reading counts
NEWEST = QoSProfile(depth=1)  # for publishers of sensor data and velocities: fits any subscriber
REQUESTS = QoSProfile(depth=1000)  # a flood must be refused, since a dropped request is never answered
STATIC_FRAMES = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)


def steady_clock() -> Clock:
    """For timers that a paused simulation clock must not pause."""
    return Clock(clock_type=ClockType.STEADY_TIME)
