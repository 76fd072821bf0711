"""What the rest of the system needs from a speech recogniser, and what it makes use of if it is there."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol, runtime_checkable

from edgevox_ros.audio.frames import Samples


class Heard(NamedTuple):
    text: str
    confidence: float


class Recogniser(Protocol):
    def transcribe(self, samples: Samples, hurry: bool = False) -> Heard:
        """Up to ten seconds of sound. The text is empty if it holds no speech. In a hurry, it makes no second try."""


@runtime_checkable
class Expecting(Protocol):
    def expect(self, hint: str) -> None:
        """Lean toward the words of this text."""


@runtime_checkable
class Spotting(Protocol):
    def spot(self, samples: Samples, words: Sequence[str], hint: str) -> float:
        """The probability that a second of sound holds one of `words`, when leaning toward `hint`."""


@runtime_checkable
class Streaming(Protocol):
    def follow(self, samples: Samples) -> bool:
        """Do a little work on the speech so far, of which `transcribe` will get more. False if none is left."""


@runtime_checkable
class Retrying(Protocol):
    def before_retry(self, callback: Callable[[], object]) -> None:
        """It is to be called between two decodes of one transcript, which together can outlast a heartbeat."""
