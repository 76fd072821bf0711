"""The toy world's body: exact kinematics among boxes, with no simulator behind it."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.geometry import Pose, Velocity
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD, LIDAR_RANGE_M, STEP_S
from edgevox_ros.sim.world import World


class ToyBody:
    can_rest = True

    def __init__(self, world: World) -> None:
        self._world = world
        self._lows, self._highs = np.hsplit(np.array(world.solids), 2)
        self.pose = Pose(*world.start)
        self._ranges_from = lru_cache(1)(self._cast_rays)

    def reset(self, start: Pose) -> None:
        self.pose = start

    def step(self, velocity: Velocity) -> bool:
        if not any(velocity):
            return True
        pose = self.pose.then(Pose(velocity.forward_m_s * STEP_S, 0, velocity.left_rad_s * STEP_S))
        nearest = np.clip(pose[:2], self._lows, self._highs)
        is_free = bool(np.linalg.norm(nearest - pose[:2], axis=1).min() >= self._world.robot_radius_m)
        if is_free:
            self.pose = pose
        return is_free

    def ranges_m(self) -> NDArray[np.float64]:
        return self._ranges_from(self.pose)

    def _cast_rays(self, pose: Pose) -> NDArray[np.float64]:
        angles = LIDAR_ANGLES_RAD + pose.yaw
        directions = np.column_stack([np.cos(angles), np.sin(angles)])[:, None] + 1e-12
        to_low, to_high = (self._lows - pose[:2]) / directions, (self._highs - pose[:2]) / directions
        enters, leaves = np.minimum(to_low, to_high).max(axis=2), np.maximum(to_low, to_high).min(axis=2)
        is_hit = (enters > 0) & (enters <= leaves) & (enters < LIDAR_RANGE_M)
        ranges: NDArray[np.float64] = np.where(is_hit, enters, np.inf).min(axis=1)
        return ranges
