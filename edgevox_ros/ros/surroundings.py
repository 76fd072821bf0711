"""The map, the robot on it, its path and its camera, as a page draws them. Each is read only while it is shown."""

import base64
import io
import math
import time
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
from geometry_msgs.msg import PoseWithCovarianceStamped
from nav_msgs.msg import OccupancyGrid, Path
from PIL import Image
from rclpy.node import Node
from sensor_msgs.msg import Image as ImageMessage

from edgevox_ros.ros import qos
from edgevox_ros.ros.interfaces import load_type
from edgevox_ros.ros.messages import pose_of
from edgevox_ros.ros.photos import photo_of
from edgevox_ros.skills.profile import PoseSource

CAMERA = "camera/image_raw"
POSE_EVERY_S, PHOTO_EVERY_S = 0.09, 0.2
MOST_PX, MOST_PATH_POINTS = 1000, 150
FLOOR, UNKNOWN, SOLID = (120, 140, 175, 30), (0, 0, 0, 0), (104, 118, 145, 255)


def _data_url(picture: Image.Image, kind: str) -> str:
    picture.thumbnail((MOST_PX, MOST_PX))
    picture.save(file := io.BytesIO(), kind)
    return f"data:image/{kind};base64,{base64.b64encode(file.getvalue()).decode()}"


def _rounded(values: Any) -> list[float]:
    return [round(value, 2) if math.isfinite(value) else 0.0 for value in values]


class Surroundings:
    def __init__(self, node: Node, tell: Callable[[str, Any], object]) -> None:
        self.source = PoseSource()
        self._node, self._tell = node, tell
        self._subscriptions: dict[str, Any] = {}
        self._pose_s = self._photo_s = 0.0

    def is_published(self, topic: str) -> bool:
        return bool(self._node.count_publishers(self._node.resolve_topic_name(topic)))

    def watch(self, floor: bool, camera: bool) -> None:
        """Call it on the node's thread."""
        pose_type = load_type(self.source.type, "msg")
        pose_qos = qos.LATCHED if pose_type is PoseWithCovarianceStamped else qos.SENSOR  # as AMCL sends it
        wanted: dict[str, tuple[Any, Any, Any]] = {CAMERA: (ImageMessage, self._on_image, qos.SENSOR)} if camera else {}
        if floor:
            wanted["map"] = OccupancyGrid, self._on_map, qos.LATCHED
            wanted["plan"] = Path, self._on_path, qos.SENSOR
            wanted[self.source.topic] = pose_type, self._on_pose, pose_qos
        for topic in self._subscriptions.keys() - wanted.keys():
            self._node.destroy_subscription(self._subscriptions.pop(topic))
        for topic in wanted.keys() - self._subscriptions.keys():
            message_type, handler, profile = wanted[topic]
            self._subscriptions[topic] = self._node.create_subscription(message_type, topic, handler, profile)

    def _on_map(self, grid: OccupancyGrid) -> None:
        info = grid.info
        if 0 < len(grid.data) == info.width * info.height:
            cells = np.frombuffer(grid.data, np.int8).reshape(info.height, info.width)
            colours = np.array([FLOOR, UNKNOWN, SOLID], np.uint8)[(cells < 0) + 2 * (cells >= 50)]
            size = _rounded([info.width * info.resolution, info.height * info.resolution])
            image = _data_url(Image.fromarray(colours), "png")
            self._tell("map", {"image": image, "size": size, "origin": _rounded(pose_of(info.origin))})

    def _on_path(self, path: Path) -> None:
        poses = path.poses[:: len(path.poses) // MOST_PATH_POINTS + 1]
        self._tell("path", [_rounded(pose_of(pose.pose)[:2]) for pose in poses])

    def _on_pose(self, message: Any) -> None:
        pose = reduce(getattr, self.source.position.split(".")[:-1], message)
        if time.monotonic() - self._pose_s >= POSE_EVERY_S and hasattr(pose, "orientation"):
            self._pose_s = time.monotonic()
            self._tell("pose", _rounded(pose_of(pose)))

    def _on_image(self, image: ImageMessage) -> None:
        if time.monotonic() - self._photo_s >= PHOTO_EVERY_S and (photo := photo_of(image)):
            self._photo_s = time.monotonic()
            self._tell("photo", _data_url(photo, "jpeg"))
