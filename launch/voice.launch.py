"""The voice nodes, for a robot that is already running."""

from launch import LaunchDescription

from edgevox_ros.ros.launching import describe


def generate_launch_description() -> LaunchDescription:
    return describe()
