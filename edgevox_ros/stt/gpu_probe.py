"""Decodes once on the GPU with the given Whisper model, and prints the GPU's memory in GB."""

import ctypes
import sys
from pathlib import Path

from edgevox_ros.audio.frames import RATE_HZ, silence
from edgevox_ros.stt.whisper import Whisper

if __name__ == "__main__":
    Whisper(Path(sys.argv[1]), gpu=True).spot(silence(RATE_HZ), ["stop"], "")
    total = ctypes.c_size_t()
    ctypes.CDLL("libcuda.so.1").cuDeviceTotalMem_v2(ctypes.byref(total), 0)
    print(total.value / 2**30)
