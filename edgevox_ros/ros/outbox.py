"""Holds the agent's reports back for a moment, so that writing and reading them does not delay a goal."""

import asyncio
from collections import deque
from collections.abc import Callable

HOLD_S = 0.015


class Outbox:
    """It keeps the order. Use it on the loop's thread only."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop, self._held = loop, deque[Callable[[], object]]()
        self._timer: asyncio.TimerHandle | None = None

    def put(self, send: Callable[[], object]) -> None:
        self._held.append(send)
        self._timer = self._timer or self._loop.call_later(HOLD_S, self.flush)

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        while self._held:
            self._held.popleft()()
