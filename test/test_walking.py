"""The G1 on its policy, under the same driver as any base."""

import math

import pytest
from support.rigs import WalkRig

from edgevox_ros.errors import SetupError
from edgevox_ros.models import robots
from edgevox_ros.motion.geometry import Pose
from edgevox_ros.sim.gait import Gait


def test_it_walks_and_turns_as_told():
    off_m, off_deg = WalkRig(seed=1).error_after("walk forward two meters and turn left", Pose(2, 0, math.pi / 2))
    assert off_m < 0.1 and off_deg < 5


def test_a_tour_with_no_fall_and_no_touch():
    g1 = WalkRig(seed=2)
    for name in ("kitchen", "office", "bedroom", "living room"):
        assert g1.obey(f"go to the {name}") == ""
        assert math.dist(g1.body.pose[:2], (g1.profile.places[name].x, g1.profile.places[name].y)) < 0.15
    assert g1.body.is_upright and not g1.touches


def test_after_a_stop_it_stands_and_stays():
    g1 = WalkRig()
    g1.obey("walk forward two meters", lambda: g1.body.pose.x > 3.5)
    g1.wait(20)
    assert g1.body.is_upright and g1.body.pose.x < 3.8 and abs(g1.body.velocity.forward_m_s) < 0.01


def test_a_policy_that_is_not_the_tested_one_or_no_policy_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(robots, "POLICY_SHA256", "0")
    with pytest.raises(SetupError, match="not the policy that was tested"):
        robots.g1_policy()
    (tmp_path / "mine.onnx").write_text("no")
    with pytest.raises(SetupError, match="100 inputs"):
        Gait(robots.g1_policy(str(tmp_path / "mine.onnx")))
    with pytest.raises(SetupError, match=r"unitree_g1/g1\.xml does not exist"):
        robots.mjcf_file(robots.G1, str(tmp_path))
