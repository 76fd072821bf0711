"""What the MuJoCo scenes share."""

from collections.abc import Sequence
from typing import Any

from edgevox_ros.motion.mjcf import mujoco
from edgevox_ros.sim.body import STEP_S

SUBSTEPS = 8


def set_stage(spec: Any, floor_z_m: float = 0.0) -> None:
    """With the stock contacts, a cube creeps out of the fingers and a foot slides."""
    option = spec.option
    option.timestep, option.cone = STEP_S / SUBSTEPS, mujoco.mjtCone.mjCONE_ELLIPTIC
    option.impratio, option.noslip_iterations = 10, 3
    for light in spec.lights:
        spec.delete(light)
    spec.visual.headlight.ambient, spec.visual.headlight.diffuse = [0.45] * 3, [0.3] * 3
    spec.worldbody.add_light(dir=[0.3, 0.2, -1], type=mujoco.mjtLightType.mjLIGHT_DIRECTIONAL, diffuse=[0.4] * 3)
    floor = {"type": mujoco.mjtGeom.mjGEOM_PLANE, "size": [0, 0, 1], "rgba": [0.8, 0.83, 0.88, 1]}
    spec.worldbody.add_geom(name="floor", pos=[0, 0, floor_z_m], **floor)


def add_box(parent: Any, box: Sequence[float], z_m: tuple[float, float], rgb: Sequence[float], **options: Any) -> Any:
    """`box` is left, bottom, right and top, and `z_m` its underside and its upper side."""
    lows, highs = (box[0], box[1], z_m[0]), (box[2], box[3], z_m[1])
    return parent.add_geom(
        type=mujoco.mjtGeom.mjGEOM_BOX,
        pos=[(low + high) / 2 for low, high in zip(lows, highs, strict=True)],
        size=[(high - low) / 2 for low, high in zip(lows, highs, strict=True)],
        rgba=[*rgb, 1],
        **options,
    )


def add_mark(parent: Any, box: Sequence[float], rgb: Sequence[float], **options: Any) -> Any:
    """Paint on the surface at height 0, which nothing touches."""
    return add_box(parent, box, (0, 0.001), rgb, contype=0, conaffinity=0, group=1, **options)
