"""A profile's wording in its language: each pack's and robot's file gets its translation laid over it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from pydantic import Field

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.paths import find_yaml, share_dir
from edgevox_ros.schema import Schema, read_yaml, validated
from edgevox_ros.skills.lexicon import ENGLISH, Lexicon, load_lexicon
from edgevox_ros.skills.skill import Replies
from edgevox_ros.skills.spoken_names import PHRASE_PREFIX, SpokenNames

Data = dict[str, Any]


class ArgumentWording(Schema):
    ask: str = ""
    choices: dict[bool | str, list[str]] = Field(default_factory=dict)  # replies speak the first phrase
    amounts: dict[str, float] = Field(default_factory=dict)


class SkillWording(Schema):
    description: str = ""
    patterns: list[str] = Field(default_factory=list)
    examples: list[str] = Field(default_factory=list)
    args: dict[str, ArgumentWording] = Field(default_factory=dict)
    say: Replies = Replies()
    answer: str = ""


class PlaceWording(Schema):
    description: str


class Translation(Schema):
    rules: dict[str, str] = Field(default_factory=dict)
    phrases: dict[str, str] = Field(default_factory=dict)
    skills: dict[str, SkillWording] = Field(default_factory=dict)
    names: dict[str, list[str]] = Field(default_factory=dict)  # replies speak the first
    places: dict[str, PlaceWording] = Field(default_factory=dict)
    alerts: dict[str, str] = Field(default_factory=dict)  # by the topic that is watched


def translation_path(source: Path, code: str) -> Path:
    shipped = (share_dir() / "config").resolve()
    is_shipped = source.resolve().parent in (shipped / "skills", shipped / "robots")
    return (shipped if is_shipped else source.parent) / "translations" / code / source.name


def translated(robot: Data, packs: dict[str, Data], path: Path) -> tuple[Data, dict[str, Data]]:
    """`robot` is the file at `path`, laid over those that it extends. Its packs are not merged into it yet."""
    language = robot.get("language", ENGLISH)
    if not isinstance(language, str) or not isinstance(robot.get("skills", {}), dict):
        return robot, packs  # the profile's own check names the fault
    lexicon, robot, packs = load_lexicon(language), deepcopy(robot), deepcopy(packs)
    sources = dict(_lineage(path))
    names = _read(share_dir() / "config/translations" / lexicon.code / "names.yaml").get("names", {})
    choices: dict[str, str] = {}

    def lay_over(data: Data, file: Path, source: Data, later: Sequence[Data]) -> None:
        translation = _read(file := translation_path(file, lexicon.code))
        _check(translation, [data] if data is not robot else [robot, *packs.values()], file)
        _translate(data, translation, source, later)
        names.update(translation.get("names", {}))
        choices.update(_spoken_choices(translation))

    files = {
        name: find_yaml("pack", name, "config/skills", file.parent)
        for file, source in sources.items()
        for name in source.get("include", [])
    }
    for name in (name for name in packs if name in files):
        lay_over(packs[name], files[name], deepcopy(packs[name]), [])
    for at, (file, source) in enumerate(sources.items()):
        lay_over(robot, file, source, list(sources.values())[at + 1 :])
    return _with_names(robot, packs, names, choices, lexicon) if names or choices else (robot, packs)


def _lineage(path: Path) -> Iterator[tuple[Path, Data]]:
    """The robots that this one extends, and then itself."""
    source = read_yaml(path)
    if source.get("extends"):
        yield from _lineage(find_yaml("robot", source["extends"], "config/robots", path.parent))
    yield path, source


def _read(file: Path) -> Data:
    return validated(Translation, read_yaml(file), file).model_dump(exclude_unset=True) if file.is_file() else {}


def _at(data: Any, *keys: Any) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _check(translation: Data, owners: Sequence[Data], file: Path) -> None:
    """A translation only words what is there."""

    def require(what: str, key: Any, *keys: Any) -> None:
        found = (_at(owner, *keys) for owner in owners)
        valid = [each for entries in found if isinstance(entries, dict | list) for each in entries]
        if key not in valid:
            raise SetupError(f"{file}: {'.'.join(keys)}: {unknown(what, str(key), list(map(str, valid)))}")

    for place in translation.get("places", {}):
        require("place", place, "places")
    for skill, wording in translation.get("skills", {}).items():
        require("skill", skill, "skills")
        for name, argument in wording.get("args", {}).items():
            require("argument", name, "skills", skill, "args")
            for choice in argument.get("choices", {}):
                require("choice", choice, "skills", skill, "args", name, "choices")


def _translate(data: Data, translation: Data, source: Data, later: Sequence[Data]) -> None:
    """It replaces what its source says. What the `later` files say is in `data` too, and stays."""
    for name, wording in translation.get("skills", {}).items():
        if wording.keys() & {"patterns", "examples"}:
            wording |= {key: wording.get(key, []) for key in ("patterns", "examples")}
        for key, argument in wording.get("args", {}).items():
            if isinstance(own := _at(data, "skills", name, "args", key), dict):
                _prepare(own, argument, _at(source, "skills", name, "args", key))
    _merge(data, {k: v for k, v in translation.items() if k not in ("names", "alerts")}, source, later)
    for watch in data["watch"] if isinstance(data.get("watch"), list) else ():
        alert = translation.get("alerts", {}).get(_at(watch, "topic"))
        if alert and not any(watch in (each.get("watch") or ()) for each in later):
            watch["alert"] = alert


def _prepare(argument: Data, wording: Data, source: Any) -> None:
    if "amounts" in wording and isinstance(amounts := argument.get("amounts"), dict):
        argument["amounts"] = {k: v for k, v in amounts.items() if k not in (_at(source, "amounts") or ())}
    if "choices" in wording and isinstance(argument.get("choices"), list):
        argument["choices"] = {str(choice): [str(choice)] for choice in argument["choices"]}


def _merge(data: Data, wording: Data, source: Any, later: Sequence[Any]) -> None:
    for key, value in wording.items():
        theirs = [_at(each, key) for each in later]
        if isinstance(value, dict):
            if isinstance(data.setdefault(key, {}), dict):  # or it was dropped with null
                data[key] = dict(data[key])  # a YAML anchor may share it with another skill
                _merge(data[key], value, _at(source, key), theirs)
        elif isinstance(value, list):
            if isinstance(items := data.get(key, []), list):
                data[key] = value + [item for item in items if item not in (_at(source, key) or ())]
        elif all(each is None for each in theirs):
            data[key] = value


def _spoken_choices(translation: Data) -> Iterator[tuple[str, str]]:
    for wording in translation.get("skills", {}).values():
        for argument in wording.get("args", {}).values():
            choices = argument.get("choices", {}).items()
            yield from ((value, phrases[0]) for value, phrases in choices if phrases and isinstance(value, str))


def _with_names(
    robot: Data, packs: dict[str, Data], names: dict[str, list[str]], choices: dict[str, str], lexicon: Lexicon
) -> tuple[Data, dict[str, Data]]:
    """Each name gets its translations as aliases, and the replies learn to speak the first."""
    first = choices | {name: "|".join(phrases) for name, phrases in names.items() if phrases}
    spoken = SpokenNames(first, lexicon)
    aliases = {name: [spoken.split(phrase)[1] for phrase in phrases] for name, phrases in names.items()}
    for name, place in robot["places"].items() if isinstance(robot.get("places"), dict) else ():
        if isinstance(place, dict) and isinstance(place.get("aliases", []), list):
            robot["places"][name] = place | {"aliases": aliases.get(name, []) + place.get("aliases", [])}
    if isinstance(robot.get("names"), dict):
        robot["names"] = {key: _aliased(entries, aliases) for key, entries in robot["names"].items()}
    if isinstance(robot.setdefault("phrases", {}), dict):
        robot["phrases"] |= {PHRASE_PREFIX + name: words for name, words in first.items()}
    return spoken.bound(robot), spoken.bound(packs)


def _aliased(entries: Any, aliases: dict[str, list[str]]) -> Any:
    if isinstance(entries, list):
        return [_aliased(entry if isinstance(entry, dict) else {str(entry).lower(): []}, aliases) for entry in entries]
    if isinstance(entries, dict):
        return {name: aliases.get(name, []) + own if isinstance(own, list) else own for name, own in entries.items()}
    return entries
