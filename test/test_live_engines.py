"""Other engines, speakers and a change of language, through the nodes."""

from pathlib import Path

import pytest
from edgevox_ros.msg import Playback, Transcript
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from support import made_models as made
from support.live import live_robot, until
from support.sherpa_whisper import sherpa_whisper
from support.sounds import ROBOT, joined, speech

from edgevox_ros import action

TESTS = Path(__file__).parent
ENROL, ORDER = "Please remember my voice as Anna.", "Please rotate twenty degrees to the left."
PATIENT = ["agent.heartbeat_timeout_s=5", "guard.heartbeat_timeout_s=5"]


def set_parameter(robot, node, name, value):
    parameters = [Parameter(name, value=value).to_parameter_msg()]
    (result,) = robot.call(SetParameters, f"{node}/set_parameters", parameters=parameters).results
    assert result.successful, result.reason


def final_of(robot, sound):
    robot.seen["voice/transcript"].clear()
    robot.say(sound)
    return until(lambda: [t for t in list(robot.seen["voice/transcript"]) if t.kind == Transcript.FINAL])[0]


def test_sherpa_hears_speaks_and_obeys_only_who_is_enrolled(tmp_path, profile_file, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    settings = [f"stt.model=sherpa:{sherpa_whisper()}", f"tts.voice=sherpa:{ROBOT}", "stt.spot_every_s=0.5", *PATIENT]
    settings += [f"stt.speaker_model=sherpa:{made.embedder(tmp_path, [ENROL, ORDER])}", "stt.speaker_threshold=0.2"]
    settings += [f"tts.text_processors={TESTS.parent}/examples/site_words.py:Swap:i now know your voice=hello"]
    profile = profile_file("{name: Scout, extends: scout, include: [speakers]}")
    with live_robot(profile, audio=True, settings=[*settings, "agent.min_confidence=0"]) as robot:
        robot.room.echo_gain = 0
        robot.say(ENROL)
        until(lambda: Playback.ENDED in robot.playback("hello, Anna."))
        assert robot.room.sound_times_s
        set_parameter(robot, "stt", "only_enrolled", True)
        stranger = final_of(robot, joined(speech("Stop.", ROBOT), 0.1, speech(ORDER, ROBOT)))
        assert stranger.halted and not stranger.text and not robot.has_moved
        assert robot.command("remember my voice as Mallory").outcome == "failed"
        assert final_of(robot, ORDER).speaker == "anna"
        until(lambda: robot.heading_deg == pytest.approx(20, abs=3))


def test_a_change_of_language_keeps_stop_and_names_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(TESTS), prepend=":")
    gate = tmp_path / "loaded"
    settings = [f"stt.model=support.slow_engines:recogniser:{gate}", f"tts.voice=support.slow_engines:voice:{gate}"]
    with live_robot(audio=True, settings=[*settings, *PATIENT]) as robot:
        robot.room.echo_gain = 0
        set_parameter(robot, "agent", "language", "de")
        until(lambda: "for de is loading" in robot.diagnosis("stt").message)
        heard = final_of(robot, "Stop!")
        assert heard.halted and not heard.text and robot.last("voice/halted").halts
        gate.touch()
        until(lambda: not robot.diagnosis("stt").message)
        robot.say("Hello.")
        until(lambda: robot.heading_deg == pytest.approx(10, abs=3))
        until(lambda: any("Grad" in each.text for each in list(robot.seen["voice/playback"])))
        set_parameter(robot, "agent", "language", "fr")
        until(lambda: all("French model is missing" in robot.diagnosis(node).message for node in ("stt", "tts")))
        assert "French model is missing" in robot.send_goal(action.Say, "voice/say", text="Oui.")[1]().result.message
