"""A simulated round base with a lidar."""

from collections.abc import Mapping
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.geometry import Pose, Velocity

STEP_S = 0.02
TOP_SPEED = Velocity(1.0, 1.5)
LIDAR_RANGE_M = 6.0
LIDAR_ANGLES_RAD = np.linspace(-np.pi, np.pi, 181)


class Body(Protocol):
    can_rest: bool  # without a velocity nothing in its world changes, so it need not be stepped as often

    @property
    def pose(self) -> Pose: ...

    def step(self, velocity: Velocity) -> bool:
        """Advance by STEP_S. False if the body runs into something."""

    def ranges_m(self) -> NDArray[np.float64]:
        """One for each of LIDAR_ANGLES_RAD; infinite where nothing is in range."""

    def reset(self, start: Pose) -> None: ...


@runtime_checkable
class Legged(Protocol):
    """What a body in MuJoCo has besides."""

    model: Any
    data: Any
    velocity: Velocity  # as measured
    is_upright: bool

    @property
    def view(self) -> dict[str, Any]: ...

    def push(self, force_n: NDArray[np.float64]) -> None: ...

    def show_lights(self, lights: Mapping[str, bool]) -> None: ...
