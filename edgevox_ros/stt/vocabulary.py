"""What the recogniser should expect. See msg/Vocabulary.msg."""

from typing import NamedTuple

from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.templates import render


class Vocabulary(NamedTuple):
    language: str
    robot_name: str
    names: list[str]

    @classmethod
    def of(cls, profile: Profile) -> "Vocabulary":
        names = dict.fromkeys(name for names in profile.name_lists.values() for name in names)
        return cls(profile.language, profile.name, list(names))

    @property
    def hint(self) -> str:
        return str(render(load_lexicon(self.language).hint, self._asdict()))
