import itertools
import json
import re
import shutil
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import numpy as np
import pytest
import soundfile
from supertonic.config import SUPPORTED_LANGUAGES
from support.live import until
from support.sounds import PERSON, ROBOT

from edgevox_ros.apps.cli import main
from edgevox_ros.apps.needed_models import models_of
from edgevox_ros.errors import SetupError
from edgevox_ros.models import hardware, sherpa, voices
from edgevox_ros.models.catalog import PIPER_VOICES, piper_model, whisper_model
from edgevox_ros.models.derived import derived_from
from edgevox_ros.models.store import Model
from edgevox_ros.settings import TtsSettings
from edgevox_ros.skills.languages import languages
from edgevox_ros.skills.profile import Profile
from edgevox_ros.slots import RECOGNISER, VOICE
from edgevox_ros.stack import list_nodes, read_parameters
from edgevox_ros.tts.cast import Cast


def test_an_interrupted_preparation_leaves_nothing_broken_and_the_next_one_works(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (source := tmp_path / "source").mkdir()
    (source / "weights").write_text("whole")
    attempts = []

    def prepare(source, target):
        attempts.append(target)
        (target / f"attempt{len(attempts)}").touch()
        if len(attempts) == 1:
            raise KeyboardInterrupt
        shutil.copy(source / "weights", target)

    model = Model("mine", source, prepare=prepare)
    with pytest.raises(KeyboardInterrupt):
        model.fetch()
    assert not model.folder.exists()
    assert sorted(file.name for file in model.fetch().iterdir()) == ["attempt2", "weights"]
    assert model.fetch() == model.folder and len(attempts) == 2


@pytest.mark.parametrize("find, name", [(whisper_model, "base.en"), (piper_model, "en_US-ljspeech-medium")])
def test_a_ready_folder_is_used_as_it_is(find, name):
    folder = find(name).fetch()
    assert find(str(folder)).fetch() == folder


@pytest.mark.parametrize("find", [whisper_model, piper_model])
def test_a_folder_that_holds_no_model(find, tmp_path):
    for name in (tmp_path, tmp_path / "absent"):
        with pytest.raises(SetupError, match=str(name)):
            find(str(name))


def needed(*settings, robot="scout"):
    return [model.name for model in models_of(list_nodes(robot, parameters=read_parameters(assignments=settings)))]


def test_the_language_picks_the_models_unless_a_parameter_does(profile_file):
    assert needed()[:2] == ["openai/whisper-base.en", ROBOT]
    korean = profile_file("{name: Scout, extends: scout, language: ko}")
    recogniser, voice, embedding = needed(robot=korean)
    assert (recogniser, voice) == ("openai/whisper-base", "supertonic-3") and "multilingual" in embedding
    assert "zipformer-vi" in needed("agent.language=vi", robot=korean)[0]
    assert needed("stt.model=small", "tts.voice=kokoro", robot=korean)[:2] == ["openai/whisper-small", "Kokoro-82M"]


def test_every_row_of_the_table_names_real_engines_and_voices():
    assert len(languages()) >= 16
    for code, row in languages().items():
        recogniser, voice = (slot.choose(value) for slot, value in ((RECOGNISER, row.recogniser), (VOICE, row.voice)))
        assert recogniser.model(language=code) and voice.model()
        if row.voice.startswith("piper:"):
            index = Model("piper-voices-index", PIPER_VOICES, ("voices.json",)).fetch() / "voices.json"
            assert set(voice.model().files) <= json.loads(index.read_bytes())[voice.argument]["files"].keys()
        assert not row.voice.startswith("supertonic:") or code in SUPPORTED_LANGUAGES


@pytest.mark.parametrize(
    "gpu_gb, memory_gb, language, size",
    [(0, 2, "en", "tiny.en"), (0, 64, "de", "base"), (4, 2, "en", "small.en"), (8, 2, "en", "large-v3-turbo")],
)
def test_auto_goes_by_memory(gpu_gb, memory_gb, language, size, monkeypatch):
    monkeypatch.setattr(hardware.os, "sysconf", {"SC_PAGE_SIZE": 2**30, "SC_PHYS_PAGES": memory_gb}.get)
    assert hardware.whisper_size(gpu_gb, language) == size


def test_a_derived_array_is_worked_out_again_only_if_the_model_or_the_cache_changes(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (model := tmp_path / "model.bin").write_text("old")
    runs = itertools.count()

    def run_number():
        return derived_from(model, "padding", lambda: np.full(3, next(runs), np.float32))[0]

    assert [run_number(), run_number()] == [0, 0]
    [file] = tmp_path.rglob("*.npy")
    file.write_bytes(file.read_bytes()[:-4])
    assert [run_number(), run_number()] == [1, 1]
    model.write_text("newer")
    assert run_number() == 2
    monkeypatch.setenv("XDG_CACHE_HOME", str(model))  # nothing can be written there
    assert [run_number(), run_number()] == [3, 4]


def test_a_gpu_that_does_not_decode_is_not_used(monkeypatch, caplog):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert hardware.working_gpu_gb(whisper_model("base.en").fetch()) == 0 and "GPU does not work" in caplog.text


def test_of_a_sherpa_repository_only_one_precision_is_fetched():
    listing = [f"{part}-epoch-12{kind}.onnx" for part in ("encoder", "decoder", "joiner") for kind in ("", ".int8")]
    picked = sherpa.recogniser_model("someone/model").files([*listing, "tokens.txt", "test_wavs/tokens.txt"])
    assert picked == ["tokens.txt", "encoder-epoch-12.int8.onnx", "decoder-epoch-12.onnx", "joiner-epoch-12.int8.onnx"]


def test_a_model_from_a_url_appears_whole_or_not_at_all(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr(voices, "THAI_RELEASE", f"http://127.0.0.1:{server.server_port}")
        for file in voices.THAI_FILES:
            with pytest.raises(SetupError, match=f"could not download {file}.*404"):
                voices.thai_model("").fetch()
            (tmp_path / file).write_text(file)
        assert {file.read_text() for file in voices.thai_model("").fetch().iterdir()} == set(voices.THAI_FILES)
        server.shutdown()


def test_a_persona_has_its_voice_in_english_only(scout, monkeypatch):
    personas = {"butler": PERSON, "ghost": "/no/such/voice"}
    monkeypatch.setattr(Profile, "persona_voices", property(lambda _: personas))
    cast = Cast(TtsSettings(), scout)
    own, butler = cast.speaker().result(), cast.speaker("butler").result()
    until(lambda: "ghost speaks in the robot's voice: the model /no/such/voice does not exist" in cast.warning)
    assert own is not butler and cast.speaker("nobody").result() is cast.speaker("ghost").result() is own
    assert Cast(TtsSettings(), scout, cast).speaker("butler").result() is butler
    del personas["ghost"]
    assert PERSON in needed() and PERSON not in needed("agent.language=de")


def test_the_voices_command_lists_and_previews(tmp_path, monkeypatch, capsys, engines):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["edgevox-ros", "voices", *arguments])
        assert main() == 0
        return capsys.readouterr().out

    run(ROBOT, "--text", "Go to the kitchen.", "--output", str(tmp_path / "out.wav"))
    assert "kitchen" in engines.recogniser.transcribe(soundfile.read(tmp_path / "out.wav", dtype="float32")[0]).text
    assert "de_DE-kerstin-low" in run("--language", "de")
    monkeypatch.setitem(sys.modules, "pythaitts", None)
    assert re.search(f"{ROBOT} +ready.*Thai +pythaitts +needs: pip install 'pythaitts", run(), re.DOTALL)
