"""The Panda and the G1, through their nodes."""

import math
import time

import numpy as np
import pytest
from edgevox_ros.msg import ArmState
from geometry_msgs.msg import Vector3
from sensor_msgs.msg import Image
from std_msgs.msg import Float64
from std_srvs.srv import Trigger
from support.live import live_robot, until

from edgevox_ros.ros import qos


def test_the_panda_by_voice_with_a_stop_a_drop_and_the_camera():
    with live_robot("panda", sim="mujoco", audio=True) as robot:
        states, images = [], []
        robot.node.create_subscription(ArmState, "arm/state", states.append, qos.LATCHED)
        gripper = robot.node.create_publisher(Float64, "gripper_command", qos.NEWEST)
        time.sleep(0.5)
        robot.say("Put the red cube in the tray.")
        until(lambda: states and states[-1].holding and states[-1].hand_m[1] > -0.1)
        robot.say("Stop!")
        until(lambda: "Standing by." in robot.events("reply"))
        stopped_at = states[-1].hand_m
        assert robot.command("what are you holding").replies == ["I am holding the red cube."]
        time.sleep(0.5)
        assert math.dist(states[-1].hand_m, stopped_at) < 0.002 and robot.command("continue").outcome == "done"
        assert robot.command("where is the red cube").replies == ["The red cube is in the tray."]
        assert robot.command("what do you see").replies == ["I see the red cube, green cube and blue cube."]
        assert "z 0.12 meters" in robot.command("where is your hand").replies[0]

        assert robot.command("pick up the green cube").replies[-1] == "I have the green cube."
        gripper.publish(Float64(data=0.06))  # a gripper that gives way for a moment
        time.sleep(0.5)
        gripper.publish(Float64(data=0.0))
        until(lambda: "I dropped the green cube." in robot.events("reply"))
        plan = robot.session.voice.understand("put the green cube in the tray").calls
        assert [call.skill for call in plan] == ["pick", "place"]

        assert robot.call(Trigger, "sim/reset").success
        until(lambda: states[-1].whereabouts == ["on the table"] * 3)
        robot.node.create_subscription(Image, "camera/image_raw", images.append, qos.NEWEST)
        red, green, _ = np.frombuffer(until(lambda: images)[0].data, np.uint8).reshape(-1, 3).T.astype(int)
        assert (red > 2.5 * green).sum() > 100, "the red cube is in the picture"


def test_the_g1_walks_stops_and_tells_of_a_fall():
    with live_robot("g1", sim="mujoco") as robot:
        pushes = robot.node.create_publisher(Vector3, "sim/push", qos.NEWEST)
        walk = robot.start("walk forward two meters")
        until(lambda: robot.pose.x > 3.2)
        assert robot.command("stop").replies == ["Standing by."] and walk().outcome == "cancelled"
        assert robot.pose.x == pytest.approx(3.3, abs=0.25) and robot.command("stand up").outcome == "done"
        assert robot.command("are you standing").replies == ["I am standing."]
        pushes.publish(Vector3(y=1500.0))
        until(lambda: "I have fallen." in robot.events("reply"))
        assert robot.command("turn left").replies[-1] == "I have fallen."
        assert "can't get up" in robot.command("stand up").replies[-1]
        robot.call(Trigger, "sim/reset")
        time.sleep(0.5)
        assert robot.command("turn left 20 degrees").outcome == "done"
