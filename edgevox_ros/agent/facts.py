"""Facts and preferences: the `memory` pack, and what the language model is reminded of. They are data, never orders."""

import contextlib
import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.hooks import Hook, Notes
from edgevox_ros.agent.mind import TEXT
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.task import Task
from edgevox_ros.errors import SetupError
from edgevox_ros.language.usage import stem
from edgevox_ros.llm.backend import Request
from edgevox_ros.llm.prompting import aside
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.notes import read_notes
from edgevox_ros.memory.records import KNOWLEDGE, Kind, Record, Store
from edgevox_ros.skills.profile import PLACES

CANDIDATES, MOST_TOLD, RELATED_FROM, WORTH_A_REMINDER_FROM = 12, 3, 0.45, 0.3
ResultT = TypeVar("ResultT")


async def kept(keeper: Keeper, agent: Agent, work: Callable[[Store], ResultT]) -> ResultT:
    """Raises SkillFailed."""
    try:
        return await keeper.do(work)
    except SetupError:
        raise SkillFailed(agent.interpreter.lexicon.reply("store_failed" if keeper.folder else "no_memory")) from None


class Facts(Hook):
    priority = -60  # after the history has been trimmed

    def __init__(self, agent: Agent, keeper: Keeper, forget_conversation: Callable[[], list[Record]]) -> None:
        self._agent, self._keeper, self._forget_conversation = agent, keeper, forget_conversation
        self._reply, self._phrases = agent.interpreter.lexicon.reply, agent.interpreter.profile.phrases
        self._last: tuple[list[Record], int] = [], 0  # what "that" means, and until which sentence
        self._sentences = 0

    async def remember(self, task: Task, text: str) -> str:
        if not self._words(text):
            task.ask_for_the_rest(self._reply("remember_what"))
        if re.fullmatch(self._phrases.get("no_fact", ""), text, re.IGNORECASE):
            raise SkillFailed(self._reply("no_fact"))
        where = self._whereabouts(text)
        is_preference = re.match(self._phrases["preference"], text, re.IGNORECASE)
        key = " ".join(self._agent.interpreter.tokenizer.phrase(text))
        key = self._place_key(where["subject"]) if where and self._place_named(where["place"]) else key
        record = Record(kind="preference" if is_preference and not where else "fact", text=text, key=key)
        await kept(self._keeper, self._agent, lambda store: store.put([record]))
        self._last = [record], self._sentences + 1
        return self._reply("remembered", text=self._turned(text))

    async def recall(self, task: Task, subject: str | None = None) -> str:
        about = subject or task.turn.notes.get(TEXT, "")
        exact, related = await kept(self._keeper, self._agent, lambda store: self._find(store, about))
        if not (found := (exact or related)[:MOST_TOLD]):
            return self._reply("nothing_remembered")
        self._last = found, self._sentences + 1
        told = " ".join(f"{text[0].upper()}{text[1:]}." for text in (self._turned(each.text) for each in found))
        return told if exact else self._reply("only_related", text=told)

    async def forget(self, task: Task, subject: str | None = None) -> str:
        found = self._last[0] if self._sentences <= self._last[1] else []
        pronouns = self._agent.interpreter.lexicon.syntax.pronouns["thing"]
        if words := set(self._words(subject or "")).difference(pronouns):
            found = await kept(self._keeper, self._agent, lambda store: self._all_with(store, KNOWLEDGE, words))
        if not found:
            raise SkillFailed(self._reply("nothing_remembered" if words else "forget_what"))
        if all(record.kind == "note" for record in found):
            raise SkillFailed(self._reply("is_a_note"))
        found = [record for record in found if record.kind != "note"]

        async def delete() -> str:
            doomed, self._last = [*found, *self._forget_conversation()], ([], 0)  # the model may have repeated it

            def with_its_traces(store: Store) -> None:
                traces = self._all_with(store, ("episode", "job"), words or set(self._words(found[0].text)))
                store.delete([*doomed, *(record for record in traces if not record.data.get("is_open"))])

            await kept(self._keeper, self._agent, with_its_traces)
            return self._reply("forgotten", text=self._turned(found[0].text), count=len(found))

        return await (task.confirm(self._reply("forget_several", count=len(found)), delete) if found[1:] else delete())

    async def go_to(self, task: Task, subject: str) -> str:
        """Only if the newest fact about it names a place, and says nothing else."""

        def look_up(store: Store) -> Record | None:
            key, found = self._place_key(subject), self._find(store, subject)[0]
            places = [r for r in found if (at := self._whereabouts(r.text)) and self._place_key(at["subject"]) == key]
            return places[0] if places and places[0] is found[0] else None

        record = await kept(self._keeper, self._agent, look_up)
        if not (record and (where := self._whereabouts(record.text))):
            raise SkillFailed(self._reply("no_whereabouts", subject=subject))
        if not (place := self._place_named(where["place"])):
            raise SkillFailed(self._reply("not_a_place", text=self._turned(record.text)))
        task.say(self._reply("going_by_memory", text=self._turned(record.text), place=place))
        return await task.run("navigate_to", place=place)

    def run_end(self, outcome: str, notes: Notes) -> None:
        self._sentences += TEXT in notes

    def before_llm(self, request: Request, notes: Notes) -> Request | None:
        with contextlib.suppress(SetupError):  # the keeper reports it
            store = self._keeper.store
            found = store.search(notes[TEXT], MOST_TOLD) if store and store.newest(KNOWLEDGE, 1) else []
            if facts := [record.text for likeness, record in found if likeness >= WORTH_A_REMINDER_FROM]:
                at = len(request.messages) - notes.get("own_messages", 1)
                reminder = aside(self._reply("llm_facts", facts=facts))
                return replace(request, messages=[*request.messages[:at], *reminder, *request.messages[at:]])
        return None

    def _find(self, store: Store, subject: str) -> tuple[list[Record], list[Record]]:
        """Those with all of its words, newest first; and those that are only near in meaning."""
        assert self._keeper.folder
        with contextlib.suppress(SetupError):  # it is reported elsewhere, and the facts still count
            read_notes(self._keeper.folder, store)
        near, words = store.search(subject, CANDIDATES), set(self._words(subject))
        found = {(r.kind, r.key): r for r in (store.get("fact", self._place_key(subject)), *(r for _, r in near)) if r}
        exact = [record for record in found.values() if words and words <= set(self._words(record.text))]
        return sorted(exact, key=lambda r: -r.at_s), [record for likeness, record in near if likeness >= RELATED_FROM]

    def _all_with(self, store: Store, kinds: Collection[Kind], words: set[str]) -> list[Record]:
        longest = max((word for word in words if word.isalpha() and word.isascii()), key=len, default="")
        likely = [r for r in store.newest(kinds) if longest in r.text.lower() or not r.text.isascii()]
        return [record for record in likely if words <= set(self._words(record.text))]

    def _place_named(self, text: str) -> str | None:
        places = self._agent.interpreter.profile.name_lists[PLACES]
        return next((name for name in places if self._words(text) in map(self._words, (name, *places[name]))), None)

    def _words(self, text: str) -> list[str]:
        interpreter = self._agent.interpreter
        idle = set(interpreter.lexicon.syntax.determiners).difference(self._phrases.get("other_owners", "").split())
        return [stem(word) for word in interpreter.tokenizer.phrase(text) if word not in idle]

    def _place_key(self, subject: str) -> str:
        """A newer room for a thing replaces the older one. Any other fact stands beside the rest."""
        return f"where: {' '.join(self._words(subject))}"

    def _whereabouts(self, text: str) -> re.Match[str] | None:
        text = text.rstrip(".! ")
        return next(
            filter(None, (re.fullmatch(p, text, re.IGNORECASE) for p in self._phrases["whereabouts"].split())), None
        )

    def _turned(self, text: str) -> str:
        """ "My keys" are "your keys" when the robot says it."""
        pairs = dict(pair.strip().split("=") for pair in self._phrases["pronouns"].split(","))
        words = "|".join(map(re.escape, sorted(pairs, key=len, reverse=True)))
        return re.sub(
            rf"\b({words})\b(?!')", lambda m: pairs.get(m[0].lower(), m[0]), text.rstrip(".! "), flags=re.IGNORECASE
        )
