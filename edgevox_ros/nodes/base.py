"""Serves motion actions to a robot that has only cmd_vel, odom, and perhaps a lidar and a map."""

import math
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseStamped, PoseWithCovarianceStamped
from nav_msgs.msg import OccupancyGrid, Odometry, Path
from sensor_msgs.msg import LaserScan
from std_msgs.msg import Bool

from edgevox_ros import action
from edgevox_ros.errors import SetupError
from edgevox_ros.motion.driver import Driver, Motion, Tick
from edgevox_ros.motion.geometry import Points, Pose, Velocity
from edgevox_ros.motion.senses import Grid, Scan, Senses
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import ServedGoal, serve
from edgevox_ros.ros.mailbox import Mailbox
from edgevox_ros.ros.messages import pose_of, seconds, write_pose
from edgevox_ros.ros.motion_host import MotionHost
from edgevox_ros.ros.velocity import VelocityOutlet
from edgevox_ros.settings import ProfileSettings
from edgevox_ros.skills.profile import Profile

OCCUPIED_FROM = 50
FEEDBACK_EVERY_TICKS = 5
MOST_SHOWN_POINTS = 60


class BaseNode(MotionHost[Tick]):
    def __init__(self, **options: Any) -> None:
        super().__init__("base", **options)
        self._senses, self._velocity = Senses(), VelocityOutlet(self)
        self._poses: deque[tuple[float, Pose]] = deque(maxlen=500)  # by stamp; a map pose may be read a second late
        self._odometry: Mailbox | None = None
        self._paths, self._shows_path = self.create_publisher(Path, "plan", qos.NEWEST), False
        self.follow_profile(self.declare(ProfileSettings), self._adopt)
        self._scans = Mailbox(self, LaserScan, "scan", qos.SENSOR)
        self.create_subscription(OccupancyGrid, "map", self._on_map, qos.LATCHED)
        self._map_poses = Mailbox(self, PoseWithCovarianceStamped, "amcl_pose", qos.LATCHED)
        for action_type, name, field, begin in (
            (action.Move, "move", "travelled_m", lambda goal: self._driver.move(goal.distance_m)),
            (action.Turn, "turn", "turned_rad", lambda goal: self._driver.turn(goal.angle_rad)),
            (action.Navigate, "navigate", "remaining_m", lambda g: self._driver.navigate(g.frame_id, g.x_m, g.y_m)),
        ):
            serve(self, action_type, f"base/{name}", partial(self._start, action_type, field, begin))
        self.create_subscription(Bool, "upright", self._on_upright, qos.SENSOR)
        self._is_upright = True
        self._map_pose: PoseWithCovarianceStamped | None = None

    def _adopt(self, profile: Profile) -> None:
        if profile.base is None:
            raise SetupError(f"{profile.path}: the base node needs a section such as base: {{radius_m: 0.2}}")
        self.finish(False, "My profile has changed.")
        self._limits, self._driver = profile.base, Driver(self._senses, profile.base)
        self._velocity.aim(profile.stopping.model_copy(update={"cmd_vel": profile.stopping.cmd_vel or "cmd_vel"}))
        if self._odometry:
            self.sense()
            self._odometry.close()
        self._odometry = Mailbox(self, Odometry, profile.stopping.odom or "odom", qos.SENSOR_TRACK)

    def _on_upright(self, upright: Bool) -> None:
        self._is_upright = upright.data

    def _odometry_at(self, header: Any) -> Pose:
        stamp_s = seconds(header.stamp)
        return min(reversed(self._poses), key=lambda entry: abs(entry[0] - stamp_s))[1]

    def _on_odometry(self, odometry: Odometry, waited_s: float) -> None:
        self._senses.odometry = pose_of(odometry.pose.pose)
        self.heard("odometry", waited_s)
        self._poses.append((seconds(odometry.header.stamp), self._senses.odometry))
        if self._map_pose and self._senses.odometry_origin is None:
            self._on_map_pose(self._map_pose)

    def _on_scan(self, scan: LaserScan, waited_s: float) -> None:
        if self._poses:
            ranges_m = np.array(scan.ranges, float)
            ranges_m[np.isneginf(ranges_m)] = scan.range_min  # too close to measure
            ranges_m[~((ranges_m >= scan.range_min) & (ranges_m > 0) & (ranges_m < scan.range_max))] = np.inf
            angles_rad = scan.angle_min + scan.angle_increment * np.arange(len(ranges_m))
            lidar = Pose(self._limits.lidar_x_m, 0, self._limits.lidar_yaw_rad)
            self._senses.scan = Scan.of(angles_rad, ranges_m, lidar, self._odometry_at(scan.header))
            self.heard("lidar", waited_s)

    def _on_map(self, message: OccupancyGrid) -> None:
        info = message.info
        if len(message.data) != info.width * info.height or not info.resolution > 0:
            self.get_logger().error("a map was ignored: its size does not match its data, or its resolution is 0")
            return
        cells = np.frombuffer(message.data, np.int8).reshape(info.height, info.width)
        blocked = (cells < 0) | (cells >= OCCUPIED_FROM)
        self._senses.grid = Grid(blocked, info.resolution, pose_of(info.origin), message.header.frame_id)

    def _on_map_pose(self, message: PoseWithCovarianceStamped) -> None:
        self._map_pose = message
        if self._poses:
            self._senses.odometry_origin = pose_of(message.pose.pose).then(self._odometry_at(message.header).inverse())

    def sense(self) -> None:
        for letter in self._odometry.take_all() if self._odometry else ():
            self._on_odometry(*letter)
        for letter in self._scans.take_all():
            self._on_scan(*letter)
        for letter in self._map_poses.take_all():
            self._on_map_pose(letter.message)

    def problem(self) -> str:
        if not self._velocity.is_heard:
            return f"Nothing takes velocities on {self._velocity.topic}."
        has_lidar = self.silent_s("lidar") < math.inf or self.count_publishers(self.resolve_topic_name("scan"))
        for sensor in ["odometry", "lidar"] if has_lidar else ["odometry"]:
            if self.silent_s(sensor) > self._limits.sensor_timeout_s:
                return f"My {sensor} is silent."
        return "" if self._is_upright else "I have fallen."

    def _start(self, action_type: Any, progress_field: str, begin: Callable[[Any], Motion], goal: ServedGoal) -> None:
        values = (getattr(goal.request, name) for name in goal.request.get_fields_and_field_types())
        if not all(math.isfinite(value) for value in values if isinstance(value, float)):
            goal.finish(False, action_type.Result(message="The goal is not a finite number."))
            return
        self.finish(False, "A newer goal took over.")
        self._action_type, self._progress, self._ticks = action_type, {progress_field: 0.0}, 0
        self.start(goal, begin(goal.request))

    def send(self, tick: Tick) -> None:
        self._velocity.send(tick.velocity)
        if self._driver.path is not None:
            self._show_path(self._driver.path)
        self._progress, self._ticks = dict.fromkeys(self._progress, float(tick.progress)), self._ticks + 1
        if self.goal and self._ticks % FEEDBACK_EVERY_TICKS == 0:
            self.goal.feedback(self._action_type.Feedback(**self._progress))

    def come_to_rest(self, message: str) -> Any:
        self._velocity.send(Velocity())
        if self._shows_path:
            self._show_path(np.empty((0, 2)))
        return self._action_type.Result(message=message, **self._progress)

    def _show_path(self, points: Points) -> None:
        self._driver.path, self._shows_path = None, bool(len(points))
        if self._paths.get_subscription_count() and self._senses.grid:
            path = Path()
            path.header.frame_id, path.header.stamp = self._senses.grid.frame, self.get_clock().now().to_msg()
            for x, y in (*points[:: len(points) // MOST_SHOWN_POINTS + 1], *points[-1:]):
                path.poses.append(pose := PoseStamped(header=path.header))
                write_pose(pose.pose, Pose(x, y))
            self._paths.publish(path)
