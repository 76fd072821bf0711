import os
import tempfile

# Before any ROS library loads. A domain of their own keeps the tests away from a robot that is running.
os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ.setdefault("ROS_DOMAIN_ID", "77")
os.environ["ROS_PYTHON_CHECK_FIELDS"] = "1"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
DATA = tempfile.TemporaryDirectory()
os.environ["XDG_DATA_HOME"] = DATA.name
os.environ.pop("DISPLAY", None)

import pytest
from hypothesis import settings
from support.standin_types import environment
from support.timeline import Timeline

from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stt.engines import load_engines

settings.register_profile("seeded", derandomize=True, max_examples=200, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.failed:
        robots = [each for each in getattr(item, "funcargs", {}).values() if hasattr(each, "account")]
        report.sections += [("what the robot did", robot.account()) for robot in robots[-1:]]
    return report


@pytest.fixture(scope="session")
def scout():
    return load_profile("scout")


@pytest.fixture(scope="session")
def interpreter(scout):
    return Interpreter(scout)


@pytest.fixture(scope="session")
def engines(interpreter):
    return load_engines(SttSettings(), interpreter)


@pytest.fixture(scope="module")
def standin_types():
    """Child processes can use the stand-in interfaces. This one can check a profile against them."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in environment().items():
            patch.setenv(name, value)
        patch.syspath_prepend(os.environ["PYTHONPATH"])
        yield


@pytest.fixture
def profile_file(tmp_path):
    def write(text, name="robot.yaml"):
        (tmp_path / name).write_text(text)
        return str(tmp_path / name)

    return write


@pytest.fixture
def timeline(scout):
    made = []

    def make(profile=scout, **options):
        made.append(Timeline(profile, **options))
        return made[-1]

    yield make
    for each in made:
        assert each.most_active <= 1, "two motions ran at once"
        each.close()


@pytest.fixture
def t(timeline):
    return timeline()


@pytest.fixture
def scout_with(scout, profile_file):
    """Scout's profile with more lines at its end, which is inside `skills`."""
    return lambda text: load_profile(profile_file(scout.path.read_text() + text))
