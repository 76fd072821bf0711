"""Talking over the robot.

No one can tell "okay" from "okay, turn left" in 200 ms. So any sustained speech holds the reply at once,
and its transcript then decides whether the reply goes on or is cut.

The echo canceller that decides whether a person speaks also swallows their first syllables. The gentler
one does not, so it may hold a reply too, for as long as it has been letting none of the echo through.
"""

import re

from edgevox_ros.audio.frames import MicFrame, frames_in, level_dbfs
from edgevox_ros.audio.player import Player
from edgevox_ros.language.tokens import words_of
from edgevox_ros.settings import AudioSettings

SPEECH_PROBABILITY, MAYBE_SPEECH, CLEAR_OF_BACKGROUND_DB = 0.5, 0.1, 10
# Distrust of the gentler canceller, in the clean frames of playback that undo it.
DISTRUST_PER_LEAK, MOST_DISTRUST, TRUSTED_BELOW = 16, 160, 60


def _plain(text: str) -> str:
    return "".join(f"{word} " for word in words_of(text) if word[0].isalnum())


class BargeIn:
    def __init__(self, player: Player, settings: AudioSettings) -> None:
        self._player = player
        self._hold_after_frames = frames_in(settings.barge_in_s)
        self._resume_after_frames = frames_in(settings.resume_after_s)
        phrases = [re.escape(phrase) for phrase in map(_plain, settings.backchannels) if phrase]
        self._only_backchannels = re.compile(f"(?:{'|'.join(phrases)})*")
        self._speech_frames = self._frames_since_speech = 0
        self._half_duplex, self._distrust = settings.half_duplex, MOST_DISTRUST

    def _is_speech(self, frame: MicFrame) -> bool:
        if frame.speech_probability >= SPEECH_PROBABILITY:
            return True
        if self._half_duplex or self._player.held or not self._player.busy:
            return False
        is_loud = level_dbfs(frame.samples) > frame.background_dbfs + CLEAR_OF_BACKGROUND_DB
        is_voice, is_trusted = is_loud and frame.spotter_probability >= MAYBE_SPEECH, self._distrust < TRUSTED_BELOW
        self._distrust = (
            min(self._distrust + DISTRUST_PER_LEAK, MOST_DISTRUST) if is_voice else max(self._distrust - 1, 0)
        )
        return is_voice and is_trusted

    def on_frame(self, frame: MicFrame) -> None:
        self._speech_frames = self._speech_frames + 1 if self._is_speech(frame) else 0
        self._frames_since_speech += 1
        if self._speech_frames >= self._hold_after_frames:
            self._player.held, self._frames_since_speech = True, 0
        elif self._frames_since_speech >= self._resume_after_frames:
            self._player.held = False

    def on_final_transcript(self, text: str) -> None:
        if self._player.held and not self._only_backchannels.fullmatch(_plain(text)):
            self._player.cut_current()
        self._player.held = False
