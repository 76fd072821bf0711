"""What one sentence leaves for the next."""

import math

import pytest

TELL = """
  tell:
    description: Pass on a message.
    moves: false
    args: {person: {words: 2}, message: {words: 30}}
    examples: ["tell {person} that {message}"]
    service: tell
    type: std_srvs/srv/Trigger
    request: {to: "{{ person }}", text: "{{ message }}"}
    say: {start: "Telling {{ person }}: {{ message }}."}
"""


def run(t, *sentences, each_s=10):
    for sentence in sentences:
        turn = t.type(sentence)
        t.wait(each_s)
    return turn


def test_again_and_the_other_way(t):
    run(t, "turn left 20 degrees", "again")
    assert math.degrees(t.turned_rad) == pytest.approx(40)
    run(t, "the other way")
    assert math.degrees(t.turned_rad) == pytest.approx(20)


def test_go_back_undoes_the_last_motion(t):
    run(t, "go to the office", "go back")
    assert t.goals[-1] == ("navigate_to", {"frame_id": "map", "x_m": 8.0, "y_m": 2.4})
    run(t, "move forward 2 meters", "go back")
    assert t.travelled_m == pytest.approx(0, abs=1e-6)


def test_go_back_after_a_spoken_move_and_after_an_interrupted_one(t):
    t.speak("go forward one meter")
    t.wait(3)
    run(t, "go back")
    assert t.travelled_m == pytest.approx(0, abs=1e-6)
    run(t, "go forward three meters", "stop", each_s=0.3)
    assert run(t, "go back").replies[0] == "Moving backward 0.5 meters."


def test_it_and_there(t):
    run(t, "is the office light on", "turn it on", "go there")
    assert t.goals[1] == ("set_light", {"room": "office", "on": True}) and t.goals[2][1]["x_m"] == 7.4


def test_what_was_said_minutes_ago_is_not_guessed_at(t):
    run(t, "go to the office", each_s=200)
    assert run(t, "go there").replies == ["Where to?"]
    assert run(t, "again").outcome.result() == "refused" and len(t.goals) == 1


@pytest.mark.parametrize(
    "order, answer, goal",
    [
        ("go to the garage", "the kitchin", {"frame_id": "map", "x_m": 8.0, "y_m": 2.4}),
        ("move forward Tempe", "two feet", {"distance_m": pytest.approx(0.6096)}),
        ("move forward 50 meters", "5 meters", {"distance_m": 5}),
        ("turn 90 degrees", "to the right please", {"angle_rad": pytest.approx(-math.pi / 2)}),
    ],
)
def test_a_short_answer_completes_the_command(t, order, answer, goal):
    run(t, order, answer, each_s=5)
    assert [fields for _, fields in t.goals] == [goal]


def test_then_queues_and_stop_keeps_the_queue_for_continue(t):
    run(t, "move forward 3 meters", "after that turn left", "then turn on the office light", each_s=0.5)
    assert len(t.goals) == 1 and t.said[1] == "After that: Turning left 90 degrees."
    run(t, "stop")
    assert len(t.goals) == 1
    run(t, "continue")
    assert (t.travelled_m, t.turned_rad, t.lit) == (pytest.approx(3), pytest.approx(math.pi / 2), ["office"])


def test_a_failure_drops_what_was_queued_behind_it(t):
    run(t, "move forward 1 meter and turn left", "then go to the office", each_s=0.2)
    t.failure = "I'm stuck."
    t.wait(10)
    assert [skill for skill, _ in t.goals] == ["move", "turn"]


def test_a_skill_marked_so_is_confirmed_and_never_starts_early(timeline, scout_with):
    t = timeline(scout_with("  turn: {confirm: true}"))
    t.speak("turn left 30 degrees")
    t.wait(3)
    assert t.goals == [] and t.said == ["Turning left 30 degrees. Shall I go ahead?"]
    t.speak("yes please")
    t.wait(3)
    assert len(t.goals) == 1


@pytest.mark.parametrize("answer, goals", [("yes", [{"to": "Robin", "text": "lunch is ready at 12"}]), ("no", [])])
def test_free_text_is_read_back_before_use(timeline, scout_with, answer, goals):
    t = timeline(scout_with(TELL))
    turn = run(t, "tell Robin that lunch is ready at 12", each_s=1)
    assert (turn.outcome.result(), t.said) == ("asked", ["Telling Robin: lunch is ready at 12. Shall I go ahead?"])
    run(t, answer)
    assert [fields for _, fields in t.goals] == goals


def test_what_can_you_do(t):
    assert run(t, "what can you do").replies[0].startswith("I can go to a named place, go to a point on the map,")
