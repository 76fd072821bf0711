"""Text to streamed audio."""

import os
import queue
import threading
import time
from collections.abc import Collection
from concurrent.futures import wait
from contextlib import suppress
from functools import partial
from itertools import chain
from typing import Any

from std_msgs.msg import String

from edgevox_ros import action, msg
from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import ServedGoal, serve
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import pcm_field, stamp
from edgevox_ros.settings import TtsSettings
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.tts.cast import Cast
from edgevox_ros.tts.speaker import Speaker, chime

MAX_CHARACTERS = 2000
MAX_WAITING = 20
CHUNK_SAMPLES = RATE_HZ // 2
GIVE_UP_AFTER_S = 180.0  # longer than the longest reply
NICENESS = 5  # a reply can wait for a transcript or a halt
_ENDINGS = {msg.Playback.ENDED: "", msg.Playback.CUT: "it was cut", msg.Playback.FAILED: "no speaker is working"}


class TtsNode(ManagedNode[TtsSettings]):
    _cast: Cast

    def __init__(self, **options: Any) -> None:
        super().__init__("tts", TtsSettings, **options)
        self._chunks = self.create_publisher(msg.SpeechChunk, "voice/speaker", qos.AUDIO)
        self.create_subscription(msg.Playback, "voice/playback", self._on_playback, qos.MESSAGES)
        self.create_subscription(String, "voice/rehearsal", self.when_active(self._on_rehearsal), qos.NEWEST)
        self._goals: dict[int, ServedGoal] = {}
        self._waiting: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._last_id = 0
        self._news_s = time.monotonic()
        serve(self, action.Say, "voice/say", self._accept)
        self.create_timer(1.0, self._give_up_if_unheard)
        self._started_with = self.settings.robot
        self.follow_profile(self.settings, self._adopt)

    def _adopt(self, profile: Profile) -> None:
        self._profile = profile
        if self.configured:
            self._cast = Cast(self.settings, profile, self._cast)

    def load(self) -> None:
        if self.settings.robot != self._started_with:
            self._profile = load_profile(self.settings.robot, self.settings.language)
        self.change(self.settings, ["voice"])

    def change(self, settings: TtsSettings, names: Collection[str]) -> None:
        cast = Cast(settings, self._profile, self._cast if self.configured else None)
        cast.speaker().result()  # raises if the voice does not load
        self._cast = cast

    def work(self) -> None:
        os.setpriority(os.PRIO_PROCESS, threading.get_native_id(), max(NICENESS, os.nice(0)))
        while self.active:
            cast = self._cast
            self._report(cast)
            can_prepare = cast.speaker().done() and not cast.problem
            reply_id = 0
            with suppress(queue.Empty):
                reply_id = self._waiting.get(timeout=0.01 if can_prepare and cast.stock else 0.5)
            try:
                if reply_id:
                    self._speak(reply_id)
                elif can_prepare and cast.stock:
                    list(cast.speaker().result()(cast.stock.pop(0)))
            except Exception as error:  # noqa: BLE001  (an engine's or a processor's; the next reply may work)
                self.get_logger().error(why := f"it cannot be spoken: {error}")
                self.soon(partial(self._withdraw, reply_id, why))

    def _report(self, cast: Cast) -> None:
        problem = cast.problem if self._chunks.get_subscription_count() else "nothing listens on voice/speaker"
        self.beat(problem, cast.warning, voice=cast.voice, language=cast.language)

    def _speaker_for(self, persona: str) -> Speaker:
        """Waits while it loads, so that no reply comes in the voice of the language before."""
        while not (speaker := self._cast.speaker(persona)).done():
            self._report(self._cast)
            wait([speaker], timeout=0.2)
        return speaker.result()

    def _accept(self, goal: ServedGoal) -> None:
        for is_wrong, message in (
            (not self.active, "tts is not active"),
            (len(goal.request.text) > MAX_CHARACTERS, f"the text is over the limit of {MAX_CHARACTERS} characters"),
            (len(self._goals) >= MAX_WAITING, f"{MAX_WAITING} replies are already waiting"),
        ):
            if is_wrong:
                goal.finish(False, action.Say.Result(message=message))
                return
        self._last_id = reply_id = max(self._last_id + 1, time.time_ns() // 1_000_000)
        self._goals[reply_id], self._news_s = goal, time.monotonic()
        goal.on_cancel = lambda: self._withdraw(reply_id, "it was cancelled")
        self._waiting.put(reply_id)

    def _speak(self, reply_id: int) -> None:
        if (goal := self._goals.get(reply_id)) is None:
            return
        speaker, sequence = self._speaker_for(goal.request.persona), 0
        text = goal.request.text and self._cast.processors(goal.request.text)
        if reply_id not in self._goals:  # withdrawn meanwhile
            return
        for sound in chain([chime()] if goal.request.chime else [], speaker(text)):
            for at in range(0, len(sound), CHUNK_SAMPLES):
                self._send(reply_id, sound[at : at + CHUNK_SAMPLES], text=text, sequence=sequence)
                sequence += 1
            if reply_id not in self._goals:
                return
        self._send(reply_id, silence(0), text=text, sequence=sequence, last=True)

    def _send(self, reply_id: int, samples: Samples, **fields: Any) -> None:
        chunk = msg.SpeechChunk(stamp=stamp(time.time()), reply_id=reply_id, samples=pcm_field(samples), **fields)
        self._chunks.publish(chunk)

    def _withdraw(self, reply_id: int, why: str) -> None:
        if goal := self._goals.pop(reply_id, None):
            self._send(reply_id, silence(0), withdrawn=True)
            goal.finish(False, action.Say.Result(message=why))

    def _on_rehearsal(self, text: String) -> None:
        """Synthesised while the final transcript is awaited, it is in the cache when it is due."""
        if not self._goals and len(text.data) <= MAX_CHARACTERS:
            self._cast.stock = [text.data, *self._cast.stock[:MAX_WAITING]]
            self._waiting.put(0)

    def _on_playback(self, playback: msg.Playback) -> None:
        self._news_s = time.monotonic()
        if goal := self._goals.get(playback.reply_id):
            goal.feedback(action.Say.Feedback(playback=playback))
            if playback.kind in _ENDINGS:
                del self._goals[playback.reply_id]
                goal.finish(playback.kind == msg.Playback.ENDED, action.Say.Result(message=_ENDINGS[playback.kind]))

    def _give_up_if_unheard(self) -> None:
        if not self._chunks.get_subscription_count() or time.monotonic() - self._news_s > GIVE_UP_AFTER_S:
            for reply_id in list(self._goals):
                self._withdraw(reply_id, "the audio node does not answer")
