"""Whether speech is meant for the robot even without its name."""

from collections.abc import Callable

from edgevox_ros.agent.turn import now_s
from edgevox_ros.settings import AgentSettings


class Attention:
    def __init__(self, settings: Callable[[], AgentSettings]) -> None:
        self.button_held = False
        self._settings = settings
        self._open_until_s = float("-inf")

    @property
    def is_open(self) -> bool:
        return self._settings().address == "always" or self.button_held or now_s() < self._open_until_s

    @property
    def answers_to_name(self) -> bool:
        return self._settings().address != "button"

    def renew(self) -> None:
        if self.answers_to_name:
            self._open_until_s = now_s() + self._settings().open_for_s

    def close(self) -> None:
        self._open_until_s = float("-inf")
