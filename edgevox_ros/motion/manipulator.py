"""Picking and placing cubes from above. What the hand holds is always read from the sensors."""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Protocol

import numpy as np

from edgevox_ros.errors import unknown
from edgevox_ros.motion.driver import Blocked
from edgevox_ros.motion.geometry import wrapped
from edgevox_ros.motion.kinematics import Kinematics
from edgevox_ros.motion.limits import ArmLimits
from edgevox_ros.motion.reaching import OUT_OF_REACH, ArmCommand, ArmMotion, ArmSenses, Reacher, path
from edgevox_ros.motion.tabletop import Area, Hand, Vector, in_the_way, points_in

CLEAR_BY_M, HOVER_M, SET_DOWN_FROM_M = 0.06, 0.1, 0.001
IN_HAND_M, SHUT_M, ON_SPOT_M, BESIDE_M = 0.03, 0.005, 0.03, 0.12
CHECK_EVERY_M, FARTHEST_M, MOST_TRIES = 0.01, 3.0, 400


class Spot(Protocol):
    @property
    def x(self) -> float: ...

    @property
    def y(self) -> float: ...

    @property
    def area(self) -> Area | None: ...


class Manipulator:
    def __init__(self, kinematics: Kinematics, senses: ArmSenses, limits: ArmLimits, spots: Mapping[str, Spot]) -> None:
        self.arm, self._senses, self._limits, self._spots = Reacher(kinematics, senses, limits), senses, limits, spots
        self._last_held = ""

    @property
    def holding(self) -> str:
        point, opening_m = self.arm.hand.point, self.arm.opening_m
        for name, thing in self._senses.things.items():
            if math.dist(thing.centre, point) < IN_HAND_M and 0.5 < opening_m / thing.size_m < 1.2:
                return name
        return ""

    def dropped(self) -> str:
        """What the fingers held before they shut on nothing. Call it often."""
        is_open = self.arm.opening_m > 0.9 * self._limits.open_m
        self._last_held = "" if is_open else self.holding or self._last_held
        return self._last_held if self.arm.opening_m < SHUT_M else ""

    def whereabouts(self, name: str) -> str:
        thing = self._senses.things[name]
        if name == self.holding:
            return "in my hand"
        if below := next((other for other, each in self._senses.things.items() if thing.rests_on(each)), None):
            return f"on the {below}"
        if thing.top_m < self._limits.table_z_m:
            return "on the floor"
        x, y = thing.centre[:2]
        sizes = {}
        for key, spot in self._spots.items():
            left, bottom, right, top = spot.area or (spot.x, spot.y, spot.x, spot.y)
            if left - ON_SPOT_M <= x <= right + ON_SPOT_M and bottom - ON_SPOT_M <= y <= top + ON_SPOT_M:
                sizes[key] = (right - left) * (top - bottom)
        spot_name = min(sizes, key=sizes.__getitem__, default="table")
        return f"{'in' if spot_name in self._limits.containers else 'on'} the {spot_name}"

    def do(self, verb: str, name: str, point: Vector) -> ArmMotion:
        """See action/Manipulate.action. Raises Blocked."""
        if not np.isfinite(point).all() or np.abs(point).max() > FARTHEST_M:
            raise Blocked(OUT_OF_REACH)
        motions: dict[str, Callable[[], ArmMotion]] = {
            "pick": lambda: self.pick(name),
            "place": lambda: self.place(name),
            "release": self.release,
            "hover": lambda: self.hover(name),
            "move_to": lambda: self.move_to(point),
            "move_by": lambda: self.move_by(point),
            "home": self.go_home,
        }
        if verb not in motions:
            raise Blocked(unknown("verb", verb, motions))
        try:
            yield from motions[verb]()
        except KeyError as error:
            raise Blocked(f"I lost sight of the {error.args[0]}.") from None

    def pick(self, name: str) -> ArmMotion:
        if name not in self._senses.things:
            raise Blocked(f"I can't see the {name}.")
        if (held := self.holding) not in ("", name):
            raise Blocked(f"My hand is full: I'm holding the {held}.")
        if held:  # as after a stop
            self.arm.begin(up := self._above(self.arm.hand))
        else:
            thing = self._senses.things[name]
            self._check_uncovered(name)
            if thing.top_m < self._limits.table_z_m:
                raise Blocked("It is on the floor, out of my reach.")
            grasp = self._with_room([thing.centre], thing.yaw, but=[name])
            self.arm.begin(*(way := self._way_to(grasp)))
            yield ArmCommand(grip_m=self._limits.open_m)
            yield from self.arm.grip(self._limits.open_m) if self.arm.opening_m < 0.9 * self._limits.open_m else ()
            yield from self.arm.go(*way[:-1])
            yield from self.arm.go(grasp)
            yield from self.arm.grip(0)
            up = self._above(grasp)
        yield from self.arm.go(up)
        if self.holding != name:
            yield from self.arm.grip(self._limits.open_m)
            raise Blocked("It slipped out of my fingers.")

    def place(self, target: str) -> ArmMotion:
        if not (held := self.holding):
            raise Blocked("I'm not holding anything.")
        if target == held:
            raise Blocked("I can't put it on itself.")
        if base := self._senses.things.get(target):
            self._check_uncovered(target)
            return self._set_down(held, [base.centre], base.top_m, base.yaw, but=[target])
        spot = self._spot(target)
        points = points_in(spot.area, self.arm.hand.point) if spot.area else [np.array([spot.x, spot.y])]
        return self._set_down(held, points, self._limits.table_z_m, 0.0)

    def release(self) -> ArmMotion:
        """What it holds is set down on whatever is under it, and never let fall."""
        point, held = self.arm.hand.point, self.holding
        if not held:
            return self.arm.grip(self._limits.open_m)
        things = self._senses.things
        under = [n for n in things if n != held and math.dist(things[n].centre[:2], point[:2]) < things[n].size_m / 2]
        if under:
            return self.place(max(under, key=lambda name: things[name].top_m))
        areas = [spot.area for spot in self._spots.values() if spot.area]
        free = sorted((p for area in areas for p in points_in(area, point)), key=lambda p: math.dist(p, point[:2]))
        if not (near := [p for p in free if math.dist(p, point[:2]) < BESIDE_M]):
            raise Blocked("There is nothing under my hand to put it on.")
        return self._set_down(held, near, self._limits.table_z_m, self.arm.hand.yaw)

    def hover(self, name: str) -> ArmMotion:
        if name == self.holding:
            raise Blocked("I'm holding it.")
        if thing := self._senses.things.get(name):
            x, y, top_m = *thing.centre[:2], thing.top_m
        else:
            x, y, top_m = self._spot(name).x, self._spot(name).y, self._limits.table_z_m
        return self.move_to(self._above(Hand(np.array([x, y, top_m + HOVER_M]), 0)).point)

    def move_to(self, point: Vector) -> ArmMotion:
        end = Hand(point, math.atan2(point[1], point[0]))
        return self._follow([end] if not self._obstacle([end]) else self._way_to(end))

    def move_by(self, offset: Vector) -> ArmMotion:
        hand = self.arm.hand
        return self._follow([Hand(hand.point + offset, hand.yaw)])

    def go_home(self) -> ArmMotion:
        yield from self._follow(self._way_to(self.arm.home))
        yield from self._carrying(self.arm.fold())

    def _spot(self, name: str) -> Spot:
        if name not in self._spots:
            raise Blocked(f"I can't see the {name}.")
        return self._spots[name]

    def _check_uncovered(self, name: str) -> None:
        for other, thing in self._senses.things.items():
            if thing.rests_on(self._senses.things[name]) and other != self.holding:
                raise Blocked(f"The {other} is on top of the {name}.")

    def _above(self, hand: Hand) -> Hand:
        held = self.holding
        tops_m = [thing.top_m for name, thing in self._senses.things.items() if name != held]
        return hand.at_height(max(hand.point[2], max([self._limits.table_z_m, *tops_m]) + CLEAR_BY_M + 0.02))

    def _way_to(self, end: Hand) -> list[Hand]:
        return [self._above(self.arm.hand), self._above(end), end]

    def _with_room(self, points: Iterable[Vector], yaw: float, held_m: float = 0.0, but: Collection[str] = ()) -> Hand:
        """The first point, and the quarter turn from `yaw` nearest to straight out, where the hand touches nothing."""
        obstacle = None
        for point, _ in zip(points, range(MOST_TRIES), strict=False):
            bearing = math.atan2(point[1], point[0])
            nearest = bearing + wrapped(4 * (yaw - bearing)) / 4
            for turned in (nearest, nearest - math.copysign(math.pi / 2, nearest - bearing)):
                obstacle = in_the_way(Hand(point, turned), self._senses.things, self._limits, held_m, but)
                if obstacle is None:
                    return Hand(point, turned)
        raise Blocked(f"The {obstacle} is in the way.")

    def _obstacle(self, way: list[Hand]) -> str | None:
        held, things = self.holding, self._senses.things
        held_m = things[held].size_m if held else 0.0
        for start, end in zip((self.arm.hand, *way), way, strict=False):
            is_rising = math.dist(start.point[:2], end.point[:2]) < 0.002 and end.point[2] >= start.point[2]
            for hand in () if is_rising else path(start, end, CHECK_EVERY_M):
                if name := in_the_way(hand, things, self._limits, held_m, [held]):
                    return name
        return None

    def _follow(self, way: list[Hand]) -> ArmMotion:
        held = self.holding
        if held and way[-1].point[2] < self._limits.table_z_m + self._senses.things[held].size_m / 2:
            raise Blocked("That is too close to the table.")
        self.arm.begin(*way)
        if obstacle := self._obstacle(way):
            raise Blocked(f"The {obstacle} is in the way.")
        yield from self._carrying(self.arm.go(*way))

    def _carrying(self, motion: ArmMotion) -> ArmMotion:
        held = self.holding
        for command in motion:
            if held and self.arm.opening_m < SHUT_M:
                raise Blocked(f"I dropped the {held}.")
            yield command
        if held and math.dist(self._senses.things[held].centre, self.arm.hand.point) > IN_HAND_M:
            raise Blocked(f"I dropped the {held}.")

    def _set_down(
        self, held: str, points: Iterable[Vector], surface_m: float, yaw: float, but: Collection[str] = ()
    ) -> ArmMotion:
        size_m = self._senses.things[held].size_m
        centres = (np.array([*point[:2], surface_m + size_m / 2]) for point in points)
        goal = self._with_room(centres, yaw, size_m, but=[held, *but])
        self.arm.begin(*(way := self._way_to(goal)))
        yield from self._carrying(self.arm.go(*way[:-1]))
        offset = self.arm.hand.point - self._senses.things[held].centre  # no grasp is quite centred
        yield from self._carrying(self.arm.go(Hand(goal.point + offset + (0, 0, SET_DOWN_FROM_M), goal.yaw)))
        yield from self.arm.grip(self._limits.open_m)
        yield from self.arm.go(self._above(goal))
        if math.dist(self._senses.things[held].centre, goal.point) > size_m / 2:
            raise Blocked(f"It didn't stay there. It is {self.whereabouts(held)}.")
