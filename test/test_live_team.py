"""Two robots in a team, crashes of the agent, MCP, and the commands that watch from outside."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.live import live_robot, until

from edgevox_ros import action, srv
from edgevox_ros.ros.client import connect

EXAMPLES = Path(__file__).parent.parent / "examples"
COMMAND = str(Path(sys.executable).with_name("edgevox-ros"))


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60).stdout


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    folder = tmp_path_factory.mktemp("team")
    (folder / "ada.yaml").write_text("extends: scout\nname: Ada\nteam: {bo: /bo}")
    (folder / "bo.yaml").write_text(f"extends: {EXAMPLES}/mcp_tools.yaml\nname: Bo\nteam: {{ada: /ada}}")
    (folder / "mcp_calendar.py").symlink_to(EXAMPLES / "mcp_calendar.py")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
        with (
            live_robot(str(folder / "bo.yaml"), namespace="bo") as bo,
            live_robot(str(folder / "ada.yaml"), namespace="ada") as ada,
        ):
            yield ada, bo


@pytest.fixture
def team(running):
    for robot in running:
        robot.reset()
    return running


def test_an_order_is_passed_on_judged_there_and_cannot_go_round(team):
    ada, bo = team
    assert ada.command("Ada, ask Bo to turn left 20 degrees").replies == [
        "Asking Bo: turn left 20 degrees.",
        "Bo says: Done.",
    ]
    assert bo.heading_deg == pytest.approx(20, abs=2) and not ada.has_moved
    refused = ada.command("tell Bo to go forward 50 meters")
    assert refused.outcome == "failed" and "My limit is 5 meters" in refused.replies[-1]
    assert "round in a circle" in ada.command("ask Bo to ask Ada to turn left").replies[-1] and not ada.has_moved


@pytest.mark.parametrize("after_s", [0, 0.02, 0.6])
def test_a_stop_at_any_point_of_a_delegated_routine_halts_both(team, after_s):
    ada, bo = team
    trip, order = ada.start("go to the office"), ada.start("ask Bo to patrol the kitchen and the office twice")
    time.sleep(after_s)
    ada.command("stop")
    assert trip().outcome == order().outcome == "cancelled"
    time.sleep(0.5)
    assert not ada.is_moving and not bo.is_moving and bo.last("voice/state").state != "acting"


def test_only_everyone_stops_a_robot_that_is_about_its_own_work(team):
    ada, bo = team
    trip = bo.start("go to the office")
    until(lambda: bo.is_moving)
    ada.command("stop")
    assert bo.is_moving
    ada.command("everyone stop")
    assert trip().outcome == "cancelled" and bo.last("voice/halt").source == "team"


def test_a_stop_reaches_the_other_robot_while_the_agent_hangs(team):
    ada, bo = team
    ada.start("ask Bo to go to the office")
    until(lambda: bo.is_moving)
    (agent := ada.session.launcher.processes["agent"]).send_signal(signal.SIGSTOP)
    try:
        ada.session.voice.stop()
        until(lambda: not bo.is_moving, 3)
        assert "agent    no heartbeat" in output_of(COMMAND, "status", "--namespace", "ada")
    finally:
        agent.send_signal(signal.SIGCONT)


def test_the_official_mcp_client_moves_it_only_if_allowed_and_only_in_range(team):
    ada, _ = team
    start_x, driver = ada.pose.x, (sys.executable, EXAMPLES / "mcp_driver.py", "--namespace", "ada")
    tools, *answers = output_of(*driver).splitlines()
    assert "battery" in tools and not {"move", "delegate", "on_delay", "patrol", "teach"} & set(tools.split(", "))
    assert all("not allowed" in answer for answer in answers) and len(answers) == 2 and not ada.has_moved
    _, moved, refused = output_of(*driver, "--allow-motion").splitlines()
    assert moved.startswith("done:") and refused.startswith("refused: 50 meters is too much")
    assert ada.pose.x - start_x == pytest.approx(0.3, abs=0.03)


def test_only_the_listed_tools_of_an_mcp_server_are_skills(team):
    _, bo = team
    assert bo.command("is 2028 a leap year").replies == ["2028 is a leap year."]
    assert bo.session.voice.run("leap_year", year=1.5).outcome == bo.session.voice.run("time_zone").outcome == "refused"


def test_the_blackboard_example_and_its_failures():
    lines = ["/kitchen_camera sees ['cup', 'cup', 'plate']", "cups: 2", "photo: 24 bytes", "/planner says thanks"]
    assert output_of(sys.executable, EXAMPLES / "blackboard.py").splitlines() == lines
    with connect("early") as early:
        early.team.set("door", "open")
        with connect("late") as late:
            assert until(lambda: late.team.get("door")) == "open"
            with pytest.raises(RuntimeError, match="does not serve"):
                late.team.request("early", "nothing").result()
            with pytest.raises(TimeoutError):
                late.team.request("nobody", "count", timeout_s=0.2).result()
            with pytest.raises(ValueError, match="limit"):
                late.team.set("big", "x" * 100_000)


def test_after_a_crash_it_cancels_its_orphans_tells_and_asks_before_it_moves(team):
    ada, bo = team
    ada.command("remember that the code is blue"), ada.command("remind me in one hour to rest")
    ada.send_goal(action.Command, "voice/command", text="go to the office and turn left")
    ada.send_goal(action.Command, "voice/command", text="ask Bo to go to the office")
    until(lambda: ada.is_moving and bo.is_moving)
    ada.session.launcher.processes["agent"].kill()
    until(lambda: ada.session.launcher.respawn() or ada.last("voice/state").state == "listening", 60)
    # From the history, since the new agent may speak before it has found this test's subscription.
    (news,) = until(lambda: [e.text for e in ada.call(srv.History, "voice/history").events if e.kind == "reply"])
    assert news.startswith("I was interrupted at this: Going to the office. Next was: Turning left")
    assert news.endswith("Shall I go on?")
    until(lambda: not ada.is_moving and not bo.is_moving, 3)
    assert ada.pose.y < 6 and bo.pose.y < 6
    ada.start("yes")
    until(lambda: ada.is_moving)
    assert ada.command("what do you remember about the code").replies == ["The code is blue."]
    status = output_of(COMMAND, "status", "--namespace", "ada")
    assert "guard" in status and "no heartbeat" not in status and "remind you: rest" in status


def test_the_watchdog_alerts_once_when_all_goes_quiet(team, tmp_path):
    nodes, alerts = team[1].session.launcher.processes.values(), tmp_path / "alerts"
    alert = ["sh", "-c", f"echo quiet >> {alerts}"]
    with subprocess.Popen(
        [COMMAND, "watchdog", "--namespace", "bo", "--quiet-s", "2", "--", *alert], stdout=subprocess.PIPE
    ) as dog:
        try:
            dog.stdout.readline(), time.sleep(2.5)
            assert not alerts.exists()
            for node in nodes:
                node.send_signal(signal.SIGSTOP)
            until(alerts.exists), time.sleep(0.6)
            assert alerts.read_text() == "quiet\n"
        finally:
            dog.terminate()
            for node in nodes:
                node.send_signal(signal.SIGCONT)
