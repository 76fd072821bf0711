"""Finding the robot's name at the start or the end of a sentence."""

from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.tokens import Token, Tokenizer

MIN_LIKENESS = 0.81  # one wrong letter in six passes; "shout" for "Scout" does not


class Address:
    def __init__(self, names: Mapping[str, Sequence[str]], tokenizer: Tokenizer, padding: Phrases) -> None:
        phrases = {phrase: name for name in names for phrase in map(tokenizer.phrase, names[name]) if phrase}
        self._names = {"".join(p): name for p, name in phrases.items()}  # recognisers split and join names freely
        self._most_words = max(map(len, phrases), default=0) + 1
        self._padding = padding

    def split(self, tokens: Sequence[Token]) -> tuple[str, list[Token]]:
        """The name that is there, if any, and the sentence without it."""
        starts = [0]
        while ends := self._padding.ends(tokens, starts[-1]):
            starts.append(max(ends))
        lengths = range(1, self._most_words + 1)
        spans = [(start, start + length) for start in starts for length in lengths]
        spans += [(len(tokens) - length, len(tokens)) for length in lengths]
        scored = [(self._likeness(tokens[a:b]), -a, b) for a, b in spans if 0 <= a < b <= len(tokens)]
        (likeness, name), minus_start, end = max(scored, default=((0, ""), 0, 0))
        if likeness < MIN_LIKENESS:
            return "", list(tokens)
        return name, [*tokens[:-minus_start], *tokens[end:]]

    def _likeness(self, tokens: Sequence[Token]) -> tuple[float, str]:
        heard = "".join(token.text for token in tokens)
        close = (name for name in self._names if abs(len(name) - len(heard)) <= len(name) // 3)
        return max(((SequenceMatcher(None, heard, n).ratio(), self._names[n]) for n in close), default=(0, ""))
