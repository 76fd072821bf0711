"""The launch description that every launch file returns."""

from typing import Any

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from edgevox_ros.stack import has_screen, list_nodes, read_parameters


def describe(sim: str | None = None) -> LaunchDescription:
    arguments: dict[str, tuple[str | None, str]] = {
        "robot": ("scout" if sim else None, "A shipped robot's name, or the path of a profile."),
        "params": ("", "Parameter files or shipped presets, separated by commas."),
        "namespace": ("", "The namespace of every node, for a second robot."),
        "audio": ("true", "Start the audio, stt and tts nodes."),
    }
    if sim:
        arguments["window"] = (str(has_screen()).lower(), "Show the world in a window.")

    def nodes(context: Any) -> list[Node]:
        value = {name: LaunchConfiguration(name).perform(context) for name in arguments}
        audio, window = (IfCondition(value.get(name, "false")).evaluate(context) for name in ("audio", "window"))
        parameters = read_parameters([file for file in value["params"].split(",") if file])
        return [
            Node(
                package="edgevox_ros",
                executable=spec.name,
                namespace=value["namespace"] or None,
                # Without its type, launch would read a text such as "3" or "on" as YAML.
                parameters=[
                    {
                        k: ParameterValue(v, value_type=str) if isinstance(v, str) else v
                        for k, v in spec.parameters.items()
                    }
                ],
                output="screen",
            )
            for spec in list_nodes(value["robot"], sim, audio, window, parameters)
        ]

    declarations = [DeclareLaunchArgument(n, default_value=d, description=text) for n, (d, text) in arguments.items()]
    return LaunchDescription([*declarations, OpaqueFunction(function=nodes)])
