"""Arrays that take long to work out from a model, kept in the cache."""

import hashlib
import io
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from edgevox_ros.files import write_whole
from edgevox_ros.paths import cache_dir


def derived_from(model: Path, name: str, compute: Callable[[], NDArray[np.float32]]) -> NDArray[np.float32]:
    """It is worked out again if the model's file changes, or the cache is damaged or read-only."""
    key = f"{model.resolve()} {model.stat().st_size} {model.stat().st_mtime_ns}"
    file = cache_dir() / "derived" / f"{name}-{hashlib.sha256(key.encode()).hexdigest()[:16]}.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(file), np.float32)
    np.save(content := io.BytesIO(), array := compute())
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_whole(file, content.getvalue())
    return array
