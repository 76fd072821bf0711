"""The shipped profiles for other people's robots, against stand-ins that have the real types."""

import json
import math
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from rcl_interfaces.srv import GetParameters
from std_srvs.srv import Trigger
from support.live import live_robot, until
from support.standin import standin, voiced_standin

from edgevox_ros.memory.places import SavedPlaces

pytestmark = [pytest.mark.usefixtures("standin_types"), pytest.mark.timeout(600)]

COMMAND = str(Path(sys.executable).with_name("edgevox-ros"))
PROFILE = """
name: Rover
extends: nav2
include: [gripper]
places:
  kitchen: {x: 1, y: 2.5, yaw: 1.0}
  far end: {x: 1, y: 20}
skills:
  set_speed:
    description: Set the top speed.
    moves: false
    examples: ["set your speed to {share}"]
    args: {share: {unit: percent, min: 0, max: 100}}
    parameter: standin/max_speed
    value: "{{ share / 50 }}"
  top_speed:
    {description: Tell the top speed., moves: false, examples: [how fast are you], parameter: standin/max_speed,
     say: {done: "{{ result }} meters a second."}}
  send_off:
    description: Set a goal as RViz does.
    moves: false
    examples: ["mark a goal at {far}"]
    args: {far: {unit: cm, min: 0, max: 5000}}
    publish: goal_pose
    type: geometry_msgs/msg/PoseStamped
    message:
      header: {stamp: now, frame_id: map}
      pose: {position: {x: 1, y: "{{ far | convert('cm', 'm') }}"}, orientation: {yaw: 0.5}}
"""


def cli(*arguments):
    return subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True)


class TestNav2:
    @pytest.fixture(scope="class")
    @classmethod
    def running(cls, tmp_path_factory, standin_types):
        (file := tmp_path_factory.mktemp("nav2") / "rover.yaml").write_text(PROFILE)
        with voiced_standin(str(file), "nav2", "docking", "gripper", "tf", namespace="rover") as robot:
            robot.file = file
            yield robot

    @pytest.fixture
    def robot(self, running):
        running.log.clear()
        running.seen["voice/events"].clear()
        return running

    def test_a_trip_with_its_heading_and_progress_and_a_failure_with_its_reason(self, robot):
        assert robot.command("go to the kitchen").replies[-1] == "I'm at the kitchen."
        assert robot.logged("succeeded")["on_map"] == pytest.approx([1, 2.5, 1])
        assert robot.events("progress")[0].endswith("m to go")
        assert robot.command("where are you").replies == ["I'm in the kitchen."]
        assert robot.command("go to x 1 y 90").replies[-1] == "I couldn't get there. The goal is off the map."

    def test_forward_and_back_use_their_own_servers_and_continue_counts_what_was_done(self, robot):
        start = robot.pose
        assert robot.command("move forward 20 centimeters and turn right 30 degrees").outcome == "done"
        backing = robot.start("back up one and a half meters")
        until(lambda: math.dist(robot.pose[:2], start[:2]) > 0.3)
        robot.command("stop")
        assert backing().outcome == "cancelled" and robot.command("continue").outcome == "done"
        servers = [entry["what"] for entry in robot.log if "beside" in entry]
        assert servers == ["drive_on_heading", "spin", "backup", "backup"]
        expected = start.then(type(start)(0.2, 0, -math.pi / 6)).then(type(start)(-1.5))
        until(lambda: robot.pose == pytest.approx(expected, abs=0.06), 3)
        assert abs(robot.logged("zero")["stamp_s"] - time.time()) < 30, "the guard sends TwistStamped, with a stamp"

    @pytest.mark.parametrize("trip", ["go to the far end", "mark a goal at 30 meters"])
    def test_a_turn_ends_a_trip_first_whoever_began_it(self, robot, trip):
        robot.start(trip)
        robot.logged("navigate_to_pose")
        time.sleep(0.2)
        assert robot.command("turn left 5 degrees").outcome == "done"
        assert robot.logged("spin")["beside"] == [] and robot.logged("cancelled")["server"] == "navigate_to_pose"

    def test_a_preempted_goal_is_not_done_and_stop_cancels_the_other_clients(self, robot):
        trip = robot.start("go to the far end")
        robot.logged("navigate_to_pose")
        assert robot.command("mark a goal at 30 meters").outcome == "done" and trip().outcome == "failed"
        assert robot.logged("goal_pose")["pose"] == pytest.approx([1, 30, 0.5]) and robot.logged("goal_pose")["stamp_s"]
        robot.command("stop")
        assert robot.logged("cancelled")["server"] == "navigate_to_pose"

    def test_docking_the_gripper_and_the_battery(self, robot):
        assert robot.command("dock").replies[-1] == "I'm docked." and robot.command("undock").outcome == "done"
        assert robot.command("close the gripper").replies[-1] == "It is closed, and empty."
        robot.call(Trigger, "give_object")
        assert robot.command("open the gripper and close the gripper").replies[-1] == "I am holding something."
        assert robot.command("how is your battery").replies == ["The battery is at 75 percent."]

    def test_a_parameter_is_set_in_its_own_type_and_read(self, robot):
        assert robot.command("set your speed to 100 percent").outcome == "done"
        assert robot.call(GetParameters, "standin/get_parameters", names=["max_speed"]).values[0].double_value == 2
        assert robot.command("how fast are you").replies == ["2.0 meters a second."]

    def test_a_saved_place_and_home_come_from_tf(self, robot):
        assert "don't know where home is" in robot.command("go home").replies[0]
        robot.command("go to the kitchen and turn left 10 degrees")
        there = robot.logged("succeeded")["on_map"]
        for name, order in (("the lab", "go to the lab"), ("home", "go home")):
            assert "from now on" in robot.command(f"remember this place as {name}").replies[-1]
            assert robot.command(f"move forward 20 centimeters and {order}").outcome == "done"
            until(lambda: robot.logged("succeeded")["on_map"] == pytest.approx(there), 3)
        assert robot.command("forget the lab").replies == ["I've forgotten the lab."]
        assert robot.command("go to the lab").outcome == "refused"

    def test_the_doctor_passes_it_and_names_the_fix_for_each_fault(self, robot, profile_file):
        done = cli("doctor", "--robot", robot.file, "--namespace", "rover", "--text")
        assert done.returncode == 0 and "ok    action /rover/backup" in done.stdout, done.stdout
        broken = f"""{{name: R, extends: {robot.file}, stopping: {{stamped: false}}, skills: {{turn: {{action: rotate}},
            top_speed: {{parameter: standin/speed}}, battery: {{topic: odom}},
            show: {{description: Show., moves: false, publish: latched_text, type: std_msgs/String}}}}}}"""
        done = cli("doctor", "--robot", profile_file(broken), "--namespace", "rover", "--text")
        for fix in (
            "/rover/spin has that type",
            "ros2 param list /rover/standin",
            "type at skills.battery",
            "TwistStamped",
        ):
            assert fix in done.stdout
        assert done.returncode == 1 and done.stdout.endswith("5 faults.\n") and "in its durability" in done.stdout


def test_turtlebot4_judges_docking_by_the_result_and_falls_back_on_odometry():
    with voiced_standin("turtlebot4", "nav2", "create") as robot:
        assert robot.command("undock").outcome == "done" and robot.logged("undock")
        assert robot.command("dock").replies[-1] == "I couldn't dock." and robot.logged("dock")
        assert "odometry restarts" in robot.command("remember this spot as the desk").replies[0]
        assert robot.command("move forward 10 centimeters and go to the desk").outcome == "done"
        until(lambda: robot.pose.x == pytest.approx(0))


def test_init_for_a_plain_base_that_takes_twist_stamped(tmp_path):
    with standin("mast"):
        done = cli("init", tmp_path / "r.yaml", "--name", "Rex")
        assert "Its skills: " in done.stdout and "turn" in done.stdout, done.stderr
        assert "exists already" in cli("init", tmp_path / "r.yaml").stderr
        text = (tmp_path / "r.yaml").read_text()
        (tmp_path / "r.yaml").write_text(re.sub(r"(?m)^  # ", "  ", text))
        with live_robot(str(tmp_path / "r.yaml"), sim=None, watch_velocity=False) as robot:
            assert robot.command("turn left 20 degrees").outcome == "done"
            assert robot.heading_deg == pytest.approx(20, abs=3)
            assert robot.command("mast move to 10 centimeters").outcome == "done"


def test_init_for_nav2_drops_what_is_not_running_and_explains_an_empty_graph(tmp_path, monkeypatch):
    with standin("nav2", "gripper", namespace="r2"):
        assert cli("init", tmp_path / "r.yaml", "--namespace", "r2").returncode == 0
        text = (tmp_path / "r.yaml").read_text()
        assert "extends: nav2" in text and "dock: null" in text and "include: [gripper]" in text
        monkeypatch.setenv("ROS_DOMAIN_ID", "76")
        done = cli("init", tmp_path / "other.yaml")
    assert done.returncode == 2 and "domain 76" in done.stderr and "hide every other machine" in done.stderr


def test_the_how_to_runs_an_unknown_action_by_voice_and_stop_halts_it(profile_file):
    page = (Path(__file__).parents[1] / "docs/your-robot.md").read_text()
    profile = next(block for block in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL) if "mast_msgs" in block)
    assert len(profile.splitlines()) <= 15
    with voiced_standin(profile_file(profile), "mast", audio=True) as robot:
        time.sleep(0.5)
        robot.say("Rover, raise the mast to twenty centimeters.")
        assert robot.logged("mast_at")["height_m"] == 0.2 and "mast" in robot.logged("speech")["final"]
        robot.settle()
        robot.log.clear()
        robot.say("Rover, raise the mast to one and a half meters.")
        robot.logged("mast/move_to")
        robot.say("Stop!")
        assert robot.logged("cancelled")["server"] == "mast/move_to"


def test_a_simulator_sends_tf_where_that_exists(profile_file):
    profile = profile_file("{name: Tf, extends: scout, pose: {tf: [map, base_link], topic: nothing}}")
    with live_robot(profile) as robot:
        assert robot.command("remember this place as the rug").outcome == "done"

    rug = json.loads(SavedPlaces("Tf").path.read_text())["places"]["rug"]
    assert rug == {"x": 2.5, "y": 2.2, "yaw": 0, "frame": "map"}
