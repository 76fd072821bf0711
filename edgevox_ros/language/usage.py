"""What a skill's examples and patterns teach: its verbs, its other words, and what introduces each argument."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from edgevox_ros.language.patterns import Pattern, Slot, expansions
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.values import NameIndex, Reading
from edgevox_ros.skills.lexicon import Lexicon

NO_CUE = ""


def stem(word: str) -> str:
    return word.removesuffix("'s").removesuffix("s") if len(word) > 3 else word


class Frame(NamedTuple):
    """One way to give the order, without word order and small words."""

    verb: str  # empty for a bare phrase such as "lights off"
    words: frozenset[str]  # as stems
    particles: frozenset[str]
    cues: frozenset[tuple[str, str]]  # each argument, and the role of the preposition before it
    fixed: tuple[tuple[str, Reading], ...]


@dataclass
class Usage:
    frames: set[Frame] = field(default_factory=set)
    cues: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))  # preposition roles, by argument
    words: set[str] = field(default_factory=set)
    optional_words: set[str] = field(default_factory=set)  # those that imply no value


class WordClasses:
    def __init__(self, lexicon: Lexicon, tokenizer: Tokenizer) -> None:
        syntax = lexicon.syntax
        self.determiners, self.particles = frozenset(syntax.determiners), frozenset(syntax.particles)
        self.harmless, self.parts = frozenset(syntax.harmless), frozenset(syntax.parts)
        self.blockers = frozenset(syntax.blockers + lexicon.negations)
        self._unimportant = self.determiners.union(lexicon.numbers.plus)
        self.prepositions = NameIndex(dict(syntax.prepositions.items()), tokenizer)
        self.long_verbs = NameIndex(
            {verb: [verb] for group in syntax.verbs for verb in group if " " in verb}, tokenizer
        )

    def learn(self, patterns: Sequence[Pattern], fixed: Mapping[Slot, Reading]) -> Usage:
        usage = Usage()
        for sentence in {sentence for pattern in patterns for sentence in expansions(pattern, self._unimportant)}:
            parts = [part for part in sentence if not (isinstance(part, Slot) and part.fixed)]
            implied = tuple((part.name, fixed[part]) for part in sentence if isinstance(part, Slot) and part.fixed)
            if parts:
                frame = self._frame(parts, implied, usage)
                usage.frames.add(frame)
                usage.words |= frame.words
                usage.optional_words |= set() if implied else frame.words - self.blockers
        # "Set the mast" and "move the camera" also teach "set the camera".
        worded = [frame for frame in usage.frames if frame.words and not frame.fixed]
        worded = [
            frame for frame in worded if frame.verb and not frame.words & (self.prepositions.openers | self.blockers)
        ]
        usage.frames |= {frame._replace(words=words) for words in {each.words for each in worded} for frame in worded}
        return usage

    def _frame(self, parts: Sequence[str | Slot], implied: tuple[tuple[str, Reading], ...], usage: Usage) -> Frame:
        tokens = [Token(part if isinstance(part, str) else "") for part in parts]
        at, verb = next(self.long_verbs.at(tokens, 0), (int(bool(tokens[0].text)), tokens[0].text))
        words, particles, cues, cue = set(), set(), set(), NO_CUE
        while at < len(parts):
            part = parts[at]
            # A preposition that introduces no argument is a word like any other: "turn on the pump".
            ends = self.prepositions.at(tokens, at)
            end, role = next(
                ((e, r) for e, r in ends if e < len(parts) and isinstance(parts[e], Slot)), (at + 1, NO_CUE)
            )
            if isinstance(part, Slot):
                cues.add((part.name, cue))
                usage.cues[part.name].add(cue)
            elif part in self.particles and not role:
                particles.add(part)
            elif not role and (implied or part not in self.harmless):
                words.add(stem(part))
            cue, at = str(role), end
        return Frame(str(verb), frozenset(words), frozenset(particles), frozenset(cues), implied)
