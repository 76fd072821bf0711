"""`edgevox-ros doctor`: checks a set-up, and names the fix for each fault. It moves nothing."""

import threading
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import chain

from rcl_interfaces.srv import GetParameters
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy

from edgevox_ros.agent.mind import Mind
from edgevox_ros.apps.findings import FAULT, NOTE, OK, Finding
from edgevox_ros.apps.launcher import Remappings
from edgevox_ros.apps.needed_models import models_of
from edgevox_ros.apps.sound_check import check_sound
from edgevox_ros.errors import SetupError
from edgevox_ros.models.llms import cached_llm
from edgevox_ros.ros import qos
from edgevox_ros.ros.bindings import check_bindings
from edgevox_ros.ros.graph import Graph, Types, explain_empty, look
from edgevox_ros.ros.process import own_node
from edgevox_ros.ros.tf import TFMessage
from edgevox_ros.ros.velocity import STAMPED
from edgevox_ros.settings import AgentSettings, AudioSettings, TtsSettings
from edgevox_ros.skills.binding import Binding
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.stack import NodeSpec

TWIST = "geometry_msgs/msg/Twist"
ANSWER_WITHIN_S = 2.0
ENDLESS_NS = 10**18


def doctor(profile: Profile, nodes: Sequence[NodeSpec], namespace: str, remappings: Remappings) -> int:
    faults = 0
    for finding in chain(_profile(profile), _graph(profile, namespace, remappings), _models(nodes), _sound(nodes)):
        faults += finding.level == FAULT
        text = finding.text + (f"\nfix: {finding.fix}" if finding.fix else "")
        print(f"{finding.level:6}" + text.replace("\n", "\n      "), flush=True)
    print(f"\n{faults} fault{'s' * (faults != 1)}.")
    return min(faults, 1)


def _profile(profile: Profile) -> Iterator[Finding]:
    try:
        Mind(profile)
        check_bindings(profile)
    except SetupError as error:
        yield Finding(FAULT, str(error))
    else:
        yield Finding(OK, f"{profile.path} fits the installed interfaces")
    if unbound := [name for name, skill in profile.skills.items() if not skill.bound]:
        yield Finding(NOTE, f"understood, but with no binding: {', '.join(unbound)}")


def _models(nodes: Sequence[NodeSpec]) -> Iterator[Finding]:
    for model in models_of(nodes):
        is_there = model.folder.is_dir()
        yield (
            Finding(OK, f"model {model.name}")
            if is_there
            else Finding(FAULT, f"model {model.name} is not here", "edgevox-ros setup")
        )
    for agent in (node.settings for node in nodes if isinstance(node.settings, AgentSettings)):
        try:
            if agent.has_llm and not agent.llm_url:
                yield Finding(OK, f"language model {cached_llm(agent.llm).name}")
        except SetupError as error:
            yield Finding(NOTE, f"commands will work, but there is no language model: {error}")


def _sound(nodes: Sequence[NodeSpec]) -> Iterator[Finding]:
    settings = {node.name: node.settings for node in nodes}
    if isinstance(audio := settings.get("audio"), AudioSettings) and isinstance(tts := settings["tts"], TtsSettings):
        yield from check_sound(audio, tts.voice, load_profile(tts.robot, tts.language).language)


def _graph(profile: Profile, namespace: str, remappings: Remappings) -> Iterator[Finding]:
    with own_node("edgevox_doctor", namespace, remappings) as node:
        graph = look(node)
        if graph.nodes:
            yield from dict.fromkeys(_GraphCheck(node, graph).findings(profile))
        else:
            yield Finding(FAULT, *explain_empty().split("\n", 1))


def _misfit(offered: QoSProfile, wanted: QoSProfile) -> str:
    """rclpy's own check takes the endless deadline that the graph reports for a real one."""
    misfits = {
        "reliability": (offered.reliability, wanted.reliability)
        == (ReliabilityPolicy.BEST_EFFORT, ReliabilityPolicy.RELIABLE),
        "durability": (offered.durability, wanted.durability)
        == (DurabilityPolicy.VOLATILE, DurabilityPolicy.TRANSIENT_LOCAL),
        "deadline": 0 < wanted.deadline.nanoseconds < ENDLESS_NS,
    }
    return " and ".join(policy for policy, is_wrong in misfits.items() if is_wrong)


class _GraphCheck:
    def __init__(self, node: Node, graph: Graph) -> None:
        self._node, self._graph = node, graph

    def findings(self, profile: Profile) -> Iterator[Finding]:
        graph, stopping = self._graph, profile.stopping
        own = tuple(f"{node}/" for node in ("base", "arm") if getattr(profile, node))  # our launchers start these
        for name, skill in profile.skills.items():
            for binding in skill.bindings:
                if binding.is_ros and not binding.endpoint.startswith(own):
                    yield self._binding(binding, f"skills.{name}")
            if skill.halt:
                yield self._named(
                    "service", graph.services, skill.halt.service, {skill.halt.type}, f"skills.{name}.halt"
                )
        if stopping.cmd_vel:
            types = {TWIST, STAMPED} if stopping.stamped is None else {STAMPED if stopping.stamped else TWIST}
            yield self._sent(stopping.cmd_vel, types, qos.NEWEST, "stopping.cmd_vel")
            if stopping.stamped is None and graph.subscribed.get(self._full(stopping.cmd_vel), set()) >= types:
                yield Finding(
                    FAULT,
                    f"{stopping.cmd_vel} is taken as both Twist and TwistStamped",
                    "set stopping.stamped to what the base takes",
                )
        if stopping.odom:
            yield self._named("publisher", graph.published, stopping.odom, {"nav_msgs/msg/Odometry"}, "stopping.odom")
        has_tf = profile.pose.tf and TFMessage and self._full("tf") in graph.published
        if not has_tf and (profile.places or "remember_place" in profile.skills):
            yield self._named("publisher", graph.published, profile.pose.topic, {profile.pose.type}, "pose")
            if profile.pose.tf:
                yield Finding(NOTE, f"there is no tf, so places are saved in the frame of {profile.pose.topic}")
        for topic in ("map", "amcl_pose") if profile.base else ():
            for info in self._node.get_publishers_info_by_topic(topic):
                if policy := _misfit(info.qos_profile, qos.LATCHED):
                    text = f"the QoS of {info.node_name} on {topic} does not fit, in its {policy}"
                    yield Finding(FAULT, text, "publish it reliable and transient local")

    def _full(self, name: str) -> str:
        return str(self._node.resolve_topic_name(name))

    def _binding(self, binding: Binding, key: str) -> Finding:
        graph, name, types = self._graph, binding.endpoint, {binding.type or ""}
        if binding.parameter:
            return self._parameter(name, key)
        if binding.publish:
            return self._sent(name, types, qos.MESSAGES, key)
        found = graph.actions if binding.action else graph.services if binding.service else graph.published
        return self._named("publisher" if binding.topic else str(binding.kind), found, name, types, key)

    def _named(self, what: str, found: Types, name: str, types: set[str], key: str) -> Finding:
        def fits(kinds: set[str]) -> bool:  # a profile may leave out the middle of a type's name
            return bool(
                {(k.split("/")[0], k.split("/")[-1]) for k in kinds}
                & {(t.split("/")[0], t.split("/")[-1]) for t in types}
            )

        full = self._full(name)
        if full in found and fits(found[full]):
            return Finding(OK, f"{what} {full}")
        if full in found:
            text = f"{what} {full} has the type {min(found[full])}, and not {' or '.join(sorted(types))}"
            return Finding(FAULT, text, f"change the type at {key}")
        others = [other for other, kinds in found.items() if fits(kinds)]
        near = get_close_matches(full, others, n=1, cutoff=0)
        fix = (
            f"{near[0]} has that type: name it at {key}, or pass its --namespace"
            if near
            else f"start it, or set {key} to null"
        )
        return Finding(FAULT, f"there is no {what} {full}", fix)

    def _sent(self, topic: str, types: set[str], offered: QoSProfile, key: str) -> Finding:
        for info in self._node.get_subscriptions_info_by_topic(topic):
            if policy := _misfit(offered, info.qos_profile):
                text = f"the QoS of {info.node_name} on {topic} does not fit, in its {policy}"
                return Finding(FAULT, text, "subscribe volatile, with no deadline; a command is never latched")
        return self._named("subscriber", self._graph.subscribed, topic, types, key)

    def _parameter(self, parameter: str, key: str) -> Finding:
        owner, _, name = parameter.rpartition("/")
        client = self._node.create_client(GetParameters, f"{owner}/get_parameters")
        if not client.wait_for_service(ANSWER_WITHIN_S):
            return Finding(FAULT, f"there is no node {self._full(owner)}", f"start it, or change {key}.parameter")
        answered = threading.Event()
        future = client.call_async(GetParameters.Request(names=[name]))
        future.add_done_callback(lambda _: answered.set())
        if answered.wait(ANSWER_WITHIN_S) and any(value.type for value in future.result().values):
            return Finding(OK, f"parameter {parameter}")
        return Finding(FAULT, f"{owner} has no parameter {name}", f"see 'ros2 param list {self._full(owner)}'")
