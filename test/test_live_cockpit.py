"""Both cockpits, on one simulated robot whose microphone is the browser."""

import asyncio
import json
import time

import httpx2
import pytest
import soundfile
from support.browser import chromium, client, free_port, news
from support.live import live_robot, until
from support.sounds import joined
from textual.widgets import Sparkline, Static
from websockets.exceptions import ConnectionClosed, InvalidStatus

from edgevox_ros.apps.tui import Tui
from edgevox_ros.audio.frames import RATE_HZ, Chunker, to_pcm
from edgevox_ros.ros.process import own_node
from edgevox_ros.web.access import COMMAND, WATCH, link
from edgevox_ros.web.audience import MAX_TURNS, Audience

PORT = free_port()
# Notes the loudest sample that the page's speaker has played.
WATCH_SPEAKER = """const send = WebSocket.prototype.send; window.loudest = 0;
WebSocket.prototype.send = function (data) {
  if (data instanceof Int16Array) window.loudest = Math.max(window.loudest, ...data.subarray(320));
  send.call(this, data);
};"""


@pytest.fixture(scope="module")
def running():
    devices = ["audio.microphone=browser", "audio.speaker=browser"]
    with live_robot(audio=True, settings=[*devices, f"web.port={PORT}"]) as robot:
        yield robot


@pytest.fixture
def robot(running):
    running.reset()
    return running


def test_speech_in_chromium_drives_the_robot_the_reply_plays_and_the_button_halts(robot, tmp_path):
    soundfile.write(tmp_path / "order.wav", joined(1.5, "Go to the office.", 30), RATE_HZ, "PCM_16")
    with chromium(tmp_path / "order.wav") as browser:
        page, errors, addresses = browser.new_page(), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("request", lambda request: addresses.append(request.url))
        page.add_init_script(WATCH_SPEAKER)
        page.goto(link(PORT))
        page.get_by_role("button", name="Talk").click()
        page.locator("#turns").get_by_text("Going to the office.").wait_for()
        until(lambda: page.evaluate("window.loudest") > 2000)
        assert robot.is_moving and "navigate_to(place=office) · patterns" in page.inner_text("#turns")
        assert "m to go" in page.inner_text("#steps") and "first goal" in page.inner_text("#stages")
        page.get_by_role("button", name="Stop").click()
        until(lambda: robot.seen["voice/halted"])
        assert not robot.is_moving and robot.last("voice/halt").source == "web"

        page.fill("#text", "<img src=x onerror=alert(1)> <b>hello</b>")
        page.keyboard.press("Enter")
        page.get_by_text("<b>hello</b>").wait_for()
        assert not page.query_selector("#turns img, #turns b") and "guard" in page.inner_text("#health")
        page.get_by_role("button", name="go to the living room").focus()
        page.keyboard.press("Enter")
        assert page.input_value("#text") == "go to the living room"
        page.keyboard.press("Escape")
        until(lambda: len(robot.seen["voice/halt"]) == 2)
        page.set_viewport_size({"width": 360, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert not errors and all(a.startswith((link(PORT), "data:", "blob:")) for a in addresses)


@pytest.mark.parametrize(
    ("token", "headers"),
    [
        ("", {}),
        ("wrong", {}),
        ("%C3%A9", {}),
        (None, {"Origin": "http://example.com"}),
        (None, {"Origin": "http://localhost:1"}),
        (None, {"Origin": "null"}),
    ],
)
def test_a_request_without_the_token_or_from_another_page_is_refused(running, token, headers):
    address = link(PORT) if token is None else f"http://localhost:{PORT}/?token={token}"
    assert httpx2.get(address, headers=headers, trust_env=False).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), client(PORT, token=token, additional_headers=headers):
        pass


def test_only_our_own_host_name_is_served(running):
    assert httpx2.get(link(PORT), headers={"Host": "example.com"}, trust_env=False).status_code == 403
    assert httpx2.get(link(PORT), headers={"Host": "localhost:9000"}, trust_env=False).status_code == 200


@pytest.mark.parametrize(
    ("role", "messages", "reason"),
    [
        (WATCH, ['{"text": "turn left"}'], "only watch"),
        (WATCH, ['{"microphone": true}'], "only watch"),
        (COMMAND, ["turn left"], "expected JSON"),
        (COMMAND, [json.dumps({"text": "turn left" + " " * 1000})], "1000 characters"),
        (COMMAND, ["x" * 10_000], "1009"),
        (COMMAND, [b"\0" * 10], "1280 bytes"),
        (COMMAND, ["{}"] * 30, "20 messages"),
    ],
)
def test_a_page_that_breaks_a_rule_is_told_which(running, role, messages, reason):
    running.velocities.clear()
    with client(PORT, role) as connection, pytest.raises(ConnectionClosed, match=reason):
        for message in messages:
            connection.send(message)
        news(connection, "nothing")
    assert not running.has_moved


def test_a_watcher_sees_the_path_and_can_stop(robot):
    with client(PORT, WATCH) as watcher:
        time.sleep(1)
        trip = robot.start("go to the kitchen")
        assert news(watcher, "path", bool)[-1] == pytest.approx([8.0, 2.4], abs=0.1)
        watcher.send('{"stop": true}')
        assert trip().outcome == "cancelled"


def speak(connection, sound):
    for frame in Chunker(320)(sound):
        connection.send(to_pcm(frame).tobytes() + bytes(640))
        time.sleep(0.019)


def test_one_page_holds_the_microphone_and_losing_it_ends_a_spoken_motion(robot):
    with client(PORT, max_queue=None) as first, client(PORT, max_queue=None) as second:
        first.send('{"microphone": true}')
        news(second, "microphone", lambda state: state == "taken")
        second.send('{"microphone": true}')
        speak(first, joined(0.7, "Go to the bedroom.", 1.5))
        assert robot.is_moving, [t.text for t in robot.seen["voice/transcript"]] + robot.events("reply")
        speak(first, joined("Stop!", 1.5))
        assert robot.last("voice/halt").utterance_id and not robot.is_moving
        speak(first, joined(1.0, "Go to the office.", 1.2))
        assert robot.is_moving, [t.text for t in robot.seen["voice/transcript"]] + robot.events("reply")
        speak(second, joined("Stop!", 0.2))  # not heard, and meanwhile the first has fallen silent
        until(lambda: "I can't hear you, so I won't move on a spoken order." in robot.events("reply"))
        until(lambda: not robot.is_moving)
        assert news(second, "microphone", lambda state: state != "taken") == "free"
        assert len(robot.seen["voice/halt"]) == 1


def test_a_slow_page_gets_only_the_newest():
    async def read_late():
        audience = Audience()
        viewer = audience.join(WATCH)
        for count in range(1000):
            audience.tell("pose", count)
            audience.tell("turn", {"id": count})
        return [json.loads(await viewer.next())["data"] for _ in range(3 + MAX_TURNS)]

    assert asyncio.run(read_late())[2:] == [999, *({"id": count} for count in range(1000 - MAX_TURNS, 1000))]


def test_the_terminal_cockpit_attaches_orders_stops_and_sets(robot):
    async def use(node):
        async with (app := Tui(node)).run_test(size=(110, 30)) as pilot:

            async def shown(text):
                for _ in range(300):
                    if text in " ".join(str(widget.render()) for widget in app.query(Static)):
                        return
                    await asyncio.sleep(0.1)
                raise AssertionError(f"{text!r} is not shown")

            async def enter(text):
                app.query_one("Input").value = text
                await pilot.press("enter")

            await shown("base.en")
            await asyncio.to_thread(until, lambda: node.count_services("/voice/command/_action/send_goal"))
            await asyncio.sleep(1)
            await enter("go to the kitchen")
            await shown("Scout: Going to the kitchen.")
            await pilot.press("escape")
            await shown("halted")
            assert not robot.is_moving and len(app.query_one(Sparkline).data) > 1
            for line, answer in (
                ("[bold]hello[/bold] [/x]", "[bold]hello[/bold] [/x]"),
                ("/mute", "audio: the microphone is muted"),
                ("/mute", "/mute: listening"),
                ("/reset", "the dialogue is cleared"),
                ("/voice ./none", "does not exist"),
                ("/voice en_US-kristin-medium", "speaks en_US-kristin-medium"),
                ("/language xx", "unknown language 'xx'"),
                ("/model tiny.en", "hears  tiny.en"),
                ("/modle", "did you mean '/model'"),
            ):
                await enter(line)
                await shown(answer)

    with own_node("tui_under_test") as node:
        asyncio.run(use(node))
