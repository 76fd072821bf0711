from pathlib import Path

import pytest

from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.ros.bindings import check_bindings
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.skills.templates import RenderError, render
from edgevox_ros.stack import Backoff, list_nodes, read_parameters

SKILL = "name: R\nskills:\n  wave: {description: Wave., moves: false, %s}"
TURN = "name: R\nskills:\n  spin: {description: Spin., moves: true, action: spin, %s}"


@pytest.mark.parametrize(
    "text, expected",
    [
        ("name: R\nplcaes: {}", ["unknown key 'plcaes'", "did you mean 'places'", "valid: "]),
        ("name: R\ninclude: [mobil]", ["include", "unknown pack 'mobil'", "memory, mobile"]),
        ("name: R\nplaces: {lab: {x: near, y: 1}}", ["places.lab.x", "'near'"]),
        ("name: R\nplaces: {lab: {x: .nan, y: 1}}", ["places.lab.x", "finite"]),
        ("name: R\nplaces: {Lab: {x: 1, y: 1}, lab: {x: 2, y: 2}}", ["'lab' is there twice"]),
        ("name: R\n  bad: [", ["not readable as YAML", "line 2"]),
        ("", ["top level"]),
        ("name: R\nloop: &a [*a]", ["limit of 20 levels"]),
        ("name: R\nskills: {wave: {description: Wave.}}", ["skills.wave.moves", "required"]),
        (SKILL % "args: {far: {unit: parsec}}", ["skills.wave.args.far", "'parsec'", "m, cm"]),
        (SKILL % "args: {who: {names: staff}}", ["skills.wave.args.who", "'staff'", "places"]),
        (SKILL % "patterns: ['wave at {whom}']", ["skills.wave", "unknown argument 'whom'"]),
        (SKILL % "patterns: ['(wave']", ["skills.wave", "missing ')'"]),
        (SKILL % "say: {start: '{{ hand }}'}", ["skills.wave", "say.start", "'hand'"]),
        ("name: R\nskills: {go: {description: Go., moves: true, service: go, type: a/srv/B}}", ["needs a halt"]),
        (TURN % "type: nope_msgs/action/Spin", ["skills.spin.type", "nope_msgs"]),
        (TURN % "type: edgevox_ros/action/Trun", ["skills.spin.type", "did you mean 'Turn'"]),
        (TURN % "type: edgevox_ros/action/Turn, goal: {angle: 1}", ["skills.spin.goal", "valid: angle_rad"]),
        (TURN % "type: edgevox_ros/action/Turn, goal: {angle_rad: left}", ["angle_rad", "'left'"]),
        (TURN % "type: edgevox_ros/action/Turn, say: {done: '{{ result.turned }}'}", ["say.done", "'turned_rad'"]),
        (TURN % "type: edgevox_ros/action/Turn, say: {progress: '{{ feedback.x }}'}", ["progress", "field 'x'"]),
        (TURN % "type: edgevox_ros/action/Manipulate, goal: {point_m: [1]}", ["point_m", "expected 3 values"]),
        (SKILL % "publish: a, type: std_msgs/UInt8, message: {data: 300}", ["wave.message", "does not fit"]),
        (SKILL % "publish: a, type: std_msgs/Header, message: {stamp: soon}", ["stamp", "'soon'"]),
        (SKILL % "parameter: speed", ["skills.wave.parameter"]),
        (SKILL % "function: 'os:nothing'", ["no function called nothing"]),
        ("name: R\nextends: robot.yaml", ["a circle"]),
    ],
)
def test_an_error_names_the_file_the_key_and_the_choices(profile_file, text, expected):
    path = profile_file(text)
    with pytest.raises(SetupError) as error:
        profile = load_profile(path)
        Interpreter(profile)
        check_bindings(profile)
    assert all(part in str(error.value) for part in [path, *expected]), error.value


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_gives_the_same_profile(scout, tmp_path, encoding):
    text = scout.path.read_text().replace("\n", "\r\n").replace("kitchen:", "Kitchen:").replace("name:", "NAME:")
    (tmp_path / "SCOUT.YML").write_bytes(text.encode(encoding))
    assert load_profile(str(tmp_path / "SCOUT.YML")).model_dump() == scout.model_dump()


def test_a_robot_adds_to_a_pack_and_drops_from_it(profile_file):
    skills = "skills: {return_home: null, move: {args: {distance_m: {max: 9}}, patterns: ['scoot {direction}']}}"
    interpreter = Interpreter(load_profile(profile_file(f"name: R\ninclude: [mobile]\n{skills}")))
    assert len(interpreter.understand("scoot back and go forward 9 meters").calls) == 2
    assert "return_home" not in interpreter.profile.skills


def test_two_packs_with_one_skill_are_an_error_unless_the_robot_picks(profile_file):
    profile_file("skills: {turn: {description: Turn a page., moves: false}}", "reader.yaml")
    robot = "name: R\ninclude: [mobile, reader.yaml]\n"
    with pytest.raises(SetupError, match=r"skills\.turn: is in the packs mobile, reader\.yaml"):
        load_profile(profile_file(robot))
    picked = load_profile(profile_file(robot + "skills: {turn: {pack: reader.yaml}}"))
    assert picked.skills["turn"].description == "Turn a page."


def test_templates_are_sandboxed_and_a_value_stays_text():
    assert render("Hello {{ who }}.", {"who": "{{ 7 * 7 }}"}) == "Hello {{ 7 * 7 }}."
    with pytest.raises(RenderError):
        render("{{ ''.__class__.__mro__ }}", {})


def test_only_a_simulator_waives_the_name():
    def address(sim):
        return next(node.settings.address for node in list_nodes("scout", sim) if node.name == "agent")

    assert (address(None), address("toy")) == ("name", "always")


def test_a_wildcard_section_reaches_each_node_that_has_the_parameter_and_a_named_one_wins(profile_file):
    text = "guard: {ros__parameters: {heartbeat_timeout_s: 2}}\n/**: {ros__parameters: {heartbeat_timeout_s: 1}}"
    parameters = read_parameters([profile_file(text)])
    assert [parameters[node].get("heartbeat_timeout_s") for node in ("guard", "agent", "tts")] == [2, 1, None]


def test_parts_are_left_out_and_the_guard_stays_on_the_robot():
    def names(**options):
        return {node.name for node in list_nodes("scout", **options)}

    assert names(without=["stt", "llm"]) == {"audio", "tts", "base", "agent", "guard"}
    assert (names(machine="robot"), names(machine="remote")) == ({"audio", "base", "guard"}, {"stt", "tts", "agent"})


def test_a_node_that_keeps_crashing_waits_ever_longer_and_a_set_up_mistake_is_not_retried():
    backoff = Backoff()
    assert [backoff.delay_after(code) for code in (1, -9, 1, 1, 1, 1, 1, 2, 0)] == [1, 2, 4, 8, 16, 30, 30, None, None]


def test_a_preset_and_an_assignment():
    audio = read_parameters(["respeaker"], ["audio.gain_db=6"])["audio"]
    assert (audio["microphone"], audio["device_channels"], audio["gain_db"]) == ("ReSpeaker", 6, 6.0)


@pytest.mark.parametrize(
    "assignment, expected",
    [
        ("audio.ecko=none", "did you mean 'echo'"),
        ("audio.echo=x", "'linear'"),
        ("mic.x=1", "audio, stt"),
        ("x", "form"),
    ],
)
def test_a_bad_parameter(assignment, expected):
    with pytest.raises(SetupError, match=expected):
        read_parameters(assignments=[assignment])


def test_the_docs_list_every_parameter():
    from edgevox_ros.settings import SETTINGS_BY_NODE

    page = (Path(__file__).parents[1] / "docs/parameters.md").read_text()
    assert not [name for schema in SETTINGS_BY_NODE.values() for name in schema.model_fields if f"`{name}`" not in page]
