"""Frames on the floor, where tf2_msgs is installed. The topics are relative, as Nav2 has them in a namespace."""

from typing import Any

from geometry_msgs.msg import TransformStamped
from rclpy.node import Node
from std_msgs.msg import Header

from edgevox_ros.motion.geometry import Pose
from edgevox_ros.ros import qos
from edgevox_ros.ros.interfaces import optional_type
from edgevox_ros.ros.messages import yaw_of

TFMessage = optional_type("tf2_msgs/msg/TFMessage")


class Frames:
    def __init__(self) -> None:
        self._parents: dict[str, tuple[str, Pose]] = {}

    def add(self, message: Any) -> None:
        for link in message.transforms:
            offset = link.transform.translation
            pose = Pose(offset.x, offset.y, yaw_of(link.transform.rotation))
            self._parents[link.child_frame_id.lstrip("/")] = link.header.frame_id.lstrip("/"), pose

    def pose(self, outer: str, inner: str) -> Pose | None:
        """None unless `outer` is an ancestor of `inner`."""
        pose = Pose()
        for _ in self._parents:
            if inner not in self._parents:
                break
            inner, link = self._parents[inner]
            pose = link.then(pose)
            if inner == outer:
                return pose
        return None


class FrameBroadcaster:
    """For a simulator, whose odometry is exact, so that its frame lies on the map's."""

    def __init__(self, node: Node) -> None:
        self._publisher = TFMessage and node.create_publisher(TFMessage, "tf", qos.MESSAGES)

    def publish(self, odometry: Any) -> None:
        if self._publisher:
            header, pose = odometry.header, odometry.pose.pose
            on_map = TransformStamped(header=Header(stamp=header.stamp, frame_id="map"), child_frame_id=header.frame_id)
            body = TransformStamped(header=header, child_frame_id=odometry.child_frame_id)
            body.transform.translation.x, body.transform.translation.y = pose.position.x, pose.position.y
            body.transform.rotation = pose.orientation
            self._publisher.publish(TFMessage(transforms=[on_map, body]))
