"""Routines that are taught by voice: "when I say bedtime, turn off all the lights and go home"."""

import json
import logging
from collections.abc import Sequence

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.facts import kept
from edgevox_ros.agent.mind import TEXT
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.task import Task
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.records import Record, Store
from edgevox_ros.skills.calls import Call, calls_as_data
from edgevox_ros.skills.routine import Node
from edgevox_ros.skills.sections import ROUTINES
from edgevox_ros.skills.skill import Replies, Skill

MAX_PHRASE_WORDS, MAX_ROUTINES = 6, 200
log = logging.getLogger(__name__)


def _name(phrase: str) -> str:
    return f"routine_{phrase.replace(' ', '_')}"


def literal(value: object) -> object:
    """As a template that gives just that value."""
    return f"{{{{ {json.dumps(value)} }}}}" if isinstance(value, str) and "{" in value else value


class Teaching:
    def __init__(self, agent: Agent, keeper: Keeper) -> None:
        self._agent, self._keeper, self._reply = agent, keeper, agent.interpreter.lexicon.reply

    async def teach(self, task: Task, text: str) -> str:
        """The phrase ends at a comma, or else is the fewest words after which the rest is an order."""
        interpreter, refusal = self._agent.interpreter, ""
        words = [token.raw.lower() for token in interpreter.tokenizer(text)]
        written = interpreter.tokenizer(task.turn.notes.get(TEXT, text))[-len(words) :]  # free text has lost its commas
        ends = range(1, min(len(words), MAX_PHRASE_WORDS + 1))
        commas = [at for at in ends if [t.raw.lower() for t in written] == words and written[at].after_break]
        for at in commas[:1] or ends:
            rest, last = interpreter.understand(" ".join(words[at:])), words[at - 1]
            if last in interpreter.lexicon.negations or last in interpreter.parser.joint.words:
                raise SkillFailed(refusal or self._reply("no_order"))
            if rest.calls and not rest.stop:
                verb = interpreter.profile.phrases.get("after_phrase", "")  # as in "wenn ich Feierabend sage"
                return await self._offer(
                    task, " ".join(words[:at]).removesuffix(f" {verb}"), task.plan(" ".join(words[at:]))
                )
            refusal = rest.reply if rest.question else refusal
        if not (refusal or commas) and len(words) <= MAX_PHRASE_WORDS:
            task.ask_for_the_rest(self._reply("what_then"))
        raise SkillFailed(refusal or self._reply("no_order"))

    async def _offer(self, task: Task, phrase: str, calls: Sequence[Call]) -> str:
        interpreter = self._agent.interpreter
        meaning, taught = interpreter.understand(phrase), interpreter.profile.name_lists[ROUTINES]
        if phrase not in taught and (
            meaning.calls or meaning.control or meaning.stop or meaning.empty or meaning.named
        ):
            raise SkillFailed(self._reply("phrase_taken", phrase=phrase))
        if any(call.skill in map(_name, taught) for call in calls):
            raise SkillFailed(self._reply("taught_in_taught"))
        if len(taught) >= MAX_ROUTINES:
            raise SkillFailed(self._reply("too_many_routines", most=MAX_ROUTINES))
        plan = read_back(interpreter.profile, calls, always=True)
        record = Record(kind="routine", key=phrase, text=plan, data={"calls": calls_as_data(calls)})

        async def keep() -> str:
            await kept(self._keeper, self._agent, lambda store: store.put([record]))
            await self.load()
            return self._reply("taught", phrase=phrase)

        return await task.confirm(self._reply("shall_i_learn", phrase=phrase, plan=plan), keep)

    async def forget(self, task: Task, routine: str) -> str:
        await kept(self._keeper, self._agent, lambda store: store.delete([Record(kind="routine", key=routine)]))
        await self.load()
        return self._reply("untaught", phrase=routine)

    async def tell(self, task: Task) -> str:
        return self._reply("routines", phrases=list(self._agent.interpreter.profile.name_lists[ROUTINES]))

    async def load(self) -> None:
        """Raises SkillFailed."""

        def read(store: Store) -> list[Record]:
            return store.newest(["routine"], MAX_ROUTINES)

        skills, phrases = {}, []
        for record in await kept(self._keeper, self._agent, read):
            try:
                skills[_name(record.key)] = self._skill(record)
                phrases.append(record.key)
            except (KeyError, TypeError, ValueError) as error:
                log.warning("the routine %r is kept, but does not fit this profile: %r", record.key, error)
        if phrases or self._agent.interpreter.profile.name_lists[ROUTINES]:
            await self._agent.names.add_skills("taught", skills, {ROUTINES: phrases})

    def _skill(self, record: Record) -> Skill:
        calls, interpreter = [Call(**call) for call in record.data["calls"]], self._agent.interpreter
        own = [interpreter.profile.skills[call.skill] for call in calls]
        if not (phrase := " ".join(token.raw for token in interpreter.tokenizer(record.key))):
            raise ValueError("it has no words")
        steps = [Node(run=call.skill, args={key: literal(value) for key, value in call.args.items()}) for call in calls]
        return Skill(
            description=self._reply("routine_description", phrase=phrase),
            examples=[phrase],
            exact=True,
            moves=any(skill.moves for skill in own),
            leads_to_motion=any(skill.leads_to_motion for skill in own),
            confirm=any(skill.needs_confirmation for skill in own),
            routine=Node(sequence=steps),
            say=Replies(start=str(literal(record.text))),
        )
