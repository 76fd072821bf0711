"""Hearing in hard scenes, faster than real time: the real front end, listener and agent, with a scripted robot."""

import argparse
import json
from collections import Counter

import numpy as np
from scenes import VOICES, percentiles_ms, random_command, recordings
from support.sounds import CHATTER, ROBOT, babble, joined, pause, reverberant, speech
from support.timeline import Timeline

from edgevox_ros.audio.frames import RATE_HZ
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
        rng = np.random.default_rng(options.seed)
        texts = [*CHATTER, *(f"Scout, {random_command(rng)[0].lower()}" for _ in range(30))]
        sounds = [speech(text, voice) for text in texts for voice in VOICES]
    sent = listen(joined(*(part for sound in sounds for part in (sound, 0.7))), options)
    halts, hours = sum(isinstance(m, Halt) for _, m in sent), sum(map(len, sounds)) / RATE_HZ / 3600
    texts = [m.text for _, m in sent if getattr(m, "kind", None) == Kind.FINAL and m.halted]
    return {"speech_minutes": round(60 * hours, 1), "halts": halts, "per_hour": round(halts / hours, 1), "in": texts}


if __name__ == "__main__":
    benchmarks = {"commands": commands, "false-halts": false_halts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--noise", choices=["babble", "fan"], default="babble")
    parser.add_argument("--snr", type=float, default=10)
    parser.add_argument("--clips", nargs="*", help="JSON Lines manifests of speech with no stop word in it")
    parser.add_argument("--set", action="append", default=[], metavar="NODE.NAME=VALUE")
    options = parser.parse_args()
    print(json.dumps(benchmarks[options.benchmark](options)))
