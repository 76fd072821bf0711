"""The hooks that every robot has."""

import time
from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from edgevox_ros.agent.hooks import Answer, Hook, Hooks, Notes, Veto
from edgevox_ros.language.tokens import words_of
from edgevox_ros.llm.backend import Request
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Profile

TIMINGS = "timings_ms"
CHARACTERS_PER_TOKEN = 3  # on the safe side for English


def tokens_read(messages: Sequence[dict[str, str]]) -> int:
    return sum(len(each["content"]) for each in messages) // CHARACTERS_PER_TOKEN


def tokens_written(answer: Answer) -> int:
    return (len(answer.sentence) + sum(len(str(call)) for call in answer.calls)) // CHARACTERS_PER_TOKEN


class Timing(Hook):
    """Adds up the time that a turn spent in the model and in skills. The turn's `timed` event shows it."""

    priority = 100

    def before_llm(self, request: Request, notes: Notes) -> None:
        notes["llm_since_s"] = time.monotonic()

    def after_llm(self, answer: Answer, notes: Notes) -> None:
        self._add("llm", notes)

    def before_tool(self, call: Call, notes: Notes) -> None:
        notes["skills_since_s"] = time.monotonic()

    def after_tool(self, reply: str, notes: Notes) -> None:
        self._add("skills", notes)

    def _add(self, stage: str, notes: Notes) -> None:
        timings, now_s = notes.setdefault(TIMINGS, {}), time.monotonic()
        timings[stage] = timings.get(stage, 0) + 1000 * (now_s - notes[f"{stage}_since_s"])
        notes[f"{stage}_since_s"] = now_s


class Guardrail(Hook):
    """Refuses sentences with any of `words`, keeps the model from saying them, and refuses `skills`."""

    priority = 50

    def __init__(self, words: Sequence[str] = (), skills: Sequence[str] = ()) -> None:
        if isinstance(words, str) or isinstance(skills, str):
            raise TypeError("words and skills must be lists")
        self._phrases, self._skills = [self._spaced(str(phrase)) for phrase in words], set(skills)

    @staticmethod
    def _spaced(text: str) -> str:
        return f" {' '.join(word for word in words_of(text) if word[0].isalnum())} "

    def run_start(self, text: str, notes: Notes) -> None:
        if self._phrases and any(phrase in self._spaced(text) for phrase in self._phrases):
            raise Veto

    def after_llm(self, answer: Answer, notes: Notes) -> None:
        self.run_start(answer.sentence, notes)

    def before_tool(self, call: Call, notes: Notes) -> None:
        if call.skill in self._skills:
            raise Veto


class Truncation(Hook):
    """Cuts a long result, which would otherwise be read out whole and fill the model's context."""

    def __init__(self, characters: int = 600) -> None:
        self._characters = max(int(characters), 20)

    def after_tool(self, reply: str, notes: Notes) -> str | None:
        return shorten(reply, self._characters, placeholder=" ...") if len(reply) > self._characters else None


class TokenBudget(Hook):
    """Drops the oldest history once it is over `history` tokens, and caps all the answers of one turn."""

    priority = -50

    def __init__(self, history: int = 400, answers: int = 600) -> None:
        self._history, self._answers = int(history), int(answers)

    def before_llm(self, request: Request, notes: Notes) -> Request:
        fixed, rest = request.messages[: request.fixed_messages], request.messages[request.fixed_messages :]
        own = notes["own_messages"] = notes.get("own_messages", -1) + 2
        while len(rest) > own and tokens_read(rest) > self._history:
            rest = rest[2:]
        if (left := self._answers - notes.get("answer_tokens", 0)) <= 0:
            raise Veto
        return replace(request, messages=fixed + rest, max_tokens=min(request.max_tokens, left))

    def after_llm(self, answer: Answer, notes: Notes) -> None:
        notes["answer_tokens"] = notes.get("answer_tokens", 0) + tokens_written(answer)


class NoLoops(Hook):
    """A small model asks for the same thing again when it has nothing more to do."""

    priority = 10

    def after_llm(self, answer: Answer, notes: Notes) -> Answer:
        earlier = notes.setdefault("llm_calls", [])
        fresh = [call for call in answer.calls if call not in earlier]
        earlier += fresh
        return replace(answer, calls=fresh)


class NoRepeats(Hook):
    """It also says a sentence twice, or writes a call twice in one line."""

    priority = 20

    def after_llm(self, answer: Answer, notes: Notes) -> Answer:
        said = notes.setdefault("llm_sentences", set())
        sentence = "" if answer.sentence in said else answer.sentence
        said.add(sentence)
        return Answer([call for at, call in enumerate(answer.calls) if call not in answer.calls[:at]], sentence)


class NoEmptyArguments(Hook):
    """And it writes `room=` or `room=none` for a value that it does not have."""

    priority = 30

    def after_llm(self, answer: Answer, notes: Notes) -> Answer:
        empty = ("", "none", "null")
        calls = [Call(call.skill, {k: v for k, v in call.args.items() if v not in empty}) for call in answer.calls]
        return replace(answer, calls=calls)


BUILT_IN: dict[str, type[Hook]] = {
    "timing": Timing,
    "guardrail": Guardrail,
    "truncation": Truncation,
    "token_budget": TokenBudget,
    "no_loops": NoLoops,
    "no_repeats": NoRepeats,
    "no_empty_arguments": NoEmptyArguments,
}


def load_hooks(profile: Profile) -> Hooks:
    return Hooks(profile, BUILT_IN)
