"""Where the user's files are, and how they are read and written."""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

from edgevox_chess.errors import ChessError

FORMAT = 1  # raise it when a file's meaning changes, and keep reading the older ones
MAX_BYTES = 1_000_000


def data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "edgevox_chess"


def config_dir() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "edgevox_chess"


def damaged(what: str, path: Path, why: object) -> ChessError:
    return ChessError(f"The {what} is damaged, so I have left it alone. Mend it or move it away.", f"{path}: {why}")


def read_record(what: str, path: Path) -> dict[str, Any] | None:
    """Without its format number. None if there is no file."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it has over {MAX_BYTES} bytes")
        record = json.loads(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        raise ChessError(f"I cannot read the {what}.", error) from None
    except (ValueError, RecursionError) as error:
        raise damaged(what, path, error) from None
    if not isinstance(record, dict) or type(record.get("format")) is not int:
        raise damaged(what, path, "it has no format number")
    if record.pop("format") > FORMAT:
        raise ChessError(f"The {what} is from a newer release, so I have left it alone.", path)
    return record


def write_record(path: Path, record: dict[str, Any]) -> None:
    write_whole(path, json.dumps({"format": FORMAT, **record}, indent=1) + "\n")


def write_whole(path: Path, text: str) -> None:
    """After a crash the file is the old one or the new one."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".unfinished-") as folder:
            with (draft := Path(folder) / path.name).open("w", encoding="utf-8") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
    except OSError as error:
        raise ChessError("I could not write the file.", f"{path}: {error.strerror}") from None
