"""Owns the microphone and the speaker."""

import time
from collections.abc import Collection
from typing import Any

import numpy as np
from rclpy.parameter import Parameter
from std_srvs.srv import SetBool

from edgevox_ros import msg, srv
from edgevox_ros.audio.frames import FRAME_SAMPLES, MicFrame, Samples, from_pcm
from edgevox_ros.audio.player import Playing
from edgevox_ros.audio.station import TOPICS, Station
from edgevox_ros.ros import qos
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import pcm_field, samples_of, stamp
from edgevox_ros.settings import AudioSettings

VOLUME_RANGE = (0.05, 1.0)
OPEN_WITHIN_S = 4.0


class AudioNode(ManagedNode[AudioSettings]):
    def __init__(self, **options: Any) -> None:
        super().__init__("audio", AudioSettings, **options)
        self._mic = self.create_publisher(msg.AudioFrame, "voice/mic", qos.AUDIO)
        self._playback = self.create_publisher(msg.Playback, "voice/playback", qos.MESSAGES)
        self.create_subscription(msg.SpeechChunk, "voice/speaker", self.when_active(self._on_speech), qos.AUDIO)
        self.create_subscription(msg.Transcript, "voice/transcript", self.when_active(self._on_text), qos.MESSAGES)
        self.create_subscription(msg.Halt, "voice/halt", self.when_active(self._on_halt), qos.MESSAGES)
        self.create_service(SetBool, "voice/mute", self._mute)
        self.create_service(srv.ChangeVolume, "voice/change_volume", self._change_volume)
        self._capture_sequence = 0
        self.create_subscription(msg.AudioFrame, "voice/capture", self.when_active(self._on_capture), qos.AUDIO)
        self._render = self.create_publisher(msg.AudioFrame, "voice/render", qos.AUDIO)
        self._is_heard = False
        self.create_subscription(msg.State, "voice/state", self._on_state, qos.LATCHED)

    def load(self) -> None:
        self._station = Station(self.settings, self)

    def change(self, settings: AudioSettings, names: Collection[str]) -> None:
        self._station.muted, self._station.player.volume = settings.muted, settings.volume

    def work(self) -> None:
        station, began_s = self._station, time.monotonic()
        supervisor = station.open()
        while self.active:
            station.work(timeout_s=0.1)
            warning = station.problem or station.speaker.problem if time.monotonic() - began_s > OPEN_WITHIN_S else ""
            problem = station.problem
            if self.settings.microphone == "browser" and problem and not station.muted:
                problem, warning = "no page holds the microphone; press Talk in the cockpit", ""
            self.beat(problem, warning, microphone=self.settings.microphone, speaker=self.settings.speaker)
        supervisor.close()

    def send_frame(self, frame: MicFrame, sequence: int) -> None:
        message = msg.AudioFrame(stamp=stamp(frame.stamp_s), sequence=sequence, samples=pcm_field(frame.samples))
        message.speech_probability, message.spotter_probability = frame.speech_probability, frame.spotter_probability
        message.background_dbfs = frame.background_dbfs
        self._mic.publish(message)

    def send_playback(self, kind: Playing, reply_id: int, text: str) -> None:
        self._playback.publish(msg.Playback(kind=int(kind), stamp=stamp(time.time()), reply_id=reply_id, text=text))

    def send_rendered(self, samples: Samples) -> None:
        if self.settings.speaker != "browser" or samples.any():  # a page has a clock of its own
            self._render.publish(msg.AudioFrame(stamp=stamp(time.time()), samples=pcm_field(samples)))

    def is_heard(self) -> bool:
        return self._is_heard

    def _on_state(self, state: msg.State) -> None:
        self._is_heard = state.state != msg.State.UNREADY

    def _on_capture(self, frame: msg.AudioFrame) -> None:
        if self.settings.microphone not in TOPICS:
            return
        if frame.sequence not in (0, self._capture_sequence + 1):
            self._station.deliver(None)
        self._capture_sequence = frame.sequence
        if len(frame.played) == len(frame.samples) == FRAME_SAMPLES:
            self._station.deliver_with_echo(samples_of(frame), from_pcm(np.frombuffer(frame.played, np.int16)))
        else:
            self._station.deliver(samples_of(frame))

    def _on_speech(self, chunk: msg.SpeechChunk) -> None:
        self._station.player.add(chunk.reply_id, chunk.text, samples_of(chunk), chunk.last)
        if chunk.withdrawn:
            self._station.player.withdraw(chunk.reply_id)

    def _on_text(self, transcript: msg.Transcript) -> None:
        if transcript.kind == msg.Transcript.FINAL:
            self._station.barge_in.on_final_transcript(transcript.text)

    def _on_halt(self, halt: msg.Halt) -> None:
        self._station.player.drop_all(Playing.CUT)

    def _mute(self, request: Any, response: Any) -> Any:
        response.success = self.set_parameters_atomically([Parameter("muted", value=request.data)]).successful
        return response

    def _change_volume(self, request: Any, response: Any) -> Any:
        if self.active and abs(request.step_db) <= 100:
            least, most = VOLUME_RANGE
            volume = min(max(self.settings.volume * 10 ** (request.step_db / 20), least), most)
            response.success, response.volume = volume != self.settings.volume, volume
            self.set_parameters([Parameter("volume", value=volume)])
        return response
