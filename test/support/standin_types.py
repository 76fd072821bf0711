"""Interface packages that the ROS wheels lack, with their real names and fields. The build is kept in the venv."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

HELPERS = Path(__file__).parents[2] / "cmake"
DURATION, ERROR = "builtin_interfaces/Duration", "uint16 error_code; string error_msg"
STRAIGHT = (
    f"geometry_msgs/Point target; float32 speed; {DURATION} time_allowance; ---; {DURATION} total_elapsed_time; "
    f"{ERROR}; ---; float32 distance_traveled"
)
GRIP = "float64 position; float64 effort; bool stalled; bool reached_goal"
PACKAGES = {
    "nav2_msgs": {
        "action/NavigateToPose": f"geometry_msgs/PoseStamped pose; string behavior_tree; ---; {ERROR}; ---; "
        f"geometry_msgs/PoseStamped current_pose; {DURATION} navigation_time; {DURATION} estimated_time_remaining; "
        "int16 number_of_recoveries; float32 distance_remaining",
        "action/Spin": f"float32 target_yaw; {DURATION} time_allowance; ---; {DURATION} total_elapsed_time; {ERROR}; "
        "---; float32 angular_distance_traveled",
        "action/DriveOnHeading": STRAIGHT,
        "action/BackUp": STRAIGHT,
        "action/DockRobot": "bool use_dock_id True; string dock_id; geometry_msgs/PoseStamped dock_pose; "
        "string dock_type; float32 max_staging_time 1000.0; bool navigate_to_staging_pose True; ---; "
        f"bool success True; uint16 num_retries; {ERROR}; ---; uint16 state; {DURATION} docking_time",
        "action/UndockRobot": f"string dock_type; float32 max_undocking_time 30.0; ---; "
        f"bool success True; {ERROR}; ---",
    },
    "irobot_create_msgs": {
        "action/Dock": "---; bool is_docked; ---; bool sees_dock",
        "action/Undock": "---; bool is_docked; ---",
    },
    "control_msgs": {
        "msg/GripperCommand": "float64 position; float64 max_effort",
        "action/GripperCommand": f"GripperCommand command; ---; {GRIP}; ---; {GRIP}",
    },
    "tf2_msgs": {"msg/TFMessage": "geometry_msgs/TransformStamped[] transforms"},
    "hri_msgs": {
        "msg/LiveSpeech": "std_msgs/Header header; string incremental; string final; float64 confidence; "
        "string language",
        "msg/IdsList": "std_msgs/Header header; string[] ids",
    },
    "mast_msgs": {"action/MoveTo": "float64 height_m; ---; string message; ---; float64 height_m"},
}
CMAKE = """cmake_minimum_required(VERSION 3.20)
project({name})
find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(geometry_msgs REQUIRED)
rosidl_generate_interfaces({name} {files} DEPENDENCIES geometry_msgs)
include("{helpers}/unity.cmake")
ament_package()
"""
MANIFEST = """<package format="3"><name>{name}</name><version>0.0.0</version><description>Stand-in</description>
<maintainer email="maintainers@example.com">edgevox_ros maintainers</maintainer><license>Apache-2.0</license>
<buildtool_depend>ament_cmake</buildtool_depend><member_of_group>rosidl_interface_packages</member_of_group>
<export><build_type>ament_cmake</build_type></export></package>
"""


def build():
    """The installation's folder."""
    key = hashlib.sha256(repr((PACKAGES, CMAKE)).encode()).hexdigest()[:12]
    workspace = Path(sys.prefix, "standins", key)
    workspace.parent.mkdir(exist_ok=True)
    with FileLock(f"{workspace}.lock"):
        if not (workspace / "finished").exists():
            shutil.rmtree(workspace, ignore_errors=True)
            _build(workspace)
            (workspace / "finished").touch()
    return workspace / "install"


def _build(workspace):
    for name, interfaces in PACKAGES.items():
        folder, files = workspace / "src" / name, {f"{k}.{k.split('/')[0]}": v for k, v in interfaces.items()}
        for file, text in files.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_text(text.replace("; ", "\n") + "\n")
        (folder / "CMakeLists.txt").write_text(CMAKE.format(name=name, helpers=HELPERS, files=" ".join(files)))
        (folder / "package.xml").write_text(MANIFEST.format(name=name))
    command = ["colcon", "build", "--merge-install", "--cmake-args", "-GNinja", "-DBUILD_TESTING=OFF"]
    env = {"AMENT_PREFIX_PATH": sys.prefix, "CMAKE_PREFIX_PATH": sys.prefix, "PATH": f"{sys.prefix}/bin:{os.defpath}"}
    done = subprocess.run(
        [*command, f"-DCMAKE_PROJECT_INCLUDE={HELPERS}/pypi_ros.cmake"],
        cwd=workspace,
        env=os.environ | env,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]


def environment():
    """For child processes."""
    install = build()
    python = next(install.glob("lib/python*/site-packages"))
    return {"PYTHONPATH": str(python), "LD_LIBRARY_PATH": f"{install}/lib:{os.environ.get('LD_LIBRARY_PATH', '')}"}
