"""Keeps the microphone and the speaker open, through absence, unplugging and return."""

import threading
import time
from collections.abc import Callable

from edgevox_ros.audio import cards
from edgevox_ros.audio.devices import Device, DeviceError

SILENT_AFTER_S = 0.4
RETRY_EVERY_S = 1.0


class Supervised:
    """A device counts as working for as long as it calls `touch`."""

    def __init__(self, what: str) -> None:
        self.device: Device | None = None
        self.is_card = False
        self._what = what
        self._touched_s = float("-inf")
        self._error = ""

    def touch(self) -> None:
        self._touched_s = time.monotonic()

    @property
    def silent_s(self) -> float:
        return time.monotonic() - self._touched_s

    @property
    def problem(self) -> str:
        return (self._error or f"the {self._what} is not running") if self.silent_s > SILENT_AFTER_S else ""

    def open(self) -> None:
        try:
            if self.device:
                self.device.open()
            self._error = ""
        except DeviceError as error:
            self._error = f"{error}; see 'edgevox-ros devices'"

    def close(self) -> None:
        if self.device:
            self.device.close()


class Supervisor:
    """Works on a thread of its own, since opening a card can block."""

    def __init__(self, microphone: Supervised, speaker: Supervised, is_speaking: Callable[[], bool]) -> None:
        self._microphone, self._both, self._is_speaking = microphone, (microphone, speaker), is_speaking
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join(timeout=2)

    def _run(self) -> None:
        known_cards = cards.plugged_in()
        for supervised in self._both:
            supervised.open()
        while not self._closed.wait(RETRY_EVERY_S):
            down = [each for each in self._both if each.is_card and each.silent_s > RETRY_EVERY_S]
            # A rescan interrupts both cards, so a broken speaker alone must not cause one every second.
            must_rescan = cards.plugged_in() != known_cards or (self._microphone in down and not self._is_speaking())
            if down and must_rescan:
                down = [each for each in self._both if each.is_card]
            for supervised in down:
                supervised.close()
            if down and must_rescan:
                known_cards = cards.plugged_in()
                cards.rescan()
            for supervised in down:
                supervised.open()
        for supervised in self._both:
            supervised.close()
