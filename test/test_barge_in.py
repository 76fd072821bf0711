"""Holding a reply, on scripted frames."""

import numpy as np

from edgevox_ros.audio.barge_in import BargeIn
from edgevox_ros.audio.frames import FRAME_SAMPLES, MicFrame, silence
from edgevox_ros.audio.player import Player
from edgevox_ros.settings import AudioSettings

CLEAN = MicFrame(silence(FRAME_SAMPLES), 0, 0.0, 0.0, -70)
ONLY_THE_GENTLE_ONE_HEARS = MicFrame(np.full(FRAME_SAMPLES, 0.1, np.float32), 0, 0.0, 0.9, -70)


def holds(*script, **settings):
    player = Player(1, lambda *report: None)
    player.add(1, "A long story.", silence(1), last=True)
    barge_in, count = BargeIn(player, AudioSettings(**settings)), 0
    for frame in (frame for frame, times in script for _ in range(times)):
        was_held = player.held
        barge_in.on_frame(frame)
        count += player.held and not was_held
    return count


def test_the_gentle_canceller_holds_a_reply_only_once_it_has_proved_clean():
    assert holds((CLEAN, 150), (ONLY_THE_GENTLE_ONE_HEARS, 3)) == 1
    assert holds((ONLY_THE_GENTLE_ONE_HEARS, 500)) == 0
    assert holds((CLEAN, 150), (ONLY_THE_GENTLE_ONE_HEARS, 3), half_duplex=True) == 0


def test_an_echo_that_begins_to_leak_does_not_make_the_reply_stutter():
    assert holds((CLEAN, 500), (ONLY_THE_GENTLE_ONE_HEARS, 2000)) == 1
