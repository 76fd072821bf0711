"""The voice nodes and a robot in the toy world."""

from edgevox_ros.ros.launching import describe
from launch import LaunchDescription


def generate_launch_description() -> LaunchDescription:
    return describe(sim="toy")
