"""Text to tokens: lower-case words, with each quantity folded into one."""

import re
import unicodedata
from typing import NamedTuple

from edgevox_ros.language.quantities import Quantity, QuantityReader
from edgevox_ros.skills.lexicon import Lexicon

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_RATIO_SIGN = re.compile("([¼½¾⅓⅔])")
_WORD = re.compile(r"(?:(?<![\w.])-)?(?:\d+/\d+|\d+\.\d+|(?<![\w.])\.\d+|\d+)|[^\W\d_]+(?:'[^\W\d_]+)*|[°%]|[,.;:!?]")
_BREAKS = frozenset(",.;:!?")


class Token(NamedTuple):
    text: str  # the same for all ways to say one quantity
    quantity: Quantity | None = None


def words_of(text: str) -> list[str]:
    """Words and numerals, and the punctuation that ends a phrase."""
    text = unicodedata.normalize("NFKC", _RATIO_SIGN.sub(r" \1", text.replace("\N{MASCULINE ORDINAL INDICATOR}", "°")))
    for fancy, plain in (
        ("\N{RIGHT SINGLE QUOTATION MARK}", "'"),
        ("\N{FRACTION SLASH}", "/"),
        ("\N{MINUS SIGN}", "-"),
    ):
        text = text.replace(fancy, plain)
    return _WORD.findall(_THOUSANDS.sub("", text.lower()))


class Tokenizer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._quantities = QuantityReader(lexicon)
        self._hesitations = frozenset(lexicon.hesitations)

    def __call__(self, text: str) -> list[Token]:
        # Punctuation and hesitations stay until quantities are read, so "twenty, three feet" is never 23.
        words = words_of(text)
        tokens, at = [], 0
        while at < len(words):
            if found := self._quantities.read(words, at):
                quantity, at = found
                tokens.append(Token(f"{quantity.value:g} {quantity.unit or ''}".strip(), quantity))
                continue
            if words[at] not in _BREAKS and words[at] not in self._hesitations:
                tokens.append(Token(words[at]))
            at += 1
        return tokens

    def phrase(self, text: str) -> tuple[str, ...]:
        return tuple(token.text for token in self(text))
