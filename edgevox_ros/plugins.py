"""How a parameter's value becomes an engine: NAME, MODULE:CLASS or FILE.py:CLASS, each perhaps with :ARGUMENT."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from edgevox_ros.errors import SetupError
from edgevox_ros.skills.functions import find_function

if TYPE_CHECKING:
    from edgevox_ros.models.store import Model


class Library(NamedTuple):
    module: str
    requirement: str


@dataclass(frozen=True)
class Engine:
    """Its parts are named and not imported, so that choosing one costs nothing."""

    factory: str  # MODULE:NAME
    finder: str = ""  # a function in edgevox_ros.models, from the argument to the model
    libraries: tuple[Library, ...] = ()
    is_shipped: bool = True

    @property
    def install_command(self) -> str:
        """Empty if nothing is missing."""
        missing = [f"'{library.requirement}'" for library in self.libraries if not find_spec(library.module)]
        return f"pip install {' '.join(missing)}" if missing else ""


def _call(function: Callable[..., Any], offered: Mapping[str, Any]) -> Any:
    return function(**{name: offered[name] for name in inspect.signature(function).parameters if name in offered})


@dataclass(frozen=True)
class Choice:
    title: str  # for messages
    engine: Engine
    argument: str

    def model(self, **offered: Any) -> "Model | None":
        """What must be fetched before `load` can work offline. Raises SetupError if the engine is not installed."""
        if command := self.engine.install_command:
            raise SetupError(f"{self.title} is not installed; run: {command}")
        if not self.engine.finder:
            return None
        model: Model = _call(
            resolve_name(f"edgevox_ros.models.{self.engine.finder}"), offered | {"name": self.argument}
        )
        return model

    def load(self, **offered: Any) -> Any:
        """The factory gets those of `offered`, `argument` and `folder` (the model's) that its signature names."""
        model = self.model(**offered)
        offered |= {"argument": self.argument} | ({"folder": model.fetch()} if model else {})
        try:
            return _call((resolve_name if self.engine.is_shipped else find_function)(self.engine.factory), offered)
        except SetupError:
            raise
        except Exception as error:  # it is a library's code, or the user's
            raise SetupError(f"{self.title} does not load: {type(error).__name__}: {error}") from error


@dataclass(frozen=True)
class Slot:
    """A kind of engine."""

    what: str
    group: str  # its entry points are in edgevox_ros.GROUP
    shipped: Mapping[str, Engine] = field(default_factory=dict)
    default: str = ""  # takes a value that names no engine, as its argument

    def choose(self, value: str) -> Choice:
        title, (name, _, rest) = f"the {self.what} {value!r}", value.partition(":")
        if name in self.shipped:
            return Choice(title, self.shipped[name], rest)
        points = {point.name: point for point in entry_points(group=f"edgevox_ros.{self.group}")}
        if point := points.get(name):
            return Choice(title, Engine(f"{point.module}:{point.attr}", is_shipped=False), rest)
        if self.default and (not rest or Path(value).expanduser().exists()):
            return Choice(title, self.shipped[self.default], value)
        attribute, _, argument = rest.partition(":")
        if attribute.isidentifier() and (name.endswith(".py") or _is_module(name)):
            return Choice(title, Engine(f"{name}:{attribute}", is_shipped=False), argument)
        valid = ", ".join([*map(repr, [*self.shipped, *points]), "MODULE:CLASS of an installed module"])
        raise SetupError(f"unknown {self.what} {name!r}; valid: {valid}")


def _is_module(name: str) -> bool:
    parts = name.split(".")
    return all(map(str.isidentifier, parts)) and find_spec(parts[0]) is not None
