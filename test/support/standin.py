"""Running the stand-in robot beside a test."""

import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from std_msgs.msg import String
from support.live import live_robot, until

from edgevox_ros.ros import qos


@contextmanager
def standin(*parts, namespace=""):
    script = Path(__file__).with_name("standin_robot.py")
    with subprocess.Popen([sys.executable, script, *parts, "--ros-args", "-r", f"__ns:=/{namespace}"]) as process:
        try:
            yield
        finally:
            process.kill()


@contextmanager
def voiced_standin(profile, *parts, **options):
    """`robot.log` is what the stand-in has reported, and `robot.logged(what)` waits for the newest of a kind."""

    def listen(robot):
        robot.log = []
        robot.logged = lambda what: until(lambda: [entry for entry in list(robot.log) if entry["what"] == what])[-1]
        robot.node.create_subscription(String, "standin/log", lambda m: robot.log.append(json.loads(m.data)), qos.AUDIO)

    with (
        standin(*parts, namespace=options.get("namespace", "")),
        live_robot(profile, sim=None, before_ready=listen, watch_velocity=False, **options) as robot,
    ):
        until(lambda: robot.node.count_publishers(robot.node.resolve_topic_name("standin/log")) and robot.seen["odom"])
        yield robot
