"""Who is speaking."""

from collections.abc import Callable
from typing import Any

import numpy as np

from edgevox_ros.audio.frames import Samples
from edgevox_ros.stt.voiceprints import Voiceprints, read_voiceprints, write_voiceprints

ENROL_FROM_S = 1.0  # of speech
ENROL_WITHIN_S = 15.0
KEPT_PER_PERSON = 5
MAX_NAME_CHARACTERS = 60


class NotEnrolled(Exception):
    """Why, as a sentence that can be spoken."""


def _unit(vector: Any) -> Samples:
    unit: Samples = vector / (np.linalg.norm(vector) + 1e-9)
    return unit


class Speakers:
    def __init__(self, embed: Callable[[Samples], Samples], model: str, threshold: float) -> None:
        self._embed, self._model, self._threshold = embed, model, threshold
        self.people = read_voiceprints(model)
        self._offer: tuple[Samples, float] | None = None

    def voice_of(self, samples: Samples) -> Samples:
        return _unit(self._embed(samples))

    def name_of(self, voice: Samples) -> str:
        """Empty for a stranger."""
        likeness = {name: float(voice @ _unit(np.mean(known, axis=0))) for name, known in self.people.items()}
        name = max(likeness, key=likeness.__getitem__, default="")
        return name if name and likeness[name] >= self._threshold else ""

    def offer(self, voice: Samples, start_s: float, end_s: float) -> None:
        """The voice of a sentence that went to the agent, and so may be the one that asks to be enrolled."""
        if end_s - start_s >= ENROL_FROM_S:
            self._offer = voice, end_s

    def enrol(self, name: str, now_s: float) -> None:
        name = name.strip().lower()
        if not 0 < len(name) <= MAX_NAME_CHARACTERS:
            raise NotEnrolled(f"A name needs 1 to {MAX_NAME_CHARACTERS} characters.")
        offer, self._offer = self._offer, None
        if not offer or now_s - offer[1] > ENROL_WITHIN_S:
            raise NotEnrolled("I need to hear you say a whole sentence first.")
        self.people = read_voiceprints(self._model)  # another robot of this user may have changed them
        known_as = self.name_of(offer[0])
        if known_as and known_as != name:
            raise NotEnrolled(f"I know this voice as {known_as}.")
        if name in self.people and not known_as:
            raise NotEnrolled(f"I know another voice as {name}.")
        self._keep(self.people | {name: [*self.people.get(name, []), offer[0].tolist()][-KEPT_PER_PERSON:]})

    def forget(self, name: str) -> None:
        name, people, self._offer = name.strip().lower(), read_voiceprints(self._model), None
        if people.pop(name, None) is None:
            raise NotEnrolled(f"I know no voice as {name}.")
        self._keep(people)

    def _keep(self, people: Voiceprints) -> None:
        write_voiceprints(self._model, people)
        self.people = people
