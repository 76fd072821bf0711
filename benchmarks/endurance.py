"""Many robots at once, and one robot for a long time."""

import argparse
import json
import math
import signal
import subprocess
import time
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
    with live_robot(namespace="robot_1") as first, ExitStack() as stack:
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
    return results | {"arrived": sum("kitchen" in place for place in places)}


def soak(options):
    """Spoken turns, stops and chatter, with echo and bouts of noise, and a node killed every four minutes."""
    rng, counts, latencies, memory_mb = (
        np.random.default_rng(0),
        dict.fromkeys("turns missed wrong stops lost chatter kills".split(), 0),
        [],
        [],
    )
    with live_robot(sim="irsim", audio=True) as robot:
        quiet, noise = robot.room.noise, hum_and_knocks(7, rng) * 0.2
        launcher, began_s = robot.session.launcher, time.time()
        while (now_s := time.time() - began_s) < 60 * options.minutes:
            robot.room.noise, voice, kind = noise if now_s % 300 > 240 else quiet, rng.choice(VOICES), rng.random()
            robot.velocities.clear()
            if now_s > KILL_EVERY_S * (counts["kills"] + 1):
                launcher.processes[name := VOICE_NODES[counts["kills"] % 5]].send_signal(signal.SIGKILL)
                counts["kills"] += 1
                time.sleep(1)
                until(lambda n=name: not launcher.respawn() and n not in launcher.exits())
                time.sleep(8)
            elif kind < 0.6:
                angle_deg, before = int(rng.choice([-1, 1]) * rng.choice([15, 20, 30, 45, 60])), robot.pose
                ended_s = robot.say(
                    speech(f"Turn {'left' if angle_deg > 0 else 'right'} {abs(angle_deg)} degrees.", voice)
                )
                time.sleep(2)
                robot.settle()
                is_right = abs(wrapped(robot.pose.yaw - before.yaw - math.radians(angle_deg))) < 0.05
                counts["turns"] += 1
                counts["wrong" if robot.has_moved else "missed"] += not is_right
                latencies += [(now_s, at_s - ended_s) for at_s, speed in robot.velocities if speed][:1]
                if not is_right:
                    print(
                        round(now_s),
                        angle_deg,
                        voice,
                        robot.events("heard")[-1:],
                        robot.events("reply")[-2:],
                        flush=True,
                    )
            elif kind < 0.85:
                robot.start("turn left 360 degrees")
                time.sleep(rng.uniform(0.5, 1.5))
                robot.say(speech("Stop!", voice))
                time.sleep(1)
                counts["stops"] += 1
                counts["lost"] += robot.is_moving
            else:
                robot.say(speech(rng.choice(CHATTER), voice))
                time.sleep(2)
                counts["chatter"] += 1
                counts["wrong"] += robot.has_moved
            time.sleep(1)
            robot.settle()
            memory_mb.append((now_s, sum(resident_mb(launcher.processes[name].pid) for name in VOICE_NODES)))

    def within(samples, from_s):
        return [value for at_s, value in samples if from_s <= at_s < from_s + WARM_UP_S]

    last_s = 60 * options.minutes - WARM_UP_S
    return counts | {
        "memory_mb": [round(np.median(within(memory_mb, from_s))) for from_s in (WARM_UP_S, last_s)],
        "latency": [percentiles_ms(within(latencies, from_s)) for from_s in (0, last_s)],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=("fleet", "soak"))
    parser.add_argument("--trials", type=int, default=60)
    parser.add_argument("--minutes", type=float, default=60)
    options = parser.parse_args()
    print(json.dumps({"fleet": fleet, "soak": soak}[options.benchmark](options)))
