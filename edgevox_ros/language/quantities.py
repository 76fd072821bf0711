"""Numbers and units in a run of words: "a meter and a half", "1 point 5 m", "one eighty degrees"."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from edgevox_ros.language.number_words import small_numbers
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.units import UNITS, convert

_DIGITS = re.compile(r"-?(\d{1,12}(\.\d+)?|\.\d+)", re.ASCII)
_RATIO = re.compile(r"(\d{1,4})/([1-9]\d{0,3})", re.ASCII)
_SUBUNITS = {("m", "cm"), ("cm", "mm"), ("ft", "in"), ("min", "s"), ("h", "min")}

Read = tuple[float, int]  # a value, and the index after its last word


class Quantity(NamedTuple):
    value: float
    unit: str | None  # None for a bare number

    def fits(self, unit: str) -> bool:
        return UNITS[self.unit or "number"].dimension == UNITS[unit].dimension


class QuantityReader:
    """Each `_method(at)` reads the longest thing of its kind that starts at that index, or gives None."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._numbers, self._small = lexicon.numbers, small_numbers(lexicon.numbers)
        self._units = lexicon.unit_words
        self._angles = [(phrase.split(), degrees) for phrase, degrees in lexicon.angles.items()]
        numbers = self._numbers
        self._openers = {*self._small, *numbers.scales, *numbers.fractions, *numbers.articles, *numbers.point}
        self._openers |= {*numbers.minus, *(words[0] for words, _ in self._angles)}
        self._openers.update(self._units if numbers.implied_parts else ())

    def read(self, words: Sequence[str], at: int) -> tuple[Quantity, int] | None:
        """The quantity that starts at `at`, and the index after it."""
        if words[at] not in self._openers and not words[at][-1].isdigit():
            return None
        for phrase, degrees in self._angles:
            if list(words[at : at + len(phrase)]) == phrase:
                return Quantity(degrees, "deg"), at + len(phrase)
        padded = [*words, *[""] * 6]  # so that looking ahead needs no bounds checks
        is_negative = padded[at] in self._numbers.minus
        found = self._measure(padded, at + is_negative)
        if found is None:
            return None
        (value, unit), end = found
        after_joint = end + (padded[end] in self._numbers.plus)
        rest = self._measure(padded, after_joint)
        if unit == "m" and rest and after_joint == end and self._are_centimeters(rest[0]):
            rest = Quantity(rest[0].value, "cm"), rest[1]
        if unit and rest and rest[0].unit and (unit, rest[0].unit) in _SUBUNITS:
            part = convert(rest[0].value, rest[0].unit, unit)
            if 0 < part < 1 <= value:  # "two feet six inches"
                value, end = value + part, rest[1]
        return Quantity(round(-value if is_negative else value, 9), unit), end

    def _are_centimeters(self, rest: Quantity) -> bool:
        return self._numbers.implied_parts and rest.unit is None and rest.value in range(10, 100)

    def _measure(self, words: list[str], at: int) -> tuple[Quantity, int] | None:
        if fraction := self._fraction(words, at):  # "three quarters of a meter"
            end = fraction[1] + (words[fraction[1]] in self._numbers.of)
            end += words[end] in self._numbers.articles
            if words[end] in self._units:
                return Quantity(fraction[0], self._units[words[end]]), end + 1
            return None
        number = self._decimal(words, at)
        if number is None and words[at] in self._numbers.articles and words[at + 1] in self._units:
            number = 1, at + 1
        if self._numbers.implied_parts and words[at] in self._units and self._plus_fraction(words, (0, at + 1))[0]:
            number = 1, at
        if number is None:
            return None
        value, end = self._plus_fraction(words, number)
        unit = self._units.get(words[end])
        if unit:
            more, after = self._plus_fraction(words, (value, end + 1))  # "a meter and a half"
            value, end = (more, after) if words[after] not in self._units else (value, end + 1)
        return Quantity(value, unit), end

    def _plus_fraction(self, words: list[str], number: Read) -> Read:
        value, end = number
        has_joint = words[end] in self._numbers.plus
        fraction = self._fraction(words, end + has_joint) if has_joint or _RATIO.fullmatch(words[end]) else None
        if fraction is None or words[fraction[1]] in (*self._numbers.articles, *self._numbers.of):
            return number
        return value + fraction[0], fraction[1]

    def _fraction(self, words: list[str], at: int) -> Read | None:
        if ratio := _RATIO.fullmatch(words[at]):
            return int(ratio[1]) / int(ratio[2]), at + 1
        count, end = (1, at + 1) if words[at] in self._numbers.articles else self._below_100(words, at) or (1, at)
        part = self._numbers.fractions.get(words[end])
        return (count * part, end + 1) if part else None

    def _decimal(self, words: list[str], at: int) -> Read | None:
        whole = self._whole(words, at)
        value, end = whole or (0, at)
        if words[end] not in self._numbers.point or value != int(value):
            return whole
        digits, after = "", end + 1
        while True:
            if words[after].isascii() and words[after].isdigit() and not digits:
                digits, after = words[after], after + 1
            elif (group := self._below_100(words, after)) and (group[0] < 10 or not digits):
                digits, after = digits + str(group[0]), group[1]
            else:
                break
        if not digits:
            return whole
        return float(f"{'-' if words[at][0] == '-' else ''}{abs(int(value))}.{digits}"), after

    def _whole(self, words: list[str], at: int, below: float = float("inf")) -> Read | None:
        count: Read | None
        if _DIGITS.fullmatch(words[at]):
            count = float(words[at]), at + 1
        elif words[at + (words[at] in self._numbers.articles)] in self._numbers.scales:
            count = 1, at + (words[at] in self._numbers.articles)
        elif (count := self._below_100(words, at)) is None:
            return None
        elif 1 <= count[0] <= 3 and below > 1000 and self._numbers.short_hundreds == "one eighty":
            tens = self._below_100(words, count[1])
            if tens and tens[0] >= 20:
                return count[0] * 100 + tens[0], tens[1]
        value, end = count
        while (scale := self._numbers.scales.get(words[end])) and value < scale:
            value, end = value * scale, end + 1
            after_joint = end + (words[end] in self._numbers.plus)
            if not self._fraction(words, after_joint) and (rest := self._whole(words, after_joint, scale)):
                is_short = self._numbers.short_hundreds == "one hundred eight" and after_joint == end and rest[0] < 10
                value, end = value + rest[0] * (scale // 10 if is_short else 1), rest[1]
        return (value, end) if value < below else None

    def _below_100(self, words: list[str], at: int) -> tuple[int, int] | None:
        value = self._small.get(words[at])
        if value is None:
            return None
        ones = self._small.get(words[at + 1], 0)
        return (value + ones, at + 2) if value >= 20 and 0 < ones < 10 else (value, at + 1)
