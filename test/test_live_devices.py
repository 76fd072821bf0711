"""The real device path, against a private PulseAudio server."""

import subprocess
import sys

import numpy as np
import pytest
from diagnostic_msgs.msg import DiagnosticStatus
from edgevox_ros.msg import Playback
from support.live import live_robot, until
from support.pulse import PulseRoom
from support.sounds import joined

DEVICES = ["audio.microphone=deskmic", "audio.speaker=DeskSpeaker"]


@pytest.fixture
def room(tmp_path, monkeypatch, request):
    room = PulseRoom(tmp_path, *getattr(request, "param", ()))
    for name, value in (room.env | {"XDG_DATA_HOME": str(tmp_path)}).items():  # with no job left by another test
        monkeypatch.setenv(name, value)
    yield room
    room.unplug()


def turns_thirty_degrees(robot, room, channel=0):
    before_deg, sound = robot.heading_deg, joined(0.5, "Turn left thirty degrees.", 0.3)
    room.say(*[np.zeros_like(sound)] * channel, sound)
    until(lambda: robot.events("ended")[-1:] == ["done"])
    return robot.heading_deg - before_deg == pytest.approx(30, abs=3)


@pytest.mark.parametrize(
    "room, settings, channel",
    [
        ((48_000, 1), ["audio.device_rate_hz=48000"], 0),
        ((44_100, 2), ["audio.device_rate_hz=44100", "audio.channel=1"], 1),
    ],
    indirect=["room"],
)
def test_other_rates_and_channels_give_the_same_command_and_a_reply(room, settings, channel, tmp_path):
    room.plug_in()
    recorder = room.record_speaker(tmp_path / "speaker.raw")
    with live_robot(audio=True, settings=DEVICES + settings) as robot:
        assert turns_thirty_degrees(robot, room, channel)
        until(lambda: Playback.ENDED in robot.playback("Done."))
    recorder.terminate()
    recorder.wait()
    assert np.fromfile(tmp_path / "speaker.raw", np.int16).max() > 3000


def test_absent_at_start_then_unplugged_while_driving_then_back_under_another_index(room):
    def plug_in_late(robot):
        until(lambda: (status := robot.diagnosis("audio")) and "no microphone matches 'deskmic'" in status.message)
        room.plug_in()

    with live_robot(audio=True, settings=DEVICES, before_ready=plug_in_late) as robot:
        room.say(joined(0.5, "Go to the office.", 0.8))
        until(lambda: robot.events("planned") and robot.is_moving)
        room.unplug()
        until(lambda: robot.events("ended") == ["cancelled"] and not robot.is_moving)
        until(lambda: robot.diagnosis("audio").level == DiagnosticStatus.ERROR)

        room.name_devices("AbleMic", "DeskSpeaker", "DeskMic")
        room.plug_in()
        until(lambda: robot.last("voice/state").state == "listening")
        assert turns_thirty_degrees(robot, room)


def test_without_a_speaker_replies_appear_as_text_and_stop_works(room):
    room.name_devices("DeskMic")
    room.plug_in()
    with live_robot(audio=True, settings=DEVICES) as robot:
        room.say(joined(0.5, "Go to the office.", 0.3))
        until(lambda: robot.playback("Going to the office."))
        room.say(joined("Stop!", 0.3))
        until(lambda: robot.events("reply") == ["Going to the office.", "Standing by."])
        assert robot.playback("Going to the office.") == [Playback.FAILED] and not robot.is_moving
        assert robot.diagnosis("audio").level == DiagnosticStatus.WARN


def test_devices_lists_them(room):
    room.plug_in()
    listing = subprocess.check_output([sys.executable, "-m", "edgevox_ros.entry", "edgevox-ros", "devices"], text=True)
    assert "DeskMic" in listing.partition("Speakers:")[0] and "DeskSpeaker" in listing.partition("Speakers:")[2]


def test_the_doctor_measures_the_microphone_and_the_echo(room, monkeypatch):
    monkeypatch.setenv("ROS_DOMAIN_ID", "75")  # an empty one

    def report(*settings):
        options = [word for setting in ("audio.microphone=DeskMic", *settings) for word in ("--set", setting)]
        command = [sys.executable, "-m", "edgevox_ros.entry", "edgevox-ros", "doctor", "--robot", "scout", *options]
        return subprocess.run(command, capture_output=True, text=True).stdout

    room.name_devices("DeskMic", "DeskLoud")
    room.plug_in()
    cancelled, raw = report("audio.speaker=DeskLoud"), report("audio.speaker=DeskLoud", "audio.echo=none")
    assert "gives only silence" in cancelled and "ms late, and cancelled" in cancelled, cancelled
    assert "passes for a person's" in raw and "no other ROS node" in raw
