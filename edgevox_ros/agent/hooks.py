"""Hooks: code that sees, changes or vetoes a turn at six points."""

import importlib
import logging
from dataclasses import dataclass, field
from typing import Any, TypeVar

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.llm.backend import Request
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile

log = logging.getLogger(__name__)

ValueT = TypeVar("ValueT")
Notes = dict[str, Any]  # a turn's own scratch space, shared by all hooks


class Veto(Exception):
    """Blocks what was about to happen. The message, if there is one, is what the robot says."""


@dataclass(frozen=True)
class Answer:
    """From the language model: all its calls, or one sentence of its words."""

    calls: list[Call] = field(default_factory=list)  # each value is still text
    sentence: str = ""


class Hook:
    """Override any of these. Each may return a changed value, or None to leave it, or raise Veto."""

    priority = 0  # higher runs first

    def run_start(self, text: str, notes: Notes) -> str | None:
        """Before a sentence is understood. For speech it runs again for each provisional transcript."""
        return None

    def before_llm(self, request: Request, notes: Notes) -> Request | None:
        return None

    def after_llm(self, answer: Answer, notes: Notes) -> Answer | None:
        return None

    def before_tool(self, call: Call, notes: Notes) -> Call | None:
        """Before each step. Changed arguments are validated again; the skill cannot be changed."""
        return None

    def after_tool(self, reply: str, notes: Notes) -> str | None:
        """Gets what the robot will say of a step's result."""
        return None

    def run_end(self, outcome: str, notes: Notes) -> None:
        return None


class Hooks:
    def __init__(self, profile: Profile, built_in: dict[str, type[Hook]]) -> None:
        """The built-in ones are always on. Listing one in the profile sets its options."""
        listed: dict[str, dict[str, Any]] = {name: {} for name in built_in}
        for entry in profile.hooks:
            listed |= {entry: {}} if isinstance(entry, str) else entry
        hooks = []
        for name, options in listed.items():
            try:
                hooks.append((built_in.get(name) or _imported(name, built_in))(**options))
            except (ImportError, TypeError, ValueError) as error:
                raise SetupError(f"{profile.path}: hooks: {name}: {error}") from None
        self._hooks: list[Hook] = []
        self.add(*hooks)
        self._refusal = load_lexicon(profile.language).reply("vetoed")

    def add(self, *hooks: Hook) -> None:
        self._hooks = sorted([*self._hooks, *hooks], key=lambda hook: -hook.priority)

    def apply(self, point: str, value: ValueT, notes: Notes) -> ValueT:
        """Raises Veto, with a reply. A hook that fails counts as a veto, so that a broken guardrail lets nothing by."""
        for hook in self._hooks:
            try:
                changed = getattr(hook, point)(value, notes)
                if changed is not None and not isinstance(changed, type(value)):
                    raise TypeError(f"it returned {changed!r}")
            except Veto as veto:
                raise Veto(str(veto) or self._refusal) from None
            except Exception:
                log.exception("the hook %s failed in %s", type(hook).__name__, point)
                raise Veto(self._refusal) from None
            value = value if changed is None else changed
        return value


def _imported(name: str, built_in: dict[str, type[Hook]]) -> type[Hook]:
    module, _, class_name = name.partition(":")
    if not class_name:
        raise ValueError(f"{unknown('hook', name, built_in)}, or module:Class")
    # The profile's keys are read in lower case.
    for key, value in vars(importlib.import_module(module)).items():
        if key.lower() == class_name.lower() and isinstance(value, type) and issubclass(value, Hook):
            return value
    raise ValueError(f"{module} has no subclass of Hook called {class_name}")
