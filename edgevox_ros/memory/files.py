"""A robot's own folder."""

from pathlib import Path
from urllib.parse import quote

from edgevox_ros.paths import data_dir

PRIVATE_FOLDER, PRIVATE_FILE = 0o700, 0o600


def robot_folder(robot_name: str, namespace: str = "") -> Path:
    return data_dir() / quote(f"{namespace.strip('/')}/{robot_name.lower()}".strip("/."), safe="")
