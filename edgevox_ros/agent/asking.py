"""Questions that a program puts to the person. While one is open, words are its answer and never a command."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from edgevox_ros.agent.mind import Mind
from edgevox_ros.agent.ports import Outlet
from edgevox_ros.agent.turn import CANCELLED, Turn
from edgevox_ros.errors import unknown
from edgevox_ros.language.answers import CHOICE, KINDS, NAME, TEXT, AnswerReader
from edgevox_ros.language.understanding import CANCEL
from edgevox_ros.skills.validator import Refusal
from edgevox_ros.stt.vocabulary import Vocabulary

ANSWERED, NO_ANSWER = "answered", "no_answer"
MAX_WAITING, MAX_CHOICES, MAX_RETRIES, MAX_CHARACTERS, MAX_TIMEOUT_S = 5, 200, 10, 1000, 600
POLL_S = 0.1


@dataclass(frozen=True)
class Response:
    outcome: str
    value: str | float | None = None
    heard: str = ""


@dataclass(eq=False)
class Inquiry:
    """See action/Ask.action."""

    prompt: str
    kind: str = TEXT
    choices: Sequence[str] = ()
    timeout_s: float = 10.0
    retries: int = 1
    is_cancelled: bool = False
    heard: asyncio.Queue[tuple[str, bool]] = field(default_factory=asyncio.Queue)  # each with whether it was clear

    def check(self) -> None:
        """Raises Refusal."""
        for is_wrong, message in (
            (self.kind not in KINDS, unknown("kind", self.kind, KINDS)),
            (self.kind == CHOICE and not self.choices, "a choice needs choices"),
            (len(self.choices) > MAX_CHOICES, f"at most {MAX_CHOICES} choices"),
            (max(map(len, (self.prompt, *self.choices))) > MAX_CHARACTERS, f"at most {MAX_CHARACTERS} characters"),
            (not 0 < self.timeout_s <= MAX_TIMEOUT_S, f"timeout_s must be above 0 and at most {MAX_TIMEOUT_S}"),
            (not 0 <= self.retries <= MAX_RETRIES, f"at most {MAX_RETRIES} retries"),
        ):
            if is_wrong:
                raise Refusal(message)


class Asker:
    def __init__(self, mind: Mind, outlet: Outlet) -> None:
        self.open: Inquiry | None = None
        self.is_speaking = self.is_hearing = False  # either holds the time-out back
        self._mind, self._outlet = mind, outlet
        self._inquiries: list[Inquiry] = []
        self._one_at_a_time = asyncio.Lock()

    def hear(self, inquiry: Inquiry | None, text: str, is_clear: bool) -> bool:
        """False if that question is not the open one."""
        if inquiry is None or inquiry is not self.open:
            return False
        inquiry.heard.put_nowait((text[:MAX_CHARACTERS], is_clear))
        return True

    def cancel_all(self) -> None:
        self.open = None
        for inquiry in self._inquiries:
            inquiry.is_cancelled = True

    async def ask(self, inquiry: Inquiry, turn: Turn) -> Response:
        """Raises Refusal."""
        inquiry.check()
        if len(self._inquiries) >= MAX_WAITING:
            raise Refusal(f"{MAX_WAITING} questions are already waiting")
        self._inquiries.append(inquiry)
        try:
            async with self._one_at_a_time:
                return await self._ask(inquiry, turn) if not inquiry.is_cancelled else Response(CANCELLED)
        finally:
            self._inquiries.remove(inquiry)

    async def _ask(self, inquiry: Inquiry, turn: Turn) -> Response:
        interpreter, text = self._mind.interpreter, ""
        read, usual = AnswerReader(interpreter, inquiry.kind, inquiry.choices), Vocabulary.of(interpreter)
        self.open = inquiry
        self._outlet.expect(usual._replace(names=list(inquiry.choices)))
        try:
            for _ in range(inquiry.retries + 1):
                turn.say(f"{interpreter.lexicon.reply('ask_again') if text else ''} {inquiry.prompt}")
                text, is_clear = await self._listen(inquiry)
                control = interpreter.understand(text).control if inquiry.kind != TEXT else None
                value = read(text) if is_clear or inquiry.kind in (NAME, TEXT) else None
                if inquiry.is_cancelled or (control == CANCEL and value not in inquiry.choices):
                    return Response(CANCELLED, heard=text)
                if value is not None and not (control and inquiry.kind == NAME):
                    return Response(ANSWERED, value, text)
            return Response(NO_ANSWER, heard=text)
        finally:
            self.open = None
            self._outlet.expect(Vocabulary.of(self._mind.interpreter))

    async def _listen(self, inquiry: Inquiry) -> tuple[str, bool]:
        left_s = inquiry.timeout_s
        while inquiry.heard.empty() and left_s > 0 and not inquiry.is_cancelled:
            await asyncio.sleep(POLL_S)
            left_s -= 0 if self.is_speaking or self.is_hearing else POLL_S
        return ("", False) if inquiry.heard.empty() else inquiry.heard.get_nowait()
