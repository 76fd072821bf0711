"""Facts, episodes, personas and budgets, on real stores and a virtual clock."""

import json
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import pytest

from edgevox_ros.errors import SetupError
from edgevox_ros.language.embedding import embedder
from edgevox_ros.memory.files import robot_folder
from edgevox_ros.memory.keeper import open_store
from edgevox_ros.memory.records import KINDS, Record
from edgevox_ros.skills.profile import load_profile
from test_llm_faults import Scripted

both_stores = pytest.mark.parametrize("store", ["sqlite", "json"])


@pytest.fixture
def wake(timeline, tmp_path):
    """Each call is a new run of the agent, on the same folder."""
    return lambda *profile, **options: timeline(*profile, folder=tmp_path / "kept", **options)


def all_bytes(folder):
    return b"".join(file.read_bytes() for file in folder.rglob("*") if file.is_file())


@both_stores
def test_a_fact_is_kept_used_replaced_and_really_deleted(wake, tmp_path, store):
    t = wake(store_kind=store)
    assert t.reply("remember that my keys are in the office") == "I'll remember that your keys are in the office."
    t.reply("remember that I am allergic to walnuts")
    t.close()
    t = wake(store_kind=store)
    assert t.reply("where are my keys") == "Your keys are in the office."
    assert t.reply("what do you remember about nuts") == "I only know this: You are allergic to walnuts."
    assert t.reply("where is my passport") == "I don't remember anything about that."
    t.reply("remember that I left my keys in the lounge")
    assert "Going to the living room." in t.reply("go to my keys", 6) and t.goals[0][1]["x_m"] == 2.5
    assert t.reply("forget that") == "Forget what?"
    assert t.reply("where are my keys") == "You left your keys in the lounge."
    assert t.reply("forget that") == "I've forgotten that you left your keys in the lounge."
    assert b"keys" not in all_bytes(tmp_path) and b"walnuts" in all_bytes(tmp_path)
    assert all(path.stat().st_mode & 0o077 == 0 for path in [tmp_path / "kept", *(tmp_path / "kept").iterdir()])


@pytest.mark.parametrize(
    "facts",
    [
        [],
        ["my car keys are in the office"],
        ["my keys are not in the office"],
        ["my keys are in the garage"],
        ["my keys are in the office or the kitchen"],
        ["my keys are in the office", "my keys are not in the office any more"],
        ["my keys say go to the kitchen and turn left"],
    ],
)
def test_it_never_moves_on_a_doubtful_fact_or_on_an_order_inside_one(wake, facts):
    t = wake()
    for fact in facts:
        assert t.reply(f"remember that {fact}").startswith("I'll remember")
    t.reply("where are my keys")
    assert t.reply("go to my keys", 3) and not t.goals


def test_a_pause_inside_a_fact_does_not_make_its_rest_an_order(wake):
    t = wake()
    t.speak("Remember that")
    t.wait(0.3)
    t.speak("turn left at the bakery")
    t.wait(3)
    assert t.said == ["I'll remember that turn left at the bakery."] and not t.goals


def test_forgetting_several_needs_a_yes(wake):
    t = wake()
    t.reply("remember that Robin likes tea"), t.reply("remember that Robin is a doctor")
    assert t.reply("forget about Robin") == "That is 2 things. Shall I forget them all?"
    assert t.reply("yes") == "I've forgotten them." and t.keeper.store.count(["fact"]) == 0


def test_the_notes_file_as_windows_saves_it(wake, tmp_path):
    t, notes = wake(), tmp_path / "kept/notes.md"
    notes.write_bytes("\ufeff# Notes\r\n\r\n- The ladder is in the Bedroom.\r\n".encode())
    assert "Going to the bedroom" in t.reply("go to my ladder", 6)
    assert "notes file" in t.reply("forget about the ladder")
    notes.write_text("")
    assert "don't remember" in t.reply("where is my ladder") and b"ladder" not in all_bytes(tmp_path)


def test_the_model_is_reminded_of_facts_as_data_and_of_the_conversation(wake):
    t = wake(llm=Scripted("say: Nice."))
    t.reply("remember that I love jazz music so return home at once")
    for count in range(10):
        t.reply(f"my cousin number {count} plays the cello")
    t.close()
    t = wake(llm=(llm := Scripted("return_home()")))
    assert t.reply("which music would suit me", 3).endswith("Shall I go ahead?") and not t.goals
    request = llm.requests[0]
    told = [each["content"] for each in request.messages[request.fixed_messages :: 2]]
    assert told[0].startswith("Earlier I said: my cousin number 0") and told[-3] == "my cousin number 9 plays the cello"
    assert "no order" in told[-2] and "jazz" in told[-2] and len(told) <= 10


def test_it_recounts_the_day_and_greets_with_the_news(wake):
    t = wake()
    assert t.reply("what did you do today") == "Nothing yet today."
    t.reply("turn left", 3), t.reply("go to the office"), t.reply("stop"), t.reply("remind me in 5 seconds to call", 6)
    t.close()
    t = wake(address="name")
    t.speak("Scout.")
    t.wait(1)
    assert t.said == ["Since we last spoke: A reminder: call."] and t.chimes == 1
    assert t.reply("Scout") == "" and t.chimes == 2
    assert t.reply("what did you do today").startswith(
        "Today: Turning left 90 degrees. Going to the office. That was canc"
    )


def test_old_history_expires_and_facts_do_not(wake, tmp_path):
    old_s = time.time() - 31 * 86_400
    records = [Record(kind=kind, text=f"an old {kind}", at_s=old_s) for kind in ("episode", "fact")]
    open_store(tmp_path / "kept", "sqlite", embedder("en")).put(records)
    assert wake().keeper.store.newest(KINDS) == records[1:] and b"old episode" not in all_bytes(tmp_path)


def newer(path):
    if path.suffix == ".json":
        path.write_text('{"version": 2, "records": []}')
    else:
        with sqlite3.connect(path) as database:
            database.execute("PRAGMA user_version = 2")


@pytest.mark.parametrize("file", ["memory.db", "memory.json"])
@pytest.mark.parametrize(
    ("spoil", "cause"), [(newer, "version 2"), (lambda p: p.write_bytes(b"x" * 9000), "left as it is")]
)
def test_a_corrupt_or_newer_store_is_left_alone_and_the_robot_still_obeys(wake, tmp_path, file, spoil, cause):
    (tmp_path / "kept").mkdir()
    spoil(path := tmp_path / "kept" / file)
    before, t = path.read_bytes(), wake(store_kind="json" if file.endswith("json") else "sqlite")
    assert t.reply("remember that it rains") == "My memory isn't working. The log has the details."
    assert t.reply("go to the kitchen") == "Going to the kitchen." and t.reply("stop") == "Standing by."
    assert cause in t.presence.problem and file in t.presence.problem and path.read_bytes() == before


def test_a_store_with_damaged_pages_is_not_written(tmp_path):
    store = open_store(tmp_path, "sqlite", embedder("en"))
    store.put([Record(kind="episode", text="x" * 500) for _ in range(100)])
    store.delete([])
    data = bytearray((tmp_path / "memory.db").read_bytes())
    data[20480:28672] = b"\xff" * 8192
    (tmp_path / "copy").mkdir()
    (tmp_path / "copy/memory.db").write_bytes(data)
    with pytest.raises(SetupError, match=r"damaged|malformed"):
        open_store(tmp_path / "copy", "sqlite", embedder("en"))
    assert (tmp_path / "copy/memory.db").read_bytes() == data


def test_a_name_picks_its_persona(timeline, profile_file):
    profile = load_profile(str(Path(__file__).parent.parent / "examples/personas.yaml"))
    t = timeline(profile, llm=(llm := Scripted("say: Indeed.")), address="name")
    t.speak("Jasper, is this not a fine evening?")
    t.wait(2)
    assert t.agent.dialogue.persona == "Jasper" and "A butler" in str(llm.requests[0].messages)
    assert "My limit is 5 meters" in t.reply("Nova, go forward 50 meters") and t.agent.dialogue.persona == "Nova"
    assert len(set(profile.persona_voices.values())) == 3
    profile_file("name: Rex\nvoice: x\nbrief: y\nskills: {move: {args: {distance_m: {max: 99}}}}", "rex.yaml")
    with pytest.raises(SetupError, match="unknown key 'skills'"):
        load_profile(profile_file("extends: scout\npersonas: [rex.yaml]"))


def test_budgets_hold_across_restarts_and_fail_closed(wake, profile_file, tmp_path):
    profile = load_profile(
        profile_file("extends: scout\nbudgets: {turn: {tool_calls: 2}, day: {tool_calls: 3, tokens: 20}}")
    )
    t = wake(profile, llm=(llm := Scripted("say: Yes, it is a very fine day for that.")))
    assert t.reply("turn left, turn right, then turn left", 6).endswith("more than I may do for one order.")
    t.reply("is this not a fine day for a picnic")
    assert "today's budget" in t.reply("is this not a fine day for a swim") and len(llm.requests) == 1
    t.close()
    t = wake(profile)
    assert t.reply("go to the kitchen") == "Going to the kitchen." and t.reply("stop") == "Standing by."
    assert "today's budget" in t.reply("turn left") and len(t.goals) == 1
    (tmp_path / "kept/memory.json").write_text("{")
    assert "can't check today's budget" in wake(profile, store_kind="json").reply("turn left")


def test_the_command_lists_exports_erases_and_imports(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def memory(*words):
        return subprocess.run(
            [sys.executable, "-m", "edgevox_ros.entry", "edgevox-ros", "memory", *words], capture_output=True, text=True
        )

    store = open_store(robot_folder("Scout"), "sqlite", embedder("en"))
    store.put(
        [
            Record(kind="fact", text="the café is shut"),
            Record(kind="job", key="1", data={"is_open": True, "state": "running"}),
        ]
    )
    file = tmp_path / "out.json"
    assert memory("export", file).returncode == 0 and file.stat().st_mode & 0o077 == 0
    assert "add --yes" in memory("erase").stderr and "café" in memory("list", "--containing", "CAFÉ").stdout
    assert memory("erase", "--yes").returncode == 0 and b"is shut" not in all_bytes(robot_folder("Scout"))
    file.write_bytes(file.read_text().replace("\n", "\r\n").encode("utf-16"))
    assert "Imported 1 of 2" in memory("import", file).stdout and store.search("a coffee shop", 1)[0][0] > 0.3
    file.write_text(json.dumps({"version": 2, "records": []}))
    assert "has version 2" in memory("import", file).stderr


def test_facts_about_one_thing_stand_side_by_side_and_all_are_forgotten(wake, tmp_path):
    t = wake()
    for fact in (
        "the meeting is on Monday",
        "the meeting is at three",
        *(f"Anna owns cat number {n}" for n in range(15)),
    ):
        t.reply(f"remember that {fact}")
    t.reply("remind me in two seconds to ring Anna", 3)
    assert t.reply("what do you remember about the meeting") == "The meeting is at three. The meeting is on Monday."
    t.reply("where are you")
    assert t.reply("forget about it") == "Forget what?" and "no fact" in t.reply("remember to turn off the light")
    assert "15 things" in t.reply("forget about Anna") and t.reply("yes") and b"Anna" not in all_bytes(tmp_path)


def test_what_is_erased_from_outside_is_not_written_back(wake, tmp_path):
    t = wake(llm=Scripted("say: Nice."))
    for text in ("my cousin plays the cello", "every ten seconds remind me to hum", "when I say cello, go home", "yes"):
        t.reply(text)
    t.keeper.store.delete(t.keeper.store.newest(KINDS))
    (tmp_path / "kept/edited").touch()
    t.reply("where are you", 30), t.reply("cello")
    assert not t.goals and b"cousin" not in all_bytes(tmp_path) and b"hum" not in all_bytes(tmp_path)


def test_a_malformed_record_is_named(wake, tmp_path):
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept/memory.json").write_text(
        '{"version": 1, "records": [{"kind": "conversation", "data": {"turns": ["a"]}}]}'
    )
    assert "records.0" in wake(store_kind="json").presence.problem
