"""A user who is played by the language model."""

import asyncio
from collections.abc import Sequence

from edgevox_ros import msg
from edgevox_ros.errors import SetupError
from edgevox_ros.llm.backend import LlmError, Request
from edgevox_ros.llm.client import LlmClient
from edgevox_ros.llm.prompting import message
from edgevox_ros.settings import AgentSettings

FINISHED = "Finished"
SENTENCE = "[A-Za-z0-9] [A-Za-z0-9 ,']{1,100} [.?]"
BRIEF = (
    "You are a person who talks to a robot. Give it one short, direct order at a time, to reach your goal. "
    f"Answer its questions briefly. Once the robot has done it all, answer: {FINISHED}."
)
EXAMPLE = [
    "Your goal: the robot is to close the garage door.",
    "Close the door.",
    "The robot says: Which door?",
    "The garage door.",
    "The robot says: The garage door is closed.",
    f"{FINISHED}.",
]


class ModelUser:
    def __init__(self, settings: AgentSettings) -> None:
        self._llm, self._loop = LlmClient(settings), asyncio.new_event_loop()
        self._prefix = [
            message("system", BRIEF),
            *(message(("user", "assistant")[at % 2], t) for at, t in enumerate(EXAMPLE)),
        ]

    def load(self) -> None:
        if self._llm.problem:
            self._loop.run_until_complete(self._llm.start(self._request([message("user", ".")])))
        if self._llm.problem:
            raise SetupError(f"a user with a goal needs the model, but there is {self._llm.problem}")

    def close(self) -> None:
        self._loop.run_until_complete(self._llm.close())
        self._loop.close()

    def next_sentence(self, goal: str, events: Sequence[msg.Event]) -> str:
        """Empty once it is content."""
        turns = [["user", f"Your goal: {goal}"]]
        for event in events:
            if event.kind == msg.Event.HEARD:
                turns += [["assistant", event.text], ["user", "The robot says:"]]
            elif event.kind == msg.Event.REPLY:
                turns[-1][1] += f" {event.text}"

        async def ask() -> str:
            return "".join([piece async for piece in self._llm.stream(self._request([message(*t) for t in turns]))])

        try:
            sentence = self._loop.run_until_complete(ask())
        except LlmError as error:
            raise SetupError(f"the model that plays the user failed: {error}") from None
        return "" if sentence.startswith(FINISHED) else sentence

    def _request(self, messages: list[dict[str, str]]) -> Request:
        return Request(self._prefix + messages, f"root ::= {SENTENCE}", 110, len(self._prefix))
