"""A recording through the same front end and listener as the live path, as fast as it will go."""

from collections.abc import Iterator

import numpy as np

from edgevox_ros.audio.frames import FRAME_S, FRAME_SAMPLES, RATE_HZ, Chunker, Samples, silence
from edgevox_ros.audio.frontend import Frontend
from edgevox_ros.settings import AudioSettings, SttSettings
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stt.listener import Engines, Listener
from edgevox_ros.stt.transcript import Halt, Transcript

LEAD_S = 0.3


def listen_to(
    samples: Samples, engines: Engines, profile: Profile, audio: AudioSettings, stt: SttSettings
) -> Iterator[tuple[float, Transcript | Halt]]:
    """All that the listener sends, each with the time into the recording at which it does."""
    sent: list[Transcript | Halt] = []
    frontend, listener = Frontend(audio), Listener(engines, profile, stt, sent.append)
    tail_s = max(stt.final_after_s, stt.turn_patience_s if engines.turn_is_over else 0) + 0.2
    padded = np.concatenate([silence(round(LEAD_S * RATE_HZ)), samples, silence(round(tail_s * RATE_HZ))])
    for count, frame in enumerate(Chunker(FRAME_SAMPLES)(padded), 1):
        stamp_s = count * FRAME_S - LEAD_S
        listener.feed(frontend(frame, silence(FRAME_SAMPLES), stamp_s))
        while listener.work():
            pass
        yield from ((stamp_s, message) for message in sent)
        sent.clear()
