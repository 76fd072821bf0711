"""Speech and noise for tests and benchmarks. The person has another voice than the robot."""

import numpy as np
from scipy.signal import fftconvolve

from edgevox_ros.apps.virtual_microphone import synthesised
from edgevox_ros.audio.frames import RATE_HZ, silence
from edgevox_ros.models.catalog import piper_model
from edgevox_ros.tts.piper import Piper

PERSON, ROBOT = "en_US-kristin-medium", "en_US-ljspeech-medium"
CHATTER = [
    "We had lunch by the river on Tuesday, and the weather was lovely.",
    "My brother never answers his phone when it really matters.",
    "The quarterly numbers look better than anyone had expected.",
    "I think the second movie was much funnier than the first.",
    "She moved to another city last year, for a job at the hospital.",
    "Nobody told me that the meeting had been moved to the morning.",
]


def speech(text, voice=PERSON):
    return synthesised(text, voice)


def pause(seconds):
    return silence(round(seconds * RATE_HZ))


def joined(*parts):
    """Texts are spoken, and numbers are seconds of silence."""
    sounds = [speech(p) if isinstance(p, str) else p if isinstance(p, np.ndarray) else pause(p) for p in parts]
    return np.concatenate(sounds)


def reverberant(samples, rng, decay_s=0.4, direct_db=6):
    time_s = np.arange(round(decay_s * RATE_HZ)) / RATE_HZ
    response = rng.normal(size=len(time_s)) * 10 ** (-3 * time_s / decay_s) * (time_s > 0.004)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    return (fftconvolve(samples, response)[: len(samples)] / np.linalg.norm(response)).astype(np.float32)


def babble(seconds, rng, talkers=6, voices=(PERSON, ROBOT)):
    """At an RMS of 1."""
    count, mix = round(seconds * RATE_HZ), 0
    for talker in range(talkers):
        talk = np.concatenate([speech(text, voices[talker % len(voices)]) for text in rng.permutation(CHATTER)])
        mix = mix + reverberant(np.resize(np.roll(talk, rng.integers(len(talk))), count), rng, direct_db=-3)
    return mix / mix.std()


def hum_and_knocks(seconds, rng):
    time_s = np.arange(round(seconds * RATE_HZ)) / RATE_HZ
    hum = sum(0.03 / n * np.sin(2 * np.pi * 110 * n * time_s) for n in range(1, 8))
    knocks = 0.4 * rng.normal(size=len(time_s)) * np.exp(-(time_s % 0.7) * 60)
    return (hum + knocks).astype(np.float32)


def quick_word(word, seconds=0.2):
    """Said fast, as people say "stop"."""
    voice = Piper(piper_model(PERSON).fetch(), steady=True)
    for voice._style.length_scale in np.arange(1, 0.1, -0.05):
        samples = voice(f"{word}!")
        loud = np.flatnonzero(np.abs(samples) > 0.25)
        if loud[-1] - loud[0] <= seconds * RATE_HZ:
            return 0.5 * samples
    raise AssertionError(f"{word} cannot be said in {seconds} s")
