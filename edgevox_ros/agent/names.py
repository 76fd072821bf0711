"""The names that change while the robot runs: saved places, lists that a program replaces, and added skills."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence

from edgevox_ros.agent.mind import Mind
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.memory.places import SavedPlaces, drifts
from edgevox_ros.skills.profile import PLACES, Place, Point, Profile
from edgevox_ros.skills.skill import Skill
from edgevox_ros.stt.vocabulary import Vocabulary

MAX_NAMES, MAX_NAME_CHARACTERS = 2000, 60
HOME = "home"

Lists = dict[str, dict[str, list[str]]]
Added = Mapping[str, dict[str, Skill]]
log = logging.getLogger(__name__)


class Names:
    """It makes the mind, and gives that a new interpreter after each change."""

    def __init__(self, profile: Profile, store: SavedPlaces | None, expect: Callable[[Vocabulary], None]) -> None:
        self.problem = ""
        self._profile, self._store, self._expect = profile, store, expect
        self._saved: dict[str, Place] = {}
        self._lists: Lists = {}
        self._one_at_a_time = asyncio.Lock()
        self._added: dict[str, dict[str, Skill]] = {}  # by their source
        try:
            self._saved = store.load() if store else {}
        except SetupError as error:
            self.problem = f"no saved places: {error}"
        self.mind = Mind(self._merged(self._saved, self._lists, {}))
        self.lexicon = self.mind.interpreter.lexicon

    async def replace(self, key: str, names: Sequence[str]) -> None:
        """A name that stays keeps its aliases. Raises SetupError."""
        lists = self._profile.name_lists
        if key not in lists or (key == PLACES and self._profile.places):
            raise SetupError(unknown("list", key, lists.keys() - ({PLACES} if self._profile.places else set())))
        if len(names) > MAX_NAMES or any(len(name) > MAX_NAME_CHARACTERS for name in names):
            raise SetupError(f"a list may have {MAX_NAMES} names of {MAX_NAME_CHARACTERS} characters")
        for name in names:
            if not self._can_be_said(name):
                raise SetupError(f"{name!r} has no words, or holds a stop word")
        entries = {name.lower(): lists[key].get(name.lower(), []) for name in names}
        await asyncio.shield(self._change(lambda: (self._saved, self._lists | {key: entries})))

    async def add_skills(self, source: str, skills: dict[str, Skill], lists: Mapping[str, Sequence[str]] = {}) -> None:
        """They replace the earlier ones from that source. Raises SetupError."""
        entries: Lists = {key: {name: [] for name in names} for key, names in lists.items()}
        await asyncio.shield(self._change(lambda: (self._saved, self._lists | entries), {source: skills}))

    async def remember(self, words: str, at: Point) -> str:
        """The reply. Raises SkillFailed."""
        interpreter, name = self.mind.interpreter, words.lower()
        said, places = interpreter.tokenizer.phrase(name), interpreter.profile.name_lists[PLACES]
        known = [phrase for place, aliases in places.items() for phrase in (place, *aliases)]
        if said in map(interpreter.tokenizer.phrase, known) or (name == HOME and self._profile.home):
            raise SkillFailed(self.lexicon.reply("place_exists", name=name))
        pronouns = {word for words in self.lexicon.syntax.pronouns.values() for word in words}
        if not self._can_be_said(name) or set(said) <= pronouns | interpreter.parser.never_values:
            raise SkillFailed(self.lexicon.reply("bad_name"))
        if len(self._saved) >= MAX_NAMES:
            raise SkillFailed(self.lexicon.reply("too_many_places", most=MAX_NAMES))
        await self._write(lambda store: store.save(name, at))
        return self.lexicon.reply("place_saved", name=name, is_drifting=drifts(at.frame))

    async def forget(self, name: str) -> str:
        """The reply. Raises SkillFailed."""
        if name not in self._saved:
            raise SkillFailed(self.lexicon.reply("place_is_fixed", name=name))
        await self._write(lambda store: store.forget(name))
        return self.lexicon.reply("place_forgotten", name=name)

    def _can_be_said(self, name: str) -> bool:
        return bool(self.mind.interpreter.tokenizer(name)) and not self.mind.interpreter.stop_words.found_in(name)

    async def _write(self, write: Callable[[SavedPlaces], None]) -> None:
        if (store := self._store) is None:
            raise SkillFailed(self.lexicon.reply("no_memory"))

        def written() -> tuple[dict[str, Place], Lists]:
            write(store)
            return store.load(), self._lists

        try:
            await asyncio.shield(self._change(written))  # a stop must not part the file from what we know
        except SetupError as error:
            log.error("%s", error)
            raise SkillFailed(self.lexicon.reply("memory_failed")) from None
        self.problem = ""

    async def _change(self, change: Callable[[], tuple[dict[str, Place], Lists]], added: Added | None = None) -> None:
        async with self._one_at_a_time:
            (saved, lists), added = await asyncio.to_thread(change), {**self._added, **(added or {})}
            interpreter = await asyncio.to_thread(lambda: Interpreter(self._merged(saved, lists, added)))
            self._saved, self._lists, self._added, self.mind.interpreter = saved, lists, added, interpreter
            self._expect(Vocabulary.of(interpreter))

    def _merged(self, saved: dict[str, Place], lists: Lists, added: Added) -> Profile:
        profile = self._profile
        places = profile.places | {name: place for name, place in saved.items() if name not in profile.places}
        skills = profile.skills | {n: s for each in added.values() for n, s in each.items() if n not in profile.skills}
        return profile.changed(
            places=places, names=profile.names | lists, home=profile.home or saved.get(HOME), skills=skills
        )
