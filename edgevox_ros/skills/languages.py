"""The language table, config/languages.yaml."""

from functools import cache
from typing import Literal

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.paths import share_dir
from edgevox_ros.schema import Schema, read_yaml, validated


class Language(Schema):
    name: str
    recogniser: str
    voice: str
    embedding: Literal["english", "multilingual"]
    stop_words: list[str]
    greeting: str  # what a voice says in a preview


@cache
def languages() -> dict[str, Language]:
    path = share_dir() / "config/languages.yaml"
    return {code: validated(Language, entry, path, code) for code, entry in read_yaml(path).items()}


def language(code: str) -> Language:
    if code.lower() not in languages():
        raise SetupError(unknown("language", code, languages()))
    return languages()[code.lower()]
