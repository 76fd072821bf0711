"""A sentence to a validated plan, a question, or a refusal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edgevox_ros.language.address import Address
from edgevox_ros.language.grammar import Clause, Grammar
from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.values import value_readers
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import STOP, Profile
from edgevox_ros.skills.validator import Refusal, Validator

MAX_CHARACTERS = 1000
MAX_TOKENS = 150
MAX_STEPS = 10
MAX_ANSWER_LEAD_WORDS = 2  # "to the" before "kitchen"
CANCEL = "cancel"


@dataclass(frozen=True)
class Question:
    """A plan that lacks one value."""

    clauses: tuple[Clause, ...]
    step: int
    argument: str


@dataclass(frozen=True)
class Understanding:
    calls: tuple[Call, ...] = ()
    control: str | None = None  # one of the language's controls, in place of calls
    stop: bool = False  # a hard stop word came first; the rest is what followed it
    reply: str = ""  # why there is no plan
    question: Question | None = None
    unfinished: bool = False  # more words may yet make it a command
    negated: bool = False
    named: bool = False  # the robot's name was in it
    tier: str = "none"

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
        self.lexicon = lexicon = load_lexicon(profile.language)
        self.validator = Validator(profile, lexicon)
        self.stop_words = StopWords(profile)
        self._tokenizer = tokenizer = Tokenizer(lexicon)
        self._readers = value_readers(profile, lexicon, tokenizer)
        self._grammar = Grammar(profile, lexicon, tokenizer, self._readers)
        self._address = Address([profile.name, *profile.aliases], tokenizer, self._grammar.padding)
        self._filler = Phrases(f"{lexicon.padding}|{lexicon.joint}", tokenizer)
        self._stop_tail = Phrases(lexicon.stop_tail, tokenizer)
        self._controls = {name: Phrases(pattern, tokenizer) for name, pattern in lexicon.controls.items()}

    def understand(self, text: str, asked: Question | None = None) -> Understanding:
        """`asked` is the robot's last question, which this sentence may answer."""
        tokens = self._tokenizer(text) if len(text) <= MAX_CHARACTERS else None
        if tokens is None or len(tokens) > MAX_TOKENS:
            return Understanding(stop=self.stop_words.found_in(text), reply=self.lexicon.reply("too_long"))
        named, tokens = self._address.split(tokens)
        after_stop = self.stop_words.end_of_last([token.text for token in tokens])
        if after_stop is None:
            return replace(self._answer(tokens, asked) or self._read(tokens), named=named)
        named_after, tokens = self._address.split(tokens[self._stop_tail.skip(tokens, after_stop) :])
        rest = self._read(tokens, needs_verb=True)
        rest = rest if rest.tier != "none" and not rest.control else ONLY_STOP
        return replace(rest, stop=True, named=named or named_after)

    def after_halt(self, text: str, understanding: Understanding) -> Understanding:
        """For speech in which the spotter heard a stop. If the text lacks that word, nothing counts as after it."""
        was_false_alarm = understanding.calls and self.stop_words.lookalike_in(text)
        return understanding if understanding.stop or was_false_alarm else ONLY_STOP

    def acts(self, understanding: Understanding) -> bool:
        return any(self.profile.skills[call.skill].acts for call in understanding.calls)

    def _read(self, tokens: Sequence[Token], needs_verb: bool = False) -> Understanding:
        covers = self._grammar.read(tokens, needs_verb)
        if not covers or covers[0].cost[:2] != (0, 0):
            if control := self._control(tokens):
                return Understanding(control=control, tier="patterns")
            if self._filler.skip(tokens) == len(tokens):
                return Understanding()
        if not covers:
            negated = any(token.text in self.lexicon.negations for token in tokens)
            return Understanding(reply=self.lexicon.reply("not_understood"), unfinished=True, negated=negated)
        if len(covers) > 1 and covers[0].cost[0] == 0:
            return Understanding(reply=self.lexicon.reply("ambiguous"), tier="patterns")
        return self._validated(covers[0].clauses)

    def _control(self, tokens: Sequence[Token]) -> str | None:
        start = self._filler.skip(tokens)
        for name, phrases in self._controls.items():
            end = phrases.skip(tokens, start)
            if end > start and self._filler.skip(tokens, end) == len(tokens):
                return name
        return None

    def _answer(self, tokens: Sequence[Token], asked: Question | None) -> Understanding | None:
        if asked is None:
            return None
        clause = asked.clauses[asked.step]
        start = self._filler.skip(tokens)
        for at in range(start, start + MAX_ANSWER_LEAD_WORDS + 1):
            if not all(token.text in self.lexicon.answer_leads for token in tokens[start:at]):
                break
            for end, reading in self._readers[clause.skill][asked.argument].at(tokens, at):
                if self._filler.skip(tokens, end) == len(tokens):
                    readings = tuple(sorted((dict(clause.readings) | {asked.argument: reading}).items()))
                    clauses = list(asked.clauses)
                    clauses[asked.step] = Clause(clause.skill, readings)
                    return self._validated(tuple(clauses))
        return None

    def _validated(self, clauses: tuple[Clause, ...]) -> Understanding:
        if len(clauses) > MAX_STEPS:
            return Understanding(reply=self.lexicon.reply("too_many_steps", most=MAX_STEPS), tier="patterns")
        calls = []
        for step, clause in enumerate(clauses):
            try:
                calls.append(self._call(clause))
            except Refusal as refusal:
                question = Question(clauses, step, refusal.argument) if refusal.argument else None
                return Understanding(reply=str(refusal), question=question, unfinished=refusal.missing, tier="patterns")
        return Understanding(tuple(calls), tier="patterns")

    def _call(self, clause: Clause) -> Call:
        for name, reading in clause.readings:
            argument = self._readers[clause.skill][name].argument
            if not reading.known and not argument.names:
                raise Refusal(self.validator.question(name, argument), name, missing=True)
        said = {name: reading.said for name, reading in clause.readings if reading.said}
        call = Call(clause.skill, {name: reading.value for name, reading in clause.readings}, said)
        self.validator.completed(call)
        return call
