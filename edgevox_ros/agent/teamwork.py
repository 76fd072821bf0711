"""Work that is given to another agent: a robot of the team, a specialist, or the language model as a planner."""

from collections import Counter
from collections.abc import Sequence

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.budget import SPENT
from edgevox_ros.agent.consultation import ALLOWED, Consultation
from edgevox_ros.agent.mind import TEXT
from edgevox_ros.agent.ports import Interrupted, SkillFailed
from edgevox_ros.agent.replies import ask_to_confirm
from edgevox_ros.agent.roles import SPECIALIST
from edgevox_ros.agent.task import Task
from edgevox_ros.agent.turn import CANCELLED, DONE
from edgevox_ros.errors import unknown
from edgevox_ros.language.context import Context
from edgevox_ros.language.tokens import words_of
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.validator import Refusal

MAX_HOPS = 4


class Teamwork:
    def __init__(self, agent: Agent) -> None:
        self._agent, self._reply, self._profile = agent, agent.interpreter.lexicon.reply, agent.interpreter.profile
        self._working: Counter[str] = Counter()
        agent.stop_listeners.append(self._stop_everyone_if_meant)

    @property
    def involved(self) -> list[str]:
        return sorted(self._profile.team[name] for name in +self._working)

    def _stop_everyone_if_meant(self, text: str) -> None:
        sentence, phrases = f" {' '.join(words_of(text))} ", self._reply("everyone").split("|")
        ordered = (
            {call.args.get("robot") for call in self._agent.interpreter.understand(text).calls}
            if self._profile.team
            else set()
        )
        for name in self._profile.team.keys() - ordered:  # "stop, and ask Panda to ..."
            if any(f" {phrase} " in sentence for phrase in (name, *phrases)):
                self._agent.robot.halt_teammate(name)

    async def delegate(self, task: Task, robot: str, order: str) -> str:
        if all(word in self._agent.interpreter.parser.never_values for word in words_of(order)):  # "ask Panda to"
            task.ask_for_the_rest(self._reply("what_to_ask"))
        via = (*task.turn.via, self._agent.robot.namespace)
        if self._profile.team[robot] in via or len(via) > MAX_HOPS:
            raise SkillFailed(self._reply("delegation_loop"))
        self._working[robot] += 1
        self._agent.outlet.state_changed()
        try:
            outcome, replies = await self._agent.robot.command_teammate(robot, order, via)
        finally:
            self._working[robot] -= 1
            self._agent.outlet.state_changed()
        if outcome == CANCELLED:
            raise Interrupted(self._reply("teammate_interrupted", name=robot))
        reply = self._reply("teammate_says", name=robot, text=replies[-1] if replies else self._reply("done"))
        if outcome != DONE:
            raise SkillFailed(reply)
        return reply

    async def tell(self, task: Task, name: str, text: str) -> str:
        if name in self._profile.team:
            if not self._agent.interpreter.profile.skills[task.step_call.skill].may_lead_to_motion:
                raise TypeError(f"{task.step_call.skill} cannot tell {name} anything without leads_to_motion")
            return await self.delegate(task, name, text)
        if not (specialist := self._profile.specialists.get(name)):
            raise ValueError(unknown("agent", name, [*self._profile.specialists, *self._profile.team]))
        if not self._agent.interpreter.understand(text).calls:
            return await self.orchestrate(task, text, specialist.skills, name)
        calls = task.plan(text)
        if any(call.skill not in specialist.skills for call in calls):
            raise SkillFailed(self._reply("cannot"))
        return await self._run(task, calls)

    async def orchestrate(self, task: Task, goal: str, skills: Sequence[str], specialist: str = "") -> str:
        """The model plans, from the goal's own words. The summary is the results themselves, so it cannot lie."""
        consultant, interpreter, words = self._agent.consultant, self._agent.interpreter, list[str]()
        if consultant is None or consultant.llm.problem:
            raise SkillFailed(self._reply("no_planner"))
        notes = {SPENT: task.turn.notes.setdefault(SPENT, {}), TEXT: goal, ALLOWED: skills, SPECIALIST: specialist}
        try:
            calls = await Consultation(consultant, goal, Context(), (), notes).ask(words.append)
        except Refusal as refusal:
            raise SkillFailed(str(refusal)) from None
        if not calls and not (words and specialist):
            raise SkillFailed(self._reply("gave_up"))
        is_a_guess = any(interpreter.profile.skills[call.skill].acts for call in calls)
        if is_a_guess and await task.ask(ask_to_confirm(interpreter, calls), "yes_no") != "yes":
            raise Interrupted(self._reply("declined"))
        return " ".join(words) or await self._run(task, calls)

    async def _run(self, task: Task, calls: Sequence[Call]) -> str:
        replies = [await task.run(call.skill, **call.args) for call in calls]
        return " ".join(filter(None, replies)) or self._reply("done")
