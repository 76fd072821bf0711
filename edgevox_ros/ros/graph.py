"""A look at the live ROS graph, under the user's own domain, middleware and discovery settings."""

import os
import sys
import time
from dataclasses import dataclass

from rclpy.action import get_action_server_names_and_types_by_node
from rclpy.node import Node, NodeNameNonExistentError
from rclpy.utilities import get_rmw_implementation_identifier

STEADY_FOR_S, EMPTY_AFTER_S, LOOK_UP_TO_S = 1.5, 4.0, 10.0
DISCOVERY_VARIABLES = (
    "ROS_AUTOMATIC_DISCOVERY_RANGE",
    "ROS_LOCALHOST_ONLY",
    "ROS_STATIC_PEERS",
    "ROS_DISCOVERY_SERVER",
    "ROS_SUPER_CLIENT",
    "FASTRTPS_DEFAULT_PROFILES_FILE",
    "CYCLONEDDS_URI",
)

Types = dict[str, set[str]]  # by full name


@dataclass(frozen=True)
class Graph:
    """Of other nodes only. An action or a service counts only if it has a server."""

    nodes: set[str]
    actions: Types
    services: Types
    published: Types
    subscribed: Types


def look(node: Node) -> Graph:
    """Discovery has no end, so it waits until the graph has stopped growing."""
    began_s = changed_s = time.monotonic()
    graph = _snapshot(node)
    while time.monotonic() < min(changed_s + (STEADY_FOR_S if graph.nodes else EMPTY_AFTER_S), began_s + LOOK_UP_TO_S):
        time.sleep(0.1)
        if (newer := _snapshot(node)) != graph:
            graph, changed_s = newer, time.monotonic()
    return graph


def _snapshot(node: Node) -> Graph:
    graph, own = Graph(set(), {}, {}, {}, {}), (node.get_name(), node.get_namespace())
    for name, namespace in set(node.get_node_names_and_namespaces()) - {own}:
        if name.startswith("_"):  # as the ros2 tool's daemon is
            continue
        graph.nodes.add(f"{namespace.rstrip('/')}/{name}")
        try:
            for found, entries in (
                (graph.actions, get_action_server_names_and_types_by_node(node, name, namespace)),
                (graph.services, node.get_service_names_and_types_by_node(name, namespace)),
                (graph.published, node.get_publisher_names_and_types_by_node(name, namespace)),
                (graph.subscribed, node.get_subscriber_names_and_types_by_node(name, namespace)),
            ):
                for entry, types in entries:
                    found.setdefault(entry, set()).update(types)
        except NodeNameNonExistentError:  # it has just left
            continue
    return graph


def explain_empty() -> str:
    settings = [f"{name}={os.environ[name]}" for name in DISCOVERY_VARIABLES if name in os.environ]
    domain, middleware = os.environ.get("ROS_DOMAIN_ID") or 0, get_rmw_implementation_identifier()
    lines = [
        f"no other ROS node was found in domain {domain}, with {', '.join([middleware, *settings])}.",
        "Start the robot, and give this shell the robot's ROS_DOMAIN_ID and RMW_IMPLEMENTATION.",
    ]
    reach = os.environ.get("ROS_AUTOMATIC_DISCOVERY_RANGE", "").upper()
    if reach in ("LOCALHOST", "OFF") or os.environ.get("ROS_LOCALHOST_ONLY") == "1":
        lines.append("These settings hide every other machine. If the robot is one, unset them.")
    if os.environ.get("ROS_DISCOVERY_SERVER") and not os.environ.get("ROS_SUPER_CLIENT"):
        lines.append("A discovery server shows the whole graph only with ROS_SUPER_CLIENT=true.")
    if "ros_wheels_bootstrapper" in sys.modules:
        lines.append("This installation has its own ROS, with Fast DDS only. For a robot's own ROS, build with colcon.")
    return "\n".join(lines)
