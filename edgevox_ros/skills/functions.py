"""Skills written in Python: from a function's signature to an entry of the profile, and back to the function."""

import importlib
import importlib.util
import inspect
import sys
import types
from collections.abc import Callable, Sequence
from functools import cache
from importlib.metadata import entry_points
from operator import attrgetter
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from edgevox_ros.skills.skill import Argument

ENTRY_POINT_GROUP = "edgevox_ros.skills"
TASK = "task"  # the parameter that gets the running Task
FREE_TEXT_WORDS = 20
_DECLARED = "edgevox_skill"

FunctionT = TypeVar("FunctionT", bound=Callable[..., Any])


def tool(*, examples: Sequence[str], **keys: Any) -> Callable[[FunctionT], FunctionT]:
    """A function that only answers. What it returns is spoken. `keys` are those of a skill in a profile."""
    return _declaring({"moves": False, "read_only": True, "examples": list(examples), **keys})


def skill(*, examples: Sequence[str], moves: bool, **keys: Any) -> Callable[[FunctionT], FunctionT]:
    """A coroutine function that does something. A stop raises CancelledError in it."""
    return _declaring({"moves": moves, "examples": list(examples), **keys})


def _declaring(entry: dict[str, Any]) -> Callable[[FunctionT], FunctionT]:
    def declare(function: FunctionT) -> FunctionT:
        if not entry.get("read_only") and not inspect.iscoroutinefunction(function):
            raise TypeError(f"{function.__name__} must be an `async def`, since only that can be cancelled")
        setattr(function, _DECLARED, entry)
        return function

    return declare


def skills_in(source: str, relative_to: Path) -> dict[str, Any]:
    """The profile's entries for a .py file, an entry point or a module. Raises ValueError."""
    source = str((relative_to / Path(source).expanduser()).resolve()) if source.endswith(".py") else source
    entries = {}
    for name, function in vars(_module(source)).items():
        if inspect.isfunction(function) and (entry := getattr(function, _DECLARED, None)):
            description = (inspect.getdoc(function) or name.replace("_", " ").capitalize()).splitlines()[0]
            derived = {"description": description, "args": _arguments(function), "function": f"{source}:{name}"}
            entries[name.lower()] = derived | entry
    if not entries:
        raise ValueError(f"{source} has no function with @skill or @tool")
    return entries


def find_function(reference: str) -> Callable[..., Any]:
    """Raises ValueError."""
    source, _, name = reference.rpartition(":")
    try:
        function: Callable[..., Any] = attrgetter(name)(_module(source))
    except AttributeError:
        raise ValueError(f"{source} has no function called {name}") from None
    if not callable(function):
        raise ValueError(f"{name} in {source} is not a function")
    return function


@cache
def _module(source: str) -> types.ModuleType:
    try:
        if not source.endswith(".py"):
            points = entry_points(group=ENTRY_POINT_GROUP, name=source)
            return importlib.import_module(next((point.module for point in points), source))
        spec = importlib.util.spec_from_file_location(f"edgevox_skills_{Path(source).stem}", source)
        assert spec and spec.loader
        sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module
    except Exception as error:  # it is the user's code
        raise ValueError(f"cannot import {source}: {type(error).__name__}: {error}") from error


def _arguments(function: Callable[..., Any]) -> dict[str, Any]:
    hints, arguments = get_type_hints(function, include_extras=True), {}
    for name, parameter in inspect.signature(function).parameters.items():
        if name != TASK:
            entry = _argument(hints.get(name))
            if entry is None:
                kinds = "float, int, bool, str or Literal[...]"
                raise ValueError(f"{function.__name__}: annotate {name} with {kinds}, perhaps inside Annotated")
            if parameter.default is not parameter.empty:
                entry |= {"optional": True} if parameter.default is None else {"default": parameter.default}
            arguments[name] = entry
    return arguments


def _argument(hint: Any) -> dict[str, Any] | None:
    origin, parts = get_origin(hint), get_args(hint)
    if origin in (Union, types.UnionType) and len(parts) == 2 and type(None) in parts:
        return _argument(next(part for part in parts if part is not type(None)))
    if origin is Annotated:
        given = next((part.model_dump(exclude_unset=True) for part in parts if isinstance(part, Argument)), None)
        return given | {"whole": parts[0] is int} if given else _argument(parts[0])
    if origin is Literal and all(isinstance(part, str) for part in parts):
        return {"choices": list(parts)}
    plain: dict[Any, dict[str, Any]] = {
        float: {"unit": "number", "unit_optional": True},
        int: {"unit": "number", "unit_optional": True, "whole": True},
        bool: {"choices": {True: ["on"], False: ["off"]}},
        str: {"words": FREE_TEXT_WORDS},
    }
    return plain.get(hint)
