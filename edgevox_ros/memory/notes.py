"""The notes file, which a person edits. Each line is a fact."""

from pathlib import Path
from textwrap import wrap

from edgevox_ros.errors import SetupError
from edgevox_ros.memory.files import PRIVATE_FILE
from edgevox_ros.memory.records import Record, Store

FILE = "notes.md"
MAX_LINES, MAX_LINE_CHARACTERS = 1000, 500


def read_notes(folder: Path, store: Store) -> list[Record]:
    """Makes the store's notes the same as the file's, and gives them."""
    path = folder / FILE
    try:
        if not path.exists():
            path.touch(PRIVATE_FILE)
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            text = file.read(MAX_LINES * MAX_LINE_CHARACTERS + 1)
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from None
    written = (" ".join(line.lstrip("-*> \t").split()) for line in text.splitlines() if not line.startswith("#"))
    lines = {piece for line in written for piece in wrap(line, MAX_LINE_CHARACTERS)}
    if len(lines) > MAX_LINES or len(text) > MAX_LINES * MAX_LINE_CHARACTERS:
        raise SetupError(f"{path} is over the limit of {MAX_LINES} lines of {MAX_LINE_CHARACTERS} characters")
    known = {record.key: record for record in store.newest(["note"])}
    changed_s = path.stat().st_mtime
    if fresh := [Record(kind="note", key=line, text=line, at_s=changed_s) for line in lines - known.keys()]:
        store.put(fresh)
    if gone := [known.pop(key) for key in known.keys() - lines]:
        store.delete(gone)
    return [*known.values(), *fresh]
