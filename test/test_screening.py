"""What stands between the recogniser and the agent, speakers and processors, and that no stop is lost to it."""

import json
import threading
from pathlib import Path

import pytest
from support import made_models as made
from support.made_models import tones
from support.sounds import CHATTER, PERSON, ROBOT, joined, speech

from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.paths import data_dir
from edgevox_ros.settings import AudioSettings, SttSettings
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import list_nodes, read_parameters
from edgevox_ros.stt.engines import load_engines
from edgevox_ros.stt.listener import Engines
from edgevox_ros.stt.offline import listen_to
from edgevox_ros.stt.recogniser import Heard
from edgevox_ros.stt.sherpa_embedder import SherpaEmbedder
from edgevox_ros.stt.speakers import NotEnrolled, Speakers
from edgevox_ros.stt.transcript import Halt, Transcript

EXAMPLE = Path(__file__).parents[1] / "examples/site_words.py"


class Scripted:
    def __init__(self, text):
        self._text = text

    def transcribe(self, samples, hurry=False):
        return Heard(self._text, 1.0)


@pytest.fixture(scope="module")
def embed(tmp_path_factory):
    return SherpaEmbedder(made.embedder(tmp_path_factory.mktemp("embedder")))


@pytest.fixture
def speakers(embed, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return Speakers(embed, "made", 0.3)


@pytest.fixture
def hear(speakers, scout):
    def run(sound, text="turn left", **stt):
        engines = Engines(Scripted(text), speakers=speakers)
        return [m for _, m in listen_to(sound, engines, scout, AudioSettings(), SttSettings(**stt))]

    return run


@pytest.fixture
def anna(hear, speakers):
    assert hear(speech(CHATTER[0]))[-1].speaker == ""
    speakers.enrol("Anna", now_s=5)


def test_an_enrolled_voice_is_labelled_and_another_is_not(anna, hear):
    finals = [hear(speech(CHATTER[1], voice))[-1] for voice in (PERSON, ROBOT)]
    assert [(final.text, final.speaker) for final in finals] == [("turn left", "anna"), ("turn left", "")]


def test_with_only_enrolled_a_stranger_can_stop_and_nothing_else(anna, hear, speakers):
    assert hear(speech(CHATTER[1]), only_enrolled=True)[-1].text == "turn left"
    with pytest.raises(NotEnrolled, match="I know this voice as anna"):
        speakers.enrol("Bob", now_s=5)
    sent = hear(speech(CHATTER[1], ROBOT), "stop and turn left", only_enrolled=True)
    assert any(isinstance(message, Halt) for message in sent)
    assert not any(message.text for message in sent if isinstance(message, Transcript))
    with pytest.raises(NotEnrolled, match="whole sentence"):
        speakers.enrol("Mallory", now_s=5)


def test_a_stranger_cannot_add_to_a_long_sentence_of_someone_enrolled(anna, hear):
    stranger, known = (joined(speech(CHATTER[0], who), 0.1, speech(CHATTER[1], who)) for who in (ROBOT, PERSON))
    texts = [hear(joined(a, 0.3, b), only_enrolled=True)[-1].text for a, b in ((stranger, known), (known, stranger))]
    assert texts == ["", ""]


def test_enrolment_refuses_a_taken_name_and_old_or_short_speech(anna, hear, speakers):
    for sound, name, now_s, expected in (
        (speech(CHATTER[1], ROBOT), "Anna", 5, "another voice"),
        (speech(CHATTER[1], ROBOT), "Bob", 60, "whole sentence"),
        (speech("Yes.", ROBOT), "Bob", 2, "whole sentence"),
        (speech("Yes.", ROBOT), " ", 2, "A name needs"),
    ):
        hear(sound)
        with pytest.raises(NotEnrolled, match=expected):
            speakers.enrol(name, now_s)


def test_voiceprints_are_private_versioned_and_forgettable(anna, speakers, embed):
    file = data_dir() / "voiceprints.json"
    saved = json.loads(file.read_text())
    assert file.stat().st_mode & 0o777 == 0o600 and list(Speakers(embed, "made", 0.3).people) == ["anna"]
    with pytest.raises(SetupError, match="is for stt\\.speaker_model 'made'"):
        Speakers(embed, "another", 0.3)
    speakers.forget("ANNA")
    assert not speakers.people and not list(data_dir().iterdir())
    file.write_text(json.dumps(saved | {"version": 2}))
    with pytest.raises(SetupError, match="version 1"):
        Speakers(embed, "made", 0.3)


def test_only_enrolled_needs_a_model():
    with pytest.raises(SetupError, match="needs speaker_model"):
        list_nodes("scout", parameters=read_parameters(assignments=["stt.only_enrolled=true"]))


@pytest.mark.parametrize(
    "code, text, skill",
    [
        ("en", "My name is Anna, remember my voice.", "enrol_voice"),
        ("en", "Forget the voice of Anna.", "forget_voice"),
        ("de", "Merk dir meine Stimme als Anna.", "enrol_voice"),
        ("es", "Recuerda mi voz como Anna.", "enrol_voice"),
        ("fr", "Oublie la voix d'Anna.", "forget_voice"),
        ("vi", "Nhớ giọng của tôi là Anna.", "enrol_voice"),
    ],
)
def test_the_packs_wording(code, text, skill, profile_file):
    profile = load_profile(profile_file("{name: Scout, include: [speakers]}"), code)
    (call,) = Interpreter(profile).understand(text).calls
    assert (call.skill, call.args["name"].lower()) == (skill, "anna")


class Mutes:
    def __call__(self, item):
        return item * 0


class Raises:
    def __call__(self, item):
        raise KeyError("oops")


class ReturnsNothing:
    def __call__(self, item):
        return None


class Hangs:
    def __call__(self, item):
        threading.Event().wait(5)


@pytest.fixture(scope="module")
def process(tmp_path_factory, interpreter, scout):
    model = f"sherpa:{made.transducer(tmp_path_factory.mktemp('transducer'), streaming=False)}"

    def run(text, **processors):
        settings = SttSettings(model=model, **processors)
        engines = load_engines(settings, interpreter)
        engines.recogniser.spot = lambda *_: 0.0  # so that the transcript is the stop's last chance
        return [m for _, m in listen_to(tones(text), engines, scout, AudioSettings(vad="energy"), settings)]

    return run


def test_the_example_swaps_words_and_processors_run_in_order(process):
    swaps = [f"{EXAMPLE}:Swap:left=port;turn=go", f"{EXAMPLE}:Swap:port=right"]
    assert process("turn left", text_processors=swaps)[-1].text == "go right"


class Reverses:
    def __call__(self, samples):
        return samples[::-1]


def test_an_audio_processor_changes_what_is_heard(process):
    assert process("turn left", audio_processors=[f"{__name__}:Reverses"])[-1].text == "left turn"


@pytest.mark.parametrize("stage", ["audio_processors", "text_processors"])
@pytest.mark.parametrize("name", ["Mutes", "Raises", "ReturnsNothing", "Hangs"])
def test_a_processor_can_take_away_a_command_but_no_stop(process, stage, name, caplog):
    processors = {stage: [f"{__name__}:{name}"]}
    assert process("turn left", **processors)[-1].text == "" and (name == "Mutes" or name in caplog.text)
    sent = process("turn stop", **processors)
    assert any(isinstance(message, Halt) for message in sent) and sent[-1].text == "turn stop"
