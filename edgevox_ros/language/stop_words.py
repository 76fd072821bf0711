"""The hard stop words, as both the recogniser and the agent find them."""

from collections.abc import Sequence

from edgevox_ros.language.tokens import words_of
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.templates import render

LOOKALIKE_LETTERS = 3


class StopWords:
    def __init__(self, profile: Profile) -> None:
        lexicon = load_lexicon(profile.language)
        self.phrases = [phrase.lower() for phrase in lexicon.stop_words + profile.stopping.words]
        self.hint = str(render(lexicon.stop_hint, {"words": self.phrases}))
        self.robot_name = profile.name.lower()
        self._split = [words for words in map(words_of, self.phrases) if words]

    def end_of_last(self, words: Sequence[str]) -> int | None:
        """The index after the last stop word."""
        ends = (
            at + len(phrase)
            for phrase in self._split
            for at, word in enumerate(words)
            if word == phrase[0] and list(words[at : at + len(phrase)]) == phrase
        )
        return max(ends, default=None)

    def found_in(self, text: str) -> bool:
        return self.end_of_last(words_of(text)) is not None

    def lookalike_in(self, text: str) -> bool:
        """Whether a word begins as a stop word does, as "stock" and "stopped" do. The spotter may fire on it."""
        beginnings = tuple(phrase[:LOOKALIKE_LETTERS] for phrase in self.phrases)
        return any(word.startswith(beginnings) for word in words_of(text))
