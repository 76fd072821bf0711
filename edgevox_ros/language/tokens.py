"""Text to tokens: lower-case words, with each quantity folded into one."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from edgevox_ros.language.number_words import NumberSpelling
from edgevox_ros.language.quantities import Quantity, QuantityReader
from edgevox_ros.skills.lexicon import Lexicon

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_RATIO_SIGN = re.compile("([¼½¾⅓⅔])")
_THOUSANDS_DOT, _DECIMAL_COMMA = re.compile(r"(?<=[1-9])\.(?=\d{3}\b)"), re.compile(r"(?<=\d),(?=\d)")
_MARKS = "".join(sign for sign in map(chr, range(0x300, 0x3100)) if unicodedata.category(sign)[0] == "M")
# Thai, Lao, Burmese, Khmer, kana and Han have no spaces, and Korean joins endings on. Each letter is a token.
_UNSPACED = r"\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_LETTERS = rf"(?:[^\W\d_{_UNSPACED}][{_MARKS}]*)+"
_NUMERAL = r"(?:(?<![\w.])-)?(?:\d+/\d+|\d+\.\d+|(?<![\w.])\.\d+|\d+)"
_WORD = re.compile(rf"{_NUMERAL}|{_LETTERS}(?:'{_LETTERS})*|[^\W\d_][{_MARKS}]*|[°%]|[,.;:!?]")
_UNSPOKEN = re.compile(r"[\u064b-\u0652\u200c\u200d\ufe00-\ufe0f]")  # Arabic vowel signs, joiners, glyph variants
_SOUND_TAG = re.compile(r"\[(?:noise|laughter|music|cough|blank_audio|inaudible)\]", re.IGNORECASE)
_PLAIN_SIGNS = str.maketrans(
    "\N{RIGHT SINGLE QUOTATION MARK}\N{FRACTION SLASH}\N{MINUS SIGN}\N{IDEOGRAPHIC FULL STOP}\N{IDEOGRAPHIC COMMA}"
    "\N{DEVANAGARI DANDA}\N{ARABIC COMMA}\N{ARABIC QUESTION MARK}",
    "'/-.,.,?",
)
_BREAKS = frozenset(",.;:!?")


class Token(NamedTuple):
    text: str  # the same for all ways to say one quantity
    quantity: Quantity | None = None
    raw: str = ""  # as it was written
    after_break: bool = False  # punctuation or a hesitation came before it


def _written_words(text: str, decimal_comma: bool = False) -> list[str]:
    text = unicodedata.normalize("NFKC", _RATIO_SIGN.sub(r" \1", text.replace("\N{MASCULINE ORDINAL INDICATOR}", "°")))
    text = _UNSPOKEN.sub("", _SOUND_TAG.sub(",", text).translate(_PLAIN_SIGNS))
    return _WORD.findall(
        _DECIMAL_COMMA.sub(".", _THOUSANDS_DOT.sub("", text)) if decimal_comma else _THOUSANDS.sub("", text)
    )


def words_of(text: str) -> list[str]:
    """Words and numerals in lower case, and the punctuation that ends a phrase."""
    return [word.lower() for word in _written_words(text)]


def as_written(tokens: Sequence[Token]) -> str:
    """Less the punctuation, and less the spaces of a script that needs none."""
    return re.sub(rf"(?<=[{_UNSPACED}]) (?=[{_UNSPACED}])", "", " ".join(token.raw for token in tokens))


class Tokenizer:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._quantities, self._number_words = QuantityReader(lexicon), NumberSpelling(lexicon)
        self._breaks = _BREAKS.union(lexicon.hesitations)
        self._homophones = lexicon.numbers.homophones
        self._units = lexicon.unit_words

    def __call__(self, text: str) -> list[Token]:
        # Punctuation and hesitations stay until quantities are read, so "twenty, three feet" is never 23.
        words, written = self._number_words(self._written(text))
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

    def words(self, text: str) -> list[Token]:
        """With no quantities read, and with the punctuation left in. It is quick on a text of any length."""
        words = [self._lexicon.fold(word) for word in self._written(text)]
        return [Token(word, after_break=before in _BREAKS) for before, word in pairwise(["", *words])]

    def _written(self, text: str) -> list[str]:
        words = _written_words(text, self._lexicon.numbers.decimal_comma)
        return [part for word in words for part in word.split("'")] if self._lexicon.elides else words
