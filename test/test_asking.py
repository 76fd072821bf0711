"""Questions from programs, plans that are handed over, and names that change."""

import asyncio
import json

import pytest

from edgevox_ros.agent.asking import Inquiry
from edgevox_ros.errors import SetupError
from edgevox_ros.language.answers import AnswerReader
from edgevox_ros.memory.places import SavedPlaces
from edgevox_ros.skills.profile import Point
from edgevox_ros.stt.transcript import Kind

DRINKS = ["Tea", "iced tea", "orange juice", "lemonade"]


@pytest.mark.parametrize(
    "kind, text, expected",
    [
        ("yes_no", "Yes, please.", "yes"),
        ("yes_no", "oh, of course", "yes"),
        ("yes_no", "No thanks", "no"),
        ("yes_no", "no, that's okay", "no"),
        ("yes_no", "of course not", None),
        ("yes_no", "I don't know", None),
        ("yes_no", "yeah, no", None),
        ("yes_no", "go to the kitchen", None),
        ("choice", "I'd like a tea, please", "Tea"),
        ("choice", "iced tea", "iced tea"),
        ("choice", "lemonaid", "lemonade"),
        ("choice", "tea or lemonade", None),
        ("choice", "not tea", None),
        ("choice", "a beer", None),
        ("number", "we are twenty three", 23),
        ("number", "two, three", None),
        ("name", "Hi, my name is mary ann.", "Mary Ann"),
        ("name", "Robin", "Robin"),
        ("name", "what did you say", None),
        ("name", "go to the kitchen", None),
        ("text", "Go to the kitchen.", "Go to the kitchen."),
    ],
)
def test_an_answer(interpreter, kind, text, expected):
    assert AnswerReader(interpreter, kind, DRINKS * (kind == "choice"))(text) == expected


def ask(t, *arguments, **options):
    task = t.do(lambda: asyncio.create_task(t.agent.asker.ask(Inquiry(*arguments, **options), t.agent.new_turn())))
    t.wait(0.1)
    return task


def test_the_answer_needs_no_name_and_never_runs_nor_does_its_tail(timeline):
    t = timeline(address="name")
    t.speak("Scout, where are you")
    answer = ask(t, "What did she say?")
    t.speak("go to the kitchen")
    t.wait(0.3)
    t.speak("and turn left thirty degrees")
    t.wait(20)
    assert answer.result().value == "go to the kitchen" and t.goals == []
    answer = ask(t, "Ready?", "yes_no")
    t.speak("yes")
    t.wait(0.2)
    assert answer.result().value == "yes"


def test_choices_are_expected_and_a_bad_or_doubtful_answer_is_asked_again(t):
    answer = ask(t, "Which drink?", "choice", DRINKS, retries=2)
    assert t.expected == DRINKS
    t.speak("turn left thirty degrees")
    t.speak("tea", confidence=0.1)
    t.type("lemonade")
    t.wait(1)
    assert answer.result().value == "lemonade" and t.goals == [] and "kitchen" in t.expected
    assert t.said == ["Which drink?", *["Sorry, I didn't get that. Which drink?"] * 2]


def test_silence_times_out_but_a_person_who_has_begun_is_heard_to_the_end(t):
    silent = ask(t, "Hello?", timeout_s=2)
    t.wait(5)
    assert silent.result().outcome == "no_answer" and t.said == ["Hello?"] * 2
    slow = ask(t, "Where?", timeout_s=1, retries=0)
    t.hear(Kind.SPEAKING)
    t.wait(4)
    t.hear(Kind.FINAL, "go home")
    t.wait(1)
    assert slow.result().value == "go home" and t.goals == []


def test_callers_take_turns_and_a_stop_cancels_them_all(t):
    first, second, third = (ask(t, f"Question {number}?") for number in range(3))
    t.type("one")
    t.wait(0.3)
    t.speak("stop")
    t.wait(1)
    assert [task.result().outcome for task in (first, second, third)] == ["answered", "cancelled", "cancelled"]
    assert t.halts and "Question 2?" not in t.said


def test_without_execute_plans_are_handed_over_validated_and_nothing_runs(timeline):
    t = timeline(execute=False)
    t.speak("turn left thirty degrees and move forward")
    t.wait(2)
    for text in ("turn left 999 degrees", "stop, go home", "stop"):
        t.type(text)
    t.wait(3)
    plan = ["turn(angle_deg=30, direction=left)", "move(direction=forward, distance_m=0.5)"]
    assert t.plans == [plan, ["stop()"], ["stop()"]] and t.goals == []


def test_a_list_is_replaced_while_it_runs(t):
    t.loop.run_until_complete(t.agent.names.replace("rooms", ["Garage", "kitchen"]))
    t.type("turn on the garage light")
    t.type("turn on the office light")
    t.wait(1)
    assert t.goals == [("set_light", {"room": "garage", "on": True})] and "garage" in t.expected
    for key, names in (("pets", []), ("places", []), ("rooms", ["bus stop"]), ("rooms", ["x"] * 2001)):
        with pytest.raises(SetupError):
            t.loop.run_until_complete(t.agent.names.replace(key, names))


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    return SavedPlaces("Scout")


def reply(t, text):
    turn = t.type(text)
    return t.loop.run_until_complete(turn.outcome) and turn.replies[-1]


def test_a_place_is_saved_for_good_and_forgotten(timeline, store):
    t = timeline(store=store)
    assert reply(t, "Remember this place as the Lab.") == "This is the lab from now on."
    for text, expected in (("the lab", "already know"), ("the lounge", "already know"), ("it", "can't use")):
        assert expected in reply(t, f"remember this place as {text}")
    assert "in my profile" in reply(t, "forget the kitchen") and store.path.stat().st_mode & 0o077 == 0
    t = timeline(store=store)
    assert reply(t, "go to the lab") == "I'm at the lab." and t.goals[0][1]["x_m"] == 8
    assert "forgotten" in reply(t, "forget the lab") and "lab" not in store.path.read_text()
    assert "switched off" in reply(timeline(), "remember this place as the lab")


@pytest.mark.parametrize("text", ["{", '{"version": 2, "places": {}}', '{"version": 1, "places": {"a": 3}}'])
def test_a_file_that_cannot_be_read_is_left_alone_and_the_robot_obeys(timeline, store, text):
    store.path.parent.mkdir(parents=True)
    store.path.write_text(text)
    t = timeline(store=store)
    assert str(store.path) in t.agent.names.problem and "couldn't" in reply(t, "remember this place as the lab")
    assert store.path.read_text() == text and reply(t, "go to the kitchen") == "I'm at the kitchen."


def test_a_place_in_the_odometry_frame_is_not_used_after_a_reboot(store):
    store.save("desk", Point(x=1, y=1, frame="odom"))
    assert list(store.load()) == ["desk"]
    data = json.loads(store.path.read_text())
    data["places"]["desk"]["boot"] = "an earlier one"
    store.path.write_bytes(json.dumps(data).encode("utf-8-sig"))
    assert store.load() == {}
