import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgevox_ros.language.tokens import Tokenizer
from edgevox_ros.skills.lexicon import load_lexicon

LEXICON = load_lexicon("en")
NAMES = {value: word for word, value in LEXICON.numbers.small.items()}


def quantities(text):
    return [tuple(token.quantity) for token in Tokenizer(LEXICON)(text) if token.quantity]


def in_words(number, joint):
    for scale, word in ((1000, "thousand"), (100, "hundred")):
        if number >= scale:
            rest = f" {joint}{in_words(number % scale, joint)}" if number % scale else ""
            return f"{in_words(number // scale, joint)} {word}{rest}"
    return NAMES.get(number) or f"{NAMES[number // 10 * 10]}-{NAMES[number % 10]}"


@pytest.mark.parametrize(
    "text, value, unit",
    [
        ("1 point 5 meters", 1.5, "m"),
        ("half a meter", 0.5, "m"),
        ("a half meter", 0.5, "m"),
        ("a meter and a half", 1.5, "m"),
        ("two and a quarter inches", 2.25, "in"),
        ("three quarters of a yard", 0.75, "yd"),
        ("1 1/2 ft", 1.5, "ft"),
        ("1½ m", 1.5, "m"),
        ("point two five metres", 0.25, "m"),
        (".5m", 0.5, "m"),
        ("two feet six inches", 2.5, "ft"),
        ("one meter and twenty centimeters", 1.2, "m"),
        ("a hundred and eighty degrees", 180, "deg"),
        ("three sixty degrees", 360, "deg"),
        ("a quarter turn", 90, "deg"),
        ("1,200 mm", 1200, "mm"),
        ("minus two point five", -2.5, None),
    ],
)
def test_forms(text, value, unit):
    assert quantities(text) == [(pytest.approx(value), unit)]


@pytest.mark.parametrize("text, first", [("two, three feet", 2), ("two three feet", 2), ("twenty, three feet", 20)])
def test_two_numbers_are_never_merged(text, first):
    assert quantities(text) == [(first, None), (3, "ft")]


@given(st.integers(0, 99_999), st.sampled_from(["", "and "]), st.sampled_from(sorted(LEXICON.units)))
def test_whole_numbers_in_words(number, joint, unit):
    assert quantities(f"{in_words(number, joint)} {LEXICON.units[unit][1]}") == [(number, unit)]


@given(st.integers(-99_999, 99_999), st.sampled_from(sorted(LEXICON.units)))
def test_what_the_robot_says_reads_back_the_same(thousandths, unit):
    assert quantities(LEXICON.speak_quantity(thousandths / 1000, unit)) == [(pytest.approx(thousandths / 1000), unit)]
