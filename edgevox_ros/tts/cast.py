"""The voices of one profile: the robot's own, and its personas'."""

from concurrent.futures import Future
from functools import partial

from edgevox_ros.background import in_background
from edgevox_ros.processors import Processors
from edgevox_ros.settings import TtsSettings
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.slots import VOICE
from edgevox_ros.tts.speaker import Speaker, stock_phrases


class Cast:
    """It loads them in the background, one after another, and takes over those that `before` already has."""

    def __init__(self, settings: TtsSettings, profile: Profile, before: "Cast | None" = None) -> None:
        self.language, self.voice = profile.language, settings.voice_for(profile.language)
        self._lexicon = load_lexicon(self.language)
        self.stock = stock_phrases(profile, self._lexicon)
        self.processors = Processors[str](settings.text_processors, self._lexicon.code)
        self._personas = settings.persona_voices(profile)
        self._speakers: dict[str, Future[Speaker]] = {}
        kept = before._speakers if before and before.language == self.language else {}
        previous = None
        for voice in dict.fromkeys([self.voice, *self._personas.values()]):
            is_kept = voice in kept and not _failure(kept[voice])
            previous = kept[voice] if is_kept else in_background(partial(self._load, voice, previous))
            self._speakers[voice] = previous

    def _load(self, voice: str, previous: "Future[Speaker] | None") -> Speaker:
        if previous:
            previous.exception()  # waits for it
        return Speaker(VOICE.choose(voice).load(language=self._lexicon.code), self._lexicon)

    def speaker(self, persona: str = "") -> "Future[Speaker]":
        """The robot's own voice stands in for a persona's that did not load, which `warning` tells of."""
        speaker = self._speakers[self._personas.get(persona, self.voice)]
        return self._speakers[self.voice] if _failure(speaker) else speaker

    @property
    def problem(self) -> str:
        return _failure(self._speakers[self.voice])

    @property
    def warning(self) -> str:
        failures = {persona: _failure(self._speakers[voice]) for persona, voice in self._personas.items()}
        return "; ".join(f"{persona} speaks in the robot's voice: {why}" for persona, why in failures.items() if why)


def _failure(speaker: "Future[Speaker]") -> str:
    return str(speaker.exception() or "") if speaker.done() else ""
