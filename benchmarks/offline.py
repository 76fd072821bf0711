"""Hearing in hard scenes, faster than real time: the real front end, listener and agent, with a scripted robot."""

import argparse
import itertools
import json
from collections import Counter
from pathlib import Path

import numpy as np
from scenes import VOICES, percentiles_ms, random_command, recordings
from support.sounds import CHATTER, ROBOT, babble, joined, pause, reverberant, speech
from support.timeline import Timeline

from edgevox_ros.audio.echo import echo_canceller
from edgevox_ros.audio.frames import FRAME_SAMPLES, RATE_HZ, Chunker, level_dbfs
from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.settings import AudioSettings, SttSettings
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import read_parameters
from edgevox_ros.stt.engines import load_engines
from edgevox_ros.stt.offline import listen_to
from edgevox_ros.stt.transcript import Halt, Kind

SPEECH_RMS = 0.07
LEAD_S, GAP_S = 9, 3.5
SETTLED_S = 2.5  # after the speech; all that it causes has begun by then


def listen(sound, options):
    profile, parameters = load_profile("scout"), read_parameters(assignments=options.set)
    audio, stt = AudioSettings(**parameters["audio"]), SttSettings(**parameters["stt"])
    return list(listen_to(sound, load_engines(stt, Interpreter(profile)), profile, audio, stt))


def judge(sent, begin_s, command):
    """Plays one command's messages to a fresh agent. Any goal counts, also an early one that was taken back."""
    timeline = Timeline(load_profile("scout"))
    for at_s, message in sent:
        timeline.wait(max(at_s - begin_s - timeline.loop.time(), 0))
        conversation = timeline.conversation
        timeline.do(lambda m=message, c=conversation: c.on_halt(m) if isinstance(m, Halt) else c.on_transcript(m))
    timeline.wait(10)
    timeline.close()
    _, skill, number = command
    if not timeline.goals:
        return "asked" if any("?" in reply for reply in timeline.said) else "refused" if timeline.said else "unheard"
    reached = {"turn": timeline.turned_rad, "move": timeline.travelled_m}.get(skill)
    numbers = [fields.get("x_m") for _, fields in timeline.goals] if reached is None else [reached]
    is_right = {name for name, _ in timeline.goals} == {skill} and np.allclose(numbers, number, atol=1e-3)
    began_only = abs(timeline.turned_rad) + abs(timeline.travelled_m) and "Done." not in timeline.said
    return "right" if is_right else "taken_back" if began_only else "wrong"


def commands(options):
    rng, parts, spans = np.random.default_rng(options.seed), [pause(LEAD_S)], []
    for trial in range(options.trials):
        command, at_s = random_command(rng), sum(map(len, parts)) / RATE_HZ
        dry = speech(command[0], VOICES[trial % len(VOICES)])
        parts.append(reverberant(joined(dry * SPEECH_RMS / dry.std(), GAP_S), rng))
        spans.append((at_s, at_s + len(dry) / RATE_HZ, command))
    sound = np.concatenate(parts)
    if options.noise == "babble":
        noise = babble(len(sound) / RATE_HZ + 1, rng, voices=[*VOICES, ROBOT, ROBOT])[: len(sound)]
    else:
        noise = np.convolve(rng.normal(size=len(sound)), 0.9 ** np.arange(50), "same")  # like a fan
    sent = listen(sound + (noise / noise.std() * SPEECH_RMS * 10 ** (-options.snr / 20)).astype(np.float32), options)
    outcomes, turn_ends_s = Counter(), []
    for start_s, end_s, command in spans:
        own = [(at_s, message) for at_s, message in sent if start_s - 1 < at_s < end_s + SETTLED_S]
        outcomes[judge(own, start_s - 1.5, command)] += 1
        ends_s = [at_s - end_s for at_s, m in sent if at_s > start_s and getattr(m, "kind", None) == Kind.FINAL]
        turn_ends_s += [next((late_s for late_s in ends_s if late_s > -0.5), np.nan)] if own else []
    return {"trials": options.trials, **outcomes, "turn_end": percentiles_ms([s for s in turn_ends_s if s < GAP_S + 9])}


def false_halts(options):
    if options.clips:
        sounds = [samples for manifest in options.clips for _, samples in recordings(manifest)]
    else:
        texts = [json.loads(line)["text"] for path in options.sentences for line in path.read_text().splitlines()]
        texts = [text for text in texts or CHATTER if not StopWords(load_profile("scout")).found_in(text)]
        sounds = [speech(text, voice) for text, voice in zip(texts, itertools.cycle(VOICES))]
    sent = listen(joined(*(part for sound in sounds for part in (sound, 0.7))), options)
    halts, hours = sum(isinstance(m, Halt) for _, m in sent), sum(map(len, sounds)) / RATE_HZ / 3600
    texts = [m.text for _, m in sent if getattr(m, "kind", None) == Kind.FINAL and m.halted]
    return {"speech_minutes": round(60 * hours, 1), "halts": halts, "per_hour": round(halts / hours, 1), "in": texts}


def stop_in_speech(options):
    """A recorded "stop" with no gap between the halves of a synthesised sentence; with no clips, said within one."""
    rng, parts, ends_s = np.random.default_rng(options.seed), [], []
    clips = [clip for manifest in options.clips or () for clip in recordings(manifest)]
    for trial in range(options.trials):
        words, voice = CHATTER[trial % len(CHATTER)].split(), VOICES[trial // len(CHATTER) % len(VOICES)]
        at = rng.integers(3, 7)
        before, after = " ".join(words[:at]), " ".join(words[at:])
        if clips:
            entry, word = clips[trial]
            word = word[max(np.flatnonzero(np.abs(word) > 0.03)[0] - 1600, 0) : round(entry["speech_end_s"] * RATE_HZ)]
            lead = joined(speech(before, voice), word)
            sound = joined(lead, speech(after, voice))
        else:
            lead, sound = speech(f"{before} stop", voice), speech(f"{before} stop {after}", voice)
        ends_s.append((sum(map(len, parts)) + len(lead)) / RATE_HZ)
        parts += [sound, pause(1.5)]
    halts_s = [at_s for at_s, message in listen(np.concatenate(parts), options) if isinstance(message, Halt)]
    delays_s = [next((at_s - end_s for at_s in halts_s if -1 < at_s - end_s < 4), np.inf) for end_s in ends_s]
    caught = {"at_once": sum(s < 0.5 for s in delays_s), "at_all": sum(s < 4 for s in delays_s)}
    return {"trials": options.trials, **caught}


def echo(options):
    """How much of the robot's own speech each canceller removes from the words' signal, and the stops heard over it."""
    story, results = joined(*(part for text in CHATTER * 2 for part in (speech(text, ROBOT), 0.15))), {}
    heard = joined(0.12, reverberant(story, np.random.default_rng(options.seed), 0.3))[: len(story)]
    stops = [samples for manifest in options.clips for _, samples in recordings(manifest)][: options.trials]
    interpreter = Interpreter(load_profile("scout"))
    recogniser, words = load_engines(SttSettings(), interpreter).recogniser, interpreter.stop_words
    for name in ("webrtc", "linear"):
        cancel, frames = echo_canceller(name, AudioSettings().echo_tail_s), Chunker(FRAME_SAMPLES)

        def clean(sound, played, cancel=cancel, frames=frames):
            whole = len(sound) // FRAME_SAMPLES * FRAME_SAMPLES
            pairs = zip(frames(sound[:whole]), frames(played[:whole]), strict=True)
            return np.concatenate([cancel(*pair).for_words for pair in pairs])

        left = clean(heard, story)
        spans = {"0-2 s": slice(0, 2 * RATE_HZ), "8-30 s": slice(8 * RATE_HZ, 30 * RATE_HZ)}
        results[name] = {key: round(level_dbfs(heard[at]) - level_dbfs(left[at])) for key, at in spans.items()}
        results[name]["stops"] = 0
        for number, stop in enumerate(stops):
            at = slice(number % 10 * 3 * RATE_HZ, (number % 10 + 1) * 3 * RATE_HZ)
            word = np.pad(stop[:RATE_HZ] * heard.std() / stop.std() / 1.5, (2 * RATE_HZ, RATE_HZ))[: 3 * RATE_HZ]
            last_second = clean(heard[at] + word, story[at])[-RATE_HZ:]
            results[name]["stops"] += recogniser.spot(last_second, words.phrases, words.hint) >= 0.25
    return results


if __name__ == "__main__":
    benchmarks = {"commands": commands, "false-halts": false_halts, "stop-in-speech": stop_in_speech, "echo": echo}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--noise", choices=["babble", "fan"], default="babble")
    parser.add_argument("--snr", type=float, default=10)
    parser.add_argument("--clips", nargs="*", help='JSON Lines manifests of recordings: {"audio": path}')
    parser.add_argument("--sentences", nargs="*", type=Path, default=[], help='JSON Lines files with {"text": ...}')
    parser.add_argument("--set", action="append", default=[], metavar="NODE.NAME=VALUE")
    options = parser.parse_args()
    print(json.dumps(benchmarks[options.benchmark](options)))
