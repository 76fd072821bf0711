"""On PYTHONPATH, it shifts the wall clock that our nodes stamp with, by CLOCK_SHIFT_S."""

import os
import time

_time_ns, _shift_ns = time.time_ns, int(os.environ["CLOCK_SHIFT_S"]) * 10**9
time.time_ns = lambda: _time_ns() + _shift_ns
time.time = lambda: time.time_ns() / 1e9
