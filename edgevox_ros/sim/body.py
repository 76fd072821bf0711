"""A simulated round base with a lidar."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.geometry import Pose, Velocity

STEP_S = 0.02
TOP_SPEED = Velocity(1.0, 1.5)
LIDAR_RANGE_M = 6.0
LIDAR_ANGLES_RAD = np.linspace(-np.pi, np.pi, 181)


class Body(Protocol):
    @property
    def pose(self) -> Pose: ...

    def step(self, velocity: Velocity) -> bool:
        """Advance by STEP_S. False if the body runs into something."""

    def ranges_m(self) -> NDArray[np.float64]:
        """One for each of LIDAR_ANGLES_RAD; infinite where nothing is in range."""

    def reset(self) -> None: ...
