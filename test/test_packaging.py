"""The package builds with colcon and as a wheel, and each installation runs outside the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT, BIN = Path(__file__).parents[1], Path(sys.executable).parent
TYPED = "edgevox-ros run --robot scout --sim toy --text --no-llm"

pytestmark = pytest.mark.timeout(900)


def shell(script, folder, **env):
    """Outside the venv's library path, as a user's shell is."""
    base = {k: v for k, v in os.environ.items() if k not in ("LD_LIBRARY_PATH", "_ROS_WHEELS_BOOTSTRAP_COMPLETE")}
    done = subprocess.run(["bash", "-ec", script], cwd=folder, env=base | env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture
def source(tmp_path):
    ignored = shutil.ignore_patterns(".*", "build", "install", "log", "dist", "*.egg-info", "__pycache__")
    return shutil.copytree(ROOT, tmp_path / "src/edgevox_ros", ignore=ignored)


def test_colcon(source, tmp_path):
    build = (
        f"colcon build --cmake-args -GNinja -DBUILD_TESTING=OFF -DCMAKE_PROJECT_INCLUDE={source}/cmake/pypi_ros.cmake"
    )
    prefixes = {"AMENT_PREFIX_PATH": sys.prefix, "CMAKE_PREFIX_PATH": sys.prefix}
    output = shell(
        f"""{build} >&2; rm -r src build; source install/setup.bash
        command -v edgevox-ros; python -c 'import edgevox_ros.msg as m; print(m.__file__)'
        echo 'turn left 5 degrees' | {TYPED}""",
        tmp_path,
        PATH=f"{BIN}:{os.environ['PATH']}",
        **prefixes,
    )
    assert output.count(f"{tmp_path}/install/edgevox_ros/") == 2 and "Scout: Done." in output
    assert os.access(tmp_path / "install/edgevox_ros/lib/edgevox_ros/guard", os.X_OK)


@pytest.mark.parametrize("python, glibc", [("3.10", "2_35"), ("3.12", "2_39")], ids=["humble", "jazzy"])
def test_the_robots_libraries_are_wheels_for_arm_and_bring_no_ros(python, glibc, tmp_path):
    target = f"--python-version {python} --python-platform aarch64-manylinux_{glibc} --only-binary :all:"
    resolved = shell(f"{BIN}/uv pip compile -q --no-annotate {target} {ROOT}/requirements/robot.txt", tmp_path)
    assert "ctranslate2==" in resolved and "\nros-" not in resolved


def test_a_wheel_in_a_venv_of_its_own(source, tmp_path):
    output = shell(
        f"""{BIN}/uv venv -q --python {Path(sys.executable).resolve()} venv; source venv/bin/activate
        {BIN}/uv build -q --build-constraints {source}/requirements/dev.txt -o dist {source}
        {BIN}/uv pip install -q -c {source}/requirements/run.txt dist/*.whl; rm -r src
        echo 'turn left 5 degrees' | {TYPED}""",
        tmp_path,
    )
    assert "Scout: Done." in output and (tmp_path / "venv/share/edgevox_ros/launch/voice.launch.py").is_file()
