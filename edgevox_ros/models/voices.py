"""What a voice's name means to Kokoro, Supertonic and PyThaiTTS."""

import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.models.catalog import local_path, split_voice
from edgevox_ros.models.store import Model

KOKORO_VOICES = (
    "af_heart af_bella af_nicole af_sarah am_fenrir am_michael am_puck bf_emma bf_isabella bm_fable bm_george "
    "ef_dora em_alex ff_siwis hf_alpha hm_omega if_sara im_nicola pf_dora pm_alex"
).split()
KOKORO_STYLE_SHAPE = (-1, 1, 256)
SUPERTONIC_VOICES = [f"{sex}{number}" for sex in "FM" for number in range(1, 6)]
SUPERTONIC_FILES = [
    *(f"onnx/{name}.json" for name in ("tts", "unicode_indexer")),
    *(f"onnx/{name}.onnx" for name in ("duration_predictor", "text_encoder", "vector_estimator", "vocoder")),
]
THAI_FILES = ("kokoro_thai.onnx", "thai_som.npy", "config.json")
THAI_RELEASE = "https://github.com/awslabs/FastThaiG2P/releases/download/v0.3.0"


def _own(name: str, patterns: Sequence[str]) -> Model | None:
    folder = local_path(name) if name else None
    if name and not folder:
        raise SetupError(f"the model {name} does not exist")
    if folder and (missing := [pattern for pattern in patterns if not any(folder.glob(pattern))]):
        raise SetupError(f"{folder} lacks {', '.join(missing)}")
    return Model(name, folder, prepare=None) if folder else None


def _check(voice: str, valid: Sequence[str]) -> None:
    if voice and voice not in valid:
        raise SetupError(unknown("voice", voice, valid))


def _pack_kokoro(source: Path, target: Path) -> None:
    """The hub has a raw file for each voice, and the library reads one archive."""
    import numpy as np

    shutil.move(source / "onnx/model.onnx", target)
    styles = {file.stem: np.fromfile(file, np.float32).reshape(KOKORO_STYLE_SHAPE) for file in source.glob("voices/*")}
    np.savez(target / "voices.npz", **styles)  # type: ignore[arg-type]


def kokoro_model(name: str) -> Model:
    folder, voice = split_voice(name)
    if model := _own(folder, ("*.onnx", "voices*")):
        return model
    _check(voice, KOKORO_VOICES)
    files = [*(f"voices/{each}.bin" for each in KOKORO_VOICES), "onnx/model.onnx"]
    return Model("Kokoro-82M", "onnx-community/Kokoro-82M-v1.0-ONNX", files, _pack_kokoro, size_mb=335)


def supertonic_model(name: str) -> Model:
    folder, voice = split_voice(name)
    if model := _own(folder, (*SUPERTONIC_FILES, "voice_styles/*.json")):
        return model
    _check(voice, SUPERTONIC_VOICES)
    files = [*SUPERTONIC_FILES, *(f"voice_styles/{each}.json" for each in SUPERTONIC_VOICES)]
    return Model("supertonic-3", "Supertone/supertonic-3", files, partial(shutil.copytree, dirs_exist_ok=True))


def thai_model(name: str) -> Model:
    return _own(name, THAI_FILES) or Model("FastThaiG2P", THAI_RELEASE, THAI_FILES, size_mb=330)
