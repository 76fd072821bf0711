"""A scenario's file. docs/testing.md explains each key."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field, PrivateAttr, field_validator, model_validator

from edgevox_ros.errors import SetupError
from edgevox_ros.schema import Schema, read_yaml, validated
from edgevox_ros.skills.skill import Value

Seconds = Annotated[float, Field(ge=0, le=600)]


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]


class WorldChange(Schema):
    pose: tuple[float, float, float] | None = None  # x, y and the heading in degrees
    lights: dict[str, bool] = Field(default_factory=dict)
    battery: float | None = Field(None, ge=0, le=1)
    objects: dict[str, tuple[float, float, float]] = Field(default_factory=dict)


class Step(Schema):
    type: str | None = None
    say: list[Seconds | str] | None = None  # words, and pauses between them
    play: str | None = None
    world: WorldChange | None = None
    wait_s: Seconds | None = None
    after_s: Seconds | None = None  # it comes this long after the last step, without waiting for the robot

    @field_validator("say", mode="before")
    @classmethod
    def _allow_plain_words(cls, say: object) -> object:
        return [say] if isinstance(say, str) else say

    @model_validator(mode="after")
    def _check(self) -> "Step":
        if sum(each is not None for each in (self.type, self.say, self.play, self.world, self.wait_s)) != 1:
            raise ValueError("a step is exactly one of type, say, play, world and wait_s")
        if self.say is not None and not any(isinstance(part, str) and any(map(str.isalnum, part)) for part in self.say):
            raise ValueError("say needs words")
        return self


class User(Schema):
    voice: str = "en_US-kristin-medium"
    speaks: bool = False  # its answers, and what the model says, are spoken and not typed
    answers: dict[Pattern, str] = Field(default_factory=dict)  # to the robot's questions
    goal: str = ""  # the language model pursues it, after the steps
    most_turns: int = Field(4, ge=1, le=20)


class Room(Schema):
    snr_db: float | None = Field(None, ge=-10, le=80)
    noise: str = ""  # a recording; empty for a steady rumble
    echo: float = Field(0.0, ge=0, le=2)


class Expectation(Schema):
    calls: list[str | dict[str, dict[str, Value]]] | None = None
    outcome: str | None = None
    replies: list[Pattern] = Field(default_factory=list)
    moved: bool | None = None
    place: str | None = None
    position: tuple[float, float] | None = None
    heading_deg: float | None = None
    within_m: float = Field(0.12, gt=0)
    within_deg: float = Field(5.0, gt=0)
    lights: dict[str, bool] = Field(default_factory=dict)
    holding: str | None = None
    objects: dict[str, str] = Field(default_factory=dict)  # where each is, as the arm says it


class Scenario(Schema):
    robot: str = "scout"
    sim: str | None = "default"
    set: list[str] = Field(default_factory=list)
    instructions: str = ""
    start: WorldChange = WorldChange()
    room: Room = Room()
    user: User = User()
    steps: list[Step] = Field(default_factory=list, max_length=200)
    expect: Expectation
    timeout_s: Seconds = 90
    _path: Path = PrivateAttr()

    @property
    def path(self) -> Path:
        return self._path

    @property
    def has_sound(self) -> bool:
        return self.user.speaks or any(step.say or step.play for step in self.steps)

    @model_validator(mode="after")
    def _check(self) -> "Scenario":
        if not self.steps and not self.user.goal:
            raise ValueError("a scenario needs steps, or a user with a goal")
        if not self.expect.model_dump(exclude_defaults=True, exclude={"within_m", "within_deg"}):
            raise ValueError("expect: it must hold something, or the scenario could not fail")
        return self


def load_scenarios(where: Path) -> dict[str, Scenario]:
    """By name: the path within the folder."""
    files = sorted(file for file in where.rglob("*") if file.suffix.lower() in (".yaml", ".yml"))
    if not files and not where.is_file():
        raise SetupError(f"{where} is neither a scenario's file nor a folder with one")
    scenarios = {}
    for file in files or [where]:
        scenario = validated(Scenario, read_yaml(file), file)
        if (own_profile := file.parent / scenario.robot).is_file():
            scenario = scenario.model_copy(update={"robot": str(own_profile.resolve())})
        scenario._path = file
        name = str(file.relative_to(where).with_suffix("")) if files else file.stem
        scenarios[name if name not in scenarios else f"{name}{file.suffix}"] = scenario
    return scenarios
