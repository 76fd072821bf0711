"""Scout and the Panda as a team. Scout has the microphone: "ask Panda to pick up the red cube"."""

from launch import LaunchDescription
from launch.actions import GroupAction, IncludeLaunchDescription
from launch.substitutions import ThisLaunchFileDir


def member(file: str, **arguments: str) -> GroupAction:
    return GroupAction(
        [IncludeLaunchDescription([ThisLaunchFileDir(), f"/{file}"], launch_arguments=arguments.items())]
    )


def generate_launch_description() -> LaunchDescription:
    scout = member("irsim.launch.py", robot="team_scout", namespace="scout")
    panda = member("panda.launch.py", robot="team_panda", namespace="panda", audio="false", llm="false", web="false")
    return LaunchDescription([scout, panda])
