"""A robot's own folder, and writing in it so that nothing is ever half there."""

import os
import tempfile
from pathlib import Path
from urllib.parse import quote

from edgevox_ros.paths import data_dir

PRIVATE_FOLDER, PRIVATE_FILE = 0o700, 0o600


def robot_folder(robot_name: str, namespace: str = "") -> Path:
    return data_dir() / quote(f"{namespace.strip('/')}/{robot_name.lower()}".strip("/."), safe="")


def write_whole(path: Path, text: str) -> None:
    """Only its owner can read it. Raises OSError."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
        try:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
            Path(file.name).replace(path)
        finally:
            Path(file.name).unlink(missing_ok=True)
    os.fsync(descriptor := os.open(path.parent, os.O_RDONLY))
    os.close(descriptor)
