"""Any engine on recordings. A manifest's lines are {"audio": path}, with "text" or "expect" where there is one."""

import argparse
import json
import re
from collections import defaultdict

import numpy as np
from scenes import recordings
from support.live import live_robot, until

from edgevox_ros import msg
from edgevox_ros.audio.frames import FRAME_SAMPLES, Chunker
from edgevox_ros.language.tokens import words_of
from edgevox_ros.settings import AudioSettings, SttSettings
from edgevox_ros.slots import DETECTOR, SPEAKER_EMBEDDER
from edgevox_ros.stack import read_parameters


def _clips(options):
    return [clip for manifest in options.clips for clip in list(recordings(manifest))[: options.trials]]


def nodes(options):
    """Through the audio and stt nodes, in real time."""
    counts = defaultdict(int)
    with live_robot(audio=True, settings=[*options.set, "agent.execute=false"], without=["tts"]) as robot:
        for entry, samples in _clips(options):
            (seen := robot.seen["voice/transcript"]).clear()
            robot.say(np.pad(samples, (0, 16_000)))
            robot.say(np.append(np.zeros(24_000, np.float32), np.float32(1e-4)))
            until(lambda seen=seen: not seen or seen[-1].kind == msg.Transcript.FINAL)
            words = words_of(" ".join(t.text for t in seen if t.kind == msg.Transcript.FINAL))
            wanted = [entry["text"]] if "text" in entry else entry["expect"][0]["args"].values()
            kind = "stops" if entry.get("text") == "stop" else "others"
            counts[kind] += 1
            counts[f"{kind} that halted"] += any(t.halted for t in seen)
            counts[f"{kind}: phrases"] += len(wanted)
            counts[f"{kind}: phrases heard"] += sum(set(words_of(phrase)) <= set(words) for phrase in wanted)
    return counts


def speakers(options):
    """Enrols each speaker on three words, and tries three others. A file's name holds its speaker's id."""
    settings = SttSettings(**read_parameters(assignments=options.set)["stt"])
    embed, by_speaker = SPEAKER_EMBEDDER.choose(settings.speaker_model or "sherpa").load(), defaultdict(list)
    for entry, samples in _clips(options):
        by_speaker[re.search("[0-9a-f]{8}", entry["audio"])[0]].append(samples)
    voices = np.array([[embed(np.concatenate(c[at : at + 3])) for at in (0, 3)] for c in by_speaker.values() if c[5:]])
    voices /= np.linalg.norm(voices, axis=2, keepdims=True)
    accepted, count = voices[:, 0] @ voices[:, 1].T >= settings.speaker_threshold, len(voices)
    own = int(accepted.trace())
    return {"own accepted": [own, count], "others accepted": [int(accepted.sum()) - own, count * (count - 1)]}


def detector(options):
    """In how many clips of each manifest it finds 60 ms of speech."""
    choice, counts = DETECTOR.choose(AudioSettings(**read_parameters(assignments=options.set)["audio"]).vad), {}
    for manifest in options.clips:
        clips = [Chunker(FRAME_SAMPLES)(samples) for _, samples in recordings(manifest)][: options.trials]
        marks = [np.array([*map(choice.load(), frames)]) >= 0.5 for frames in clips]
        counts[manifest] = [sum(int(np.convolve(each, np.ones(3)).max() >= 3) for each in marks), len(marks)]
    return counts


if __name__ == "__main__":
    benchmarks = {"nodes": nodes, "speakers": speakers, "detector": detector}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("clips", nargs="+", help="JSON Lines manifests")
    parser.add_argument("--trials", type=int, help="of each manifest")
    parser.add_argument("--set", action="append", default=[], metavar="NODE.NAME=VALUE")
    options = parser.parse_args()
    print(json.dumps(benchmarks[options.benchmark](options)))
