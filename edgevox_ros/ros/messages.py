"""Between our plain types and ROS messages."""

import array
import json
import math
import time
from typing import Any

import numpy as np
from builtin_interfaces.msg import Time

from edgevox_ros import msg
from edgevox_ros.agent.ports import Event
from edgevox_ros.audio.frames import Samples, from_pcm, to_pcm
from edgevox_ros.motion.geometry import Pose
from edgevox_ros.skills.calls import Call
from edgevox_ros.stt.transcript import Halt, Kind, Transcript


def stamp(seconds: float) -> Time:
    return Time(sec=math.floor(seconds), nanosec=min(round(seconds % 1 * 1e9), 999_999_999))


def seconds(moment: Time) -> float:
    return float(moment.sec + moment.nanosec / 1e9)


def pcm_field(samples: Samples) -> "array.array[int]":
    """rclpy copies this type as a block, and any other one sample by sample."""
    return array.array("h", to_pcm(samples).tobytes())


def samples_of(message: Any) -> Samples:
    return from_pcm(np.frombuffer(message.samples, np.int16))


def yaw_of(q: Any) -> float:
    return math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y**2 + q.z**2))


def pose_of(message: Any) -> Pose:
    return Pose(message.position.x, message.position.y, yaw_of(message.orientation))


def write_pose(message: Any, pose: Pose) -> None:
    message.position.x, message.position.y = float(pose.x), float(pose.y)
    message.orientation.z, message.orientation.w = math.sin(pose.yaw / 2), math.cos(pose.yaw / 2)


def call_message(call: Call) -> msg.SkillCall:
    return msg.SkillCall(skill=call.skill, args_json=json.dumps(call.args))


def call_of(message: msg.SkillCall) -> Call:
    return Call(message.skill, json.loads(message.args_json))


def event_message(event: Event, at_s: float | None = None) -> msg.Event:
    message = msg.Event(kind=event.kind, stamp=stamp(at_s or time.time()), turn_id=event.turn_id, text=event.text)
    message.calls, message.elapsed_ms = [call_message(call) for call in event.calls], float(event.elapsed_ms)
    return message


def halt_message(halt: Halt) -> msg.Halt:
    return msg.Halt(stamp=stamp(halt.stamp_s), source=halt.source, utterance_id=halt.utterance_id)


def halt_of(message: msg.Halt, behind_s: float = 0.0) -> Halt:
    """A spoken halt is on the clock of the transcripts."""
    return Halt(message.source, seconds(message.stamp) + behind_s * bool(message.utterance_id), message.utterance_id)


def transcript_message(t: Transcript) -> msg.Transcript:
    return msg.Transcript(
        kind=int(t.kind),
        utterance_id=t.utterance_id,
        text=t.text,
        speech_start=stamp(t.start_s),
        speech_end=stamp(t.end_s),
        confidence=float(t.confidence),
        halted=t.halted,
        woken=t.woken,
        speaker=t.speaker,
    )


def transcript_of(m: msg.Transcript, behind_s: float = 0.0) -> Transcript:
    """`behind_s` is how far the sender's clock is behind ours."""
    kind = Kind(m.kind) if m.kind in tuple(Kind) else Kind.LOST
    start_s, end_s = (seconds(t) and seconds(t) + behind_s for t in (m.speech_start, m.speech_end))
    return Transcript(kind, m.utterance_id, start_s, end_s, m.text, m.confidence, m.halted, m.woken, m.speaker)
