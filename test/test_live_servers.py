"""Servers that misbehave, played by the test."""

from uuid import uuid4

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_srvs.srv import Trigger
from support.live import live_robot, until

from edgevox_ros import action
from edgevox_ros.ros.actions import serve

PROFILE = """
name: Rig
stopping: {cmd_vel: null, odom: null, also_cancel: [follow_path]}
skills:
  dance: {description: Dance., moves: true, examples: [dance], action: dance, type: edgevox_ros/action/Turn}
  belt:
    description: Run the belt.
    moves: true
    examples: [run the belt]
    service: belt/run
    type: std_srvs/srv/Trigger
    halt: {service: belt/halt, type: std_srvs/srv/Trigger}
"""


class Servers:
    def __init__(self, robot):
        self.cancels, self.goals, self.belt, self.paths = 0, [], [], []
        self.answer, self.cancel_answer = Future(), Future()
        self.dance = ActionServer(
            robot.node,
            action.Turn,
            "dance",
            self._execute,
            goal_callback=self._on_goal,
            cancel_callback=self._on_cancel,
            callback_group=ReentrantCallbackGroup(),
        )
        serve(robot.node, action.Turn, "follow_path", self._follow)
        for name in ("run", "halt"):
            robot.node.create_service(
                Trigger, f"belt/{name}", lambda _, response, name=name: self._belt(name, response)
            )

    async def _on_goal(self, goal):
        self.asked = True
        return await self.answer

    async def _on_cancel(self, handle):
        self.cancels += 1
        return await self.cancel_answer

    async def _execute(self, handle):
        self.goals.append(ending := Future())
        await ending
        handle.succeed()
        return action.Turn.Result()

    def _follow(self, goal):
        goal.on_cancel = lambda: goal.finish(False, action.Turn.Result())

    def _belt(self, name, response):
        self.belt.append(name)
        response.success, response.message = len(self.belt) == 1, "The belt is jammed."
        return response


@pytest.fixture
def rig(profile_file):
    def add_servers(robot):
        robot.servers = robot.on_executor(lambda: Servers(robot))

    # A server outlives its node until it is collected, and would answer in the next test.
    with live_robot(profile_file(PROFILE), sim=None, namespace=f"rig_{uuid4().hex}", before_ready=add_servers) as robot:
        yield robot


def test_a_goal_that_is_accepted_after_the_stop_is_cancelled(rig):
    dance = rig.start("dance")
    until(lambda: hasattr(rig.servers, "asked"))
    rig.command("stop")
    assert dance().outcome == "cancelled" and rig.servers.cancels == 0
    rig.on_executor(lambda: rig.servers.cancel_answer.set_result(CancelResponse.ACCEPT))
    rig.on_executor(lambda: rig.servers.answer.set_result(GoalResponse.ACCEPT))
    until(lambda: rig.servers.cancels == 1)


def test_a_server_that_never_answers_the_cancel_is_named_and_the_next_command_works(rig):
    rig.on_executor(lambda: rig.servers.answer.set_result(GoalResponse.ACCEPT))
    dance = rig.start("dance")
    until(lambda: rig.servers.goals)
    rig.command("stop")
    assert dance().outcome == "cancelled" and rig.last("voice/halted").unanswered == ["dance"]
    assert "middle" in rig.command("continue").replies[0]
    again = rig.start("dance")
    until(lambda: len(rig.servers.goals) == 2)
    rig.on_executor(lambda: rig.servers.goals[1].set_result(None))
    assert again().outcome == "done"


def test_a_halt_reaches_halt_bindings_and_listed_servers_and_failures_are_told(rig):
    assert rig.command("run the belt").outcome == "done"
    _, path = rig.send_goal(action.Turn, "follow_path")
    rig.command("stop")
    assert rig.servers.belt == ["run", "halt"] and path().status == GoalStatus.STATUS_CANCELED
    assert rig.velocities == []
    assert rig.command("run the belt").replies[-1] == "The belt is jammed."

    rig.on_executor(lambda: rig.servers.answer.set_result(GoalResponse.REJECT))
    assert rig.command("dance").replies[-1] == "The robot refused that."


def test_an_absent_server_is_named_and_never_called_done(profile_file):
    with live_robot(profile_file(PROFILE), sim=None) as robot:
        until(lambda: (status := robot.diagnosis("agent")) and "no server on dance" in status.message)
        assert robot.command("dance").replies[-1] == "Nothing answers on dance."
