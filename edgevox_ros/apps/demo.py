"""`edgevox-ros demo`."""

import getpass
import os
import socket
import sys
import threading
import time
import webbrowser
from contextlib import closing
from pathlib import Path

from geometry_msgs.msg import Twist
from PIL import Image

from edgevox_ros import msg
from edgevox_ros.apps.run import plan_text, run
from edgevox_ros.apps.session import Session, running
from edgevox_ros.apps.virtual_microphone import VirtualMicrophone
from edgevox_ros.audio.cards import has_microphone
from edgevox_ros.audio.frames import Samples
from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import piper_model
from edgevox_ros.models.llms import has_llama_cpp
from edgevox_ros.motion.geometry import Pose
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import seconds
from edgevox_ros.ros.onlooker import Onlooker
from edgevox_ros.settings import AudioSettings, SimSettings, WebSettings
from edgevox_ros.sim.picture import Painter, Scene
from edgevox_ros.sim.world import load_world
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import BROWSER, Parameters, has_screen, list_nodes, needs_mujoco
from edgevox_ros.tts.piper import Piper
from edgevox_ros.web.access import LOOPBACK, links

# Each sentence, and how long after it the next is said. None waits for the outcome.
Script = tuple[tuple[str, float | None], ...]
DRIVING: Script = (
    ("Go to the kitchen.", None),
    ("Turn on the light.", None),
    ("Turn left ninety degrees, then move forward two feet.", None),
    ("Go to the bedroom.", 4.0),
    ("Stop!", None),
    ("Go to the office.", None),
)
WALKING: Script = (
    ("Walk forward one meter and turn left.", None),
    ("Turn on the light.", None),
    ("Go to the kitchen.", 9.0),
    ("Stop!", None),
    ("Are you standing?", None),
)
GRASPING: Script = (
    ("Put the red cube in the tray.", None),
    ("Put the blue cube on the green cube.", None),
    ("Grab the green cube.", None),
    ("Put the red cube on the blue cube.", 4.0),
    ("Stop!", None),
    ("Continue.", None),
)
VOICE = "en_US-ljspeech-medium"
ANIMATION = Path("demo.gif")
FRAME_EVERY_S, SHOWN_FOR_MS = 0.25, 100
HEARD_WITHIN_S, OUTCOME_WITHIN_S = 5.0, 45.0


def demo(robot: str, parameters: Parameters) -> int:
    profile = load_profile(robot)
    if not has_llama_cpp():
        parameters["agent"].setdefault("llm", "none")
    sim = "mujoco" if needs_mujoco(profile) else "irsim"
    script = GRASPING if profile.arm else WALKING if sim == "mujoco" else DRIVING
    suggestions = "".join(f'\n  "{sentence}"' for sentence, _ in script[:3])
    port = parameters["web"].setdefault("port", _free_port(WebSettings().port))
    has_own_microphone = has_microphone(AudioSettings(**parameters["audio"]))
    if has_own_microphone or has_screen():
        parameters["audio"] |= {} if has_own_microphone else {"microphone": BROWSER}
        nodes = list_nodes(robot, sim, True, has_screen() and has_own_microphone, parameters, web=True)
        greeting = f'. Try:{suggestions}\nSay "stop" at any time. Ctrl-C ends the demo.'

        def open_page(link: str) -> None:
            if not has_own_microphone:
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        return run(profile, nodes, text=False, greeting=greeting, when_ready=open_page)

    print("No microphone was found, so the demo speaks to the robot itself, through the real pipeline.")
    parameters["audio"] |= {"microphone": "topic", "speaker": "none"}
    world = load_world(SimSettings(**parameters["sim"]).world)
    with running(profile, list_nodes(robot, sim, True, False, parameters, web=True)) as session:
        print(links(port), flush=True)
        show = _Show(session, Onlooker(session.node, Pose(*world.start), camera=sim == "mujoco"))
        with closing(show.microphone):
            show.microphone.open()
            voice = Piper(piper_model(VOICE).fetch(), steady=True)
            scenes = show.play(script, [0.5 * voice(sentence) for sentence, _ in script])
            session.launcher.close()  # before the microphone, whose loss the audio node would report
    _save(list(map(Painter(world), (scene for scene in scenes if scene.photo or sim != "mujoco"))))
    program = os.path.relpath(sys.argv[0]) if Path(sys.argv[0]).resolve().is_relative_to(Path.cwd()) else sys.argv[0]
    print(f"\nSaved an animation of the run as {ANIMATION.resolve()}")
    again = f"{program} run --robot {robot} --sim {sim}{'' if has_llama_cpp() else ' --no-llm'}"
    print(f"Try it yourself, with:{suggestions}\nTo type:\n  {again} --text")
    print("To talk from a laptop, run the first here and the second there, and open the link that the first prints:")
    print(f"  {again} --web{'' if port == WebSettings().port else f' --set web.port={port}'}")
    print(f"  ssh -L {port}:localhost:{port} {getpass.getuser()}@{socket.gethostname()}")
    return 0


def _free_port(wanted: int) -> int:
    try:
        listener = socket.create_server((LOOPBACK, wanted))
    except OSError:
        listener = socket.create_server((LOOPBACK, 0))
    with listener:
        return int(listener.getsockname()[1])


def _save(pictures: list[Image.Image]) -> None:
    palette = pictures[-1].quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3)  # keeps the colours of small things
    first, *rest = (picture.quantize(palette=palette, dither=Image.Dither.NONE) for picture in pictures)
    first.save(ANIMATION, save_all=True, append_images=rest, duration=SHOWN_FOR_MS, loop=0)


class _Show:
    def __init__(self, session: Session, onlooker: Onlooker) -> None:
        self._session, self.microphone = session, VirtualMicrophone(session.node)
        self._scenes: list[Scene] = []
        self._heard, self._ended, self._quiet = threading.Event(), threading.Event(), threading.Event()
        self._turn_id = self._last_turn_id = 0
        self._moments: dict[str, float] = {}  # the first time of each, since the last sentence began
        self._is_moving = False
        self._record = lambda: self._scenes.append(onlooker.scene)
        session.observers.append(self._on_event)
        session.node.create_subscription(Twist, "cmd_vel", self._on_velocity, qos.SENSOR)
        session.node.create_subscription(msg.Playback, "voice/playback", self._on_playback, qos.MESSAGES)

    def play(self, script: Script, sounds: list[Samples]) -> list[Scene]:
        self._session.wait_until_ready()
        print("ready", flush=True)
        self._session.node.create_timer(FRAME_EVERY_S, self._record)
        time.sleep(1)
        for (sentence, next_after_s), sound in zip(script, sounds, strict=True):
            self._say(sentence, sound, next_after_s)
        return self._scenes

    def _say(self, sentence: str, sound: Samples, next_after_s: float | None) -> None:
        print(f"\nsaid:       {sentence}", flush=True)
        self._moments, self._last_turn_id, self._turn_id = {}, self._turn_id, 0
        self._ended.clear()
        self._heard.clear()
        ended_s = self.microphone.say(sound)
        if not self._heard.wait(HEARD_WITHIN_S):  # as when the machine was too busy to listen
            print("            not heard; once more", flush=True)
            self._moments, ended_s = {}, self.microphone.say(sound)
        if not self._ended.wait(next_after_s or OUTCOME_WITHIN_S) and not next_after_s:
            raise SetupError(f"the robot did not finish {sentence!r} within {OUTCOME_WITHIN_S:g} s")
        if next_after_s:
            print("outcome:    under way")
        else:
            time.sleep(0.5)
            self._quiet.wait(10)
        for what, at_s in list(self._moments.items())[:1]:
            delay_ms = 1000 * (at_s - ended_s)
            print(
                f"latency:    {what} {abs(delay_ms):.0f} ms {'before' if delay_ms < 0 else 'after'} the end of speech"
            )

    def _on_velocity(self, twist: Twist) -> None:
        was_moving, self._is_moving = self._is_moving, bool(twist.linear.x or twist.angular.z)
        if was_moving != self._is_moving:
            self._moments.setdefault("motion" if self._is_moving else "halt", time.time())

    def _on_playback(self, playback: msg.Playback) -> None:
        (self._quiet.clear if playback.kind == msg.Playback.STARTED else self._quiet.set)()

    def _on_event(self, event: msg.Event) -> None:
        if event.kind == msg.Event.STARTED and event.turn_id > self._last_turn_id:  # an early start comes before HEARD
            self._moments.setdefault("action", seconds(event.stamp))
        if event.kind == msg.Event.HEARD:
            self._turn_id = event.turn_id
            self._heard.set()
        labels = {"heard": "transcript", "planned": "plan", "reply": "reply", "ended": "outcome"}
        if event.turn_id == self._turn_id and event.kind in labels:
            print(f"{labels[event.kind] + ':':12}{plan_text(event.calls) or event.text}", flush=True)
            if event.kind == msg.Event.ENDED:
                self._ended.set()
