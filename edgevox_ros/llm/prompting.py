"""What the model is told and may answer, made from the profile.

An answer is one line: `say: some words`, or calls such as `turn(direction=left, angle_deg=30); battery()`.
That takes about a third of the tokens of a JSON tool call, and tokens are what takes the time.
"""

import json
import re
from collections.abc import Mapping, Sequence

from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.skill import Argument, Value
from edgevox_ros.skills.templates import render

SAY, DONE = "say:", "done"
YES_OR_NO = f'root ::= "{SAY} " ("Yes" | "No")'
MAX_LISTED_SKILLS, MAX_SHOWN_EXAMPLES, MAX_CALLS = 60, 14, 3
_CALL = re.compile(r"\s*(\w+)\(([^()]*)\)\s*")

Offer = Mapping[str, Mapping[str, Mapping[str, Value]]]  # by skill and argument: each allowed value, by its spelling


def spelled(value: Value) -> str:
    return f"{value:g}" if type(value) is float else str(value).lower()


def message(role: str, content: str) -> dict[str, str]:
    return {"role": role, "content": re.sub("[<>]", " ", content)}  # so that no words can become a template's tokens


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
    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter, profile, wording = interpreter, interpreter.profile, interpreter.lexicon.llm
        # Free text would be the model's words and not the person's.
        usable = [(name, s) for name, s in profile.skills.items() if not any(a.words for a in s.args.values())]
        self._skills = dict(usable[:MAX_LISTED_SKILLS])
        lines = [f"{name}({', '.join(self._arguments(name))}): {s.description}" for name, s in self._skills.items()]
        self.prefix = [message("system", render(wording.instructions, {"name": profile.name, "skills": lines}))]
        shown = list(filter(None, map(self._example, list(self._skills)[:MAX_SHOWN_EXAMPLES])))
        for at, dialogue in enumerate(wording.dialogues):  # spread out, or a small model copies the last kind it saw
            shown.insert((at + 1) * len(shown) // len(wording.dialogues), dialogue)
        for dialogue in shown:
            self.prefix += [message(("user", "assistant")[at % 2], text) for at, text in enumerate(dialogue)]

    def _arguments(self, skill: str) -> dict[str, Argument]:
        return {name: argument for name, argument in self._skills[skill].args.items() if not argument.first}

    def _example(self, skill: str) -> list[str]:
        for text in self._interpreter.sample_sentences(skill):
            calls = self._interpreter.understand(text).calls
            if [call.skill for call in calls] == [skill]:
                return [text, line_of(calls)]
        return []

    def offer(self, text: str, context: Context, only_answering: bool = False) -> Offer:
        """The values that the person's words or the dialogue give. The model can use no other."""
        tokens = self._interpreter.tokenizer(text)
        offer: dict[str, dict[str, dict[str, Value]]] = {}
        for skill in (name for name, skill in self._skills.items() if not (only_answering and skill.acts)):
            offer[skill] = {}
            for name in self._arguments(skill):
                reader = self._interpreter.readers[skill][name]
                values = [r.value for at in range(len(tokens)) for _, r in reader.at(tokens, at) if not r.pronoun]
                if reader.argument.names:
                    values += [value for call in context.recent for value in call.args.values() if reader.fits(value)]
                offer[skill][name] = {spelled(value): value for value in values}
        return offer


def grammar(offer: Offer, words: str | None, reasoning: bool) -> str:
    """`words` is what may come in place of calls: SAY, DONE or nothing."""

    def either(options: Sequence[str]) -> str:
        return f"({' | '.join(options)})"

    calls = []
    for skill, arguments in offer.items():
        pairs = [
            json.dumps(f"{name}={text}", ensure_ascii=False) for name, values in arguments.items() for text in values
        ]
        more = f'(", " {either(pairs)}){{0,{len(arguments) - 1}}}' if len(arguments) > 1 else ""
        calls.append(f'"{skill}(" {f"({either(pairs)} {more})?" if pairs else ""} ")"')
    answers = [f'call ("; " call){{0,{MAX_CALLS - 1}}}'] if calls else []
    answers += {SAY: [f'"{SAY} " [^\\n]+'], DONE: [f'"{DONE}"'], None: []}[words]
    thoughts = '"<think>"? [^<]* "</think>" [ \\n]{0,2} ' if reasoning else ""
    return f"root ::= {thoughts}{either(answers)}\n" + (f"call ::= {either(calls)}\n" if calls else "")
