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
    homophones: dict[str, str]  # read as numbers before a unit


class Syntax(Schema):
    """What lets a few examples stand for many wordings."""

    determiners: list[str]
    prepositions: dict[str, list[str]]  # by the role that they give: goal, at, from, and others
    particles: list[str]
    harmless: list[str]  # words that change nothing that the robot can control
    blockers: list[str]  # words that may reverse or postpone an order, and so are never skipped
    parts: list[str]  # "the top of" a thing is that thing
    name_endings: list[str]  # plurals and possessives
    pronouns: dict[str, list[str]]  # for a thing, a person and a place
    verbs: list[list[str]]  # each list means about the same
    other_verbs: list[str]  # each means only itself
    not_a_verb: str  # a regular expression for forms that give no order
    leads_on: str  # and one for words after which a verb gives no order
    opposite_prefixes: list[str]
    non_commands: list[str]


class LlmWording(Schema):
    instructions: str
    dialogues: list[list[str]]  # each alternates between the person and the model
    result: str  # begins a message with what the skills answered
    condition: str  # a regular expression for words that make an order depend on a fact
    condition_parts: str  # one for all before such an order, with a group `question` or `statement`
    judge: str  # a template that asks whether the facts meet it
    claims: str  # a regular expression for words that promise or report an action


class AnswerWording(Schema):
    """Each is a pattern."""

    yes: str
    no: str
    unsure: str  # words that make any answer doubtful
    name_leads: str


class Lexicon(Schema):
    numbers: NumberWords
    syntax: Syntax
    llm: LlmWording
    answers: AnswerWording
    units: dict[str, list[str]]  # singular, plural, then other spellings
    angles: dict[str, float]  # phrases that are a number of degrees
    hesitations: list[str]
    carrier_words: list[str]  # it changes no order if the recogniser is unsure of these
    negations: list[str]
    answer_leads: list[str]  # may stand before the value in a short answer
    padding: str  # a pattern for what may stand before, between and after steps
    queue: str  # a pattern for what makes a plan wait for the running one
    correction: str  # a pattern for what takes back the words before it
    reason: str  # a pattern for how a remark before an order begins
    request: str  # and one for what ends it for certain
    slips: dict[str, str]  # what recognisers write, and what was said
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
