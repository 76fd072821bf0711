"""A Unitree G1 that walks on its trained policy. Only `reset` writes a position."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.motion.geometry import Pose, Velocity, wrapped
from edgevox_ros.motion.mjcf import mujoco, read_model
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD, LIDAR_RANGE_M, STEP_S
from edgevox_ros.sim.gait import REST_RAD, Gait
from edgevox_ros.sim.physics import SUBSTEPS, add_box, add_mark, set_stage
from edgevox_ros.sim.world import World

STANDING_Z_M, FALLEN_BELOW_M, FALLEN_TILT_RAD = 0.76, 0.45, 1.0
WALL_M, FURNITURE_M, LIDAR_Z_M = 1.2, 0.6, 0.3
SOLIDS = np.array([1, 0, 0, 0, 0, 0], np.uint8)  # the geom groups that the lidar sees
WALL, FURNITURE, UNMAPPED = (0.93, 0.93, 0.95), (0.45, 0.55, 0.7), (0.88, 0.64, 0.36)
LIT_FLOOR, DARK_FLOOR = (1.0, 0.92, 0.6, 1), (0.66, 0.69, 0.75, 1)
# The policy follows a velocity only roughly, so it is steered toward where the commands so far lead.
TRACKING_GAINS, MOST_BEHIND = np.array([1.5, 2.0, 2.0]), np.array([0.08, 0.15, 0.12])
PUSH_S, SMOOTHING = 0.2, 0.15


class G1Body:
    can_rest = False

    def __init__(self, world: World, model_file: Path, policy_file: Path) -> None:
        self._gait = Gait(policy_file)
        spec = read_model(model_file)
        set_stage(spec)
        for boxes, height_m, colour in (
            (world.walls, WALL_M, WALL),
            (world.furniture.values(), FURNITURE_M, FURNITURE),
            (world.unmapped.values(), FURNITURE_M, UNMAPPED),
        ):
            for box in boxes:
                add_box(spec.worldbody, box, (0, height_m), colour)
        for room, box in world.rooms.items():
            add_mark(spec.worldbody, box, DARK_FLOOR[:3], name=f"room {room}")
        for joint, stiffness, damping in zip(self._gait.joints, self._gait.stiffness, self._gait.damping, strict=True):
            motor = spec.actuator(joint)
            motor.gainprm[0], motor.biasprm[:3] = stiffness, (0, -stiffness, -damping)
            motor.inheritrange, motor.ctrllimited = 0, mujoco.mjtLimited.mjLIMITED_FALSE
        self.model = spec.compile()
        self.data = mujoco.MjData(self.model)
        self._obstacles = (self.model.geom_bodyid == 0) & (np.arange(self.model.ngeom) != self.model.geom("floor").id)
        self.reset(Pose(*world.start))

    def reset(self, start: Pose) -> None:
        mujoco.mj_resetData(self.model, self.data)
        x, y, yaw = start
        self.data.qpos[:] = [x, y, STANDING_Z_M, math.cos(yaw / 2), 0, 0, math.sin(yaw / 2), *REST_RAD]
        self.data.ctrl[:] = REST_RAD
        mujoco.mj_forward(self.model, self.data)
        self._gait.reset()
        self.velocity, self.is_upright, self._led_to, self._pushed_until_s = Velocity(), True, self.pose, 0.0

    @property
    def pose(self) -> Pose:
        x, y, _, w, i, j, k = self.data.qpos[:7].tolist()
        return Pose(x, y, math.atan2(2 * (w * k + i * j), 1 - 2 * (j * j + k * k)))

    @property
    def view(self) -> dict[str, Any]:
        return {"lookat": [*self.pose[:2], 0.6], "distance": 4.2, "azimuth": 60, "elevation": -42}

    def show_lights(self, lights: Mapping[str, bool]) -> None:
        for room, is_on in lights.items():
            self.model.geom(f"room {room}").rgba = LIT_FLOOR if is_on else DARK_FLOOR

    def push(self, force_n: NDArray[np.float64]) -> None:
        self.data.xfrc_applied[1, :3], self._pushed_until_s = force_n, self.data.time + PUSH_S

    def step(self, velocity: Velocity) -> bool:
        data, before = self.data, self.pose
        down = -data.xmat[1].reshape(3, 3)[2]
        self.is_upright &= bool(data.qpos[2] > FALLEN_BELOW_M and -down[2] > math.cos(FALLEN_TILT_RAD))
        if self.is_upright:
            data.ctrl[:] = self._gait(self._wanted(velocity), data.qvel[3:6], down, data.qpos[7:], data.qvel[6:])
        else:  # limp, since the policy would thrash
            data.ctrl[:] = data.qpos[7:]
        if data.time >= self._pushed_until_s:
            data.xfrc_applied[1] = 0
        mujoco.mj_step(self.model, data, SUBSTEPS)
        moved = before.inverse().then(self.pose)
        now = (moved.x / STEP_S, moved.yaw / STEP_S)
        self.velocity = Velocity(*(old + SMOOTHING * (new - old) for old, new in zip(self.velocity, now, strict=True)))
        return not self._obstacles[data.contact.geom].any()

    def _wanted(self, velocity: Velocity) -> NDArray[np.float64]:
        pose = self.pose
        if velocity == Velocity():
            self._led_to = pose
            return np.zeros(3)
        led_to = self._led_to.then(Pose(velocity.forward_m_s * STEP_S, 0, velocity.left_rad_s * STEP_S))
        behind = np.clip([*pose.inverse().then(led_to)[:2], wrapped(led_to.yaw - pose.yaw)], -MOST_BEHIND, MOST_BEHIND)
        self._led_to = pose.then(Pose(*behind))
        wanted: NDArray[np.float64] = np.array([velocity.forward_m_s, 0, velocity.left_rad_s]) + TRACKING_GAINS * behind
        return wanted.clip(-1, 1)

    def ranges_m(self) -> NDArray[np.float64]:
        pose, count = self.pose, len(LIDAR_ANGLES_RAD)
        angles, ranges = LIDAR_ANGLES_RAD + pose.yaw, np.zeros(count)
        rays = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(count)]).ravel()
        origin, hit = np.array([pose.x, pose.y, LIDAR_Z_M]), np.zeros(count, np.int32)
        mujoco.mj_multiRay(self.model, self.data, origin, rays, SOLIDS, 1, -1, hit, ranges, None, count, LIDAR_RANGE_M)
        return np.where((ranges >= 0) & (ranges < LIDAR_RANGE_M), ranges, np.inf)
