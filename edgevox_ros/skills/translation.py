"""A profile's wording in its language."""

from typing import Any


def translated(profile: dict[str, Any]) -> dict[str, Any]:
    return profile
