"""Other nodes as callers, and what a ROS user expects of the nodes."""

import os
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from edgevox_ros.msg import Playback
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.srv import DescribeParameters, SetParameters
from rclpy.parameter import Parameter
from rosgraph_msgs.msg import Clock
from std_srvs.srv import Trigger
from support.live import live_robot, until
from support.sounds import PERSON, speech

from edgevox_ros.ros.client import connect
from edgevox_ros.ros.messages import stamp

RECEPTIONIST = Path(__file__).parents[1] / "examples/receptionist.py"


def set_parameter(robot, node, name, value):
    request = [Parameter(name, value=value).to_parameter_msg()]
    return robot.call(SetParameters, f"{node}/set_parameters", parameters=request).results[0]


class TestSpoken:
    @pytest.fixture(scope="class")
    @classmethod
    def running(cls):
        with live_robot(audio=True, settings=["agent.address=name"]) as robot:
            yield robot

    @pytest.fixture
    def robot(self, running):
        running.reset()
        return running

    def test_the_receptionist(self, robot):
        with subprocess.Popen([sys.executable, RECEPTIONIST], stdout=subprocess.PIPE, text=True) as example:
            for word, answer in (("name", "My name is Robin."), ("drink", "Orange juice, please."), ("show", "Yes.")):
                prompt = until(lambda word=word: [text for text in robot.events("reply") if word in text])[0]
                until(lambda prompt=prompt: Playback.ENDED in robot.playback(prompt))
                time.sleep(0.4)
                robot.say(answer)
            assert example.communicate(timeout=60)[0] == "Robin is in the kitchen, and would like orange juice.\n"
        assert robot.pose.x > 7

    def test_parameters_are_described_validated_and_live(self, robot):
        [volume] = robot.call(DescribeParameters, "audio/describe_parameters", names=["volume"]).descriptors
        assert volume.description and volume.additional_constraints == "at least 0.05, at most 1"
        assert "less than or equal to 1" in set_parameter(robot, "audio", "volume", 3).reason
        assert "neither a folder" in set_parameter(robot, "tts", "voice", "nobody").reason
        assert set_parameter(robot, "tts", "voice", PERSON).successful and robot.session.voice.say("Hello.")
        assert set_parameter(robot, "audio", "muted", True).successful
        until(lambda: robot.last("voice/state").state == "unready")
        assert set_parameter(robot, "audio", "muted", False).successful

    @pytest.mark.parametrize("node, name, value", [("audio", "gain_db", 1.0), ("stt", "pre_roll_s", 0.3)])
    def test_other_parameters_change_after_a_clean_up(self, robot, node, name, value):
        def change(*transitions):
            for each in transitions:
                assert robot.call(ChangeState, f"{node}/change_state", transition=Transition(id=each)).success

        assert "clean up first" in set_parameter(robot, node, name, value).reason
        change(Transition.TRANSITION_DEACTIVATE, Transition.TRANSITION_CLEANUP)
        until(lambda: robot.last("voice/state").state == "unready")
        assert set_parameter(robot, node, name, value).successful
        change(Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE)
        robot.settle()
        time.sleep(0.5)
        robot.say("Scout, turn left ten degrees.")
        until(lambda: "done" in robot.events("ended"))


class TestTyped:
    @pytest.fixture(scope="class")
    @classmethod
    def robot(cls, tmp_path_factory):
        (file := tmp_path_factory.mktemp("typed") / "r.yaml").write_text("{name: Scout, extends: scout}")
        remap = [("cmd_vel", "wheels"), ("base/turn", "swivel")]
        with live_robot(str(file), namespace="a", remap=remap) as robot:
            robot.file = file
            yield robot

    def test_two_robots_obey_only_their_own_commands_and_stops(self, robot):
        with live_robot(namespace="b") as other, connect("b") as voice:
            turn = robot.start("turn left 170 degrees")
            until(lambda: robot.is_moving)
            voice.stop()
            assert turn().outcome == "done" and not other.has_moved
            assert voice.run("move", direction="forward", distance_m=0.1).outcome == "done" and robot.pose.x == 2.5

    def test_a_stop_reaches_a_remapped_action(self, robot):
        turn = robot.start("turn left 360 degrees")
        until(lambda: robot.is_moving)
        assert robot.node.count_publishers("/a/swivel/_action/status") == 1
        robot.command("stop")
        assert turn().outcome == "cancelled" and robot.last("voice/halted").unanswered == []

    def test_concurrent_callers_get_their_own_results_and_a_flood_is_refused_but_not_a_stop(self, robot):
        time.sleep(1)
        places = ["kitchen", "office", "bedroom"] * 4
        with ThreadPoolExecutor(len(places)) as pool:
            results = pool.map(lambda place: robot.session.voice.run("describe_place", place=place), places)
        assert all(place in result.replies[0] for place, result in zip(places, results, strict=True))
        flood = [robot.start("where can you go") for _ in range(150)]
        stop = robot.start("stop")
        refusals = [result.replies[0] for wait in flood if (result := wait()).outcome == "refused"]
        assert len(refusals) > 50 and "20 a second" in refusals[0] and stop().outcome == "done"
        time.sleep(1)

    def test_names_a_bad_question_and_plans_without_execution(self, robot):
        voice, plans = robot.session.voice, []
        voice.set_names("rooms", ["attic"])
        assert voice.understand("turn on the attic light").calls[0].args_json == '{"on": true, "room": "attic"}'
        with pytest.raises(ValueError, match="unknown list"):
            voice.set_names("pets", [])
        assert "valid: yes_no" in voice.ask("Well?", "colour").message
        voice.on_plan(plans.append)
        assert set_parameter(robot, "agent", "execute", False).successful
        robot.velocities.clear()
        assert voice.command("turn right").outcome == "planned" and not robot.has_moved
        assert until(lambda: plans) == [[("turn", {"direction": "right", "angle_deg": 90})]]
        assert set_parameter(robot, "agent", "execute", True).successful

    def test_a_reload_reaches_every_node_and_a_bad_one_changes_nothing(self, robot):
        robot.file.write_text("{name: Scout, extends: scout, plcaes: {}}")
        assert "plcaes" in robot.call(Trigger, "voice/reload").message
        assert robot.command("where are you").outcome == "done"
        changes = "base: {turn_rad_s: 0.2}, stopping: {also_cancel: [elsewhere]}, places: {rug: {x: 3, y: 2}}"
        robot.file.write_text(f"{{name: Scout, extends: scout, {changes}}}")
        assert robot.call(Trigger, "voice/reload").success and "rug" in robot.command("where can you go").replies[0]
        time.sleep(1)
        robot.velocities.clear()
        assert robot.command("turn left 5 degrees").outcome == "done" and max(v for _, v in robot.velocities) == 0.2
        robot.command("stop")
        assert robot.last("voice/halted").unanswered == ["elsewhere"]

    @pytest.mark.parametrize("node", ["guard", "agent"])
    def test_a_killed_node_comes_back(self, robot, node):
        launcher = robot.session.launcher
        (killed := launcher.processes[node]).kill()
        until(lambda: launcher.respawn() or launcher.processes[node] is not killed)
        robot.seen["/diagnostics"].clear()
        until(lambda: robot.diagnosis(node) and not robot.diagnosis("agent").message)
        with connect("a") as voice:
            assert voice.command("turn left 2 degrees").outcome == "done"


def test_under_sim_time_stamps_follow_the_clock_and_a_paused_clock_does_not_pause_the_stop():
    is_running = threading.Event()
    is_running.set()

    def start_clock(robot):
        clock, began_s = robot.node.create_publisher(Clock, "/clock", 1), time.time()
        robot.node.create_timer(
            0.01, lambda: is_running.is_set() and clock.publish(Clock(clock=stamp(time.time() - began_s)))
        )

    with live_robot(settings=["**.use_sim_time=true"], before_ready=start_clock) as robot:
        turn = robot.start("turn left 360 degrees")
        until(lambda: robot.heading_deg > 5)
        is_running.clear()
        assert robot.last("odom").header.stamp.sec < 100
        robot.command("stop")
        assert turn().outcome == "cancelled" and not robot.is_moving


def test_the_low_power_preset_obeys_and_stops_on_one_busy_core():
    cores, sounds = os.sched_getaffinity(0), [speech(text) for text in ("Go to the office.", "Stop!")]
    with live_robot(audio=True, presets=["raspberry_pi"]) as robot:
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as load:
            try:
                for process in (load, *robot.session.launcher.processes.values()):
                    for thread in Path(f"/proc/{process.pid}/task").iterdir():
                        os.sched_setaffinity(int(thread.name), [min(cores)])
                time.sleep(1)
                robot.say(sounds[0])
                until(lambda: robot.events("planned") and robot.pose.x > 3)
                robot.say(sounds[1])
                until(lambda: robot.seen["voice/halted"] and robot.events("ended"))
            finally:
                load.kill()
        assert robot.seen["voice/halt"][0].utterance_id and not robot.is_moving
