"""The shipped translations are whole, and a user's own wording survives and can be translated."""

from types import SimpleNamespace

import pytest

from edgevox_ros.agent.replies import preview
from edgevox_ros.errors import SetupError
from edgevox_ros.language.tokens import words_of
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.paths import share_dir
from edgevox_ros.schema import read_yaml
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.skills.templates import render
from edgevox_ros.skills.translation import translation_path

CONFIG = share_dir() / "config"
SHIPPED = ["de", "es", "fr", "vi"]
# One value for every field of every result that a shipped reply reads.
RESULT = SimpleNamespace(
    lit=["kitchen"],
    dark=[],
    percentage=0.5,
    data=True,
    hand_m=[0, 0, 0],
    holding="red cube",
    objects=["red cube"],
    whereabouts=["in the tray"],
    stalled=False,
)


def wording_keys(data):
    """Of everything in a pack, a robot or a translation that holds words."""
    keys = {f"phrases.{key}" for key in data.get("phrases", {})}
    keys |= {f"places.{name}" for name, place in data.get("places", {}).items() if "description" in place}
    keys |= {f"alerts.{topic}" for topic in data.get("alerts", {})}
    keys |= {f"alerts.{watch['topic']}" for watch in data.get("watch", []) if "alert" in watch}
    for name, skill in data.get("skills", {}).items():
        if skill is None:
            continue
        own = skill.keys() & {"description", "patterns", "examples", "answer"}
        own = {"wording" if key in ("patterns", "examples") else key for key in own}
        own |= {f"say.{key}" for key in skill.get("say", {})}
        for key, argument in skill.get("args", {}).items():
            own |= {f"args.{key}.{part}" for part in argument.keys() & {"ask", "amounts"}}
            choices = argument.get("choices", {})
            own |= {f"args.{key}.choices.{c}" for c in choices if isinstance(choices, list) or choices[c]}
        keys |= {f"skills.{name}.{key}" for key in own}
    return keys


@pytest.mark.parametrize("code", SHIPPED)
def test_nothing_is_left_untranslated(code):
    english, own = (read_yaml(CONFIG / f"languages/{each}.yaml") for each in ("en", code))
    missing = [f"{part}.{key}" for part in ("replies", "controls", "units") for key in english[part].keys() - own[part]]
    missing += english.keys() - own.keys()
    for source in (*CONFIG.glob("skills/*.yaml"), *CONFIG.glob("robots/*.yaml")):
        file = translation_path(source, code)
        keys = wording_keys(read_yaml(source)) - wording_keys(read_yaml(file) if file.exists() else {})
        missing += [f"{file.name}: {key}" for key in keys if key != "phrases.hint_en"]
    assert not missing, "\n".join(sorted(missing))


@pytest.mark.parametrize("code", SHIPPED)
@pytest.mark.parametrize("robot", ["g1", "panda", "the other packs"])
def test_each_example_is_understood_and_its_replies_are_clean(code, robot, profile_file):
    if robot == "the other packs":
        names = "{places: [kitchen], objects: [red cube], people: [Robin]}"
        packs = "errands, gripper, jobs, memory, routines"
        robot = profile_file(f"{{name: Rover, extends: turtlebot4, include: [{packs}], names: {names}}}")
    interpreter = Interpreter(profile := load_profile(robot, code))
    english = ("kitchen", "living room", "red cube", "tray", "forward", "left", "Undefined")
    for name, skill in profile.skills.items():
        for text in () if any(a.words for a in skill.args.values()) else interpreter.sample_sentences(name):
            calls = interpreter.understand(text).calls
            assert calls and calls[-1].skill == name, text
            values = profile.template_values(interpreter.validator.completed(calls[-1]))
            values |= {"result": RESULT, "reason": "", "here": "kitchen"}
            for reply in render([skill.say.start, skill.say.done, skill.say.failed, skill.answer or ""], values):
                assert not interpreter.stop_words.lookalike_in(reply) and not any(w in reply for w in english), reply


# A fact, its recall, the way there, an alert, a routine, a patrol; then a time and a condition that come too late.
DAY = {
    "de": "merk dir, dass meine Schlüssel im Büro sind|wo sind meine Schlüssel|fahr dahin, wo meine Schlüssel sind|"
    "warne mich, wenn die Batterie unter 20 Prozent fällt|wenn ich sage Feierabend, fahr in die Küche|ja|Feierabend|"
    "patrouilliere zweimal zwischen Küche und Büro|in fünf Minuten|wenn der Akku unter 20 Prozent ist",
    "es": "recuerda que mis llaves están en la oficina|dónde están mis llaves|llévame a mis llaves|"
    "avísame cuando la carga baje del 20 por ciento|cuando diga a cenar, ve a la cocina|sí|a cenar|"
    "patrulla la cocina y la oficina dos veces|en cinco minutos|cuando la batería esté por debajo del 20 por ciento",
    "fr": "retiens que j'ai laissé mes clés au bureau|où sont mes clés|emmène-moi à mes clés|"
    "préviens-moi quand la charge passe sous 20 pour cent|quand je dis miam, va dans la cuisine|oui|miam|"
    "patrouille entre la cuisine et le bureau deux fois|dans cinq minutes|quand la batterie est sous 20 pour cent",
    "vi": "nhớ là chìa khóa của tôi ở phòng làm việc|tôi để chìa khóa ở đâu|đi đến chỗ chìa khóa của tôi|"
    "báo cho tôi khi mức pin dưới 20 phần trăm|khi tôi nói ăn cơm thì đi đến bếp|có|ăn cơm|"
    "tuần tra nhà bếp và phòng làm việc hai lần|sau năm phút|khi pin dưới 20 phần trăm",
}


@pytest.mark.parametrize(
    "code, recalled, alert, order",
    [
        ("de", "Dass deine Schlüssel im Büro sind.", "Jetzt ist der Akku unter 20 Prozent.", "fahr nach Hause"),
        ("es", "Tus llaves están en la oficina.", "la batería está por debajo de 20 por ciento.", "vuelve a casa"),
        ("fr", "Tu as laissé tes clés au bureau.", "la batterie est en dessous de 20 pour cent.", "rentre à la base"),
        ("vi", "Chìa khóa của bạn ở phòng làm việc.", "Chú ý, pin dưới 20 phần trăm.", "về nhà"),
    ],
    ids=SHIPPED,
)
def test_memory_triggers_and_routines(timeline, tmp_path, code, recalled, alert, order):
    t = timeline(load_profile("scout", code), folder=tmp_path)
    t.agent.interpreter.parser.paraphrases = None  # it only ever proposes, and its model is slow to load
    fact, recall, go, watch, teach, yes, phrase, patrol, *whens = DAY[code].split("|")
    for when in whens:
        assert t.reply(f"{order} {when}") and t.reply(f"{order}, {when}")
        assert t.reply(f"{when}, {order}").endswith("?") and not t.goals
    assert t.reply(fact) and t.reply(recall) == recalled
    t.reply(go, 6), t.reply(watch)
    t.signal_listeners[0](SimpleNamespace(percentage=0.1))
    t.wait(1)
    assert t.said[-1].endswith(alert)
    t.reply(teach), t.reply(yes), t.reply(phrase, 6), t.reply(patrol, 22)
    assert [fields["x_m"] for _, fields in t.goals] == [7.4, 8.0, 8.0, 7.4, 8.0, 7.4]
    assert not any(map(t.agent.interpreter.stop_words.lookalike_in, t.said))


def test_no_reply_holds_a_stop_word():
    for code in SHIPPED:
        lexicon = load_lexicon(code)
        assert not {word for reply in lexicon.replies.values() for word in words_of(reply)} & {*lexicon.stop_words}


ROVER = """
name: Rover
extends: scout
include: [mast.yaml]
places: {lab: {x: 1, y: 1}, kitchen: {aliases: [galley]}}
skills:
  navigate_to: {examples: ["zisch ab zur {place}"]}
  turn: {say: {start: Wheee.}}
  battery: null
"""
MAST = """
phrases: {greeting: Hello}
skills:
  mast:
    description: Move the mast.
    moves: true
    args: {way: {choices: [up, down]}}
    examples: ["mast {way}"]
    say: {start: "Mast {{ way }}."}
"""
WAVE = """
from edgevox_ros.api import skill

@skill(examples=["wave at me"], moves=False)
async def wave():
    "Wave."
"""
MAST_IN_GERMAN = """
phrases: {greeting: Hallo}
skills:
  mast:
    args: {way: {choices: {up: [hoch], down: [runter]}}}
    examples: ["fahr den Mast {way}"]
    say: {start: "Der Mast geht {{ way | spoken }}."}
"""


@pytest.fixture
def rover(profile_file, tmp_path):
    (tmp_path / "translations/de").mkdir(parents=True)
    profile_file(MAST, "mast.yaml")
    return profile_file(ROVER)


def reply(interpreter, text):
    return preview(interpreter, interpreter.understand(text))


def test_a_users_own_wording_survives(rover):
    german = Interpreter(load_profile(rover, "de"))
    assert reply(german, "zisch ab zur galley") == "Ich fahre zur Küche."
    assert reply(german, "dreh dich nach links") == "Wheee."
    assert reply(german, "mast up") == "Mast up."
    assert "battery" not in german.profile.skills


def test_a_user_translates_a_pack_and_a_robot(rover, profile_file):
    profile_file(MAST_IN_GERMAN, "translations/de/mast.yaml")
    profile_file("{names: {lab: [das Labor]}, skills: {turn: {say: {start: Hui.}}}}", "translations/de/robot.yaml")
    german = Interpreter(load_profile(rover, "DE"))
    assert str(german.understand("fahr den Mast hoch").calls[0]) == "mast(way=up)"
    assert reply(german, "fahr den Mast runter") == "Der Mast geht runter."
    assert reply(german, "fahr ins Labor") == "Ich fahre zum Labor."
    assert reply(german, "dreh dich nach links") == "Hui."
    assert (german.profile.phrases["greeting"], load_profile(rover).phrases["greeting"]) == ("Hallo", "Hello")


def test_a_robots_translation_words_a_python_skill(profile_file, rover):
    profile_file(WAVE, "waving.py")
    profile_file("skills: {wave: {examples: [wink mir zu]}}", "translations/de/waver.yaml")
    waver = load_profile(profile_file("{name: Rover, python: [waving.py]}", "waver.yaml"), "de")
    assert str(Interpreter(waver).understand("Wink mir bitte zu").calls[0]) == "wave()"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("skills: {most: {}}", r"de/mast.yaml: skills: unknown skill 'most'"),
        ("skills: {mast: {moves: false}}", r"de/mast.yaml: skills.mast: unknown key 'moves'"),
        ("skills: {mast: {args: {way: {choices: {left: [links]}}}}}", "unknown choice 'left'"),
        ("""skills: {mast: {say: {start: "{{ way | spoken('of') }}"}}}""", "unknown form 'of'"),
    ],
)
def test_a_mistake_in_a_translation_is_named(rover, profile_file, text, cause):
    profile_file(text, "translations/de/mast.yaml")
    with pytest.raises(SetupError, match=cause):
        load_profile(rover, "de")
