"""`edgevox-ros eval`, as a user runs it."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support.live import live_robot

from edgevox_ros.apps.evaluation.scenario import load_scenarios
from edgevox_ros.errors import SetupError

SCENARIOS, COMMAND = Path(__file__).with_name("scenarios"), Path(sys.executable).with_name("edgevox-ros")


def run(folder, *words):
    command = [COMMAND, "eval", *words, "--set", "**.heartbeat_timeout_s=2"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_passing_and_failing_scenarios_leave_their_files(tmp_path):
    shutil.copytree(SCENARIOS / "scout", tmp_path / "all")
    (tmp_path / "mine").mkdir()
    for name in ("missing_direction", "battery_alert", "spoken_with_a_pause"):
        shutil.copy(tmp_path / f"all/{name}.yaml", tmp_path / "mine")
    (tmp_path / "mine/wrong.yaml").write_text(
        "steps: [{type: <b>hi</b>}]\nexpect: {moved: true, lights: {kitchen: true}}"
    )
    (tmp_path / "mine/wall.YML").write_bytes(
        b"\xef\xbb\xbfSTART: {pose: [0, 0, 0]}\r\nsteps: [{wait_s: 0}]\r\nexpect: {moved: false}"
    )
    done, out = run(tmp_path, "mine"), tmp_path / "eval-results"
    assert done.returncode == 1 and "3 of 5 passed" in done.stdout, done.stdout + done.stderr
    assert "lights.kitchen: expected True, got False" in done.stdout and "does not fit at x 0" in done.stdout
    assert len(ElementTree.parse(out / "junit.xml").findall(".//failure")) == 2
    assert "&lt;b&gt;hi" in (out / "index.html").read_text() and "<polyline" in (out / "index.html").read_text()
    assert "robot: Left or right?\nuser: right" in (out / "missing_direction/transcript.txt").read_text()
    hashes = [
        json.loads((out / n / "metrics.json").read_text())["state_hash"]
        for n in ("wrong", "battery_alert", "missing_direction")
    ]
    assert hashes[0] == hashes[1] != hashes[2]


def test_generated_scenarios_pass_on_a_robot_that_is_running(tmp_path, profile_file):
    robot = profile_file("name: Lamp\ninclude: [lights]\nnames: {rooms: [hall]}\nstopping: {cmd_vel: null, odom: null}")
    assert "Wrote 5 scenarios" in run(tmp_path, "--generate", "--robot", robot, "made").stdout
    with live_robot(robot, sim=None, namespace="lamp", settings=["agent.execute=false"]):
        assert "5 of 5 passed" in run(tmp_path, "made", "--attach", "--namespace", "lamp").stdout


def test_the_shipped_scenarios_load_and_an_empty_expectation_does_not(profile_file):
    assert len(load_scenarios(SCENARIOS)) >= 40
    with pytest.raises(SetupError, match="could not fail"):
        load_scenarios(Path(profile_file("steps: [{type: hello}]\nexpect: {}")))
