"""What the model is told and may answer, made from the profile.

An answer is one line: `say: some words`, or calls such as `turn(direction=left, angle_deg=30); battery()`.
That takes about a third of the tokens of a JSON tool call, and tokens are what takes the time.
"""

import json
import re
from collections.abc import Callable, Container, Mapping, Sequence
from functools import cached_property
from itertools import islice, product

from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.skill import Argument, Value
from edgevox_ros.skills.templates import render

SAY, DONE = "say:", "done"
YES_OR_NO = f'root ::= "{SAY} " ("Yes" | "No")'
MAX_LISTED_SKILLS, MAX_SHOWN_EXAMPLES, MAX_CALLS = 60, 14, 3
MAX_CALLS_A_SKILL = 64
_CALL = re.compile(r"\s*(\w+)\(([^()]*)\)\s*")

# By skill and argument: each allowed value, by its spelling. "" means that it may be left out.
Offer = Mapping[str, Mapping[str, Mapping[str, Value | None]]]


def spelled(value: Value) -> str:
    return f"{value:g}" if type(value) is float else str(value).lower()


def message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": re.sub("[<>]", " ", content)}  # so that no words can become a template's tokens


def aside(text: str) -> list[dict[str, str]]:
    """A remark in the middle of the dialogue, where not every chat template allows a system message."""
    return [message("user", text), message("assistant", DONE)]


def _line(call: Call) -> str:
    return f"{call.skill}({', '.join(f'{name}={spelled(value)}' for name, value in call.args.items())})"


def line_of(calls: Sequence[Call]) -> str:
    return "; ".join(map(_line, calls))


def read_calls(line: str) -> list[Call] | None:
    """With each value still as its spelling. None unless the whole line is well formed."""
    calls = []
    for part in line.split(";"):
        if not (found := _CALL.fullmatch(part)):
            return None
        pairs = [pair.partition("=") for pair in found[2].split(",") if pair.strip()]
        calls.append(Call(found[1], {name.strip(): value.strip(" '\"").lower() for name, _, value in pairs}))
    return calls


class Prompter:
    def __init__(self, current: Callable[[], Interpreter]) -> None:
        self._current, profile = current, current().profile
        # Free text would be the model's words and not the person's.
        usable = [
            (name, s)
            for name, s in profile.skills.items()
            if not any(a.words and (s.acts or a.required) for a in s.args.values()) and not s.alone
        ]
        self._skills = dict(usable[:MAX_LISTED_SKILLS])

    @cached_property
    def prefix(self) -> list[dict[str, str]]:
        """It stays as it is when the names change, since the model would take seconds to read a new one."""
        profile, wording = self._interpreter.profile, self._interpreter.lexicon.llm
        lines = [f"{name}({', '.join(self._arguments(name))}): {s.description}" for name, s in self._skills.items()]
        prefix = [message("system", render(wording.instructions, {"name": profile.name, "skills": lines}))]
        shown = list(filter(None, map(self._example, list(self._skills)[:MAX_SHOWN_EXAMPLES])))
        for at, dialogue in enumerate(wording.dialogues):  # spread out, or a small model copies the last kind it saw
            shown.insert((at + 1) * len(shown) // len(wording.dialogues), dialogue)
        for dialogue in shown:
            prefix += [message(("user", "assistant")[at % 2], text) for at, text in enumerate(dialogue)]
        return prefix

    @property
    def _interpreter(self) -> Interpreter:
        return self._current()

    def _arguments(self, skill: str) -> dict[str, Argument]:
        return {
            name: argument
            for name, argument in self._skills[skill].args.items()
            if not (argument.first or argument.words)
        }

    def _example(self, skill: str) -> list[str]:
        for text in self._interpreter.sample_sentences(skill):
            calls = self._interpreter.understand(text).calls
            if [call.skill for call in calls] == [skill]:
                return [text, line_of(calls)]
        return []

    def offer(
        self, text: str, context: Context, only_answering: bool = False, allowed: Container[str] | None = None
    ) -> Offer:
        """The values that the person's words or the dialogue give, for the skills that need no other."""
        tokens = self._interpreter.tokenizer(text)
        offer: dict[str, dict[str, dict[str, Value | None]]] = {}
        naming = set()
        for skill in (
            name
            for name, skill in self._skills.items()
            if not (only_answering and skill.acts) and (allowed is None or name in allowed)
        ):
            offer[skill] = {}
            for name, argument in self._arguments(skill).items():
                reader = self._interpreter.readers[skill][name]
                said = [r.value for at in range(len(tokens)) for _, r in reader.at(tokens, at) if not r.pronoun]
                recalled = [
                    v for call in context.recent for v in call.args.values() if argument.names and reader.fits(v)
                ]
                offer[skill][name] = {spelled(value): value for value in said + recalled}
                if any(value not in argument.choices for value in said) and argument.names:
                    naming.add(skill)
                if not said and not argument.required:
                    offer[skill][name][""] = None
        complete = {skill: arguments for skill, arguments in offer.items() if all(arguments.values())}
        # With one clause, a skill that has no use for a name in it is not what was meant.
        return {k: v for k, v in complete.items() if k in naming or not naming or self.most_calls(text) > 1}

    def most_calls(self, text: str) -> int:
        """A sentence of one clause gets one call, which can then be completed without the model."""
        tokens, joint = self._interpreter.tokenizer(text), self._interpreter.parser.joint
        return MAX_CALLS if any(t.after_break or joint.ends(tokens, at) for at, t in enumerate(tokens)) else 1


def possible_calls(offer: Offer) -> list[str]:
    calls = []
    for skill, arguments in offer.items():
        for texts in islice(product(*arguments.values()), MAX_CALLS_A_SKILL):
            calls.append(_line(Call(skill, {name: text for name, text in zip(arguments, texts, strict=True) if text})))
    return calls


def grammar(calls: Sequence[str], words: str | None, reasoning: bool, most_calls: int = 1) -> str:
    """`words` is what may come in place of calls: SAY, DONE or nothing."""
    answers = [f'call ("; " call){{0,{most_calls - 1}}}' if most_calls > 1 else "call"] if calls else []
    answers += {SAY: [f'"{SAY} " [^\\n]+'], DONE: [f'"{DONE}"'], None: []}[words]
    thoughts = '"<think>"? [^<]* "</think>" [ \\n]{0,2} ' if reasoning else ""
    rule = f"call ::= {' | '.join(json.dumps(call, ensure_ascii=False) for call in calls)}\n" if calls else ""
    return f"root ::= {thoughts}({' | '.join(answers)})\n{rule}"
