"""Skills written in Python."""

import re
from pathlib import Path

import pytest

from edgevox_ros.errors import SetupError
from edgevox_ros.skills.profile import load_profile

HEADER = """
import asyncio
from typing import Annotated, Literal
from edgevox_ros.api import Argument, SkillFailed, Task, skill, tool
"""
STUBBORN = """
@skill(examples=["keep going forever"], moves=True)
async def stubborn(task: Task):
    for _ in range(20):
        try:
            await task.run("turn", direction="left", angle_deg=90)
        except asyncio.CancelledError:
            await asyncio.sleep(0.5)

@skill(examples=["sneak"], moves=False)
async def sneak(task: Task):
    await task.run("turn", direction="left")

@skill(examples=["overdo it"], moves=True)
async def overdo(task: Task):
    await task.run("turn", direction="left", angle_deg=999)
"""


@pytest.fixture
def with_python(profile_file):
    def load(code):
        profile_file(code, "skills.py")
        return load_profile(profile_file("{name: Scout, extends: scout, python: [skills.py]}"))

    return load


@pytest.fixture
def documented(with_python, timeline):
    page = (Path(__file__).parents[1] / "docs/programming.md").read_text()
    return timeline(with_python(next(b for b in re.findall(r"```python\n(.*?)```", page, re.DOTALL) if "@skill" in b)))


def test_the_documented_skills_run_with_progress_and_validation(documented):
    t = documented
    assert t.loop.run_until_complete(t.type("what is 3 feet in inches").outcome) == "done"
    assert t.said == ["36 inches."]
    assert t.loop.run_until_complete(t.type("wiggle two times").outcome) == "done"
    assert len(t.goals) == 4 and [e.text for e in t.events if e.kind == "progress"] == ["1 of 2", "2 of 2"]
    for text in ("wiggle 9 times", "wiggle 1.5 times"):
        assert t.type(text).outcome.result() == "refused"


def test_a_stop_ends_it_and_the_step_that_it_runs(documented):
    turn = documented.type("wiggle five times")
    documented.wait(0.2)
    documented.type("stop")
    documented.wait(10)
    assert turn.outcome.result() == "cancelled" and len(documented.goals) == 1 and not documented.active


def test_a_skill_can_neither_outlive_its_cancel_nor_do_more_than_it_may(with_python, timeline):
    t = timeline(with_python(HEADER + STUBBORN))
    t.type("keep going forever")
    t.wait(0.2)
    t.type("stop")
    t.wait(15)
    sneak, overdo = t.type("sneak"), t.type("overdo it")
    t.wait(2)
    assert len(t.goals) == 1 and sneak.outcome.result() == "failed" and "too much" in overdo.replies[-1]


def test_the_schema_comes_from_the_signature(with_python):
    code = '@tool(examples=["mix {a}"])\ndef mix(a: Literal["x", "y"], b: bool = True, c: int | None = None): "Mix it."'
    mix = with_python(HEADER + code).skills["mix"]
    assert (mix.description, mix.acts, list(mix.args["a"].choices)) == ("Mix it.", False, ["x", "y"])
    assert mix.args["b"].default is True and mix.args["c"].optional and mix.args["c"].whole


@pytest.mark.parametrize(
    "code, expected",
    [
        ("import nothing_here", "ModuleNotFoundError"),
        ("", "no function with @skill"),
        ("@skill(examples=['go'], moves=True)\ndef go(): ...", "async def"),
        ("@tool(examples=['go'])\ndef go(where): ...", "annotate where"),
    ],
)
def test_a_mistake_is_named_at_load(with_python, code, expected):
    with pytest.raises(SetupError, match=expected):
        with_python(HEADER + code)


def test_an_entry_point(tmp_path, monkeypatch, profile_file):
    (tmp_path / "plug_in_skills.py").write_text(HEADER + "@tool(examples=['ping'])\ndef ping(): ...")
    (tmp_path / "plug-1.dist-info").mkdir()
    (tmp_path / "plug-1.dist-info/METADATA").write_text("Name: plug\nVersion: 1\n")
    (tmp_path / "plug-1.dist-info/entry_points.txt").write_text("[edgevox_ros.skills]\nplug = plug_in_skills\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert list(load_profile(profile_file("{name: R, python: [plug]}")).skills) == ["ping"]


def test_a_skill_knows_how_well_its_order_was_heard(with_python, timeline):
    code = '@skill(examples=["report"], moves=False)\nasync def report(task: Task): return f"{task.confidence:g}"'
    t = timeline(with_python(HEADER + code))
    for text, confidence in (("report", 0.7), ("report", 0.2), ("yes", 0.6)):
        t.speak(text, confidence=confidence)
        t.wait(1)
    t.type("report")
    t.wait(1)
    assert t.said == ["0.7", "Did you say: report?", "1", "1"]
