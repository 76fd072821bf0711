"""The G1's trained walking policy: the body's state and a wanted velocity in, joint targets out."""

import json
import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.errors import SetupError
from edgevox_ros.models.onnx import open_session
from edgevox_ros.sim.body import STEP_S

Vector = NDArray[np.float64]

STRIDE_S, STANDS_BELOW = 1.0, 0.01
ACTION_SCALE, GYRO_SCALE, JOINT_SPEED_SCALE = 0.25, 0.25, 0.05
INPUTS = 100
_LEG = (-0.312, 0, 0, 0.669, -0.363, 0)
REST_RAD = np.array([*_LEG, *_LEG, 0, 0, 0, 0.2, 0.2, 0, 0.6, 0, 0, 0, 0.2, -0.2, 0, 0.6, 0, 0, 0])


class Gait:
    def __init__(self, file: Path) -> None:
        try:
            self._session = open_session(file)
            facts = self._session.get_modelmeta().custom_metadata_map
            self.joints, self.stiffness, self.damping = (json.loads(facts[key]) for key in ("dof_names", "kp", "kd"))
            [self._input] = [each.name for each in self._session.get_inputs() if each.shape[-1] == INPUTS]
        except Exception as error:  # ONNX Runtime's errors share no base class
            wanted = f"an ONNX policy with {INPUTS} inputs, and dof_names, kp and kd in its metadata"
            raise SetupError(f"{file} is not {wanted}: {error!r}") from error
        self.reset()

    def reset(self) -> None:
        self._action, self._walked_s = np.zeros(len(REST_RAD)), 0.0

    def __call__(self, wanted: Vector, gyro: Vector, down: Vector, angles: Vector, speeds: Vector) -> Vector:
        """`wanted` is forward, left and yaw. It must be called at a standstill too, or the robot falls."""
        if np.abs(wanted).max() < STANDS_BELOW:
            phases, self._walked_s = np.full(2, math.pi), 0.0
        else:
            phases = np.array([0, math.pi]) + math.tau * self._walked_s / STRIDE_S
            self._walked_s += STEP_S
        parts = [self._action, gyro * GYRO_SCALE, wanted[2:], wanted[:2], np.cos(phases), angles - REST_RAD]
        seen = np.concatenate([*parts, speeds * JOINT_SPEED_SCALE, down, np.sin(phases)], dtype=np.float32)
        self._action = self._session.run(None, {self._input: seen[None]})[0][0]
        targets: Vector = REST_RAD + ACTION_SCALE * self._action
        return targets
