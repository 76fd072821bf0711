"""From a pose of the hand to joint angles, by mink."""

import math
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from edgevox_ros.errors import SetupError
from edgevox_ros.motion.limits import ArmLimits
from edgevox_ros.motion.mjcf import mink, read_model
from edgevox_ros.motion.tabletop import Hand, Vector

TIP = "fingertips"
SOLVED_M, SOLVED_RAD = 0.002, 0.02


class Kinematics:
    def __init__(self, file: Path, limits: ArmLimits) -> None:
        spec = read_model(file, with_looks=False)
        if spec.body(limits.hand) is None or spec.joint(limits.finger_joint) is None:
            raise SetupError(f"{file} must have the body {limits.hand} and the joint {limits.finger_joint}")
        spec.body(limits.hand).add_site(name=TIP, pos=[0, 0, limits.fingertips_m])
        model = spec.compile()
        self.joints = [model.joint(index).name for index in range(len(limits.home_rad))]
        self._pose, self._limits = mink.Configuration(model), [mink.ConfigurationLimit(model)]
        self._reach = mink.FrameTask(TIP, "site", position_cost=1.0, orientation_cost=0.3, lm_damping=0.05)
        self._relax = mink.PostureTask(model, cost=0.002)  # keeps the elbow from wandering
        self._relax.set_target(self._whole(np.array(limits.home_rad)))

    def _whole(self, angles: Vector) -> Vector:
        return np.concatenate([angles, self._pose.model.qpos0[len(angles) :]])

    def angles_in(self, positions: Mapping[str, float]) -> Vector:
        return np.array([positions[joint] for joint in self.joints])

    def hand(self, angles: Vector) -> Hand:
        self._pose.update(self._whole(angles))
        tip = self._pose.data.site(TIP)
        return Hand(tip.xpos.copy(), math.atan2(tip.xmat[3], tip.xmat[0]))

    def solve(self, hand: Hand, start: Vector, iterations: int) -> tuple[Vector, bool]:
        """The angles, and whether they reach it: mink itself raises nothing where they do not."""
        down = mink.SO3.from_z_radians(hand.yaw) @ mink.SO3.from_x_radians(math.pi)
        self._reach.set_target(mink.SE3.from_rotation_and_translation(down, hand.point))
        self._pose.update(self._whole(start))
        for _ in range(iterations):
            step = mink.solve_ik(self._pose, [self._reach, self._relax], 1.0, "daqp", 1e-4, limits=self._limits)
            self._pose.integrate_inplace(step, 1.0)
            error = self._reach.compute_error(self._pose)
            if is_solved := bool(np.linalg.norm(error[:3]) < SOLVED_M and np.linalg.norm(error[3:]) < SOLVED_RAD):
                break
        return self._pose.q[: len(start)], is_solved
