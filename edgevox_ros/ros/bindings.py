"""A profile's bindings, checked against the real interfaces."""

from typing import Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.validate_topic_name import validate_topic_name

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.ros.interfaces import build, field_types, load_type
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Skill


def interface_of(skill: Skill) -> Any:
    return load_type(skill.type or "", "action" if skill.action else "srv" if skill.service else "msg")


def check_bindings(profile: Profile) -> None:
    key = "pose.type"
    try:
        load_type(profile.pose.type, "msg")
        for name, skill in profile.skills.items():
            if skill.halt:
                key = f"skills.{name}.halt"
                build(load_type(skill.halt.type, "srv").Request, skill.halt.request)
            if not skill.endpoint:
                continue
            key = f"skills.{name}"
            validate_topic_name(skill.endpoint)
            key = f"skills.{name}.type"
            interface = interface_of(skill)
            key = f"skills.{name}.{'goal' if skill.action else 'request'}"
            if not skill.topic:
                message_type = interface.Goal if skill.action else interface.Request
                build(message_type, skill.goal or skill.request, skip_templates=True)
            key = f"skills.{name}.progress"
            if skill.progress and skill.progress not in field_types(interface.Feedback):
                raise ValueError(unknown("feedback field", skill.progress, field_types(interface.Feedback)))
    except (ValueError, InvalidTopicNameException) as error:
        raise SetupError(f"{profile.path}: {key}: {error}") from None
