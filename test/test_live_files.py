"""From sound through every node to the robot's pose, with sound files for both devices."""

import math

import pytest
import soundfile
from edgevox_ros.msg import Playback
from support.live import live_robot, until
from support.sounds import speech

from edgevox_ros.audio.devices import read_sound


def test_from_a_sound_file_to_the_final_pose_and_a_spoken_reply(tmp_path, engines):
    soundfile.write(tmp_path / "in.wav", speech("Turn left ninety degrees, then move forward two feet."), 16_000)
    files = [f"audio.microphone=file:{tmp_path}/in.wav", f"audio.speaker=file:{tmp_path}/out.wav"]
    with live_robot(audio=True, settings=files) as robot:
        until(lambda: Playback.ENDED in robot.playback("Done."))
        assert robot.pose == pytest.approx((2.5, 2.2 + 0.6096, math.pi / 2), abs=0.05)
    assert "left 90 degrees" in engines.recogniser.transcribe(read_sound(tmp_path / "out.wav")).text
