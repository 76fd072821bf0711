"""The start of every process. It imports little, since the environment must be right before the libraries load."""

import importlib
import os
import sys
from pathlib import Path

from edgevox_ros.errors import SETUP_EXIT_CODE, SetupError

COMMAND = "edgevox-ros"
_SEARCH_PATHS = ("AMENT_PREFIX_PATH", "CMAKE_PREFIX_PATH", "LD_LIBRARY_PATH", "PYTHONPATH", "PATH")

is_command = False  # this process is `edgevox-ros`, and not a program that has imported the package


def _shut_out_system_ros() -> None:
    """The ROS wheels and a sourced system ROS cannot be mixed, so start again without the latter."""
    prefixes = [Path(entry) for entry in os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep) if entry]
    foreign = [p for p in prefixes if (p / "share" / "rclpy").is_dir() and not p.samefile(sys.prefix)]
    if "ros_wheels_bootstrapper" not in sys.modules or not foreign:
        return
    env = {name: value for name, value in os.environ.items() if name != "RMW_IMPLEMENTATION"}
    for name in env.keys() & _SEARCH_PATHS:
        entries = env[name].split(os.pathsep)
        env[name] = os.pathsep.join(e for e in entries if not any(Path(e).is_relative_to(p) for p in foreign))
    os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], env)


def _make_node(name: str) -> object:
    return getattr(importlib.import_module(f"edgevox_ros.nodes.{name}"), f"{name.capitalize()}Node")()


def start(name: str) -> int:
    """Runs the command line, or the node of that name."""
    global is_command
    is_command = name == COMMAND
    _shut_out_system_ros()
    try:
        if is_command:  # forked nodes set their titles, whose memory is found only while the environment is unchanged
            importlib.import_module("setproctitle").getproctitle()
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and take a core from the others
        if name == "stt":  # and so do OpenMP's
            os.environ.setdefault("OMP_WAIT_POLICY", "passive")
        if is_command:
            return int(importlib.import_module("edgevox_ros.apps.cli").main())
        return int(importlib.import_module("edgevox_ros.ros.process").run_node(lambda: _make_node(name)))
    except SetupError as error:
        print(f"{name}: error: {error}", file=sys.stderr)
        return SETUP_EXIT_CODE
    except ImportError as error:
        print(
            f"{name}: error: {sys.executable} lacks a library ({error}). Activate the venv that has the "
            "Python libraries before you start it; docs/install.md shows how to make one.",
            file=sys.stderr,
        )
        return SETUP_EXIT_CODE
    except BrokenPipeError:  # as under `| head`
        os._exit(141)
    except KeyboardInterrupt:
        return 130


def command() -> int:
    return start(COMMAND)


if __name__ == "__main__":
    sys.exit(start(sys.argv.pop(1)))
