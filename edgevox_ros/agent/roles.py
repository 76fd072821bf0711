"""Who is speaking for the robot: a persona, which is only a manner, and a specialist, which has skills of its own."""

from dataclasses import replace

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.consultation import ALLOWED
from edgevox_ros.agent.hooks import Hook, Notes
from edgevox_ros.agent.ports import Event
from edgevox_ros.agent.task import Task
from edgevox_ros.agent.turn import Turn
from edgevox_ros.llm.backend import Request
from edgevox_ros.llm.prompting import aside

HAND_OVER, SPECIALIST = "hand_over", "specialist"


class Roles(Hook):
    priority = -55  # after the history has been trimmed

    def __init__(self, agent: Agent) -> None:
        self._agent, self._reply = agent, agent.interpreter.lexicon.reply
        self._specialists = agent.interpreter.profile.specialists
        agent.turn_listeners.append(self._on_event)

    async def hand_over(self, task: Task, specialist: str | None = None) -> str:
        self._agent.dialogue.specialist = specialist or ""
        return self._reply("handed_over", name=specialist)

    def _on_event(self, turn: Turn, event: Event) -> None:
        """A person's order for another specialist's skill passes the conversation on, once for each sentence."""
        dialogue, current = self._agent.dialogue, self._specialists.get(self._agent.dialogue.specialist)
        if event.kind == "planned" and event.text != "call" and current and event.calls[0].skill not in current.skills:
            for name in (name for name, other in self._specialists.items() if event.calls[0].skill in other.skills):
                dialogue.specialist = name
                turn.say(self._reply("handed_over", name=name))
                return

    def run_start(self, text: str, notes: Notes) -> None:
        if specialist := self._specialists.get(self._agent.dialogue.specialist):
            notes[ALLOWED] = [*specialist.skills, HAND_OVER]

    def before_llm(self, request: Request, notes: Notes) -> Request | None:
        dialogue, personas = self._agent.dialogue, self._agent.interpreter.profile.personas
        briefs = [self._reply("llm_persona", **dict(p)) for p in personas if p.name == dialogue.persona]
        if specialist := self._specialists.get(name := notes.get(SPECIALIST, dialogue.specialist)):
            briefs.append(self._reply("llm_persona", name=name, brief=specialist.instructions))
        briefs += [dialogue.instructions] * bool(dialogue.instructions)
        if not briefs:
            return None
        at, told = request.fixed_messages, aside("\n".join(briefs))
        return replace(
            request, messages=[*request.messages[:at], *told, *request.messages[at:]], fixed_messages=at + len(told)
        )
