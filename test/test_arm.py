"""The Panda and its controller, by real contact."""

import math

import numpy as np
import pytest
from support.rigs import ArmRig

TOWER = "stack the red cube on the green cube and the blue cube on the red cube"


@pytest.fixture(scope="module")
def built():
    return ArmRig()


@pytest.fixture
def arm(built):
    built.reset()
    return built


def whereabouts(arm):
    return [arm.manipulator.whereabouts(name) for name in arm.senses.things]


def test_towers_on_random_layouts():
    arm = ArmRig(seed=7)
    for _ in range(4):
        assert arm.obey(TOWER) == ""
        arm.wait(1)
        assert [arm.at(colour)[2] for colour in ("green", "red", "blue")] == pytest.approx([0.02, 0.06, 0.1], abs=0.003)
        arm.reset()


def test_all_fit_in_the_tray_and_come_out_again(arm):
    for colour in ("red", "green", "blue"):
        assert arm.obey(f"put the {colour} block in the tray") == ""
    assert whereabouts(arm) == ["in the tray"] * 3
    assert arm.obey("put the red one on the far spot, then put the blue cube on the table") == ""
    assert whereabouts(arm) == ["on the far spot", "in the tray", "on the table"]


def test_the_hand_goes_to_a_point_by_a_distance_over_a_cube_and_home(arm):
    home = arm.manipulator.arm.hand.point
    for sentence, point in (
        ("move your hand to 0.3 minus 0.3 0.2", (0.3, -0.3, 0.2)),
        ("up ten centimetres", (0.3, -0.3, 0.3)),
        ("move the gripper left by 4 inches", (0.3, -0.198, 0.3)),
        ("hover over the blue cube", (*arm.at("blue")[:2], 0.14)),
        ("go home", home),
    ):
        assert arm.obey(sentence) == "" and arm.manipulator.arm.hand.point == pytest.approx(point, abs=0.005)


def test_letting_go_sets_it_down_on_what_is_below(arm):
    assert arm.obey("pick up the red cube, hover over the blue cube and let go") == ""
    assert whereabouts(arm)[0] == "on the blue cube"


@pytest.mark.parametrize(
    "before, sentence, reason",
    [
        ("put the red cube on the blue cube", "pick up the blue cube", "The red cube is on top of the blue cube."),
        ("put the red cube on the blue cube and grab the green cube", "put it on the blue cube", "on top of"),
        (
            "put the red cube on the far spot and grab the green cube",
            "put it on the far spot",
            "red cube is in the way",
        ),
        ("pick up the red cube", "pick up the blue cube", "My hand is full: I'm holding the red cube."),
        ("pick up the red cube", "put it on the red cube", "itself"),
        ("pick up the red cube and hover over the blue cube", "down 10 centimeters", "blue cube is in the way"),
        ("go home", "move your hand to 1.2 0 0.3", "out of my reach"),
        ("go home", "move your hand to 0 0 0.3", "my base"),
        ("go home", "down 45 centimeters", "the table"),
    ],
)
def test_what_cannot_be_done_is_said_before_anything_moves(arm, before, sentence, reason):
    assert arm.obey(before) == ""
    began_s = arm.table.data.time
    assert reason in arm.obey(sentence) and arm.table.data.time == began_s


def test_without_friction_the_pick_fails_and_says_so():
    arm = ArmRig(friction=0)
    assert arm.obey("pick up the red cube") == "It slipped out of my fingers." and arm.at("red")[2] < 0.03


def test_a_cube_that_is_pulled_from_the_hand_is_missed(arm):
    assert arm.obey("pick up the red cube") == "" and arm.manipulator.dropped() == ""
    force = arm.table.data.body("red cube").xfrc_applied

    def pull():
        force[2] = -150 if arm.manipulator.holding else 0

    assert arm.obey("put it in the tray", pull) == "I dropped the red cube."
    assert arm.manipulator.dropped() == "red cube"


def test_a_cube_that_lies_on_another_face_has_a_level_yaw(arm):
    tipped = arm.senses.things["red cube"]._replace(quaternion=np.array([1, 0, 1, 0]) / math.sqrt(2))
    assert math.remainder(tipped.yaw, math.pi / 2) == pytest.approx(0, abs=1e-6)
