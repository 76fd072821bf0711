"""The units that a skill's arguments can have. Their spoken names are in the language file."""

import math
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: float  # in meters, degrees, seconds or percent


UNITS = {
    "m": Unit("length", 1),
    "cm": Unit("length", 0.01),
    "mm": Unit("length", 0.001),
    "km": Unit("length", 1000),
    "in": Unit("length", 0.0254),
    "ft": Unit("length", 0.3048),
    "yd": Unit("length", 0.9144),
    "mi": Unit("length", 1609.344),
    "deg": Unit("angle", 1),
    "rad": Unit("angle", 180 / math.pi),
    "rev": Unit("angle", 360),
    "s": Unit("time", 1),
    "min": Unit("time", 60),
    "h": Unit("time", 3600),
    "percent": Unit("share", 1),
    "number": Unit("number", 1),
}


def convert(value: float, unit: str, to: str) -> float:
    if UNITS[unit].dimension != UNITS[to].dimension:
        raise ValueError(f"{unit} cannot be converted to {to}")
    return round(value * UNITS[unit].size / UNITS[to].size, 9)
