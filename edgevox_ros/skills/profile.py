"""The profile: one file that says what a robot can do."""

import hashlib
import math
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, PrivateAttr, field_validator, model_validator

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.motion.limits import ArmLimits, BaseLimits
from edgevox_ros.paths import find_yaml
from edgevox_ros.schema import Schema, merged, read_yaml, validated
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.functions import skills_in
from edgevox_ros.skills.routine_checks import check_routines
from edgevox_ros.skills.sections import (
    PERSONAS,
    ROBOTS,
    ROUTINES,
    SIGNALS,
    SPECIALISTS,
    Budgets,
    McpServer,
    Persona,
    Signal,
    Specialist,
)
from edgevox_ros.skills.skill import Skill
from edgevox_ros.skills.translation import translated

STOP, REMEMBER_PLACE = "stop", "remember_place"
MAX_EXTENDS = 5
# A list under one of these keys is one value, and so is replaced and not extended.
VALUE_KEYS = {
    "goal",
    "request",
    "message",
    "value",
    "cases",
    "area",
    "tf",
    "home_rad",
    "palm_m",
    "routine",
    "program",
    "command",
}
PLACES, ROOMS, PEOPLE = "places", "rooms", "people"


class Point(Schema):
    x: float
    y: float
    yaw: float = 0.0  # in radians
    frame: str = "map"


class Place(Point):
    aliases: list[str] = Field(default_factory=list)
    description: str = ""
    area: tuple[float, float, float, float] | None = None  # left, bottom, right, top

    def holds(self, x: float, y: float) -> bool:
        return self.area is not None and self.area[0] <= x <= self.area[2] and self.area[1] <= y <= self.area[3]


class PoseSource(Schema):
    topic: str = "amcl_pose"
    type: str = "geometry_msgs/msg/PoseWithCovarianceStamped"
    position: str = "pose.pose.position"
    tf: tuple[str, str] | None = None  # the map's frame and the robot's; the topic serves where tf does not join them


class Stopping(Schema):
    words: list[str] = Field(default_factory=list)  # more hard stop words, beside the language's
    cmd_vel: str | None = "cmd_vel"  # null for a robot with no base
    stamped: bool | None = None  # whether cmd_vel takes TwistStamped; null follows its subscribers
    odom: str | None = "odom"
    also_cancel: list[str] = Field(default_factory=list)  # action servers that move, beside the skills' own


class Watch(Schema):
    """Templates over each message of a topic, which is `result`."""

    topic: str
    type: str
    remember: dict[str, str] = Field(default_factory=dict)  # facts
    alert: str = ""  # spoken when it changes, unless it is empty
    unless_moving: bool = False  # the running motion's own failure tells of it


class Pack(Schema):
    rules: dict[str, str] = Field(default_factory=dict)  # pieces of pattern, used as <name>
    phrases: dict[str, str] = Field(default_factory=dict)  # templates and word lists, for Python skills
    skills: dict[str, Skill] = Field(default_factory=dict)


class Profile(Pack):
    name: str = Field(min_length=1)
    aliases: list[str] = Field(default_factory=list)  # other spellings of the name
    language: str = "en"
    extends: str | None = None  # a robot that this one is laid over
    include: list[str] = Field(default_factory=list)
    python: list[str] = Field(default_factory=list)  # files, entry points or modules with @skill and @tool functions
    places: dict[str, Place] = Field(default_factory=dict)
    home: Point | None = None
    names: dict[str, dict[str, list[str]]] = Field(default_factory=dict)  # each list's names, with their aliases
    pose: PoseSource = PoseSource()
    stopping: Stopping = Stopping()
    hooks: list[str | dict[str, dict[str, Any]]] = Field(default_factory=list)  # each a name, perhaps with options
    base: BaseLimits | None = None  # starts the base node
    arm: ArmLimits | None = None  # and the arm node
    watch: list[Watch] = Field(default_factory=list)
    signals: dict[str, Signal] = Field(default_factory=dict)
    personas: list[Persona] = Field(default_factory=list)
    budgets: Budgets = Budgets()
    specialists: dict[str, Specialist] = Field(default_factory=dict)
    team: dict[str, Annotated[str, Field(pattern=r"^/([A-Za-z_]\w*(/[A-Za-z_]\w*)*)?$")]] = Field(
        default_factory=dict
    )  # each other robot's namespace
    mcp: dict[str, McpServer] = Field(default_factory=dict)
    _path: Path = PrivateAttr(Path("profile"))

    @property
    def path(self) -> Path:
        return self._path

    @cached_property
    def name_lists(self) -> dict[str, dict[str, list[str]]]:
        """Rooms are the places, unless the profile lists them."""
        places = {name: place.aliases for name, place in self.places.items()} | self.names.get(PLACES, {})
        derived = {
            PERSONAS: {persona.name.lower(): persona.aliases for persona in self.personas},
            ROBOTS: {name: [] for name in self.team},
            ROUTINES: {},
            SIGNALS: {name: signal.aliases for name, signal in self.signals.items()},
            SPECIALISTS: {name: specialist.aliases for name, specialist in self.specialists.items()},
        }
        return {ROOMS: places, "objects": {}, PEOPLE: {}, **derived, **self.names, PLACES: places}

    @property
    def wake_words(self) -> dict[str, list[str]]:
        """Each name that it answers to, its own first, with all the spellings of that name."""
        return {self.name: [self.name, *self.aliases]} | {
            each.name: [each.name, *each.aliases] for each in self.personas
        }

    @property
    def persona_voices(self) -> dict[str, str]:
        return {persona.name: persona.voice for persona in self.personas}

    @property
    def motion_servers(self) -> list[str]:
        return sorted({b.action for skill in self.skills.values() for b in skill.bindings if skill.moves and b.action})

    @property
    def digest(self) -> str:
        """Of what the guard, the base and the arm go by. It is the same on any machine."""
        halts = [skill.halt for skill in self.skills.values() if skill.halt]
        return hashlib.sha256(
            repr((self.motion_servers, halts, self.stopping, self.base, self.arm, self.team)).encode()
        ).hexdigest()

    def template_values(self, call: Call, done: float = 0.0) -> dict[str, Any]:
        left_out = dict.fromkeys(self.skills[call.skill].args)
        shared = {"places": self.places, "home": self.home, "done": done, "said": left_out | call.said}
        return left_out | call.args | shared

    def changed(self, **fields: Any) -> "Profile":
        copy = self.model_copy(update=fields)
        vars(copy).pop("name_lists", None)
        return copy

    def place_at(self, at: Point) -> str | None:
        """The place whose area holds the point, or else the nearest of those with no area."""
        places = {name: place for name, place in self.places.items() if not self.pose.tf or place.frame == at.frame}
        holding = [name for name, place in places.items() if place.holds(at.x, at.y)]
        candidates = holding or [name for name, place in places.items() if place.area is None]
        return min(candidates, key=lambda n: math.dist((at.x, at.y), (places[n].x, places[n].y)), default=None)

    @field_validator("names", mode="before")
    @classmethod
    def _allow_plain_lists(cls, lists: Any) -> Any:
        def with_aliases(names: Any) -> Any:
            if not isinstance(names, list):
                return names
            entries = [name if isinstance(name, dict) else {str(name).lower(): []} for name in names]
            return {name: aliases for entry in entries for name, aliases in entry.items()}

        return {key: with_aliases(names) for key, names in lists.items()} if isinstance(lists, dict) else lists

    @model_validator(mode="after")
    def _check_skills(self) -> "Profile":
        if STOP in self.skills:
            raise ValueError("skills.stop: stop is built in; add words for it under stopping.words")
        for name, skill in self.skills.items():
            for key, argument in skill.args.items():
                for missing in set(argument.names).difference(self.name_lists):
                    raise ValueError(f"skills.{name}.args.{key}: {unknown('list', missing, self.name_lists)}")
                takers = [other for other, candidate in self.skills.items() if key in candidate.args and other != name]
                if argument.first and argument.first.skill not in takers:
                    raise ValueError(
                        f"skills.{name}.args.{key}.first: {unknown('skill', argument.first.skill, takers)}"
                    )
            if self.home is None and "home" in skill.template_variables and REMEMBER_PLACE not in self.skills:
                raise ValueError(f"skills.{name}: uses home, so the profile needs home: {{x: ..., y: ...}}")
        check_routines(self.skills, self.specialists, self.team)
        return self


def load_profile(name_or_path: str, language: str = "") -> Profile:
    path = find_yaml("robot", name_or_path, "config/robots")
    data, packs = _read_robot(path, MAX_EXTENDS)
    data |= {"language": language} if language else {}
    profile = validated(Profile, _with_packs(*translated(data, packs, path), path), path)
    profile._path = path
    return profile


class _Sources(Schema):
    extends: str | None = None
    include: list[str] = Field(default_factory=list)
    python: list[str] = Field(default_factory=list)
    personas: list[str] = Field(default_factory=list)


def _read_robot(path: Path, levels_left: int) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """Its own entries laid over those of the robot that it extends, and the packs of both."""
    data = read_yaml(path)
    sources = validated(_Sources, {key: data[key] for key in _Sources.model_fields if key in data}, path)
    data = {key: value for key, value in data.items() if not (key == "skills" and value is None)}  # only comments
    files = [find_yaml("persona", name, "config/personas", path.parent) for name in sources.personas]
    data["personas"] = [validated(Persona, read_yaml(file), file) for file in files]
    packs = {
        name: _read_pack(name, path)
        for name in sources.include + ["team"] * bool({"team", "specialists"} & data.keys())
    }
    try:
        packs |= {source: {"skills": skills_in(source, path.parent)} for source in sources.python}
    except ValueError as error:
        raise SetupError(f"{path}: python: {error}") from None
    if not sources.extends:
        return data, packs
    if not levels_left:
        raise SetupError(f"{path}: extends: more than {MAX_EXTENDS} levels, or a circle")
    parent, parent_packs = _read_robot(
        find_yaml("robot", sources.extends, "config/robots", path.parent), levels_left - 1
    )
    return merged(parent, data, VALUE_KEYS), parent_packs | packs


def _read_pack(name: str, robot: Path) -> dict[str, Any]:
    try:
        path = find_yaml("pack", name, "config/skills", relative_to=robot.parent)
    except SetupError as error:
        raise SetupError(f"{robot}: include: {error}") from None
    pack = read_yaml(path)
    validated(Pack, pack, path)
    return pack


def _with_packs(robot: dict[str, Any], packs: dict[str, dict[str, Any]], path: Path) -> Any:
    """The robot's entries laid over the packs'. `pack: NAME` in a skill picks between packs, and null drops it."""
    own = robot.get("skills", {})
    if not isinstance(own, dict):
        return robot
    rules: dict[str, str] = {}
    phrases: dict[str, str] = {}
    offers: dict[str, dict[str, Any]] = {}
    for pack_name, pack in packs.items():
        rules |= pack.get("rules", {})
        phrases |= pack.get("phrases", {})
        for name, skill in pack.get("skills", {}).items():
            offers.setdefault(name, {})[pack_name] = skill
    skills = {}
    for name, by_pack in offers.items():
        entry = own.get(name, {})
        picked = entry.pop("pack", None) if isinstance(entry, dict) else None
        if picked is not None and picked not in list(by_pack):
            raise SetupError(f"{path}: skills.{name}.pack: {unknown('pack', picked, by_pack)}")
        if picked is None and entry is not None and len(by_pack) > 1:
            raise SetupError(f"{path}: skills.{name}: is in the packs {', '.join(by_pack)}; pick one with 'pack: NAME'")
        skills[name] = by_pack[picked or next(iter(by_pack))]
    data = merged({"rules": rules, "phrases": phrases, "skills": skills}, robot, VALUE_KEYS)
    data["skills"] = {name: skill for name, skill in data["skills"].items() if skill is not None}
    return data
