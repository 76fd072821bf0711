"""What came of a scenario, and whether that is what it expects."""

import hashlib
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from edgevox_ros.apps.evaluation.scenario import Expectation
from edgevox_ros.motion.geometry import wrapped
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Point, Profile

MOVED_FROM = 0.1  # in meters or radians; a humanoid sways
HASH_GRID_M, HASH_GRID_DEG = 0.25, 15


@dataclass
class Result:
    name: str
    faults: list[str] = field(default_factory=list)
    seconds: float = 0.0
    calls: list[Call] = field(default_factory=list)
    transcript: list[tuple[str, str]] = field(default_factory=list)  # who, and what
    outcome: str = ""
    latencies_ms: list[int] = field(default_factory=list)  # from the end of each sentence to its first goal
    trail: list[tuple[float, float, float]] = field(default_factory=list)
    hand_moved: bool = False
    state: dict[str, Any] = field(default_factory=dict)
    llm_context: list[dict[str, str]] = field(default_factory=list)

    @property
    def state_hash(self) -> str:
        """The pose is rounded coarsely, since no two runs end on the very same spot."""
        state = dict(self.state)
        if pose := state.get("pose"):
            heading = round(math.degrees(pose[2]) / HASH_GRID_DEG) % (360 // HASH_GRID_DEG)
            state["pose"] = [round(pose[0] / HASH_GRID_M), round(pose[1] / HASH_GRID_M), heading]
        return hashlib.sha256(json.dumps(state, sort_keys=True).encode()).hexdigest()


def _is_call(wanted: str | dict[str, dict[str, Any]], call: Call) -> bool:
    skill, args = (wanted, {}) if isinstance(wanted, str) else next(iter(wanted.items()), ("", {}))

    def is_same(one: Any, other: Any) -> bool:
        return (
            math.isclose(one, other, rel_tol=1e-3)
            if type(one) is float and type(other) in (int, float)
            else one == other
        )

    return skill == call.skill and all(is_same(value, call.args.get(name)) for name, value in args.items())


def faults(expect: Expectation, result: Result, profile: Profile) -> Iterator[str]:
    state, replies = result.state, [text for who, text in result.transcript if who == "robot"]
    calls, pose = expect.calls, state.get("pose")
    if calls is not None and not (len(calls) == len(result.calls) and all(map(_is_call, calls, result.calls))):
        yield f"calls: expected {calls}, got [{', '.join(map(str, result.calls))}]"
    for pattern in expect.replies:
        if not any(re.search(pattern, reply, re.IGNORECASE) for reply in replies):
            yield f"replies: none has {pattern!r}, in {replies}"
    has_moved = result.hand_moved or any(math.dist(at, result.trail[0]) > MOVED_FROM for at in result.trail)
    place = pose and profile.place_at(Point(x=pose[0], y=pose[1]))
    for key, wanted, got in (
        ("outcome", expect.outcome, result.outcome),
        ("moved", expect.moved, has_moved if result.trail or "holding" in state else "no odometry"),
        ("place", expect.place, place),
        ("holding", expect.holding, state.get("holding")),
        ("collisions", 0, state.get("collisions", 0)),
        *((f"lights.{room}", on, state.get("lights", {}).get(room)) for room, on in expect.lights.items()),
        *((f"objects.{name}", at, state.get("objects", {}).get(name)) for name, at in expect.objects.items()),
    ):
        if wanted is not None and wanted != got:
            yield f"{key}: expected {wanted!r}, got {got!r}"
    if expect.position and not (pose and math.dist(pose[:2], expect.position) <= expect.within_m):
        yield f"position: expected {expect.position}, got {pose and (round(pose[0], 2), round(pose[1], 2))}"
    if expect.heading_deg is not None and not (
        pose and abs(wrapped(pose[2] - math.radians(expect.heading_deg))) <= math.radians(expect.within_deg)
    ):
        yield f"heading_deg: expected {expect.heading_deg:g}, got {pose and round(math.degrees(pose[2]))}"
