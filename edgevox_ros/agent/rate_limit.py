"""A cap on requests in any one second."""

from collections import deque
from collections.abc import Callable


class RateLimit:
    def __init__(self, per_s: int, clock: Callable[[], float]) -> None:
        self._clock, self._allowed_s = clock, deque[float](maxlen=per_s)

    def allows(self) -> bool:
        now_s = self._clock()
        if len(self._allowed_s) == self._allowed_s.maxlen and now_s - self._allowed_s[0] < 1:
            return False
        self._allowed_s.append(now_s)
        return True
