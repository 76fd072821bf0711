"""A call of a skill."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from edgevox_ros.skills.skill import Value


@dataclass(frozen=True)
class Call:
    skill: str
    args: dict[str, Value] = field(default_factory=dict)  # only what was said, under canonical names
    said: dict[str, str] = field(default_factory=dict, compare=False)  # quantities in the speaker's own units
    assumed: bool = field(default=False, compare=False)  # more words could yet change a value that these imply

    def __str__(self) -> str:
        args = (f"{name}={value:g}" if type(value) is float else f"{name}={value}" for name, value in self.args.items())
        return f"{self.skill}({', '.join(args)})"


def calls_as_data(calls: Sequence[Call]) -> list[dict[str, Any]]:
    return [{"skill": call.skill, "args": call.args} for call in calls]
