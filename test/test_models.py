import shutil

import pytest

from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import piper_model, whisper_model
from edgevox_ros.models.store import Model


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
