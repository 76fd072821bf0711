"""An arm's smallest motions. Each is a generator that gives one command per control tick."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from edgevox_ros.motion.driver import TICK_S, Blocked
from edgevox_ros.motion.geometry import wrapped
from edgevox_ros.motion.kinematics import Kinematics
from edgevox_ros.motion.limits import ArmLimits
from edgevox_ros.motion.tabletop import Hand, Thing, Vector

PLAN_ITERATIONS, TICK_ITERATIONS, PLAN_EVERY_M = 25, 3, 0.1
SHORTEST_S, SETTLE_WITHIN_S, GRIP_S = 0.3, 1.5, 0.5
SETTLED_RAD, LAGGING_RAD = 0.004, 0.45
OUT_OF_REACH = "That is out of my reach."


class ArmCommand(NamedTuple):
    angles: Vector | None = None
    grip_m: float | None = None


ArmMotion = Iterator[ArmCommand]


@dataclass
class ArmSenses:
    positions: dict[str, float] = field(default_factory=dict)  # by joint
    things: dict[str, Thing] = field(default_factory=dict)


def _polar(hand: Hand) -> Vector:
    """Radius, bearing, height and the wrist's turn. A straight line in these never crosses the arm's own base."""
    x, y, z = hand.point
    return np.array([math.hypot(x, y), bearing := math.atan2(y, x), z, wrapped(hand.yaw - bearing)])


def _between(start: Hand, end: Hand, share: float) -> Hand:
    radius, bearing, z, turn = _polar(start) + share * (_polar(end) - _polar(start))
    return Hand(np.array([radius * math.cos(bearing), radius * math.sin(bearing), z]), bearing + turn)


def _length_m(start: Hand, end: Hand) -> float:
    radius, bearing, z, _ = _polar(end) - _polar(start)
    return math.hypot(radius, z, bearing * max(_polar(start)[0], _polar(end)[0]))


def path(start: Hand, end: Hand, every_m: float) -> list[Hand]:
    count = max(math.ceil(_length_m(start, end) / every_m), 1)
    return [_between(start, end, step / count) for step in range(1, count + 1)]


def _eased(duration_s: float) -> Vector:
    """The share of the way at each tick. Its top speed is pi/2 times its mean."""
    ticks = math.ceil(max(duration_s * math.pi / 2, SHORTEST_S) / TICK_S)
    shares: Vector = (1 - np.cos(np.linspace(0, math.pi, ticks + 1)[1:])) / 2
    return shares


class Reacher:
    def __init__(self, kinematics: Kinematics, senses: ArmSenses, limits: ArmLimits) -> None:
        self._kinematics, self._senses, self._limits = kinematics, senses, limits
        self._aimed = np.array(limits.home_rad)

    @property
    def angles(self) -> Vector:
        return self._kinematics.angles_in(self._senses.positions)

    @property
    def hand(self) -> Hand:
        return self._kinematics.hand(self.angles)

    @property
    def home(self) -> Hand:
        return self._kinematics.hand(np.array(self._limits.home_rad))

    @property
    def opening_m(self) -> float:
        return 2 * self._senses.positions[self._limits.finger_joint]

    def begin(self, *waypoints: Hand) -> None:
        """Raises Blocked, before anything has moved, unless the hand can go to each in turn."""
        self._aimed = angles = self.angles
        for start, end in zip((self.hand, *waypoints), waypoints, strict=False):
            if end.point[2] < self._limits.table_z_m + 0.012:
                raise Blocked("That is too close to the table.")
            if _polar(end)[0] < min(self._limits.nearest_m, _polar(start)[0] - 0.005):
                raise Blocked("That is too close to my base.")
            for hand in path(start, end, PLAN_EVERY_M):
                angles, is_solved = self._kinematics.solve(hand, angles, PLAN_ITERATIONS)
                if not is_solved:
                    raise Blocked(OUT_OF_REACH)

    def go(self, *waypoints: Hand) -> ArmMotion:
        for end in waypoints:
            start = self._kinematics.hand(self._aimed)
            length_m, turn_rad = _length_m(start, end), abs(_polar(end)[3] - _polar(start)[3])
            if length_m > 0.001 or turn_rad > 0.01:
                for share in _eased(max(length_m / self._limits.speed_m_s, turn_rad / self._limits.turn_rad_s)):
                    yield self._aim(
                        self._kinematics.solve(_between(start, end, share), self._aimed, TICK_ITERATIONS)[0]
                    )
        yield from self._settle()

    def fold(self) -> ArmMotion:
        """From near the rest pose into it."""
        start, way = self._aimed, np.array(self._limits.home_rad) - self._aimed
        for share in _eased(float(np.abs(way).max()) / self._limits.turn_rad_s):
            yield self._aim(start + share * way)
        yield from self._settle()

    def grip(self, width_m: float) -> ArmMotion:
        for _ in range(round(GRIP_S / TICK_S)):
            yield ArmCommand(grip_m=width_m)

    def _aim(self, angles: Vector) -> ArmCommand:
        if np.abs(self._aimed - self.angles).max() > LAGGING_RAD:
            raise Blocked("Something is holding my arm back.")
        self._aimed = angles
        return ArmCommand(angles)

    def _settle(self) -> ArmMotion:
        for _ in range(round(SETTLE_WITHIN_S / TICK_S)):
            if np.abs(self._aimed - self.angles).max() < SETTLED_RAD:
                return
            yield ArmCommand(self._aimed)
        raise Blocked("Something is holding my arm back.")
