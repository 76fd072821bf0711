"""The Whisper size that this computer can run."""

import logging
import os
import subprocess
from functools import cache
from pathlib import Path

from edgevox_ros.paths import module_command

# By total memory, which does not change between `edgevox-ros setup` and a run.
GPU_SIZES_GB = {"large-v3-turbo": 5.5, "small": 1.8, "base": 0.0}
CPU_SIZES_GB = {"base": 2.5, "tiny": 0.0}  # a larger one would keep "stop" waiting
PROBE_WITHIN_S = 60

log = logging.getLogger(__name__)


def whisper_size(gpu_gb: float, language: str) -> str:
    memory_gb = gpu_gb or os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    size = next(size for size, least in (GPU_SIZES_GB if gpu_gb else CPU_SIZES_GB).items() if memory_gb >= least)
    return f"{size}.en" if language == "en" and not size.startswith("large") else size


def has_gpu() -> bool:
    import ctranslate2

    return bool(ctranslate2.get_cuda_device_count())


@cache
def working_gpu_gb(model: Path) -> float:
    """0 unless the GPU decodes with this model. Another process tries, since a missing CUDA library can abort it."""
    command = [*module_command("edgevox_ros.stt.gpu_probe"), str(model)]
    try:
        probe = subprocess.run(command, capture_output=True, text=True, timeout=PROBE_WITHIN_S, check=True)
    except subprocess.SubprocessError as error:
        lines = str(getattr(error, "stderr", None) or error).strip().splitlines()
        log.warning("the GPU does not work, so Whisper runs on the CPU: %s", lines[-1])
        return 0.0
    return float(probe.stdout.split()[-1])
