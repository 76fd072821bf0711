"""The turn loop, as scripted timelines on a virtual clock."""

import math

import pytest

from edgevox_ros.skills.calls import Call
from edgevox_ros.stt.transcript import Halt, Kind


def degrees(t):
    t.wait(20)
    return round(math.degrees(t.turned_rad))


def test_a_complete_command_starts_on_the_provisional_and_is_answered_on_the_final(t):
    t.speak_up_to_a_pause("turn left 90 degrees")
    t.wait(0.4)
    assert t.active and t.said == []
    t.hear(Kind.FINAL, "Turn left, ninety degrees.")
    assert degrees(t) == 90
    assert len(t.goals) == 1 and t.said == ["Turning left 90 degrees.", "Done."]


@pytest.mark.parametrize("text", ["turn left", "turn on the kitchen light", "go to"])
def test_all_else_waits_for_the_final(t, text):
    t.speak_up_to_a_pause(text)
    t.wait(0.4)
    assert t.goals == [] and t.said == []


def test_nothing_starts_early_while_the_robot_moves(t):
    t.type("go to the kitchen")
    t.speak_up_to_a_pause("turn left 30 degrees")
    t.wait(0.3)
    assert [skill for skill, _ in t.goals] == ["navigate_to"] and t.active


def test_resumed_speech_pauses_the_motion_and_the_revision_counts_what_was_done(t):
    t.speak_up_to_a_pause("move forward one meter")
    t.wait(0.3)
    t.hear(Kind.SPEAKING)
    t.wait(1)
    assert not t.active and t.travelled_m == pytest.approx(0.3, abs=0.02)
    t.hear(Kind.FINAL, "move forward one meter and a half")
    t.wait(5)
    assert t.travelled_m == pytest.approx(1.5)


def test_a_final_that_disagrees_with_the_provisional_wins(t):
    t.speak_up_to_a_pause("turn left 90 degrees")
    t.wait(0.4)
    t.hear(Kind.FINAL, "turn right 19 degrees")
    assert degrees(t) == -19


@pytest.mark.parametrize("kind, text", [(Kind.FINAL, "go to the kitchen is what he said"), (Kind.LOST, "")])
def test_an_early_motion_ends_if_the_sentence_is_no_command(t, kind, text):
    t.speak_up_to_a_pause("go to the kitchen")
    t.wait(0.2)
    t.hear(kind, text)
    t.wait(0.2)
    assert not t.active


@pytest.mark.parametrize("first, second", [("turn", "left 30 degrees"), ("turn left", "30 degrees")])
def test_a_long_hesitation_is_joined(t, first, second):
    t.speak(first)
    t.wait(0.3)
    t.speak(second)
    assert degrees(t) == 30
    assert not any("?" in reply for reply in t.said)


def test_a_cough_after_a_default_does_not_lose_the_motion(t):
    t.speak("turn left")
    t.wait(0.3)
    t.speak("")
    assert degrees(t) == 90


@pytest.mark.parametrize("follower, expected", [("that is a nice plant", 90), ("where are you", 90), ("no", 29)])
def test_chatter_does_not_end_a_motion_that_took_a_default(t, follower, expected):
    t.speak("turn left")
    t.wait(0.5)
    t.speak(follower)
    assert degrees(t) == pytest.approx(expected, abs=1)


def test_a_new_order_replaces_a_motion_that_took_a_default(t):
    t.speak("turn left")
    t.wait(0.5)
    t.speak("turn right")
    assert degrees(t) == pytest.approx(29 - 90, abs=1)


@pytest.mark.parametrize("failure", ["There is no room ahead.", None])
def test_a_cough_does_not_send_an_ended_motion_again(t, failure):
    t.failure = failure
    t.speak("go forward")
    t.wait(0.7)
    t.speak("")
    t.wait(5)
    assert len(t.goals) == 1


@pytest.mark.parametrize(
    "final, fields, gap_s, answer",
    [
        ("go forward one meter and then turn", {}, 0.3, "left"),
        ("go forward one meter and then turn", {}, 4, "left"),
        ("go forward one meter", {"confidence": 0.2}, 3, "yes"),
    ],
)
def test_an_early_start_still_counts_after_a_question(t, final, fields, gap_s, answer):
    t.speak_up_to_a_pause("go forward one meter")
    t.wait(0.4)
    t.hear(Kind.SPEAKING)
    t.hear(Kind.FINAL, final, **fields)
    t.wait(gap_s)
    t.speak(answer)
    t.wait(10)
    assert t.travelled_m == pytest.approx(1)


def test_a_pause_after_dont_does_not_make_an_order(t):
    t.speak("Don't.")
    t.wait(0.5)
    t.speak("Go to the kitchen.")
    t.wait(5)
    assert t.goals == []


def test_a_lost_fragment_is_not_joined_to_later_speech(t):
    t.speak_up_to_a_pause("turn left")
    t.hear(Kind.LOST)
    t.wait(0.2)
    t.speak("30 degrees")
    assert degrees(t) == 0


def test_a_missing_value_gets_a_question_and_a_short_answer_completes_it(t):
    t.speak("go to")
    t.wait(3)
    assert t.said == ["Where to?"]
    t.speak("the office")
    t.wait(0.1)
    assert t.goals == [("navigate_to", {"frame_id": "map", "x_m": 7.4, "y_m": 6.2})]


@pytest.mark.parametrize("answer, expected", [("yes", 30), ("no", 0)])
def test_a_doubtful_transcript_gets_a_question(t, answer, expected):
    t.speak("Turn left 30 degrees.", confidence=0.3)
    t.wait(3)
    assert t.goals == [] and t.said == ["Did you say: Turn left 30 degrees?"]
    t.speak(answer)
    assert degrees(t) == expected


def test_steps_run_in_order_and_here_is_where_the_robot_is_by_then(t):
    t.type("turn left 2 degrees then turn on the light")
    t.wait(1)
    assert t.goals[1] == ("set_light", {"room": "kitchen", "on": True})
    assert t.said == ["Turning left 2 degrees, then switching on the light here.", "The kitchen light is on."]


def test_a_failure_is_told_and_ends_the_plan(t):
    t.failure = "There is no way there."
    turn = t.type("go to the office and turn left")
    t.wait(1)
    assert turn.outcome.result() == "failed" and len(t.goals) == 1
    assert t.said[-1] == "I couldn't get to the office. There is no way there."


def test_a_new_order_replaces_the_running_one_but_a_question_does_not(t):
    trip = t.type("go to the kitchen")
    t.wait(1)
    t.type("where are you")
    t.wait(1)
    assert t.active and t.said[-1] == "I'm in the kitchen."
    t.type("turn left")
    assert degrees(t) == 90 and trip.outcome.result() == "cancelled"


def test_talking_over_the_confirmation_does_not_run_the_move_again(t):
    t.speak("turn left 10 degrees")
    t.wait(0.2)
    t.speak("okay thanks")
    assert degrees(t) == 10 and len(t.goals) == 1


def test_a_call_passes_the_same_validator(t):
    turn = t.do(t.agent.new_turn)
    t.do(lambda: t.agent.obey_call(Call("move", {"direction": "forward", "distance_m": 50}), turn))
    t.wait(1)
    assert turn.outcome.result() == "refused" and t.goals == []


class TestStopping:
    def stop(self, t, text="Stop.", **fields):
        t.hear(Kind.SPEAKING)
        t.halt_from("spotter")
        t.wait(0.2)
        t.hear(Kind.FINAL, text, halted=True, **fields)

    def test_it_ends_the_plan_and_continue_runs_the_remainder(self, t):
        t.type("turn left 180 degrees and move forward 1 meter")
        t.wait(1)
        self.stop(t)
        assert degrees(t) == pytest.approx(57, abs=2) and t.travelled_m == 0 and t.said[-1] == "Standing by."
        t.speak("continue")
        assert degrees(t) == 180 and t.travelled_m == pytest.approx(1)

    def test_continue_works_for_a_minute_only(self, t):
        t.type("go to the kitchen")
        t.wait(1)
        t.type("stop")
        t.wait(61)
        assert t.type("continue").replies == ["There is nothing to continue."]

    def test_a_spoken_stop_acts_once(self, t):
        self.stop(t)
        assert t.halts == []

    def test_a_transcript_from_another_recogniser_halts_too(self, t):
        t.speak("please stop")
        assert len(t.halts) == 1

    def test_words_after_it_are_a_new_command_that_waits_for_the_guard(self, t):
        self.stop(t, "Go to the kitchen, stop, turn left 30 degrees.")
        t.wait(0.2)
        assert t.goals == [] and t.releases == 0
        assert degrees(t) == 30 and len(t.goals) == 1 and t.releases == 1

    def test_a_halt_that_arrives_after_its_transcript_does_not_kill_the_next_command(self, t):
        t.speak("stop and turn left 30 degrees", halted=True)
        t.halt_from("spotter")
        assert degrees(t) == 30

    def test_a_transcript_that_a_later_halt_overtook_does_not_run(self, t):
        t.hear(Kind.SPEAKING)
        t.wait(1)
        t.do(lambda: t.conversation.on_halt(Halt("spotter", t.loop.time(), 9999)))
        t.hear(Kind.FINAL, "go forward two meters")
        t.wait(5)
        assert t.goals == []

    def test_an_early_start_does_not_clear_the_lock(self, t):
        self.stop(t)
        t.speak_up_to_a_pause("go to the kitchen")
        t.wait(0.3)
        t.hear(Kind.FINAL, "go to the kitchen is what I told him")
        assert t.goals and t.releases == 0

    def test_no_wait_cancels_and_never_mind_drops_the_remainder(self, t):
        t.type("go to the kitchen")
        t.speak("no, wait")
        t.speak("never mind")
        assert not t.active and t.type("go on").replies == ["There is nothing to continue."]

    def test_a_silent_base_gets_a_halt(self, t):
        t.do(lambda: t.agent.liveness.beat("base"))
        t.type("go to the kitchen")
        t.wait(2.5)
        assert len(t.halts) == 1 and not t.active

    @pytest.mark.parametrize("text", ["Go to the kitchen.", "Go forward two and a half meters."])
    def test_a_transcript_that_lost_the_stop_word_does_not_run(self, t, text):
        self.stop(t, text)
        t.wait(5)
        assert t.goals == []

    @pytest.mark.parametrize("text", ["go to the kitchen", "stop, go to the kitchen"])
    def test_nothing_heard_before_a_button_stop_runs_after_it(self, t, text):
        t.hear(Kind.SPEAKING)
        t.halt_from("service")
        t.wait(1)
        t.hear(Kind.FINAL, text)
        t.wait(5)
        assert t.goals == []

    def test_a_question_from_before_it_cannot_be_answered(self, t):
        t.speak("turn left 30 degrees", confidence=0.3)
        t.type("stop")
        t.speak("yes")
        assert degrees(t) == 0

    def test_a_soft_word_ends_our_plan_without_the_guard(self, t):
        t.type("go to the kitchen")
        t.speak("wait for me in the garden tomorrow")
        assert t.active
        t.wait(1.6)
        t.speak("hold on")
        t.wait(0.1)
        assert not t.active and t.halts == []

    def test_the_robot_says_when_it_still_moves(self, t):
        t.still_moving = True
        turn = t.type("stop")
        t.wait(1)
        assert t.said == ["I am still moving. Use the emergency button."] and turn.outcome.result() == "failed"

    @pytest.mark.parametrize("tenths", range(12))
    def test_at_any_moment_of_a_goal_there_is_one_final_state_and_the_next_command_works(self, t, tenths):
        turn = t.type("move forward 1 meter")
        t.wait(tenths / 10)
        t.type("stop")
        t.type("turn left")
        assert degrees(t) == 90
        assert len([e for e in t.events if e.kind == "ended" and e.turn_id == turn.id]) == 1


class TestWhenItCannotHear:
    @pytest.mark.parametrize("node", ["audio", "stt"])
    def test_a_spoken_motion_ends_and_a_typed_one_goes_on(self, t, node):
        t.speak("go to the kitchen")
        t.alive.remove(node)
        t.wait(1)
        assert not t.active and "can't hear" in t.said[-1]
        t.type("turn left")
        assert degrees(t) == 90

    def test_without_the_guard_all_motion_ends_and_is_refused(self, t):
        t.type("go to the kitchen")
        t.alive.remove("guard")
        t.wait(1)
        assert not t.active
        assert t.type("turn left").replies == ["I can't move, because my guard isn't running."]

    def test_what_piled_up_while_the_agent_was_frozen_does_not_run(self, t):
        t.loop.now_s += 10
        t.hear(Kind.FINAL, "turn left 30 degrees")
        assert degrees(t) == 0


class TestAddress:
    @pytest.fixture
    def t(self, timeline):
        return timeline(address="name")

    @pytest.mark.parametrize("text", ["turn left 30 degrees", "what a day", "go to", "I told Scout to go home", "stop"])
    def test_speech_without_the_name_gets_no_motion_and_no_reply(self, t, text):
        t.speak(text)
        t.wait(5)
        assert t.goals == [] and t.said == []

    def test_the_name_opens_the_conversation_for_eight_seconds(self, t):
        t.speak("Hey Scout, turn left 30 degrees")
        t.wait(7)
        t.speak("turn left 10 degrees")
        t.wait(4)
        t.speak("some chatter keeps nothing open")
        t.wait(3)
        t.speak("turn left 5 degrees")
        assert degrees(t) == 40

    @pytest.mark.parametrize("text, fields", [("Scout.", {}), ("", {"woken": True})])
    def test_the_name_alone_gets_a_chime_and_thats_all_closes(self, t, text, fields):
        t.speak(text, **fields)
        assert t.chimes == 1
        t.speak("turn left 30 degrees")
        t.speak("that's all")
        t.speak("turn left 30 degrees")
        assert degrees(t) == 30

    def test_a_stop_needs_no_name_but_the_words_after_it_do(self, t):
        t.type("go to the kitchen")
        t.speak("stop, turn left")
        assert degrees(t) == 0 and not t.active

    def test_with_push_to_talk_only_the_button_counts(self, timeline):
        t = timeline(address="button")
        t.speak("Scout, turn left 10 degrees")
        t.conversation.attention.button_held = True
        t.hear(Kind.SPEAKING)
        t.conversation.attention.button_held = False
        t.hear(Kind.FINAL, "turn left 30 degrees")
        t.speak("turn left 5 degrees")
        assert degrees(t) == 30


def test_say_that_again_and_louder(t):
    t.speak("where are you")
    t.speak("say that again")
    t.speak("louder please")
    t.wait(0.1)
    assert t.said[:2] == ["I'm in the kitchen."] * 2 and t.volume_db > 0


def test_the_reply_is_rehearsed_but_not_said_before_the_final_transcript(t):
    t.speak_up_to_a_pause("turn left")
    assert t.rehearsed == "Turning left 90 degrees." and not t.said
