"""The nodes and parameters of a set-up. The launch files and `edgevox-ros run` both start what this lists."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.paths import find_yaml
from edgevox_ros.schema import read_yaml, validated
from edgevox_ros.settings import SETTINGS_BY_NODE, Settings
from edgevox_ros.skills.profile import load_profile

SIMULATORS = ("toy", "irsim")
AUDIO_NODES = ("stt", "tts", "audio")

Parameters = dict[str, dict[str, Any]]  # by node


@dataclass(frozen=True)
class NodeSpec:
    name: str
    parameters: dict[str, Any]
    settings: Settings


def has_screen() -> bool:
    return bool(os.environ.get("DISPLAY"))


def read_parameters(files: Sequence[str] = (), assignments: Sequence[str] = ()) -> Parameters:
    """From ROS parameter files, then from NODE.NAME=VALUE assignments. Later ones win."""
    parameters: Parameters = {name: {} for name in SETTINGS_BY_NODE}

    def assign(node: str, values: dict[str, Any], source: object) -> None:
        if node not in SETTINGS_BY_NODE:
            raise SetupError(f"{source}: {unknown('node', node, SETTINGS_BY_NODE)}")
        checked = validated(SETTINGS_BY_NODE[node], values, source, node)
        parameters[node] |= checked.model_dump(exclude_unset=True)

    for path in (find_yaml("parameter", file, "config/params") for file in files):
        for key, section in read_yaml(path).items():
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
    robot: str, sim: str | None = None, audio: bool = True, window: bool = False, parameters: Parameters | None = None
) -> list[NodeSpec]:
    """Slow starters come first."""
    if sim and sim not in SIMULATORS:
        raise SetupError(unknown("simulator", sim, SIMULATORS))
    profile, parameters = load_profile(robot), parameters or {}
    own: Parameters = {name: {} for name in AUDIO_NODES if audio}
    if sim:
        own["sim"] = {"engine": sim}
    if profile.base:
        own["base"] = {}
    own |= {"agent": {"audio": audio, **({"address": "always"} if sim else {})}, "guard": {}}
    if sim and window:
        own["viewer"] = {key: value for key, value in parameters.get("sim", {}).items() if key == "world"}
    nodes = []
    for name, values in own.items():
        schema = SETTINGS_BY_NODE[name]
        values = (
            values | parameters.get(name, {}) | ({"robot": str(profile.path)} if "robot" in schema.model_fields else {})
        )
        nodes.append(NodeSpec(name, values, validated(schema, values, "parameters", name)))
    return nodes
