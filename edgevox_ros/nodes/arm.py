"""Serves picking and placing to an arm that takes joint targets, from its MJCF model and the objects' poses."""

import math
from typing import Any

import numpy as np
from sensor_msgs.msg import JointState
from std_msgs.msg import Float64
from visualization_msgs.msg import Marker, MarkerArray

from edgevox_ros import action, msg
from edgevox_ros.errors import SetupError
from edgevox_ros.models.robots import mjcf_file
from edgevox_ros.motion.kinematics import Kinematics
from edgevox_ros.motion.manipulator import Manipulator
from edgevox_ros.motion.reaching import ArmCommand, ArmSenses
from edgevox_ros.motion.tabletop import Thing
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import ServedGoal, serve
from edgevox_ros.ros.motion_host import MotionHost
from edgevox_ros.settings import ArmSettings
from edgevox_ros.skills.profile import Profile

STATE_EVERY_S = 0.2
JOINTS, OBJECTS = "joint sensors", "view of the table"


class ArmNode(MotionHost[ArmCommand]):
    def __init__(self, **options: Any) -> None:
        super().__init__("arm", **options)
        self._settings, self._senses = self.declare(ArmSettings), ArmSenses()
        self._targets = self.create_publisher(JointState, "joint_commands", qos.NEWEST)
        self._gripper = self.create_publisher(Float64, "gripper_command", qos.NEWEST)
        self._states = self.create_publisher(msg.ArmState, "arm/state", qos.LATCHED)
        self.follow_profile(self._settings, self._adopt)
        self.create_subscription(JointState, "joint_states", self._on_joints, qos.SENSOR)
        self.create_subscription(MarkerArray, "objects", self._on_objects, qos.SENSOR)
        self.create_timer(STATE_EVERY_S, self._publish_state)
        serve(self, action.Manipulate, "arm/manipulate", self._start)

    def _adopt(self, profile: Profile) -> None:
        if profile.arm is None:
            raise SetupError(f"{profile.path}: the arm node needs a section such as arm: {{model: my_arm.xml}}")
        self.finish(False, "My profile has changed.")
        kinematics = Kinematics(
            mjcf_file(profile.arm.model, self._settings.menagerie, profile.path.parent), profile.arm
        )
        self._limits, self._joints = profile.arm, kinematics.joints
        self._manipulator = Manipulator(kinematics, self._senses, profile.arm, profile.places)

    def _on_joints(self, state: JointState) -> None:
        self._senses.positions |= {n: p for n, p in zip(state.name, state.position, strict=False) if math.isfinite(p)}
        if self._joints[0] in state.name and self._senses.positions.keys() >= {
            *self._joints,
            self._limits.finger_joint,
        }:
            self.heard(JOINTS)

    def _on_objects(self, message: MarkerArray) -> None:
        self._senses.things = {}
        for marker in (marker for marker in message.markers if marker.action == Marker.ADD and marker.scale.z > 0):
            at, turned = marker.pose.position, marker.pose.orientation
            centre, quaternion = np.array([at.x, at.y, at.z]), np.array([turned.w, turned.x, turned.y, turned.z])
            if np.isfinite([*centre, *quaternion]).all() and quaternion.any():
                self._senses.things[marker.ns.lower()] = Thing(centre, quaternion, marker.scale.z)
        self.heard(OBJECTS)

    def problem(self) -> str:
        if not self._targets.get_subscription_count():
            return "Nothing takes my joint commands."
        silent = [sensor for sensor in (JOINTS, OBJECTS) if self.silent_s(sensor) > self._limits.sensor_timeout_s]
        return f"I have lost my {silent[0]}." if silent else ""

    def _publish_state(self) -> None:
        if not self.problem():
            manipulator, names = self._manipulator, list(self._senses.things)
            state = msg.ArmState(hand_m=manipulator.arm.hand.point, holding=manipulator.holding, objects=names)
            state.whereabouts, state.dropped = list(map(manipulator.whereabouts, names)), manipulator.dropped()
            self._states.publish(state)

    def _start(self, goal: ServedGoal) -> None:
        self.finish(False, "A newer goal took over.")
        request = goal.request
        self.start(goal, self._manipulator.do(request.verb, request.name.lower(), np.array(request.point_m)))

    def send(self, tick: ArmCommand) -> None:
        if tick.angles is not None:
            command = JointState(name=self._joints, position=tick.angles.tolist())
            command.header.stamp = self.get_clock().now().to_msg()
            self._targets.publish(command)
        if tick.grip_m is not None:
            self._gripper.publish(Float64(data=float(tick.grip_m)))

    def come_to_rest(self, message: str) -> Any:
        """Where it is, and not where it was heading. The gripper is left alone, so that it keeps what it holds."""
        if self.silent_s(JOINTS) < self._limits.sensor_timeout_s:
            self.send(ArmCommand(self._manipulator.arm.angles))
        self._publish_state()
        return action.Manipulate.Result(message=message)
