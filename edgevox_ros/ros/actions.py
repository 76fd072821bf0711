"""Serving an action from a single-threaded executor, without blocking it."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.node import Node
from rclpy.task import Future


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

    return ActionServer(node, action_type, name, execute, handle_accepted_callback=accept, cancel_callback=cancel)
