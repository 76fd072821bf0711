"""The Panda and the G1 over seeded random layouts, from a sentence to the final poses, faster than real time."""

import argparse
import itertools
import json
import math

import numpy as np
import scenes  # noqa: F401  (it puts the tests' support on the path)
from support.rigs import ArmRig, WalkRig

from edgevox_ros.motion.geometry import Pose

COLOURS = ("red", "green", "blue")
TOUR = [0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3, 0]  # every ordered pair of rooms once


def panda(options):
    arm, picks, towers = ArmRig(seed=options.seed), 0, 0
    for colour in itertools.islice(itertools.cycle(COLOURS), 100):
        arm.reset()
        failure = arm.obey(f"pick up the {colour} cube")
        arm.wait(2)
        picks += not failure and arm.at(colour)[2] > 0.08
    for order in itertools.islice(itertools.cycle(itertools.permutations(COLOURS)), 20):
        arm.reset()
        failure = arm.obey("put the {1} cube on the {0} cube, then put the {2} cube on the {1} cube".format(*order))
        arm.wait(2)
        towers += not failure and np.allclose([arm.at(colour)[2] for colour in order], [0.02, 0.06, 0.1], atol=0.003)
    slippery = ArmRig(friction=0, seed=options.seed).obey("pick up the red cube")
    return {"picks_of_100": int(picks), "towers_of_20": int(towers), "without_friction": slippery}


def g1(options):
    errors, stops_m, arrived, touches, falls = [], [], 0, 0, 0
    for seed in range(options.seed, options.seed + 5):
        robot = WalkRig(seed)
        errors.append(robot.error_after("walk forward two meters and turn left", Pose(2, 0, math.pi / 2)))
        names = list(robot.profile.places)
        assert robot.obey(f"go to the {names[0]}") == ""
        for name in (names[index] for index in TOUR[1:]):
            place = robot.profile.places[name]
            failure = robot.obey(f"go to the {name}")
            robot.wait(1)
            arrived += not failure and math.dist(robot.body.pose[:2], (place.x, place.y)) < 0.2
        for steps in np.random.default_rng(seed).integers(120, 200, 4):
            last_step = robot.steps + steps
            assert robot.obey("go to the office", lambda r=robot, last=last_step: r.steps >= last) == "cancelled"
            told_at = robot.body.pose
            robot.wait(3)
            stops_m.append(math.dist(told_at[:2], robot.body.pose[:2]))
            robot.obey("go home")
        touches, falls = touches + robot.touches, falls + (not robot.body.is_upright)
    robot.wait(3)
    stood_at = robot.body.pose
    robot.wait(300)
    worst_m, worst_deg = np.max(errors, axis=0).round(3)
    return {
        "walk_and_turn": {"worst_m": worst_m, "worst_deg": worst_deg},
        "trips": {"of": 60, "arrived": int(arrived), "touches": touches, "falls": falls},
        "stops": {"of": len(stops_m), "worst_m": round(max(stops_m), 2)},
        "five_minutes": {
            "upright": robot.body.is_upright,
            "drift_m": round(math.dist(stood_at[:2], robot.body.pose[:2]), 3),
        },
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=["panda", "g1"])
    parser.add_argument("--seed", type=int, default=100)
    options = parser.parse_args()
    print(json.dumps({"panda": panda, "g1": g1}[options.benchmark](options)))
