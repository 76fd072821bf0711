"""The hard stop words, as both the recogniser and the agent find them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.tokens import Token, Tokenizer, words_of
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.templates import render

LOOKALIKE_LETTERS = 3


def _spans(phrases: Sequence[Sequence[str]], words: list[str]) -> Iterator[tuple[int, int]]:
    for phrase in filter(None, phrases):
        starts = (at for at, word in enumerate(words) if word == phrase[0])
        yield from ((at, at + len(phrase)) for at in starts if words[at : at + len(phrase)] == phrase)


class StopWords:
    def __init__(self, profile: Profile) -> None:
        lexicon = load_lexicon(profile.language)
        self._tokenizer = tokenizer = Tokenizer(lexicon)
        self._lone = set(lexicon.lone_stop_words)
        anywhere = [phrase for phrase in lexicon.stop_words if lexicon.fold(phrase) not in self._lone]
        self.phrases = [phrase.lower() for phrase in anywhere + profile.stopping.words]
        self.hint = str(render(lexicon.stop_hint, {"words": self.phrases}))
        self.robot_name = profile.name.lower()
        self._split, self._not_stops = list(map(self._words, self.phrases)), list(map(self._words, lexicon.not_stops))
        self._joint = Phrases(lexicon.joint, tokenizer)
        self._says_nothing = Phrases(f"{lexicon.padding}|{lexicon.stop_tail}|{lexicon.joint}", tokenizer).words
        names = (name for spellings in profile.wake_words.values() for name in spellings)
        self._says_nothing.update(self._lone, lexicon.negations, lexicon.hesitations, *map(self._words, names))

    def end_of_last(self, tokens: Sequence[Token]) -> int | None:
        """The index after the last stop word."""
        words = [token.text for token in tokens]
        spans = [(a, b) for a, b in _spans(self._not_stops, words) if not any(t.after_break for t in tokens[a + 1 : b])]
        harmless = {at for start, end in spans for at in range(start, end)}
        ends = [end for start, end in _spans(self._split, words) if start not in harmless]
        return max((*ends, *self._lone_ends(tokens)), default=None)

    def found_in(self, text: str) -> bool:
        return self.end_of_last(self._tokenizer.words(text)) is not None

    def lookalike_in(self, text: str) -> bool:
        """Whether a word begins as a stop word does, as "stock" and "stopped" do. The spotter may fire on it."""
        beginnings = tuple(phrase[:LOOKALIKE_LETTERS] for phrase in self.phrases)
        return any(word.startswith(beginnings) for word in words_of(text))

    def _lone_ends(self, tokens: Sequence[Token]) -> Iterator[int]:
        """Spanish "para" is "stop" in "¡para ya!", and "towards" in "para atrás"."""
        if not self._lone:
            return
        breaks = [at for at, token in enumerate(tokens) if token.after_break or self._joint.ends(tokens, at)]
        for start, end in pairwise([0, *breaks, len(tokens)]):
            words = {token.text for token in tokens[start:end] if token.text[0].isalnum()}
            if words & self._lone and words <= self._says_nothing:
                yield end

    def _words(self, text: str) -> list[str]:
        return [token.text for token in self._tokenizer.words(text)]
