"""What a model's name means, for each kind of model."""

import re
from pathlib import Path

from edgevox_ros.errors import SetupError
from edgevox_ros.models.hardware import has_gpu, whisper_size, working_gpu_gb
from edgevox_ros.models.store import Model

WHISPER_FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
WHISPER_SIZES_MB = {"tiny": 150, "base": 290, "small": 970, "medium": 3060, "large-v3": 3090, "large-v3-turbo": 1620}
AUTO = "auto"
PIPER_VOICES = "rhasspy/piper-voices"
SMART_TURN_FILE = "smart-turn-v3.2-cpu.onnx"
_PIPER_VOICE = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(x_low|low|medium|high)")


def _convert_whisper(source: Path, target: Path) -> None:
    from edgevox_ros.models.whisper_conversion import convert  # imports CTranslate2

    convert(source, target)


def local_path(name: str) -> Path | None:
    path = Path(name).expanduser()
    if not path.exists() and name.startswith(("/", ".", "~")):
        raise SetupError(f"the model {path} does not exist")
    return path if name and path.exists() else None


def split_voice(name: str) -> tuple[str, str]:
    """MODEL#VOICE, of which either may be left out. A model alone has a slash."""
    model, mark, voice = name.rpartition("#")
    return (name, "") if not mark and "/" in name else (model, voice)


def gpu_gb() -> float:
    """The memory of a GPU on which Whisper works, or else 0."""
    return working_gpu_gb(whisper_model("tiny.en").fetch()) if has_gpu() else 0.0


def whisper_model(name: str, language: str = "en") -> Model:
    """`auto`, a size such as base.en, a hub repository, or a folder with a CTranslate2 or a Transformers checkpoint."""
    name = whisper_size(gpu_gb(), language) if name in (AUTO, "") else name
    if folder := local_path(name):
        if all((folder / file).is_file() for file in ("model.bin", "tokenizer.json")):
            return Model(name, folder, prepare=None)
        if missing := [file for file in WHISPER_FILES if not (folder / file).is_file()]:
            raise SetupError(f"{folder} holds no Whisper model: it has no model.bin, and lacks {', '.join(missing)}")
        return Model(name, folder, prepare=_convert_whisper)
    repository = name if "/" in name else f"openai/whisper-{name}"
    return Model(repository, repository, WHISPER_FILES, _convert_whisper, WHISPER_SIZES_MB.get(name.split(".")[0]))


def piper_language(name: str) -> str:
    """Empty if it is not a Piper voice's name."""
    return parts[2] if (parts := _PIPER_VOICE.fullmatch(name)) else ""


def piper_model(name: str) -> Model:
    """A voice such as en_US-ljspeech-medium, or a folder that holds one voice's .onnx and .onnx.json."""
    if folder := local_path(name):
        if len(list(folder.glob("*.onnx"))) != 1 or not any(folder.glob("*.onnx.json")):
            raise SetupError(f"{folder} must be a folder with one Piper voice: NAME.onnx and NAME.onnx.json")
        return Model(name, folder, prepare=None)
    if not (parts := _PIPER_VOICE.fullmatch(name)):
        raise SetupError(f"{name!r} is neither a folder nor a Piper voice name such as en_US-ljspeech-medium")
    locale, language, speaker, quality = parts.groups()
    file = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    return Model(name, PIPER_VOICES, (f"{file}.json", file), size_mb=64 if quality == "medium" else None)


def smart_turn_model(name: str) -> Model:
    """A hub repository such as pipecat-ai/smart-turn-v3, or a folder with its file."""
    if folder := local_path(name):
        if not (folder / SMART_TURN_FILE).is_file():
            raise SetupError(f"{folder} must be a folder with {SMART_TURN_FILE}")
        return Model(name, folder, prepare=None)
    return Model(name, name, (SMART_TURN_FILE,), size_mb=9)
