"""Many robots at once, and one robot for a long time."""

import argparse
import json
import math
import signal
import subprocess
import time
from collections import Counter
from contextlib import ExitStack, contextmanager

import numpy as np
from scenes import COMMAND, VOICES, percentiles_ms
from support.live import live_robot, until
from support.sounds import CHATTER, hum_and_knocks, speech

from edgevox_ros.apps.bench import VOICE_NODES, resident_mb
from edgevox_ros.motion.geometry import wrapped

WARM_UP_S, KILL_EVERY_S = 300, 240


@contextmanager
def typed_robot(namespace):
    """As a user starts it."""
    command = [COMMAND, "run", "--robot", "scout", "--sim", "toy", "--text"]
    with subprocess.Popen([*command, "--no-llm", "--namespace", namespace], stdin=-1, stdout=-1, text=True) as process:
        assert process.stdout.readline().startswith("ready")
        yield process
        process.stdin.close()
        process.stdout.read()


def fleet(options):
    """A typed command's time to motion on the first robot, as more join it. At the end each must obey."""
    results, others = {}, []
    own_reports = [("/diagnostics", "diagnostics")]  # or the client that is timed would read every robot's
    with live_robot(namespace="robot_1", remap=own_reports) as first, ExitStack() as stack:
        for count in range(1, 11):
            if count > 1:
                began_s = time.time()
                others.append(stack.enter_context(typed_robot(f"robot_{count}")))
                print(f"robot {count} is ready after {time.time() - began_s:.1f} s", flush=True)
            if count in (1, 5, 10):
                time.sleep(5)
                results[f"{count} robots"] = percentiles_ms(first.typed_to_motion(options.trials))
        for other in others:
            print("go to the kitchen\nwhere are you", file=other.stdin, flush=True)
        first.command("go to the kitchen")
        places = first.command("where are you").replies
        places += [next(line for line in other.stdout if "I'm in" in line) for other in others]
        stack.close()
        time.sleep(5)
        results["1 robot again"] = percentiles_ms(first.typed_to_motion(options.trials))  # the machine's own drift
    return results | {"arrived": sum("kitchen" in place for place in places)}


def turn(robot, rng, voice):
    """Each scene gives its verdict."""
    angle_deg, before = int(rng.choice([-1, 1]) * rng.choice([15, 20, 30, 45, 60])), robot.pose
    ended_s = robot.say(speech(f"Turn {'left' if angle_deg > 0 else 'right'} {abs(angle_deg)} degrees.", voice))
    time.sleep(2)
    robot.settle()
    robot.delays_s += [(ended_s, at_s - ended_s) for at_s, speed in robot.velocities if speed][:1]
    if abs(wrapped(robot.pose.yaw - before.yaw - math.radians(angle_deg))) < 0.05:
        return "right"
    return "wrong" if robot.has_moved else "missed"


def stop(robot, rng, voice):
    robot.start("turn left 360 degrees")
    time.sleep(rng.uniform(0.5, 1.5))
    was_moving = robot.is_moving
    robot.say(speech("Stop!", voice))
    time.sleep(1)
    return "lost" if robot.is_moving else "right" if was_moving else "not moving"


def chatter(robot, rng, voice):
    robot.say(speech(rng.choice(CHATTER), voice))
    time.sleep(2)
    return "wrong" if robot.has_moved else "right"


def kill(robot, name):
    launcher = robot.session.launcher
    launcher.processes[name].send_signal(signal.SIGKILL)
    time.sleep(1)
    until(lambda: not launcher.respawn() and name not in launcher.exits())
    time.sleep(8)


def soak(options):
    """Spoken turns, stops and chatter, with echo and bouts of noise, and a node killed every four minutes."""
    rng, counts, memory_mb = np.random.default_rng(0), Counter(), []
    with live_robot(sim="irsim", audio=True) as robot:
        quiet, noise = robot.room.noise, hum_and_knocks(7, rng) * 0.2
        processes, began_s, robot.delays_s = robot.session.launcher.processes, time.time(), []
        while (now_s := time.time() - began_s) < 60 * options.minutes:
            robot.room.noise = noise if now_s % 300 > 240 else quiet
            robot.velocities.clear()
            if now_s > KILL_EVERY_S * (counts["kills"] + 1):
                kill(robot, VOICE_NODES[counts["kills"] % len(VOICE_NODES)])
                counts["kills"] += 1
            else:
                scene, voice = rng.choice([turn, stop, chatter], p=[0.6, 0.25, 0.15]), rng.choice(VOICES)
                counts[f"{scene.__name__}: {(verdict := scene(robot, rng, voice))}"] += 1
                print(f"{now_s:.0f} s, {scene.__name__}, {voice}: {verdict}", flush=True)
                if verdict != "right":
                    print(*robot.account().splitlines()[-16:], sep="\n", flush=True)
            time.sleep(1)
            robot.settle()
            memory_mb.append((time.time(), sum(resident_mb(processes[name].pid) for name in VOICE_NODES)))

    def within(samples, from_s):
        return [value for at_s, value in samples if from_s <= at_s - began_s < from_s + WARM_UP_S]

    last_s = 60 * options.minutes - WARM_UP_S
    return dict(counts) | {
        "memory_mb": [round(np.median(within(memory_mb, from_s))) for from_s in (WARM_UP_S, last_s)],
        "latency": [percentiles_ms(within(robot.delays_s, from_s)) for from_s in (0, last_s)],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=("fleet", "soak"))
    parser.add_argument("--trials", type=int, default=60)
    parser.add_argument("--minutes", type=float, default=60)
    options = parser.parse_args()
    print(json.dumps({"fleet": fleet, "soak": soak}[options.benchmark](options)))
