"""`edgevox-ros bench`: where the time goes on this machine. It talks to a simulated Scout, with your engines."""

import os
import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from typing import Any

import numpy as np
from geometry_msgs.msg import Twist

from edgevox_ros import msg
from edgevox_ros.apps.needed_models import fetch_models
from edgevox_ros.apps.session import Session, running
from edgevox_ros.apps.virtual_microphone import Room, synthesised
from edgevox_ros.ros import qos
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import Parameters, list_nodes

VOICE = "en_US-kristin-medium"
ORDERS = [
    f"Turn {side} {angle} degrees." for angle in range(11, 36) for side in ("left", "right")
]  # no reply is cached
VOICE_NODES = ("audio", "stt", "agent", "tts", "guard")
QUIET_S = 10
STAGES = {
    "speech": ("provisional transcript", "first goal", "motion", "final transcript", "reply as text", "reply as sound"),
    "typed": ("first goal", "motion"),
    '"stop"': ("halt", "zero velocity"),
}


class _Stopwatch:
    """Notes when each stage is first seen from outside."""

    def __init__(self, session: Session) -> None:
        self.seen: dict[str, float] = {}
        self._is_moving = False
        kinds = {msg.Transcript.PROVISIONAL: "provisional transcript", msg.Transcript.FINAL: "final transcript"}
        events = {msg.Event.STARTED: "first goal", msg.Event.REPLY: "reply as text", msg.Event.ENDED: "end"}
        names: tuple[tuple[Any, str, Callable[[Any], str | None]], ...] = (
            (msg.Transcript, "voice/transcript", lambda m: kinds.get(m.kind)),
            (msg.Event, "voice/events", lambda m: events.get(m.kind)),
            (msg.Playback, "voice/playback", lambda m: "reply as sound" if m.kind == msg.Playback.STARTED else None),
            (msg.Halt, "voice/halt", lambda m: "halt"),
            (Twist, "cmd_vel", lambda m: "motion" if m.angular.z else "zero velocity"),
        )
        for message_type, topic, name in names:
            session.node.create_subscription(message_type, topic, lambda m, n=name: self._note(n(m)), qos.MESSAGES)

    def _note(self, stage: str | None) -> None:
        if stage:
            self.seen.setdefault(stage, time.time())


def _processes(pid: int) -> list[Path]:
    """It and its children."""
    own = Path(f"/proc/{pid}")
    return [own, *(Path("/proc", child) for file in own.glob("task/*/children") for child in file.read_text().split())]


def _cpu_s(pid: int) -> float:
    fields = [(each / "stat").read_text().rpartition(")")[2].split() for each in _processes(pid)]
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def resident_mb(pid: int) -> float:
    return (
        sum(int((each / "statm").read_text().split()[1]) for each in _processes(pid)) * os.sysconf("SC_PAGE_SIZE") / 1e6
    )


def _show_load(session: Session) -> None:
    pids = {name: session.launcher.processes[name].pid for name in VOICE_NODES}
    before = {name: _cpu_s(pid) for name, pid in pids.items()}
    time.sleep(QUIET_S)
    rows = {name: (100 * (_cpu_s(pid) - before[name]) / QUIET_S, resident_mb(pid)) for name, pid in pids.items()}
    print(f"\n{'In a quiet room':32}{'% of a core':>12}{'MB':>8}")
    for name, (cpu, memory) in (*rows.items(), ("together", np.sum(list(rows.values()), axis=0))):
        print(f"  {name:30}{cpu:12.1f}{memory:8.0f}")


def _measure(session: Session, room: Room, trials: int) -> dict[tuple[str, str], list[float]]:
    watch, delays_ms = _Stopwatch(session), defaultdict(list)

    def note(way: str, began_s: float, wait_s: float) -> None:
        time.sleep(wait_s)
        for stage in watch.seen.keys() & STAGES[way]:
            delays_ms[way, stage].append(1000 * (watch.seen[stage] - began_s))
        while time.time() - max(room.sound_times_s, default=0) < 1:
            time.sleep(0.1)

    time.sleep(1)
    for order in islice(cycle(ORDERS), trials):
        sound, stop, watch.seen = synthesised(order, VOICE), synthesised("Stop!", VOICE), {}
        note("speech", room.say(sound), 1.5)
        began_s, watch.seen = time.time(), {}
        session.voice.start_command("turn left 360 degrees")
        note("typed", began_s, 0.5)
        watch.seen = {}
        note('"stop"', room.say(stop), 2)
    return delays_ms


def bench(parameters: Parameters, trials: int) -> int:
    parameters["audio"] |= {"microphone": "topic", "speaker": "topic"}
    nodes = list_nodes("scout", "toy", parameters=parameters)
    fetch_models(nodes)
    synthesised("Stop!", VOICE)
    with tempfile.TemporaryDirectory() as data:
        os.environ["XDG_DATA_HOME"], began_s = data, time.monotonic()
        with (
            running(load_profile("scout"), nodes, f"bench_{os.getpid()}") as session,
            closing(Room(session.node)) as room,
        ):
            room.open()
            session.wait_until_ready()
            print(
                f"ready after {time.monotonic() - began_s:.1f} s. This takes about {30 + 11 * trials} s more.",
                flush=True,
            )
            session.wait_for_llm()
            delays_ms = _measure(session, room, trials)
            for way, stages in STAGES.items():
                print(f"\n{f'After the end of {way}, in ms':32}{'median':>12}{'p95':>8}{'seen':>8}")
                for stage in stages:
                    values = delays_ms[way, stage]
                    figures = (
                        f"{statistics.median(values):12.0f}{np.percentile(values, 95):8.0f}" if values else " " * 20
                    )
                    print(f"  {stage:30}{figures}{f'{len(values)}/{trials}':>8}")
            _show_load(session)
            session.launcher.close()
    return 0
