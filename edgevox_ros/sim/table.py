"""A Panda at a table with cubes and a tray. Only `reset` and `put`, which set a scene up, write a position."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np

from edgevox_ros.motion.mjcf import mujoco, read_model
from edgevox_ros.motion.tabletop import Thing
from edgevox_ros.sim.physics import SUBSTEPS, add_box, add_mark, set_stage

CUBE_M, OPEN_M, GRIP_GAIN, WRIST_DAMPING = 0.04, 0.08, 20, 40
CUBES = {"red cube": (0.9, 0.2, 0.2), "green cube": (0.15, 0.7, 0.3), "blue cube": (0.15, 0.4, 0.9)}
USUAL_LAYOUT = ((0.45, -0.14, 0.0), (0.56, -0.03, 0.4), (0.42, 0.04, -0.3))  # x, y and yaw of each
CUBES_FROM, CUBES_TO, CUBES_APART_M = (0.35, -0.2, -math.pi), (0.62, 0.08, math.pi), 0.1
TABLE, TRAY, RIM_M = (-0.2, -0.5, 0.85, 0.5), (0.36, 0.18, 0.58, 0.42), 0.008
SPOTS = ((0.42, -0.32), (0.56, -0.32))
HOME_RAD = (0, -0.4, 0, -2.2, 0, 1.8, math.pi / 4)


class Table:
    def __init__(self, model_file: Path, friction: float = 1.0, seed: int = 0) -> None:
        """With a seed, each reset draws a new layout."""
        self._random = np.random.default_rng(seed) if seed else None
        spec = read_model(model_file)
        set_stage(spec, floor_z_m=-0.7)
        for body in spec.bodies[1:]:
            body.gravcomp = 1
        for key in spec.keys:
            spec.delete(key)
        grip = spec.actuator("actuator8")
        grip.gainprm[0], grip.biasprm[1], grip.biasprm[2] = (
            grip.gainprm[0] * GRIP_GAIN,
            grip.biasprm[1] * GRIP_GAIN,
            -100,
        )
        for wrist in spec.actuators[4:7]:  # with the stock damping they chatter against their force limit
            wrist.biasprm[2] = -WRIST_DAMPING
        self._furnish(spec.worldbody, friction)
        self.model = spec.compile()
        self.data = mujoco.MjData(self.model)
        self.joints = [self.model.joint(index).name for index in range(len(HOME_RAD) + 2)]
        self.view = {"lookat": [0.36, 0, 0.2], "distance": 1.35, "azimuth": 160, "elevation": -24}
        self.reset()

    @staticmethod
    def _furnish(world: Any, friction: float) -> None:
        add_box(world, TABLE, (-0.7, 0), (0.78, 0.66, 0.5))
        left, bottom, right, top = TRAY
        add_mark(world, TRAY, (0.3, 0.34, 0.42))
        for x in (left, right):
            add_box(world, (x - RIM_M / 2, bottom, x + RIM_M / 2, top), (0, RIM_M), (0.2, 0.23, 0.3))
        for y in (bottom, top):
            add_box(world, (left, y - RIM_M / 2, right, y + RIM_M / 2), (0, RIM_M), (0.2, 0.23, 0.3))
        for x, y in SPOTS:
            add_mark(world, (x - 0.035, y - 0.035, x + 0.035, y + 0.035), (0.97, 0.95, 0.88))
        half_m = CUBE_M / 2
        for name, colour in CUBES.items():
            (body := world.add_body(name=name)).add_freejoint(name=name)
            surface = {"friction": [friction, 0.01 * friction, 0], "condim": 4, "priority": 1, "solref": [0.008, 1]}
            add_box(body, (-half_m, -half_m, half_m, half_m), (-half_m, half_m), colour, mass=0.05, **surface)

    def reset(self) -> None:
        mujoco.mj_resetData(self.model, self.data)
        self.data.qpos[: len(self.joints)] = [*HOME_RAD, OPEN_M / 2, OPEN_M / 2]
        self.data.ctrl[: len(HOME_RAD)] = HOME_RAD
        self.grip(OPEN_M)
        for name, (x, y, yaw) in zip(CUBES, self._layout(), strict=True):
            self.put(name, (x, y, CUBE_M / 2), yaw)

    def put(self, cube: str, centre_m: Sequence[float], yaw: float = 0.0) -> None:
        joint = self.data.joint(cube)
        joint.qpos, joint.qvel = [*centre_m, math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)], 0
        mujoco.mj_forward(self.model, self.data)

    def _layout(self) -> Any:
        while self._random:
            layout = self._random.uniform(CUBES_FROM, CUBES_TO, (len(CUBES), 3))
            if all(math.dist(one[:2], other[:2]) > CUBES_APART_M for one, other in combinations(layout, 2)):
                return layout
        return USUAL_LAYOUT

    def aim(self, targets_rad: Mapping[str, float]) -> None:
        for index, joint in enumerate(self.joints[: len(HOME_RAD)]):
            if math.isfinite(target := targets_rad.get(joint, math.nan)):
                self.data.ctrl[index] = target

    def grip(self, width_m: float) -> None:
        if math.isfinite(width_m):
            self.data.ctrl[-1] = 255 * width_m / OPEN_M

    def step(self) -> None:
        mujoco.mj_step(self.model, self.data, SUBSTEPS)

    @property
    def positions(self) -> dict[str, float]:
        return dict(zip(self.joints, self.data.qpos.tolist(), strict=False))

    @property
    def things(self) -> dict[str, Thing]:
        poses = {name: self.data.joint(name).qpos.copy() for name in CUBES}
        return {name: Thing(pose[:3], pose[3:], CUBE_M) for name, pose in poses.items()}
