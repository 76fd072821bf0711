"""Transcripts as ROS4HRI has them, where hri_msgs is installed."""

from rclpy.node import Node

from edgevox_ros.ros import qos
from edgevox_ros.ros.interfaces import optional_type
from edgevox_ros.stt.transcript import Kind, Transcript

VOICE = "anonymous_speaker"


class LiveSpeech:
    def __init__(self, node: Node) -> None:
        self._node, self._type = node, optional_type("hri_msgs/msg/LiveSpeech")
        if self._type:
            self._speech = node.create_publisher(self._type, f"humans/voices/{VOICE}/speech", qos.MESSAGES)
            ids = optional_type("hri_msgs/msg/IdsList")
            node.create_publisher(ids, "humans/voices/tracked", qos.LATCHED).publish(ids(ids=[VOICE]))

    def publish(self, transcript: Transcript) -> None:
        if self._type and transcript.text:
            message = self._type(incremental=transcript.text, confidence=float(transcript.confidence))
            message.header.stamp = self._node.get_clock().now().to_msg()
            message.final = transcript.text if transcript.kind == Kind.FINAL else ""
            self._speech.publish(message)
