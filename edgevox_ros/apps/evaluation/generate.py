"""Scenarios from a profile's own examples. They run nothing on the robot."""

import json
import os
from pathlib import Path

from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.skills.profile import Profile


def generate(profile: Profile, robot: str, folder: Path) -> int:
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise SetupError(f"{folder} is not an empty folder; name a new one")
    folder.mkdir(parents=True, exist_ok=True)
    interpreter, count = Interpreter(profile), 0
    robot = os.path.relpath(profile.path, folder) if Path(robot).is_file() else robot
    for name, skill in profile.skills.items():
        has_values = all(
            interpreter.readers[name][key].sample() for key, argument in skill.args.items() if argument.required
        )
        for number, sentence in enumerate(interpreter.sample_sentences(name) if has_values else (), 1):
            before = [argument.first.skill for argument in skill.args.values() if argument.first]
            lines = [f"robot: {json.dumps(robot)}", "sim: null", "set: [agent.execute=false]"]
            lines += ['user: {answers: {"go ahead": "yes"}}'] * skill.needs_confirmation
            lines += ["steps:", f"  - type: {json.dumps(sentence, ensure_ascii=False)}"]
            lines += [f"expect: {{calls: {json.dumps([*before, name])}, outcome: planned}}"]
            (folder / f"{name.replace(os.sep, '_')}_{number}.yaml").write_text("\n".join(lines) + "\n", "utf-8")
            count += 1
    print(f"Wrote {count} scenarios. Run them with: edgevox-ros eval {folder}")
    return 0
