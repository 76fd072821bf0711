"""Making text speakable."""

import re
from textwrap import wrap

from edgevox_ros.skills.lexicon import Lexicon

MAX_SENTENCE_CHARACTERS = 200
_LINK = re.compile(r"\[([^\]]*)\]\([^)]*\)")
_SENTENCE_END = re.compile(r"(?<=[.!?\u061f\u0964])\s+|(?<=[\u3002\uff01\uff1f])\s*")  # Arabic, Hindi and CJK too
_MARKUP = re.compile(r"[*`#~\[\]<>{}|]")  # Piper would read [[...]] as phonemes


def without_markup(text: str) -> str:
    return " ".join(_MARKUP.sub("", _LINK.sub(r"\1", text)).replace("_", " ").split())


def speakable(text: str, lexicon: Lexicon) -> str:
    """Without markup, and with units and decimals as words."""
    text = without_markup(text)
    units = {word: unit for unit, words in lexicon.units.items() for word in words[2:]}

    def spell_unit(match: re.Match[str]) -> str:
        value = float(match[1].replace(",", "."))
        return lexicon.speak_quantity(value, units[match[2]]) if match[2] in units else match[0]

    point = "[.,]" if lexicon.numbers.decimal_comma else r"\."
    text = re.sub(rf"(\d+(?:{point}\d+)?) ?([^\W\d_]+\b|[°%])", spell_unit, text)
    return re.sub(rf"(?<=\d){point}(\d+)", lambda match: f" {lexicon.numbers.point[0]} {' '.join(match[1])}", text)


def sentences(text: str) -> list[str]:
    """Long ones are split at a space, so that the first sound comes soon."""
    pieces = (piece for sentence in _SENTENCE_END.split(text) for piece in wrap(sentence, MAX_SENTENCE_CHARACTERS))
    return [piece for piece in pieces if any(map(str.isalnum, piece))]
