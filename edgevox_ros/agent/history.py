"""What has happened: the log of episodes, and the conversation, both kept across restarts."""

import time
from datetime import datetime
from textwrap import shorten

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.facts import kept
from edgevox_ros.agent.hooks import Hook, Notes
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.task import Task
from edgevox_ros.agent.turn import CANCELLED, DONE, FAILED, HEARD, NEWS, PLAN, REPLIES
from edgevox_ros.llm.prompting import SAY
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.records import HISTORY, Record, Store

MOST_TOLD, MOST_COUNTED, EPISODE_CHARACTERS = 5, 1000, 400
COMPACT_ABOVE_TURNS, KEPT_TURNS, SUMMARY_CHARACTERS = 8, 4, 300
CONVERSATION = Record(kind="conversation", key="last")
DAY_S = 86_400


class History(Hook):
    def __init__(self, agent: Agent, keeper: Keeper) -> None:
        self._agent, self._keeper, self._reply = agent, keeper, agent.interpreter.lexicon.reply
        self._spoke_s = 0.0  # when a person last did

    def restore(self, store: Store) -> None:
        if saved := store.get(CONVERSATION.kind, CONVERSATION.key):
            self._agent.dialogue.history = self._agent.dialogue.history or [
                (str(said), str(answer)) for said, answer in saved.data.get("turns", [])
            ]
            self._spoke_s = max(self._spoke_s, saved.at_s)

    def expire(self, store: Store) -> None:
        oldest_s = time.time() - DAY_S * self._agent.settings.history_days
        if old := [r for r in store.newest(HISTORY) if r.at_s < oldest_s and not r.data.get("is_open")]:
            store.delete(old)
        if self._spoke_s < oldest_s:
            self._agent.dialogue.history.clear()

    def forget_conversation(self) -> list[Record]:
        """It gives what is to be deleted."""
        self._agent.dialogue.history = []
        return [CONVERSATION]

    def save(self, *records: Record) -> None:
        now = CONVERSATION.model_copy(update={"at_s": self._spoke_s, "data": {"turns": self._compacted()}})
        self._keeper.do(lambda store: store.put([*[now] * (not self._keeper.was_edited()), *records], durable=False))

    def run_end(self, outcome: str, notes: Notes) -> None:
        text, was_told = self._episode(outcome, notes), HEARD in notes
        episodes = [Record(kind="episode", text=shorten(text, EPISODE_CHARACTERS))] if text else []
        self._spoke_s = time.time() if was_told else self._spoke_s
        if episodes or was_told:
            self.save(*episodes)

    async def recount(self, task: Task) -> str:
        midnight_s = datetime.now().replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
        episodes = await kept(self._keeper, self._agent, lambda store: self._since(store, midnight_s))
        return self._reply("today", latest=episodes[-MOST_TOLD:], count=len(episodes))

    async def greeting(self) -> str:
        """Empty if nothing has happened since a person last spoke. Raises SkillFailed."""
        if not self._keeper.folder:
            return ""
        episodes = await kept(self._keeper, self._agent, lambda store: self._since(store, self._spoke_s))
        return self._reply("news", latest=episodes[-MOST_TOLD:], count=len(episodes)) if episodes else ""

    def _since(self, store: Store, since_s: float) -> list[str]:
        return [record.text for record in reversed(store.newest(["episode"], MOST_COUNTED)) if record.at_s > since_s]

    def _episode(self, outcome: str, notes: Notes) -> str:
        interpreter, replies = self._agent.interpreter, notes[REPLIES]
        if PLAN not in notes:  # an announcement is worth keeping, and an answer is not
            return " ".join(replies) if NEWS in notes else ""
        skills = {name for name, skill in interpreter.profile.skills.items() if skill.acts and not skill.private}
        calls = [call for call in notes[PLAN] if call.skill in skills]
        if not calls or outcome not in (DONE, FAILED, CANCELLED):
            return ""
        return self._reply("episode", plan=read_back(interpreter.profile, calls, always=True), outcome=outcome)

    def _compacted(self) -> list[tuple[str, str]]:
        """The older turns become one, of what the person said. It takes no model, so it can invent nothing."""
        dialogue, lead = self._agent.dialogue, self._reply("llm_summary")
        if len(dialogue.history) > COMPACT_ABOVE_TURNS:
            said = " / ".join(text.removeprefix(lead).strip() for text, _ in dialogue.history[:-KEPT_TURNS])
            summary = f"{lead} {said[-SUMMARY_CHARACTERS:]}", f"{SAY} {self._reply('doing')}"
            dialogue.history = [summary, *dialogue.history[-KEPT_TURNS:]]
        return list(dialogue.history)
