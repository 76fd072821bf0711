"""Echo cancellers and noise suppressors.

WebRTC's AEC3 removes all of the echo at once, but also much of what a person says over it. The linear
filter spares the person, but needs a few seconds to learn the room. So a canceller gives two signals.
"""

from collections.abc import Callable
from typing import NamedTuple

import pywebrtc_audio

from edgevox_ros.audio.frames import Samples
from edgevox_ros.audio.speex import LinearCanceller, Suppressor


class Cancelled(NamedTuple):
    for_words: Samples
    for_detection: Samples


def echo_canceller(name: str, tail_s: float) -> Callable[[Samples, Samples], Cancelled]:
    """Takes a frame of the microphone, and the frame that was played meanwhile."""
    engines: list[Callable[[Samples, Samples], Samples]] = []
    if name in ("linear", "both"):
        engines.append(LinearCanceller(tail_s))
    if name in ("webrtc", "both"):
        engines.append(pywebrtc_audio.EchoCanceller().process)

    def cancel(heard: Samples, played: Samples) -> Cancelled:
        outputs = [engine(heard, played) for engine in engines] or [heard]
        return Cancelled(outputs[0], outputs[-1])

    return cancel


DENOISERS: dict[str, Callable[[], Callable[[Samples], Samples]]] = {
    "none": lambda: lambda frame: frame,
    "webrtc": lambda: pywebrtc_audio.NoiseSuppressor().process,
    "speex": Suppressor,
}
