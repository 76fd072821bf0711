"""Reading YAML into checked models, with errors that name the file, the key and the valid choices."""

import io
from collections.abc import Container
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError, model_validator
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from edgevox_ros.errors import SetupError, unknown

MAX_FILE_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 200_000  # after aliases are expanded


class Schema(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise ValueError(unknown("key", key, cls.model_fields))
        return data


SchemaT = TypeVar("SchemaT", bound=Schema)


@lru_cache(maxsize=256)
def _parsed(path: Path, content: bytes) -> Any:
    """A start reads the same files several times. `fold` copies what this gives."""
    stream = io.BytesIO(content)
    stream.name = str(path)
    return YAML(typ="safe", pure=True).load(stream)


def read_yaml(path: Path) -> dict[Any, Any]:
    """The file's mapping, with keys in lower case. YAML 1.2, so that `on` and `no` stay words."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise SetupError(f"{path}: larger than the limit of {MAX_FILE_BYTES} bytes")
    budget = iter(range(MAX_VALUES))

    def fold(value: Any, depth: int) -> Any:
        if depth > MAX_DEPTH or next(budget, None) is None:
            raise SetupError(f"{path}: over the limit of {MAX_DEPTH} levels or {MAX_VALUES} values")
        if isinstance(value, list):
            return [fold(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value
        folded = {}
        for key, item in value.items():
            key = key.lower() if isinstance(key, str) else key
            if key in folded:
                raise SetupError(f"{path}: the key {key!r} is there twice")
            folded[key] = fold(item, depth + 1)
        return folded

    try:
        data = fold(_parsed(path, path.read_bytes()), 0)
    except (YAMLError, OSError, RecursionError) as error:
        raise SetupError(f"{path}: not readable as YAML: {error}") from None
    if not isinstance(data, dict):
        raise SetupError(f"{path}: expected 'key: value' lines at the top level")
    return data


def validated(schema: type[SchemaT], data: Any, source: object, *keys: str) -> SchemaT:
    """`source` and `keys` say where the data came from."""
    try:
        return schema.model_validate(data)
    except ValidationError as error:
        lines = []
        for fault in error.errors():
            where = ".".join(str(key) for key in (*keys, *fault["loc"]))
            got = "" if isinstance(fault["input"], dict) else f" (got {fault['input']!r})"
            message = fault["msg"].removeprefix("Value error, ") + got
            lines.append(": ".join(filter(None, (str(source), where, message))))
        raise SetupError("\n".join(lines)) from None


def merged(base: Any, extra: Any, values: Container[str], extend: bool = True) -> Any:
    """`extra` laid over `base`, key by key. Lists are extended, except anywhere under a key in `values`."""
    if isinstance(base, dict) and isinstance(extra, dict):
        return base | {k: merged(base.get(k), v, values, extend and k not in values) for k, v in extra.items()}
    if extend and isinstance(base, list) and isinstance(extra, list):
        return base + extra
    return extra
