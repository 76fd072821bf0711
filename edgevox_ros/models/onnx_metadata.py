"""An ONNX file's metadata, without loading its weights.

sherpa-onnx ends the process when a model is of another kind than it was told, so each is looked at first.
"""

import mmap
from collections.abc import Iterator, Mapping
from pathlib import Path

from edgevox_ros.errors import SetupError

_METADATA, _KEY, _VALUE = 14, 1, 2  # protobuf field numbers
_NUMBER, _BYTES = 0, 2  # and wire types


def _read_number(data: bytes | mmap.mmap, at: int) -> tuple[int, int]:
    end = next(index for index in range(at, at + 10) if data[index] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(data[at:end])), end


def _fields(data: bytes | mmap.mmap) -> Iterator[tuple[int, slice]]:
    at = 0
    while at < len(data):
        tag, at = _read_number(data, at)
        length, at = _read_number(data, at)
        if tag & 7 == _BYTES and at + length <= len(data):
            yield tag >> 3, slice(at, at := at + length)
        elif tag & 7 != _NUMBER:
            raise ValueError


def read_metadata(file: Path) -> dict[str, str]:
    try:
        with file.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
            entries = [data[span] for number, span in _fields(data) if number == _METADATA]
        pairs = [{number: entry[span].decode() for number, span in _fields(entry)} for entry in entries]
    except (ValueError, IndexError, RuntimeError):
        raise SetupError(f"{file} is not an ONNX model, or is cut short") from None
    return {pair.get(_KEY, ""): pair.get(_VALUE, "") for pair in pairs}


def _field(number: int, content: bytes) -> bytes:
    assert len(content) < 0x80
    return bytes([number << 3 | _BYTES, len(content)]) + content


def add_metadata(file: Path, metadata: Mapping[str, object]) -> None:
    """For short values. Protobuf merges whatever is appended to a message."""
    with file.open("ab") as stream:
        for key, value in metadata.items():
            stream.write(_field(_METADATA, _field(_KEY, key.encode()) + _field(_VALUE, str(value).encode())))
