"""`edgevox-ros init`: a commented profile to start from, made from the live graph."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rosidl_parser.definition import BasicType

from edgevox_ros.errors import SetupError
from edgevox_ros.ros.graph import Graph, Types, explain_empty, look
from edgevox_ros.ros.interfaces import field_types, load_type
from edgevox_ros.ros.process import own_node
from edgevox_ros.ros.velocity import STAMPED
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.skills.units import UNITS

VELOCITIES = {"geometry_msgs/msg/Twist", STAMPED}
SWITCHES = {"std_srvs/srv/Trigger", "std_srvs/srv/SetBool"}
GRIPPER, BATTERY, ODOMETRY = (
    "control_msgs/action/GripperCommand",
    "sensor_msgs/msg/BatteryState",
    "nav_msgs/msg/Odometry",
)
NOT_FOR_PEOPLE = ("edgevox_ros/", "nav2_msgs/")


def init(file: Path, name: str, namespace: str) -> int:
    if file.exists():
        raise SetupError(f"{file} exists already; name another file")
    with own_node("edgevox_init", namespace) as node:
        graph, prefix = look(node), node.get_namespace().rstrip("/") + "/"
    if not graph.nodes:
        raise SetupError(explain_empty())

    def relative(types: Types) -> Types:
        return {key.removeprefix(prefix): kinds for key, kinds in sorted(types.items()) if key.startswith(prefix)}

    near = Graph(graph.nodes, *map(relative, (graph.actions, graph.services, graph.published, graph.subscribed)))
    if not any(node.startswith(prefix) for node in graph.nodes):
        raise SetupError(f"no node is in the namespace {prefix}; there are {', '.join(sorted(graph.nodes)[:10])}")
    try:
        file.write_text("\n".join(_profile(near, name)) + "\n", encoding="utf-8")
    except OSError as error:
        raise SetupError(f"cannot write {file}: {error.strerror}") from None
    bound = [key for key, skill in load_profile(str(file)).skills.items() if skill.bound]
    where = f"--robot {file}{f' --namespace {namespace}' if namespace else ''}"
    print(f"Wrote {file}, from {len(graph.nodes)} nodes. Its skills: {', '.join(bound) or 'none yet'}.")
    for key in graph.actions if not namespace else ():
        if key.endswith("/navigate_to_pose") and (other := key.rpartition("/")[0]):
            print(f"Nav2 runs in the namespace {other}. To use it, run init again with --namespace {other}")
    print(f"Read its comments, and then run:\n  edgevox-ros doctor {where}\n  edgevox-ros run {where} --network")
    return 0


def _best(types: Types, wanted: set[str], usual: str) -> str | None:
    """The usual name, or else the only one that fits. Between several, a guess could drive the wrong thing."""
    fitting = [name for name, kinds in types.items() if kinds & wanted]
    return usual if usual in fitting else fitting[0] if len(fitting) == 1 else None


def _profile(graph: Graph, name: str) -> Iterator[str]:
    velocity, odometry = _best(graph.subscribed, VELOCITIES, "cmd_vel"), _best(graph.published, {ODOMETRY}, "odom")
    gripper, battery = _best(graph.actions, {GRIPPER}, ""), _best(graph.published, {BATTERY}, "battery_state")
    has_nav2, has_create = (
        "navigate_to_pose" in graph.actions,
        "irobot_create_msgs/action/Dock" in graph.actions.get("dock", ()),
    )
    kind = ("turtlebot4" if has_create else "nav2") if has_nav2 else "cmd_vel" if velocity and odometry else None
    yield "# Made by `edgevox-ros init`. docs/profile.md explains every key."
    yield f"name: {json.dumps(name, ensure_ascii=False)}  # the wake word"
    if kind:
        yield f"extends: {kind}  # the shipped profile that fits what is running"
        yield from [f"pose: {{topic: {odometry}}}"] if odometry not in (None, "odom") else []
    if kind == "cmd_vel":
        yield "base: {radius_m: 0.3, speed_m_s: 0.3}  # set the radius of a circle round the whole robot"
    if gripper:
        yield "include: [gripper]  # see its file for the open and closed positions"
    yield '\n# "Stop" sends zero velocity on cmd_vel, and watches odom to see that it worked.'
    if not velocity and (candidates := [topic for topic, kinds in graph.subscribed.items() if kinds & VELOCITIES]):
        yield f"# Choose cmd_vel from {', '.join(candidates)}. For `move` and `turn`, add `extends: cmd_vel`."
    yield f"stopping: {{cmd_vel: {velocity or 'null'}, odom: {odometry or 'null'}}}"
    if has_nav2:
        yield '\n# List places here, or drive there and say "remember this place as the kitchen".'
        yield "# places:\n#   kitchen: {x: 2.0, y: 1.0, yaw: 0, aliases: [canteen]}"
    parent = load_profile(kind) if kind else None
    entries = list(_adjustments(parent, graph, battery)) if parent else []
    entries += [f"  {verb}_gripper: {{action: {gripper}}}" for verb in ("open", "close") if gripper]
    known = {gripper, *(parent.motion_servers + parent.stopping.also_cancel if parent else ())}
    yield "\nskills:"
    yield from entries
    for endpoint, kinds in graph.actions.items():
        if endpoint not in known and not min(kinds).startswith(NOT_FOR_PEOPLE):
            yield from _suggestion("action", endpoint, min(kinds))
    for endpoint, kinds in graph.services.items():
        if kinds & SWITCHES and not endpoint.startswith("voice/"):
            yield from _suggestion("service", endpoint, min(kinds))


def _adjustments(parent: Profile, graph: Graph, battery: str | None) -> Iterator[str]:
    for name, skill in parent.skills.items():
        servers = [binding.action for binding in skill.bindings if binding.action and not parent.base]
        if absent := [server for server in servers if server not in graph.actions]:
            yield f"  {name}: null  # nothing serves {absent[0]}"
    if battery != "battery_state":
        yield f"  battery: {{topic: {battery}}}" if battery else "  battery: null  # no BatteryState is published"


def _suggestion(kind: str, endpoint: str, type_name: str) -> Iterator[str]:
    """It is left as a comment, since only a person knows the units, the limits, and whether it moves."""
    words = endpoint.replace("/", " ").replace("_", " ")
    try:
        interface = load_type(type_name, "action" if kind == "action" else "srv")
    except ValueError as error:
        yield f"\n  # {endpoint} is left out: {error}"
        return
    fields = field_types(interface.Goal if kind == "action" else interface.Request)
    args = {name: argument for name, field in fields.items() if (argument := _argument(name, field))}
    slots = "".join(f" {{{name}}}" for name in args)
    lines = [
        f"{words.replace(' ', '_').lower()}:",
        f"  description: {words.capitalize()}.",
        f'  examples: ["{words}{slots}"]  # give about five, as people would say it',
        *(["  args:  # check each unit, and set its limits"] if args else []),
        *(f"    {name}: {argument}" for name, argument in args.items()),
        "  moves: true" if kind == "action" else "  moves: false  # if it does move, add a `halt` binding",
        f"  {kind}: {endpoint}",
        f"  type: {type_name}",
    ]
    if fields:
        values = ", ".join(f'{name}: "{{{{ {name} }}}}"' for name in args)
        others = f"  # it also has {', '.join(name for name in fields if name not in args)}" * (len(args) < len(fields))
        lines.append(f"  {'goal' if kind == 'action' else 'request'}: {{{values}}}{others}")
    yield ""
    yield from (f"  # {line}" for line in lines)


def _argument(name: str, field: Any) -> str:
    if not isinstance(field, BasicType):
        return ""
    if field.typename == "boolean":
        return "{choices: {true: [on], false: [off]}}"
    unit = name.rpartition("_")[2]
    return (
        f"{{unit: {unit}, min: 0, max: 1}}" if unit in UNITS else "{unit: number, unit_optional: true, min: 0, max: 1}"
    )
