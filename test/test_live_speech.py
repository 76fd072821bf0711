"""From sound through every node to the robot's pose, in a virtual room with echo."""

import signal
import time

import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from edgevox_ros.msg import Playback
from std_srvs.srv import SetBool
from support.live import live_robot, until
from support.sounds import joined

from edgevox_ros import action, srv
from edgevox_ros.agent.conversation import BACKLOG_S

STORY = "The living room has a sofa and a charger. The kitchen has a counter and a table. The office has a desk."


@pytest.fixture(scope="module")
def running_robot():
    with live_robot(audio=True) as robot:
        robot.send_goal(action.Say, "voice/say", text=STORY)[1]()  # the canceller learns the room
        yield robot


@pytest.fixture
def robot(running_robot):
    running_robot.reset()
    return running_robot


def tell(robot, text):
    _, result = robot.send_goal(action.Say, "voice/say", text=text)
    until(lambda: robot.playback(text))
    return lambda: result().result.message


def test_a_hesitation_does_not_overshoot(robot):
    robot.say(joined("Turn left", 0.4, "thirty degrees."))
    until(lambda: "done" in robot.events("ended"))
    assert robot.heading_deg == pytest.approx(30, abs=3)


def test_stop_over_its_own_voice(robot):
    robot.say("Turn left three hundred and sixty degrees.")
    until(lambda: robot.playback("Turning left 360 degrees."))
    robot.say("Stop!")
    until(lambda: "Standing by." in robot.events("reply"))
    assert not robot.is_moving and robot.events("ended")[0] == "cancelled"
    assert [halt.source for halt in robot.seen["voice/halt"]] == ["spotter"]


def test_its_own_voice_starts_nothing_and_stops_nothing(robot):
    assert tell(robot, "Scout, go to the kitchen. Stop! Turn left ninety degrees.")() == ""
    time.sleep(2)
    assert not robot.has_moved and not robot.seen["voice/halt"] and not robot.events("heard")


def test_a_persons_stop_is_heard_while_the_robot_talks_of_stopping(robot):
    tell(robot, "If you ever want me to stop, then all that you need to do is to say so, at any time.")
    time.sleep(1)
    robot.say("Stop!")
    until(lambda: robot.seen["voice/halt"], 5)


def test_talking_over_it_cuts_its_speech_but_not_its_motion(robot):
    turn = robot.start("turn left 360 degrees")
    until(lambda: Playback.ENDED in robot.playback("Turning left 360 degrees."))
    told = tell(robot, STORY)
    robot.say("Where are you?")
    assert told() == "it was cut" and turn().outcome == "done"
    assert "I'm in the living room." in robot.events("reply")


def test_after_a_backchannel_the_reply_goes_on(robot):
    told = tell(robot, STORY)
    time.sleep(1)
    robot.say("Okay.")
    assert told() == "" and robot.events("reply") == []


def test_mute_ends_a_spoken_motion(robot):
    robot.say("Go to the office.")
    until(lambda: robot.events("planned"))
    robot.call(SetBool, "voice/mute", data=True)
    until(lambda: robot.events("ended") == ["cancelled"])
    until(lambda: robot.diagnosis("audio").level == DiagnosticStatus.ERROR)
    robot.call(SetBool, "voice/mute", data=False)


def test_quieter(robot):
    before = robot.call(srv.ChangeVolume, "voice/change_volume").volume
    robot.say("Speak more quietly.")
    until(lambda: robot.events("ended"))
    assert robot.call(srv.ChangeVolume, "voice/change_volume", step_db=4.0).volume == pytest.approx(before)


@pytest.mark.parametrize("node", ["audio", "stt", "agent", "guard", "sim"])
def test_a_frozen_node_halts_a_spoken_drive(robot, node):
    robot.say("Go to the office.")
    until(lambda: robot.events("planned") and robot.pose.x > 2.7)
    process = robot.session.launcher.processes[node]
    process.send_signal(signal.SIGSTOP)
    try:
        until(lambda: not robot.is_moving, 5)
    finally:
        process.send_signal(signal.SIGCONT)
    until(lambda: robot.events("ended"))
    assert robot.events("ended")[0] != "done" and robot.pose.x < 5
    time.sleep(BACKLOG_S)  # a thawed agent trusts no speech for that long


def test_stop_needs_no_living_agent(robot):
    robot.start("go to the office")
    until(lambda: robot.is_moving)
    robot.session.launcher.processes["agent"].kill()
    robot.say("Stop!")
    assert robot.last("voice/halted").halts[0].source == "spotter" and not robot.is_moving
