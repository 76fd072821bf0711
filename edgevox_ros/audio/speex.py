"""SpeexDSP's echo canceller and noise suppressor, from the system's libspeexdsp."""

import ctypes
import weakref
from ctypes import byref, c_int, c_void_p
from functools import cache

import numpy as np

from edgevox_ros.audio.frames import FRAME_SAMPLES, RATE_HZ, Samples, from_pcm, to_pcm
from edgevox_ros.errors import SetupError

_ECHO_SET_SAMPLING_RATE = 24
_PREPROCESS_SET_NOISE_SUPPRESS = 18
_PREPROCESS_SET_ECHO_STATE = 24


@cache
def _library() -> ctypes.CDLL:
    try:
        library = ctypes.CDLL("libspeexdsp.so.1")
    except OSError:
        raise SetupError("SpeexDSP is missing; run 'sudo apt-get install libspeexdsp1'") from None
    library.speex_echo_state_init.restype = library.speex_preprocess_state_init.restype = c_void_p
    return library


class Suppressor:
    """Lowers steady noise by up to `noise_db`. Its output is one frame late."""

    def __init__(self, noise_db: int = 15) -> None:
        self.state = c_void_p(_library().speex_preprocess_state_init(FRAME_SAMPLES, RATE_HZ))
        weakref.finalize(self, _library().speex_preprocess_state_destroy, self.state)
        _library().speex_preprocess_ctl(self.state, _PREPROCESS_SET_NOISE_SUPPRESS, byref(c_int(-noise_db)))

    def __call__(self, frame: Samples) -> Samples:
        pcm = to_pcm(frame)
        _library().speex_preprocess_run(self.state, pcm.ctypes)
        return from_pcm(pcm)


class LinearCanceller:
    """An adaptive filter, followed by suppression of what it leaves."""

    def __init__(self, tail_s: float) -> None:
        self._state = c_void_p(_library().speex_echo_state_init(FRAME_SAMPLES, round(tail_s * RATE_HZ)))
        weakref.finalize(self, _library().speex_echo_state_destroy, self._state)
        _library().speex_echo_ctl(self._state, _ECHO_SET_SAMPLING_RATE, byref(c_int(RATE_HZ)))
        self._residual = Suppressor(noise_db=0)
        _library().speex_preprocess_ctl(self._residual.state, _PREPROCESS_SET_ECHO_STATE, self._state)

    def __call__(self, heard: Samples, played: Samples) -> Samples:
        near, far, out = to_pcm(heard), to_pcm(played), np.empty(FRAME_SAMPLES, np.int16)
        _library().speex_echo_cancellation(self._state, near.ctypes, far.ctypes, out.ctypes)
        return self._residual(from_pcm(out))
