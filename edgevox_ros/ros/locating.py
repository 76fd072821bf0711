"""Where the robot is, from tf or from a topic."""

import asyncio
from functools import reduce
from typing import Any

from edgevox_ros.ros import qos
from edgevox_ros.ros.calling import Caller, inbox
from edgevox_ros.ros.interfaces import load_type
from edgevox_ros.ros.messages import yaw_of
from edgevox_ros.ros.tf import Frames, TFMessage
from edgevox_ros.skills.profile import Point, PoseSource

TF_WITHIN_S = 1.5  # a localiser sends its frame with each scan


async def locate(caller: Caller, source: PoseSource) -> Point:
    """Raises SkillFailed."""
    if source.tf and TFMessage and caller.has_publisher("tf") and (found := await _from_tf(caller, *source.tf)):
        return found
    message = await caller.read(source.topic, load_type(source.type, "msg"))
    *path, last = source.position.split(".")
    owner = reduce(getattr, path, message)
    position, yaw = getattr(owner, last), yaw_of(owner.orientation) if hasattr(owner, "orientation") else 0.0
    frame = message.header.frame_id if hasattr(message, "header") else ""
    return Point(x=position.x, y=position.y, yaw=yaw, frame=frame or "map")


async def _from_tf(caller: Caller, outer: str, inner: str) -> Point | None:
    frames, (found, fill) = Frames(), inbox()

    def on_links(message: Any) -> None:
        frames.add(message)
        if pose := frames.pose(outer, inner):
            fill(Point(x=pose.x, y=pose.y, yaw=pose.yaw, frame=outer))

    async with (
        caller.listening("tf_static", TFMessage, on_links, qos.STATIC_FRAMES),
        caller.listening("tf", TFMessage, on_links, qos.HEARTBEAT),
    ):
        await asyncio.wait([found], timeout=TF_WITHIN_S)
    return found.result() if found.done() else None
