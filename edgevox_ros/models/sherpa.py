"""What a model's name means to sherpa-onnx."""

import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import local_path, piper_model, split_voice
from edgevox_ros.models.onnx_metadata import add_metadata
from edgevox_ros.models.store import Model, copy_files

EMBEDDERS, EMBEDDER = "csukuangfj/speaker-embedding-models", "3dspeaker_speech_campplus_sv_zh_en_16k-common_advanced"
_PARTS = {
    "tokens": r"tokens\.txt",
    "encoder": r"encoder.*\.onnx",
    "decoder": r"decoder.*\.onnx",
    "joiner": r"joiner.*\.onnx",
    "pieces": r"^bpe\.model",
    "lexicon": r"^lexicon\.txt",
    "model": r"\.onnx",
}
_RECOGNISER = ("tokens", "encoder", "decoder")


def _pick(names: Collection[str], part: str) -> str:
    """Of several precisions, int8, except for a decoder: it is small, and loses accuracy by it."""
    fitting = [name for name in names if "/" not in name and re.search(f"{_PARTS[part]}$", name)]
    return min(fitting, key=lambda name: (("int8" in name) == (part == "decoder"), name), default="")


def part_in(folder: Path, part: str) -> str:
    """The file's path, or else empty."""
    name = _pick([file.name for file in folder.iterdir()], part)
    return name and str(folder / name)


def _picker(name: str, needed: Sequence[str], optional: Sequence[str]) -> Callable[[Collection[str]], list[str]]:
    def pick(names: Collection[str]) -> list[str]:
        if missing := [part for part in needed if not _pick(names, part)]:
            raise SetupError(f"{name} is not such a sherpa-onnx model: it has no file for {', '.join(missing)}")
        return [file for part in (*needed, *optional) if (file := _pick(names, part))]

    return pick


def _model(name: str, needed: Sequence[str], optional: Sequence[str] = ()) -> Model:
    pick = _picker(name, needed, optional)
    if folder := local_path(name):
        pick([file.name for file in folder.glob("*")])
        return Model(name, folder, prepare=None)
    if "/" not in name:
        raise SetupError(f"sherpa:MODEL needs a folder or a hub repository, and {name!r} is neither")
    return Model(name, name, pick)


def recogniser_model(name: str) -> Model:
    return _model(name, _RECOGNISER, ("joiner", "pieces"))


def keyword_model(name: str) -> Model:
    return _model(name, (*_RECOGNISER, "joiner", "pieces"))


def embedder_model(name: str) -> Model:
    """A folder with one model, or a name from sherpa-onnx's collection."""
    if local_path(name):
        return _model(name, ("model",))
    name = name.removesuffix(".onnx") or EMBEDDER
    return Model(name, EMBEDDERS, (f"{name}.onnx",), size_mb=28 if name == EMBEDDER else None)


def voice_model(name: str) -> Model:
    """A VITS model, or a Piper voice's name or folder."""
    source = split_voice(name)[0] or name
    folder = local_path(source)
    if "/" in source and not (folder and any(folder.glob("*.onnx.json")) and not part_in(folder, "tokens")):
        return _model(source, ("tokens", "model"), ("lexicon",))
    return replace(piper_model(source), name=f"sherpa-{source}", prepare=_convert_piper)


def _convert_piper(source: Path, target: Path) -> None:
    copy_files(source, target)
    config = json.loads(next(target.glob("*.onnx.json")).read_bytes())
    if config.get("phoneme_type", "espeak") != "espeak":
        raise SetupError("sherpa-onnx takes only those Piper voices that use espeak-ng's phonemes")
    tokens = [f"{sign} {ids[0]}\n" for sign, ids in config["phoneme_id_map"].items() if len(sign) == 1 and sign != "\n"]
    (target / "tokens.txt").write_text("".join(tokens), encoding="utf-8")
    voice = config["espeak"]["voice"]
    metadata = {"model_type": "vits", "comment": "piper", "has_espeak": 1, "voice": voice, "language": voice}
    metadata |= {"n_speakers": config["num_speakers"], "sample_rate": config["audio"]["sample_rate"]}
    add_metadata(next(target.glob("*.onnx")), metadata)
