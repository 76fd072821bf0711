"""Speech to transcripts and halts."""

import ctypes
import queue
import time
from collections.abc import Callable, Collection
from concurrent.futures import Future
from functools import partial
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future as RosFuture

from edgevox_ros import msg, srv
from edgevox_ros.audio.frames import FRAME_SAMPLES, MicFrame
from edgevox_ros.background import in_background
from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.ros import qos
from edgevox_ros.ros.hri import LiveSpeech
from edgevox_ros.ros.mailbox import Mailbox
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import halt_message, samples_of, seconds, transcript_message
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.stt.engines import load_engines, loaded_for
from edgevox_ros.stt.listener import Engines, Listener
from edgevox_ros.stt.recogniser import Retrying
from edgevox_ros.stt.speakers import NotEnrolled
from edgevox_ros.stt.transcript import Halt, Transcript
from edgevox_ros.stt.vocabulary import Vocabulary

GAP_S = 0.5
M_TRIM_THRESHOLD, M_TOP_PAD, M_MMAP_THRESHOLD = -1, -2, -3


def _keep_freed_memory() -> None:
    """Or each decode gets its buffers from the kernel again, a page fault at a time."""
    for option, size_mb in ((M_TRIM_THRESHOLD, 64), (M_TOP_PAD, 16), (M_MMAP_THRESHOLD, 16)):
        ctypes.CDLL(None).mallopt(option, size_mb * 2**20)


class SttNode(ManagedNode[SttSettings]):
    _listener: Listener

    def __init__(self, **options: Any) -> None:
        super().__init__("stt", SttSettings, **options)
        self._transcripts = self.create_publisher(msg.Transcript, "voice/transcript", qos.MESSAGES)
        self._halts = self.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._inbox: queue.SimpleQueue[Callable[[], None]] = queue.SimpleQueue()
        self._mic = Mailbox(self, msg.AudioFrame, "voice/mic", qos.AUDIO)
        on_playback = self.when_active(self._queued(self._on_playback))
        self.create_subscription(msg.Playback, "voice/playback", on_playback, qos.MESSAGES)
        self.create_subscription(msg.Vocabulary, "voice/vocabulary", self._queued(self._on_vocabulary), qos.LATCHED)
        # In the default group, its wait for the worker would hold up the microphone's frames.
        self.create_service(srv.Enrol, "voice/enrol", self._serve_enrol, callback_group=ReentrantCallbackGroup())
        self._sequence, self._frame_s, self._stamp_s = 0, float("-inf"), 0.0
        self._is_silent = True
        self._vocabulary: Vocabulary | None = None
        self._live_speech = LiveSpeech(self)
        self._started_with = self.settings.robot
        self.follow_profile(self.settings, self._adopt)

    def _adopt(self, profile: Profile) -> None:
        self._profile = profile
        if self.configured:
            self._inbox.put(partial(self._follow, profile))

    def load(self) -> None:
        if self.settings.robot != self._started_with:
            self._profile = load_profile(self.settings.robot, self.settings.language)
        self._listen(self._profile, load_engines(self.settings, Interpreter(self._profile)))
        _keep_freed_memory()

    def change(self, settings: SttSettings, names: Collection[str]) -> None:
        self._inbox.put(lambda: setattr(self._listener, "only_enrolled", settings.only_enrolled))

    def _listen(self, profile: Profile, engines: Engines) -> None:
        if self.configured:
            self._listener.mark_gap()
            while self._listener.work():  # so that an open utterance gets its end
                pass
        self._engines, self._heard_with = engines, profile
        self._listener = Listener(engines, profile, self.settings, self._send)
        self._loading: Future[Engines] | None = None
        self._problem = ""
        self._expect()
        if isinstance(engines.recogniser, Retrying):
            engines.recogniser.before_retry(self._report)

    def _follow(self, profile: Profile) -> None:
        """Until other engines have loaded, the present ones go on listening, for stop words alone."""
        if loaded_for(profile, self.settings) == loaded_for(self._heard_with, self.settings):
            self._listen(profile, self._engines)
            return
        self._listener.only_stops, self._wanted = True, profile
        self._problem = f"the recogniser for {profile.language} is loading; only stop words are heard"
        self._loading = in_background(lambda: load_engines(self.settings, Interpreter(profile)))

    def _take_over_if_loaded(self) -> None:
        """Never in the middle of speech, which may be a stop word."""
        if not (self._loading and self._loading.done()):
            return
        if error := self._loading.exception():
            self._loading, self._problem = None, f"no recogniser for {self._wanted.language}: {error}"
            self.get_logger().error(self._problem)
        elif self._listener.is_idle:
            self._listen(self._wanted, self._loading.result())

    def work(self) -> None:
        list(self._mic.take_all())  # it was said while the node was inactive
        while self.active:
            # All that has arrived is taken in before each decode, so a slow decode never builds a backlog.
            if not self._listener.work():
                self._mic.wait(timeout_s=0.1)
            while not self._inbox.empty():
                self._inbox.get()()
            for letter in self._mic.take_all():
                self._on_frame(letter.message)
            self._take_over_if_loaded()
            self._is_silent = time.monotonic() - self._frame_s > GAP_S
            if self._is_silent:
                self._listener.mark_gap()
            self._report()
        self._listener.mark_gap()

    def _report(self) -> None:
        speakers, model = self._engines.speakers, self.settings.model_for(self._heard_with.language)
        is_locked = self.settings.only_enrolled and not (speakers and speakers.people)
        warning = "only_enrolled is on and nobody is enrolled, so only stop words are heard" if is_locked else ""
        problem = "no sound arrives on voice/mic" if self._is_silent else self._problem
        self.beat(problem, warning, model=model, language=self._heard_with.language)

    def _queued(self, handler: Callable[[Any], None]) -> Callable[[Any], None]:
        return lambda message: self._inbox.put(partial(handler, message))

    def _on_frame(self, frame: msg.AudioFrame) -> None:
        if len(frame.samples) != FRAME_SAMPLES:
            self.get_logger().error(f"frames on voice/mic must hold {FRAME_SAMPLES} samples", throttle_duration_sec=5)
            return
        if frame.sequence != self._sequence + 1:
            self._listener.mark_gap()
        self._sequence, self._frame_s = frame.sequence, time.monotonic()
        self._stamp_s = seconds(frame.stamp)
        marks = frame.speech_probability, frame.spotter_probability, frame.background_dbfs
        self._listener.feed(MicFrame(samples_of(frame), self._stamp_s, *marks))

    def _on_playback(self, playback: msg.Playback) -> None:
        is_sounding = playback.kind == msg.Playback.STARTED
        self._listener.own_voice.note(playback.text, seconds(playback.stamp), is_sounding)

    def _on_vocabulary(self, message: msg.Vocabulary) -> None:
        self._vocabulary = Vocabulary(message.language, message.robot_name, message.example, message.names)
        self._expect()

    def _expect(self) -> None:
        if self._vocabulary and self._vocabulary.language == self._heard_with.language:
            self._engines.expect(self._vocabulary)

    async def _serve_enrol(self, request: Any, response: Any) -> Any:
        if not self.active:
            return srv.Enrol.Response(message="I'm not listening at the moment.")
        answer = RosFuture(executor=self.executor)
        self._inbox.put(lambda: self.soon(partial(answer.set_result, self._enrol(request.name, request.forget))))
        return await answer

    def _enrol(self, name: str, forget: bool) -> Any:
        if not (speakers := self._engines.speakers):
            return srv.Enrol.Response(message="I can't tell voices apart until my speaker model is set.")
        try:
            if forget:
                speakers.forget(name)
            else:  # on the microphone's clock, which may have stopped
                speakers.enrol(name, self._stamp_s + time.monotonic() - self._frame_s)
        except NotEnrolled as refusal:
            return srv.Enrol.Response(message=str(refusal))
        except (SetupError, OSError) as error:
            self.get_logger().error(str(error))
            return srv.Enrol.Response(message="I can't use the file of voices.")
        return srv.Enrol.Response(success=True, message=f"I {'no longer' if forget else 'now'} know {name}'s voice.")

    def _send(self, message: Transcript | Halt) -> None:
        if isinstance(message, Halt):
            self._halts.publish(halt_message(message))
        else:
            self._transcripts.publish(transcript_message(message))
            self._live_speech.publish(message)
