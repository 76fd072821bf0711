from dataclasses import replace

import pytest

from edgevox_ros.agent.hooks import Hook, Veto
from edgevox_ros.agent.mind import Mind
from edgevox_ros.errors import SetupError

seen = []


class Nickname(Hook):
    priority = 60

    def run_start(self, text, notes):
        return text.replace("snack bar", "kitchen")

    def run_end(self, outcome, notes):
        seen.append(outcome)


class Scale(Hook):
    def __init__(self, by):
        self.by = by

    def before_tool(self, call, notes):
        return replace(call, args=call.args | {"distance_m": call.args["distance_m"] * self.by})

    def after_tool(self, reply, notes):
        return "Scaled."


class Broken(Hook):
    def before_tool(self, call, notes):
        raise KeyError("a bug")


class NoToAll(Hook):
    def run_start(self, text, notes):
        raise Veto("No.")


@pytest.fixture
def hooked(timeline, scout_with):
    def run(hooks, *sentences):
        t = timeline(scout_with(f"hooks: {hooks}"))
        for sentence in sentences:
            t.speak(sentence)
            t.wait(8)
        return t

    return run


def test_a_hook_changes_the_text_and_sees_the_end_and_timing_is_a_hook(hooked):
    t = hooked("[test_hooks:Nickname]", "go to the snack bar")
    assert t.goals[0][1]["x_m"] == 8 and seen[-1] == "done" and t.events[-1].text.startswith("skills ")


def test_the_higher_priority_runs_first(hooked):
    t = hooked("[{guardrail: {words: [kitchen]}}, test_hooks:Nickname]", "go to the snack bar")
    assert t.goals == [] and t.said == ["I'm not allowed to do that."]


def test_a_changed_call_is_validated_again(hooked):
    t = hooked("[{'test_hooks:Scale': {by: 2}}]", "move forward 1 meter", "move forward 3 meters")
    assert t.travelled_m == pytest.approx(2) and t.said[1] == "Scaled." and "too much" in t.said[-1]


@pytest.mark.parametrize("hooks", ["[test_hooks:Broken]", "[{guardrail: {skills: [turn]}}]"])
def test_a_guardrail_that_vetoes_or_raises_blocks_even_an_early_motion(hooked, hooks):
    t = hooked(hooks, "turn left 30 degrees")
    assert t.goals == [] and t.said[-1] == "I'm not allowed to do that."


def test_nothing_can_veto_a_stop(hooked):
    t = hooked("[test_hooks:NoToAll]", "stop", "stop and turn left", "cancel")
    assert len(t.halts) == 2 and t.goals == [] and t.said == ["Standing by.", "No.", "Cancelled."]


def test_a_long_result_is_cut(hooked):
    assert hooked("[{truncation: {characters: 25}}]", "where can you go").said == ["I know the living ..."]


@pytest.mark.parametrize(
    "hooks, message",
    [("[timeing]", "did you mean 'timing'"), ("[absent:Thing]", "absent"), ("[{guardrail: {wrods: [a]}}]", "wrods")],
)
def test_a_bad_entry(scout_with, hooks, message):
    with pytest.raises(SetupError, match=f"hooks: .*{message}"):
        Mind(scout_with(f"hooks: {hooks}"))
