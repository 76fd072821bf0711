"""The agent's hands: a profile's bindings as coroutines of its asyncio loop."""

import asyncio
import logging
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.qos import DurabilityPolicy
from std_srvs.srv import Trigger

from edgevox_ros import msg, srv
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.ros import qos
from edgevox_ros.ros.bindings import check_bindings, interface_of
from edgevox_ros.ros.interfaces import build, load_type
from edgevox_ros.ros.messages import halt_message
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Skill
from edgevox_ros.stt.transcript import Halt

FIND_WITHIN_S = 1.0
ACCEPT_WITHIN_S = 3.0
CANCEL_WITHIN_S = 1.5
ANSWER_WITHIN_S = 3.0  # for a service or a topic, unless the skill says otherwise
HALT_GRACE_S = 0.1  # the guard's cancel can overtake the halt that explains it

log = logging.getLogger(__name__)


def _reason(result: Any) -> str:
    return str(getattr(result, "message", "") or getattr(result, "error_msg", ""))


def _inbox() -> tuple["asyncio.Future[Any]", Callable[[Any], object]]:
    """A future of this loop, and a function that fills it from any thread."""
    loop = asyncio.get_running_loop()
    future = loop.create_future()

    def fill(value: Any) -> None:
        if not future.done():
            future.set_result(value)

    return future, lambda value: loop.is_closed() or loop.call_soon_threadsafe(fill, value)


class _SentGoal:
    """The methods with an underscore run on the executor's thread."""

    def __init__(self, node: VoiceNode, client: ActionClient, goal: Any, on_feedback: Callable[[Any], None]) -> None:
        self.accepted, self._set_accepted = _inbox()
        self.ended, self._set_ended = _inbox()  # with the result's response, or None if it was rejected
        self._node, self._handle, self._is_unwanted = node, None, False
        node.soon(lambda: client.send_goal_async(goal, on_feedback).add_done_callback(self._on_answer))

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


class RosRobot:
    def __init__(self, node: VoiceNode, profile: Profile, on_silent_server: Callable[[], None]) -> None:
        """`on_silent_server` is called when a goal that moves is given up without a result."""
        check_bindings(profile)
        self._on_silent_server = on_silent_server
        self._node, self._profile, self._reply = node, profile, load_lexicon(profile.language).reply
        self._halts = node.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._release = node.create_client(Trigger, "voice/release")
        self._volume = node.create_client(srv.ChangeVolume, "voice/change_volume")
        skills = profile.skills.values()
        actions = {skill.action: interface_of(skill) for skill in skills if skill.action}
        services = {skill.service: interface_of(skill) for skill in skills if skill.service}
        services |= {skill.halt.service: load_type(skill.halt.type, "srv") for skill in skills if skill.halt}
        self._actions = {name: ActionClient(node, interface, name) for name, interface in actions.items()}
        self._services = {name: node.create_client(interface, name) for name, interface in services.items()}

    def close(self) -> None:
        for action in self._actions.values():
            action.destroy()
        for client in (self._release, self._volume, *self._services.values()):
            self._node.destroy_client(client)
        self._node.destroy_publisher(self._halts)

    def absent_servers(self) -> list[str]:
        absent = [name for name, client in self._actions.items() if not client.server_is_ready()]
        return absent + [name for name, client in self._services.items() if not client.service_is_ready()]

    def halt(self, halt: Halt) -> None:
        self._halts.publish(halt_message(halt))

    def release_lock(self) -> None:
        self._node.soon(lambda: self._release.call_async(Trigger.Request()))

    async def change_volume(self, step_db: float) -> bool:
        return bool((await self._call(self._volume, srv.ChangeVolume.Request(step_db=step_db))).success)

    async def locate(self) -> tuple[float, float]:
        source = self._profile.pose
        position = attrgetter(source.position)(await self._read(source.topic, load_type(source.type, "msg")))
        return position.x, position.y

    async def perform(self, skill: str, fields: dict[str, Any], on_progress: Callable[[float], None]) -> Any:
        binding = self._profile.skills[skill]
        interface, timeout_s = interface_of(binding), binding.timeout_s or ANSWER_WITHIN_S
        if binding.topic:
            return await self._read(binding.topic, interface, timeout_s)
        try:
            message = build(interface.Goal if binding.action else interface.Request, fields)
        except ValueError as error:
            log.error("%s: skills.%s: %s", self._profile.path, skill, error)
            raise SkillFailed(self._reply("bad_binding")) from None
        if binding.action:
            result = await self._act(binding, self._actions[binding.action], message, on_progress)
        else:
            result = await self._serve(binding, self._services[binding.service or ""], message, timeout_s)
        if not getattr(result, "success", True):
            raise SkillFailed(_reason(result))
        return result

    async def _find(self, name: str | None, is_there: Callable[[], object]) -> None:
        for _ in range(20):
            if is_there():
                return
            await asyncio.sleep(FIND_WITHIN_S / 20)
        raise SkillFailed(self._reply("no_server", name=name))

    async def _within(self, future: "asyncio.Future[Any]", timeout_s: float) -> Any:
        if not (await asyncio.wait([future], timeout=timeout_s))[0]:
            raise SkillFailed(self._reply("timed_out"))
        return future.result()

    async def _call(self, client: Any, request: Any, timeout_s: float = ANSWER_WITHIN_S) -> Any:
        await self._find(client.srv_name, client.service_is_ready)
        response, fill = _inbox()
        self._node.soon(lambda: client.call_async(request).add_done_callback(lambda done: fill(done.result())))
        return await self._within(response, timeout_s)

    async def _serve(self, binding: Skill, client: Any, request: Any, timeout_s: float) -> Any:
        try:
            return await self._call(client, request, timeout_s)
        except (asyncio.CancelledError, SkillFailed):
            if binding.halt:  # a service cannot be cancelled
                halt_client = self._services[binding.halt.service]
                await self._call_quietly(halt_client, build(halt_client.srv_type.Request, binding.halt.request))
            raise

    async def _call_quietly(self, client: Any, request: Any) -> None:
        try:
            await self._call(client, request, CANCEL_WITHIN_S)
        except SkillFailed as failure:
            log.error("%s: %s", client.srv_name, failure)

    async def _read(self, topic: str, message_type: Any, timeout_s: float = ANSWER_WITHIN_S) -> Any:
        """Subscribes only for the moment, so that a fast topic costs nothing between questions."""
        node, subscriptions = self._node, []
        name = node.resolve_topic_name(topic)
        await self._find(topic, lambda: node.count_publishers(name))
        durabilities = {info.qos_profile.durability for info in node.get_publishers_info_by_topic(name)}
        profile = qos.LATCHED if durabilities == {DurabilityPolicy.TRANSIENT_LOCAL} else qos.SENSOR
        message, fill = _inbox()
        node.soon(lambda: subscriptions.append(node.create_subscription(message_type, topic, fill, profile)))
        try:
            return await self._within(message, timeout_s)
        finally:
            node.soon(lambda: node.destroy_subscription(subscriptions[0]))

    async def _act(self, binding: Skill, client: ActionClient, goal: Any, on_progress: Callable[[float], None]) -> Any:
        await self._find(binding.action, client.server_is_ready)
        loop, is_counting = asyncio.get_running_loop(), True

        def count(report: Any) -> None:
            if is_counting and binding.progress and hasattr(report, binding.progress):
                on_progress(getattr(report, binding.progress))

        def on_feedback(message: Any) -> None:
            if is_counting:
                loop.call_soon_threadsafe(count, message.feedback)

        sent = _SentGoal(self._node, client, goal, on_feedback)
        try:
            if not await self._within(sent.accepted, ACCEPT_WITHIN_S):
                raise SkillFailed(self._reply("rejected"))
            deadline_s = loop.time() + (binding.timeout_s or float("inf"))
            while not (await asyncio.wait([sent.ended], timeout=min(FIND_WITHIN_S, deadline_s - loop.time())))[0]:
                if loop.time() >= deadline_s:
                    raise SkillFailed(self._reply("timed_out"))
                await self._find(binding.action, client.server_is_ready)
        finally:
            if not sent.ended.done():
                sent.cancel()
                await asyncio.wait([sent.ended], timeout=CANCEL_WITHIN_S)
                if binding.moves and not sent.ended.done():
                    self._on_silent_server()
            if sent.ended.done() and sent.ended.result():
                count(sent.ended.result().result)
            is_counting = False
        response = sent.ended.result()
        if response.status == GoalStatus.STATUS_CANCELED:
            await asyncio.sleep(HALT_GRACE_S)
            raise SkillFailed(self._reply("interrupted"))
        if response.status != GoalStatus.STATUS_SUCCEEDED:
            raise SkillFailed(_reason(response.result))
        return response.result
