"""A language's words that belong to no skill: numbers, units, stop words and stock replies."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from pydantic import Field

from edgevox_ros.paths import find_yaml, share_dir
from edgevox_ros.schema import Schema, read_yaml, validated
from edgevox_ros.skills import languages
from edgevox_ros.skills.templates import render

ENGLISH = "en"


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
    # Words that add nothing between one of `links_after` and a number, each with the digit that it sounds like.
    links: dict[str, str] = Field(default_factory=dict)
    links_after: list[str] = Field(default_factory=list)
    ambiguous: str = ""  # a regular expression for amounts that sound like others, and so always need a yes
    compounds: list[str] = Field(default_factory=list)  # how 21 to 99 are made, such as "{ones}und{tens}"
    spellings: dict[str, str] = Field(default_factory=dict)  # words, and the simpler ones that they are read as
    run_together: bool = False  # a whole number is written as one word
    decimal_comma: bool = False
    short_hundreds: Literal["one eighty", "one hundred eight", "none"] = "one eighty"  # a short way to say 180
    implied_parts: bool = False  # "meter and a half" needs no "one", and "one meter fifty" no "centimeters"

    def alike(self, before: str, word: str, after: str) -> set[str]:
        """What could stand in the word's place and give the same amount, as in "left to 90" and "left 90"."""
        if before in self.links_after and word.isdigit():
            return {link for link, digit in self.links.items() if digit != word[0]}
        return {*self.links, after} if before in self.links_after and word in self.links and after.isdigit() else set()


class Syntax(Schema):
    """What lets a few examples stand for many wordings."""

    determiners: list[str]
    prepositions: dict[str, list[str]]  # by the role that they give: goal, at, from, and others
    particles: list[str]
    harmless: list[str]  # words that change nothing that the robot can control
    blockers: list[str]  # words that may reverse or postpone an order, and so are never skipped
    parts: list[str] = Field(default_factory=list)  # "the top of" a thing is that thing
    name_endings: list[str]  # plurals and possessives
    pronouns: dict[str, list[str]]  # for a thing, a person and a place
    verbs: list[list[str]]  # each list means about the same
    other_verbs: list[str] = Field(default_factory=list)  # each means only itself
    not_a_verb: str = ".*"  # a regular expression for forms that give no order
    leads_on: str = ".*"  # and one for words after which a verb gives no order
    opposite_prefixes: list[str] = Field(default_factory=list)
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
    code: str  # from the language table, as are the stop words
    stop_words: list[str]
    numbers: NumberWords
    syntax: Syntax
    llm: LlmWording
    answers: AnswerWording
    units: dict[str, list[str]]  # singular, plural, then other spellings
    angles: dict[str, float]  # phrases that are a number of degrees
    hesitations: list[str]
    carrier_words: list[str]  # it changes no order if the recogniser is unsure of these
    negations: list[str]
    deferrals: list[str] = Field(default_factory=list)  # a sentence that begins so says when the rest is to happen
    answer_leads: list[str]  # may stand before the value in a short answer
    padding: str  # a pattern for what may stand before, between and after steps
    queue: str  # a pattern for what makes a plan wait for the running one
    correction: str  # a pattern for what takes back the words before it
    reason: str  # a pattern for how a remark before an order begins
    request: str  # and one for what ends it for certain
    slips: dict[str, str]  # what recognisers write, and what was said
    joint: str  # a pattern for what joins two steps
    stop_hint: str  # a template for the text that makes the spotter lean toward the stop words
    stop_tail: str  # a pattern for what adds nothing after a stop word
    controls: dict[str, str]  # a pattern for each sentence that steers the dialogue itself
    hint: str  # a template for the text that makes the recogniser lean toward the profile's names
    replies: dict[str, str]

    # For languages other than English.
    plain_letters: dict[str, str] = Field(default_factory=dict)  # each letter matches as its plain spelling
    elides: bool = False  # an apostrophe ends a word, as in "l'avant"
    one_letter_words: list[str] = Field(default_factory=list)  # any other lone letter is a false start
    no_also_negates: bool = False  # one word means "no" and "not", so only a pause after it makes it a correction
    lone_stop_words: list[str] = Field(default_factory=list)  # everyday words, which stop only if nothing else is said
    not_stops: list[str] = Field(default_factory=list)  # phrases in which a stop word means something else
    name_forms: dict[str, dict[str, str]] = Field(default_factory=dict)  # by form and article, what precedes a name

    @property
    def is_english(self) -> bool:
        return self.code == ENGLISH

    @property
    def unit_words(self) -> dict[str, str]:
        return {self.fold(word): unit for unit, words in self.units.items() for word in words}

    def fold(self, text: str) -> str:
        """The spelling by which words are compared."""
        return _folded(text, self.plain_letters)

    def reply(self, key: str, **values: Any) -> str:
        return str(render(self.replies[key], values))

    def speak_quantity(self, value: float, unit: str | None) -> str:
        number = f"{value:.3f}".rstrip("0").rstrip(".").replace(".", "," if self.numbers.decimal_comma else ".")
        return f"{number} {self.units[unit][abs(value) != 1]}" if unit and unit in self.units else number


@cache
def load_lexicon(language: str) -> Lexicon:
    """By its code in the language table, or the path of a file like en.yaml. What a file lacks stays English."""
    is_path = language.endswith((".yaml", ".yml"))
    code = ENGLISH if is_path else language.lower()
    stop_words = list(dict.fromkeys([*languages.language(code).stop_words, "stop"]))
    path = share_dir() / f"config/languages/{code}.yaml"
    data = _english() | {"code": code, "stop_words": stop_words}
    if is_path:
        path = find_yaml("language", language, "config/languages")
        data = _over_english(data, read_yaml(path))
    elif code != ENGLISH:
        data = _over_english(data, _for_matching(read_yaml(path)) if path.is_file() else _least(code, data))
    return validated(Lexicon, data, path)


@cache
def _english() -> dict[str, Any]:
    return read_yaml(share_dir() / f"config/languages/{ENGLISH}.yaml")


def _over_english(english: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    data = english | own | {key: english[key] | own.get(key, {}) for key in ("replies", "controls", "units", "llm")}
    data["syntax"] = {"non_commands": english["syntax"]["non_commands"]} | data["syntax"]
    if claims := own.get("llm", {}).get("claims"):  # a small model may answer in English all the same
        data["llm"]["claims"] = f"{english['llm']['claims']}|{claims}"
    return data


def _least(code: str, english: dict[str, Any]) -> dict[str, Any]:
    """For a language with no file: English, with its own yes and no, and with hints that hold no English."""
    own = read_yaml(share_dir() / "config/yes_and_no.yaml").get(code, {})
    return {
        **{
            key: english[key] | {k: f"{english[key][k]}|{v}" for k, v in own.items()} for key in ("controls", "answers")
        },
        "numbers": english["numbers"] | {"homophones": {}, "links": {}, "ambiguous": ""},
        "hint": "{{ robot_name }}.",
        "stop_hint": "OK. {{ words[0] | capitalize }}. OK.",
        "no_also_negates": True,
        "llm": {"instructions": f"{english['llm']['instructions']} Answer in English."},  # only that can be checked
    }


def _folded(text: str, plain_letters: Mapping[str, str]) -> str:
    text = unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    return "".join(plain_letters.get(letter, letter) for letter in text) if plain_letters else text


def _for_matching(data: dict[str, Any]) -> dict[str, Any]:
    """A file spells its words properly. Those that are compared with tokens are folded as tokens are."""

    def fold(value: Any) -> Any:
        if isinstance(value, dict):
            return {fold(key): fold(item) for key, item in value.items()}
        if isinstance(value, list):
            return [fold(item) for item in value]
        return _folded(value, data.get("plain_letters", {})) if isinstance(value, str) else value

    keys = "numbers angles syntax hesitations negations deferrals answer_leads joint lone_stop_words".split()
    return data | {key: fold(data[key]) for key in keys if key in data}
