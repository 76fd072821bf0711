"""The room's own level. Babble is speech to a voice detector, so only loudness tells a speaker from it."""

from collections import deque

from edgevox_ros.audio.frames import frames_in

WINDOW_S = 8.0
QUIET_DBFS = -80.0
BABBLE_MARGIN_DB, MAX_EXTRA_MARGIN_DB = 2.0, 7.0
FOOLED_FROM = 0.5  # the detector's mean verdict on the quietest frames
MARGIN_PER_SPREAD = 2.0


class Background:
    def __init__(self, margin_db: float) -> None:
        # Begins as a quiet room, so that speech in the first seconds is not taken for the background.
        self._frames = deque([(QUIET_DBFS, 0.0)] * frames_in(0.2), maxlen=frames_in(WINDOW_S))
        self._margin_db = margin_db
        self.level_dbfs = self.speech_from_dbfs = QUIET_DBFS

    def add(self, level_dbfs: float, speech_probability: float) -> None:
        self._frames.append((max(level_dbfs, QUIET_DBFS), speech_probability))
        quietest = sorted(self._frames)[: len(self._frames) * 3 // 10]
        self.level_dbfs = quietest[len(quietest) // 3][0]
        spread_db = quietest[-1][0] - self.level_dbfs  # near 0 for a hum, 2 for babble
        # Where the detector itself tells speech from the noise, a wide margin would only cut off soft syllables.
        fooled = min(sum(probability for _, probability in quietest) / len(quietest) / FOOLED_FROM, 1)
        extra_db = fooled * min(BABBLE_MARGIN_DB + MARGIN_PER_SPREAD * spread_db, MAX_EXTRA_MARGIN_DB)
        self.speech_from_dbfs = self.level_dbfs + self._margin_db + extra_db
