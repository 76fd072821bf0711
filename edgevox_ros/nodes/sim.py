"""A simulated base. It behaves as hardware does: commands in, sensors out."""

import array
import math
import time
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseWithCovarianceStamped, Twist, Vector3
from nav_msgs.msg import OccupancyGrid, Odometry
from sensor_msgs.msg import LaserScan
from std_msgs.msg import Bool, Header, UInt32
from std_srvs.srv import Trigger

from edgevox_ros import msg
from edgevox_ros.motion.geometry import Pose, Velocity
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import write_pose
from edgevox_ros.ros.simulator import SimulatorNode
from edgevox_ros.ros.tf import FrameBroadcaster
from edgevox_ros.settings import SimSettings
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD, LIDAR_RANGE_M, STEP_S, TOP_SPEED, Legged
from edgevox_ros.sim.engines import make_body
from edgevox_ros.sim.household import Household
from edgevox_ros.sim.world import load_world

SCAN_EVERY_STEPS = 5
HARDEST_PUSH_N = 2000


class SimNode(SimulatorNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("sim", **options)
        self._settings = self.declare(SimSettings)
        self._world = load_world(self._settings.world)
        self._odometry = self.create_publisher(Odometry, "odom", qos.NEWEST)
        self._scan = self.create_publisher(LaserScan, "scan", qos.NEWEST)
        self._map = self.create_publisher(OccupancyGrid, "map", qos.LATCHED)
        self._map_pose = self.create_publisher(PoseWithCovarianceStamped, "amcl_pose", qos.LATCHED)
        self._collisions = self.create_publisher(UInt32, "sim/collisions", qos.LATCHED)
        self.create_subscription(Twist, "cmd_vel", self._on_velocity, qos.NEWEST)
        self._frames = FrameBroadcaster(self)
        self._body = make_body(self._settings, self._world)
        self._legs = self._body if isinstance(self._body, Legged) else None
        if self._legs:
            self._add_legs(self._legs)
        self._publish_map()

    def _add_legs(self, legs: Legged) -> None:
        def stand(request: Any, response: Any) -> Any:
            self._command, response.success = Velocity(), legs.is_upright
            response.message = "" if legs.is_upright else "I have fallen, and I can't get up by myself."
            return response

        def push(force: Vector3) -> None:
            legs.push(np.nan_to_num([force.x, force.y, force.z]).clip(-HARDEST_PUSH_N, HARDEST_PUSH_N))

        upright = self.create_publisher(Bool, "upright", qos.LATCHED)
        self.create_timer(0.1, lambda: upright.publish(Bool(data=legs.is_upright)))
        self.create_service(Trigger, "humanoid/stand", stand)
        self.create_subscription(Vector3, "sim/push", push, qos.NEWEST)
        self.film(legs, self._settings.camera_hz)

    def reset(self) -> None:
        self._body.reset(Pose(*self._world.start))
        self.household = Household(self._world.rooms, self._world.start[:2])
        self._command, self._commanded_s = Velocity(), 0.0
        self._collision_count, self._is_touching = 0, False
        self._collisions.publish(UInt32(data=0))

    def rearrange(self, change: msg.WorldState) -> None:
        if change.objects or len(change.pose) not in (0, 3):
            raise ValueError("this world has no objects" if change.objects else "a pose is x, y and the heading")
        if change.pose:
            if not self._world.has_room_at(*change.pose[:2]):
                raise ValueError(f"the robot does not fit at x {change.pose[0]:g}, y {change.pose[1]:g}")
            self._body.reset(Pose(*change.pose))

    def describe(self, state: msg.WorldState) -> None:
        state.pose, state.collisions = list(map(float, self._body.pose)), self._collision_count

    def show_lights(self) -> None:
        super().show_lights()
        if self._legs:
            self._legs.show_lights(self.household.lights)

    def _on_velocity(self, twist: Twist) -> None:
        wanted = zip((twist.linear.x, twist.angular.z), TOP_SPEED, strict=True)
        self._command = Velocity(*(min(max(v, -top), top) if math.isfinite(v) else 0.0 for v, top in wanted))
        self._commanded_s = time.monotonic()
        if any(self._command):
            self.pace(1)

    def step(self, now: Any) -> dict[str, object]:
        is_fresh = time.monotonic() - self._commanded_s < self._settings.command_timeout_s
        velocity = self._command if is_fresh else Velocity()
        if self._body.can_rest and not any(velocity) and self.steps % SCAN_EVERY_STEPS == 0:
            self.pace(SCAN_EVERY_STEPS)  # so that many robots can share a machine
        was_touching, self._is_touching = self._is_touching, not self._body.step(velocity)
        if self._is_touching:
            velocity = Velocity()
            self._collision_count += not was_touching
            self._collisions.publish(UInt32(data=self._collision_count))
        self.household.step(self._body.pose, velocity, self.steps_a_tick * STEP_S)
        self._publish_senses(now, velocity)
        return {"engine": self._settings.engine, "collisions": self._collision_count}

    def _publish_senses(self, now: Any, velocity: Velocity) -> None:
        odometry = Odometry(header=Header(stamp=now, frame_id="odom"), child_frame_id="base_link")
        write_pose(odometry.pose.pose, self._body.pose)
        odometry.twist.twist.linear.x, odometry.twist.twist.angular.z = self._legs.velocity if self._legs else velocity
        self._odometry.publish(odometry)
        self._frames.publish(odometry)
        if self.steps % SCAN_EVERY_STEPS == 0:
            self._publish_scan(now)
            map_header = Header(stamp=now, frame_id="map")
            self._map_pose.publish(PoseWithCovarianceStamped(header=map_header, pose=odometry.pose))

    def _publish_scan(self, now: Any) -> None:
        scan = LaserScan(header=Header(stamp=now, frame_id="base_link"), range_max=LIDAR_RANGE_M)
        scan.angle_min, scan.angle_max = LIDAR_ANGLES_RAD[[0, -1]].tolist()
        scan.angle_increment = float(LIDAR_ANGLES_RAD[1] - LIDAR_ANGLES_RAD[0])
        scan.ranges = array.array("f", self._body.ranges_m().astype(np.float32).tobytes())
        self._scan.publish(scan)

    def _publish_map(self) -> None:
        grid, message = self._world.grid(), OccupancyGrid(header=Header(frame_id="map"))
        message.info.height, message.info.width = grid.blocked.shape
        message.info.resolution = grid.cell_m
        message.data = array.array("b", (grid.blocked * np.int8(100)).tobytes())
        self._map.publish(message)
