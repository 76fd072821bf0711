"""Talking over the robot.

No one can tell "okay" from "okay, turn left" in 200 ms. So any sustained speech holds the reply at once,
and its transcript then decides whether the reply goes on or is cut.
"""

import re

from edgevox_ros.audio.frames import frames_in
from edgevox_ros.audio.player import Player
from edgevox_ros.language.tokens import words_of
from edgevox_ros.settings import AudioSettings

SPEECH_PROBABILITY = 0.5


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

    def on_frame(self, speech_probability: float) -> None:
        self._speech_frames = self._speech_frames + 1 if speech_probability >= SPEECH_PROBABILITY else 0
        self._frames_since_speech += 1
        if self._speech_frames >= self._hold_after_frames:
            self._player.held, self._frames_since_speech = True, 0
        elif self._frames_since_speech >= self._resume_after_frames:
            self._player.held = False

    def on_final_transcript(self, text: str) -> None:
        if self._player.held and not self._only_backchannels.fullmatch(_plain(text)):
            self._player.cut_current()
        self._player.held = False
