"""Routines, teaching, triggers, jobs and specialists, on a virtual clock."""

import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from edgevox_ros.errors import SetupError
from edgevox_ros.skills.profile import load_profile
from test_llm_faults import Scripted

EXAMPLES = Path(__file__).parent.parent / "examples"
LEFT = "{run: turn, args: {direction: left, angle_deg: 30}}"
FAIL = "{run: move, args: {direction: forward, distance_m: 99}}"


@pytest.fixture
def routine(profile_file):
    def load(tree, keys="moves: true", more=""):
        skill = f"  chore: {{description: A chore., examples: [do the chore], {keys}, routine: {tree}}}\n"
        return load_profile(profile_file(f"extends: scout\nskills:\n{skill}{more}"))

    return load


@pytest.fixture
def wake(timeline, tmp_path):
    return lambda *profile, **options: timeline(*profile, folder=tmp_path / "kept", **options)


def skills_run(t):
    return [skill for skill, _ in t.goals]


@pytest.mark.parametrize(
    ("tree", "turns", "outcome"),
    [
        (f"{{sequence: [{LEFT}, {FAIL}, {LEFT}]}}", 1, "failed"),
        (f"{{fallback: [{FAIL}, {LEFT}, {LEFT}]}}", 1, "done"),
        (f"{{fallback: [{FAIL}, {FAIL}]}}", 0, "failed"),
        (f"{{loop: {LEFT}, times: 3}}", 3, "done"),
        (f"{{loop: {LEFT}, times: 9, until: '{{{{ true }}}}'}}", 1, "done"),
        (f"{{retry: {{sequence: [{LEFT}, {FAIL}]}}, times: 3}}", 3, "failed"),
        (f"{{timeout: {{loop: {LEFT}, times: 9}}, seconds: 0.8}}", 2, "failed"),
        (f"{{fallback: [{{timeout: {{run: return_home}}, seconds: 1}}, {LEFT}]}}", 1, "done"),
        (f"{{parallel: [{{loop: {LEFT}, times: 9}}, {{timeout: {{wait_s: 9}}, seconds: 0.8}}]}}", 2, "failed"),
        (f"{{router: [{{when: '{{{{ here == \"office\" }}}}', run: return_home}}, {LEFT}]}}", 1, "done"),
        (f"{{supervisor: [{{sequence: [{LEFT}, {{say: '{{{{ 1 / 0 }}}}'}}]}}, {{wait_s: 5}}], times: 2}}", 2, "failed"),
    ],
)
def test_each_kind_of_node(timeline, routine, tree, turns, outcome):
    t = timeline(routine(tree))
    turn = t.type("do the chore")
    t.wait(20)
    assert (skills_run(t).count("turn"), turn.outcome.result(), t.active) == (turns, outcome, 0)


def test_a_stop_at_any_point_of_a_nested_routine_leaves_nothing_running(timeline, routine):
    inner = f"  inner: {{description: x, moves: true, routine: {{retry: {{timeout: {LEFT}, seconds: 0.4}}, times: 2}}}}"
    worker = f"{{fallback: [{{run: inner}}, {{loop: {LEFT}, times: 2}}]}}"
    t = timeline(routine(f"{{supervisor: [{worker}, {{loop: {{run: battery}}, times: 2}}], times: 3}}", more=inner))
    for after_s in (step * 0.05 for step in range(38)):
        turn = t.type("do the chore")
        t.wait(after_s)
        t.halt_from("service")
        t.wait(0.07)
        goals = len(t.goals)
        assert t.active == 0
        t.wait(4)
        assert len(t.goals) == goals and turn.outcome.result() == "cancelled" and not t.agent.runner.runs
    assert not t.presence.ledger.open


@pytest.mark.parametrize(
    ("tree", "keys", "error"),
    [
        (f"{{parallel: [{LEFT}, {{sequence: [{LEFT}]}}]}}", "moves: true", "only one branch"),
        (LEFT, "moves: false", "needs 'moves: true'"),
        ("{run: chore}", "moves: true", "chore > chore"),
        ("{run: trun}", "moves: true", "did you mean 'turn'"),
        ("{run: turn, args: {angle: 3}}", "moves: true", "unknown argument 'angle'"),
        (f"{{loop: {LEFT}}}", "moves: true", "loop needs times"),
        ("{say: '{{ nobody }}'}", "moves: false", "unknown name 'nobody'"),
        ("{tell: nobody, text: hi}", "moves: false", "unknown agent"),
    ],
)
def test_a_mistake_in_a_routine_is_caught_at_load(routine, tree, keys, error):
    with pytest.raises(SetupError, match=error):
        routine(tree, keys)


def test_the_examples_of_routines(timeline):
    t = timeline(load_profile(str(EXAMPLES / "routines.yaml")), llm=Scripted("battery(); where_are_you()"))
    t.reply("look around", 3), t.reply("do your next round", 8)
    assert sorted(skills_run(t)[:3]) == ["set_light", "turn", "turn"] and skills_run(t)[3:] == [
        "battery",
        "navigate_to",
    ]
    assert t.reply("keep watch", 8).endswith("All is quiet.") and skills_run(t).count("turn") == 6
    summary = t.reply("report on your power and your whereabouts", 4)
    assert summary.startswith("The battery is at 50 percent. I'm in the kitchen.")


def test_an_orchestrated_plan_that_acts_needs_a_yes(timeline, routine):
    t = timeline(routine("{orchestrator: get back to base, skills: [return_home]}"), llm=Scripted("return_home()"))
    assert t.reply("do the chore", 2).endswith("Shall I go ahead?") and not t.goals
    assert "I'm home." in t.reply("yes", 7)


def test_a_patrol(t):
    assert t.reply("patrol the kitchen and the office three times", 40).endswith("3 times. The patrol is over.")
    assert [fields["x_m"] for _, fields in t.goals] == [8.0, 7.4] * 3


def test_teaching(wake):
    teach, yes, use, ask, forget = (EXAMPLES / "teaching.txt").read_text().splitlines()
    t = wake()
    assert (
        t.reply(teach)
        == 'When you say "bedtime": Switching off all the lights, then going home. Shall I remember that?'
    )
    assert t.reply("no") == "Okay, I won't." and "didn't understand" in t.reply(use)
    t.reply(teach)
    assert t.reply(yes) == 'I\'ve learned "bedtime".' and not t.goals
    t.close()
    t = wake()
    t.reply(f"please {use} and then turn left", 9)
    assert skills_run(t) == ["set_light", "return_home", "turn"] and t.reply(ask) == "I know bedtime."
    assert "already means" in t.reply("when I say go home, turn left")
    assert "too much" in t.reply("when I say charge, go forward 90 meters")
    assert "forgotten" in t.reply(forget) and "didn't understand" in t.reply(use)


@pytest.mark.parametrize(
    "first", ["When I say bedtime,", "When the battery is below twenty percent,", "In five minutes,"]
)
def test_a_pause_before_a_later_order_does_not_run_it_now(wake, first):
    t = wake()
    t.speak(first)
    t.wait(0.4)
    t.speak("go to the kitchen.")
    t.wait(3)
    assert not t.goals and len(t.said) == 1 and t.said[0].endswith("?")


@pytest.mark.parametrize(
    "text",
    [
        "go home when the battery is below twenty percent",
        "go to the kitchen in five minutes thanks",
        "turn left at 7 pm ok",
        "turn left when I say now",
    ],
)
def test_an_order_with_its_time_after_it_does_not_run_now(wake, text):
    t = wake()
    assert t.reply(text, 3) and not t.goals


def test_triggers_are_listed_cancelled_and_outlast_a_restart(wake):
    alert, reminder, ask, cancel_alert, cancel_all = (EXAMPLES / "triggers.txt").read_text().splitlines()
    t = wake()
    assert t.reply(alert) == "Okay. When the battery is below 20 percent, I'll tell you."
    t.reply(reminder), t.reply("in one hour go to the office"), t.reply("yes")
    t.close()
    t = wake()
    assert t.said == ["I was restarted, so I have dropped this: In 1 hour: Going to the office."]
    assert "below 20 percent" in t.reply(ask) and "water the plants" in t.said[-1]
    for charge in (0.5, 0.19, 0.1):
        for listener in t.signal_listeners:
            listener(SimpleNamespace(percentage=charge))
        t.wait(1)
    assert t.said[2:] == ["The battery is below 20 percent."] and not t.signal_listeners
    t.reply(alert)
    assert t.reply("cancel the reminder").startswith("Which one?") and "battery" in t.reply(cancel_alert)
    assert "plants" in t.reply(cancel_all) and not t.presence.ledger.open


def test_a_stop_ends_the_triggers_that_move_and_no_others(wake):
    t = wake()
    t.reply("every ten seconds turn left"), t.reply("yes"), t.reply("remind me to stretch in thirty seconds")
    t.wait(22)
    t.reply("stop", 60)
    assert skills_run(t) == ["turn", "turn"] and t.said[-1] == "A reminder: stretch."


@pytest.mark.parametrize(
    ("words", "clock"), [("at 7:30 p.m.", "19:30"), ("at two thirty am", "02:30"), ("at 18 o'clock", "18:00")]
)
def test_a_time_of_day(wake, words, clock):
    assert f"t {clock}, I'll remind you: eat." in wake().reply(f"remind me {words} to eat")


def test_a_job_runs_on_through_a_stop_and_is_announced_or_cancelled_or_timed_out(wake, routine):
    t = wake(routine("{wait_s: 100}", "moves: false, job: true"))
    assert t.reply("do the chore") == "I'll tell you when it's done." and t.reply("stop") == "Standing by."
    assert "A chore" in t.reply("what are you working on")
    t.wait(100)
    assert t.said[-1] == "Finished: A chore."
    t.reply("do the chore")
    assert t.reply("cancel the chore", 200) == "Cancelled: A chore."
    t.reply("do the chore")
    t.close()
    assert wake(routine("{wait_s: 9}", "moves: false, job: true")).said == ["I was interrupted at this: A chore."]
    t = wake(routine("{wait_s: 4000}", "moves: false, job: true"))
    assert t.reply("do the chore", 3700).endswith("This failed: A chore. That took too long, so I gave up.")


def test_a_program_is_off_by_default_gets_no_shell_and_outlives_the_agent(wake, profile_file, tmp_path):
    (tmp_path / "note.sh").write_text(
        'printf "%s\\n" "$1" >> runs; while [ ! -e go ]; do sleep 0.05; done; echo Noted.'
    )
    skill = (
        "{description: Take a note., examples: ['jot {text}'], args: {text: {words: 9}}, moves: false, confirm: false"
    )
    profile = load_profile(
        profile_file(f"extends: scout\nskills:\n  jot: {skill}, program: [sh, note.sh, '{{{{ text }}}}']}}")
    )

    def jot(t, text):
        t.do(
            lambda: t.agent.obey_call(
                SimpleNamespace(skill="jot", args={"text": text}, said={}, assumed=False), t.agent.new_turn()
            )
        )
        t.wait(1)

    def until(t, condition):
        for _ in range(400):
            if condition():
                return
            time.sleep(0.02), t.wait(0.1)
        raise AssertionError(t.said)

    assert "switched off" in wake(profile).reply("jot this")
    t = wake(profile, programs=True)
    jot(t, "--delete")
    assert "for an option" in t.said[-1]
    jot(t, "$(touch hacked); x")
    until(t, (tmp_path / "runs").exists)
    t.close()
    t = wake(profile, programs=True)
    assert [entry.state for entry in t.presence.ledger.open] == ["running"]
    (tmp_path / "go").touch()
    until(t, lambda: t.said)
    assert t.said[0].endswith("Noted.") and (tmp_path / "runs").read_text() == "$(touch hacked); x\n"
    (tmp_path / "go").unlink()
    jot(t, "more")
    t.type("cancel the job")
    until(t, lambda: not t.presence.ledger.open and not list((tmp_path / "kept/jobs").iterdir()))
    assert not (tmp_path / "hacked").exists()


def test_specialists_hand_over_and_the_model_is_offered_only_their_skills(timeline):
    t = timeline(load_profile(str(EXAMPLES / "specialists.yaml")), llm=(llm := Scripted("say: Welcome.")))
    assert t.reply("let me talk to the guide") == "The guide takes over."
    t.reply("it is a pleasure to be invited", 2)
    assert "You show guests" in str(llm.requests[0].messages)
    assert "list_places" in llm.requests[0].grammar and "battery" not in llm.requests[0].grammar
    assert t.reply("turn on the kitchen light").startswith("The electrician takes over. Switching on")
    assert "All lights are on. The living room has a sofa" in t.reply("show a guest in")
    assert t.reply("hand back") == "I am back."


@pytest.mark.parametrize(
    ("first", "pause_s"),
    [
        *(
            (words, 0.4)
            for words in (
                "Remind me to",
                "If the battery is below twenty percent,",
                "At noon,",
                "Next time I say bedtime,",
            )
        ),
        *((words, 3) for words in ("When I say bedtime", "In ten minutes", "When the battery is below twenty percent")),
        ("When I say bedtime, turn off the lights", 3),
    ],
)
def test_the_second_half_of_a_later_order_never_runs_now(wake, first, pause_s):
    t = wake()
    t.speak(first)
    t.wait(pause_s)
    t.speak("and go home." if first.endswith("lights") else "Go home.")
    t.wait(4)
    assert not t.goals and (pause_s < 1 or "oing home. Shall I" in t.said[-1]), t.said


@pytest.mark.parametrize(
    "text",
    ["tell Panda to stop and go home", "in five minutes stop and go home", "when I say enough, stop and go home"],
)
def test_a_stop_inside_a_later_order_halts_and_runs_nothing(wake, text):
    t = wake(load_profile("team_scout"))
    assert t.reply(text, 3) == "Standing by." and t.halted_teammates == ["panda"] * ("Panda" in text)


def test_a_whole_reminder_is_kept_though_an_order_follows_at_once(wake):
    t = wake()
    t.speak("Remind me in five minutes.")
    t.speak("Turn left.")
    t.wait(3)
    assert skills_run(t) == ["turn"] and len(t.presence.ledger.open) == 1


def test_cancelling_means_the_trip_or_the_trigger_just_set(wake):
    t = wake()
    t.reply("go to the office")
    assert t.reply("cancel the trip") == "Cancelled." and not t.active
    t.reply("in ten seconds go to the kitchen"), t.reply("yes")
    assert "I have dropped this too" in t.reply("never mind", 20) and len(t.goals) == 1


def test_a_taught_phrase_is_exact(wake):
    t = wake()
    assert "no order" in t.reply("when I say quiet don't go home")
    t.reply("when I say dinner, go to the kitchen"), t.reply("yes"), t.reply("lunch"), t.reply("supper")
    assert not t.goals and t.reply("dinner") == "Going to the kitchen."
