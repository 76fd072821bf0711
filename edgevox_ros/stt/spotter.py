"""Hears a stop word while the person is still speaking."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from edgevox_ros.audio.frames import FRAME_S, MicFrame, Samples, frames_in, level_dbfs
from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.settings import SttSettings
from edgevox_ros.stt.own_voice import OwnVoice
from edgevox_ros.stt.recogniser import Recogniser, Spotting

WINDOW_S = 0.9
WINDOW_FRAMES = frames_in(WINDOW_S)
RUNNING_FRAMES = frames_in(0.2)
LOOK_UNTIL_S = 0.15  # after the last sound of speech
MAYBE_SPEECH = 0.1
REST_OF_WORD_S = 0.4
LEEWAY, RUNNING_LEEWAY = 2, 1.25  # how much less sure the first of two looks may be
LATE_FROM_LOOKS = 1.5
LOUD_WITHIN_DB = 10  # of the loudest frame
HISS_FROM_DB = 2  # differencing lifts an "s" by 5 dB, and lowers a vowel by 10
SOUND_FRAMES = frames_in(0.08)  # longer than a knock


def _awaits_vowel(window: Sequence[MicFrame]) -> bool:
    """Until its vowel is heard, "Scout" or "speak" sounds like "stop", and its "s" can last for two looks."""
    levels = np.array([level_dbfs(frame.samples) for frame in window])
    is_hiss = np.array([level_dbfs(np.diff(frame.samples)) for frame in window]) > levels + HISS_FROM_DB
    is_loud = levels > levels.max() - LOUD_WITHIN_DB
    return bool((is_loud & is_hiss).sum() >= SOUND_FRAMES > (is_loud & ~is_hiss).sum())


class _Look(NamedTuple):
    end_s: float = float("-inf")
    probability: float = 0.0
    leeway: float = LEEWAY
    awaits_vowel: bool = False


class Spotter:
    def __init__(
        self,
        recogniser: Recogniser,
        words: StopWords,
        own_voice: OwnVoice,
        settings: SttSettings,
        hears_keyword: Callable[[Samples], bool] | None = None,
    ) -> None:
        self._recogniser, self._words, self._own_voice, self._settings = recogniser, words, own_voice, settings
        self._speech_s = self._now_s = self._deaf_until_s = float("-inf")
        self._before_last = self._last = _Look()
        self._hears_keyword, self._has_keyword = hears_keyword, False

    def feed(self, frame: MicFrame) -> None:
        self._now_s = frame.stamp_s
        if self._hears_keyword and self._hears_keyword(frame.samples) and self._now_s > self._deaf_until_s:
            self._has_keyword = True
        if max(frame.spotter_probability, frame.speech_probability) >= MAYBE_SPEECH:
            self._speech_s = frame.stamp_s

    @property
    def _has_news(self) -> bool:
        return self._last.end_s < self._speech_s + LOOK_UNTIL_S and self._speech_s > self._deaf_until_s

    @property
    def due(self) -> bool:
        is_time = self._now_s - self._last.end_s >= self._settings.spot_every_s - 0.005
        return self._has_keyword or (self._has_news and is_time)

    @property
    def suspects(self) -> bool:
        """The last look half heard a stop word, so the next must not wait for a transcript."""
        return self._has_keyword or (self._has_news and self._is_promising(self._last))

    def _is_promising(self, look: _Look) -> bool:
        return LEEWAY * look.probability >= self._settings.stop_threshold

    def disarm(self) -> None:
        """The stop word that has just been heard must not count again."""
        self._deaf_until_s = self._now_s + REST_OF_WORD_S
        self._last = _Look(self._now_s)

    def look(self, history: Sequence[MicFrame]) -> bool:
        has_keyword, self._has_keyword = self._has_keyword, False
        if has_keyword and self._window(history, self._now_s):
            return True
        before, last, newest = self._before_last, self._last, self._look_at(history, self._now_s)
        self._before_last, self._last = last, newest
        if self._agree(last, newest):
            return True
        # Over a reply, "stop" may be clear for only 0.2 s, and a busy machine skips the look that would confirm it.
        # That look is made up only once the word has faded, since until then it would delay the next.
        if newest.probability >= self._settings.stop_threshold or not self._is_promising(last):
            return False
        every_s = self._settings.spot_every_s
        if self._has_skipped(last, newest) and self._agree(last, self._look_at(history, last.end_s + every_s)):
            return True
        may_be_second = self._has_skipped(before, last) and self._agree(last, last)
        return may_be_second and self._agree(self._look_at(history, last.end_s - every_s), last)

    def _has_skipped(self, first: _Look, second: _Look) -> bool:
        return LATE_FROM_LOOKS * self._settings.spot_every_s <= second.end_s - first.end_s < WINDOW_S

    def _agree(self, first: _Look, second: _Look) -> bool:
        """It takes two looks, since the first sounds of "step" or "store" pass for the start of "stop"."""
        probability = min(second.probability, second.leeway * first.probability)
        return probability >= self._settings.stop_threshold and not second.awaits_vowel

    def _window(self, history: Sequence[MicFrame], end_s: float) -> list[MicFrame]:
        """Empty if nothing in it may count."""
        frames = [frame for frame in history if self._deaf_until_s < frame.stamp_s <= end_s + FRAME_S / 2]
        window = frames[-WINDOW_FRAMES:]
        return window if window and not self._may_be_own_word(window) else []

    def _look_at(self, history: Sequence[MicFrame], end_s: float) -> _Look:
        if not (window := self._window(history, end_s)):
            return _Look(end_s)
        # In running speech both looks must be nearly sure, since "laptop" and "pick up" give one high look.
        is_running = all(frame.speech_probability >= MAYBE_SPEECH for frame in window[:RUNNING_FRAMES])
        leeway = RUNNING_LEEWAY if is_running and len(window) == WINDOW_FRAMES else LEEWAY
        probability = self._spot(np.concatenate([frame.samples for frame in window]))
        return _Look(end_s, probability, leeway, _awaits_vowel(window))

    def _spot(self, samples: Samples) -> float:
        if isinstance(self._recogniser, Spotting):
            return self._recogniser.spot(samples, self._words.phrases, self._words.hint)
        # The confidence is that of the least certain word, which is one that the window has cut in two.
        return float(self._words.found_in(self._recogniser.transcribe(samples, hurry=True).text))

    def _may_be_own_word(self, window: list[MicFrame]) -> bool:
        """While the robot says something like "stop", or its name, only a detected person counts."""
        own_text = self._own_voice.text_during(window[0].stamp_s, window[-1].stamp_s)
        person_frames = sum(frame.speech_probability >= self._settings.speech_threshold for frame in window)
        is_risky = self._words.lookalike_in(own_text) or self._words.robot_name in own_text.lower()
        return is_risky and person_frames < frames_in(self._settings.min_speech_s)
