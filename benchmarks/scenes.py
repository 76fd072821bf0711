"""What the benchmarks share: voices, commands with their meaning, and recordings."""

import json
import math
import os
import sys
import tempfile
from pathlib import Path

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
DATA = tempfile.TemporaryDirectory()  # so that no robot's real memory is touched
os.environ["XDG_DATA_HOME"] = DATA.name
sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

import numpy as np

from edgevox_ros.audio.devices import read_sound

COMMAND = str(Path(sys.executable).with_name("edgevox-ros"))
VOICES = [f"en_US-{name}-medium" for name in ("kristin", "norman", "john", "bryce")]
PLACES = {"kitchen": 8.0, "bedroom": 3.2, "office": 7.4, "living room": 2.5}


def random_command(rng):
    """A sentence, its skill, and the one number in its goal that shows whether it was heard right."""
    kind = rng.integers(3)
    if kind == 0:
        place = rng.choice(list(PLACES))
        return f"{rng.choice(['Go', 'Drive', 'Please go'])} to the {place}.", "navigate_to", PLACES[place]
    if kind == 1:
        side, angle_deg = rng.choice(["left", "right"]), rng.choice([15, 20, 30, 45, 50, 60, 90, 120])
        text = rng.choice([f"Turn {side} {angle_deg} degrees.", f"Rotate {angle_deg} degrees to the {side}."])
        return str(text), "turn", math.radians(angle_deg) * (1 if side == "left" else -1)
    way = rng.choice(["forward", "back"])
    words, distance_m = [("one meter", 1), ("two feet", 0.6096), ("half a meter", 0.5), ("three feet", 0.9144)][
        rng.integers(4)
    ]
    return f"{rng.choice(['Move', 'Go'])} {way} {words}.", "move", distance_m * (1 if way == "forward" else -1)


def recordings(manifest):
    """Each line is {"audio": path}, perhaps with "speech_end_s". The sounds come at a peak of 0.5."""
    for line in Path(manifest).read_text().splitlines():
        entry = json.loads(line)
        samples = read_sound(Path(manifest).parent / entry["audio"])
        yield entry, samples * 0.5 / np.abs(samples).max()


def percentiles_ms(seconds):
    return {f"p{p}_ms": round(1000 * np.percentile(seconds, p)) if len(seconds) else None for p in (50, 95, 100)}
