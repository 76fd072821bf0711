"""What a language model's name means."""

import sys
from importlib.util import find_spec
from pathlib import Path

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.models.store import Model

SMOLLM2 = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
PRESETS = {
    "smollm2": f"hf:{SMOLLM2}-GGUF:smollm2-1.7b-instruct-q4_k_m.gguf",
    "qwen": "hf:Qwen/Qwen3-1.7B-GGUF:Qwen3-1.7B-Q8_0.gguf",
    "llama": "hf:bartowski/Llama-3.2-1B-Instruct-GGUF:Llama-3.2-1B-Instruct-Q4_K_M.gguf",
    "gemma": "hf:lmstudio-community/gemma-3-1b-it-GGUF:gemma-3-1b-it-Q4_K_M.gguf",
}
_CHECKPOINT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")


def has_llama_cpp() -> bool:
    return find_spec("llama_cpp") is not None


def _convert(source: Path, target: Path) -> None:
    from edgevox_ros.models.smollm_conversion import convert  # needs the llm extra

    convert(source, target / "model.gguf")


def _sources(name: str) -> list[Model]:
    """Best first. None for a local file."""
    if not has_llama_cpp():
        raise SetupError(
            "llama-cpp-python is not installed; run 'make setup' or pip install '.[llm]', or set agent.llm=none"
        )
    spec = PRESETS.get(name.lower(), name)
    if not spec.startswith("hf:") or spec.count(":") != 2:
        if Path(name).expanduser().is_file():
            return []
        raise SetupError(f"{unknown('language model', name, PRESETS)}, none, hf:REPOSITORY:FILE, or a GGUF file's path")
    _, repository, file = spec.split(":")
    ready_made = Model(f"{repository}/{file}", repository, (file,))
    converted = (
        [Model(SMOLLM2, SMOLLM2, _CHECKPOINT_FILES, _convert, size_mb=3400)] if name.lower() == "smollm2" else []
    )
    return [ready_made, *converted]


def cached_llm(name: str) -> Path:
    """Never downloads: a gigabyte should come when the user asks for it."""
    if not (sources := _sources(name)):
        return Path(name).expanduser()
    for file in (file for model in sources for file in model.folder.glob("*.gguf")):
        return file
    raise SetupError(f"{name} is not downloaded; run 'edgevox-ros setup --set agent.llm={name}'")


def fetch_llm(name: str) -> Path:
    sources = _sources(name)
    while sources and not any(model.folder.is_dir() for model in sources):
        try:
            sources[0].fetch()
        except SetupError as error:
            if len(sources) == 1:
                raise
            print(f"{str(error).splitlines()[0]}\nConverting the makers' checkpoint instead.", file=sys.stderr)
            del sources[0]
    return cached_llm(name)
