"""What the recogniser tells the agent. See msg/Transcript.msg and msg/Halt.msg."""

from dataclasses import dataclass
from enum import IntEnum


class Kind(IntEnum):
    FINAL = 0
    PROVISIONAL = 1
    SPEAKING = 2
    LOST = 3
    TOO_LONG = 4


@dataclass(frozen=True)
class Transcript:
    kind: Kind
    utterance_id: int
    start_s: float
    end_s: float
    text: str = ""
    confidence: float = 1.0
    halted: bool = False
    woken: bool = False
    speaker: str = ""


@dataclass(frozen=True)
class Halt:
    source: str
    stamp_s: float
    utterance_id: int = 0

    @property
    def key(self) -> int:
        """Matches a halt with the guard's report."""
        return self.utterance_id or round(self.stamp_s * 1000)
