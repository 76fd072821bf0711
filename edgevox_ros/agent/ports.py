"""What the agent needs from the world. The agent node provides it over ROS."""

from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from typing import Any, Protocol

from edgevox_ros.skills.binding import Binding
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Point
from edgevox_ros.stt.transcript import Halt
from edgevox_ros.stt.vocabulary import Vocabulary


class SkillFailed(Exception):
    """The message is the reason, as a sentence that can be spoken. It may be empty."""


class Interrupted(SkillFailed):
    """Someone else ended it on purpose, so no routine tries it again."""


@dataclass(frozen=True)
class Event:
    """See msg/Event.msg."""

    kind: str
    turn_id: int
    text: str = ""
    calls: tuple[Call, ...] = ()
    elapsed_ms: float = 0.0


@dataclass(frozen=True)
class Job:
    skill: str
    binding: Binding
    fields: Any  # its goal, request, message or value, filled in
    on_progress: Callable[[float], None]
    on_feedback: Callable[[Any], None]
    judge: Callable[[Any], bool] | None  # whether a result is a success, where the binding says how to tell


class Robot(Protocol):
    node: Any  # for Python skills
    namespace: str

    @property
    def team(self) -> Any:
        """See ros/team.py."""

    def watching(
        self, topic: str, type_name: str, on_message: Callable[[Any], object]
    ) -> AbstractAsyncContextManager[None]:
        """`on_message` may be called on any thread."""

    async def command_teammate(self, name: str, text: str, via: Sequence[str]) -> tuple[str, list[str]]:
        """Its outcome and replies. It is cancelled as `perform` is. Raises SkillFailed."""

    def halt_teammate(self, name: str) -> None: ...

    async def perform(self, job: Job) -> Any:
        """Run a binding and give its result, or raise SkillFailed.

        When cancelled, it ends the robot's work and waits for that, for a bounded time, before it gives way.
        """

    async def locate(self) -> Point:
        """Raises SkillFailed."""

    def moves_for_another(self) -> bool:
        """Whether a motion server has a goal that is not ours."""

    async def change_volume(self, step_db: float) -> bool:
        """False if the volume goes no further. Raises SkillFailed."""

    def halt(self, halt: Halt) -> None: ...

    def release_lock(self) -> None: ...


class Outlet(Protocol):
    def say(self, text: str, chime: bool = False) -> None: ...

    def rehearse(self, text: str) -> None:
        """It will likely be said in a moment."""

    def emit(self, event: Event) -> None: ...

    def hand_over(self, turn_id: int, calls: Sequence[Call]) -> None:
        """A validated plan, for others to run."""

    def expect(self, vocabulary: Vocabulary) -> None: ...

    def state_changed(self) -> None: ...
