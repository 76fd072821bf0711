"""Each way of giving an order, timed on Scout, and on a Scout with over ten times the skills, names and facts."""

import argparse
import asyncio
import json
import os
import random
import subprocess
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from crowds import fill_memory, made_up_names, made_up_skills
from mcp import Client, StdioServerParameters
from scenes import COMMAND, DATA, VOICES, percentiles_ms
from support.browser import client, free_port
from support.live import live_robot, until
from support.sounds import CHATTER, joined, speech

from edgevox_ros.apps.understand import Previewer
from edgevox_ros.audio.frames import RATE_HZ
from edgevox_ros.ros.messages import seconds
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import read_parameters

PORT = free_port()
ORDER, TURN = "turn left 2 degrees", {"direction": "left", "angle_deg": 2}


def large_scout():
    places = {name: {"x": 2.5, "y": 2.2} for name in made_up_names(200, np.random.default_rng(0))}
    (file := Path(DATA.name, "large.yaml")).write_text(
        json.dumps({"extends": "scout", "skills": made_up_skills(), "places": places})
    )
    fill_memory(10_000, random.Random(0))
    return str(file)


def short_orders():
    return [speech(f"Turn {side} ten degrees.", voice) for voice in VOICES for side in ("left", "right")]


def long_speech():
    """20 s of it."""
    sound = joined(*(part for text in CHATTER * 2 for part in (speech(text, VOICES[0]), 0.2)))
    return sound[np.flatnonzero(sound)[-1] - 20 * RATE_HZ :]


def to_motion(robot, send, trials):
    """`send` may give the time to count from."""
    delays_s = []
    for _ in range(trials):
        time.sleep(0.1)
        robot.settle()
        robot.velocities.clear()
        began_s = time.time()
        began_s = send() or began_s
        try:
            until(lambda: robot.has_moved and not robot.is_moving, 3)
            delays_s.append(next(at_s for at_s, speed in robot.velocities if speed) - began_s)
        except AssertionError:
            print("no motion:", robot.events("heard")[-1:], robot.events("reply")[-1:])
            robot.reset()
    return {"moved": len(delays_s), **percentiles_ms(delays_s)}


def duration(work, items):
    durations_s = []
    for item in items:
        time.sleep(0.1)
        began_s = time.perf_counter()
        work(item)
        durations_s.append(time.perf_counter() - began_s)
    return percentiles_ms(durations_s)


async def over_mcp(robot, trials):
    server = StdioServerParameters(command=COMMAND, args=["mcp", "--allow-motion"], env=dict(os.environ))
    async with Client(server) as session:
        await session.call_tool("turn", TURN)
        loop = asyncio.get_running_loop()

        def call():
            asyncio.run_coroutine_threadsafe(session.call_tool("turn", TURN), loop).result()

        return await asyncio.to_thread(to_motion, robot, call, trials)


def written(profile, trials):
    with live_robot(profile, settings=[f"web.port={PORT}"], web=True) as robot, client(PORT, max_queue=None) as page:
        voice = robot.session.voice
        time.sleep(5)  # its models warm up after `ready`
        return {
            "voice/command": to_motion(robot, lambda: voice.command(ORDER) and None, trials),
            "voice/run_skill": to_motion(robot, lambda: voice.run("turn", **TURN) and None, trials),
            "the cockpit's text box": to_motion(robot, lambda: page.send(json.dumps({"text": ORDER})), trials),
            "MCP": asyncio.run(over_mcp(robot, trials)),
            "voice/understand, to its answer": duration(voice.understand, [ORDER] * trials),
        }


def spoken(profile):
    orders, long = short_orders(), long_speech()
    with live_robot(profile, audio=True) as robot:
        time.sleep(5)
        result = {"microphone": to_motion(robot, lambda: robot.say(orders.pop(0)), len(orders))}
        robot.reset()
        ended_s, seen = robot.say(long), robot.seen["voice/transcript"]
        until(lambda: any(each.text and seconds(each.speech_end) > ended_s - 0.5 for each in list(seen)))
        return result | {"microphone, 20 s, to the transcript": round(1000 * (time.time() - ended_s))}


def from_files(profile):
    result = {}
    with closing(Previewer(load_profile(profile), read_parameters(assignments=["agent.llm=none"]))) as previewer:
        previewer.warm_up()
        for name, clips in (("file, to the plan", short_orders()), ("file, 20 s", [long_speech()])):
            files = [f"{DATA.name}/{number}.wav" for number in range(len(clips))]
            for file, clip in zip(files, clips, strict=True):
                soundfile.write(file, clip, RATE_HZ)
            result[name] = duration(lambda file: previewer.answer({"audio": file}), files)
    return result


def start_up(profile):
    began_s = time.perf_counter()
    command = [COMMAND, "run", "--robot", profile, "--sim", "toy", "--text", "--no-llm"]
    subprocess.run(command, input=b"", capture_output=True, check=True)
    return {"run --text, from start to end": round(time.perf_counter() - began_s, 1)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", choices=("small", "large"))
    parser.add_argument("--trials", type=int, default=16)
    parser.add_argument("--text", action="store_true", help="leave out all sound")
    options = parser.parse_args()
    robot_file = large_scout() if options.size == "large" else "scout"
    measures = [start_up, partial(written, trials=options.trials)]
    for measure in measures if options.text else [*measures, spoken, from_files]:
        print(json.dumps(measure(robot_file)), flush=True)
