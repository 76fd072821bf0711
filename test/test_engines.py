"""One contract for each kind of engine, which every shipped engine must meet, and how engines are chosen."""

import sys
from functools import cache

import numpy as np
import pytest
from support import made_models as made
from support.made_models import tones
from support.sherpa_whisper import sherpa_whisper
from support.sounds import CHATTER, PERSON, ROBOT, joined, pause, speech

from edgevox_ros import slots
from edgevox_ros.audio.echo import Cancelled
from edgevox_ros.audio.frames import FRAME_SAMPLES, RATE_HZ, Chunker, level_dbfs, silence
from edgevox_ros.errors import SetupError
from edgevox_ros.language.tokens import words_of
from edgevox_ros.settings import AudioSettings, SttSettings
from edgevox_ros.stt.engines import load_engines
from edgevox_ros.stt.listener import Engines
from edgevox_ros.stt.offline import listen_to
from edgevox_ros.stt.recogniser import Heard
from edgevox_ros.stt.transcript import Halt, Kind, Transcript

# Each case is the engine, then what makes its argument in a folder, then what else its contract needs.
RECOGNISERS = {
    "whisper": ("whisper", lambda _: "base.en", speech),
    "sherpa whisper": ("sherpa", lambda _: sherpa_whisper(), speech),
    "sherpa offline": ("sherpa", lambda folder: made.transducer(folder, streaming=False), tones),
    "sherpa streaming": ("sherpa", lambda folder: made.transducer(folder, streaming=True), tones),
}
VOICES = {
    "piper": ("piper", lambda _: ROBOT, "en", "I am going to the kitchen."),
    "sherpa": ("sherpa", lambda _: ROBOT, "en", "I am going to the kitchen."),
    "kokoro": ("kokoro", lambda _: f"{made.kokoro()}#af_heart", "en", "I am going to the kitchen."),
    "supertonic": ("supertonic", made.supertonic, "ko", "왼쪽으로 돕니다 \N{SECTION SIGN}."),
    "pythaitts": ("pythaitts", made.thai, "th", "เลี้ยวซ้าย 90 องศา"),
}
KEYWORD_SPOTTERS = {
    "openwakeword": ("openwakeword", lambda _: "hey_jarvis", speech, "Hey Jarvis."),
    "sherpa": ("sherpa", lambda folder: made.transducer(folder, streaming=True), tones, "scout"),
}
EMBEDDERS = {"sherpa": ("sherpa", made.embedder)}
DETECTORS = {name: (name, lambda _: "") for name in ("silero", "webrtc", "energy")} | {"ten": ("ten", made.ten_vad)}
CANCELLERS = {name: (name, lambda _: "") for name in ("both", "webrtc", "linear", "none")} | {
    "dtln": ("dtln", made.dtln)
}
DENOISERS = {name: (name, lambda _: "") for name in ("none", "webrtc", "speex")}
CASES = [
    (slots.RECOGNISER, RECOGNISERS),
    (slots.VOICE, VOICES),
    (slots.KEYWORD_SPOTTER, KEYWORD_SPOTTERS),
    (slots.SPEAKER_EMBEDDER, EMBEDDERS),
    (slots.DETECTOR, DETECTORS),
    (slots.ECHO_CANCELLER, CANCELLERS),
    (slots.DENOISER, DENOISERS),
]


def each(cases):
    return pytest.mark.parametrize("case", cases.values(), ids=cases.keys())


@pytest.fixture
def load(tmp_path):
    return lambda slot, case, **offered: slot.choose(f"{case[0]}:{case[1](tmp_path)}").load(**offered)


def frames(samples):
    return Chunker(FRAME_SAMPLES)(samples)


def plain(text):
    return " ".join(filter(str.isalnum, words_of(text)))


@cache
def noise(seconds):
    return np.random.default_rng(0).normal(0, 0.01, seconds * RATE_HZ).astype(np.float32)


def test_every_shipped_engine_is_under_contract():
    assert all(set(slot.shipped) == {case[0] for case in cases.values()} for slot, cases in CASES)


@each(RECOGNISERS)
def test_a_recogniser_hears_words_and_not_silence_and_its_stop_halts(case, load, scout):
    recogniser, say = load(slots.RECOGNISER, case, language="en"), case[2]
    heard = recogniser.transcribe(joined(0.3, say("left turn"), 0.3))
    assert plain(heard.text) == "left turn" and 0.3 < heard.confidence <= 1
    assert recogniser.transcribe(pause(1), hurry=True).text == ""
    audio, stt = AudioSettings(vad="energy"), SttSettings(spot_every_s=0.1 if say is tones else 0.3)
    sent = [message for _, message in listen_to(say("stop"), Engines(recogniser), scout, audio, stt)]
    assert sum(isinstance(message, Halt) for message in sent) == 1 and sent[-1].halted


@each(VOICES)
def test_a_voice_gives_sound_in_the_systems_format(case, load, engines):
    samples = load(slots.VOICE, case, language=case[2])(case[3])
    assert samples.dtype == np.float32 and samples.ndim == 1
    assert 0.4 < len(samples) / RATE_HZ < 4 and 0.7 < np.abs(samples).max() < 1.1
    if case[0] in ("piper", "sherpa"):  # these have a real voice
        assert "kitchen" in engines.recogniser.transcribe(joined(0.3, samples)).text.lower()


@each(KEYWORD_SPOTTERS)
def test_a_keyword_spotter_fires_on_its_word_alone(case, load):
    hears, say = load(slots.KEYWORD_SPOTTER, case, words=[case[3]], threshold=0.5), case[2]
    assert not sum(map(hears, frames(joined(1.5, say("turn left"), 0.5))))
    assert sum(map(hears, frames(joined(say(case[3]), 0.7))))


@each(EMBEDDERS)
def test_an_embedder_puts_one_voice_nearer_to_itself_than_to_another(case, load):
    embed = load(slots.SPEAKER_EMBEDDER, case)
    first, again, other = (embed(speech(CHATTER[at], who)) for at, who in ((0, PERSON), (1, PERSON), (0, ROBOT)))
    assert first.dtype == np.float32 and first.ndim == 1 and first @ again > first @ other


@each(DETECTORS)
def test_a_detector_tells_speech_from_silence(case, load):
    detect = load(slots.DETECTOR, case)
    before, during, after = ([*map(detect, frames(sound))] for sound in (pause(1), speech(CHATTER[0]), pause(1)))
    assert max(before + after[25:]) < 0.5 < np.mean(during) and 0 <= min(before) <= max(during) <= 1


@each(CANCELLERS)
def test_a_canceller_spares_the_person_and_lowers_the_echo(case, load):
    def run(heard, played):
        cancel = load(slots.ECHO_CANCELLER, case, tail_s=0.4)
        outputs = [out.for_words if isinstance(out, Cancelled) else out for out in map(cancel, heard, played)]
        assert {(out.shape, out.dtype.name) for out in outputs} == {((FRAME_SAMPLES,), "float32")}
        return level_dbfs(np.concatenate(outputs[-100:])) - level_dbfs(np.concatenate(heard[-100:]))

    sound = frames(joined(*CHATTER[:2]))
    assert abs(run(sound, [silence(FRAME_SAMPLES)] * len(sound))) < 3
    assert case[0] == "none" or run(sound, sound) < -10


@each(DENOISERS)
def test_a_denoiser_spares_speech_and_lowers_noise(case, load):
    denoise = load(slots.DENOISER, case)
    hiss, words = (np.concatenate([*map(denoise, frames(sound))]) for sound in (noise(4), speech(CHATTER[0])))
    assert abs(level_dbfs(words) - level_dbfs(speech(CHATTER[0]))) < 3
    assert case[0] == "none" or level_dbfs(hiss[-RATE_HZ:]) < level_dbfs(noise(4)) - 6


def test_dtln_puts_its_blocks_back_together(load):
    cancel = load(slots.ECHO_CANCELLER, CANCELLERS["dtln"])
    out = np.concatenate([cancel(frame, silence(FRAME_SAMPLES)) for frame in frames(noise(1))])
    assert out[512:] == pytest.approx(noise(1)[:-512], abs=1e-5)


def test_a_streaming_recogniser_works_during_speech_and_spots_stop_in_it(load, scout):
    recogniser, followed = load(slots.RECOGNISER, RECOGNISERS["sherpa streaming"], language="en"), []
    follow, sound = recogniser.follow, tones("turn left turn stop left turn left turn")
    recogniser.follow = lambda samples: followed.append(follow(samples)) or followed[-1]
    sent = list(listen_to(sound, Engines(recogniser), scout, AudioSettings(vad="energy"), SttSettings()))
    assert sent[-1][1].text == "turn left turn stop left turn left turn" and sum(followed) >= 10
    assert [(message.source, at_s < 1.6) for at_s, message in sent if isinstance(message, Halt)] == [("spotter", True)]


class Deaf:
    def transcribe(self, samples, hurry=False):
        return Heard("", 0.0)


def test_a_keyword_model_wakes_and_stops_whatever_the_recogniser_hears(interpreter, scout, tmp_path, caplog):
    model = f"sherpa:{made.transducer(tmp_path, streaming=True)}"
    settings = SttSettings(model=f"{__name__}:Deaf", stop_model=model, wake_model=model)
    engines, sound = load_engines(settings, interpreter), joined(tones("scout turn"), 2, tones("stop"))
    sent = [message for _, message in listen_to(sound, engines, scout, AudioSettings(vad="energy"), settings)]
    finals = [(m.woken, m.halted) for m in sent if isinstance(m, Transcript) and m.kind == Kind.FINAL]
    assert finals == [(True, False), (False, True)] and "cannot spell halt, freeze" in caplog.text


PLUG_IN = """
class Loud:
    def __init__(self, argument, language):
        self.given = argument, language
"""


@pytest.mark.parametrize("value", ["loud:a:b", "loud_plug_in:Loud:a:b", "{folder}/loud_plug_in.py:Loud:a:b"])
@pytest.mark.parametrize("slot", [slot for slot, _ in CASES], ids=lambda slot: slot.group)
def test_a_users_engine_by_entry_point_module_or_file(slot, value, tmp_path, monkeypatch):
    (tmp_path / "loud_plug_in.py").write_text(PLUG_IN)
    (about := tmp_path / "loud-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: loud\n")
    (about / "entry_points.txt").write_text(f"[edgevox_ros.{slot.group}]\nloud = loud_plug_in:Loud\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert slot.choose(value.format(folder=tmp_path)).load(language="de", unasked=1).given == ("a:b", "de")


def test_an_engine_that_is_not_installed_gives_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "sherpa_onnx", None)
    with pytest.raises(SetupError, match="run: pip install 'sherpa-onnx>="):
        slots.RECOGNISER.choose(SttSettings().model_for("vi")).load()


@pytest.mark.parametrize(
    "slot, value, expected",
    [
        (slots.RECOGNISER, "vosk:small", "unknown recogniser 'vosk'; valid: 'whisper', 'sherpa'"),
        (slots.RECOGNISER, "json:Absent", "json has no function called Absent"),
        (slots.RECOGNISER, "sherpa", "needs a folder or a hub repository"),
        (slots.RECOGNISER, "sherpa:{folder}", "no file for decoder"),
        (slots.RECOGNISER, "base.en", "does not know the language 'de'"),
        (slots.VOICE, "kokoro:af_hart", "did you mean 'af_heart'"),
        (slots.VOICE, "supertonic:{folder}", "lacks onnx/tts.json"),
        (slots.VOICE, f"sherpa:{ROBOT}#3", "a number below 1"),
        (slots.VOICE, "sherpa:{folder}", "not an ONNX model"),
        (slots.SPEAKER_EMBEDDER, "sherpa:{folder}", "not an ONNX model"),
        (slots.DETECTOR, "ten", "needs the ten-vad.onnx"),
        (slots.ECHO_CANCELLER, "dtln:{folder}/x", "x_1.tflite does not exist"),
    ],
)
def test_a_bad_choice_is_named(slot, value, expected, tmp_path):
    for name in ("tokens.txt", "encoder.onnx"):
        (tmp_path / name).write_text("not a model")
    with pytest.raises(SetupError, match=expected):
        slot.choose(value.format(folder=tmp_path)).load(language="de")
