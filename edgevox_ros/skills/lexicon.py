"""A language's words that belong to no skill: numbers, units, stop words and stock replies."""

from functools import cache
from typing import Any

from edgevox_ros.paths import find_yaml
from edgevox_ros.schema import Schema, read_yaml, validated
from edgevox_ros.skills.templates import render


class NumberWords(Schema):
    small: dict[str, int]  # below a hundred
    scales: dict[str, int]
    fractions: dict[str, float]
    articles: list[str]
    point: list[str]
    minus: list[str]
    plus: list[str]
    of: list[str]


class Lexicon(Schema):
    numbers: NumberWords
    units: dict[str, list[str]]  # singular, plural, then other spellings
    angles: dict[str, float]  # phrases that are a number of degrees
    hesitations: list[str]
    negations: list[str]
    answer_leads: list[str]  # may stand before the value in a short answer
    padding: str  # a pattern for what may stand before, between and after steps
    joint: str  # a pattern for what joins two steps
    stop_words: list[str]
    stop_hint: str  # a template for the text that makes the spotter lean toward them
    stop_tail: str  # a pattern for what adds nothing after a stop word
    controls: dict[str, str]  # a pattern for each sentence that steers the dialogue itself
    hint: str  # a template for the text that makes the recogniser lean toward the profile's names
    replies: dict[str, str]

    def reply(self, key: str, **values: Any) -> str:
        return str(render(self.replies[key], values))

    def speak_quantity(self, value: float, unit: str | None) -> str:
        number = f"{value:.3f}".rstrip("0").rstrip(".")
        return f"{number} {self.units[unit][abs(value) != 1]}" if unit and unit in self.units else number


@cache
def load_lexicon(language: str) -> Lexicon:
    path = find_yaml("language", language, "config/languages")
    return validated(Lexicon, read_yaml(path), path)
