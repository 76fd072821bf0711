"""The nodes and parameters of a set-up. The launch files and `edgevox-ros run` both start what this lists."""

import os
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from edgevox_ros.errors import SETUP_EXIT_CODE, SetupError, unknown
from edgevox_ros.paths import find_yaml
from edgevox_ros.schema import read_yaml, validated
from edgevox_ros.settings import SETTINGS_BY_NODE, Settings, WebSettings
from edgevox_ros.skills.profile import Profile, load_profile

SIMULATORS = ("toy", "irsim", "mujoco")
AUDIO_NODES = ("stt", "tts", "audio")
OPTIONAL_PARTS = ("audio", "stt", "tts", "llm", "memory")
MACHINES = ("all", "robot", "remote")
HEAVY_NODES = ("stt", "tts", "agent", "viewer", "web")  # those of the remote machine
EVERY_NODE, BROWSER = "**", "browser"
FIRST_DELAY_S, LONGEST_DELAY_S, STEADY_AFTER_S = 1.0, 30.0, 60.0

Parameters = dict[str, dict[str, Any]]  # by node


@dataclass(frozen=True)
class NodeSpec:
    name: str
    parameters: dict[str, Any]
    settings: Settings


class Backoff:
    """When to start a node again."""

    def __init__(self) -> None:
        self._delay_s, self._started_s = 0.0, time.monotonic()

    def delay_after(self, exit_code: int) -> float | None:
        """None after a clean end, or a mistake in the set-up."""
        if exit_code in (0, SETUP_EXIT_CODE):
            return None
        was_steady = time.monotonic() - self._started_s > STEADY_AFTER_S
        self._delay_s = min(max(0 if was_steady else 2 * self._delay_s, FIRST_DELAY_S), LONGEST_DELAY_S)
        self._started_s = time.monotonic() + self._delay_s
        return self._delay_s


def read_remappings(rules: Sequence[str]) -> list[tuple[str, str]]:
    pairs = [rule.strip().partition(":=")[::2] for rule in rules if rule.strip()]
    for old, new in pairs:
        if not old or not new:
            raise SetupError(f"the remapping {old + new!r} must have the form FROM:=TO, such as cmd_vel:=base/cmd_vel")
    return pairs


def needs_mujoco(profile: Profile) -> bool:
    return bool(profile.arm) or "stand" in profile.skills


def web_port(nodes: Sequence[NodeSpec]) -> int | None:
    return next((node.settings.port for node in nodes if isinstance(node.settings, WebSettings)), None)


def has_screen() -> bool:
    return bool(os.environ.get("DISPLAY"))


def read_parameters(files: Sequence[str] = (), assignments: Sequence[str] = ()) -> Parameters:
    """From ROS parameter files, then from NODE.NAME=VALUE assignments. Later ones win."""
    parameters: Parameters = {name: {} for name in SETTINGS_BY_NODE}

    def assign(node: str, values: dict[str, Any], source: object) -> None:
        if node == EVERY_NODE:
            known = {key for schema in SETTINGS_BY_NODE.values() for key in schema.model_fields}
            for key in values.keys() - known:
                raise SetupError(f"{source}: {unknown('parameter', key, sorted(known))}")
            for name, schema in SETTINGS_BY_NODE.items():
                assign(name, {key: value for key, value in values.items() if key in schema.model_fields}, source)
        elif node in SETTINGS_BY_NODE:
            parameters[node] |= validated(SETTINGS_BY_NODE[node], values, source, node).model_dump(exclude_unset=True)
        else:
            raise SetupError(f"{source}: {unknown('node', node, SETTINGS_BY_NODE)}")

    for path in (find_yaml("parameter", file, "config/params") for file in files):
        for key, section in sorted(read_yaml(path).items(), key=lambda item: not str(item[0]).endswith(EVERY_NODE)):
            if not isinstance(section, dict) or not isinstance(section.get("ros__parameters"), dict):
                raise SetupError(f"{path}: {key}: expected 'ros__parameters:' with the parameters under it")
            assign(str(key).rpartition("/")[2], section["ros__parameters"], path)
    for assignment in assignments:
        target, is_assignment, value = assignment.partition("=")
        node, _, name = target.partition(".")
        if not is_assignment or not name:
            raise SetupError(f"{assignment!r} must have the form NODE.NAME=VALUE, such as audio.volume=0.8")
        field = SETTINGS_BY_NODE[node].model_fields.get(name) if node in SETTINGS_BY_NODE else None
        assign(node, {name: value.split(",") if field and isinstance(field.default, list) else value}, assignment)
    return parameters


def list_nodes(
    robot: str,
    sim: str | None = None,
    audio: bool = True,
    window: bool = False,
    parameters: Parameters | None = None,
    *,
    without: Collection[str] = (),
    machine: str = "all",
    web: bool = False,
) -> list[NodeSpec]:
    """Slow starters come first."""
    for what, values, valid in (
        ("simulator", [sim] if sim else [], SIMULATORS),
        ("part", without, OPTIONAL_PARTS),
        ("machine", [machine], MACHINES),
    ):
        for value in set(values).difference(valid):
            raise SetupError(unknown(what, value, valid))
    parameters, audio = dict(parameters or {}), audio and "audio" not in without
    language = parameters.get("agent", {}).get("language", "")
    profile = load_profile(robot, language)
    shared = {"robot": str(profile.path)} | ({"language": language} if language else {})
    own: Parameters = {name: {} for name in AUDIO_NODES if audio and name not in without}
    if sim and needs_mujoco(profile) and sim != "mujoco":
        raise SetupError(f"{profile.name} is simulated in MuJoCo only: use the simulator mujoco")
    if sim == "mujoco" and not needs_mujoco(profile):
        raise SetupError("MuJoCo simulates the robots panda and g1, and those that extend them")
    if sim:
        own |= {"panda": {}} if profile.arm else {"sim": {"engine": sim}}
    own |= {name: {} for name in ("base", "arm") if getattr(profile, name)}
    own |= {"agent": {"audio": audio, **({"address": "always"} if sim else {})}, "guard": {}}
    parameters["agent"] = parameters.get("agent", {}) | {part: "none" if part == "llm" else False for part in without}
    is_browser = "audio" in own and parameters.get("audio", {}).get("microphone") == BROWSER
    if is_browser:
        own["agent"]["needs_microphone"], own["audio"]["speaker"] = False, BROWSER
    if web or is_browser:
        own["web"] = {"sound": is_browser}
    if sim and window:
        own["viewer"] = {key: value for key, value in parameters.get("sim", {}).items() if key == "world"}
        own["viewer"]["camera"] = sim == "mujoco"
    own = {
        name: values for name, values in own.items() if machine in ("all", "remote" if name in HEAVY_NODES else "robot")
    }
    nodes = []
    for name, values in own.items():
        schema = SETTINGS_BY_NODE[name]
        values = values | parameters.get(name, {}) | (shared if "robot" in schema.model_fields else {})
        nodes.append(NodeSpec(name, values, validated(schema, values, "parameters", name)))
    return nodes
