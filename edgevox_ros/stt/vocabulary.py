"""What the recogniser should expect. See msg/Vocabulary.msg."""

from itertools import accumulate, chain, zip_longest
from typing import NamedTuple

from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.templates import render

MAX_NAME_CHARACTERS = 420  # a longer hint slows every decode


class Vocabulary(NamedTuple):
    language: str
    robot_name: str
    example: str
    names: list[str]

    @classmethod
    def of(cls, interpreter: Interpreter) -> "Vocabulary":
        """The hint is short, so a name whose words are all in it already is left out, and the lists take turns."""
        profile, words, names = interpreter.profile, set[str](), []
        lists = [
            sorted(map(interpreter.spoken, names), key=lambda name: len(name.split()))
            for names in profile.name_lists.values()
        ]
        for name in filter(None, chain.from_iterable(zip_longest(*lists))):
            if not words.issuperset(name.split()):
                words.update(name.split())
                names.append(name)
        first = next((name for name, skill in profile.skills.items() if skill.acts), None)
        example = next(interpreter.sample_sentences(first), "") if first else ""
        example = ". ".join(filter(None, (example, profile.phrases.get(f"hint_{profile.language}"))))
        return cls(profile.language, profile.name, example, names)

    @property
    def hint(self) -> str:
        lengths = accumulate(len(name) + 2 for name in self.names)
        names = [name for name, length in zip(self.names, lengths, strict=True) if length <= MAX_NAME_CHARACTERS]
        return str(render(load_lexicon(self.language).hint, self._asdict() | {"names": names}))
