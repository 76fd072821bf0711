"""The agent's hands: a profile's bindings as coroutines of its asyncio loop."""

import asyncio
import logging
import uuid
from collections import deque
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from std_srvs.srv import Trigger
from unique_identifier_msgs.msg import UUID

from edgevox_ros import msg, srv
from edgevox_ros.agent.ports import Job, SkillFailed
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import action_client
from edgevox_ros.ros.bindings import check_bindings, interface_of, sent_type
from edgevox_ros.ros.calling import ANSWER_WITHIN_S, FIND_WITHIN_S, Caller, inbox
from edgevox_ros.ros.interfaces import build, load_type
from edgevox_ros.ros.locating import locate
from edgevox_ros.ros.messages import halt_message
from edgevox_ros.ros.motion_server import MotionServer
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.skills.binding import ServiceCall
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Point, Profile
from edgevox_ros.stt.transcript import Halt

ACCEPT_WITHIN_S = 3.0
CANCEL_WITHIN_S = 1.5
POLL_S = 0.02
HALT_GRACE_S = 0.1  # the guard's cancel can overtake the halt that explains it

log = logging.getLogger(__name__)


def _reason(result: Any) -> str:
    return str(getattr(result, "message", "") or getattr(result, "error_msg", ""))


class _SentGoal:
    """The methods with an underscore run on the executor's thread."""

    def __init__(self, node: VoiceNode, client: ActionClient, goal: Any, on_feedback: Callable[[Any], object]) -> None:
        self.accepted, self._set_accepted = inbox()
        self.ended, self._set_ended = inbox()  # with the result's response, or None if it was rejected
        self._node, self._handle, self._is_unwanted = node, None, False
        self.id = uuid.uuid4().bytes
        goal_id = UUID(uuid=list(self.id))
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


class RosRobot:
    def __init__(self, node: VoiceNode, profile: Profile, on_silent_server: Callable[[], None]) -> None:
        """`on_silent_server` is called when a goal that moves is given up without a result."""
        check_bindings(profile)
        self._on_silent_server, lexicon = on_silent_server, load_lexicon(profile.language)
        self.node, self._profile, self._reply, self._caller = node, profile, lexicon.reply, Caller(node, lexicon)
        self._halts = node.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._actions: dict[str, ActionClient] = {}
        self._publishers: dict[str, Any] = {}
        for skill in profile.skills.values():
            if skill.halt:
                self._caller.connect(load_type(skill.halt.type, "srv"), skill.halt.service)
            for binding in skill.bindings:
                if binding.action and binding.action not in self._actions:
                    self._actions[binding.action] = action_client(node, interface_of(binding), binding.action)
                elif binding.service:
                    self._caller.connect(interface_of(binding), binding.service)
                elif binding.parameter:
                    self._caller.connect_parameters(binding.parameter)
                elif (topic := binding.publish) and topic not in self._publishers:
                    self._publishers[topic] = node.create_publisher(interface_of(binding), topic, qos.MESSAGES)
        self._expected = dict(self._caller.clients)
        self._caller.connect(Trigger, "voice/release")
        self._caller.connect(srv.ChangeVolume, "voice/change_volume")
        self._motion_servers = [MotionServer(node, name) for name in profile.motion_servers]
        self._own_goals: deque[bytes] = deque(maxlen=100)

    def close(self) -> None:
        for action in self._actions.values():
            action.destroy()
        for server in self._motion_servers:
            server.close()
        for client in self._caller.clients.values():
            self.node.destroy_client(client)
        for publisher in (self._halts, *self._publishers.values()):
            self.node.destroy_publisher(publisher)

    def absent_servers(self) -> list[str]:
        absent = [name for name, client in self._actions.items() if not client.server_is_ready()]
        return absent + [name for name, client in self._expected.items() if not client.service_is_ready()]

    def halt(self, halt: Halt) -> None:
        self._halts.publish(halt_message(halt))

    def release_lock(self) -> None:
        self.node.soon(lambda: self._caller.clients["voice/release"].call_async(Trigger.Request()))

    async def change_volume(self, step_db: float) -> bool:
        return bool((await self._caller.call("voice/change_volume", srv.ChangeVolume.Request(step_db=step_db))).success)

    async def locate(self) -> Point:
        return await locate(self._caller, self._profile.pose)

    def moves_for_another(self) -> bool:
        return any(server.active_goals.difference(self._own_goals) for server in self._motion_servers)

    async def perform(self, job: Job) -> Any:
        skill = self._profile.skills[job.skill]
        if skill.moves:
            await self._end_other_motion()
        try:
            result = await (self._act(job, skill.moves) if job.binding.action else self._send(job))
        except (asyncio.CancelledError, SkillFailed):
            if skill.halt and not job.binding.action:  # nothing else can be cancelled
                await self._call_halt(skill.halt)
            raise
        except ValueError as error:
            log.error("%s: skills.%s: %s", self._profile.path, job.skill, error)
            raise SkillFailed(self._reply("bad_binding")) from None
        if not (job.judge(result) if job.judge else getattr(result, "success", True)):
            raise SkillFailed(_reason(result))
        return result

    async def _end_other_motion(self) -> None:
        """Such as a trip that was set in RViz. Two servers must never write velocities at once."""
        if not self.moves_for_another():
            return
        for server in self._motion_servers:
            if server.active_goals.difference(self._own_goals):
                self.node.soon(server.cancel_all)
        for _ in range(round(CANCEL_WITHIN_S / POLL_S)):
            await asyncio.sleep(POLL_S)
            if not self.moves_for_another():
                return
        raise SkillFailed(self._reply("busy"))

    def _build(self, message_type: Any, fields: Any) -> Any:
        return build(message_type, fields, self.node.get_clock().now().to_msg)

    async def _send(self, job: Job) -> Any:
        binding, caller, timeout_s = job.binding, self._caller, job.binding.timeout_s or ANSWER_WITHIN_S
        if binding.parameter:
            return await caller.parameter(binding.parameter, job.fields, timeout_s)
        if binding.topic:
            return await caller.read(binding.topic, interface_of(binding), timeout_s)
        if binding.service:
            return await caller.call(binding.service, self._build(sent_type(binding), job.fields), timeout_s)
        publisher = self._publishers[binding.endpoint]
        await caller.find(binding.endpoint, publisher.get_subscription_count)
        publisher.publish(message := self._build(sent_type(binding), job.fields))
        return message

    async def _call_halt(self, halt: ServiceCall) -> None:
        request = self._build(load_type(halt.type, "srv").Request, halt.request)
        try:
            await self._caller.call(halt.service, request, CANCEL_WITHIN_S)
        except SkillFailed as failure:
            log.error("%s: %s", halt.service, failure)

    async def _act(self, job: Job, moves: bool) -> Any:
        binding, client = job.binding, self._actions[job.binding.endpoint]
        await self._caller.find(binding.endpoint, client.server_is_ready)
        loop, is_counting, field = asyncio.get_running_loop(), True, binding.progress or ""

        def count(report: Any) -> None:
            if field and hasattr(report, field.lstrip("-")):
                job.on_progress(getattr(report, field.lstrip("-")) * (-1 if field.startswith("-") else 1))

        def on_feedback(message: Any) -> None:
            if is_counting:
                count(message.feedback)
                job.on_feedback(message.feedback)

        goal = self._build(sent_type(binding), job.fields)
        sent = _SentGoal(self.node, client, goal, lambda m: is_counting and loop.call_soon_threadsafe(on_feedback, m))
        self._own_goals.append(sent.id)
        try:
            if not await self._caller.within(sent.accepted, ACCEPT_WITHIN_S):
                raise SkillFailed(self._reply("rejected"))
            deadline_s = loop.time() + (binding.timeout_s or float("inf"))
            while not (await asyncio.wait([sent.ended], timeout=min(FIND_WITHIN_S, deadline_s - loop.time())))[0]:
                if loop.time() >= deadline_s:
                    raise SkillFailed(self._reply("timed_out"))
                await self._caller.find(binding.endpoint, client.server_is_ready)
        finally:
            if not sent.ended.done():
                sent.cancel()
                await asyncio.wait([sent.ended], timeout=CANCEL_WITHIN_S)
                if moves and not sent.ended.done():
                    self._on_silent_server()
            if sent.ended.done() and sent.ended.result():
                count(sent.ended.result().result)
            is_counting = False
        response = sent.ended.result()
        if response.status == GoalStatus.STATUS_CANCELED:
            await asyncio.sleep(HALT_GRACE_S)
            raise SkillFailed(self._reply("interrupted"))
        if response.status != GoalStatus.STATUS_SUCCEEDED and not (job.judge and job.judge(response.result)):
            raise SkillFailed(_reason(response.result))
        return response.result
