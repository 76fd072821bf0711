"""Velocities as Twist or as TwistStamped, whichever the robot takes."""

from typing import Any

from geometry_msgs.msg import Twist, TwistStamped
from rclpy.node import Node

from edgevox_ros.motion.geometry import Velocity
from edgevox_ros.ros import qos
from edgevox_ros.skills.profile import Stopping

STAMPED = "geometry_msgs/msg/TwistStamped"
LOOK_EVERY_S = 0.5


class VelocityOutlet:
    def __init__(self, node: Node) -> None:
        self.topic: str | None = None
        self._node = node
        self._pinned: bool | None = None
        self._publisher: Any = None
        node.create_timer(LOOK_EVERY_S, self._follow, clock=qos.steady_clock())

    def aim(self, stopping: Stopping) -> None:
        if stopping.cmd_vel != self.topic:
            self._drop()
        self.topic, self._pinned = stopping.cmd_vel, stopping.stamped
        self._follow()

    @property
    def is_heard(self) -> bool:
        return bool(self._publisher and self._publisher.get_subscription_count())

    def send(self, velocity: Velocity) -> None:
        if self._publisher:
            message = self._publisher.msg_type()
            if self._publisher.msg_type is TwistStamped:
                message.header.stamp, message.header.frame_id = self._node.get_clock().now().to_msg(), "base_link"
            twist = getattr(message, "twist", message)
            twist.linear.x, twist.angular.z = map(float, velocity)
            self._publisher.publish(message)

    def _follow(self) -> None:
        """Tools such as `ros2 topic echo` take whatever is published, so a stamped subscriber outweighs them."""
        if self.topic is None:
            return
        taken = {info.topic_type for info in self._node.get_subscriptions_info_by_topic(self.topic)}
        wanted = TwistStamped if (STAMPED in taken if self._pinned is None else self._pinned) else Twist
        if not self._publisher or (self._publisher.msg_type is not wanted and (taken or self._pinned is not None)):
            self._drop()  # a node cannot hold two types on one topic
            self._publisher = self._node.create_publisher(wanted, self.topic, qos.NEWEST)

    def _drop(self) -> None:
        publisher, self._publisher = self._publisher, None
        if publisher:
            self._node.destroy_publisher(publisher)
