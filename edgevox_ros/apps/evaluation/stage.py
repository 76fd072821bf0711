"""A running robot, as a scenario sees and steers it: only through its ROS interfaces."""

import math
import time
from collections.abc import Callable
from typing import Any

from nav_msgs.msg import Odometry
from rclpy.node import Node
from std_srvs.srv import Trigger

from edgevox_ros import msg, srv
from edgevox_ros.apps.evaluation.scenario import WorldChange
from edgevox_ros.ros import qos
from edgevox_ros.ros.client import Voice, call_once
from edgevox_ros.ros.messages import pose_of

BUSY = (msg.State.UNREADY, msg.State.THINKING, msg.State.ACTING, msg.State.SPEAKING)
TRAIL_STEP = 0.03  # in meters or radians


class Failure(Exception):
    """The scenario cannot go on."""


class Stage:
    def __init__(self, node: Node, voice: Voice, tick: Callable[[], object] = lambda: None) -> None:
        self.node, self.voice, self._tick = node, voice, tick
        self.events: list[msg.Event] = []
        self.trail: list[tuple[float, float, float]] = []
        self.hand_moved = False
        self._state, self._arm, self._news_s = msg.State.UNREADY, None, 0.0
        self._has_world = False
        node.create_subscription(msg.Event, "voice/events", self._on_event, qos.REQUESTS)
        node.create_subscription(msg.State, "voice/state", self._on_state, qos.LATCHED)
        node.create_subscription(Odometry, "odom", self._on_odometry, qos.SENSOR)
        node.create_subscription(msg.ArmState, "arm/state", self._on_arm, qos.LATCHED)

    def _on_event(self, event: msg.Event) -> None:
        self.events.append(event)
        self._news_s = time.monotonic()

    def _on_state(self, state: msg.State) -> None:
        self._state, self._news_s = state.state, time.monotonic()

    def _on_odometry(self, odometry: Odometry) -> None:
        pose = pose_of(odometry.pose.pose)
        if not self.trail or math.dist(pose, self.trail[-1]) > TRAIL_STEP:
            self.trail.append(tuple(pose))  # type: ignore[arg-type]

    def _on_arm(self, state: Any) -> None:
        self.hand_moved |= self._arm is not None and math.dist(state.hand_m, self._arm.hand_m) > 0.005
        self._arm = state

    def settle(self, quiet_s: float, deadline_s: float) -> None:
        """Until the robot has been at rest for that long."""
        began_s = time.monotonic()
        while self._state in BUSY or time.monotonic() - max(self._news_s, began_s) < quiet_s:
            if time.monotonic() > deadline_s:
                raise Failure(f"the time ran out while the robot was {self._state}")
            self._tick()
            time.sleep(0.02)

    def reset(self, start: WorldChange, instructions: str, deadline_s: float) -> None:
        if self._state == msg.State.ACTING:
            self.voice.stop()
        self.settle(0.1, deadline_s)
        self._has_world = bool(self.node.count_services(self.node.resolve_service_name("sim/state")))
        if self._has_world:
            call_once(self.node, Trigger, "sim/reset", Trigger.Request())
        self.change(start)
        time.sleep(0.45)  # for the sensors to show it
        call_once(self.node, Trigger, "voice/reset", Trigger.Request())
        answer = call_once(
            self.node, srv.SetInstructions, "voice/set_instructions", srv.SetInstructions.Request(text=instructions)
        )
        if not answer.success:
            raise Failure(answer.message)
        self.events, self.trail, self.hand_moved = [], [], False

    def change(self, change: WorldChange) -> None:
        if change == WorldChange():
            return
        if not self._has_world:
            raise Failure("the world cannot be changed, since nothing serves sim/state")
        wanted = msg.WorldState(
            objects=list(change.objects), objects_m=[n for at in change.objects.values() for n in at]
        )
        wanted.pose = [*change.pose[:2], math.radians(change.pose[2])] if change.pose else []
        wanted.lit, wanted.dark = ([room for room, on in change.lights.items() if on == lit] for lit in (True, False))
        wanted.battery = [] if change.battery is None else [change.battery]
        if not (answer := call_once(self.node, srv.SimState, "sim/state", srv.SimState.Request(change=wanted))).success:
            raise Failure(answer.message)

    def history(self) -> Any:
        return call_once(self.node, srv.History, "voice/history", srv.History.Request())

    def final_state(self) -> dict[str, Any]:
        state: dict[str, Any] = {"pose": list(self.trail[-1])} if self.trail else {}
        if self._has_world:
            world = call_once(self.node, srv.SimState, "sim/state", srv.SimState.Request()).state
            state |= {"lights": dict.fromkeys(world.dark, False) | dict.fromkeys(world.lit, True)}
            state |= {"collisions": world.collisions} | ({"pose": list(world.pose)} if world.pose else {})
        if self._arm:
            state |= {
                "holding": self._arm.holding,
                "objects": dict(zip(self._arm.objects, self._arm.whereabouts, strict=True)),
            }
        return state
