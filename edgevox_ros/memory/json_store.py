"""A store that people can read and edit. Each change writes the whole file, so it suits some hundred records."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from edgevox_ros.errors import SetupError
from edgevox_ros.files import write_whole
from edgevox_ros.memory.files import PRIVATE_FILE
from edgevox_ros.memory.records import KNOWLEDGE, Embedder, Kind, Record, read_json, to_json

LOCK_WITHIN_S = 2


class JsonStore:
    FILE = "memory.json"

    def __init__(self, path: Path, embedder: Embedder) -> None:
        self._path, self._embedder = path, embedder
        self._cached: tuple[object, dict[tuple[Kind, str], Record]] = None, {}
        self._vectors: dict[str, NDArray[np.float32]] = {}
        self.search("", 1)  # embeds all now, and not in the middle of a conversation

    def _read(self) -> dict[tuple[Kind, str], Record]:
        if not self._path.exists():
            return {}
        status = self._path.stat()
        if (state := (status.st_ino, status.st_mtime_ns, status.st_size)) != self._cached[0]:
            self._cached = state, {(record.kind, record.key): record for record in read_json(self._path)}
        return self._cached[1]

    def _change(self, added: Iterable[Record], deleted: Iterable[Record]) -> None:
        gone = {(record.kind, record.key) for record in deleted}
        try:
            with FileLock(f"{self._path}.lock", timeout=LOCK_WITHIN_S, mode=PRIVATE_FILE):
                for left_by_a_crash in self._path.parent.glob(f".{self._path.name}.*"):
                    left_by_a_crash.unlink()
                records = self._read() | {(record.kind, record.key): record for record in added}
                write_whole(self._path, to_json(record for key, record in records.items() if key not in gone).encode())
        except OSError as error:
            raise SetupError(f"cannot write {self._path}: {error}") from None

    def put(self, records: Sequence[Record], durable: bool = True) -> None:
        self._change(records, ())

    def delete(self, records: Iterable[Record], durable: bool = True) -> None:
        self._change((), records)

    def get(self, kind: Kind, key: str) -> Record | None:
        return self._read().get((kind, key))

    def newest(self, kinds: Collection[Kind], most: int | None = None) -> list[Record]:
        return sorted((r for r in self._read().values() if r.kind in kinds), key=lambda r: -r.at_s)[:most]

    def count(self, kinds: Collection[Kind]) -> int:
        return len(self.newest(kinds))

    def search(self, text: str, most: int) -> list[tuple[float, Record]]:
        records, known = self.newest(KNOWLEDGE), self._vectors
        self._vectors = vectors = {
            r.text: known[r.text] if r.text in known else self._embedder(r.text) for r in records
        }
        scored = [(float(vectors[record.text] @ self._embedder(text)), record) for record in records]
        return sorted(scored, key=lambda each: -each[0])[:most]
