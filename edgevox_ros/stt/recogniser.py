"""What the rest of the system needs from a speech recogniser."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from edgevox_ros.audio.frames import Samples


class Heard(NamedTuple):
    text: str
    confidence: float


class Recogniser(Protocol):
    def expect(self, hint: str) -> None:
        """Lean toward the words of this text."""

    def transcribe(self, samples: Samples, hurry: bool = False) -> Heard:
        """Up to ten seconds of sound. The text is empty if it holds no speech. In a hurry, it makes no second try."""

    def spot(self, samples: Samples, words: Sequence[str], hint: str) -> float:
        """The probability that a second of sound holds one of `words`, when leaning toward `hint`."""
