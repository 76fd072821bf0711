"""What the agent keeps from one sentence to the next."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from edgevox_ros.agent.turn import now_s
from edgevox_ros.language.context import Context, Question
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Value

ANSWER_WITHIN_S = 15.0
RECALL_WITHIN_S = 120.0
MAX_HISTORY_TURNS = 20


@dataclass(frozen=True)
class Asked:
    """The robot's open question: for a value, or whether it should run some calls."""

    question: Question | None = None
    calls: tuple[Call, ...] = ()
    confirms: bool = False  # a yes also counts as the confirmation that a skill may need
    queued: bool = False
    on_yes: Callable[[], Awaitable[str]] | None = None  # in place of calls; it gives the reply
    lead: str = ""  # the sentence that it is about, which the next one may continue


class Dialogue:
    def __init__(self) -> None:
        self._lasting, self.persona = Context(), ""
        self.clear()

    def clear(self) -> None:
        """Facts about the world, such as what the hand holds, stay."""
        self._lasting = Context(self._lasting.facts)
        self.motion_facts: dict[str, Value | None] = {}
        self.last_reply = self.specialist = self.instructions = ""
        self.last_calls: tuple[Call, ...] = ()
        self.history: list[tuple[str, str]] = []  # each sentence, with its answer as the model would write it
        self._asked, self._asked_s, self._active_s = Asked(), 0.0, float("-inf")

    @property
    def context(self) -> Context:
        if now_s() - self._active_s > RECALL_WITHIN_S:  # by now, "it" and "again" could mean anything
            self._active_s = now_s()
            self._lasting, self.motion_facts, self.last_calls = Context(self._lasting.facts), {}, ()
        asked, facts = self.asked, self._lasting.facts | self.motion_facts
        return replace(
            self._lasting, facts=facts, question=asked.question, lead=asked.lead, lacks_its_end=not asked.on_yes
        )

    @property
    def asked(self) -> Asked:
        return self._asked if now_s() - self._asked_s < ANSWER_WITHIN_S else Asked()

    def ask(self, asked: Asked) -> None:
        self._asked, self._asked_s = asked, now_s()

    def note_plan(self, calls: tuple[Call, ...]) -> None:
        self.last_calls, self._active_s = calls, now_s()
        for call in calls:
            self._lasting = self._lasting.mentioning(call)

    def note_exchange(self, sentence: str, answer: str) -> None:
        self.history, self._active_s = [*self.history, (sentence, answer)][-MAX_HISTORY_TURNS:], now_s()

    def note_facts(self, facts: dict[str, Value | None]) -> None:
        self._lasting = replace(self._lasting, facts=self._lasting.facts | facts)

    def note_success(self, call: Call, profile: Profile) -> None:
        self._lasting, self._active_s = self._lasting.after_success(call, profile), now_s()
