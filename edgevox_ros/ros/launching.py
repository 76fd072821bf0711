"""The launch description that every launch file returns."""

from typing import Any

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, LogInfo, OpaqueFunction, TimerAction
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from edgevox_ros.paths import share_dir
from edgevox_ros.stack import (
    EVERY_NODE,
    OPTIONAL_PARTS,
    Backoff,
    NodeSpec,
    has_screen,
    list_nodes,
    read_parameters,
    read_remappings,
    web_port,
)
from edgevox_ros.web.access import links

ARGUMENTS = {
    "params": ("", "Parameter files or shipped presets, separated by commas."),
    "namespace": ("", "The namespace of every node, for a second robot."),
    "remap": ("", "Remappings for every node, such as cmd_vel:=base/cmd_vel, separated by commas."),
    "machine": ("all", "With two machines: robot, which keeps audio, base and guard, or remote."),
    "web": ("false", "Start the cockpit, and print its link."),
    "audio": ("true", "If false, there are no audio, stt and tts nodes."),
    "stt": ("true", "If false, there is no speech recognition."),
    "tts": ("true", "If false, replies are text only."),
    "llm": ("true", "If false, there is no language model."),
    "memory": ("true", "If false, nothing is loaded from or saved to the user's data."),
    "execute": ("", "If false, plans go to voice/plan, and nothing runs."),
    "use_sim_time": ("", "Stamp messages from /clock."),
}


def _respawning(spec: NodeSpec, backoff: Backoff, **options: Any) -> Node:
    def on_exit(event: Any, context: Any) -> list[Any]:
        if context.is_shutdown or not (delay_s := backoff.delay_after(event.returncode)):
            return []
        again = TimerAction(period=delay_s, actions=[_respawning(spec, backoff, **options)])
        return [LogInfo(msg=f"{spec.name} starts again in {delay_s:g} s"), again]

    # Without its type, launch would read a text such as "3" or "on" as YAML.
    values = {k: ParameterValue(v, value_type=str) if isinstance(v, str) else v for k, v in spec.parameters.items()}
    return Node(
        package="edgevox_ros", executable=spec.name, parameters=[values], output="screen", on_exit=on_exit, **options
    )


def describe(sim: str | None = None, robot: str | None = None) -> LaunchDescription:
    arguments = {"robot": (robot, "A shipped robot's name, or the path of a profile."), **ARGUMENTS}
    if sim:
        arguments["window"] = (str(has_screen()).lower(), "Show the world in a window.")
        arguments["rviz"] = ("false", "Start RViz.")

    def nodes(context: Any) -> list[Node]:
        value = {name: LaunchConfiguration(name).perform(context) for name in arguments}

        def is_on(name: str) -> bool:
            return bool(IfCondition(value.get(name, "false")).evaluate(context))

        targets = {"execute": "agent", "use_sim_time": EVERY_NODE}
        assignments = [f"{node}.{name}={is_on(name)}" for name, node in targets.items() if value[name]]
        parameters = read_parameters([file for file in value["params"].split(",") if file], assignments)
        parts = {"without": [part for part in OPTIONAL_PARTS if not is_on(part)], "machine": value["machine"]}
        specs = list_nodes(value["robot"], sim, True, is_on("window"), parameters, web=is_on("web"), **parts)
        if port := web_port(specs):
            print(links(port), flush=True)  # not to the log, which is kept
        namespace, remappings = value["namespace"] or None, read_remappings(value["remap"].split(","))
        started = [_respawning(spec, Backoff(), namespace=namespace, remappings=remappings) for spec in specs]
        if is_on("rviz"):
            layout = ["-d", str(share_dir() / "config/rviz/sim.rviz")]
            frames = [("/tf", "tf"), ("/tf_static", "tf_static")]
            started += [
                Node(package="rviz2", executable="rviz2", namespace=namespace, arguments=layout, remappings=frames)
            ]
        return started

    declarations = [DeclareLaunchArgument(n, default_value=d, description=text) for n, (d, text) in arguments.items()]
    return LaunchDescription([*declarations, OpaqueFunction(function=nodes)])
