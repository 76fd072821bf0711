"""What lies on an arm's table, and where its hand has room."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from edgevox_ros.motion.limits import ArmLimits

Vector = NDArray[np.float64]
Area = tuple[float, float, float, float]  # left, bottom, right, top

TOUCHING_M, SEARCH_STEP_M, MARGIN_M = 0.012, 0.02, 0.003


class Thing(NamedTuple):
    """A cube, in the frame of the arm's base."""

    centre: Vector
    quaternion: Vector  # w first
    size_m: float

    @property
    def top_m(self) -> float:
        return float(self.centre[2] + self.size_m / 2)

    @property
    def yaw(self) -> float:
        """Of its most level edge, since it may lie on any face."""
        edge = min(Rotation.from_quat(np.roll(self.quaternion, -1)).as_matrix().T, key=lambda axis: abs(axis[2]))
        return math.atan2(edge[1], edge[0])

    def rests_on(self, other: "Thing") -> bool:
        is_above = math.dist(self.centre[:2], other.centre[:2]) < 0.45 * (self.size_m + other.size_m)
        return is_above and abs(self.top_m - self.size_m - other.top_m) < TOUCHING_M


class Hand(NamedTuple):
    """It points down, and its fingers close along its own y."""

    point: Vector  # between the fingertips
    yaw: float

    def at_height(self, z_m: float) -> "Hand":
        return Hand(np.array([*self.point[:2], z_m]), self.yaw)


def in_the_way(
    hand: Hand, things: Mapping[str, Thing], limits: ArmLimits, held_m: float = 0.0, but: Collection[str] = ()
) -> str | None:
    """The name of a thing that the fingers, the palm or a held cube of that size would touch."""
    # Half a length along x and along y, and the underside above the fingertips' point.
    parts = [(0.012, limits.open_m / 2 + 0.015, -0.012), limits.palm_m, (held_m / 2, held_m / 2, -held_m / 2)]
    cos, sin = math.cos(hand.yaw), math.sin(hand.yaw)
    for name, thing in things.items():
        x, y = thing.centre[:2] - hand.point[:2]
        if name in but or math.hypot(x, y) > thing.size_m + math.hypot(*limits.palm_m[:2]):
            continue
        turn = thing.yaw - hand.yaw
        reach_m = thing.size_m / 2 * (abs(math.cos(turn)) + abs(math.sin(turn))) + MARGIN_M
        along, across = abs(cos * x + sin * y) - reach_m, abs(cos * y - sin * x) - reach_m
        if any(along < a and across < b and thing.top_m - MARGIN_M > hand.point[2] + z for a, b, z in parts):
            return name
    return None


def points_in(area: Area, near: Vector) -> Iterator[Vector]:
    """A grid over the area, nearest first."""
    left, bottom, right, top = area
    axes = [np.arange(low, high + 1e-9, SEARCH_STEP_M) for low, high in ((left, right), (bottom, top))]
    points = np.array(np.meshgrid(*axes)).reshape(2, -1).T
    yield from points[np.argsort(np.linalg.norm(points - near[:2], axis=1))]
