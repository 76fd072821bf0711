"""An action server that moves the robot, seen without knowing its type."""

from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.node import Node

from edgevox_ros.ros import qos

ACTIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING, GoalStatus.STATUS_CANCELING)


class MotionServer:
    def __init__(self, node: Node, name: str) -> None:
        self._node, prefix = node, f"{node.resolve_topic_name(name)}/_action"
        self._active: list[Any] = []
        self._cancelled: set[bytes] = set()
        self.client = node.create_client(CancelGoal, f"{prefix}/cancel_goal")
        self._status = node.create_subscription(GoalStatusArray, f"{prefix}/status", self._on_status, qos.LATCHED)

    def close(self) -> None:
        self._node.destroy_client(self.client)
        self._node.destroy_subscription(self._status)

    def _on_status(self, message: GoalStatusArray) -> None:
        self._active = [status.goal_info for status in message.status_list if status.status in ACTIVE]

    @property
    def active_goals(self) -> set[bytes]:
        return (
            {bytes(goal.goal_id.uuid) for goal in self._active}
            if self._active and self.client.service_is_ready()
            else set()
        )

    def cancel(self, goal_id: bytes) -> None:
        """It asks once."""
        if goal_id not in self._cancelled:
            self._cancelled.add(goal_id)
            request = CancelGoal.Request()
            request.goal_info.goal_id.uuid = list(goal_id)
            self.client.call_async(request)

    def cancel_all(self) -> Any:
        """A zero id with a stamp cancels every goal accepted until then, whoever sent it, and no later one."""
        request = CancelGoal.Request()
        # The server's clock may be ahead of ours, and then its own stamps say what "until now" is.
        stamps = [self._node.get_clock().now().to_msg(), *(goal.stamp for goal in self._active)]
        request.goal_info.stamp = max(stamps, key=lambda stamp: (stamp.sec, stamp.nanosec))
        return self.client.call_async(request)
