"""A simulated Panda at a table. It behaves as hardware does: commands in, sensors out."""

from typing import Any

from sensor_msgs.msg import JointState
from std_msgs.msg import Float64, Header
from visualization_msgs.msg import Marker, MarkerArray

from edgevox_ros import msg
from edgevox_ros.errors import unknown
from edgevox_ros.models.robots import PANDA, mjcf_file
from edgevox_ros.ros import qos
from edgevox_ros.ros.simulator import SimulatorNode
from edgevox_ros.settings import PandaSettings
from edgevox_ros.sim.household import Household
from edgevox_ros.sim.table import CUBES, Table

OBJECTS_EVERY_STEPS = 2


class PandaNode(SimulatorNode):
    def __init__(self, **options: Any) -> None:
        super().__init__("panda", **options)
        settings = self.declare(PandaSettings)
        self._table = table = Table(mjcf_file(PANDA, settings.menagerie), settings.friction, settings.seed)
        self._joints = self.create_publisher(JointState, "joint_states", qos.NEWEST)
        self._objects = self.create_publisher(MarkerArray, "objects", qos.NEWEST)
        self.create_subscription(JointState, "joint_commands", self._on_joints, qos.NEWEST)
        self.create_subscription(Float64, "gripper_command", lambda width: table.grip(width.data), qos.NEWEST)
        self.film(table, settings.camera_hz)

    def _on_joints(self, command: JointState) -> None:
        self._table.aim(dict(zip(command.name, command.position, strict=False)))

    def reset(self) -> None:
        self._table.reset()
        self.household = Household(["workshop"], (0, 0))

    def rearrange(self, change: msg.WorldState) -> None:
        if change.pose or len(change.objects_m) != 3 * len(change.objects):
            raise ValueError("the arm is bolted down" if change.pose else "each object needs x, y and z")
        for name in set(change.objects).difference(CUBES):
            raise ValueError(unknown("object", name, CUBES))
        for at, name in enumerate(change.objects):
            self._table.put(name, change.objects_m[3 * at : 3 * at + 3])

    def describe(self, state: msg.WorldState) -> None:
        things = self._table.things
        state.objects, state.objects_m = list(things), [n for thing in things.values() for n in thing.centre.tolist()]

    def step(self, now: Any) -> dict[str, object]:
        self._table.step()
        header, positions = Header(stamp=now, frame_id="map"), self._table.positions
        speeds = self._table.data.qvel[: len(positions)].tolist()
        self._joints.publish(
            JointState(header=header, name=list(positions), position=list(positions.values()), velocity=speeds)
        )
        if self.steps % OBJECTS_EVERY_STEPS == 0:
            markers = []
            for name, thing in self._table.things.items():
                markers.append(marker := Marker(header=header, ns=name, type=Marker.CUBE))
                at, turned, colour = marker.pose.position, marker.pose.orientation, marker.color
                at.x, at.y, at.z = thing.centre.tolist()
                turned.w, turned.x, turned.y, turned.z = thing.quaternion.tolist()
                colour.r, colour.g, colour.b, colour.a = *CUBES[name], 1.0
                marker.scale.x = marker.scale.y = marker.scale.z = thing.size_m
            self._objects.publish(MarkerArray(markers=markers))
        return {}
