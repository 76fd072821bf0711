"""A busy topic that is read without the executor, which lists all of a node's entities twice for each message."""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.impl.implementation_singleton import rclpy_implementation
from rclpy.node import Node
from rclpy.qos import QoSProfile


class Letter(NamedTuple):
    message: Any
    waited_s: float


class _Unserved(ReentrantCallbackGroup):
    def can_execute(self, entity: Any) -> bool:
        return False  # nor its QoS events, which in Fast DDS wake the executor for as long as a message is unread


class Mailbox:
    """Messages wait in the middleware, up to the depth of the QoS. One thread at a time may read them."""

    def __init__(self, node: Node, message_type: Any, topic: str, qos: QoSProfile) -> None:
        self._node = node
        self._subscription = node.create_subscription(
            message_type, topic, lambda _: None, qos, callback_group=_Unserved()
        )
        with node.context.handle:
            self._wait_set = rclpy_implementation.WaitSet(1, 0, 0, 0, 0, 0, node.context.handle)

    def close(self) -> None:
        self._node.destroy_subscription(self._subscription)

    def wait(self, timeout_s: float) -> None:
        with self._subscription.handle:
            self._wait_set.clear_entities()
            self._wait_set.add_subscription(self._subscription.handle)
            self._wait_set.wait(round(timeout_s * 1e9))

    def take_all(self) -> Iterator[Letter]:
        with self._subscription.handle:
            while taken := self._subscription.handle.take_message(self._subscription.msg_type, False):
                message, received_ns = taken[0], taken[1].get("received_timestamp")  # not every middleware tells
                waited_s = time.clock_gettime(time.CLOCK_REALTIME) - received_ns / 1e9 if received_ns else 0.0
                yield Letter(message, max(waited_s, 0.0))
