"""Reading an argument's value from tokens."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from edgevox_ros.errors import unknown
from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Argument, Value
from edgevox_ros.skills.spoken_names import SpokenNames
from edgevox_ros.skills.units import convert

ANY_QUANTITY = "#"


class Reading(NamedTuple):
    value: Value
    said: str | None = None  # a quantity in the speaker's own unit
    known: bool = True  # else the value is the words that stood where a value belongs
    pronoun: bool = False  # the value is a word such as "it"
    assumed: bool = False  # more words could yet change it


class NameIndex:
    """Finds names and their aliases in tokens, however many there are."""

    def __init__(
        self, phrases_by_value: Mapping[Value, Sequence[str]], tokenizer: Tokenizer, endings: Sequence[str] = ()
    ) -> None:
        self.values: dict[tuple[str, ...], Value] = {}
        for value, phrases in phrases_by_value.items():
            for phrase in filter(None, map(tokenizer.phrase, phrases)):
                # A name that is also another's alias means itself.
                if phrase not in self.values or phrase == tokenizer.phrase(str(value)):
                    self.values[phrase] = value
        for phrase, value in list(self.values.items()):
            for ending in endings:
                self.values.setdefault((*phrase[:-1], phrase[-1] + ending), value)
        self.names = set(phrases_by_value)
        self.openers = {phrase[0] for phrase in self.values}
        self._longest = max(map(len, self.values), default=0)

    def at(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, Value]]:
        if start < len(tokens) and tokens[start].text in self.openers:
            words = tuple(token.text for token in tokens[start : start + self._longest])
            for length in range(len(words), 0, -1):
                if words[:length] in self.values:
                    yield start + length, self.values[words[:length]]


class ValueReader:
    """Reads one argument."""

    def __init__(self, argument: Argument, indexes: list[NameIndex], lexicon: Lexicon) -> None:
        self.argument, self.indexes, self._lexicon = argument, indexes, lexicon
        self._pronouns = {word for words in lexicon.syntax.pronouns.values() for word in words}

    @property
    def openers(self) -> set[str]:
        return set().union({ANY_QUANTITY} if self.argument.unit else (), *(index.openers for index in self.indexes))

    def at(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, Reading]]:
        for index in self.indexes:
            yield from ((end, Reading(value)) for end, value in index.at(tokens, start))
        if self.argument.names and start < len(tokens) and tokens[start].text in self._pronouns:
            yield start + 1, Reading(tokens[start].text, pronoun=True)
        for end in range(start + 1, min(start + (self.argument.words or 0), len(tokens)) + 1):
            if self.argument.one_clause and tokens[end - 1].text in self._lexicon.joint.split("|"):
                break
            yield end, Reading(" ".join(token.raw for token in tokens[start:end]))
        unit = self.argument.unit
        quantity = tokens[start].quantity if unit and start < len(tokens) else None
        if unit and quantity and (quantity.fits(unit) or (quantity.unit is None and self.argument.unit_optional)):
            said_unit = quantity.unit or unit
            said = self._lexicon.speak_quantity(quantity.value, said_unit)
            yield start + 1, Reading(convert(quantity.value, said_unit, unit), said, assumed=quantity.unit is None)

    def sample(self) -> str:
        argument = self.argument
        if argument.unit:
            return self._lexicon.speak_quantity(min(max(argument.min or 2, 2), argument.max or 2), argument.unit)
        return " ".join(next((phrase for index in self.indexes for phrase in index.values), ()))

    def fits(self, name: Value) -> bool:
        return any(name in index.names for index in self.indexes)

    def fixed(self, text: str) -> Reading:
        """The value of {argument=text} in a pattern, or of {argument=text?} if assumed. Raises ValueError."""
        if text.endswith("?"):
            return self.fixed(text[:-1])._replace(assumed=True)
        if self.argument.unit:
            return Reading(float(text))
        values = [*self.argument.choices, *(value for index in self.indexes for value in index.values.values())]
        by_text = {str(value).lower(): value for value in values}
        if text.lower() not in by_text:
            raise ValueError(unknown("value", text, by_text))
        return Reading(by_text[text.lower()])


def value_readers(profile: Profile, lexicon: Lexicon, tokenizer: Tokenizer) -> dict[str, dict[str, ValueReader]]:
    """A reader for each argument of each skill."""
    spoken, endings = SpokenNames.of(profile.phrases, lexicon), lexicon.syntax.name_endings
    lists = {
        key: NameIndex({name: [spoken(name), name, *aliases] for name, aliases in names.items()}, tokenizer, endings)
        for key, names in profile.name_lists.items()
    }

    def reader(argument: Argument) -> ValueReader:
        indexes = [lists[key] for key in argument.names]
        choices: dict[Value, list[str]] = dict(argument.choices.items())
        for phrase, amount in argument.amounts.items():
            choices.setdefault(amount, []).append(phrase)
        return ValueReader(argument, [*indexes, NameIndex(choices, tokenizer)], lexicon)

    return {name: {key: reader(arg) for key, arg in skill.args.items()} for name, skill in profile.skills.items()}
