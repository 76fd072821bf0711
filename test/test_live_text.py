"""Typed and programmed commands, through real nodes."""

import math
import time

import pytest
from action_msgs.msg import GoalStatus
from geometry_msgs.msg import Twist
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from std_srvs.srv import Trigger
from support.live import live_robot, until

from edgevox_ros import action, msg, srv


@pytest.fixture(scope="module")
def running_robot():
    with live_robot(sim="irsim", namespace="one") as robot:
        yield robot


@pytest.fixture
def robot(running_robot):
    running_robot.reset()
    return running_robot


def test_a_trip_round_an_unmapped_box_and_the_light_there(robot):
    result = robot.command("go to the kitchen and turn on the light")
    assert (result.outcome, result.replies[-1]) == ("done", "The kitchen light is on.")
    assert math.dist(robot.pose[:2], (8, 2.4)) < 0.1 and robot.last("sim/collisions").data == 0
    assert robot.command("which lights are on").replies == ["The light is on in the kitchen."]
    assert robot.command("where are you").replies == ["I'm in the kitchen."]
    assert robot.command("how is your battery").replies == ["The battery is at 90 percent."]


@pytest.mark.parametrize(
    "text, outcome, reply",
    [
        ("go to the garage", "refused", "garage"),
        ("move forward 9 meters", "refused", "limit is 5 meters"),
        ("move back 3 meters", "failed", "room behind me"),
        ("go to x 1 y 6", "failed", "no way"),
    ],
)
def test_a_clear_message_and_no_motion(robot, text, outcome, reply):
    result = robot.command(text)
    assert result.outcome == outcome and reply in result.replies[-1] and not robot.has_moved


def test_stop_halts_and_locks_and_continue_finishes(robot):
    turn = robot.start("turn left 170 degrees")
    until(lambda: robot.heading_deg > 30)
    assert robot.command("stop").replies == ["Standing by."]
    assert turn().outcome == "cancelled" and not robot.is_moving and robot.heading_deg < 160
    assert robot.last("voice/lock").data
    assert robot.command("continue").outcome == "done"
    until(lambda: abs(robot.heading_deg - 170) < 3)
    assert not robot.last("voice/lock").data


@pytest.mark.parametrize("delay_s", [0, 0.003, 0.01, 0.03, 0.2, 0.25])
def test_after_a_stop_at_any_instant_the_last_velocity_is_zero(robot, delay_s):
    turn = robot.start("turn left 3 degrees")
    time.sleep(delay_s)
    robot.command("stop")
    assert turn().outcome in ("cancelled", "done") and not robot.is_moving
    assert robot.command("turn right 3 degrees").outcome == "done"


def test_the_stop_service_cancels_another_nodes_goal_and_release_clears_the_lock(robot):
    _, result = robot.send_goal(action.Turn, "base/turn", angle_rad=6.0)
    until(lambda: robot.is_moving)
    assert robot.call(Trigger, "voice/stop").success
    assert result().status == GoalStatus.STATUS_CANCELED
    report = robot.last("voice/halted")
    assert not report.still_moving and report.unanswered == [] and robot.last("voice/lock").data
    assert robot.call(Trigger, "voice/release").success
    until(lambda: not robot.last("voice/lock").data)


def test_the_robot_says_so_if_teleoperation_keeps_it_moving_and_the_base_times_out(robot):
    teleop, twist = robot.node.create_publisher(Twist, "cmd_vel", 1), Twist()
    twist.angular.z = 0.5
    timer = robot.on_executor(lambda: robot.node.create_timer(0.05, lambda: teleop.publish(twist)))
    until(lambda: robot.heading_deg > 5)
    assert robot.command("stop").outcome == "failed"
    until(lambda: "I am still moving. Use the emergency button." in robot.events("reply"))
    timer.cancel()
    until(lambda: robot.last("odom").twist.twist.angular.z == 0)
    assert robot.is_moving, "the last command was not zero, so it was the time-out"


def test_a_turn_on_the_way_ends_the_trip_first(robot):
    trip = robot.start("go to the office")
    until(lambda: robot.pose.x > 2.7)
    assert robot.command("turn left 10 degrees").outcome == "done" and trip().outcome == "cancelled"
    assert robot.events("ended") == ["cancelled", "done"]


def test_run_skill_can_be_cancelled_and_is_validated(robot):
    def run(args_json):
        return robot.send_goal(
            action.RunSkill, "voice/run_skill", call=msg.SkillCall(skill="turn", args_json=args_json)
        )

    for bad in ('{"direction": "left", "angle_deg": 999}', "[1]", "{", r'{"direction": "\ud800"}'):
        assert run(bad)[1]().result.outcome == "refused"
    handle, result = run('{"direction": "left", "angle_deg": 360}')
    until(lambda: robot.is_moving)
    robot.on_executor(handle.cancel_goal_async)
    assert result().status == GoalStatus.STATUS_CANCELED
    until(lambda: not robot.is_moving)


def test_understand_and_list_skills(robot):
    answer = robot.call(srv.Understand, "voice/understand", text="back up a foot")
    assert (answer.calls[0].skill, answer.reply) == ("move", "Moving backward 1 foot.") and not robot.has_moved
    skills = {skill.name: skill for skill in robot.call(srv.ListSkills, "voice/list_skills").skills}
    assert skills["turn"].moves and not skills["battery"].moves


def test_deactivating_the_agent_ends_its_motion_and_it_can_come_back(robot):
    def change(transition):
        assert robot.call(ChangeState, "agent/change_state", transition=Transition(id=transition)).success

    trip = robot.start("go to the office")
    until(lambda: robot.is_moving)
    change(Transition.TRANSITION_DEACTIVATE)
    assert trip().outcome == "cancelled" and robot.command("turn left").outcome == "refused"
    for transition in (Transition.TRANSITION_CLEANUP, Transition.TRANSITION_CONFIGURE, Transition.TRANSITION_ACTIVATE):
        change(transition)
    until(lambda: robot.last("voice/state").state == "listening")
    assert robot.command("turn left 5 degrees").outcome == "done"
