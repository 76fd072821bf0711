"""The command, as a user runs it."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr
from support.live import until
from support.sounds import speech

COMMAND = str(Path(sys.executable).with_name("edgevox-ros"))
TYPED = [COMMAND, "run", "--robot", "scout", "--sim", "toy", "--text", "--no-llm"]


@pytest.fixture(autouse=True)
def no_memories(monkeypatch, tmp_path_factory):
    """Or the robot would tell of what another test interrupted."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


def cli(*arguments, stdin="", timeout_s=None, **env):
    return subprocess.run(
        [COMMAND, *arguments], input=stdin, env=os.environ | env, capture_output=True, text=True, timeout=timeout_s
    )


def test_piped_lines_are_echoed_and_run_one_after_another():
    done = cli(*TYPED[1:], stdin="\ufeffturn left 10 degrees\r\n\r\nwhere are you\r\n")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines() == [
        "ready: Scout takes typed commands",
        "> turn left 10 degrees",
        "Scout: Turning left 10 degrees.",
        "Scout: Done.",
        "> where are you",
        "Scout: I'm in the living room.",
    ]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except FileNotFoundError:
        return False


@pytest.mark.parametrize("number, code", [(signal.SIGINT, 0), (signal.SIGKILL, -9)])
def test_no_process_is_left_behind(number, code, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "82")  # so that all shared memory there is this robot's
    with subprocess.Popen(TYPED, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline().startswith("ready")
        children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        titles = [Path(f"/proc/{child}/cmdline").read_text().split()[1] for child in children]
        segments = re.findall(r"/dev/shm/fastrtps_[0-9a-f]{16}\b", Path(f"/proc/{children[0]}/maps").read_text())
        process.send_signal(number)
        assert process.wait() == code and sorted(titles) == ["agent", "base", "guard", "sim"]
    until(lambda: not any(map(is_running, children)))
    assert segments and (number == signal.SIGKILL or not any(Path(segment).exists() for segment in segments))


def test_a_robot_starts_on_a_machine_that_has_32_ros_processes():
    with ExitStack() as stack:
        for port in range(7410 + 250 * 81, 7410 + 250 * 81 + 64):
            stack.enter_context(socket.socket(type=socket.SOCK_DGRAM)).bind(("127.0.0.1", port))
        done = cli(*TYPED[1:], stdin="turn left 10 degrees", ROS_DOMAIN_ID="81", timeout_s=60)
    assert done.stdout.endswith("Scout: Done.\n")


def test_understand_reads_text_and_sound_of_any_rate_and_survives_a_bad_line(tmp_path):
    stereo = np.column_stack([soxr.resample(speech("Go to the kitchen."), 16_000, 44_100)] * 2)
    soundfile.write(tmp_path / "A.WAV", stereo, 44_100, "PCM_24")
    requests = [{"text": "go to the kitchen"}, {"audio": str(tmp_path / "A.WAV")}, {"audio": "absent.wav"}, [1]]
    done = cli("understand", "--robot", "scout", "--jsonl", stdin="".join(json.dumps(r) + "\n" for r in requests))
    typed, spoken, absent, malformed = map(json.loads, done.stdout.splitlines())
    assert typed["calls"] == spoken["calls"] == [{"skill": "navigate_to", "args": {"place": "kitchen"}}]
    assert "absent.wav" in absent["error"] and malformed["calls"] == [] and done.returncode == 2


@pytest.mark.parametrize(
    "arguments, message",
    [
        (["--robot", "scuot"], "did you mean 'scout'"),
        (["--robot", "scout", "--set", "stt.model=/no/such/folder"], "/no/such/folder does not exist"),
        (["--robot", "scout", "--microphone", "file:absent.wav"], "cannot read absent.wav"),
    ],
)
def test_a_bad_set_up_gives_a_clear_error(arguments, message):
    done = cli("run", *arguments)
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


def test_cached_models_need_no_network_and_missing_ones_name_the_command(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hub.setblocking(False)
        endpoint = f"http://127.0.0.1:{hub.getsockname()[1]}"
        assert cli("setup", "--no-llm", HF_ENDPOINT=endpoint).returncode == 0
        with pytest.raises(BlockingIOError):
            hub.accept()
    done = cli("run", "--robot", "scout", HF_ENDPOINT=endpoint, XDG_CACHE_HOME=str(tmp_path))
    assert done.returncode == 2 and "edgevox-ros setup" in done.stderr and "Traceback" not in done.stderr


def test_a_python_without_our_libraries_is_named():
    root = Path(__file__).parents[1]
    done = subprocess.run(
        [sys.executable, "-S", "-m", "edgevox_ros.entry", "stt"], cwd=root, capture_output=True, text=True
    )
    assert done.returncode == 2 and sys.executable in done.stderr and "Activate the venv" in done.stderr


def test_a_sourced_system_ros_does_not_leak_in(tmp_path):
    (tmp_path / "share/rclpy").mkdir(parents=True)
    (tmp_path / "python/rclpy").mkdir(parents=True)
    (tmp_path / "python/rclpy/__init__.py").write_text("raise SystemExit('the wrong rclpy')")
    sourced = {
        "AMENT_PREFIX_PATH": str(tmp_path),
        "PYTHONPATH": f"{tmp_path}/python",
        "RMW_IMPLEMENTATION": "rmw_other",
    }
    assert "living room" in cli(*TYPED[1:], stdin="where are you\n", **sourced).stdout
