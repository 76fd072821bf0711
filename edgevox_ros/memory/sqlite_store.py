"""The default store: SQLite in WAL mode, searched with sqlite-vec. Many a Python's own sqlite3 cannot load that."""

import json
import os
import threading
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import apsw
import numpy as np
import sqlite_vec

from edgevox_ros.errors import SetupError
from edgevox_ros.memory.files import PRIVATE_FILE
from edgevox_ros.memory.records import KNOWLEDGE, VERSION, Embedder, Kind, Record, check_version

LOCK_WITHIN_MS = 2000
SHORTLIST = 300  # found by the vectors' signs alone, which is several times faster
# The vectors are a plain column, so that deleting a row overwrites its vector too.
TABLES = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS records (
    kind TEXT, key TEXT, text TEXT, at_s REAL, data TEXT, model TEXT, vector BLOB, signs BLOB, PRIMARY KEY (kind, key)
);
CREATE INDEX IF NOT EXISTS by_meaning ON records (model, signs);
CREATE INDEX IF NOT EXISTS by_age ON records (kind, at_s);
PRAGMA user_version = {VERSION};
COMMIT;
"""
COLUMNS = "kind, key, text, at_s, data"
IN_LIST = "IN (SELECT value FROM json_each(?))"


def _record(row: Sequence[Any]) -> Record:
    return Record(kind=row[0], key=row[1], text=row[2], at_s=row[3], data=json.loads(row[4]))


class SqliteStore:
    FILE = "memory.db"

    def __init__(self, path: Path, embedder: Embedder) -> None:
        self._path, self._embedder = path, embedder
        self._threads = threading.local()  # a connection each, so that a reader never waits for the disk
        with self._using() as database:
            if version := database.execute("PRAGMA user_version").get:
                check_version(version, path)
            elif database.execute("SELECT 1 FROM sqlite_master").get:
                raise ValueError("it is another program's database")
            if (verdict := database.execute("PRAGMA quick_check(1)").get) != "ok":
                raise ValueError(f"it is damaged ({' '.join(verdict.split())})")
            if not version:
                database.execute("PRAGMA journal_mode = WAL").fetchall()
                database.execute(TABLES)
            query = f"SELECT {COLUMNS} FROM records WHERE model != ?"
            if of_another_model := list(map(_record, database.execute(query, [embedder.name]))):
                self.put(of_another_model)

    @contextmanager
    def _using(self, durable: bool | None = None) -> Iterator[apsw.Connection]:
        try:
            if not hasattr(self._threads, "database"):
                if not self._path.exists():  # closing any descriptor of the file would drop SQLite's locks
                    os.close(os.open(self._path, os.O_CREAT, PRIVATE_FILE))
                database = apsw.Connection(str(self._path))
                database.set_busy_timeout(LOCK_WITHIN_MS)
                database.enable_load_extension(True)
                database.load_extension(sqlite_vec.loadable_path())
                database.execute("PRAGMA secure_delete = ON; PRAGMA cache_size = -16000").fetchall()
                self._threads.database = database
            if durable is not None:
                self._threads.database.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            yield self._threads.database
        except (apsw.Error, OSError, ValueError) as error:
            raise SetupError(f"{self._path}: {error}; it is left as it is") from None

    def _meaning(self, text: str) -> tuple[str, bytes, bytes]:
        """The model, the vector and its signs."""
        vector = self._embedder(text)
        rounded = np.round(127 * vector / np.abs(vector).max()).astype(np.int8)
        return self._embedder.name, rounded.tobytes(), np.packbits(vector > 0).tobytes()

    def put(self, records: Sequence[Record], durable: bool = True) -> None:
        rows = []
        for r in records:
            meaning = self._meaning(r.text) if r.kind in KNOWLEDGE else (None, None, None)
            rows.append((r.kind, r.key, r.text, r.at_s, json.dumps(r.data), *meaning))
        with self._using(durable) as database, database:
            database.executemany("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)

    def delete(self, records: Iterable[Record], durable: bool = True) -> None:
        with self._using(durable) as database:
            with database:
                database.executemany(
                    "DELETE FROM records WHERE kind = ? AND key = ?", ((r.kind, r.key) for r in records)
                )
            if durable and database.execute("PRAGMA wal_checkpoint(TRUNCATE)").get[0]:
                raise SetupError(
                    f"{self._path}: another program is reading it, so its log still holds what was deleted"
                )

    def _select(self, condition: str, *values: object) -> list[Record]:
        with self._using() as database:
            return list(map(_record, database.execute(f"SELECT {COLUMNS} FROM records WHERE {condition}", values)))

    def get(self, kind: Kind, key: str) -> Record | None:
        return next(iter(self._select("kind = ? AND key = ?", kind, key)), None)

    def newest(self, kinds: Collection[Kind], most: int | None = None) -> list[Record]:
        found = [r for kind in kinds for r in self._select("kind = ? ORDER BY at_s DESC LIMIT ?", kind, most or -1)]
        return sorted(found, key=lambda record: -record.at_s)[:most]

    def count(self, kinds: Collection[Kind]) -> int:
        with self._using() as database:
            query = f"SELECT count(*) FROM records WHERE kind {IN_LIST}"
            return int(database.execute(query, [json.dumps(list(kinds))]).get)

    def search(self, text: str, most: int) -> list[tuple[float, Record]]:
        query = f"""
            SELECT {COLUMNS}, 1 - vec_distance_cosine(vec_int8(vector), vec_int8(?2)) AS likeness FROM records
            WHERE rowid IN (
                SELECT rowid FROM records WHERE model = ?1
                ORDER BY vec_distance_hamming(vec_bit(signs), vec_bit(?3)) LIMIT {SHORTLIST}
            ) ORDER BY likeness DESC LIMIT ?4
        """
        with self._using() as database:
            rows = database.execute(query, (*self._meaning(text), most))
            return [(row[-1], _record(row)) for row in rows]
