"""The agent's hands: a profile's bindings as coroutines of its asyncio loop."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from std_srvs.srv import Trigger

from edgevox_ros import action, msg, srv
from edgevox_ros.agent.ports import Interrupted, Job, SkillFailed
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import action_client
from edgevox_ros.ros.bindings import check_bindings, interface_of, sent_type
from edgevox_ros.ros.calling import ANSWER_WITHIN_S, FIND_WITHIN_S, Caller
from edgevox_ros.ros.interfaces import build, load_type
from edgevox_ros.ros.locating import locate
from edgevox_ros.ros.messages import halt_message
from edgevox_ros.ros.motion_server import MotionServer
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.ros.sent_goal import SentGoal, cancel_orphans, is_ours
from edgevox_ros.ros.team import TEAM, Team, team_of, teammate_topic
from edgevox_ros.skills.binding import Binding, ServiceCall
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Point, Profile
from edgevox_ros.stt.transcript import Halt

USUALLY_ACCEPTED_S, ACCEPT_WITHIN_S = 0.1, 2.9
CANCEL_WITHIN_S = 1.5
POLL_S = 0.02
HALT_GRACE_S = 0.1  # the guard's cancel can overtake the halt that explains it

log = logging.getLogger(__name__)


def _reason(result: Any) -> str:
    return str(getattr(result, "message", "") or getattr(result, "error_msg", ""))


class RosRobot:
    def __init__(self, node: VoiceNode, profile: Profile, on_silent_server: Callable[[], None]) -> None:
        """`on_silent_server` is called when a goal that moves is given up without a result."""
        check_bindings(profile)
        self._on_silent_server, lexicon = on_silent_server, load_lexicon(profile.language)
        self.node, self._profile, self._reply, self._caller = node, profile, lexicon.reply, Caller(node, lexicon)
        self._halts = node.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._actions: dict[str, ActionClient] = {}
        self._present: set[str] = set()  # the action servers at the last search, which slows with every robot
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
        self.namespace: str = node.get_namespace()
        for name, namespace in profile.team.items():
            command = teammate_topic(namespace, "command")
            self._actions[command] = action_client(node, action.Command, command)
            self._publishers[f"halt {name}"] = node.create_publisher(
                msg.Halt, teammate_topic(namespace, "halt"), qos.MESSAGES
            )
        self._servers = {name: MotionServer(node, name) for name in self._actions}
        self._motion_servers = [self._servers[name] for name in profile.motion_servers]

    @property
    def team(self) -> Team:
        return team_of(self.node)

    def cancel_orphans(self) -> None:
        cancel_orphans(self.node, self._servers.values())

    def watching(
        self, topic: str, type_name: str, on_message: Callable[[Any], object]
    ) -> AbstractAsyncContextManager[None]:
        return self._caller.listening(topic, load_type(type_name, "msg"), on_message, qos.SENSOR)

    def halt_teammate(self, name: str) -> None:
        self._publishers[f"halt {name}"].publish(halt_message(Halt(TEAM, time.time())))

    async def command_teammate(self, name: str, text: str, via: Sequence[str]) -> tuple[str, list[str]]:
        binding = Binding(action=teammate_topic(self._profile.team[name], "command"), type="edgevox_ros/action/Command")
        job = Job(name, binding, {"text": text, "via": list(via)}, lambda _: None, lambda _: None, lambda result: True)
        result = await self._act(job, lambda: self.halt_teammate(name))
        return result.outcome, list(result.replies)

    def close(self) -> None:
        for sender in self._actions.values():
            sender.destroy()
        for server in self._servers.values():
            server.close()
        for client in self._caller.clients.values():
            self.node.destroy_client(client)
        for publisher in (self._halts, *self._publishers.values()):
            self.node.destroy_publisher(publisher)

    def absent_servers(self) -> list[str]:
        others = [teammate_topic(namespace, "command") for namespace in self._profile.team.values()]  # they may be off
        own = [name for name in self._actions if name not in others]
        self._present = {name for name in own if self._actions[name].server_is_ready()}
        absent = [name for name in own if name not in self._present]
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
        return any(map(self._has_foreign_goal, self._motion_servers))

    def _has_foreign_goal(self, server: MotionServer) -> bool:
        return not all(is_ours(self.node, goal_id) for goal_id in server.active_goals)

    async def perform(self, job: Job) -> Any:
        skill = self._profile.skills[job.skill]
        if skill.moves:
            await self._end_other_motion()
        try:
            result = await (
                self._act(job, self._on_silent_server if skill.moves else None)
                if job.binding.action
                else self._send(job)
            )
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
            if self._has_foreign_goal(server):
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

    async def _act(self, job: Job, on_silence: Callable[[], None] | None) -> Any:
        binding, client = job.binding, self._actions[job.binding.endpoint]
        if binding.endpoint not in self._present:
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
        sent = SentGoal(self.node, client, goal, lambda m: is_counting and loop.call_soon_threadsafe(on_feedback, m))
        try:
            if not (await asyncio.wait([sent.accepted], timeout=USUALLY_ACCEPTED_S))[0]:
                await self._caller.find(binding.endpoint, client.server_is_ready)  # it may have gone just now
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
                if on_silence and not sent.ended.done():
                    on_silence()
            if sent.ended.done() and sent.ended.result():
                count(sent.ended.result().result)
            is_counting = False
        response = sent.ended.result()
        if response.status == GoalStatus.STATUS_CANCELED:
            await asyncio.sleep(HALT_GRACE_S)
            raise Interrupted(self._reply("interrupted"))
        if response.status != GoalStatus.STATUS_SUCCEEDED and not (job.judge and job.judge(response.result)):
            raise SkillFailed(_reason(response.result))
        return response.result
