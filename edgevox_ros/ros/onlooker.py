"""Follows a simulated robot's topics, and keeps the scene that they describe."""

import math
from dataclasses import replace

import numpy as np
from geometry_msgs.msg import PoseWithCovarianceStamped
from rclpy.node import Node
from sensor_msgs.msg import Image, LaserScan

from edgevox_ros import msg
from edgevox_ros.motion.geometry import Pose
from edgevox_ros.motion.senses import Scan
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import pose_of
from edgevox_ros.ros.photos import photo_of
from edgevox_ros.sim.picture import Scene

TRAIL_STEP_M = 0.05
TRAIL_POINTS = 600


class Onlooker:
    def __init__(self, node: Node, start: Pose, camera: bool = False) -> None:
        self.scene = Scene(start)
        self._scan: LaserScan | None = None
        node.create_subscription(LaserScan, "scan", self._on_scan, qos.SENSOR)
        node.create_subscription(PoseWithCovarianceStamped, "amcl_pose", self._on_pose, qos.LATCHED)
        node.create_subscription(msg.Lights, "lights/state", self._on_lights, qos.LATCHED)
        node.create_subscription(msg.Event, "voice/events", self._on_event, qos.MESSAGES)
        if camera:
            node.create_subscription(Image, "camera/image_raw", self._on_image, qos.NEWEST)

    def _on_image(self, image: Image) -> None:
        self.scene = replace(self.scene, photo=photo_of(image))

    def _on_scan(self, scan: LaserScan) -> None:
        self._scan = scan

    def _on_pose(self, message: PoseWithCovarianceStamped) -> None:
        pose, trail, hits, scan = pose_of(message.pose.pose), self.scene.trail, self.scene.hits, self._scan
        if not trail or math.dist(trail[-1], pose[:2]) > TRAIL_STEP_M:
            trail = (*trail[-TRAIL_POINTS:], (pose.x, pose.y))
        if scan and scan.header.stamp == message.header.stamp:
            angles_rad = scan.angle_min + scan.angle_increment * np.arange(len(scan.ranges))
            hits = Scan.of(angles_rad, np.array(scan.ranges, float), Pose(), pose).hits
        self.scene = replace(self.scene, pose=pose, trail=trail, hits=hits)

    def _on_lights(self, lights: msg.Lights) -> None:
        self.scene = replace(self.scene, lit=tuple(lights.lit))

    def _on_event(self, event: msg.Event) -> None:
        if event.kind == msg.Event.HEARD:
            self.scene = replace(self.scene, heard=event.text, reply="")
        elif event.kind == msg.Event.REPLY:
            self.scene = replace(self.scene, reply=event.text)
