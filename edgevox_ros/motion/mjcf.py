"""The one import of MuJoCo, and reading a model."""

import os
from pathlib import Path
from typing import Any

from edgevox_ros.errors import SetupError

RENDERER = os.environ.get("MUJOCO_GL", "osmesa")
os.environ["MUJOCO_GL"] = "disable"  # physics must work on a machine with no OpenGL
try:
    import mink
    import mujoco
except ImportError as error:
    raise SetupError(f"{error}; run 'make setup', or install this package's mujoco extra") from None

__all__ = ["RENDERER", "mink", "mujoco", "read_model"]


def read_model(file: Path, with_looks: bool = True) -> Any:
    """Without looks it has no geometry at all, which is enough for kinematics and loads at once."""
    try:
        spec = mujoco.MjSpec.from_file(str(file))
    except ValueError as error:
        raise SetupError(f"{file} is not an MJCF model: {error}") from None
    if not with_looks:
        for item in (*spec.geoms, *spec.meshes):
            spec.delete(item)
        spec.compiler.boundmass = spec.compiler.boundinertia = 1e-3
    return spec
