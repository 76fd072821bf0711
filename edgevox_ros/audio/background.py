"""The room's own level. Babble is speech to a voice detector, so only loudness tells a speaker from it."""

from collections import deque

from edgevox_ros.audio.frames import frames_in

WINDOW_S = 8.0
QUIET_DBFS = -80.0
MAX_EXTRA_MARGIN_DB = 5.0
MARGIN_PER_SPREAD = 2.0


class Background:
    def __init__(self, margin_db: float) -> None:
        # Begins as a quiet room, so that speech in the first seconds is not taken for the background.
        self._levels = deque([QUIET_DBFS] * frames_in(0.2), maxlen=frames_in(WINDOW_S))
        self._margin_db = margin_db
        self.level_dbfs = self.speech_from_dbfs = QUIET_DBFS

    def add(self, level_dbfs: float) -> None:
        self._levels.append(max(level_dbfs, QUIET_DBFS))
        ordered = sorted(self._levels)
        self.level_dbfs = ordered[len(ordered) // 10]
        spread_db = ordered[len(ordered) * 3 // 10] - self.level_dbfs  # near 0 for a hum, 2 for babble
        extra_db = min(MARGIN_PER_SPREAD * spread_db, MAX_EXTRA_MARGIN_DB)
        self.speech_from_dbfs = self.level_dbfs + self._margin_db + extra_db
