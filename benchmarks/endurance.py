"""Many robots at once, and one robot for a long time."""

import argparse
import json
import math
import os
import signal
import subprocess
import time
from contextlib import ExitStack

import numpy as np
from scenes import VOICES, enter_namespace, percentiles_ms
from support.live import live_robot, until
from support.sounds import CHATTER, hum_and_knocks, speech

from edgevox_ros.apps.bench import VOICE_NODES, resident_mb
from edgevox_ros.apps.session import running
from edgevox_ros.motion.geometry import wrapped
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import list_nodes, read_parameters

WARM_UP_S, KILL_EVERY_S = 300, 240
LOOPBACK = "link set lo up multicast on\nroute add 224.0.0.0/4 dev lo\n"


def fleet(options):
    """A typed command's time to motion on the first robot, as more join it. At the end each must obey."""
    enter_namespace("net")
    # LOCALHOST finds only 32 processes. This network has nothing but its own loopback.
    subprocess.run(["ip", "-batch", "-"], input=LOOPBACK, text=True, check=True)
    os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "SUBNET"
    results, others = {}, []
    with live_robot(namespace="robot_1") as first, ExitStack() as stack:
        for count in range(1, 11):
            if count > 1:
                nodes = list_nodes("scout", "toy", False, parameters=read_parameters(assignments=["agent.llm=none"]))
                others.append(stack.enter_context(running(load_profile("scout"), nodes, f"robot_{count}")))
                others[-1].wait_until_ready()
            if count in (1, 5, 10):
                time.sleep(3)
                results[f"{count} robots"] = first.typed_to_motion(options.trials)
        trips = [other.voice.start_command("turn left 30 degrees") for other in others]
        obeyed = [first.command("turn left 30 degrees").outcome, *(trip.wait().outcome for trip in trips)].count("done")
    return {name: percentiles_ms(delays_s) for name, delays_s in results.items()} | {"obeyed_at_once": obeyed}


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
