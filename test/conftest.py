import os

# Before any ROS library loads. A domain of their own keeps the tests away from a robot that is running.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ.setdefault("ROS_DOMAIN_ID", "77")
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.pop("DISPLAY", None)

import pytest
from hypothesis import settings

from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stt.engines import load_engines

settings.register_profile("seeded", derandomize=True, max_examples=200, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def scout():
    return load_profile("scout")


@pytest.fixture(scope="session")
def interpreter(scout):
    return Interpreter(scout)


@pytest.fixture(scope="session")
def engines(scout):
    return load_engines(SttSettings(), scout)


@pytest.fixture
def profile_file(tmp_path):
    def write(text, name="robot.yaml"):
        (tmp_path / name).write_text(text)
        return str(tmp_path / name)

    return write
