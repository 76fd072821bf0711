import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.validator import Refusal
from edgevox_ros.tts.text import sentences, speakable


def plan(interpreter, text):
    return ", ".join(map(str, interpreter.understand(text).shown_calls))


@pytest.mark.parametrize(
    "text, expected",
    [
        ("Scout, could you please go to the lounge?", "navigate_to(place=living room)"),
        ("drive to x 3 y 4.5", "navigate_to_point(x=3, y=4.5)"),
        ("back up two feet", "move(direction=backward, distance_m=0.6096)"),
        ("turn left", "turn(direction=left)"),
        ("make a 45-degree turn to your right", "turn(angle_deg=45, direction=right)"),
        ("turn right now", "turn(direction=right)"),
        ("turn one eighty degrees", "turn(angle_deg=180, direction=around)"),
        ("Turn off, kitchen light.", "set_light(on=False, room=kitchen)"),
        ("turn all the lights on", "set_light(on=True, room=all)"),
        ("is the office light on?", "light_state(room=office)"),
        ("go back home", "return_home()"),
        (
            "turn left 20° move forward 3 ft and then turn off the lights",
            "turn(angle_deg=20, direction=left), move(direction=forward, distance_m=0.9144), set_light(on=False)",
        ),
        ("STOP", "stop()"),
        ("don't stop", "stop()"),
        ("stop moving forward two feet", "stop()"),
        ("go home, no, stop there and turn around", "stop(), turn(direction=around)"),
        ("never mind", "stop()"),
    ],
)
def test_plans(interpreter, text, expected):
    assert plan(interpreter, text) == expected


@pytest.mark.parametrize(
    "text, reply",
    [
        ("go to the garage", 'I don\'t know "garage". I know living room, kitchen, bedroom and office.'),
        ("turn on the garage lights", 'I don\'t know "garage"'),
        ("go forward 50 meters", "50 meters is too much. My limit is 5 meters."),
        ("turn left then go forward 20 yards", "20 yards is too much"),
        ("go forward -2 meters", "too little"),
        ("go forward Tempe", "How far?"),
        ("go forward 2", "How far?"),
        ("turn 30 degrees", "Left or right?"),
        ("go to", "Where to?"),
        ("don't go to the kitchen", "didn't understand"),
        ("the sink is in the kitchen", "didn't understand"),
        ("turn left " * 11, "too much at once"),
        ("turn left " * 200, "too long"),
    ],
)
def test_no_plan_and_a_reply_that_says_why(interpreter, text, reply):
    understanding = interpreter.understand(text)
    assert understanding.calls == () and reply in understanding.reply


@pytest.mark.parametrize(
    "args",
    [
        {"direction": "up"},
        {"direction": ["forward"]},
        {"distance_m": 1},
        {"direction": "forward", "distance_m": "1"},
        {"direction": "forward", "distance_m": True},
        {"direction": "forward", "distance_m": float("nan")},
        {"direction": "forward", "distance_m": 10**400},
        {"direction": "forward", "speed": 9},
    ],
)
def test_the_validator_refuses(interpreter, args):
    with pytest.raises(Refusal):
        interpreter.validator.check(Call("move", args))


WORDS = (
    "go to turn left forward the kitchen a half and point 3 .5 1/2 ninety hundred feet meters stop , - ° {{ ²".split()
)


@given(st.one_of(st.text(), st.lists(st.sampled_from(WORDS), max_size=14).map(" ".join)))
def test_any_text_gives_a_valid_plan_or_none(interpreter, text):
    for call in interpreter.understand(text).calls:
        assert interpreter.validator.completed(call).skill == call.skill


def test_no_stock_reply_sounds_like_a_stop_word(scout):
    own = [text for skill in scout.skills.values() for text in (*dict(skill.say).values(), skill.answer or "")]
    assert not [text for text in [*load_lexicon("en").replies.values(), *own] if StopWords(scout).lookalike_in(text)]


@pytest.mark.parametrize(
    "text, spoken",
    [
        ("**Going** to living_room", ["Going to living room"]),
        ("Moving 0.5 m.", ["Moving 0 point 5 meters."]),
        ("Turning 90°. See [the map](http://x)!", ["Turning 90 degrees.", "See the map!"]),
        ("...", []),
    ],
)
def test_replies_are_spoken_as_plain_words(text, spoken):
    assert sentences(speakable(text, load_lexicon("en"))) == spoken
