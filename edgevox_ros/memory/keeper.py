"""A robot's store, on a thread of its own, so that a slow disk never delays a stop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from edgevox_ros.errors import SetupError
from edgevox_ros.memory.files import PRIVATE_FOLDER
from edgevox_ros.memory.json_store import JsonStore
from edgevox_ros.memory.records import Embedder, Store
from edgevox_ros.memory.sqlite_store import SqliteStore

STORES: dict[str, type[SqliteStore | JsonStore]] = {"sqlite": SqliteStore, "json": JsonStore}
MAX_WAITING = 500
EDITED = "edited"  # an empty file, until the agent has read the store again
ResultT = TypeVar("ResultT")
log = logging.getLogger(__name__)


def open_store(folder: Path, kind: str, embedder: Embedder) -> Store:
    try:
        folder.mkdir(mode=PRIVATE_FOLDER, parents=True, exist_ok=True)
    except OSError as error:
        raise SetupError(f"cannot make {folder}: {error.strerror}") from None
    return STORES[kind](folder / STORES[kind].FILE, embedder)


class Keeper:
    def __init__(self, folder: Path | None, kind: str, embedder: Embedder, thread: Executor | None = None) -> None:
        """With no folder, memory is off."""
        self.folder, self._kind, self._embedder = folder, kind, embedder
        self.store: Store | None = None  # for quick reads
        self.problem = ""
        self._thread, self._waiting = thread or ThreadPoolExecutor(1), 0

    def do(self, work: Callable[[Store], ResultT], mends: bool = True) -> "asyncio.Future[ResultT]":
        """In order, and whether or not anyone waits for it. The future raises SetupError.

        If `mends`, its success shows that an earlier problem is over.
        """

        def on_thread() -> ResultT:
            assert self.folder
            try:
                if self.store is None:
                    self.store, self.problem = open_store(self.folder, self._kind, self._embedder), ""
                result = work(self.store)
            except SetupError as error:
                if str(error) != self.problem:
                    log.error("memory: %s", error)
                self.problem = str(error)
                raise
            self.problem = "" if mends else self.problem
            return result

        def on_done(done: "asyncio.Future[ResultT]") -> None:
            self._waiting -= 1
            if not isinstance(error := done.exception(), SetupError | None):
                log.error("memory failed", exc_info=error)

        loop, self._waiting = asyncio.get_running_loop(), self._waiting + 1
        if self.folder and self._waiting <= MAX_WAITING:
            future = loop.run_in_executor(self._thread, on_thread)
        else:
            (future := loop.create_future()).set_exception(SetupError("memory is off, or its disk does not answer"))
        future.add_done_callback(on_done)
        outer = asyncio.shield(future)
        outer.add_done_callback(lambda done: done.cancelled() or done.exception())  # it has been logged
        return outer

    def was_edited(self) -> bool:
        """By `edgevox-ros memory`, so that what the agent holds of it is out of date."""
        return bool(self.folder and (self.folder / EDITED).exists())

    async def flushed(self) -> None:
        """Once all that was asked for so far has been tried."""
        await asyncio.wait([self.do(lambda store: None, mends=False)])
