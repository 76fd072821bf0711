"""The parts of a profile that are about the agent, and not about the robot's body."""

from typing import Any

from pydantic import Field, field_validator

from edgevox_ros.errors import unknown
from edgevox_ros.schema import Schema
from edgevox_ros.skills.units import UNITS

MAX_BRIEF_CHARACTERS = 1500
PERSONAS, ROBOTS, ROUTINES, SIGNALS, SPECIALISTS = "personas", "robots", "routines", "signals", "specialists"


class Persona(Schema):
    """It has no key for a skill or a limit, so it can change none."""

    name: str = Field(min_length=1)
    aliases: list[str] = Field(default_factory=list)
    voice: str
    brief: str = Field(max_length=MAX_BRIEF_CHARACTERS)  # Markdown


class DayBudget(Schema):
    tokens: int | None = Field(None, ge=0)
    tool_calls: int | None = Field(None, ge=0)
    job_s: float | None = Field(None, ge=0)


class TurnBudget(Schema):
    tokens: int = Field(4000, ge=0)
    tool_calls: int = Field(10_000, ge=0)
    job_s: float = Field(3600, ge=0)


class Budgets(Schema):
    turn: TurnBudget = TurnBudget()
    day: DayBudget = DayBudget()


class Signal(Schema):
    """A number on a topic, for triggers."""

    topic: str
    type: str
    value: str  # a template over `result`
    unit: str = "number"
    aliases: list[str] = Field(default_factory=list)

    @field_validator("unit")
    @classmethod
    def _check_unit(cls, unit: str) -> str:
        if unit not in UNITS:
            raise ValueError(unknown("unit", unit, UNITS))
        return unit


class Specialist(Schema):
    instructions: str = Field(max_length=MAX_BRIEF_CHARACTERS)
    skills: list[str]
    aliases: list[str] = Field(default_factory=list)


class McpServer(Schema):
    command: list[str] = Field(min_length=1)
    tools: dict[str, dict[str, Any]]  # the only ones that become skills, each with further keys of a skill
