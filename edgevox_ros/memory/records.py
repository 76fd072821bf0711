"""What is remembered, and the contract of a store."""

import json
import time
import uuid
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any, Literal, Protocol, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, Field, model_validator

from edgevox_ros.errors import SetupError
from edgevox_ros.schema import Schema, validated

VERSION = 1
MAX_TEXT_CHARACTERS, MAX_EXPORT_BYTES = 4000, 100_000_000
Kind = Literal["fact", "preference", "note", "episode", "conversation", "job", "usage", "routine"]
KINDS: tuple[Kind, ...] = get_args(Kind)
KNOWLEDGE: tuple[Kind, ...] = ("fact", "preference", "note")  # these can be searched by meaning
HISTORY: tuple[Kind, ...] = ("episode", "conversation", "job", "usage")  # and these expire


class _StoredCall(Schema):
    skill: str
    args: dict[str, bool | float | str]


class _Data(BaseModel):
    """What the agent counts on in a record's data, where the key is there."""

    turns: list[tuple[str, str]] = []
    calls: list[_StoredCall] = []
    due_s: float = 0
    every_s: float = 0
    limit: float = 0


class Record(Schema):
    kind: Kind
    text: str = Field("", max_length=MAX_TEXT_CHARACTERS)
    key: str = Field(default_factory=lambda: uuid.uuid4().hex)  # a record replaces the one with its kind and key
    at_s: float = Field(default_factory=time.time, ge=0, le=1e11)
    data: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _check_data(self) -> "Record":
        _Data.model_validate(self.data)
        needed = {"state"} if self.data.get("is_open") else set()
        if self.data.get("state") == "waiting":
            needed |= {
                "calls",
                "moves",
                "spoken",
                "alert",
                *(("sign", "limit") if "signal" in self.data else ("due_s",)),
            }
        if needed and not (needed <= self.data.keys() and self.key.isdecimal()):
            raise ValueError(f"an open job needs a number as its key, and the data {', '.join(sorted(needed))}")
        return self


class Embedder(Protocol):
    name: str

    def __call__(self, text: str) -> NDArray[np.float32]: ...


class Store(Protocol):
    """Any thread may call it. Each method raises SetupError, and then has changed nothing."""

    def put(self, records: Sequence[Record], durable: bool = True) -> None:
        """They outlast this process once it returns, and if `durable` a power cut too."""

    def delete(self, records: Iterable[Record], durable: bool = True) -> None:
        """If `durable`, no trace of them is left in the files."""

    def get(self, kind: Kind, key: str) -> Record | None: ...

    def newest(self, kinds: Collection[Kind], most: int | None = None) -> list[Record]: ...

    def count(self, kinds: Collection[Kind]) -> int: ...

    def search(self, text: str, most: int) -> list[tuple[float, Record]]:
        """The knowledge that is nearest in meaning, best first, each with its cosine."""


class _Export(Schema):
    version: int
    records: list[Record]


def check_version(version: object, path: Path) -> None:
    if version != VERSION:
        raise SetupError(f"{path} has version {version}, and this release reads {VERSION}; it is left as it is")


def to_json(records: Iterable[Record]) -> str:
    """A record a line. It is the format of an export and of the JSON store."""
    lines = ",\n".join(record.model_dump_json() for record in records)
    return f'{{"version": {VERSION}, "records": [\n{lines}\n]}}\n'


def read_json(path: Path) -> list[Record]:
    try:
        if path.stat().st_size > MAX_EXPORT_BYTES:
            raise ValueError(f"larger than the limit of {MAX_EXPORT_BYTES} bytes")
        data = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError) as error:
        raise SetupError(f"{path}: {error}; it is left as it is") from None
    if isinstance(data, dict):
        check_version(data.get("version"), path)
    return validated(_Export, data, path).records
