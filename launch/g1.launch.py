"""The voice nodes and the G1 humanoid in MuJoCo."""

from launch import LaunchDescription

from edgevox_ros.ros.launching import describe


def generate_launch_description() -> LaunchDescription:
    return describe(sim="mujoco", robot="g1")
