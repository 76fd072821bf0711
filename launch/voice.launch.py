"""The voice nodes, for a robot that is already running."""

from edgevox_ros.ros.launching import describe
from launch import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe()
