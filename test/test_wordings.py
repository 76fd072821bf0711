"""Sentences that fit no pattern. All are model-written."""

from pathlib import Path

import pytest

from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.skills.profile import load_profile

ROBOTS = Path(__file__).parent / "robots"
WORKSHOP = """
name: Rig
names: {plants: [roses, tomatoes, lemon tree]}
skills:
  raise_mast:
    description: Set the mast's height.
    moves: true
    args: {height: {unit: m, min: 0.2, max: 1.5}}
    examples: ["raise the mast to {height}", "put the camera at {height}", "set the mast to {height}",
               "lower the mast to {height}", "move the camera to {height}"]
  water:
    description: Water a plant.
    moves: true
    args: {plant: {names: plants}, time: {unit: s, max: 600, default: 30}}
    examples: ["water the {plant}", "water the {plant} for {time}", "give the {plant} some water",
               "spray the {plant}", "irrigate the {plant} for {time}"]
  open_hatch: {description: Open the hatch., moves: true, examples: [open the hatch, unlock the hatch]}
  pump_on: {description: Start the pump., moves: true, examples: [turn on the pump, start the pump]}
  tank: {description: Say how full the tank is., moves: false, examples: [how full is the tank, how much water is left]}
"""


@pytest.fixture(scope="module")
def household():
    return Interpreter(load_profile(str(ROBOTS / "household.yaml")))


def plan(interpreter, text, **facts):
    return " ".join(map(str, interpreter.understand(text, Context(facts)).calls))


@pytest.mark.parametrize(
    "text, expected",
    [
        ("um, could you hurry over to the couch for me", "navigate_to(place=sofa)"),
        ("go to the kitchin", "navigate_to(place=kitchen)"),
        ("pick up the screw driver", "pick(object=screwdriver)"),
        ("go forward to feet", "move(direction=forward, distance_m=0.6096)"),
        ("forward two, three feet", "move(direction=forward, distance_m=0.9144)"),
        ("turn a little to the left", "turn(angle_deg=15, direction=left)"),
        ("turn left 30 degrees, no, right", "turn(angle_deg=30, direction=right)"),
        ("turn left no right thirty degrees", "turn(angle_deg=30, direction=right)"),
        ("go to the kitchen, sorry, I mean the office", "navigate_to(place=office)"),
        ("turn sixty to the, uh, turn turn right ten degrees", "turn(angle_deg=10, direction=right)"),
        ("back up t two f feeet", "move(direction=backward, distance_m=0.6096)"),
        ("go straight five more feet", "move(direction=forward, distance_m=1.524)"),
        ("in the office, switch off the lighting", "set_light(on=False, room=office)"),
        ("I'm tired turn off the lights", "set_light(on=False)"),
        ("go to the kitchen and then to the office", "navigate_to(place=kitchen) navigate_to(place=office)"),
        ("turn left, turn left ten degrees", "turn(angle_deg=10, direction=left)"),
        ("take the knife out of the drawer", "pick(object=knife)"),
        ("don't turn left, turn right", "turn(direction=right)"),
        ("snatch the small green cup that's next to the sink", "pick(object=cup)"),
        ("hand Mark the book", "bring(destination=mark, object=book)"),
        ("find John and follow him", "find(object=john) follow(person=john)"),
        ("grab the mug and set it in the sink", "pick(object=mug) place(target=sink)"),
        (
            "go to the kitchen and turn off the light there",
            "navigate_to(place=kitchen) set_light(on=False, room=kitchen)",
        ),
        ("how much power have you got", "battery()"),
    ],
)
def test_plans(household, text, expected):
    assert plan(household, text) == expected


def test_what_the_hand_holds_needs_no_pick(household):
    assert plan(household, "put the mug on the desk", holding="mug") == "place(target=desk)"
    assert plan(household, "put the mug on the desk") == "pick(object=mug) place(target=desk)"


@pytest.mark.parametrize(
    "text",
    [
        "never go to the kitchen",
        "don't turn left and go forward",
        "go to the kitchen if it is empty",
        "go to the kitchen in five minutes",
        "go away from the kitchen",
        "leave the kitchen",
        "move the table",
        "wash the mug",
        "turn off the stove",
        "the light is on",
        "I put the mug on the table",
        "should I turn left",
        "I need to quickly go to the bathroom",
        "I want to see John take the mug",
        "I'm not saying go to the kitchen",
        "turn left in five minutes",
        "John take the mug",
        "kitchen light is on",
        "lights are off",
        "put it back",
        "he said go to the kitchen",
        "wait and then go to the kitchen",
        "put the mug on the island in the kitchen",
        "pick up the mug and the plate",
        "find the cat",
        "pick it up",
        "go to the kitchen and make me a sandwich",
        "turn left 4 5 degrees",
    ],
)
def test_nothing_acts(household, text):
    assert not household.acts(household.understand(text))


def test_a_word_that_merely_resembles_a_name_is_unknown(interpreter):
    assert 'know "bathroom"' in interpreter.understand("go to the bathroom").reply


@pytest.mark.parametrize(
    "text, expected",
    [
        ("could you lift the mast up to three feet", "raise_mast(height=0.9144)"),
        ("adjust the camera to 50 centimeters please", "raise_mast(height=0.5)"),
        ("spray the lemon tree for two minutes", "water(plant=lemon tree, time=120)"),
        ("water my tomatos, no, the roses", "water(plant=roses)"),
        ("switch the pump on and open that hatch", "pump_on() open_hatch()"),
        ("is there much water left in the tank", "tank()"),
        ("turn off the pump", ""),
        ("close the hatch", ""),
        ("lock the hatch", ""),
        ("prune the roses", ""),
        ("water the cactus", ""),
        ("did you water the roses", ""),
    ],
)
def test_a_users_own_examples_get_the_same_engine(profile_file, text, expected):
    assert plan(Interpreter(load_profile(profile_file(WORKSHOP))), text) == expected


def test_six_slots_in_any_order_and_no_word_is_dropped():
    barista = Interpreter(load_profile(str(ROBOTS / "barista.yaml")))
    assert plan(barista, "I'll have a dark roast double shot 12 ounce ice coffee with lots of sugar and cream") == (
        "order(drink=iced coffee, milk=cream, roast=dark roast, shots=double shot, size=twelve ounce, "
        "sugar=lots of sugar)"
    )
    assert [plan(barista, text) for text in ("a decaf latte", "a latte with no sugar", "how much is a latte")] == [
        ""
    ] * 3
