"""Waiting for the guard to finish, so that a halt cannot swallow the next command."""

import asyncio

from edgevox_ros.stt.transcript import Halt

MAX_WAIT_S = 2.0


class GuardReports:
    def __init__(self) -> None:
        self.still_moving = False
        self._awaited: dict[int, asyncio.TimerHandle] = {}
        self._finished = asyncio.Event()
        self._finished.set()

    def expect(self, halt: Halt) -> None:
        self._forget(halt.key)
        self.still_moving = False
        self._awaited[halt.key] = asyncio.get_running_loop().call_later(MAX_WAIT_S, self._forget, halt.key)
        self._finished.clear()

    def on_report(self, halts: list[Halt], still_moving: bool) -> None:
        self.still_moving = still_moving
        for halt in halts:
            self._forget(halt.key)

    async def wait(self) -> None:
        while self._awaited:
            await self._finished.wait()

    def _forget(self, key: int) -> None:
        if timer := self._awaited.pop(key, None):
            timer.cancel()
        if not self._awaited:
            self._finished.set()
