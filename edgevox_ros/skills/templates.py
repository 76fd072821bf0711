"""Sandboxed Jinja templates, for replies and for the fields of goals."""

import math
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, TemplateSyntaxError, Undefined, meta, nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from edgevox_ros.skills.units import convert

_ONE_EXPRESSION = re.compile(r"\s*\{\{((?:(?!\}\}).)*)\}\}\s*", re.DOTALL)


class RenderError(Exception):
    pass


def listing(items: list[Any], last_joint: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}" if len(words) > 1 else "".join(words)


def spoken(value: Any, form: str = "", names: Mapping[str, str] | None = None, other: str = "") -> Any:
    """A name, or each of several, in the robot's language. SpokenNames fills in `names` and `other` for the form."""
    if isinstance(value, Mapping | list | tuple):
        return [spoken(item, form, names, other) for item in value]
    return (names or {}).get(value, f"{other}{value}")


_environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
_environment.filters.update(radians=math.radians, degrees=math.degrees, listing=listing, spoken=spoken, convert=convert)


@lru_cache(maxsize=4096)
def _compiled(template: str) -> Callable[..., Any]:
    if expression := _ONE_EXPRESSION.fullmatch(template):
        return _environment.compile_expression(expression[1], undefined_to_none=False)
    return _environment.from_string(template).render


def render(template: Any, values: Mapping[str, Any]) -> Any:
    """Fill in every string of a nested structure. A string that is one `{{ expression }}` keeps the value's type."""
    if isinstance(template, dict):
        return {key: render(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [render(item, values) for item in template]
    if not isinstance(template, str) or "{" not in template:
        return template
    try:
        value = _compiled(template)(values)
        return str(value) if isinstance(value, Undefined) else value  # str() raises, and names what is missing
    except (TemplateError, ArithmeticError, TypeError, ValueError, LookupError) as error:
        raise RenderError(f"{template!r}: {error}") from error


def variables(template: Any) -> set[str]:
    """The names that a nested structure's templates use. Raises ValueError on bad syntax."""
    return {name for text in _strings(template) for name in _variables_of(text)}


@lru_cache(maxsize=4096)
def _variables_of(text: str) -> set[str]:
    try:
        return meta.find_undeclared_variables(_environment.parse(text))
    except TemplateSyntaxError as error:
        raise ValueError(f"bad template {text!r}: {error.message}") from None


def attribute_paths(template: Any, root: str) -> Iterator[list[str]]:
    """Such as ["pose", "x"] for `result.pose.x`, when `root` is "result"."""
    for text in _strings(template):
        for node in _environment.parse(text).find_all(nodes.Getattr):
            path: list[str] = []
            owner: nodes.Expr = node
            while isinstance(owner, nodes.Getattr):
                path, owner = [owner.attr, *path], owner.node
            if isinstance(owner, nodes.Name) and owner.name == root:
                yield path


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
    elif isinstance(value, str) and "{" in value:
        yield value
