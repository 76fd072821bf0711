"""Numbers and units respelled so that each is one word, however a language joins or parts them."""

import re
from collections.abc import Sequence
from itertools import product

from edgevox_ros.skills.lexicon import Lexicon, NumberWords


def small_numbers(numbers: NumberWords) -> dict[str, int]:
    """The listed ones, and their compounds."""
    words = dict.fromkeys(numbers.articles, 1) | numbers.small
    tens = [word for word, value in words.items() if value >= 20 and value % 10 == 0]
    ones = [word for word, value in words.items() if 0 < value < 10]
    made = {
        form.format(tens=ten, ones=one): words[ten] + words[one]
        for form, ten, one in product(numbers.compounds, tens, ones)
    }
    return made | numbers.small


class NumberSpelling:
    def __init__(self, lexicon: Lexicon) -> None:
        numbers, self._fold = lexicon.numbers, lexicon.fold
        small = small_numbers(numbers)
        self._read_as = {phrase: [phrase] for phrase in (*small, *lexicon.unit_words) if " " in phrase}
        self._read_as |= {phrase: simpler.split() for phrase, simpler in numbers.spellings.items()}
        self._longest = max((len(phrase.split()) for phrase in self._read_as), default=0)
        parts = [*small, *numbers.scales, *numbers.articles, *numbers.plus, *numbers.spellings]
        self._part = re.compile("|".join(sorted(parts, key=len, reverse=True))) if numbers.run_together else None

    def __call__(self, written: Sequence[str]) -> tuple[list[str], list[str]]:
        """The words as they are compared, and each as it was written."""
        pairs = [pair for raw in written for pair in self._parted(raw)]
        words, raws, at = [], [], 0
        while at < len(pairs):
            read_as, end = self._longest_phrase(pairs, at)
            words += read_as
            raws += [" ".join(raw for _, raw in pairs[at:end])] if len(read_as) == 1 else read_as
            at = end
        return words, raws

    def _longest_phrase(self, pairs: list[tuple[str, str]], at: int) -> tuple[list[str], int]:
        for end in range(min(at + self._longest, len(pairs)), at, -1):
            if read_as := self._read_as.get(" ".join(word for word, _ in pairs[at:end])):
                return read_as, end
        return [pairs[at][0]], at + 1

    def _parted(self, raw: str) -> list[tuple[str, str]]:
        word = self._fold(raw)
        parts = self._part.findall(word) if self._part else []
        return [(part, part) for part in parts] if len(parts) > 1 and "".join(parts) == word else [(word, raw)]
