"""A floor plan, as a file in sim/ gives it."""

import math

import numpy as np
from pydantic import Field

from edgevox_ros.motion.geometry import Pose
from edgevox_ros.motion.senses import Grid
from edgevox_ros.paths import find_yaml
from edgevox_ros.schema import Schema, read_yaml, validated

CELL_M = 0.05

Box = tuple[float, float, float, float]  # left, bottom, right, top


class World(Schema):
    size: tuple[float, float]
    start: tuple[float, float, float]
    robot_radius_m: float = Field(gt=0)
    rooms: dict[str, Box] = Field(default_factory=dict)
    walls: list[Box] = Field(min_length=1)
    furniture: dict[str, Box] = Field(default_factory=dict)
    unmapped: dict[str, Box] = Field(default_factory=dict)

    @property
    def solids(self) -> list[Box]:
        return [*self.walls, *self.furniture.values(), *self.unmapped.values()]

    def has_room_at(self, x: float, y: float) -> bool:
        gaps_m = (math.hypot(max(box[0] - x, 0, x - box[2]), max(box[1] - y, 0, y - box[3])) for box in self.solids)
        return 0 < x < self.size[0] and 0 < y < self.size[1] and min(gaps_m) >= self.robot_radius_m

    def grid(self) -> Grid:
        blocked = np.zeros((round(self.size[1] / CELL_M), round(self.size[0] / CELL_M)), bool)
        for box in (*self.walls, *self.furniture.values()):
            left, bottom, right, top = (max(round(edge / CELL_M, 6), 0) for edge in box)
            blocked[math.floor(bottom) : math.ceil(top), math.floor(left) : math.ceil(right)] = True
        return Grid(blocked, CELL_M, Pose())


def load_world(name_or_path: str) -> World:
    path = find_yaml("world", name_or_path, "sim")
    return validated(World, read_yaml(path), path)
