"""The user's own steps between two stages."""

from collections.abc import Sequence
from concurrent.futures import Future, wait
from functools import partial
from typing import Generic, TypeVar

from edgevox_ros.background import in_background
from edgevox_ros.slots import PROCESSOR

LIMIT_S = 0.3  # well under the heartbeat's timeout

T = TypeVar("T")


class ProcessorFailed(Exception):
    """What it was given must be dropped, since the processor may be there to filter."""


class Processors(Generic[T]):
    """They run on another thread, so that one that hangs cannot keep a stop waiting."""

    def __init__(self, values: Sequence[str] = (), language: str = "") -> None:
        self._steps = [(value, PROCESSOR.choose(value).load(language=language)) for value in values if value]
        self._running: Future[T] | None = None

    def __bool__(self) -> bool:
        return bool(self._steps)

    def __call__(self, item: T) -> T:
        if not self._steps:
            return item
        if not self._running or self._running.done():
            self._running = in_background(partial(self._apply, item))
            if wait([self._running], LIMIT_S).done:
                return self._running.result()
        raise ProcessorFailed(f"{', '.join(name for name, _ in self._steps)} took over {LIMIT_S} s")

    def _apply(self, item: T) -> T:
        kind = type(item)
        for name, step in self._steps:
            try:
                item = step(item)
            except Exception as error:  # it is the user's code
                raise ProcessorFailed(f"{name} raised {error!r}") from error
            if not isinstance(item, kind):
                raise ProcessorFailed(f"{name} returned {type(item).__name__}, not {kind.__name__}")
        return item
