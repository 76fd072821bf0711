"""A sentence to a validated plan, a question, or a refusal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from edgevox_ros.language.address import Address
from edgevox_ros.language.context import Context, Question, Resolver
from edgevox_ros.language.covering import Clause, is_plan
from edgevox_ros.language.parser import Parser
from edgevox_ros.language.patterns import Phrases, Slot, expansions, parse
from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.values import value_readers
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import STOP, Profile
from edgevox_ros.skills.spoken_names import SpokenNames
from edgevox_ros.skills.templates import RenderError, render
from edgevox_ros.skills.validator import Refusal

MAX_CHARACTERS = 1000
MAX_TOKENS = 150
MAX_STEPS = 10
NAME_LASTS_S = 0.7
CANCEL = "cancel"
NO_TIER = "none"
NO_CONTEXT = Context()


@dataclass(frozen=True)
class Understanding:
    calls: tuple[Call, ...] = ()
    control: str | None = None  # one of the language's controls, in place of calls
    stop: bool = False  # a hard stop word came first; the rest is what followed it
    queued: bool = False  # it is to wait for the running plan
    reply: str = ""  # why there is no plan
    question: Question | None = None
    unfinished: bool = False  # more words may yet make it a command
    negated: bool = False
    defers: bool = False  # it begins with a time or a condition, so what follows is not for now
    doubtful: bool = False  # it needs a yes, however well it was heard
    proposed: tuple[Call, ...] = ()  # a guess, which `reply` asks about and a yes turns into calls
    named: str = ""  # the robot's name or a persona's, if one was in it
    tier: str = NO_TIER

    @property
    def empty(self) -> bool:
        return not (self.calls or self.control or self.stop or self.reply)

    @property
    def shown_calls(self) -> tuple[Call, ...]:
        """The plan as outsiders see it, where a stop is a call too."""
        return (Call(STOP), *self.calls) if self.stop or self.control == CANCEL else self.calls


ONLY_STOP = Understanding(stop=True, tier="stop")


class Interpreter:
    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        lexicon = load_lexicon(profile.language)
        self.spoken = SpokenNames.of(profile.phrases, lexicon)
        self.lexicon = lexicon = lexicon.model_copy(update={"replies": self.spoken.bound(lexicon.replies)})
        self.stop_words = StopWords(profile)
        self.tokenizer = tokenizer = Tokenizer(lexicon)
        self.readers = value_readers(profile, lexicon, tokenizer)
        self.parser = Parser(profile, lexicon, tokenizer, self.readers)
        self._resolver = Resolver(profile, lexicon, self.readers)
        self.validator = self._resolver.validator
        self._address = Address(profile.wake_words, tokenizer, self.parser.padding)
        self._stop_tail, self._queue = Phrases(lexicon.stop_tail, tokenizer), Phrases(lexicon.queue, tokenizer)
        self._controls = {name: Phrases(pattern, tokenizer) for name, pattern in lexicon.controls.items()}

    def understand(self, text: str, context: Context = NO_CONTEXT) -> Understanding:
        tokens = self.tokenizer(text) if len(text) <= MAX_CHARACTERS else None
        if tokens is None or len(tokens) > MAX_TOKENS:
            return Understanding(
                stop=self.stop_words.found_in(text), reply=self.lexicon.reply("too_long"), tier="limits"
            )
        named, tokens = self._address.split(tokens)
        after_stop = self.stop_words.end_of_last(tokens)
        if after_stop is None:
            start = max(self._queue.ends(tokens, self.parser.padding.skip(tokens)), default=0)
            understanding = self._answer(tokens, context) or self._read(tokens[start:], context)
            if understanding.tier == NO_TIER and understanding.reply and not understanding.negated:
                understanding = self._paraphrased(tokens[start:], context) or understanding
            return replace(understanding, named=named, queued=start > 0, defers=self._defers(tokens))
        if self._is_inside_a_later_order(tokens[: after_stop - 1], context):
            return replace(ONLY_STOP, named=named)
        named_after, tokens = self._address.split(tokens[self._stop_tail.skip(tokens, after_stop) :])
        rest = self._read(tokens, context, needs_verb=True)
        rest = rest if rest.tier != NO_TIER and not rest.control else ONLY_STOP
        return replace(rest, stop=True, named=named or named_after)

    def _defers(self, tokens: Sequence[Token]) -> bool:
        return any(token.text in self.lexicon.deferrals for token in tokens[self.parser.filler.skip(tokens) :][:1])

    def _is_inside_a_later_order(self, before: Sequence[Token], context: Context) -> bool:
        """ "Tell Panda to stop and go home" halts us, and must not send us home."""
        covers = self.parser.exactly([*before, Token("x", raw="x")], context.facts) if before else []
        return self._defers(before) or any(self.profile.skills[c.clauses[-1].skill].is_open_ended for c in covers)

    def after_halt(self, text: str, understanding: Understanding, halt_at_s: float) -> Understanding:
        """For speech in which the spotter heard a stop. If the text lacks that word, nothing counts as after it."""
        was_the_name = understanding.named and halt_at_s < NAME_LASTS_S  # "Scout" can pass for "stop"
        if understanding.stop or (understanding.calls and was_the_name):
            return understanding
        # So can "stack" and "stock room". But a real stop may have been lost from the text, so the person is asked.
        return replace(understanding, doubtful=True) if self.acts(understanding) else ONLY_STOP

    def doubted(self, text: str, understanding: Understanding) -> Understanding:
        """For a transcript that may be wrong: nothing acts on it, and the language model does not get it."""
        if self.acts(understanding) or understanding.control in ("again", "continue", "yes"):
            reply = (
                self.lexicon.reply("doubtful", text=text)
                if understanding.calls
                else self.lexicon.reply("not_understood")
            )
            return replace(understanding, calls=(), control=None, reply=reply)
        return replace(understanding, tier="doubt") if understanding.tier == NO_TIER else understanding

    def sample_sentences(self, skill: str) -> Iterator[str]:
        """The skill's examples, with a value in each slot."""
        for text in self.profile.skills[skill].examples:
            parts = max(expansions(parse(text, self.tokenizer, self.profile.rules)), key=len)
            said = [part for part in parts if not (isinstance(part, Slot) and part.fixed)]
            yield " ".join(p if isinstance(p, str) else self.readers[skill][p.name].sample() for p in said)

    def acts(self, understanding: Understanding) -> bool:
        return any(self.profile.skills[call.skill].acts for call in understanding.calls)

    def _read(self, tokens: Sequence[Token], context: Context, needs_verb: bool = False) -> Understanding:
        covers = self.parser.exactly(tokens, context.facts, needs_verb)
        if not (is_exact := is_plan(covers)):
            if control := self._control(tokens):
                return Understanding(control=control, tier="patterns")
            if self.parser.filler.skip(tokens) == len(tokens):
                return Understanding()
            if self.lexicon.is_english or not covers:  # elsewhere, a question for a missing value beats a guess
                covers = self.parser.loosely(tokens, context.facts, needs_verb)
        negated = any(token.text in self.lexicon.negations for token in tokens)
        if not covers:
            return Understanding(reply=self.lexicon.reply("not_understood"), unfinished=True, negated=negated)
        tier = "examples" if covers[0].cost.looseness else "patterns"
        if len(covers) > 1 and covers[0].complete:
            return Understanding(reply=self.lexicon.reply("ambiguous"), tier=tier)
        if not is_exact and self._is_a_guess(covers[0].clauses, tokens):
            return self._proposed(covers[0].clauses, context, tier)
        return self._validated(covers[0].clauses, context, tier)

    def _is_a_guess(self, clauses: Sequence[Clause], tokens: Sequence[Token]) -> bool:
        """The rules for wording that is only like the examples, and for names that sound alike, are English ones."""
        if self.lexicon.is_english:
            return False
        return any(clause.looseness for clause in clauses) or self.parser.mends_a_name(tokens)

    def _paraphrased(self, tokens: Sequence[Token], context: Context) -> Understanding | None:
        body = tokens[self.parser.filler.skip(tokens) :]
        is_plain = not any(self.parser.joint.ends(body, at) for at in range(len(body)))
        if self.parser.paraphrases and is_plain and (sentence := self.parser.paraphrases.nearest(body)):
            covers = self.parser.exactly(self.tokenizer(sentence), context.facts)
            if is_plan(covers):  # marked as loose, so that it stays a guess if an answer changes a value
                return self._proposed(tuple(c._replace(looseness=1) for c in covers[0].clauses), context, "meaning")
        return None

    def _proposed(self, clauses: tuple[Clause, ...], context: Context, tier: str) -> Understanding:
        """A guess that would act has no calls, so no front end can run it. The person's yes gives them."""
        guess = self._validated(clauses, context, tier)
        if not self.acts(guess):
            return guess
        reply = self.lexicon.reply("confirm", plan=" ".join(map(self._announced, guess.calls)))
        return Understanding(reply=reply, question=Question(clauses), unfinished=True, proposed=guess.calls, tier=tier)

    def _announced(self, call: Call) -> str:
        skill, call = self.profile.skills[call.skill], self.validator.completed(call)
        with suppress(RenderError):
            if start := str(render(skill.say.start, self.profile.template_values(call))).strip():
                return start
        return " ".join([skill.description, *map(self.spoken, call.said.values())])

    def _control(self, tokens: Sequence[Token]) -> str | None:
        """ "Yes" is padding before an order, and an answer alone, so the control with the least padding wins."""
        for start in range(self.parser.filler.skip(tokens) + 1):
            for name, phrases in self._controls.items() if self.parser.filler.skip(tokens[:start]) == start else ():
                end = phrases.skip(tokens, start)
                if end > start and self.parser.filler.skip(tokens, end) == len(tokens):
                    return name
        return None

    def _answer(self, tokens: Sequence[Token], context: Context) -> Understanding | None:
        if (asked := context.question) is None:
            return None
        control = self._control(tokens)
        if asked.argument is None and control == "yes":
            return self._validated(asked.clauses, context, "answer")
        if asked.argument is None or control:
            return None
        clauses = list(asked.clauses)
        for name, reading in self.parser.lone_values(tokens, clauses[asked.step].skill):
            if name == asked.argument:
                clauses[asked.step] = clauses[asked.step].with_reading(name, reading)
                settle = self._proposed if self._is_a_guess(clauses, tokens) else self._validated
                return settle(tuple(clauses), context, "answer")
        return None

    def _restates(self, clause: Clause, after: Clause) -> bool:
        """ "Go forward, go forward three feet" is one step."""
        args = self.profile.skills[after.skill].args
        without_amounts = after._replace(readings=tuple(pair for pair in after.readings if not args[pair[0]].unit))
        return clause.meaning == without_amounts.meaning != after.meaning

    def _validated(self, clauses: tuple[Clause, ...], context: Context, tier: str) -> Understanding:
        if len(clauses) > MAX_STEPS:
            return Understanding(reply=self.lexicon.reply("too_many_steps", most=MAX_STEPS), tier=tier)
        calls: list[Call] = []
        clauses = tuple(c for c, after in zip_longest(clauses, clauses[1:]) if not (after and self._restates(c, after)))
        for step, clause in enumerate(clauses):
            try:
                for call in self._resolver.calls(clause, context):
                    calls.append(call)
                    context = context.mentioning(call).after_success(call, self.profile)
            except Refusal as refusal:
                question = Question(clauses, step, refusal.argument) if refusal.argument else None
                return Understanding(reply=str(refusal), question=question, unfinished=refusal.missing, tier=tier)
        return Understanding(tuple(calls), tier=tier)
