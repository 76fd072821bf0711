"""`edgevox-ros status` and `edgevox-ros watchdog`: the robot as seen from outside its launcher."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence

from rclpy.node import Node

from edgevox_ros import msg
from edgevox_ros.errors import SetupError
from edgevox_ros.ros import qos
from edgevox_ros.ros.messages import seconds
from edgevox_ros.ros.process import own_node

FIND_WITHIN_S, LISTEN_S, ALERT_WITHIN_S = 5.0, 1.5, 60
NEEDED = {"agent", "guard"}


def _heartbeats(node: Node) -> dict[str, tuple[float, str]]:
    """It keeps itself up to date: when each node was last heard, and its problem."""
    beats: dict[str, tuple[float, str]] = {}

    def on_beat(beat: msg.Heartbeat) -> None:
        beats[beat.node] = time.monotonic(), beat.problem

    node.create_subscription(msg.Heartbeat, "voice/heartbeat", on_beat, qos.HEARTBEAT)
    return beats


def _publishers(node: Node) -> set[str]:
    names = {info.node_name for info in node.get_publishers_info_by_topic("voice/heartbeat")}
    return names - {"viewer", "_NODE_NAME_UNKNOWN_"}


def status(namespace: str) -> int:
    with own_node(f"edgevox_status_{os.getpid()}", namespace) as node:
        beats, jobs, deadline_s = _heartbeats(node), list[msg.Jobs](), time.monotonic() + FIND_WITHIN_S
        node.create_subscription(msg.Jobs, "voice/jobs", jobs.append, qos.LATCHED)
        while not beats and time.monotonic() < deadline_s:
            time.sleep(0.05)
        time.sleep(LISTEN_S if beats else 0)
        while not (beats.keys() >= (known := _publishers(node)) | NEEDED and jobs) and time.monotonic() < deadline_s:
            time.sleep(0.05)  # on a busy machine, some are found late
        heard, now_s = dict(beats), time.monotonic()
        if not heard and not known:
            raise SetupError(f"no node is in the namespace {node.get_namespace()}; check it, and ROS_DOMAIN_ID")
    silent = (known | NEEDED) - heard.keys()
    for name in sorted(heard.keys() | silent):
        at_s, problem = heard.get(name, (0, ""))
        print(f"{name:8}", "no heartbeat" if name in silent else f"{now_s - at_s:.1f} s ago  {problem or 'ok'}")
    open_jobs = [job for job in (jobs[-1].jobs if jobs else ()) if job.state in ("running", "waiting")]
    print(
        f"\n{len(open_jobs)} open job{'s' * (len(open_jobs) != 1)}" if jobs else "\nThe agent has not told of its jobs."
    )
    for job in open_jobs:
        print(f"{job.state:8} {(time.time() - seconds(job.began)) / 60:.0f} min  {job.text}")
    return int(bool(silent) or any(problem for _, problem in heard.values()))


def watchdog(namespace: str, quiet_s: float, command: Sequence[str]) -> int:
    """It alerts once for each silence, and again only after the robot was back."""
    if not quiet_s >= 1 or not shutil.which(command[0]):
        raise SetupError("--quiet-s must be at least 1" if not quiet_s >= 1 else f"there is no program {command[0]!r}")
    with own_node(f"edgevox_watchdog_{os.getpid()}", namespace) as node:
        beats, began_s, alerted_for_s = _heartbeats(node), time.monotonic() + FIND_WITHIN_S, None
        print(f"Watching {node.get_namespace()}", flush=True)
        while True:
            time.sleep(0.2)
            last_s = max((at_s for at_s, _ in list(beats.values())), default=began_s)
            if time.monotonic() - last_s > quiet_s and last_s != alerted_for_s:
                alerted_for_s = last_s
                try:
                    subprocess.run(command, check=True, timeout=ALERT_WITHIN_S, stdin=subprocess.DEVNULL)
                except (OSError, subprocess.SubprocessError) as error:
                    print(f"The alert failed, and is tried again in {quiet_s:g} s: {error}", file=sys.stderr)
                    alerted_for_s = None
                    time.sleep(quiet_s)
