"""The voice nodes and a robot in the IR-SIM apartment."""

from launch import LaunchDescription

from edgevox_ros.ros.launching import describe


def generate_launch_description() -> LaunchDescription:
    return describe(sim="irsim", robot="scout")
