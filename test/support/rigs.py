"""The MuJoCo robots with their controllers, from a sentence to the final poses, faster than real time."""

import math

import numpy as np

from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.models.robots import G1, PANDA, g1_policy, mjcf_file
from edgevox_ros.motion.driver import Blocked, Driver
from edgevox_ros.motion.geometry import Pose, Velocity
from edgevox_ros.motion.kinematics import Kinematics
from edgevox_ros.motion.manipulator import Manipulator
from edgevox_ros.motion.reaching import ArmSenses
from edgevox_ros.motion.senses import Scan, Senses
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD, STEP_S
from edgevox_ros.sim.g1_body import G1Body
from edgevox_ros.sim.table import Table
from edgevox_ros.sim.world import load_world
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.skills.templates import render


class Rig:
    def __init__(self, robot):
        self.interpreter = Interpreter(load_profile(robot))
        self.profile, self.facts = self.interpreter.profile, {}

    def obey(self, sentence, on_tick=lambda: None):
        """Why it failed; empty if it did not. `on_tick` may return true to cancel."""
        understanding = self.interpreter.understand(sentence, Context(self.facts))
        assert understanding.calls, (sentence, understanding.reply)
        try:
            for call in map(self.interpreter.validator.completed, understanding.calls):
                goal = render(self.profile.skills[call.skill].goal, self.profile.template_values(call))
                for tick in self.motion(goal):
                    self.step(tick)
                    if on_tick():
                        return "cancelled"
                self.step(None)
        except Blocked as blocked:
            return str(blocked)
        return ""

    def wait(self, seconds):
        for _ in range(round(seconds / STEP_S)):
            self.step(None)


class ArmRig(Rig):
    def __init__(self, **options):
        super().__init__("panda")
        self.table, self.senses = Table(mjcf_file(PANDA), **options), ArmSenses()
        self.kinematics = Kinematics(mjcf_file(PANDA), self.profile.arm)
        self.manipulator = Manipulator(self.kinematics, self.senses, self.profile.arm, self.profile.places)
        self.reset()

    def reset(self):
        self.table.reset()
        self.wait(0.1)

    def motion(self, goal):
        return self.manipulator.do(goal["verb"], goal.get("name", ""), np.array(goal.get("point_m", [0, 0, 0]), float))

    def step(self, command):
        if command and command.angles is not None:
            self.table.aim(dict(zip(self.kinematics.joints, command.angles, strict=True)))
        if command and command.grip_m is not None:
            self.table.grip(command.grip_m)
        self.table.step()
        self.senses.positions, self.senses.things = self.table.positions, self.table.things
        self.facts["holding"] = self.manipulator.holding or None

    def at(self, colour):
        return self.table.things[f"{colour} cube"].centre


class WalkRig(Rig):
    def __init__(self, seed=0):
        """A seed moves the start, and the box that the map lacks."""
        super().__init__("g1")
        world = load_world("apartment")
        if seed:
            rng = np.random.default_rng(seed)
            x, y = rng.uniform((7.0, 5.0), (8.2, 5.2)) if seed % 2 else rng.uniform((6.7, 2.0), (6.9, 2.4))
            start = tuple(rng.uniform((2.0, 2.0, -0.2), (2.6, 2.8, 0.2)))
            world = world.model_copy(update={"start": start, "unmapped": {"box": (x, y, x + 0.4, y + 0.4)}})
        self.body, self.touches, self.steps = G1Body(world, mjcf_file(G1), g1_policy()), 0, 0
        self.senses = Senses(grid=world.grid(), odometry_origin=Pose())
        self.driver = Driver(self.senses, self.profile.base)
        self.wait(1)

    def motion(self, goal):
        if "x_m" in goal:
            return self.driver.navigate("map", goal["x_m"], goal["y_m"])
        return self.driver.move(goal["distance_m"]) if "distance_m" in goal else self.driver.turn(goal["angle_rad"])

    def step(self, tick):
        self.touches += not self.body.step(tick.velocity if tick else Velocity())
        self.senses.odometry = self.body.pose
        if self.steps % 5 == 0:
            self.senses.scan = Scan.of(LIDAR_ANGLES_RAD, self.body.ranges_m(), Pose(), self.body.pose)
        self.steps += 1

    def error_after(self, sentence, expected):
        """In meters and degrees, once it stands again."""
        goal = self.body.pose.then(expected)
        assert self.obey(sentence) == ""
        self.wait(2)
        off = goal.inverse().then(self.body.pose)
        return math.hypot(off.x, off.y), abs(math.degrees(off.yaw))
