"""A profile's bindings, checked against the real interfaces."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.validate_topic_name import validate_topic_name

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.ros.interfaces import build, check_path, load_type
from edgevox_ros.skills.binding import Binding
from edgevox_ros.skills.functions import find_function
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Skill
from edgevox_ros.skills.templates import attribute_paths, variables


def interface_of(binding: Binding) -> Any:
    return load_type(binding.type or "", "action" if binding.action else "srv" if binding.service else "msg")


def sent_type(binding: Binding) -> Any:
    interface = interface_of(binding)
    return interface.Goal if binding.action else interface.Request if binding.service else interface


def check_bindings(profile: Profile) -> None:
    try:
        with _under("pose"):
            check_path(load_type(profile.pose.type, "msg"), profile.pose.position.split("."))
        with _under("stopping"):
            stopping = profile.stopping
            for topic in filter(None, (profile.pose.topic, stopping.cmd_vel, stopping.odom, *stopping.also_cancel)):
                validate_topic_name(topic)
        for at, watch in enumerate(profile.watch):
            with _under(f"watch.{at}"):
                validate_topic_name(watch.topic)
                for name in variables([watch.alert, watch.remember]) - {"result"}:
                    raise ValueError(unknown("name", name, ["result"]))
                message_type = load_type(watch.type, "msg")
                for path in attribute_paths([watch.alert, watch.remember], "result"):
                    check_path(message_type, path)
        for name, signal in profile.signals.items():
            with _under(f"signals.{name}"):
                validate_topic_name(signal.topic)
                message_type = load_type(signal.type, "msg")
                for path in attribute_paths(signal.value, "result"):
                    check_path(message_type, path)
        types: dict[tuple[bool, str], Any] = {}
        for name, skill in profile.skills.items():
            with _under(f"skills.{name}.halt"):
                if skill.halt:
                    validate_topic_name(skill.halt.service)
                    build(load_type(skill.halt.type, "srv").Request, skill.halt.request)
            for at, binding in enumerate(skill.bindings):
                key = f"skills.{name}" if binding is skill else f"skills.{name}.cases.{at}"
                _check_binding(key, skill, binding)
                interface = binding.type and interface_of(binding)
                if interface and types.setdefault((bool(binding.service), binding.endpoint), interface) != interface:
                    raise ValueError(f"{key}.type: another skill gives {binding.endpoint} another type")
    except ValueError as error:
        raise SetupError(f"{profile.path}: {error}") from None


@contextmanager
def _under(key: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, InvalidTopicNameException) as error:
        raise ValueError(f"{key}: {error}") from None


def _check_binding(key: str, skill: Skill, binding: Binding) -> None:
    with _under(f"{key}.{binding.kind}"):
        if binding.function:
            find_function(binding.function)
        elif binding.is_ros:
            validate_topic_name(binding.endpoint.rpartition("/")[0] if binding.parameter else binding.endpoint)
    if not binding.type:
        return
    with _under(f"{key}.type"):
        interface = interface_of(binding)
    with _under(f"{key}.{binding.payload_key}"):
        build(sent_type(binding), binding.payload)
    result = interface.Result if binding.action else interface.Response if binding.service else interface
    for where, template in (("say.done", skill.say.done), ("succeeded", binding.succeeded)):
        with _under(f"{key}.{where}"):
            for path in attribute_paths(template, "result"):
                check_path(result, path)
    with _under(f"{key}.progress"):
        own = [[binding.progress.lstrip("-")]] if binding.progress else []
        for path in (*own, *attribute_paths(skill.say.progress, "feedback")) if binding.action else ():
            check_path(interface.Feedback, path)
