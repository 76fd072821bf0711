"""The fourth tier: one sentence's exchange with the language model. All that it answers is checked."""

import contextlib
import logging
import re
from collections.abc import Callable, Iterator, Sequence

from edgevox_ros.agent.hooks import Answer, Notes, Veto
from edgevox_ros.agent.mind import Mind
from edgevox_ros.language.context import Context
from edgevox_ros.language.tokens import words_of
from edgevox_ros.language.usage import stem
from edgevox_ros.llm.backend import CutOff, LlmError, Request
from edgevox_ros.llm.client import Llm
from edgevox_ros.llm.prompting import (
    DONE,
    SAY,
    YES_OR_NO,
    Offer,
    Prompter,
    grammar,
    line_of,
    message,
    possible_calls,
    read_calls,
)
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.templates import render
from edgevox_ros.skills.validator import Refusal
from edgevox_ros.tts.text import without_markup

ALLOWED = "allowed_skills"  # in the notes, if not all may be offered
MAX_TOKENS, MAX_REASONING_TOKENS = 80, 500
_SENTENCE = re.compile(r"\s*(.*?[.!?])\s", re.DOTALL)

log = logging.getLogger(__name__)


class Consultant:
    def __init__(self, mind: Mind, settings: AgentSettings, llm: Llm) -> None:
        self.mind, self.settings, self.llm = mind, settings, llm
        self.prompter = Prompter(lambda: mind.interpreter)
        self.claim = re.compile(mind.interpreter.lexicon.llm.claims, re.IGNORECASE)
        profile, syntax = mind.interpreter.profile, mind.interpreter.lexicon.syntax
        answering = [name for name, skill in profile.skills.items() if not skill.acts]
        # The words for what only a skill can know.
        topics = {stem(word) for name in answering for word in name.split("_")}.difference(syntax.other_verbs)
        self.worldly = topics | {stem(word) for name in profile.places for word in words_of(name)}

    def first_request(self) -> Request:
        return Request([*self.prompter.prefix, message("user", ".")], grammar((), SAY, False), 1)


class Consultation:
    def __init__(
        self, consultant: Consultant, text: str, context: Context, history: Sequence[tuple[str, str]], notes: Notes
    ) -> None:
        self._consultant, self._text, self._context, self._notes = consultant, text, context, notes
        self._interpreter, choice = consultant.mind.interpreter, consultant.settings.llm_tools
        allowed = notes.get(ALLOWED)
        self._whole_offer = (
            {} if choice == "none" else consultant.prompter.offer(text, context, choice == "answering", allowed)
        )
        # Given the choice, a small model acts on an "if" without looking first.
        self._is_conditional = self._whole_offer and re.search(
            self._interpreter.lexicon.llm.condition, text, re.IGNORECASE
        )
        self._offer: Offer = (
            consultant.prompter.offer(text, context, True, allowed) if self._is_conditional else self._whole_offer
        )
        self._words: str | None = None if choice == "required" else SAY
        if self._words and self._offer and consultant.worldly & set(map(stem, words_of(text))):
            # Given words as a choice, it would make up the battery's level, or promise to come to the kitchen.
            self._words = None if self._is_conditional else DONE
        self._messages = [
            message(role, text) for turn in history for role, text in zip(("user", "assistant"), turn, strict=True)
        ]
        self._messages.append(message("user", text))

    async def ask(self, say: Callable[[str], None]) -> tuple[Call, ...]:
        """Its calls, validated; or none, after its words went to `say` a sentence at a time. Raises Refusal."""
        with self._refusing():
            line = await self._stream(say)
            calls = read_calls(line) if line not in ("", DONE) else []
            if calls is None:
                raise CutOff
            calls = self._consultant.mind.hooks.apply("after_llm", Answer(calls), self._notes).calls
        return tuple(map(self._grounded, calls))

    def tell_results(self, calls: Sequence[Call], replies: Sequence[str]) -> None:
        """From here on the model may only call or be done: outcomes are told from the results themselves."""
        result = self._interpreter.lexicon.llm.result
        self._messages += [message("assistant", line_of(calls)), message("user", f"{result} {' '.join(replies)}")]
        self._words, self._offer = DONE, self._whole_offer
        for call in calls:
            self._context = self._context.mentioning(call)

    async def conditional_order(self, replies: Sequence[str]) -> tuple[tuple[Call, ...], bool] | None:
        """For "is it on? if so, turn it off": the order if the condition holds, and whether that is certain.

        The faster tiers read the order. None for a sentence of another kind.
        """
        lexicon, words = self._interpreter.lexicon, words_of(self._text)
        if not self._is_conditional or set(words) & set(lexicon.negations):
            return None
        for at in (at for at, word in enumerate(words) if any(word in verbs for verbs in lexicon.syntax.verbs)):
            order = self._interpreter.understand(" ".join(words[at:]), self._context)
            condition = re.fullmatch(lexicon.llm.condition_parts, " ".join(words[:at]))
            if self._interpreter.acts(order) and condition and all(call.skill in self._offer for call in order.calls):
                asked = set(self._interpreter.tokenizer.phrase(condition["question"] or condition["statement"]))
                if any(asked == set(self._interpreter.tokenizer.phrase(reply)) for reply in replies):
                    return order.calls, True
                question = render(lexicon.llm.judge, {"facts": " ".join(replies), **condition.groupdict()})
                return order.calls if await self._says_yes(question) else (), False
        return None

    async def _says_yes(self, question: str) -> bool:
        prefix = self._consultant.prompter.prefix
        request = Request([*prefix, message("user", question)], YES_OR_NO, 10, len(prefix))
        with self._refusing():
            request = self._consultant.mind.hooks.apply("before_llm", request, self._notes)
            answer = "".join([piece async for piece in self._consultant.llm.stream(request)])
        return _after_thoughts(answer).lower().startswith(f"{SAY} yes")

    @contextlib.contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except Veto as veto:
            raise Refusal(str(veto)) from None
        except LlmError as error:
            if not isinstance(error, CutOff):
                log.error("the language model failed: %s", error)
            raise Refusal(self._interpreter.lexicon.reply("not_understood")) from None

    def _grounded(self, call: Call) -> Call:
        offered = self._offer.get(call.skill, {})
        args = {name: offered.get(name, {}).get(str(text)) for name, text in call.args.items()}
        grounded = Call(call.skill, {name: value for name, value in args.items() if value is not None})
        if call.skill not in self._offer or len(grounded.args) < len(args):
            raise Refusal(self._interpreter.lexicon.reply("not_understood"))
        try:
            self._interpreter.validator.completed(grounded)
        except Refusal as refusal:  # with a value missing, the model has most likely picked the wrong skill
            raise Refusal(self._interpreter.lexicon.reply("not_understood")) if refusal.missing else refusal from None
        return grounded

    async def _stream(self, say: Callable[[str], None]) -> str:
        """The line of calls, or nothing if it was words."""
        consultant, reasoning = self._consultant, self._consultant.settings.llm_reasoning
        prefix, limit = consultant.prompter.prefix, MAX_TOKENS + MAX_REASONING_TOKENS * reasoning
        calls, most_calls = possible_calls(self._offer), consultant.prompter.most_calls(self._text)
        if not calls and not self._words:
            return DONE
        lines = [*calls, DONE, f"{SAY} "] if most_calls == 1 and not reasoning else []
        rules = grammar(calls, self._words, reasoning, most_calls)
        request = Request(prefix + self._messages, rules, limit, len(prefix), lines)
        request = consultant.mind.hooks.apply("before_llm", request, self._notes)
        output, spoken_up_to = "", len(SAY)
        try:
            async with contextlib.aclosing(consultant.llm.stream(request)) as pieces:
                async for piece in pieces:
                    output += piece
                    line = _after_thoughts(output)
                    while line.startswith(SAY) and (sentence := _SENTENCE.match(line, spoken_up_to)):
                        self._pass_on(sentence[1], say)
                        spoken_up_to = sentence.end()
        except CutOff:
            if spoken_up_to == len(SAY):
                raise
            return ""  # the whole sentences stand
        line = _after_thoughts(output)
        if line.startswith(SAY):
            self._pass_on(line[spoken_up_to:], say)
            return ""
        return line.strip() or "?"

    def _pass_on(self, sentence: str, say: Callable[[str], None]) -> None:
        is_about_its_world = self._consultant.worldly & set(map(stem, words_of(sentence)))
        if self._words != SAY or is_about_its_world or self._consultant.claim.search(sentence):
            raise Refusal(self._interpreter.lexicon.reply("cannot"))
        answer = Answer(sentence=without_markup(sentence))
        if sentence := self._consultant.mind.hooks.apply("after_llm", answer, self._notes).sentence:
            say(sentence)


def _after_thoughts(output: str) -> str:
    if "</think>" in output:
        return output.rpartition("</think>")[2].lstrip()
    return "" if "<think>" in output else output.lstrip()
