"""Interfaces by type name, and their messages from plain values."""

import importlib
import math
from collections.abc import Callable, Sequence
from typing import Any

from rosidl_parser.definition import AbstractGenericString, AbstractNestedType, Array, BasicType, NamespacedType

from edgevox_ros.errors import unknown
from edgevox_ros.ros.messages import stamp

NOW = "now"
Clock = Callable[[], Any]  # gives a Time message


def load_type(name: str, kind: str) -> Any:
    """`kind` is msg, srv or action. Raises ValueError."""
    package, *middle, type_name = parts = name.split("/") if "/" in name else ("", name)
    if middle not in ([], [kind]) or not all(part.isidentifier() for part in parts):
        raise ValueError(f"{name!r} must have the form package/{kind}/Name")
    try:
        module = importlib.import_module(f"{package}.{kind}")
    except ImportError:
        raise ValueError(f"no {kind} types of the package {package}; install it and source its workspace") from None
    if not hasattr(module, type_name):
        raise ValueError(
            unknown(f"{package} type", type_name, (n for n in dir(module) if n[0].isupper() and "_" not in n))
        )
    return getattr(module, type_name)


def field_types(message_type: Any) -> dict[str, Any]:
    return dict(zip(message_type.get_fields_and_field_types(), message_type.SLOT_TYPES, strict=False))


def optional_type(name: str) -> Any:
    """A message type, or None if its package is not installed."""
    try:
        return load_type(name, "msg")
    except ValueError:
        return None


def check_path(message_type: Any, path: Sequence[str]) -> None:
    """Raises ValueError unless the fields exist. It looks no further than the first that is not a message."""
    types = field_types(message_type)
    if path[0] not in types and not (path[0].isupper() and hasattr(message_type, path[0])):
        raise ValueError(unknown("field", path[0], types))
    if path[1:] and isinstance(nested := types.get(path[0]), NamespacedType):
        check_path(load_type("/".join(nested.namespaced_name()), "msg"), path[1:])


def build(message_type: Any, fields: Any, now: Clock | None = None, path: str = "") -> Any:
    """A message with each value coerced to its field's type, since rclpy sends an int in a float field as garbage.

    Raises ValueError. Without `now` it only checks a profile's fields, and passes over their templates.
    """
    fields = _spelled_out(message_type.__name__, fields, now, path.rstrip("."))
    if not isinstance(fields, dict):
        raise ValueError(f"{path.rstrip('.')}: expected the fields {', '.join(field_types(message_type))}")
    message, types = message_type(), field_types(message_type)
    for name, value in fields.items():
        if name not in types:
            raise ValueError(f"{path}{name}: {unknown('field', name, types)}")
        try:
            if now or not _is_template(value):
                setattr(message, name, _coerced(types[name], value, now, f"{path}{name}"))
        except (AssertionError, OverflowError) as error:
            raise ValueError(f"{path}{name}: {error}") from None
    return message


def _spelled_out(type_name: str, value: Any, now: Clock | None, path: str) -> Any:
    """A time may be `now` or seconds, a duration seconds, and a quaternion a yaw."""
    if type_name in ("Time", "Duration") and not isinstance(value, dict):
        if value == NOW and type_name == "Time":
            time = now() if now else stamp(0)
        else:
            time = stamp(_coerced(BasicType("double"), value, now, path))
        return {"sec": time.sec, "nanosec": time.nanosec}
    if type_name == "Quaternion" and isinstance(value, dict) and list(value) == ["yaw"]:
        yaw = _coerced(BasicType("double"), value["yaw"], now, f"{path}.yaw")
        return {"z": math.sin(yaw / 2), "w": math.cos(yaw / 2)}
    return value


def _is_template(value: Any) -> bool:
    return isinstance(value, str) and "{" in value


def _coerced(field_type: Any, value: Any, now: Clock | None, path: str) -> Any:
    if isinstance(field_type, AbstractNestedType):
        if not isinstance(value, list | tuple):
            raise ValueError(f"{path}: expected a list, got {value!r}")
        if isinstance(field_type, Array) and len(value) != field_type.size:
            raise ValueError(f"{path}: expected {field_type.size} values, got {len(value)}")
        return [_coerced(field_type.value_type, item, now, path) for item in value]
    is_unknown = not now and _is_template(value)
    if isinstance(field_type, NamespacedType):
        nested = load_type("/".join(field_type.namespaced_name()), "msg")
        return nested() if is_unknown else build(nested, value, now, f"{path}.")
    if isinstance(field_type, AbstractGenericString):
        return str(value)
    kind = field_type.typename
    if is_unknown:
        value = False if kind == "boolean" else 0
    if isinstance(value, bool) != (kind == "boolean") or not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f"{path}: expected a value of the type {kind}, got {value!r}")
    if kind in ("boolean", "float", "double"):
        return value if kind == "boolean" else float(value)
    if abs(value - round(value)) > 1e-6:
        raise ValueError(f"{path}: expected a whole number, got {value!r}")
    bits = int("".join(filter(str.isdigit, kind)) or 8)
    least = -(2 ** (bits - 1)) if kind.startswith("int") else 0
    if not least <= round(value) < least + 2**bits:
        raise ValueError(f"{path}: {value!r} does not fit the type {kind}")
    return bytes([round(value)]) if kind == "octet" else round(value)
