"""Places that were saved by voice, in a JSON file that people can read."""

import json
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from edgevox_ros.errors import SetupError
from edgevox_ros.files import write_whole
from edgevox_ros.memory.files import PRIVATE_FOLDER, robot_folder
from edgevox_ros.schema import Schema, validated
from edgevox_ros.skills.profile import Place, Point

VERSION = 1
LOCK_WITHIN_S = 2


class _Saved(Point):
    boot: str | None = None  # for a place in an odometry frame, which starts anew with the computer


class _File(Schema):
    version: int
    places: dict[str, _Saved]


def drifts(frame: str) -> bool:
    return "odom" in frame


def _boot() -> str:
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip()


class SavedPlaces:
    """Each method raises SetupError, and a file that cannot be read is never written."""

    def __init__(self, robot_name: str, namespace: str = "") -> None:
        self.path = robot_folder(robot_name, namespace) / "places.json"

    def load(self) -> dict[str, Place]:
        valid = {name: saved for name, saved in self._read().items() if saved.boot in (None, _boot())}
        return {name.lower(): Place(**saved.model_dump(exclude={"boot"})) for name, saved in valid.items()}

    def save(self, name: str, at: Point) -> None:
        saved = _Saved(**at.model_dump(), boot=_boot() if drifts(at.frame) else None)
        self._change(lambda places: places | {name: saved})

    def forget(self, name: str) -> None:
        self._change(lambda places: {key: saved for key, saved in places.items() if key.lower() != name})

    def _read(self) -> dict[str, _Saved]:
        try:
            data = json.loads(self.path.read_bytes())
        except FileNotFoundError:
            return {}
        except (OSError, ValueError, RecursionError) as error:
            raise SetupError(f"{self.path}: {error}; mend it or move it away") from None
        if isinstance(data, dict) and data.get("version") != VERSION:
            raise SetupError(f"{self.path} has version {data.get('version')}, and this release reads {VERSION}")
        return validated(_File, data, self.path).places

    def _change(self, change: Callable[[dict[str, _Saved]], dict[str, _Saved]]) -> None:
        try:
            self.path.parent.mkdir(mode=PRIVATE_FOLDER, parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=LOCK_WITHIN_S):
                text = _File(version=VERSION, places=change(self._read())).model_dump_json(indent=2, exclude_none=True)
                write_whole(self.path, text.encode())
        except OSError as error:
            raise SetupError(f"cannot write {self.path}: {error}") from None
