"""The one sound format inside the system: mono floats at 16 kHz, in frames of 20 ms."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

RATE_HZ = 16_000
FRAME_S = 0.02
FRAME_SAMPLES = 320

Samples = NDArray[np.float32]


@dataclass(frozen=True)
class MicFrame:
    """See msg/AudioFrame.msg."""

    samples: Samples
    stamp_s: float
    speech_probability: float
    spotter_probability: float
    background_dbfs: float


def silence(count: int) -> Samples:
    return np.zeros(count, np.float32)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_S)


def level_dbfs(samples: Samples) -> float:
    return 10 * math.log10(float(samples @ samples) / max(len(samples), 1) + 1e-10)


def to_pcm(samples: Samples) -> NDArray[np.int16]:
    return np.array(samples.clip(-1, 1) * 32767, np.int16)


def from_pcm(pcm: NDArray[np.int16]) -> Samples:
    return pcm.astype(np.float32) / np.float32(32767)


class Chunker:
    """Cuts a stream into pieces of one size."""

    def __init__(self, size: int) -> None:
        self._size, self._rest = size, silence(0)

    def __call__(self, samples: Samples) -> list[Samples]:
        joined = np.concatenate([self._rest, samples])
        whole = len(joined) // self._size * self._size
        self._rest = joined[whole:]
        return list(joined[:whole].reshape(-1, self._size))
