"""Between our plain types and ROS messages."""

import array
import json
import math
from typing import Any

import numpy as np
from builtin_interfaces.msg import Time

from edgevox_ros import msg
from edgevox_ros.audio.frames import Samples, from_pcm, to_pcm
from edgevox_ros.motion.geometry import Pose
from edgevox_ros.skills.calls import Call
from edgevox_ros.stt.transcript import Halt, Kind, Transcript


def stamp(seconds: float) -> Time:
    return Time(sec=math.floor(seconds), nanosec=min(round(seconds % 1 * 1e9), 999_999_999))


def seconds(time: Time) -> float:
    return float(time.sec + time.nanosec / 1e9)


def pcm_field(samples: Samples) -> "array.array[int]":
    """rclpy copies this type as a block, and any other one sample by sample."""
    return array.array("h", to_pcm(samples).tobytes())


def samples_of(message: Any) -> Samples:
    return from_pcm(np.frombuffer(message.samples, np.int16))


def pose_of(message: Any) -> Pose:
    q = message.orientation
    yaw = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y**2 + q.z**2))
    return Pose(message.position.x, message.position.y, yaw)


def write_pose(message: Any, pose: Pose) -> None:
    message.position.x, message.position.y = float(pose.x), float(pose.y)
    message.orientation.z, message.orientation.w = math.sin(pose.yaw / 2), math.cos(pose.yaw / 2)


def call_message(call: Call) -> msg.SkillCall:
    return msg.SkillCall(skill=call.skill, args_json=json.dumps(call.args))


def halt_message(halt: Halt) -> msg.Halt:
    return msg.Halt(stamp=stamp(halt.stamp_s), source=halt.source, utterance_id=halt.utterance_id)


def halt_of(message: msg.Halt) -> Halt:
    return Halt(message.source, seconds(message.stamp), message.utterance_id)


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
    )


def transcript_of(m: msg.Transcript) -> Transcript:
    kind = Kind(m.kind) if m.kind in tuple(Kind) else Kind.LOST
    start_s, end_s = seconds(m.speech_start), seconds(m.speech_end)
    return Transcript(kind, m.utterance_id, start_s, end_s, m.text, m.confidence, m.halted, m.woken)
