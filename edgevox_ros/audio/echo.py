"""Echo cancellers and noise suppressors.

WebRTC's AEC3 removes all of the echo at once, but also much of what a person says over it. The linear
filter spares the person, but needs a few seconds to learn the room. So a canceller may give two signals.
"""

from collections.abc import Callable
from typing import NamedTuple

import pywebrtc_audio

from edgevox_ros.audio.frames import Samples
from edgevox_ros.audio.speex import LinearCanceller
from edgevox_ros.slots import ECHO_CANCELLER


class Cancelled(NamedTuple):
    for_words: Samples
    for_detection: Samples


def echo_canceller(name: str, tail_s: float) -> Callable[[Samples, Samples], Cancelled]:
    """Takes a frame of the microphone, and the frame that was played meanwhile."""
    engine = ECHO_CANCELLER.choose(name).load(tail_s=tail_s)

    def cancel(heard: Samples, played: Samples) -> Cancelled:
        output = engine(heard, played)
        return output if isinstance(output, Cancelled) else Cancelled(output, output)

    return cancel


def webrtc_canceller() -> Callable[[Samples, Samples], Samples]:
    return pywebrtc_audio.EchoCanceller().process


def both(tail_s: float) -> Callable[[Samples, Samples], Cancelled]:
    linear, webrtc = LinearCanceller(tail_s), webrtc_canceller()
    return lambda heard, played: Cancelled(linear(heard, played), webrtc(heard, played))


def webrtc_suppressor() -> Callable[[Samples], Samples]:
    return pywebrtc_audio.NoiseSuppressor().process


def unchanged() -> Callable[..., Samples]:
    return lambda heard, played=None: heard
