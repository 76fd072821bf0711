"""Whisper is as sure of itself in noise as in quiet, and wrong far more often. So noise discounts its confidence."""

import numpy as np

from edgevox_ros.audio.frames import frames_in, level_dbfs
from edgevox_ros.stt.segmenter import Utterance

CLEAR_DB = 22.0  # vowels this far above other voices are taken at face value
DOUBLING_DB = 2.7  # each step closer doubles the doubt
STEADY_NOISE_BONUS_DB = 8.0  # noise that is not speech adds no words of its own
LEAST_EXPONENT = 0.6
BEFORE_SPEECH_FRAMES = frames_in(0.2)


def discounted(confidence: float, utterance: Utterance) -> float:
    frames = utterance.frames[: utterance.speech_frames]
    vowels_dbfs = np.percentile([level_dbfs(frame.samples) for frame in frames], 75)
    voices = np.mean([frame.spotter_probability for frame in frames[:BEFORE_SPEECH_FRAMES]])
    margin_db = vowels_dbfs - frames[0].background_dbfs + STEADY_NOISE_BONUS_DB * (1 - voices)
    return float(min(confidence, 1) ** max(2 ** ((CLEAR_DB - margin_db) / DOUBLING_DB), LEAST_EXPONENT))
