"""Serving an action from a single-threaded executor, without blocking it, and making a client."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionClient, ActionServer, CancelResponse
from rclpy.node import Node
from rclpy.task import Future

from edgevox_ros.ros import qos

RESULT_KEPT_S = 10  # each kept goal is in every status message, so the default 15 minutes slows a busy server


class ServedGoal:
    """Use it on the executor's thread only."""

    def __init__(self, handle: Any) -> None:
        self.request = handle.request
        self.on_cancel: Callable[[], object] = lambda: None
        self.ending = Future()
        self._handle = handle

    def feedback(self, message: Any) -> None:
        if not self.ending.done():
            self._handle.publish_feedback(message)

    def finish(self, succeeded: bool, result: Any) -> None:
        if not self.ending.done():
            self.ending.set_result((succeeded, result))


def serve(node: Node, action_type: Any, name: str, start: Callable[[ServedGoal], None]) -> ActionServer:
    goals: dict[bytes, ServedGoal] = {}

    def accept(handle: Any) -> None:
        goals[bytes(handle.goal_id.uuid)] = goal = ServedGoal(handle)
        handle.execute()
        start(goal)

    def cancel(handle: Any) -> Any:
        if goal := goals.get(bytes(handle.goal_id.uuid)):
            goal.on_cancel()
        return CancelResponse.ACCEPT

    async def execute(handle: Any) -> Any:
        succeeded, result = await goals[bytes(handle.goal_id.uuid)].ending
        del goals[bytes(handle.goal_id.uuid)]
        if succeeded:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return result

    return ActionServer(
        node,
        action_type,
        node.resolve_topic_name(name),  # Jazzy applies no remapping to an action's name
        execute,
        handle_accepted_callback=accept,
        cancel_callback=cancel,
        goal_service_qos_profile=qos.REQUESTS,
        result_service_qos_profile=qos.REQUESTS,
        result_timeout=RESULT_KEPT_S,
    )


def action_client(node: Node, action_type: Any, name: str) -> ActionClient:
    profiles = {"goal_service_qos_profile": qos.REQUESTS, "result_service_qos_profile": qos.REQUESTS}
    return ActionClient(node, action_type, node.resolve_topic_name(name), **profiles)
