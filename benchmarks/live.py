"""Timings of the real nodes, each in its process, in a virtual room with echo."""

import argparse
import asyncio
import itertools
import json
import math
import signal
import threading
import time
from collections import defaultdict
from contextlib import contextmanager, nullcontext, suppress

import numpy as np
from edgevox_ros.msg import Playback
from nav_msgs.msg import Odometry
from scenes import VOICES, percentiles_ms, recordings
from sensor_msgs.msg import JointState
from support.live import live_robot, until
from support.sounds import CHATTER, ROBOT, hum_and_knocks, joined, speech

from edgevox_ros import action
from edgevox_ros.audio.frames import RATE_HZ
from edgevox_ros.llm.backend import CutOff, Request
from edgevox_ros.llm.client import LlmClient
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import seconds
from edgevox_ros.settings import AgentSettings
from edgevox_ros.sim.body import STEP_S
from edgevox_ros.skills.profile import load_profile

TURNS = ["turn left ten degrees.", "rotate twenty degrees to the right.", "move forward one foot."]
STORY = " ".join(CHATTER)


@contextmanager
def in_room(options, *settings):
    with live_robot(sim="irsim", audio=True, settings=[*settings, *options.set]) as robot:
        time.sleep(1)
        yield robot


def tell(robot, text):
    robot.seen["voice/playback"].clear()
    handle, result = robot.send_goal(action.Say, "voice/say", text=text)
    until(lambda: robot.playback(text))
    return handle, result


def halted_s(robot):
    """When the zero velocity after the last motion came."""
    return max(now[0] for before, now in itertools.pairwise(robot.velocities) if before[1])


def time_to_motion(robot, sound, wait_s=1.2):
    """None if it does not move."""
    robot.reset()
    ended_s = robot.say(sound)
    time.sleep(wait_s)
    return next((at_s - ended_s for at_s, speed in robot.velocities if speed), None)


def name_first(options):
    delays_s = {"bare": [], "named": []}
    with in_room(options) as robot:
        for text, voice in itertools.islice(itertools.cycle(itertools.product(TURNS, VOICES)), options.trials):
            delays_s["bare"].append(time_to_motion(robot, speech(text.capitalize(), voice)))
            delays_s["named"].append(time_to_motion(robot, speech(f"Scout, {text}", voice)))
    moved = {key: [s for s in values if s is not None] for key, values in delays_s.items()}
    return {key: {"moved": len(values), **percentiles_ms(values)} for key, values in moved.items()}


def unaddressed(options):
    with in_room(options, "agent.address=name") as robot:
        texts = [*TURNS, "Go to the kitchen.", "Turn on the light.", *CHATTER]
        for text, voice in zip(texts * 2, itertools.cycle(VOICES)):
            robot.say(joined(speech(text, voice), 0.8))
        time.sleep(3)
        result = {"sentences": 2 * len(texts), "moved": robot.has_moved, "replies": robot.events("reply")}
        return result | {"moved_when_named": time_to_motion(robot, speech(f"Scout, {TURNS[0]}")) is not None}


def stop_words(options):
    if options.clips:
        return [samples[: round(entry["speech_end_s"] * RATE_HZ)] for entry, samples in recordings(options.clips)]
    return [speech("Stop!", voice) for voice in VOICES]


def stop_over_reply(options):
    """The echo of a long reply is as loud, by RMS, as the person's "stop"."""
    delays_s, rng = [], np.random.default_rng(0)
    with in_room(options, "audio.volume=0.5") as robot:
        robot.room.echo_gain = 1.0
        for word in itertools.islice(itertools.cycle(stop_words(options)), options.trials):
            loud = word[np.flatnonzero(np.abs(word) > 0.03)[0] :]
            robot.send_goal(action.Turn, "base/turn", angle_rad=60.0)
            handle, _ = tell(robot, STORY)
            time.sleep(rng.uniform(1, 2.5))
            ended_s = robot.say(word * speech(CHATTER[0], ROBOT).std() / loud.std())
            time.sleep(1)
            if not robot.is_moving:
                delays_s.append(halted_s(robot) - ended_s)
            robot.on_executor(handle.cancel_goal_async)
            robot.command("stop")
            robot.settle()
    return {"trials": options.trials, "caught": len(delays_s), **percentiles_ms(delays_s)}


def barge_in(options):
    delays_s, early, rng = [], 0, np.random.default_rng(0)
    with in_room(options) as robot:
        for text, voice in itertools.islice(itertools.cycle(itertools.product(CHATTER, VOICES)), options.trials):
            handle, _ = tell(robot, STORY)
            time.sleep(rng.uniform(1, 2.5))
            sound = speech(text, voice)
            sound = sound[np.flatnonzero(np.abs(sound) > 0.03)[0] :][:RATE_HZ]
            began_s = robot.say(sound) - len(sound) / RATE_HZ
            held = [p for p in list(robot.seen["voice/playback"]) if p.kind in (Playback.HELD, Playback.CUT)]
            delays_s += [seconds(p.stamp) - began_s for p in held if seconds(p.stamp) > began_s][:1]
            early += any(seconds(p.stamp) <= began_s for p in held)
            robot.on_executor(handle.cancel_goal_async)
            robot.reset()
    return {"trials": options.trials, "held": len(delays_s), "held_for_no_one": early, **percentiles_ms(delays_s)}


def robots(options):
    """Each robot's time from speech to its first command, and how well its simulator keeps real time."""
    orders = {
        "scout": ("irsim", TURNS),
        "g1": ("mujoco", TURNS),
        "panda": ("mujoco", ["pick up the red cube.", "hover over the green cube.", "grab the blue block."]),
    }
    results = {}
    for name, (sim, texts) in orders.items():
        sounds = [speech(text.capitalize(), voice) for text, voice in itertools.product(texts, VOICES)]
        with live_robot(name, sim=sim, audio=True, settings=options.set) as robot:
            steps = []
            robot.node.create_subscription(
                JointState, "joint_commands", lambda _, r=robot: r.velocities.append((time.time(), 1)), qos.MESSAGES
            )
            sensor = (JointState, "joint_states") if name == "panda" else (Odometry, "odom")
            robot.node.create_subscription(*sensor, lambda _, s=steps: s.append(time.time()), qos.HEARTBEAT, raw=True)
            delays_s = [time_to_motion(robot, s) for s in itertools.islice(itertools.cycle(sounds), options.trials)]
        moved, speed = [s for s in delays_s if s is not None], (len(steps) - 1) * STEP_S / (steps[-1] - steps[0])
        results[name] = {"moved": len(moved), **percentiles_ms(moved), "of_real_time": round(speed, 3)}
    return results


def node_failures(options):
    halted_ms = {}
    for node, number in itertools.product(("audio", "stt", "agent", "guard"), (signal.SIGKILL, signal.SIGSTOP)):
        with in_room(options) as robot:
            robot.reset()  # after a kill, the next robot first tells of the interrupted trip
            robot.say("Go to the office.")
            until(lambda: robot.events("planned") and robot.pose.x > 2.7)
            robot.session.launcher.processes[node].send_signal(number)
            failed_s = time.time()
            until(lambda: not robot.is_moving, 5)
            halted_ms[f"{node} {number.name}"] = round(1000 * (time.time() - failed_s))
            time.sleep(0.5)
            assert not robot.is_moving
            robot.session.launcher.processes[node].send_signal(signal.SIGCONT)
    return halted_ms


def own_voice(options):
    """Noise, and a robot that keeps saying orders, its name and "stop"."""
    orders = ["Go to the kitchen.", "Scout, turn left ninety degrees.", "Move forward two feet.", "Stop.", *CHATTER]
    with in_room(options) as robot:
        robot.room.noise = hum_and_knocks(7, np.random.default_rng(0)) * 0.3
        said, end_s = 0, time.time() + 60 * options.minutes
        while time.time() < end_s:
            tell(robot, orders[said % len(orders)])[1]()
            said += 1
            time.sleep(said % 3)
        heard = robot.events("heard")
        return {"said": said, "moved": robot.has_moved, "halts": len(robot.seen["voice/halt"]), "heard": heard}


def rooms(options):
    """A tour that holds every ordered pair of rooms once."""
    places, tour = load_profile("scout").places, [0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3, 0]
    assert len(set(itertools.pairwise(tour))) == 12
    with live_robot(sim="irsim") as robot:
        arrived = 0
        for name in (list(places)[index] for index in tour[1:]):
            is_done = robot.command(f"go to the {name}").outcome == "done"
            arrived += is_done and math.dist(robot.pose[:2], (places[name].x, places[name].y)) < 0.1
        return {"trips": 12, "arrived": arrived, "collisions": robot.last("sim/collisions").data}


@contextmanager
def generating():
    """The language model's own process, started as the agent starts it, and kept writing without a pause."""
    llm, pieces, ended = LlmClient(AgentSettings(robot="scout")), [], threading.Event()
    request = Request([{"role": "user", "content": "Tell me a very long story."}], "root ::= [a-zA-Z ,.]{900}", 200)

    async def write():
        await llm.start(request)
        assert not llm.problem, llm.problem
        while not ended.is_set():
            with suppress(CutOff):
                async for piece in llm.stream(request):
                    pieces.append(piece)
                    if ended.is_set():
                        break
        await llm.close()

    (thread := threading.Thread(target=asyncio.run, args=(write(),))).start()
    try:
        until(lambda: pieces, 120)
        yield pieces
    finally:
        ended.set()
        thread.join()


def under_llm(options):
    """Spoken orders and stops, with and without it, in alternating rounds of the same sounds."""
    orders = [speech(text.capitalize(), voice) for text, voice in itertools.product(TURNS, VOICES)]
    delays_s, tokens = defaultdict(list), 0
    with in_room(options) as robot:
        for load in ("idle", "generating") * math.ceil(options.trials / len(orders)):
            with generating() if load == "generating" else nullcontext([]) as pieces:
                for order, word in zip(orders, itertools.cycle(stop_words(options))):
                    delays_s[f"order, {load}"] += filter(None, [time_to_motion(robot, order, wait_s=0.7)])
                    robot.start("turn left 360 degrees")
                    time.sleep(0.8)
                    ended_s = robot.say(word)
                    time.sleep(0.7)
                    if not robot.is_moving:
                        delays_s[f"stop, {load}"].append(halted_s(robot) - ended_s)
            tokens += len(pieces)
    return {key: {"obeyed": len(each), **percentiles_ms(each)} for key, each in delays_s.items()} | {"tokens": tokens}


if __name__ == "__main__":
    all_of = (name_first, unaddressed, stop_over_reply, barge_in, node_failures, own_voice, rooms, under_llm, robots)
    benchmarks = {function.__name__.replace("_", "-"): function for function in all_of}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--trials", type=int, default=24)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--clips", help='a JSON Lines manifest of "stop" recordings, with speech_end_s')
    parser.add_argument("--set", action="append", default=[], metavar="NODE.NAME=VALUE")
    options = parser.parse_args()
    print(json.dumps(benchmarks[options.benchmark](options)))
