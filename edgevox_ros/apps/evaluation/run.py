"""Runs scenarios. Those with the same set-up share one start of the robot."""

import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from rcl_interfaces.srv import GetParameters
from std_srvs.srv import Trigger

from edgevox_ros import msg
from edgevox_ros.apps.evaluation import report
from edgevox_ros.apps.evaluation.judge import Result, faults
from edgevox_ros.apps.evaluation.model_user import ModelUser
from edgevox_ros.apps.evaluation.player import Player
from edgevox_ros.apps.evaluation.scenario import Scenario, load_scenarios
from edgevox_ros.apps.evaluation.stage import Failure, Stage
from edgevox_ros.apps.session import running
from edgevox_ros.apps.virtual_microphone import Room
from edgevox_ros.errors import SetupError
from edgevox_ros.language.embedding import embedder
from edgevox_ros.memory.files import robot_folder
from edgevox_ros.memory.keeper import open_store
from edgevox_ros.memory.places import SavedPlaces
from edgevox_ros.memory.records import KINDS
from edgevox_ros.ros.client import Voice, call_once
from edgevox_ros.ros.messages import call_of
from edgevox_ros.ros.process import own_node
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.stack import NodeSpec, list_nodes, needs_mujoco, read_parameters

SPEAKERS = {msg.Event.HEARD: "user", msg.Event.REPLY: "robot"}
Setup = tuple[Stage, Room | None, Callable[[], object]]  # the last clears what the robot has kept


def _nodes(scenario: Scenario, profile: Profile, files: Sequence[str], assignments: Sequence[str]) -> list[NodeSpec]:
    own = ["audio.microphone=topic", "audio.speaker=topic"]
    parameters = read_parameters(files, [*scenario.set, *assignments, *own])
    parameters["agent"].setdefault("llm", "none")
    sim = ("mujoco" if needs_mujoco(profile) else "toy") if scenario.sim == "default" else scenario.sim
    return list_nodes(scenario.robot, sim, scenario.has_sound, parameters=parameters)


@contextmanager
def _room(stage: Stage, is_wanted: bool) -> Iterator[Room | None]:
    if not is_wanted:
        yield None
        return
    with closing(Room(stage.node)) as room:
        room.open()
        yield room


@contextmanager
def _launched(profile: Profile, nodes: list[NodeSpec]) -> Iterator[Setup]:
    """In a namespace and a data folder of its own, so that it can touch no real robot and none of its memory."""
    namespace, settings = (
        f"eval_{os.getpid()}",
        next(n.settings for n in nodes if isinstance(n.settings, AgentSettings)),
    )
    with tempfile.TemporaryDirectory() as data:
        os.environ["XDG_DATA_HOME"] = data
        with running(profile, nodes, namespace) as session:
            stage = Stage(session.node, session.voice, session.launcher.respawn)

            def clear() -> None:
                store = open_store(robot_folder(profile.name, namespace), settings.store, embedder(profile.language))
                records, places = store.newest(KINDS), SavedPlaces(profile.name, namespace).path
                store.delete(records)
                if places.exists() or any(r.kind == "routine" or r.data.get("is_open") for r in records):
                    places.unlink(missing_ok=True)
                    call_once(stage.node, Trigger, "voice/reload", Trigger.Request())

            with _room(stage, "audio" in session.launcher.processes) as room:
                session.wait_until_ready()
                if settings.has_llm:
                    session.wait_for_llm()
                yield stage, room, clear
                session.launcher.close()  # before the microphone, whose loss the audio node would report


@contextmanager
def _attached(namespace: str, has_sound: bool) -> Iterator[Setup]:
    with own_node(f"edgevox_eval_{os.getpid()}", namespace) as node:
        stage, request = Stage(node, Voice(node)), GetParameters.Request(names=["microphone"])
        try:
            stage.voice.skills()
            if (
                has_sound
                and call_once(node, GetParameters, "audio/get_parameters", request).values[0].string_value != "topic"
            ):
                raise SetupError("spoken steps need the robot started with --microphone topic --speaker topic")
        except ConnectionError as error:
            raise SetupError(str(error)) from None
        with _room(stage, has_sound) as room:
            yield stage, room, lambda: None


def _play(name: str, scenario: Scenario, profile: Profile, setup: Setup, model: ModelUser) -> Result:
    (stage, room, clear), result, began_s = setup, Result(name), time.monotonic()
    try:
        try:
            clear()
            Player(stage, room, scenario, model).play()
        except BaseException:
            stage.voice.stop()
            raise
        history, result.state = stage.history(), stage.final_state()
        result.calls = list(map(call_of, history.actions))
        result.llm_context = [
            {"role": r, "content": c} for r, c in zip(history.llm_roles, history.llm_contents, strict=True)
        ]
    except (Failure, SetupError, ConnectionError) as error:
        result.faults = [str(error)]
    events, result.trail, result.hand_moved = list(stage.events), list(stage.trail), stage.hand_moved
    result.transcript = [(SPEAKERS[event.kind], event.text) for event in events if event.kind in SPEAKERS]
    result.outcome = next((event.text for event in reversed(events) if event.kind == msg.Event.ENDED), "")
    firsts = {event.turn_id: round(event.elapsed_ms) for event in reversed(events) if event.kind == msg.Event.STARTED}
    result.latencies_ms, result.seconds = list(firsts.values())[::-1], round(time.monotonic() - began_s, 1)
    result.faults = result.faults or list(faults(scenario.expect, result, profile))
    return result


def evaluate(where: Path, out: Path, attach_to: str | None, files: Sequence[str], assignments: Sequence[str]) -> int:
    """`attach_to` is the namespace of a robot that is running."""
    groups: dict[object, dict[str, Scenario]] = defaultdict(dict)
    for name, scenario in load_scenarios(where).items():
        groups[scenario.robot, scenario.sim, scenario.has_sound, tuple(scenario.set)][name] = scenario
    firsts = [next(iter(group.values())) for group in groups.values()]
    profiles = [load_profile(first.robot) for first in firsts]
    setups = [_nodes(first, profile, files, assignments) for first, profile in zip(firsts, profiles, strict=True)]
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"cannot make {out}: {error.strerror}") from None
    results = []
    with closing(ModelUser(AgentSettings(**read_parameters(files, assignments)["agent"]))) as model:
        for group, first, profile, nodes in zip(groups.values(), firsts, profiles, setups, strict=True):
            with _launched(profile, nodes) if attach_to is None else _attached(attach_to, first.has_sound) as setup:
                for name, scenario in group.items():
                    results.append(result := _play(name, scenario, profile, setup, model))
                    report.write_one(out / name, result)
                    print("FAILED" if result.faults else "passed", f"{name} ({result.seconds} s)", flush=True)
                    print(*(f"       {fault}\n" for fault in result.faults), sep="", end="")
    report.write_summary(out, results)
    failed = sum(bool(result.faults) for result in results)
    print(f"\n{len(results) - failed} of {len(results)} passed. See {out / 'index.html'}")
    return min(failed, 1)
