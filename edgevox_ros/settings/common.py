"""What the parameters of all nodes share."""

from typing import ClassVar, Literal, get_args, get_origin

from pydantic import ConfigDict, Field

from edgevox_ros.schema import Schema


class Settings(Schema):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    LIVE: ClassVar[tuple[str, ...]] = ()  # these may change while the node is active

    use_sim_time: bool = Field(False, description="Stamp messages from `/clock`.")


def constraints(schema: type[Settings], name: str) -> str:
    """A parameter's valid values, in words."""
    field = schema.model_fields[name]
    words = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}
    limits = [f"{word} {getattr(m, key):g}" for m in field.metadata for key, word in words.items() if hasattr(m, key)]
    choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
    return ", ".join(limits) or (f"one of {', '.join(choices)}" if choices else "")


class ProfileSettings(Settings):
    robot: str = Field("scout", description="A shipped robot's name, or the path of a profile.")
    language: str = Field("", description="In place of the profile's. Set it on the agent, and the others follow.")


class LifecycleSettings(Settings):
    autostart: bool = Field(True, description="Configure and activate without a lifecycle manager.")
