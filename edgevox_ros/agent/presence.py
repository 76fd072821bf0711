"""All of the agent that outlasts a conversation, put together: memory, jobs, triggers, routines and the team."""

import asyncio
import contextlib
import logging
from collections.abc import Callable

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.budget import Budget
from edgevox_ros.agent.facts import Facts
from edgevox_ros.agent.history import History
from edgevox_ros.agent.jobs import Jobs
from edgevox_ros.agent.journal import Journal
from edgevox_ros.agent.ledger import RUNNING, WAITING, Entry, Ledger
from edgevox_ros.agent.mcp_tools import McpTools
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.roles import Roles
from edgevox_ros.agent.teaching import Teaching
from edgevox_ros.agent.teamwork import Teamwork
from edgevox_ros.agent.triggers import Triggers
from edgevox_ros.errors import SetupError
from edgevox_ros.memory.keeper import EDITED, Keeper
from edgevox_ros.memory.notes import read_notes
from edgevox_ros.memory.records import KNOWLEDGE, Record, Store

LOOK_EVERY_S, EXPIRE_EVERY_LOOKS, MOST_SHOWN = 2.0, 1800, 8
log = logging.getLogger(__name__)


class Presence:
    def __init__(
        self,
        agent: Agent,
        keeper: Keeper,
        show_jobs: Callable[[list[Entry]], object] = lambda entries: None,
        show_memories: Callable[[int, list[str], str], object] = lambda count, newest, problem: None,
    ) -> None:
        self._agent, self._keeper, self._show_memories = agent, keeper, show_memories
        self._budget = Budget(agent.interpreter.profile.budgets, keeper, agent.interpreter.lexicon)
        self.history, self.ledger = History(agent, keeper), Ledger(agent, keeper, show_jobs)
        self.teamwork, self._tools, self._teaching = Teamwork(agent), McpTools(agent), Teaching(agent, keeper)
        self._jobs, self._triggers = Jobs(agent, keeper, self.ledger, self._budget), Triggers(agent, self.ledger)
        self.journal = Journal(agent)
        facts, roles = Facts(agent, keeper, self._forget_conversation), Roles(agent)
        agent.mind.hooks.add(self._budget, self.history, facts, roles, self.journal)
        parts = (facts, roles, self.history, self.ledger, self.teamwork, self._tools, self._teaching, self._triggers)
        agent.performer.equip(self._jobs, self.teamwork, parts)
        agent.greeting = self.history.greeting
        agent.reset_listeners.append(self.history.save)
        self.is_loaded = False
        self._left_open: list[Entry] | None = None
        self._has_read = False

    def _forget_conversation(self) -> list[Record]:
        self.journal.clear()
        return self.history.forget_conversation()

    @property
    def problem(self) -> str:
        return f"memory: {self._keeper.problem}" if self._keeper.problem else self._tools.problem

    @property
    def is_busy(self) -> bool:
        """With work that would not outlast this agent."""
        return any(entry.state == RUNNING and not entry.data.get("is_program") for entry in self.ledger.open)

    async def live(self, is_ready: Callable[[], bool]) -> None:
        """Until it is cancelled. What it has to tell waits until the robot can speak."""
        tools, self._has_read, self._jobs.is_closing = asyncio.create_task(self._tools.serve()), False, False
        self.ledger.open.clear()  # after a deactivation, they are taken up from the store again
        self.ledger.show()
        try:
            for looks in range(2**62):
                await self._look(must_expire=looks % EXPIRE_EVERY_LOOKS == 0)
                self.is_loaded = True
                while self._left_open is not None and not is_ready():
                    await asyncio.sleep(0.05)
                if self._left_open is not None:
                    entries, self._left_open = self._left_open, None
                    self._triggers.restore([entry for entry in entries if entry.state == WAITING])
                    self._jobs.reconcile([entry for entry in entries if entry.state == RUNNING])
                await asyncio.sleep(LOOK_EVERY_S)
        except Exception:
            log.exception("memory has failed")
            self._keeper.problem = "it has failed; the log has the details"
            await asyncio.Event().wait()  # the jobs and triggers of this run go on
        finally:
            self.is_loaded = True
            tools.cancel()
            self._triggers.close()
            await self._jobs.close()
            await asyncio.wait([tools], timeout=1)

    async def _look(self, must_expire: bool) -> None:
        """Again and again, since a person or `edgevox-ros memory` may change the files."""

        def read_once(store: Store) -> None:
            self._budget.read_ledger(store)
            self.history.restore(store)
            own = {str(entry.id) for entry in self.ledger.open}
            records = [r for r in reversed(store.newest(["job"])) if r.data.get("is_open") and r.key not in own]
            self._left_open = list(map(Entry.of, records))

        def look(store: Store) -> tuple[int, list[str]]:
            assert self._keeper.folder
            if must_expire:
                self.history.expire(store)
            read_notes(self._keeper.folder, store)
            return store.count(KNOWLEDGE), [record.text for record in store.newest(KNOWLEDGE, MOST_SHOWN)]

        def read_again(store: Store) -> set[str]:
            assert self._keeper.folder
            (self._keeper.folder / EDITED).unlink(missing_ok=True)
            self._forget_conversation()
            self.history.restore(store)
            return {record.key for record in store.newest(["job"])}

        count, newest = 0, list[str]()
        with contextlib.suppress(SetupError, SkillFailed):  # the keeper has the reason
            if not self._has_read:
                await self._keeper.do(read_once, mends=False)
                self._has_read = True
                await self._teaching.load()
            if self._keeper.was_edited():
                waiting = [entry for entry in self.ledger.open if entry.state == WAITING]
                stored = await self._keeper.do(read_again)
                for entry in (entry for entry in waiting if str(entry.id) not in stored):
                    self._triggers.drop(entry)
                await self._teaching.load()
            count, newest = await self._keeper.do(look, mends=False)
        self._show_memories(count, newest, self._keeper.problem)
