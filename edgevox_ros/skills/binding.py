"""What a skill does on the robot: one ROS interface, or a Python function."""

from typing import Any

from pydantic import Field, field_validator, model_validator

from edgevox_ros.schema import Schema
from edgevox_ros.skills.routine import Node
from edgevox_ros.skills.templates import variables

_TYPED = ("action", "service", "topic", "publish")
_KINDS = (*_TYPED, "parameter", "function", "routine", "program")
_PAYLOADS = {"goal": "action", "request": "service", "message": "publish", "value": "parameter"}


class Binding(Schema):
    action: str | None = None
    service: str | None = None
    topic: str | None = None  # its next message is the result
    publish: str | None = None  # a topic to send one message on
    parameter: str | None = Field(None, pattern=".+/.+")  # NODE/NAME; set if there is a value, and read otherwise
    function: str | None = Field(None, pattern=".+:.+")  # MODULE:NAME
    routine: Node | None = None
    program: list[str] | None = Field(None, min_length=1)  # and its arguments, which may be templates
    type: str | None = None
    goal: dict[str, Any] = Field(default_factory=dict)
    request: dict[str, Any] = Field(default_factory=dict)
    message: dict[str, Any] = Field(default_factory=dict)
    value: Any = None
    timeout_s: float | None = Field(None, gt=0)
    succeeded: str | None = None  # a template over `result`, in place of the goal's status and a `success` field
    progress: str | None = None  # the field of the feedback and result that templates get back as `done`

    @property
    def kind(self) -> str | None:
        return next((kind for kind in _KINDS if getattr(self, kind)), None)

    @property
    def is_ros(self) -> bool:
        return self.kind in (*_TYPED, "parameter")

    @property
    def endpoint(self) -> str:
        return str(getattr(self, self.kind)) if self.kind else ""

    @property
    def payload_key(self) -> str:
        return next((key for key, kind in _PAYLOADS.items() if kind == self.kind), "request")

    @property
    def payload(self) -> Any:
        return self.program or getattr(self, self.payload_key)

    @property
    def changes_something(self) -> bool:
        return bool(
            self.action or self.service or self.publish or self.value is not None or (self.kind and not self.is_ros)
        )

    @field_validator("goal", "request", "message", mode="before")
    @classmethod
    def _allow_null(cls, fields: Any) -> Any:
        """It empties what a pack or an extended robot gave."""
        return {} if fields is None else fields

    @model_validator(mode="after")
    def _check(self) -> "Binding":
        if sum(bool(getattr(self, kind)) for kind in _KINDS) > 1:
            raise ValueError(f"give only one of {', '.join(_KINDS)}")
        if (self.kind in _TYPED) != bool(self.type):
            raise ValueError("an action, service or topic needs a type, such as std_srvs/srv/Trigger, and vice versa")
        for key, kind in _PAYLOADS.items():
            if getattr(self, key) not in (None, {}) and self.kind != kind:
                raise ValueError(f"{key} goes with {kind}")
        if self.program and "{" in self.program[0]:
            raise ValueError("the program's own name cannot be a template")
        if bool(self.progress) != ("done" in variables(self.goal)):
            raise ValueError("progress and a goal that subtracts `done` go together")
        return self


class Case(Binding):
    """A binding that takes the place of the skill's own when its template is true."""

    when: str


class ServiceCall(Schema):
    service: str
    type: str
    request: dict[str, Any] = Field(default_factory=dict)
