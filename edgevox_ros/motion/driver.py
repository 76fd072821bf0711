"""The motions of a base. Each is a generator that gives one velocity per control tick."""

import math
from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from edgevox_ros.motion.geometry import Points, Pose, Velocity, wrapped
from edgevox_ros.motion.limits import BaseLimits
from edgevox_ros.motion.planner import plan
from edgevox_ros.motion.senses import Senses

TICK_S = 0.02
BLIND_LIMIT_M, BLIND_SPEED_M_S = 1.0, 0.15
ARRIVED_M = 0.05
BRAKING_SHARE = 0.6  # of the acceleration limit; the rest covers delays
HEADING_GAIN = 3.0
LOOK_AHEAD_M = 0.3
SPIN_FIRST_RAD = 0.7
STALLED_AFTER_S = 3.0
MAX_PLANS = 40
OBSTACLE_CELL_M = 0.05


class Blocked(Exception):
    """The motion cannot go on. The message can be spoken."""


class Tick(NamedTuple):
    velocity: Velocity
    progress: float  # done so far for a move or a turn; still to go for a trip


Motion = Iterator[Tick]


def _ramp(last: float, left: float, top: float, acceleration: float, creep: float) -> float:
    """The next speed: no faster than it can reach in one tick, or than lets it stop within `left`."""
    braking = math.sqrt(2 * BRAKING_SHARE * acceleration * max(left, 0))
    return min(max(min(abs(last) + acceleration * TICK_S, braking), creep), top)


class _StallWatch:
    def __init__(self) -> None:
        self._pose, self._ticks = Pose(math.inf), 0

    def check(self, pose: Pose) -> None:
        self._ticks += 1
        if math.dist(pose[:2], self._pose[:2]) > 0.02 or abs(wrapped(pose.yaw - self._pose.yaw)) > 0.04:
            self._pose, self._ticks = pose, 0
        elif self._ticks * TICK_S > STALLED_AFTER_S:
            raise Blocked("I'm stuck.")


class Driver:
    def __init__(self, senses: Senses, limits: BaseLimits) -> None:
        self._senses, self._limits = senses, limits
        self.path: Points | None = None  # the newest plan, until whoever shows it takes it

    def turn(self, angle_rad: float) -> Motion:
        limits, stall = self._limits, _StallWatch()
        sign, yaw, turned_rad, speed = math.copysign(1, angle_rad), self._odometry().yaw, 0.0, 0.0
        while (left_rad := sign * (angle_rad - turned_rad)) > limits.tolerance_rad:
            speed = _ramp(speed, left_rad, limits.turn_rad_s, limits.turn_acceleration_rad_s2, limits.least_turn_rad_s)
            yield Tick(Velocity(0, sign * speed), turned_rad)
            stall.check(pose := self._odometry())
            turned_rad, yaw = turned_rad + wrapped(pose.yaw - yaw), pose.yaw
        yield Tick(Velocity(), turned_rad)

    def move(self, distance_m: float) -> Motion:
        limits, stall, scan = self._limits, _StallWatch(), self._senses.scan
        sign, start = math.copysign(1, distance_m), self._odometry()
        can_see = scan is not None and (scan.sees_ahead if sign > 0 else scan.sees_behind)
        if not can_see and abs(distance_m) > BLIND_LIMIT_M:
            raise Blocked("I can't see that way, so I move one meter at most.")
        if (room_m := self._room_m(sign) - limits.clearance_m) < abs(distance_m) - limits.tolerance_m:
            where = "ahead" if sign > 0 else "behind me"
            amount = f"only {math.floor(room_m * 10) / 10:g} meters of" if room_m >= 0.1 else "no"
            raise Blocked(f"There is {amount} room {where}.")
        top_m_s = limits.speed_m_s if can_see else min(limits.speed_m_s, BLIND_SPEED_M_S)
        offset, speed = Pose(), 0.0
        while (left_m := sign * (distance_m - offset.x)) > limits.tolerance_m:
            if (room_m := self._room_m(sign) - limits.clearance_m / 2) <= 0:
                raise Blocked("Something is in the way.")
            speed = _ramp(speed, min(left_m, room_m), top_m_s, limits.acceleration_m_s2, limits.least_speed_m_s)
            yield Tick(Velocity(sign * speed, self._steer(-offset.yaw - sign * offset.y)), offset.x)
            stall.check(pose := self._odometry())
            offset = start.inverse().then(pose)
        yield Tick(Velocity(), offset.x)

    def navigate(self, frame: str, x_m: float, y_m: float) -> Motion:
        grid, goal = self._senses.grid, np.array([x_m, y_m])
        if grid is None or self._senses.odometry_origin is None or self._senses.scan is None:
            raise Blocked("For that I need a map, my place on it, and a lidar.")
        if frame != grid.frame:
            raise Blocked(f"That place is in the frame {frame}, but my map is in {grid.frame}.")
        needed_m = self._limits.radius_m + self._limits.clearance_m
        seen, may_forget = np.empty((0, 2)), True
        for _ in range(MAX_PLANS):
            seen = (
                np.unique(np.round(np.vstack([seen, self._hits_on_map()]) / OBSTACLE_CELL_M), axis=0) * OBSTACLE_CELL_M
            )
            self.path = path = plan(grid, seen, np.array(self._map_pose()[:2]), goal, needed_m)
            if path is None and may_forget:  # what was seen earlier may have walked away
                seen, may_forget = np.empty((0, 2)), False
            elif path is None:
                break
            elif (yield from self._follow(path)):
                return
        raise Blocked("There is no way there.")

    def _follow(self, path: Points) -> Generator[Tick, None, bool]:
        """Pure pursuit. False if the path turns out to be blocked."""
        limits, stall, speed = self._limits, _StallWatch(), 0.0
        while True:
            pose = self._map_pose()
            ahead = pose.inverse().to_outer(path)
            distances_m = np.hypot(*ahead.T)
            passed = int(distances_m[:20].argmin())
            path, ahead, distances_m = path[passed:], ahead[passed:], distances_m[passed:]
            left_m = float(distances_m[0] + np.hypot(*np.diff(path, axis=0).T).sum())
            if distances_m[-1] < ARRIVED_M + limits.tolerance_m:
                yield Tick(Velocity(), 0.0)
                return True
            beyond = np.flatnonzero(distances_m >= LOOK_AHEAD_M)
            target = int(beyond[0]) if len(beyond) else -1
            bearing_rad = math.atan2(ahead[target, 1], ahead[target, 0])
            room_m = self._room_m(1) - limits.clearance_m / 4
            if self._is_obstructed(path[target:]) or (room_m <= 0 and abs(bearing_rad) < 0.05):
                yield Tick(Velocity(), left_m)
                return False
            top_m_s = limits.speed_m_s * max(1 - abs(bearing_rad) / SPIN_FIRST_RAD, 0) * (room_m > 0)
            speed = _ramp(speed, min(left_m, room_m), top_m_s, limits.acceleration_m_s2, limits.least_speed_m_s)
            yield Tick(Velocity(speed, self._steer(bearing_rad)), left_m)
            stall.check(self._odometry())

    def _is_obstructed(self, path: Points) -> bool:
        hits = self._hits_on_map()
        gaps_m = np.linalg.norm(path[:80:2, None] - hits, axis=2)
        return bool((gaps_m < self._limits.radius_m + self._limits.clearance_m / 4).any())

    def _steer(self, error_rad: float) -> float:
        return float(np.clip(HEADING_GAIN * error_rad, -self._limits.turn_rad_s, self._limits.turn_rad_s))

    def _room_m(self, sign: float) -> float:
        """How far the body can go straight ahead (1) or back (-1) before it touches what the lidar sees."""
        if self._senses.scan is None:
            return math.inf
        along, across = self._odometry().inverse().to_outer(self._senses.scan.hits).T
        radius_m = self._limits.radius_m + self._limits.clearance_m / 4
        in_lane = (np.abs(across) < radius_m) & (sign * along > 0)
        return float((sign * along[in_lane] - np.sqrt(radius_m**2 - across[in_lane] ** 2)).min(initial=math.inf))

    def _odometry(self) -> Pose:
        if self._senses.odometry is None:
            raise Blocked("I get no odometry.")
        return self._senses.odometry

    def _map_pose(self) -> Pose:
        assert self._senses.odometry_origin
        return self._senses.odometry_origin.then(self._odometry())

    def _hits_on_map(self) -> Points:
        assert self._senses.odometry_origin and self._senses.scan
        return self._senses.odometry_origin.to_outer(self._senses.scan.hits)
