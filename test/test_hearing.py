"""The front end and the listener on real models, faster than real time."""

import itertools
from importlib.metadata import distribution

import numpy as np
import pytest
from support.sounds import CHATTER, PERSON, ROBOT, babble, hum_and_knocks, joined, pause, quick_word, speech

from edgevox_ros.audio.frames import FRAME_S, FRAME_SAMPLES, Chunker, level_dbfs
from edgevox_ros.audio.frontend import Frontend
from edgevox_ros.language.tokens import words_of
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.settings import AgentSettings, AudioSettings, SttSettings
from edgevox_ros.stt.engines import load_engines
from edgevox_ros.stt.listener import Engines, Listener
from edgevox_ros.stt.offline import listen_to
from edgevox_ros.stt.transcript import Halt, Kind, Transcript

RNG = np.random.default_rng


def plain(text):
    return " ".join(word for word in words_of(text) if word[0].isalnum())


def finals(sent):
    return [plain(m.text) for m in sent if isinstance(m, Transcript) and m.kind == Kind.FINAL and m.text]


def halts(sent):
    return [message for message in sent if isinstance(message, Halt)]


@pytest.fixture
def hear(engines, scout):
    def run(samples, engines=engines, audio=(), **stt):
        return [m for _, m in listen_to(samples, engines, scout, AudioSettings(**dict(audio)), SttSettings(**stt))]

    return run


class Ear:
    """For scenes with playback or lost frames."""

    def __init__(self, engines, profile, works_every_frames=1, **audio):
        self.sent, self.frames, self.now_s, self._works_every_frames = [], [], 0.0, works_every_frames
        self.frontend = Frontend(AudioSettings(**audio))
        self.listener = Listener(engines, profile, SttSettings(), self.sent.append)

    def feed(self, heard, played=None):
        played = np.zeros_like(heard) if played is None else np.pad(played, (0, len(heard) - len(played)))
        for near, far in zip(Chunker(FRAME_SAMPLES)(heard), Chunker(FRAME_SAMPLES)(played), strict=True):
            self.now_s += FRAME_S
            self.frames.append(self.frontend(near, far, self.now_s))
            self.listener.feed(self.frames[-1])
            while len(self.frames) % self._works_every_frames == 0 and self.listener.work():
                pass

    def play(self, text, delay_s=0.2, person=None, echo_gain=1):
        played = speech(text, ROBOT)
        heard = echo_gain * joined(delay_s, played, 1.5)
        if person is not None:
            heard[: len(person)] += person
        self.listener.own_voice.note(text, self.now_s, sounding=True)
        end = len(played) // FRAME_SAMPLES * FRAME_SAMPLES
        self.feed(heard[:end], played[:end])
        self.listener.own_voice.note(text, self.now_s, sounding=False)
        self.feed(heard[end:])


def test_a_provisional_at_each_pause_then_a_final(hear):
    sent = hear(joined("Turn left", 0.3, "thirty degrees."))
    kinds = [Kind.SPEAKING, Kind.PROVISIONAL, Kind.SPEAKING, Kind.PROVISIONAL, Kind.FINAL]
    assert [message.kind for message in sent][-5:] == kinds and finals(sent) == ["turn left 30 degrees"]


@pytest.mark.parametrize("sound", [pause(5), hum_and_knocks(10, RNG(0))], ids=["silence", "hum and knocks"])
def test_noise_gives_no_transcript(hear, sound):
    sent = hear(sound)
    assert finals(sent) == [] and halts(sent) == []


@pytest.mark.parametrize("word", ["Stop", "Yes", "No"])
def test_a_word_of_200_ms_is_heard(hear, word):
    assert finals(hear(quick_word(word))) == [word.lower()]


@pytest.mark.parametrize(
    ("text", "is_sure"), [("Move four hundred fifty centimeters.", False), ("Move forward forty centimeters.", True)]
)
def test_an_amount_that_may_hide_the_word_for_is_never_sure(hear, text, is_sure):
    heard = [message for message in hear(joined(text)) if message.text]
    assert {message.confidence >= AgentSettings().min_confidence for message in heard} == {is_sure}


def test_words_that_leave_no_doubt_before_an_angle_give_the_same_turn(interpreter):
    numbers = interpreter.lexicon.numbers
    assert numbers.alike("left", "90", "degrees") == {"to", "for", "of"}
    for side, link in itertools.product(numbers.links_after, numbers.links):
        calls = interpreter.understand(f"turn {side} 90 degrees").calls
        assert calls and interpreter.understand(f"turn {side} {link} 90 degrees").calls == calls


@pytest.mark.parametrize(
    ("words", "rival"),
    [("left 270 degrees", "to"), ("left to 70", "270"), ("left 45 degrees", "for"), ("mast to 50", "50")],
)
def test_a_word_that_could_change_an_amount_stays_a_doubt(interpreter, words, rival):
    assert rival not in interpreter.lexicon.numbers.alike(*words.split())


@pytest.mark.parametrize("text", ["Speak more quietly.", "Scout, turn left."])
def test_a_long_first_s_is_no_stop(hear, text):
    sound = speech(text)
    hiss = sound[800:2400]
    sent = hear(joined(hiss, hiss, sound[800:]))
    assert halts(sent) == [] and len(finals(sent)) == 1


def test_a_knock_that_is_louder_than_the_word_hides_no_stop(hear):
    knock = 2 * hum_and_knocks(0.1, RNG(0))
    assert [halt.source for halt in halts(hear(joined(knock, 0.2 * speech("Stop!"))))] == ["spotter"]


def test_a_soft_first_word_is_kept(hear, interpreter):
    sound = speech("Don't go to the kitchen.").copy()
    sound[:3500] *= 0.1
    (text,) = finals(hear(sound))
    assert text.startswith("don't") and interpreter.understand(text).calls == ()


def test_long_speech_is_transcribed_whole(hear):
    (text,) = finals(hear(joined(*(part for line in CHATTER for part in (line, 0.2))), spot_every_s=0.5))
    assert all(word in text for word in ("river", "brother", "quarterly", "movie", "hospital", "morning"))


def test_speech_over_the_limit_is_refused_with_its_tail(hear):
    sent = hear(joined(CHATTER[0], 0.1, CHATTER[1], 0.1, "Go to the kitchen."), max_utterance_s=4, spot_every_s=0.5)
    assert finals(sent) == [] and sent[-1].kind == Kind.TOO_LONG


@pytest.mark.parametrize("word", ["stop", "halt", "freeze"])
def test_the_spotter_fires_in_mid_sentence_and_once(engines, scout, word):
    sound = joined("I said that you should", 0.05, f"{word}!", 0.05, CHATTER[1])
    sent = [
        (at_s, m) for at_s, m in listen_to(sound, engines, scout, AudioSettings(), SttSettings()) if isinstance(m, Halt)
    ]
    assert [halt.source for _, halt in sent] == ["spotter"] and sent[0][0] < len(sound) / 16_000 - 2


@pytest.mark.parametrize("voice", [PERSON, ROBOT])
def test_words_that_end_like_a_stop_word_halt_nothing(hear, voice):
    texts = ["Please rotate thirty degrees to the left.", "Turn sixty degrees to your right."]
    assert halts(hear(joined(*(part for text in texts for part in (speech(text, voice), 1))))) == []


def test_the_transcript_is_the_second_chance(hear, engines):
    class NoSpotter:
        transcribe = staticmethod(engines.recogniser.transcribe)

        spot = staticmethod(lambda samples, words, hint: 0.0)

    assert [halt.source for halt in halts(hear(speech("Please stop."), Engines(NoSpotter())))] == ["transcript"]


def test_a_fragment_is_lost_on_both_sides_of_a_gap(engines, scout):
    ear, sound = Ear(engines, scout), speech("Do not ever go to the kitchen.")
    ear.feed(joined(0.5, sound[:8000]))
    ear.listener.mark_gap()
    ear.now_s += 10
    ear.feed(joined(sound[8000:], 1, "Turn left.", 1))
    assert finals(ear.sent) == ["turn left"] and [m.kind for m in ear.sent].count(Kind.LOST) == 2


@pytest.mark.parametrize("echo", ["both", "webrtc", "linear", "none"])
@pytest.mark.parametrize("delay_s", [0.1, 0.4])
def test_its_own_reply_starts_nothing_with_any_canceller(engines, scout, interpreter, echo, delay_s):
    ear = Ear(engines, scout, echo=echo)
    ear.feed(pause(1))
    for text in ("Going to the kitchen.", "Turning left 90 degrees.", "Move forward two feet."):
        ear.play(text, delay_s)
    assert not [text for text in finals(ear.sent) if interpreter.understand(text).calls] and not halts(ear.sent)


@pytest.mark.parametrize("echo", ["webrtc", "linear"])
def test_a_canceller_removes_20_db_once_it_knows_the_room(engines, scout, echo):
    ear = Ear(engines, scout, echo=echo)
    for text in CHATTER[:4]:
        ear.frames.clear()
        ear.play(text)
    left = np.concatenate([frame.samples for frame in ear.frames])
    assert level_dbfs(left) < level_dbfs(joined(speech(text, ROBOT), 1.7)) - 20


def test_its_own_name_and_stop_halt_nothing_even_in_its_first_sentences(engines, scout):
    ear = Ear(engines, scout)
    ear.feed(pause(1))
    ear.play("Scout here.")
    ear.play("Stop. I will stop now.")
    assert halts(ear.sent) == []


@pytest.mark.parametrize("lead_s", [0, 0.12])
def test_a_busy_machine_hears_a_stop_that_its_first_reply_talks_over(engines, scout, lead_s):
    ear = Ear(engines, scout, works_every_frames=11)
    ear.feed(pause(0.6 + lead_s))
    ear.play("Going to the office.", person=joined(0.14, "Stop!"), echo_gain=0.5)
    assert [halt.source for halt in halts(ear.sent)] == ["spotter"]


def test_no_beginning_of_the_hint_for_amounts_is_an_order(scout, interpreter):
    words = scout.phrases["hint_en"].split()
    assert not [end for end in range(len(words)) if interpreter.understand(" ".join(words[: end + 1])).calls]


def test_half_duplex_hears_only_stop_while_speaking(engines, scout):
    ear = Ear(engines, scout, half_duplex=True)
    for text in CHATTER[:3]:
        ear.play(text)
    ear.play(CHATTER[3], person=joined(0.5, "Turn left."))
    assert ear.sent == []
    ear.play(CHATTER[4], person=joined(1, "Stop!"))
    assert len(halts(ear.sent)) == 1


@pytest.mark.parametrize("audio", [{"vad": "webrtc"}, {"vad": "energy"}, {"denoise": "webrtc"}, {"denoise": "speex"}])
def test_each_engine_hears_a_command(hear, audio):
    sound = joined(3, "Go to the kitchen.", 1)
    sound += RNG(0).normal(0, 0.003, len(sound)).astype(np.float32)
    assert finals(hear(sound, audio=audio))[-1:] == ["go to the kitchen"]


def test_gain_lifts_a_faint_microphone(hear):
    assert finals(hear(speech("Go to the kitchen.") / 100, audio={"gain_db": 40})) == ["go to the kitchen"]


def test_a_turn_ends_in_babble(engines, scout):
    lead_s, command = 10, speech("Go to the kitchen.")
    sound = joined(lead_s, command, 6)
    sound += babble(len(sound) / 16_000, RNG(1)) * command.std() * 10 ** (-10 / 20)
    sent = listen_to(sound, engines, scout, AudioSettings(), SttSettings())
    ended_s = [at_s for at_s, m in sent if isinstance(m, Transcript) and m.kind == Kind.FINAL and "kitchen" in m.text]
    assert len(ended_s) == 1 and ended_s[0] < lead_s + 4


def test_smart_turn_waits_out_a_pause_in_mid_thought(hear, scout):
    folder = distribution("pipecat-ai").locate_file("pipecat/audio/turn/smart_turn/data")
    patient = load_engines(SttSettings(turn_model=str(folder)), Interpreter(scout))
    whole = speech("I was wondering if you could tell me something about the weather today.")
    cut = len(whole) * 2 // 5
    sound = joined(whole[:cut], 1.0, whole[cut:], 1.0)
    assert (len(finals(hear(sound))), len(finals(hear(sound, patient)))) == (2, 1)


def test_a_keyword_model_marks_the_utterance(hear, scout):
    engines = load_engines(SttSettings(wake_model="hey_jarvis"), Interpreter(scout))
    sent = hear(joined(2, "Hey Jarvis.", 3, "Go to the kitchen."), engines)
    assert [message.woken for message in sent if message.kind == Kind.FINAL] == [True, False]


@pytest.mark.parametrize("name", ["Scout", "Wall-E", "Marvin", "Zorblax", "R2 D2"])
def test_any_name_wakes_it_with_no_training(scout, name):
    profile = scout.model_copy(update={"name": name})
    sound = speech(f"{name}, go to the kitchen.")
    sent = [
        m
        for _, m in listen_to(
            sound, load_engines(SttSettings(), Interpreter(profile)), profile, AudioSettings(), SttSettings()
        )
    ]
    understanding = Interpreter(profile).understand(sent[-1].text)
    assert understanding.named and understanding.calls, sent[-1].text
