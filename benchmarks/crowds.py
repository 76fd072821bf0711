"""Made-up skills, names and facts, for a profile and a memory of any size."""

import itertools

from edgevox_ros.language.embedding import embedder
from edgevox_ros.memory.files import robot_folder
from edgevox_ros.memory.keeper import open_store
from edgevox_ros.memory.records import Record

VERBS = ["open", "close", "start", "check", "clean", "raise", "lower", "inspect", "set", "move"]
MACHINES = (
    "valve hatch pump mast crane drill fan belt gate winch boiler filter hopper mixer nozzle oven rotor silo tank"
)
THINGS = (
    "keys wallet passport umbrella charger glasses notebook scarf ticket camera hammer kettle torch medal radio".split()
)
KINDS = "red blue old new spare small large broken wooden leather silver green heavy borrowed striped plastic".split()
OWNERS = [
    f"{first}{last}" for first in "Al Be Ca Do Em Fa Gi Ha Is Jo".split() for last in "na ris bel ton dra".split()
]


def made_up_names(count, rng):
    syllables = ["".join(pair) for pair in itertools.product("bdfgklmnprstvz", "aeiou")]
    return sorted({" ".join("".join(rng.choice(syllables, 3)) for _ in range(1 + n % 2)) for n in range(count)})


def made_up_skills():
    """190 of them."""
    return {
        f"{verb}_{thing}": {
            "description": f"{verb} the {thing}",
            "moves": True,
            "args": {"place": {"names": "places", "optional": True}},
            "examples": [f"{verb} the {thing}{tail}" for tail in ("", " now", " in the {place}", " at {place}", " up")],
        }
        for verb, thing in itertools.product(VERBS, MACHINES.split())
    }


def scout_store(kind="sqlite"):
    return open_store(robot_folder("Scout"), kind, embedder())


def fill_memory(count, rng):
    """Scout's. It gives the subjects of the facts."""
    subjects = rng.sample([" ".join(words) for words in itertools.product(OWNERS, KINDS, THINGS)], count)
    texts = [f"the {each} is in the {rng.choice(['attic', 'shed', 'car'])}" for each in subjects]
    scout_store().put([Record(kind="fact", text=text) for text in texts])
    return subjects
