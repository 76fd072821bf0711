"""The pip build: runs the same CMakeLists.txt as colcon, on the ROS wheels from PyPI."""

import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
SITE = Path("lib", f"python{sys.version_info.major}.{sys.version_info.minor}", "site-packages")


def install_with_cmake(stage: Path) -> None:
    # Under pip's build isolation the ROS wheels are not in sys.prefix.
    ros_prefix = Path(distribution("ros-ament-cmake-core").locate_file("")).resolve().parents[2]
    env = {**os.environ, "AMENT_PREFIX_PATH": str(ros_prefix), "CMAKE_PREFIX_PATH": str(ros_prefix)}
    options = {
        "BUILD_TESTING": "OFF",
        "INSTALL_PYTHON_SOURCES": "OFF",
        "CMAKE_INSTALL_PREFIX": stage,
        "PYTHON_INSTALL_DIR": SITE,
        "Python3_EXECUTABLE": sys.executable,
        "CMAKE_PROJECT_INCLUDE": ROOT / "cmake" / "pypi_ros.cmake",
    }
    with tempfile.TemporaryDirectory() as build:
        definitions = [f"-D{name}={value}" for name, value in options.items()]
        subprocess.run(["cmake", "-S", ROOT, "-B", build, "-GNinja", *definitions], check=True, env=env)
        subprocess.run(["cmake", "--build", build, "--target", "install/strip"], check=True, env=env)


class BuildInterfaces(build_ext):
    def run(self) -> None:
        stage = Path(self.build_temp).resolve() / "stage"
        shutil.rmtree(stage, ignore_errors=True)
        install_with_cmake(stage)

        data = [file for pattern in ("lib/*.so", "lib/edgevox_ros/*", "share/**/*") for file in stage.glob(pattern)]
        package = stage / SITE / "edgevox_ros"
        for file in [*package.glob("*/*.py"), *package.glob("*.so")]:  # not rosidl's empty __init__.py
            if self.editable_mode:
                data.append(file)
            else:
                target = Path(self.build_lib, file.relative_to(stage / SITE))
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(file, target)
        self.distribution.data_files += [
            (str(file.parent.relative_to(stage)), [str(file)]) for file in data if file.is_file()
        ]


class BinaryDistribution(Distribution):
    def has_ext_modules(self) -> bool:
        return True

    def has_data(self) -> bool:  # asked by setuptools' editable build
        return True


setup(distclass=BinaryDistribution, cmdclass={"build_ext": BuildInterfaces}, data_files=[])
