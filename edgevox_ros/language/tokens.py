"""Text to tokens: lower-case words, with each quantity folded into one."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from edgevox_ros.language.quantities import Quantity, QuantityReader
from edgevox_ros.skills.lexicon import Lexicon

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_RATIO_SIGN = re.compile("([¼½¾⅓⅔])")
_WORD = re.compile(r"(?:(?<![\w.])-)?(?:\d+/\d+|\d+\.\d+|(?<![\w.])\.\d+|\d+)|[^\W\d_]+(?:'[^\W\d_]+)*|[°%]|[,.;:!?]")
_SOUND_TAG = re.compile(r"\[(?:noise|laughter|music|cough|blank_audio|inaudible)\]", re.IGNORECASE)
_PLAIN_SIGNS = str.maketrans("\N{RIGHT SINGLE QUOTATION MARK}\N{FRACTION SLASH}\N{MINUS SIGN}", "'/-")
_BREAKS = frozenset(",.;:!?")


class Token(NamedTuple):
    text: str  # the same for all ways to say one quantity
    quantity: Quantity | None = None
    raw: str = ""  # as it was written
    after_break: bool = False  # punctuation or a hesitation came before it


def _written_words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", _RATIO_SIGN.sub(r" \1", text.replace("\N{MASCULINE ORDINAL INDICATOR}", "°")))
    return _WORD.findall(_THOUSANDS.sub("", _SOUND_TAG.sub(",", text).translate(_PLAIN_SIGNS)))


def words_of(text: str) -> list[str]:
    """Words and numerals in lower case, and the punctuation that ends a phrase."""
    return [word.lower() for word in _written_words(text)]


class Tokenizer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._quantities = QuantityReader(lexicon)
        self._breaks = _BREAKS.union(lexicon.hesitations)
        self._homophones = lexicon.numbers.homophones
        self._units = {word for words in lexicon.units.values() for word in words}

    def __call__(self, text: str) -> list[Token]:
        # Punctuation and hesitations stay until quantities are read, so "twenty, three feet" is never 23.
        written = _written_words(text)
        words = [word.lower() for word in written]
        for at, (word, following) in enumerate(pairwise(words)):
            if following in self._units:
                words[at] = self._homophones.get(word, word)
        tokens, at = [], 0
        while at < len(words):
            after_break = at > 0 and words[at - 1] in self._breaks
            quantity, end = self._quantities.read(words, at) or (None, at + 1)
            if words[at] not in self._breaks:
                plain = f"{quantity.value:g} {quantity.unit or ''}".strip() if quantity else words[at]
                tokens.append(Token(plain, quantity, " ".join(written[at:end]), after_break))
            at = end
        return tokens

    def phrase(self, text: str) -> tuple[str, ...]:
        return tuple(token.text for token in self(text))
