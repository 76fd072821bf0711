"""ROS services, topics and parameters as coroutines of the agent's asyncio loop."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

from rcl_interfaces.msg import Parameter as ParameterMessage
from rcl_interfaces.srv import GetParameters, SetParameters
from rclpy.parameter import Parameter, parameter_value_to_python
from rclpy.qos import DurabilityPolicy

from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.ros import qos
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.skills.lexicon import Lexicon

FIND_WITHIN_S = 1.0
ANSWER_WITHIN_S = 3.0  # unless the skill says otherwise


def inbox() -> tuple["asyncio.Future[Any]", Callable[[Any], object]]:
    """A future of this loop, and a function that fills it from any thread."""
    loop = asyncio.get_running_loop()
    future = loop.create_future()

    def fill(value: Any) -> None:
        if not future.done():
            future.set_result(value)

    return future, lambda value: loop.is_closed() or loop.call_soon_threadsafe(fill, value)


def _like(old: Any, new: Any) -> Any:
    """`new` in the type of `old`. Raises ValueError."""
    if isinstance(old, list) and isinstance(new, list):
        return [_like(old[0], item) for item in new] if old else new
    if type(old) in (int, float) and type(new) in (int, float) and type(old)(new) == new:
        return type(old)(new)
    if type(old) is not type(new):
        raise ValueError(f"expected a value of the type {type(old).__name__}, got {new!r}")
    return new


class Caller:
    """Each coroutine raises SkillFailed."""

    def __init__(self, node: VoiceNode, lexicon: Lexicon) -> None:
        self._node, self._reply = node, lexicon.reply
        self.clients: dict[str, Any] = {}

    def connect(self, service_type: Any, name: str) -> None:
        if name not in self.clients:
            self.clients[name] = self._node.create_client(service_type, name)

    def connect_parameters(self, parameter: str) -> None:
        owner = parameter.rpartition("/")[0]
        self.connect(GetParameters, f"{owner}/get_parameters")
        self.connect(SetParameters, f"{owner}/set_parameters")

    async def find(self, name: str, is_there: Callable[[], object]) -> None:
        for _ in range(20):
            if is_there():
                return
            await asyncio.sleep(FIND_WITHIN_S / 20)
        raise SkillFailed(self._reply("no_server", name=name))

    async def within(self, future: "asyncio.Future[Any]", timeout_s: float) -> Any:
        if not (await asyncio.wait([future], timeout=timeout_s))[0]:
            raise SkillFailed(self._reply("timed_out"))
        return future.result()

    async def call(self, name: str, request: Any, timeout_s: float = ANSWER_WITHIN_S) -> Any:
        client = self.clients[name]
        await self.find(name, client.service_is_ready)
        response, fill = inbox()
        self._node.soon(lambda: client.call_async(request).add_done_callback(lambda done: fill(done.result())))
        return await self.within(response, timeout_s)

    async def parameter(self, parameter: str, value: Any, timeout_s: float) -> Any:
        """Its value, after setting it unless `value` is None. Raises ValueError too."""
        owner, _, name = parameter.rpartition("/")
        found = (await self.call(f"{owner}/get_parameters", GetParameters.Request(names=[name]), timeout_s)).values
        if (old := parameter_value_to_python(found[0]) if found else None) is None:
            raise ValueError(f"{owner} has no parameter {name}")
        if value is None:
            return old
        new = ParameterMessage(
            name=name, value=Parameter(name, value=(value := _like(old, value))).get_parameter_value()
        )
        [result] = (
            await self.call(f"{owner}/set_parameters", SetParameters.Request(parameters=[new]), timeout_s)
        ).results
        if not result.successful:
            raise SkillFailed(result.reason or self._reply("rejected"))
        return value

    def has_publisher(self, topic: str) -> bool:
        return bool(self._node.count_publishers(self._node.resolve_topic_name(topic)))

    @asynccontextmanager
    async def listening(
        self, topic: str, message_type: Any, callback: Callable[[Any], object], profile: Any
    ) -> AsyncIterator[None]:
        """Only for the moment, so that a fast topic costs nothing between questions."""
        node, subscriptions = self._node, []
        node.soon(lambda: subscriptions.append(node.create_subscription(message_type, topic, callback, profile)))
        try:
            yield
        finally:
            node.soon(lambda: node.destroy_subscription(subscriptions[0]))

    async def read(self, topic: str, message_type: Any, timeout_s: float = ANSWER_WITHIN_S) -> Any:
        await self.find(topic, lambda: self.has_publisher(topic))
        durabilities = {info.qos_profile.durability for info in self._node.get_publishers_info_by_topic(topic)}
        profile = qos.LATCHED if durabilities == {DurabilityPolicy.TRANSIENT_LOCAL} else qos.SENSOR
        message, fill = inbox()
        async with self.listening(topic, message_type, fill, profile):
            return await self.within(message, timeout_s)
