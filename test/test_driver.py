"""The base's motions, against the simulated bodies, in lockstep."""

import itertools
import math

import numpy as np
import pytest

from edgevox_ros.motion.driver import Blocked, Driver
from edgevox_ros.motion.geometry import Pose, Velocity
from edgevox_ros.motion.senses import Scan, Senses
from edgevox_ros.settings import SimSettings
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD
from edgevox_ros.sim.engines import make_body
from edgevox_ros.sim.world import load_world

APARTMENT = load_world("apartment")
KITCHEN_DOOR, OFFICE_DOOR = (5.4, 1.9, 5.6, 3.0), (6.6, 4.1, 7.7, 4.3)


class Rig:
    def __init__(self, scout, engine="toy", lidar=True, **changes):
        world = APARTMENT.model_copy(update=changes)
        self.body, self._lidar = make_body(SimSettings(engine=engine), world), lidar
        self.senses = Senses(grid=world.grid(), odometry_origin=Pose())
        self.driver = Driver(self.senses, scout.base)
        self._sense(0)

    def _sense(self, tick):
        self.senses.odometry = self.body.pose
        if self._lidar and tick % 5 == 0:
            self.senses.scan = Scan.of(LIDAR_ANGLES_RAD, self.body.ranges_m(), Pose(), self.body.pose)

    def run(self, motion):
        waiting = Velocity()  # commands take effect a tick late, as they do over ROS
        for tick, (velocity, _) in enumerate(motion):
            assert self.body.step(waiting), f"a collision at {self.body.pose}"
            assert tick < 6000
            waiting = velocity
            self._sense(tick)
        assert waiting == Velocity()
        return self.body.pose


TRIPS = list(itertools.permutations(APARTMENT.rooms, 2))


@pytest.mark.parametrize("engine, start, goal", [("toy", *t) for t in TRIPS] + [("irsim", *t) for t in TRIPS[::4]])
def test_every_ordered_pair_of_rooms(scout, engine, start, goal):
    start, goal = scout.places[start], scout.places[goal]
    rig = Rig(scout, engine, start=(start.x, start.y, 0))
    assert math.dist(rig.run(rig.driver.navigate("map", goal.x, goal.y))[:2], (goal.x, goal.y)) < 0.08


@pytest.mark.parametrize("seed", range(12))
def test_unmapped_boxes_anywhere_are_never_hit(scout, seed):
    rng = np.random.default_rng(seed)
    corners = rng.uniform((3.2, 0.5), (7, 6), (4, 2))
    rig = Rig(scout, unmapped={str(x): (x, y, x + 0.3, y + 0.3) for x, y in corners})
    try:
        pose = rig.run(rig.driver.navigate("map", 8.5, 5.5))
    except Blocked as blocked:
        assert str(blocked) == "There is no way there."
    else:
        assert math.dist(pose[:2], (8.5, 5.5)) < 0.08


def test_a_closed_door_leads_to_the_other_way(scout):
    rig = Rig(scout, unmapped={"door": OFFICE_DOOR}, start=(8, 2.4, 0))
    assert math.dist(rig.run(rig.driver.navigate("map", 7.4, 6.2))[:2], (7.4, 6.2)) < 0.08


@pytest.mark.parametrize(
    "goal, unmapped", [((8, 2.4), {"a": KITCHEN_DOOR, "b": OFFICE_DOOR}), ((1, 6), {}), ((50, 1), {})]
)
def test_it_says_when_there_is_no_way(scout, goal, unmapped):
    rig = Rig(scout, unmapped=unmapped)
    with pytest.raises(Blocked, match="no way"):
        rig.run(rig.driver.navigate("map", *goal))


@pytest.mark.parametrize("angle_deg", [1, -30, 360])
def test_turn(scout, angle_deg):
    rig = Rig(scout)
    error_rad = math.remainder(
        rig.run(rig.driver.turn(math.radians(angle_deg))).yaw - math.radians(angle_deg), math.tau
    )
    assert abs(math.degrees(error_rad)) < 1


@pytest.mark.parametrize("distance_m", [0.02, 1, -1])
def test_move(scout, distance_m):
    rig = Rig(scout)
    assert rig.run(rig.driver.move(distance_m)).x == pytest.approx(2.5 + distance_m, abs=0.01)


def test_a_move_into_furniture_is_refused_before_it_starts(scout):
    with pytest.raises(Blocked, match=r"only 1\.2 meters of room behind"):
        next(Rig(scout).driver.move(-2))


def test_it_halts_for_what_steps_into_its_way(scout):
    rig = Rig(scout)
    motion = rig.driver.move(2)
    next(motion)
    rig.body = Rig(scout, unmapped={"person": (3.5, 2, 3.8, 2.4)}).body
    with pytest.raises(Blocked, match="in the way"):
        rig.run(motion)


def test_with_only_odometry_it_moves_slowly_and_up_to_a_meter(scout):
    rig = Rig(scout, lidar=False)
    assert max(tick.velocity.forward_m_s for tick in itertools.islice(rig.driver.move(1), 100)) == 0.15
    for motion, reason in ((rig.driver.move(1.1), "one meter"), (rig.driver.navigate("map", 3, 3), "lidar")):
        with pytest.raises(Blocked, match=reason):
            next(motion)


def test_wheels_that_do_not_move_are_noticed(scout):
    with pytest.raises(Blocked, match="stuck"):
        list(Rig(scout).driver.turn(1))


@pytest.mark.parametrize("engine", ["toy", "irsim"])
def test_a_body_collides_and_can_back_away(engine):
    body = make_body(SimSettings(engine=engine), APARTMENT)
    assert not all(body.step(Velocity(-1, 0)) for _ in range(100))
    assert body.pose.x == pytest.approx(1.15, abs=0.03) and body.step(Velocity(1, 0))
