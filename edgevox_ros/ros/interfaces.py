"""Interfaces by type name, and their messages from plain values."""

import importlib
import math
from typing import Any

from rosidl_parser.definition import AbstractGenericString, AbstractNestedType, NamespacedType

from edgevox_ros.errors import unknown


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


def build(message_type: Any, fields: Any, skip_templates: bool = False, path: str = "") -> Any:
    """A message with each value coerced to its field's type, since rclpy sends an int in a float field as garbage.

    Raises ValueError. With `skip_templates` it checks a profile's fields before any value is known.
    """
    if not isinstance(fields, dict):
        raise ValueError(f"{path.rstrip('.')}: expected the fields {', '.join(field_types(message_type))}")
    message, types = message_type(), field_types(message_type)
    for name, value in fields.items():
        if name not in types:
            raise ValueError(f"{path}{name}: {unknown('field', name, types)}")
        try:
            if not (skip_templates and _is_template(value)):
                setattr(message, name, _coerced(types[name], value, skip_templates, f"{path}{name}"))
        except (AssertionError, OverflowError) as error:
            raise ValueError(f"{path}{name}: {error}") from None
    return message


def _is_template(value: Any) -> bool:
    return isinstance(value, str) and "{" in value


def _coerced(field_type: Any, value: Any, skip_templates: bool, path: str) -> Any:
    if isinstance(field_type, AbstractNestedType):
        if not isinstance(value, list | tuple):
            raise ValueError(f"{path}: expected a list, got {value!r}")
        return [_coerced(field_type.value_type, item, skip_templates, path) for item in value]
    is_unknown = skip_templates and _is_template(value)
    if isinstance(field_type, NamespacedType):
        nested = load_type("/".join(field_type.namespaced_name()), "msg")
        return nested() if is_unknown else build(nested, value, skip_templates, f"{path}.")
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
    return bytes([round(value)]) if kind == "octet" else round(value)
