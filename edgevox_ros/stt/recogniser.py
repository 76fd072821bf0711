"""What the rest of the system needs from a speech recogniser."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from edgevox_ros.audio.frames import Samples


class Heard(NamedTuple):
    text: str
    confidence: float


class Recogniser(Protocol):
    def expect(self, hint: str) -> None:
        """Lean toward the words of this text."""

    def transcribe(self, samples: Samples) -> Heard:
        """Up to ten seconds of sound. The text is empty if it holds no speech."""

    def spot(self, samples: Samples, words: Iterable[str]) -> Heard:
        """A quick look at a second of sound. The confidence is that one of `words` is in it."""
