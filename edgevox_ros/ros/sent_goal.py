"""A goal that the agent has sent, and the goals that an earlier run of it left behind."""

import hashlib
import os
from collections.abc import Callable, Iterable
from typing import Any

from rclpy.action import ActionClient
from unique_identifier_msgs.msg import UUID

from edgevox_ros.ros.calling import inbox
from edgevox_ros.ros.motion_server import MotionServer
from edgevox_ros.ros.node import VoiceNode

_THIS_RUN = os.urandom(4)


def _mark(node: VoiceNode) -> bytes:
    """Each goal's id begins with it, so our orphans can be told even if the store is lost."""
    return hashlib.sha256(node.get_fully_qualified_name().encode()).digest()[:6]


def is_ours(node: VoiceNode, goal_id: bytes) -> bool:
    return goal_id.startswith(_mark(node) + _THIS_RUN)


def cancel_orphans(node: VoiceNode, servers: Iterable[MotionServer]) -> None:
    for server in servers:
        for goal_id in server.active_goals:
            if goal_id.startswith(_mark(node)) and not is_ours(node, goal_id):
                server.cancel(goal_id)


class SentGoal:
    """The methods with an underscore run on the executor's thread."""

    def __init__(self, node: VoiceNode, client: ActionClient, goal: Any, on_feedback: Callable[[Any], object]) -> None:
        self.accepted, self._set_accepted = inbox()
        self.ended, self._set_ended = inbox()  # with the result's response, or None if it was rejected
        self._node, self._handle, self._is_unwanted = node, None, False
        goal_id = UUID(uuid=list(_mark(node) + _THIS_RUN + os.urandom(6)))
        node.soon(lambda: client.send_goal_async(goal, on_feedback, goal_id).add_done_callback(self._on_answer))

    def cancel(self) -> None:
        """Holds even if the server accepts the goal much later."""
        self._node.soon(self._cancel)

    def _cancel(self) -> None:
        self._is_unwanted = True
        if self._handle is not None:
            self._handle.cancel_goal_async()

    def _on_answer(self, answer: Any) -> None:
        handle = answer.result()
        self._set_accepted(handle.accepted)
        if not handle.accepted:
            self._set_ended(None)
            return
        self._handle = handle
        handle.get_result_async().add_done_callback(lambda result: self._set_ended(result.result()))
        if self._is_unwanted:
            self._cancel()
