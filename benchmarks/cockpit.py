"""What the browser and its viewers add to the time from speech to motion, and the pictures for the docs."""

import argparse
import asyncio
import itertools
import json
import os
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import numpy as np
from scenes import VOICES, percentiles_ms
from support.browser import chromium, client, free_port
from support.live import live_robot, until
from support.pulse import PulseRoom
from support.sounds import speech

from edgevox_ros.apps.tui import Tui
from edgevox_ros.apps.virtual_microphone import AUDIBLE
from edgevox_ros.audio.frames import FRAME_SAMPLES, RATE_HZ, to_pcm
from edgevox_ros.ros.process import own_node
from edgevox_ros.web.access import WATCH, link

PORT, DOCS = free_port(), Path(__file__).parents[1] / "docs"
TURNS = ["Turn left ten degrees.", "Rotate twenty degrees to the right.", "Move forward one foot."]


@contextmanager
def sound_server():
    """It gives a function that speaks, and gives the time at which a recorder of the same microphone heard the end."""
    with tempfile.TemporaryDirectory() as folder:
        room = PulseRoom(Path(folder))
        room.plug_in()
        os.environ.update(room.env | {"PULSE_SOURCE": "mic", "PULSE_SINK": "speaker"})
        room._client("pactl", "load-module", "module-remap-source", "master=room.monitor", "source_name=mic").wait()
        room._client("pactl", "set-default-source", "mic").wait()

        def say(sound):
            form = ["--rate=16000", "--channels=1", "--latency-msec=10"]
            recorder = room._client("parec", "-d", "mic", *form, stdout=-1)
            player = room._client("pacat", "-d", "room", *form, stdin=-1)
            player.stdin.write(to_pcm(np.pad(sound, (RATE_HZ // 10, 0))).tobytes()[:65000])
            player.stdin.close()
            ended_s, deadline_s = 0, time.time() + len(sound) / RATE_HZ + 0.6
            while time.time() < deadline_s:
                heard = np.frombuffer(recorder.stdout.read(FRAME_SAMPLES), np.int16)
                ended_s = time.time() if np.abs(heard).max() > AUDIBLE * 0.5 * 32767 else ended_s
            recorder.kill(), recorder.wait(), player.wait()
            return ended_s

        try:
            yield say
        finally:
            room.unplug()


def _times(robot, say, trials):
    delays_s = []
    sounds = [s for s in (speech(t, v) for t, v in itertools.product(TURNS, VOICES)) if len(s) < 1.9 * RATE_HZ]
    for sound in itertools.islice(itertools.cycle(sounds), trials):
        robot.reset()
        ended_s = say(sound)
        time.sleep(1)
        delays_s += [at_s - ended_s for at_s, speed in robot.velocities if speed][:1]
    return {"moved": len(delays_s), **percentiles_ms(delays_s)}


def latency(options):
    """The same sound server is the microphone of the audio node, and then of Chromium. All run on this machine."""
    results = {}
    with sound_server() as say, chromium(env=dict(os.environ)) as browser:
        card = ["audio.microphone=default", "audio.speaker=default", f"web.port={PORT}"]
        with live_robot(audio=True, settings=card, web=True) as robot, ExitStack() as viewers:
            results["sound card"] = _times(robot, say, options.trials)
            for _ in range(options.viewers):
                if options.draw:
                    viewers.enter_context(browser.new_page()).goto(link(PORT, WATCH))
                else:
                    viewers.enter_context(client(PORT, WATCH, max_queue=None))
            time.sleep(2)
            if options.viewers:
                results["sound card, with viewers"] = _times(robot, say, options.trials)
        with live_robot(audio=True, settings=[*card, "audio.microphone=browser", "audio.speaker=browser"]) as robot:
            (page := browser.new_page()).goto(link(PORT))
            page.get_by_role("button", name="Talk").click()
            page.get_by_role("button", name="Listening").wait_for()
            time.sleep(1)
            results["browser"] = _times(robot, say, options.trials)
    return results


def pictures(options):
    with live_robot(sim="irsim", audio=True, settings=[f"web.port={PORT}"], web=True) as robot, chromium() as browser:
        sizes = {"cockpit": (1280, 860, "light"), "cockpit-phone": (390, 930, "dark")}
        pages = {
            n: browser.new_page(viewport={"width": w, "height": h}, color_scheme=c) for n, (w, h, c) in sizes.items()
        }
        for page in pages.values():
            page.goto(link(PORT))
        drawn, robot.room.echo_gain = {}, 0

        async def terminals(wide, narrow):
            async with wide.run_test(size=(104, 30)), narrow.run_test(size=(48, 32)):
                await asyncio.sleep(2)
                for text in (
                    "Remember that my keys are in the office.",
                    "Tell me when the battery is below twenty percent.",
                    "Turn right ten degrees.",
                ):
                    await asyncio.to_thread(lambda t=text: (robot.say(t), time.sleep(2.5), robot.settle()))
                await asyncio.to_thread(robot.say, "Go to the kitchen and turn on the light.")
                await asyncio.to_thread(until, lambda: robot.pose.x > 4)
                drawn.update({"tui": wide.export_screenshot(), "tui-narrow": narrow.export_screenshot()})

        with own_node("wide") as one, own_node("narrow") as other, ThreadPoolExecutor() as thread:
            thread.submit(asyncio.run, terminals(Tui(one), Tui(other))).result()
        for name, page in pages.items():
            page.screenshot(path=DOCS / f"{name}.png", full_page=name == "cockpit")
        for name, svg in drawn.items():
            (page := browser.new_page()).set_content(re.sub(r"@font-face \{.*?\}", "", svg, flags=re.DOTALL))
            page.locator("svg").screenshot(path=DOCS / f"{name}.png", omit_background=True)
    return sorted([*pages, *drawn])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=("latency", "pictures"))
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--viewers", type=int, default=5)
    parser.add_argument("--draw", action="store_true", help="the viewers are pages, drawn on these same cores")
    options = parser.parse_args()
    print(json.dumps({"latency": latency, "pictures": pictures}[options.benchmark](options)))
