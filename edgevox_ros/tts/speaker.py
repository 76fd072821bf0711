"""A reply to sound, a sentence at a time."""

from collections.abc import Callable, Iterator
from functools import lru_cache

import numpy as np
import soxr
from numpy.typing import ArrayLike

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.tts.text import sentences, speakable

CACHED_SENTENCES = 200
PAUSE_S = 0.15

Voice = Callable[[str], Samples]


def conformed(samples: ArrayLike, rate_hz: int) -> Samples:
    """At our rate, and as loud as Piper, so that `audio.volume` means the same for every voice."""
    sound: Samples = soxr.resample(np.asarray(samples, np.float32).ravel(), rate_hz, RATE_HZ)
    return sound / np.float32(max(np.abs(sound).max(initial=0), 0.01))


class Speaker:
    def __init__(self, voice: Voice, lexicon: Lexicon) -> None:
        self._voice = lru_cache(CACHED_SENTENCES)(voice)
        self._lexicon = lexicon

    def __call__(self, text: str) -> Iterator[Samples]:
        for sentence in sentences(speakable(text, self._lexicon)):
            yield np.concatenate([self._voice(sentence), silence(round(PAUSE_S * RATE_HZ))])


def stock_phrases(profile: Profile, lexicon: Lexicon) -> list[str]:
    """The replies that come often and never vary, to be synthesised ahead."""
    common = [lexicon.replies[key] for key in ("halted", "done", "cancelled", "not_understood")]
    own = [text for skill in profile.skills.values() for text in (skill.say.start, skill.say.done)]
    return [text for text in common + own if text and "{" not in text][:20]


def chime() -> Samples:
    time_s = np.arange(round(0.09 * RATE_HZ)) / RATE_HZ
    tones = [0.5 * np.sin(2 * np.pi * pitch_hz * time_s) * np.hanning(len(time_s)) for pitch_hz in (880, 1320)]
    return np.concatenate(tones).astype(np.float32)
