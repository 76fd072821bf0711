"""A stand-in for a robot that runs Nav2, as a process: `standin_robot.py PART... --ros-args ...`.

As in Nav2, each server works in cycles and notices a cancel at the next one, a new goal aborts the running goal
of the same server with no error code, and the servers know nothing of each other. It reports on `standin/log`.
"""

import json
import math
import sys

import rclpy
from control_msgs.action import GripperCommand
from geometry_msgs.msg import PoseStamped, TransformStamped, TwistStamped
from hri_msgs.msg import LiveSpeech
from irobot_create_msgs.action import Dock, Undock
from mast_msgs.action import MoveTo
from nav2_msgs.action import BackUp, DockRobot, DriveOnHeading, NavigateToPose, Spin, UndockRobot
from nav_msgs.msg import Odometry
from rclpy.action import ActionClient
from rclpy.node import Node
from sensor_msgs.msg import BatteryState
from std_msgs.msg import String
from std_srvs.srv import Trigger
from tf2_msgs.msg import TFMessage

from edgevox_ros.motion.geometry import Pose
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import serve
from edgevox_ros.ros.messages import pose_of, seconds, write_pose

CYCLE_S, STEP = 0.05, 0.05  # a step is meters or radians
ODOM_ON_MAP = Pose(1.0, 2.0, math.pi / 2)


class StandIn(Node):
    def __init__(self, parts):
        super().__init__("standin")
        self.pose, self.velocity, self.running, self.holds = Pose(), (0.0, 0.0), {}, False
        self.declare_parameter("max_speed", 0.5)
        self.log = self.create_publisher(String, "standin/log", qos.MESSAGES)
        self.odometry = self.create_publisher(Odometry, "odom", qos.NEWEST)
        self.battery = self.create_publisher(BatteryState, "battery_state", qos.NEWEST)
        self.frames = self.create_publisher(TFMessage, "tf", qos.MESSAGES) if "tf" in parts else None
        self.create_subscription(TwistStamped, "cmd_vel", self.on_velocity, qos.SENSOR)
        self.create_subscription(LiveSpeech, "humans/voices/anonymous_speaker/speech", self.on_speech, qos.MESSAGES)
        self.create_subscription(PoseStamped, "goal_pose", self.on_goal_pose, qos.MESSAGES)
        self.create_subscription(String, "latched_text", print, qos.LATCHED)
        self.create_service(Trigger, "give_object", self.give_object)
        servers = {
            "nav2": [
                (NavigateToPose, "navigate_to_pose", self.navigate),
                (Spin, "spin", self.spin),
                (DriveOnHeading, "drive_on_heading", self.drive),
                (BackUp, "backup", self.back_up),
            ],
            "docking": [(DockRobot, "dock_robot", self.dock_robot), (UndockRobot, "undock_robot", self.at_once)],
            "create": [(Dock, "dock", self.at_once), (Undock, "undock", self.at_once)],
            "gripper": [(GripperCommand, "gripper_controller/gripper_cmd", self.grip)],
            "mast": [(MoveTo, "mast/move_to", self.mast)],
        }
        for kind, name, work in (server for part in parts for server in servers.get(part, ())):
            serve(self, kind, name, lambda goal, kind=kind, name=name, work=work: self.start(goal, kind, name, work))
        self.navigator = ActionClient(self, NavigateToPose, "navigate_to_pose")
        self.create_timer(CYCLE_S, self.cycle)

    def report(self, what, **facts):
        self.log.publish(String(data=json.dumps({"what": what, **facts})))

    def start(self, goal, kind, name, work):
        self.report(name, beside=list(self.running), at_s=self.get_clock().now().nanoseconds / 1e9)
        if name in self.running:
            self.end(name, "preempted")
        goal.is_cancelled, goal.result = False, kind.Result()
        goal.on_cancel = lambda: setattr(goal, "is_cancelled", True)
        self.running[name] = goal, work(goal.request, kind.Feedback(), goal.result)

    def end(self, name, how):
        goal, _ = self.running.pop(name)
        self.report(how, server=name, on_map=ODOM_ON_MAP.then(self.pose))
        goal.finish(how == "succeeded", goal.result)

    def cycle(self):
        for name, (goal, work) in list(self.running.items()):
            try:
                self.end(name, "cancelled") if goal.is_cancelled else goal.feedback(next(work))
            except StopIteration as end:
                self.end(name, end.value or "succeeded")
        self.pose = self.pose.then(Pose(self.velocity[0] * CYCLE_S, 0, self.velocity[1] * CYCLE_S))
        odometry = Odometry()
        odometry.header.frame_id, odometry.header.stamp = "odom", self.get_clock().now().to_msg()
        write_pose(odometry.pose.pose, self.pose)
        self.odometry.publish(odometry)
        self.battery.publish(BatteryState(percentage=0.75))
        if self.frames:
            links = [self.link("map", "odom", ODOM_ON_MAP), self.link("odom", "base_link", self.pose)]
            self.frames.publish(TFMessage(transforms=links))

    def link(self, parent, child, pose):
        link = TransformStamped(child_frame_id=child)
        link.header.frame_id, link.transform.translation.x, link.transform.translation.y = parent, pose.x, pose.y
        link.transform.rotation.z, link.transform.rotation.w = math.sin(pose.yaw / 2), math.cos(pose.yaw / 2)
        return link

    def on_velocity(self, message):
        velocity = message.twist.linear.x, message.twist.angular.z
        if not any(velocity):
            self.report("zero", stamp_s=seconds(message.header.stamp))
        self.velocity = velocity

    def on_speech(self, message):
        self.report("speech", final=message.final)

    def on_goal_pose(self, pose):
        """As RViz's goal tool."""
        self.report("goal_pose", stamp_s=seconds(pose.header.stamp), pose=pose_of(pose.pose))
        self.navigator.send_goal_async(NavigateToPose.Goal(pose=pose))

    def give_object(self, request, response):
        self.holds = response.success = True
        return response

    def navigate(self, goal, feedback, result):
        target = pose_of(goal.pose.pose)
        target = ODOM_ON_MAP.inverse().then(target) if goal.pose.header.frame_id == "map" else target
        if abs(target.x) > 50:
            result.error_msg = "The goal is off the map."
            return "aborted"
        while (left_m := math.dist(self.pose[:2], target[:2])) > STEP:
            x, y = (now + (end - now) * STEP / left_m for now, end in zip(self.pose[:2], target[:2], strict=True))
            self.pose, feedback.distance_remaining = Pose(x, y, self.pose.yaw), left_m
            yield feedback
        self.pose = target
        return None

    def steps(self, amount):
        done = 0.0
        while abs(amount) - done > 1e-6:
            done += (step := min(STEP, abs(amount) - done))
            yield math.copysign(step, amount), done

    def spin(self, goal, feedback, result):
        for step, done in self.steps(goal.target_yaw):
            self.pose, feedback.angular_distance_traveled = self.pose.then(Pose(yaw=step)), math.copysign(done, step)
            yield feedback

    def drive(self, goal, feedback, result):
        if (goal.target.x > 0) != (goal.speed > 0) or not seconds(goal.time_allowance):
            return "aborted"
        for step, feedback.distance_traveled in self.steps(goal.target.x):
            self.pose = self.pose.then(Pose(step))
            yield feedback
        return None

    def back_up(self, goal, feedback, result):
        goal.target.x, goal.speed = -abs(goal.target.x), -abs(goal.speed)
        return (yield from self.drive(goal, feedback, result))

    def dock_robot(self, goal, feedback, result):
        yield feedback
        return None if goal.use_dock_id and goal.dock_id == "home_dock" else "aborted"

    def at_once(self, goal, feedback, result):
        yield feedback

    def grip(self, goal, feedback, result):
        yield feedback
        result.stalled = self.holds and goal.command.position == 0
        result.reached_goal = not result.stalled
        return "aborted" if result.stalled else None

    def mast(self, goal, feedback, result):
        for _, feedback.height_m in self.steps(goal.height_m * 5):
            yield feedback
        self.report("mast_at", height_m=goal.height_m)


if __name__ == "__main__":
    rclpy.init()
    rclpy.spin(StandIn(sys.argv[1:]))
