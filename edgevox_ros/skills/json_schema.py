"""Between a skill's arguments and JSON Schema, as MCP has it."""

from typing import Any

from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Argument, Skill

MAX_LISTED_NAMES, FREE_TEXT_WORDS = 200, 30


def schema_of(skill: Skill, profile: Profile) -> dict[str, Any]:
    own = {name: argument for name, argument in skill.args.items() if not argument.first}
    return {
        "type": "object",
        "properties": {name: _field(argument, profile) for name, argument in own.items()},
        "required": [name for name, argument in own.items() if argument.required],
        "additionalProperties": False,
    }


def _field(argument: Argument, profile: Profile) -> dict[str, Any]:
    if argument.unit:
        limits = {key: n for key, n in (("minimum", argument.min), ("maximum", argument.max)) if n is not None}
        unit = {"description": f"In {argument.unit}."} if argument.unit != "number" else {}
        return {"type": "integer" if argument.whole else "number", **limits, **unit}
    values = [*(name for key in argument.names for name in profile.name_lists[key]), *argument.choices]
    if values and all(isinstance(value, bool) for value in values):
        return {"type": "boolean"}
    return {"type": "string"} | ({"enum": list(dict.fromkeys(values))} if 0 < len(values) <= MAX_LISTED_NAMES else {})


def argument_of(field: dict[str, Any]) -> dict[str, Any] | None:
    """None for what cannot be said."""
    field = next((each for each in field.get("anyOf", ()) if each.get("type") != "null"), field)
    if (kind := field.get("type")) in ("number", "integer"):
        limits = {"min": field.get("minimum"), "max": field.get("maximum")}
        return {"unit": "number", "unit_optional": True, "whole": kind == "integer", **limits}
    if kind == "boolean":
        return {"choices": {True: ["on", "yes"], False: ["off", "no"]}}
    if kind == "string":
        return {"choices": field["enum"]} if "enum" in field else {"words": FREE_TEXT_WORDS}
    return None
