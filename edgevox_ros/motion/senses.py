"""What a base knows of itself and its surroundings."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.geometry import Points, Pose

SEEN_WITHIN_RAD = 0.2


@dataclass(frozen=True)
class Grid:
    blocked: NDArray[np.bool_]  # by row (y) and column (x); unknown cells are blocked
    cell_m: float
    origin: Pose  # of the first cell's outer corner
    frame: str = "map"


@dataclass(frozen=True)
class Scan:
    hits: Points  # in the odometry frame, so they stay right while the robot moves between scans
    sees_ahead: bool
    sees_behind: bool

    @classmethod
    def of(cls, angles_rad: NDArray[np.float64], ranges_m: NDArray[np.float64], lidar: Pose, robot: Pose) -> "Scan":
        """A range that is not finite means no hit."""
        hit = np.isfinite(ranges_m)
        points = np.column_stack([np.cos(angles_rad[hit]), np.sin(angles_rad[hit])]) * ranges_m[hit, None]
        forwardness, least = np.cos(angles_rad + lidar.yaw), np.cos(SEEN_WITHIN_RAD)
        return cls(
            robot.then(lidar).to_outer(points), bool((forwardness > least).any()), bool((forwardness < -least).any())
        )


@dataclass
class Senses:
    odometry: Pose | None = None
    scan: Scan | None = None
    grid: Grid | None = None
    odometry_origin: Pose | None = None  # on the map
