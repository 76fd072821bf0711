"""The enrolled voices, in a file that only the user can read."""

from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from edgevox_ros.errors import SetupError
from edgevox_ros.files import write_whole
from edgevox_ros.paths import data_dir
from edgevox_ros.schema import Schema

Voiceprints = dict[str, list[list[float]]]  # by name, an embedding for each time that it was enrolled


class _Saved(Schema):
    version: Literal[1]
    model: str
    people: Voiceprints


def _file() -> Path:
    return data_dir() / "voiceprints.json"


def read_voiceprints(model: str) -> Voiceprints:
    try:
        saved = _Saved.model_validate_json(_file().read_bytes())
    except FileNotFoundError:
        return {}
    except (ValidationError, OSError):
        raise SetupError(f"{_file()} is not readable as voiceprints of version 1; delete it and enrol again") from None
    if saved.model != model:
        raise SetupError(f"{_file()} is for stt.speaker_model {saved.model!r}; set that, or delete it and enrol again")
    return saved.people


def write_voiceprints(model: str, people: Voiceprints) -> None:
    if not people:
        _file().unlink(missing_ok=True)
        return
    data_dir().mkdir(parents=True, exist_ok=True)
    write_whole(_file(), _Saved(version=1, model=model, people=people).model_dump_json().encode())
