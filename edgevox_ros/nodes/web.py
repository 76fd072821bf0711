"""The cockpit in a browser, which can also be the robot's microphone and speaker."""

import array
import os
import threading
import time
from typing import Any

from edgevox_ros import msg
from edgevox_ros.ros import qos
from edgevox_ros.ros.cockpit import Cockpit
from edgevox_ros.ros.messages import stamp
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.ros.surroundings import CAMERA, Surroundings
from edgevox_ros.settings import WebSettings
from edgevox_ros.skills.profile import Profile
from edgevox_ros.web.access import TOKEN_VARIABLE, links, tokens
from edgevox_ros.web.server import Server

LOOK_EVERY_S = 0.25


class WebNode(VoiceNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("web", **options)
        self._settings = settings = self.declare(WebSettings)
        self._server = Server(settings.port, self)
        if TOKEN_VARIABLE not in os.environ:  # no launcher has printed them
            print(links(settings.port), flush=True)
        tokens()
        self._cockpit = Cockpit(self, "web", self._tell)
        self.stop, self.command = self._cockpit.stop, self._cockpit.command
        self._surroundings = Surroundings(self, self._cockpit.tell_if_new)
        self.follow_profile(settings, self._adopt)
        self._capture = self.create_publisher(msg.AudioFrame, "voice/capture", qos.AUDIO)
        if settings.sound:
            self.create_subscription(msg.AudioFrame, "voice/render", self._on_render, qos.AUDIO)
        self._sequence = 0
        self._thread = threading.Thread(target=self._server.serve, daemon=True)
        self.create_timer(LOOK_EVERY_S, self._look, clock=qos.steady_clock())

    def begin(self) -> None:
        self._thread.start()

    def wind_down(self) -> None:
        self._server.close()
        self._thread.join(timeout=2)

    def hear(self, heard: bytes, played: bytes, is_first: bool) -> None:
        if self._settings.sound:
            self._sequence += 1 + is_first  # a gap, so that two people's words are never joined
            frame = msg.AudioFrame(stamp=stamp(time.time()), sequence=self._sequence)
            frame.samples, frame.played = array.array("h", heard), array.array("h", played)
            self._capture.publish(frame)

    def _adopt(self, profile: Profile) -> None:
        self._profile, self._surroundings.source = profile, profile.pose

    def _tell(self, kind: str, data: Any) -> None:
        self._server.loop.call_soon_threadsafe(self._server.audience.tell, kind, data)

    def _on_render(self, frame: msg.AudioFrame) -> None:
        if any(frame.samples):
            self._server.loop.call_soon_threadsafe(self._server.audience.play, frame.samples.tobytes())

    def _look(self) -> None:
        viewers, surroundings = list(self._server.audience.viewers), self._surroundings
        surroundings.watch(floor=bool(viewers), camera=any(viewer.wants_camera for viewer in viewers))
        robot = {
            "name": self._profile.name,
            "places": [(name, place.x, place.y) for name, place in self._profile.places.items()],
            "takes_sound": self._settings.sound,
            "has_map": surroundings.is_published("map"),
            "has_camera": surroundings.is_published(CAMERA),
        }
        self._cockpit.tell_if_new("robot", robot)
        self.beat("" if self._thread.is_alive() else "the web server has ended", viewers=len(viewers))
