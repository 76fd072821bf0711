"""What the agent needs from the world. The agent node provides it over ROS."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from edgevox_ros.skills.calls import Call
from edgevox_ros.stt.transcript import Halt


class SkillFailed(Exception):
    """The message is the reason, as a sentence that can be spoken. It may be empty."""


@dataclass(frozen=True)
class Event:
    """See msg/Event.msg."""

    kind: str
    turn_id: int
    text: str = ""
    calls: tuple[Call, ...] = ()
    elapsed_ms: float = 0.0


class Robot(Protocol):
    async def perform(self, skill: str, fields: dict[str, Any], on_progress: Callable[[float], None]) -> Any:
        """Run a skill's binding and give its result, or raise SkillFailed.

        When cancelled, it ends the robot's work and waits for that, for a bounded time, before it gives way.
        """

    async def locate(self) -> tuple[float, float]:
        """The robot's position on the map. Raises SkillFailed."""

    async def change_volume(self, step_db: float) -> bool:
        """False if the volume goes no further. Raises SkillFailed."""

    def halt(self, halt: Halt) -> None: ...

    def release_lock(self) -> None: ...


class Outlet(Protocol):
    def say(self, text: str, chime: bool = False) -> None: ...

    def emit(self, event: Event) -> None: ...

    def state_changed(self) -> None: ...
