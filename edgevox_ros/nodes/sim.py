"""A simulated base. It behaves as hardware does: commands in, sensors out."""

import array
import math
import time
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseWithCovarianceStamped, Twist
from nav_msgs.msg import OccupancyGrid, Odometry
from sensor_msgs.msg import BatteryState, LaserScan
from std_msgs.msg import Header, UInt32
from std_srvs.srv import Trigger

from edgevox_ros import msg, srv
from edgevox_ros.motion.geometry import Velocity
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import write_pose
from edgevox_ros.ros.node import VoiceNode
from edgevox_ros.ros.tf import FrameBroadcaster
from edgevox_ros.settings import SimSettings
from edgevox_ros.sim.body import LIDAR_ANGLES_RAD, LIDAR_RANGE_M, STEP_S, TOP_SPEED
from edgevox_ros.sim.engines import make_body
from edgevox_ros.sim.household import Household
from edgevox_ros.sim.world import load_world

SCAN_EVERY_STEPS = 5
STATUS_EVERY_STEPS = 25


class SimNode(VoiceNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("sim", **options)
        self._settings = self.declare(SimSettings)
        self._world = load_world(self._settings.world)
        self._odometry = self.create_publisher(Odometry, "odom", qos.NEWEST)
        self._scan = self.create_publisher(LaserScan, "scan", qos.NEWEST)
        self._map = self.create_publisher(OccupancyGrid, "map", qos.LATCHED)
        self._map_pose = self.create_publisher(PoseWithCovarianceStamped, "amcl_pose", qos.LATCHED)
        self._battery = self.create_publisher(BatteryState, "battery_state", qos.LATCHED)
        self._lights = self.create_publisher(msg.Lights, "lights/state", qos.LATCHED)
        self._collisions = self.create_publisher(UInt32, "sim/collisions", qos.LATCHED)
        self.create_subscription(Twist, "cmd_vel", self._on_velocity, qos.NEWEST)
        self.create_service(srv.SetLight, "lights/set", self._set_light)
        self.create_service(Trigger, "sim/reset", self._reset)
        self._frames = FrameBroadcaster(self)
        self._body = make_body(self._settings.engine, self._world)
        self._reset(None, Trigger.Response())
        self._publish_map()
        self.create_timer(STEP_S, self._step)

    def _reset(self, request: Any, response: Any) -> Any:
        self._body.reset()
        self._household = Household(self._world)
        self._command, self._commanded_s = Velocity(), 0.0
        self._steps = self._collision_count = 0
        self._is_touching = False
        self._collisions.publish(UInt32(data=0))
        self._publish_lights()
        response.success = True
        return response

    def _on_velocity(self, twist: Twist) -> None:
        wanted = zip((twist.linear.x, twist.angular.z), TOP_SPEED, strict=True)
        self._command = Velocity(*(min(max(v, -top), top) if math.isfinite(v) else 0.0 for v, top in wanted))
        self._commanded_s = time.monotonic()

    def _set_light(self, request: Any, response: Any) -> Any:
        response.success = self._household.switch(request.room, request.on)
        response.message = "" if response.success else f"The {request.room} has no light."
        self._publish_lights()
        return response

    def _step(self) -> None:
        is_fresh = time.monotonic() - self._commanded_s < self._settings.command_timeout_s
        velocity = self._command if is_fresh else Velocity()
        was_touching, self._is_touching = self._is_touching, not self._body.step(velocity)
        if self._is_touching:
            velocity = Velocity()
            self._collision_count += not was_touching
            self._collisions.publish(UInt32(data=self._collision_count))
        self._household.step(self._body.pose, velocity, STEP_S)
        now = self.get_clock().now().to_msg()
        odometry = Odometry(header=Header(stamp=now, frame_id="odom"), child_frame_id="base_link")
        write_pose(odometry.pose.pose, self._body.pose)
        odometry.twist.twist.linear.x, odometry.twist.twist.angular.z = velocity
        self._odometry.publish(odometry)
        self._frames.publish(odometry)
        if self._steps % SCAN_EVERY_STEPS == 0:
            self._publish_scan(now)
            map_header = Header(stamp=now, frame_id="map")
            self._map_pose.publish(PoseWithCovarianceStamped(header=map_header, pose=odometry.pose))
        if self._steps % STATUS_EVERY_STEPS == 0:
            self._publish_battery(now)
            self.beat(engine=self._settings.engine, collisions=self._collision_count)
        self._steps += 1

    def _publish_scan(self, now: Any) -> None:
        scan = LaserScan(header=Header(stamp=now, frame_id="base_link"), range_max=LIDAR_RANGE_M)
        scan.angle_min, scan.angle_max = LIDAR_ANGLES_RAD[[0, -1]].tolist()
        scan.angle_increment = float(LIDAR_ANGLES_RAD[1] - LIDAR_ANGLES_RAD[0])
        scan.ranges = array.array("f", self._body.ranges_m().astype(np.float32).tobytes())
        self._scan.publish(scan)

    def _publish_battery(self, now: Any) -> None:
        battery = BatteryState(header=Header(stamp=now), percentage=float(self._household.charge), present=True)
        charging, discharging = BatteryState.POWER_SUPPLY_STATUS_CHARGING, BatteryState.POWER_SUPPLY_STATUS_DISCHARGING
        battery.power_supply_status = charging if self._household.is_charging else discharging
        self._battery.publish(battery)

    def _publish_lights(self) -> None:
        lights = self._household.lights
        self._lights.publish(
            msg.Lights(lit=[r for r in lights if lights[r]], dark=[r for r in lights if not lights[r]])
        )

    def _publish_map(self) -> None:
        grid, message = self._world.grid(), OccupancyGrid(header=Header(frame_id="map"))
        message.info.height, message.info.width = grid.blocked.shape
        message.info.resolution = grid.cell_m
        message.data = array.array("b", (grid.blocked * np.int8(100)).tobytes())
        self._map.publish(message)
