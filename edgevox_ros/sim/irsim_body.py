"""The same body in IR-SIM."""

import contextlib
import io
import json
import math
import tempfile
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.geometry import Pose, Velocity
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD, LIDAR_RANGE_M, STEP_S, TOP_SPEED
from edgevox_ros.sim.world import World

with contextlib.redirect_stdout(io.StringIO()):  # it lists the plotting back ends that it cannot load
    import irsim


def _scene(world: World) -> dict[str, Any]:
    lidar = {"name": "lidar2d", "range_max": LIDAR_RANGE_M, "angle_range": math.tau, "number": len(LIDAR_ANGLES_RAD)}
    robot = {
        "kinematics": {"name": "diff"},
        "shape": {"name": "circle", "radius": world.robot_radius_m},
        "state": world.start,
        "vel_min": [-limit for limit in TOP_SPEED],
        "vel_max": TOP_SPEED,
        "sensors": [lidar],
    }
    obstacles = [
        {
            "shape": {"name": "rectangle", "length": right - left, "width": top - bottom},
            "state": [(left + right) / 2, (bottom + top) / 2, 0],
        }
        for left, bottom, right, top in world.solids
    ]
    settings = {"width": world.size[0], "height": world.size[1], "step_time": STEP_S, "collision_mode": "unobstructed"}
    return {"world": settings, "robot": [robot], "obstacle": obstacles}


class IrSimBody:
    can_rest = False

    def __init__(self, world: World) -> None:
        with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
            json.dump(_scene(world), file)
            file.flush()
            self._env = irsim.make(file.name, headless=True, log_level="ERROR")

    @property
    def pose(self) -> Pose:
        return Pose(*self._env.robot.state[:3, 0].tolist())

    def reset(self, start: Pose) -> None:
        self._env.reset()
        self._env.robot.set_state(list(start))
        self._env.refresh()

    def step(self, velocity: Velocity) -> bool:
        robot, before = self._env.robot, self.pose
        if velocity == Velocity():  # nothing else in the scene moves
            return True
        self._env.step(np.array(velocity)[:, None])
        robot.trajectory.clear()  # or it grows for as long as the robot runs
        if collided := bool(robot.collision):  # IR-SIM's own "stop" mode would pin the robot for good
            robot.set_state(list(before))
            self._env.refresh()
        return not collided

    def ranges_m(self) -> NDArray[np.float64]:
        scan = self._env.get_lidar_scan()
        return np.where(scan["valid"], scan["ranges"], np.inf)
