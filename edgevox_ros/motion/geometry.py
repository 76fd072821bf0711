"""Poses and velocities in the plane."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]  # one (x, y) a row, in meters


class Velocity(NamedTuple):
    forward_m_s: float = 0.0
    left_rad_s: float = 0.0


class Pose(NamedTuple):
    x: float = 0.0
    y: float = 0.0
    yaw: float = 0.0

    def to_outer(self, points: Points) -> Points:
        """From this pose's own frame to the frame that it is given in."""
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        outer: Points = points @ np.array([[cos, sin], [-sin, cos]]) + (self.x, self.y)
        return outer

    def then(self, inner: "Pose") -> "Pose":
        x, y = self.to_outer(np.array(inner[:2]))
        return Pose(float(x), float(y), wrapped(self.yaw + inner.yaw))

    def inverse(self) -> "Pose":
        return Pose(yaw=-self.yaw).then(Pose(-self.x, -self.y))


def wrapped(angle_rad: float) -> float:
    return math.remainder(angle_rad, math.tau)
