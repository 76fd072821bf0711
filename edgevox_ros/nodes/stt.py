"""Speech to transcripts and halts."""

import queue
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from edgevox_ros import msg
from edgevox_ros.audio.frames import FRAME_SAMPLES, MicFrame
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.ros import qos
from edgevox_ros.ros.hri import LiveSpeech
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import halt_message, samples_of, seconds, transcript_message
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.stt.engines import load_engines
from edgevox_ros.stt.listener import Listener
from edgevox_ros.stt.transcript import Halt, Transcript
from edgevox_ros.stt.vocabulary import Vocabulary

GAP_S = 0.5


class SttNode(ManagedNode[SttSettings]):
    _listener: Listener

    def __init__(self, **options: Any) -> None:
        super().__init__("stt", SttSettings, **options)
        self._transcripts = self.create_publisher(msg.Transcript, "voice/transcript", qos.MESSAGES)
        self._halts = self.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self.create_subscription(msg.AudioFrame, "voice/mic", self.when_active(self._queued(self._on_frame)), qos.AUDIO)
        on_playback = self.when_active(self._queued(self._on_playback))
        self.create_subscription(msg.Playback, "voice/playback", on_playback, qos.MESSAGES)
        self.create_subscription(msg.Vocabulary, "voice/vocabulary", self._queued(self._on_vocabulary), qos.LATCHED)
        self._sequence, self._frame_s = 0, float("-inf")
        self._live_speech = LiveSpeech(self)
        self._started_with = self.settings.robot
        self.follow_profile(self.settings, self._adopt)

    def _adopt(self, profile: Profile) -> None:
        self._profile = profile
        if self.configured:
            self._inbox.put(self._listen_anew)

    def load(self) -> None:
        if self.settings.robot != self._started_with:
            self._profile = load_profile(self.settings.robot)
        self._engines = load_engines(self.settings, Interpreter(self._profile))
        self._listen_anew()

    def _listen_anew(self) -> None:
        if self.configured:
            self._listener.mark_gap()
            while self._listener.work():  # so that an open utterance gets its end
                pass
        self._listener = Listener(self._engines, self._profile, self.settings, self._send)

    def work(self) -> None:
        while self.active:
            # All that has arrived is taken in before each decode, so a slow decode never builds a backlog.
            wait_s = 0 if self._listener.work() else 0.1
            try:
                self._inbox.get(timeout=wait_s)()
                while True:
                    self._inbox.get_nowait()()
            except queue.Empty:
                pass
            if is_silent := time.monotonic() - self._frame_s > GAP_S:
                self._listener.mark_gap()
            self.beat("no sound arrives on voice/mic" if is_silent else "", model=self.settings.model)
        self._listener.mark_gap()

    def _queued(self, handler: Callable[[Any], None]) -> Callable[[Any], None]:
        return lambda message: self._inbox.put(partial(handler, message))

    def _on_frame(self, frame: msg.AudioFrame) -> None:
        if len(frame.samples) != FRAME_SAMPLES:
            self.get_logger().error(f"frames on voice/mic must hold {FRAME_SAMPLES} samples", throttle_duration_sec=5)
            return
        if frame.sequence != self._sequence + 1:
            self._listener.mark_gap()
        self._sequence, self._frame_s = frame.sequence, time.monotonic()
        marks = frame.speech_probability, frame.spotter_probability, frame.background_dbfs
        self._listener.feed(MicFrame(samples_of(frame), seconds(frame.stamp), *marks))

    def _on_playback(self, playback: msg.Playback) -> None:
        is_sounding = playback.kind == msg.Playback.STARTED
        self._listener.own_voice.note(playback.text, seconds(playback.stamp), is_sounding)

    def _on_vocabulary(self, message: msg.Vocabulary) -> None:
        self._engines.recogniser.expect(
            Vocabulary(message.language, message.robot_name, message.example, message.names).hint
        )

    def _send(self, message: Transcript | Halt) -> None:
        if isinstance(message, Halt):
            self._halts.publish(halt_message(message))
        else:
            self._transcripts.publish(transcript_message(message))
            self._live_speech.publish(message)
