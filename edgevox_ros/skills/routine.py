"""A routine: a tree whose leaves are skills, agents and words. YAML and Python both build these nodes."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field, model_validator

from edgevox_ros.schema import Schema

# Each kind, and the further keys that it needs and that it may have.
KINDS: dict[str, tuple[set[str], set[str]]] = {
    "run": (set(), {"args", "keep"}),
    "say": (set(), set()),
    "wait_s": (set(), set()),
    "tell": ({"text"}, {"keep"}),
    "sequence": (set(), set()),
    "fallback": (set(), set()),
    "parallel": (set(), set()),
    "router": (set(), set()),
    "loop": ({"times"}, {"until"}),
    "retry": ({"times"}, {"pause_s"}),
    "timeout": ({"seconds"}, set()),
    "supervisor": ({"times"}, {"pause_s"}),
    "orchestrator": ({"skills"}, set()),
}
MAX_TIMES = 1000


class Node(Schema):
    """docs/routines.md explains each key. A string may be a template."""

    run: str | None = None
    say: str | None = None
    wait_s: float | str | None = None
    tell: str | None = None
    sequence: list["Node"] | None = Field(None, min_length=1)
    fallback: list["Node"] | None = Field(None, min_length=1)
    parallel: list["Node"] | None = Field(None, min_length=1)
    router: list["Node"] | None = Field(None, min_length=1)
    supervisor: list["Node"] | None = Field(None, min_length=1)
    loop: "Node | None" = None
    retry: "Node | None" = None
    timeout: "Node | None" = None
    orchestrator: str | None = None

    when: str | None = None
    args: dict[str, Any] | None = None
    keep: str | None = Field(None, pattern=r"^[a-z]\w*$")
    text: str | None = None
    times: int | str | None = None
    until: str | None = None
    seconds: float | str | None = None
    pause_s: float | None = Field(None, ge=0)
    skills: list[str] | None = Field(None, min_length=1)

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind) is not None)

    @property
    def children(self) -> list["Node"]:
        inner = getattr(self, self.kind)
        return [inner] if isinstance(inner, Node) else inner if isinstance(inner, list) else []

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @model_validator(mode="after")
    def _check(self) -> "Node":
        given = {key for key, value in self if value is not None} - {"when"}
        if len(given & KINDS.keys()) != 1:
            raise ValueError(f"a step is exactly one of {', '.join(KINDS)}")
        needed, optional = KINDS[self.kind]
        for key in needed - given:
            raise ValueError(f"{self.kind} needs {key}")
        for key in given - needed - optional - {self.kind}:
            raise ValueError(f"{key} does not go with {self.kind}")
        if isinstance(self.times, int) and not 1 <= self.times <= MAX_TIMES:
            raise ValueError(f"times must be 1 to {MAX_TIMES}")
        return self
