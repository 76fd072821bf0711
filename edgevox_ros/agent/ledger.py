"""The job ledger: what is under way, in the store too, so that a crash cannot hide it or run it twice."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.task import Task
from edgevox_ros.language.usage import stem
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.records import Record

RUNNING, WAITING, INTERRUPTED = "running", "waiting", "interrupted"
MAX_OPEN, MOST_ENDED, MOST_TOLD = 50, 5, 6


@dataclass(eq=False)
class Entry:
    text: str
    data: dict[str, Any]  # all that a later run of the agent needs
    state: str = RUNNING
    id: int = field(default_factory=time.time_ns)
    cancel: Callable[[], object] = lambda: None

    @property
    def began_s(self) -> float:
        return self.id / 1e9

    @property
    def record(self) -> Record:
        data = self.data | {"state": self.state, "is_open": self.state in (RUNNING, WAITING)}
        return Record(kind="job", key=str(self.id), text=self.text, data=data)

    @classmethod
    def of(cls, record: Record) -> "Entry":
        return cls(record.text, record.data, record.data["state"], int(record.key))


class Ledger:
    def __init__(self, agent: Agent, keeper: Keeper, on_change: Callable[[list[Entry]], object]) -> None:
        self.open: list[Entry] = []
        self._ended: deque[Entry] = deque(maxlen=MOST_ENDED)
        self._agent, self._keeper, self._on_change = agent, keeper, on_change
        self._reply = agent.interpreter.lexicon.reply

    def check_room(self) -> None:
        if len(self.open) >= MAX_OPEN:
            raise SkillFailed(self._reply("too_many_jobs", most=MAX_OPEN))

    def add(self, entry: Entry, durable: bool = True) -> "asyncio.Future[None]":
        """Also after a change. The future raises SetupError if it could not be stored."""
        self.open += [entry] * (entry not in self.open)
        record = entry.record
        stored = self._keeper.do(lambda store: store.put([record], durable))
        self.show()
        return stored

    def end(self, entry: Entry, state: str, is_kept: bool = True) -> "asyncio.Future[None]":
        entry.state, self.open = state, [other for other in self.open if other is not entry]
        self._ended += [entry] * (is_kept and entry not in self._ended)
        record = entry.record
        stored = self._keeper.do(lambda store: store.put([record]) if is_kept else store.delete([record], False))
        self.show()
        return stored

    def show(self) -> None:
        self._on_change([*self.open, *reversed(self._ended)])

    async def tell(self, task: Task) -> str:
        jobs = [
            {"text": entry.text.rstrip("."), "state": entry.state, "minutes": int(time.time() - entry.began_s) // 60}
            for entry in (self.open or list(self._ended)[-1:])
        ]
        return self._reply("jobs", jobs=jobs[:MOST_TOLD], count=len(self.open))

    async def cancel(self, task: Task, name: str | None = None, every: bool | None = None) -> str:
        """`name` is words of the job, or a word for its kind."""
        words, phrases = self._stems(name or ""), self._agent.interpreter.profile.phrases
        kinds = {RUNNING: self._stems(phrases["job_words"]), WAITING: self._stems(phrases["trigger_words"])}
        found = [e for e in self.open if words <= kinds[e.state] | self._stems(f"{e.text} {e.data.get('skill', '')}")]
        if not found and self._agent.interrupt(self._agent.runner.motions):  # "cancel the trip"
            return self._reply("cancelled")
        if not found:
            raise SkillFailed(self._reply("no_such_job"))
        if found[1:] and not every:
            raise SkillFailed(self._reply("which_job", jobs=[entry.text.rstrip(".") for entry in found[:MOST_TOLD]]))
        for entry in found:
            entry.cancel()
        await self._keeper.flushed()
        return self._reply("job_cancelled", jobs=[entry.text.rstrip(".") for entry in found[:MOST_TOLD]])

    def _stems(self, text: str) -> set[str]:
        return set(map(stem, self._agent.interpreter.tokenizer.phrase(text)))
