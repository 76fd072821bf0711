"""The third tier outside English: the example that a multilingual sentence model finds nearest, with values filled in.

It puts opposites close together, so what it finds is a guess. The person must agree to one that acts.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, product

from edgevox_ros.language.embedding import embedder
from edgevox_ros.language.patterns import Slot, expansions, parse
from edgevox_ros.language.quantities import Quantity
from edgevox_ros.language.tokens import Token, Tokenizer, as_written
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Argument
from edgevox_ros.skills.spoken_names import SpokenNames

LEAST_LIKENESS, WORTH_A_LOOK = 0.8, 0.45
MAX_TOKENS, MAX_EXAMPLES, MAX_NAMES, MAX_FILLINGS = 30, 4, 2, 12
# The model compares across languages, so English rivals serve for all.
NEGATION = "don't"
REMARKS = ("the thing is on the table", "i was in the thing", "leave the thing")

Shape = tuple[str, tuple[str | Slot, ...]]  # a skill, and one way to word it


class Paraphrases:
    def __init__(self, profile: Profile, lexicon: Lexicon) -> None:
        self._profile, self._lexicon, self._embed = profile, lexicon, embedder(lexicon.code)
        self._spoken = SpokenNames.of(profile.phrases, lexicon)
        self._blockers = set(lexicon.syntax.blockers)

    def warm_up(self) -> None:
        self._embed.each([*self._shapes, *self._lexicon.syntax.non_commands])

    def nearest(self, tokens: Sequence[Token]) -> str | None:
        """A sentence in the profile's own wording, if one means the same and nothing else is nearer."""
        if not self._shapes or len(tokens) > MAX_TOKENS or any(token.text in self._blockers for token in tokens):
            return None
        text = as_written(tokens)
        quantities = [token.quantity for token in tokens if token.quantity]
        # A name outweighs the other words, so even the first look has the likeliest names in place.
        fitting = (shape for shape in self._shapes.values() if self._amounts(shape) == len(quantities))
        samples = {next(self._filled(shape, text, [])): shape for shape in fitting}
        shapes = [samples[sample] for _, sample in self._ranked(text, list(samples), WORTH_A_LOOK)[:MAX_EXAMPLES]]
        sentences = [each for shape in shapes for each in islice(self._filled(shape, text, quantities), MAX_FILLINGS)]
        best = self._ranked(text, sentences, WORTH_A_LOOK)[:MAX_EXAMPLES]
        if not best or best[0][0] < LEAST_LIKENESS:
            return None
        likeness, sentence = best[0]
        rivals = [*self._lexicon.syntax.non_commands, *(f"{NEGATION} {each}" for _, each in best)]
        rivals += [remark.replace("thing", name) for name in self._named_in(sentence) for remark in REMARKS]
        if not quantities:  # a number in words that the lexicon lacks must not get lost
            rivals += [sample for sample, shape in self._shapes.items() if self._amounts(shape)]
        return None if self._ranked(text, rivals, likeness) else sentence

    @cached_property
    def _shapes(self) -> dict[str, Shape]:
        """By a sample sentence: each example at its longest, and that without its quantities."""
        with_accents, shapes = Tokenizer(self._lexicon.model_copy(update={"plain_letters": {}})), {}
        for name, skill in self._profile.skills.items():
            for example in () if any(argument.words for argument in skill.args.values()) else skill.examples:
                longest = max(expansions(parse(example, with_accents, self._profile.rules)), key=len)
                whole = tuple(part for part in longest if isinstance(part, str) or not part.fixed)
                short = tuple(part for part in whole if isinstance(part, str) or not skill.args[part.name].unit)
                for parts in (whole, short) if any(skill.args[k].default for k in skill.args) else (whole,):
                    shapes[next(self._filled((name, parts), "", []), "")] = name, parts
        return {sample: shape for sample, shape in shapes.items() if sample}

    def _named_in(self, sentence: str) -> set[str]:
        return {name for names in self._profile.name_lists.values() for name in names if self._spoken(name) in sentence}

    def _amounts(self, shape: Shape) -> int:
        args = self._profile.skills[shape[0]].args
        return sum(bool(args[part.name].unit) for part in shape[1] if isinstance(part, Slot))

    def _filled(self, shape: Shape, text: str, quantities: Sequence[Quantity]) -> Iterator[str]:
        args, unused = self._profile.skills[shape[0]].args, iter(quantities)
        options = [[p] if isinstance(p, str) else self._values(args[p.name], text, unused) for p in shape[1]]
        return map(" ".join, product(*options))

    def _values(self, argument: Argument, text: str, quantities: Iterator[Quantity]) -> list[str]:
        if argument.unit:
            value, unit = next(quantities, (2, argument.unit))
            units = [unit] if unit else ["m", "cm", "ft"] if argument.unit == "m" else [argument.unit]
            return [self._lexicon.speak_quantity(value, each) for each in units]
        names = [self._spoken(name) for key in argument.names for name in self._profile.name_lists[key]]
        names = [name for _, name in self._ranked(text, names, -1)] if text else names
        return names[:MAX_NAMES] + [phrases[0] for phrases in argument.choices.values() if phrases]

    def _ranked(self, text: str, others: Sequence[str], least: float) -> list[tuple[float, str]]:
        likeness = (self._embed.each(others) @ self._embed(text)).tolist() if others else []
        return sorted({pair for pair in zip(likeness, others, strict=True) if pair[0] >= least}, reverse=True)
