"""Languages other than English: those with shipped wording, and those that only the table knows."""

import math
import unicodedata
from functools import cache
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from edgevox_ros.agent.replies import preview
from edgevox_ros.errors import SetupError
from edgevox_ros.language.embedding import embed, embedder
from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.language.tokens import Tokenizer, words_of
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.models.embeddings import embedding_model
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.languages import languages
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.tts.text import sentences, speakable

SHIPPED = ["de", "es", "fr", "vi"]
ONLY_IN_THE_TABLE = {"it": "fermati", "zh": "停", "ja": "止まれ", "th": "หยุด", "hi": "रुको", "ko": "멈춰", "ar": "توقف"}


@pytest.fixture(scope="module", autouse=True)
def longer_table():
    with pytest.MonkeyPatch.context() as patch:
        for code, word in ONLY_IN_THE_TABLE.items():
            patch.setitem(languages(), code, languages()["de"].model_copy(update={"stop_words": [word]}))
        load_lexicon.cache_clear()
        yield
    load_lexicon.cache_clear()


@cache
def reader(code, robot="scout"):
    return Interpreter(load_profile(robot, code))


def plan(code, text, robot="scout"):
    calls = reader(code, robot).understand(text).shown_calls
    return "; ".join(str(Call(call.skill, dict(sorted(call.args.items())))) for call in calls)


@pytest.mark.parametrize("folder", ["commands", "commands/more"])
@pytest.mark.parametrize("code", ["en", *SHIPPED])
def test_nine_in_ten_commands_are_right_and_none_is_wrong(code, folder):
    cases = YAML(typ="safe").load(Path(__file__).parent / folder / f"{code}.yaml")
    results = [(text, plan(code, text, robot), want) for robot in cases for text, want in cases[robot].items()]
    commands = [got == want for _, got, want in results if want]
    assert not [(text, got) for text, got, want in results if got and got != want]
    assert len(commands) == 20 and sum(commands) >= 18


@pytest.mark.parametrize(
    "code, text, value, unit",
    [
        ("de", "zweihundertsiebzig Grad", 270, "deg"),
        ("de", "einundzwanzig Zentimeter", 21, "cm"),
        ("de", "zweieinhalb Meter", 2.5, "m"),
        ("de", "einen halben Meter", 0.5, "m"),
        ("de", "1,5 m", 1.5, "m"),
        ("de", "1.500 mm", 1500, "mm"),
        ("de", "DREISSIG FUSS", 30, "ft"),
        ("es", "doscientos treinta y un grados", 231, "deg"),
        ("es", "metro y medio", 1.5, "m"),
        ("es", "dos metros y medio", 2.5, "m"),
        ("es", "veinte por ciento", 20, "percent"),
        ("fr", "quatre-vingt-dix-sept degrés", 97, "deg"),
        ("fr", "cent quatre-vingts degrés", 180, "deg"),
        ("fr", "un mètre vingt", 1.2, "m"),
        ("fr", "un virgule cinq mètre", 1.5, "m"),
        ("vi", "một trăm tám độ", 180, "deg"),
        ("vi", "một trăm linh tám độ", 108, "deg"),
        ("vi", "một trăm rưỡi độ", 150, "deg"),
        ("vi", "hai mươi mốt xăng ti mét", 21, "cm"),
        ("vi", "không phẩy năm mét", 0.5, "m"),
    ],
)
def test_quantities(code, text, value, unit):
    assert [token.quantity for token in Tokenizer(load_lexicon(code))(text)] == [(value, unit)]


@pytest.mark.parametrize(
    "code, text",
    [
        ("de", "fahr zwei Meter nach links"),
        ("de", "dreh dich um 90 Grad"),
        ("es", "avanza dos metros hacia atrás"),
        ("es", "no gira a la derecha"),
        ("es", "gira a la izquierda no a la derecha"),
        ("fr", "avance de deux mètres en arrière"),
        ("fr", "n'avance plus"),
        ("vi", "tắt đèn rồi"),
        ("vi", "không đi thẳng"),
        ("vi", "tiến hai ba mét"),
    ],
)
def test_what_could_be_misread_does_not_act(code, text):
    assert plan(code, text) == ""


def test_a_no_corrects_only_with_a_pause_after_it():
    assert plan("es", "gira a la izquierda, no, a la derecha") == "turn(direction=right)"


@pytest.mark.parametrize(
    "code, text", [("de", "Fahr in die Küche"), ("vi", "Đi đến nhà bếp"), ("fr", "Va à la cuisine")]
)
def test_the_form_of_the_letters_changes_nothing(code, text):
    forms = (text, text.upper(), unicodedata.normalize("NFD", text), f"\ufeff{text}")
    assert {plan(code, form) for form in forms} == {"navigate_to(place=kitchen)"}


def test_every_language_of_the_table_stops_on_its_words_and_on_stop():
    scout = load_profile("scout")
    for code, row in languages().items():
        words = StopWords(scout.changed(language=code))
        assert not [w for w in (*row.stop_words, "stop") if not words.found_in(f"Scout, {w.capitalize()}!")], code
        assert not [reply for reply in load_lexicon(code).replies.values() if words.found_in(reply)], code


@pytest.mark.parametrize(
    "code, text, stops",
    [
        ("es", "para", True),
        ("es", "Scout, para de girar por favor", True),
        ("es", "para y gira a la derecha", True),
        ("es", "muévete para atrás", False),
        ("es", "habla más alto", False),
        ("es", "no más, alto", True),
        ("fr", "arrete", True),
        ("vi", "đừng lại gần", False),
        ("zh", "请停下来。", True),
        ("zh", "快stop", True),
        ("ja", "すぐ止まれ", True),
        ("th", "หยุดเดี๋ยวนี้", True),
        ("th", "หยดน้ำ", False),
        ("hi", "अभी रुको।", True),
        ("hi", "रोको मत", False),
        ("ko", "멈춰요", True),
        ("ar", "تَوَقَّف", True),
    ],
)
def test_stops(code, text, stops):
    assert reader(code).stop_words.found_in(text) == reader(code).understand(text).stop == stops


def test_combining_marks_stay_in_their_word():
    assert words_of("रसोई में जाओ") == ["रसोई", "में", "जाओ"]


@pytest.mark.parametrize(
    "code, text, reply",
    [
        (
            "de",
            "fahr ins Büro und dreh dich nach links",
            "Ich fahre zum Büro, und ich drehe mich um 90 Grad nach links.",
        ),
        ("es", "ve al salón", "Voy al salón."),
        ("es", "ve al sótano", 'No conozco "sótano". Conozco el salón, la cocina, el dormitorio y la oficina.'),
        ("fr", "recule de 1,5 m", "Je recule de 1,5 mètres."),
        ("vi", "tắt đèn bếp", "Tôi tắt đèn nhà bếp."),
        ("it", "go to the kitchen", "Going to the kitchen."),
    ],
)
def test_replies_speak_the_language(code, text, reply):
    assert preview(reader(code), reader(code).understand(text)) == reply


def test_replies_are_made_speakable():
    assert speakable("Noch 0,5 m.", load_lexicon("de")) == "Noch 0 komma 5 Meter."
    assert sentences("你好。我是机器人。") == ["你好。", "我是机器人。"]


@pytest.mark.parametrize("way", ["type", "speak"])
@pytest.mark.parametrize("answer, turned_deg", [("sì", -45), ("no", 0), ("fermati", 0)])
def test_a_guess_acts_only_after_a_yes(timeline, way, answer, turned_deg):
    t = timeline(reader("it").profile)
    getattr(t, way)("gira a destra di 45 gradi")
    t.wait(3)
    assert (t.goals, t.said) == ([], ["Turning right 45 degrees. Shall I go ahead?"])
    getattr(t, way)(answer)
    t.wait(3)
    assert math.degrees(t.turned_rad) == pytest.approx(turned_deg)


@pytest.mark.parametrize(
    "code, text, proposed",
    [
        ("zh", "去厨房", ["navigate_to(place=kitchen)"]),
        ("zh", "不要去厨房", []),
        ("it", "vai avanti di due metri", []),
        ("it", "vai in garage", []),
    ],
)
def test_guesses(code, text, proposed):
    understanding = reader(code).understand(text)
    assert (understanding.calls, list(map(str, understanding.proposed))) == ((), proposed)


def test_a_question_needs_no_yes():
    assert plan("it", "quanta batteria hai?") == "battery()"


@pytest.mark.parametrize("code, yes, no", [("zh", "是的。", "不是"), ("th", "ใช่ครับ", "ไม่ใช่"), ("hi", "हाँ", "नहीं")])
def test_yes_and_no(code, yes, no):
    assert (reader(code).understand(yes).control, reader(code).understand(no).control) == ("yes", "no")


def test_the_table_picks_the_embedding_model():
    assert embedder("de") is embedder("it") is not embedder("en")
    assert embedder("de").name == embedding_model("de").name != embedding_model().name
    keys, german, weather = embedder("de").each(["where are my keys", "wo sind meine Schlüssel", "es regnet"])
    assert keys @ german > 0.9 > 0.3 > keys @ weather
    assert embed("a key") @ embed("a key") == pytest.approx(1)


def test_an_unknown_language_is_named():
    with pytest.raises(SetupError, match="unknown language 'xx'"):
        load_profile("scout", "xx")
