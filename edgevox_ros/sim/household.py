"""The lights and the battery, which are the same in every simulator."""

import math
from collections.abc import Iterable

from edgevox_ros.motion.geometry import Pose, Velocity

START_CHARGE = 0.9
IDLE_DRAIN_PER_S = 1 / (8 * 3600)
DRAIN_PER_M = 1 / 2000
CHARGE_PER_S = 1 / 1800
CHARGER_REACH_M = 0.3


class Household:
    def __init__(self, rooms: Iterable[str], charger: tuple[float, float]) -> None:
        self.lights = dict.fromkeys(rooms, False)
        self.charge = START_CHARGE
        self.is_charging = False
        self._charger = charger

    def rooms(self, lit: bool) -> list[str]:
        return [room for room, is_on in self.lights.items() if is_on == lit]

    def switch(self, room: str, on: bool) -> bool:
        rooms = [name for name in self.lights if room in (name, "all")]
        self.lights |= dict.fromkeys(rooms, on)
        return bool(rooms)

    def step(self, pose: Pose, velocity: Velocity, step_s: float) -> None:
        self.is_charging = velocity == Velocity() and math.dist(pose[:2], self._charger) < CHARGER_REACH_M
        rate = CHARGE_PER_S if self.is_charging else -IDLE_DRAIN_PER_S - DRAIN_PER_M * abs(velocity.forward_m_s)
        self.charge = min(max(self.charge + rate * step_s, 0), 1)
