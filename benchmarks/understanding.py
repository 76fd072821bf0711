"""How long understanding takes: on a large profile with hooks, and against a stock tool call."""

import argparse
import json
import tempfile
import time
from contextlib import closing
from pathlib import Path

import numpy as np
from crowds import MACHINES, VERBS, made_up_names, made_up_skills
from scenes import random_command

from edgevox_ros.agent.hooks import Hook
from edgevox_ros.apps.understand import Previewer
from edgevox_ros.models.llms import cached_llm
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stack import read_parameters

HOUSEHOLD = Path(__file__).parents[1] / "test/robots/household.yaml"
NEEDING_THE_MODEL = [
    "are you running low on juice",
    "I wonder whether someone left the office lit",
    "I could do with some company in the kitchen",
    "the bedroom is where I need you",
    "I forgot to switch off the light in the office",
    "remind me which rooms this flat has",
    "time to get back to your charger",
    "I have lost track of you",
    "any idea what the kitchen looks like",
    "do you need charging soon",
    "I'd love to know your whereabouts",
]


class Count(Hook):
    def run_start(self, text, notes):
        notes["count"] = notes.get("count", 0) + 1


hook_names = [f"Count{number}" for number in range(10)]
globals().update({name: type(name, (Count,), {}) for name in hook_names})


def scale(options):
    """190 made-up skills and 2,000 made-up names are added to the household robot, with ten hooks."""
    rng, profile = np.random.default_rng(0), load_profile(str(HOUSEHOLD))
    names, skills = made_up_names(2000, rng), made_up_skills()
    large = {
        "name": "Robbie",
        "include": profile.include,
        "skills": {
            "return_home": {"pack": "mobile"},
            "find": {"pack": "errands"},
            "move": {"args": {"distance_m": {"max": 20}}},
            **skills,
        },
        "names": {
            key: {**entries, **{name: [] for name in names[at::4]}}
            for at, (key, entries) in enumerate(profile.names.items())
        },
        "hooks": [f"__main__:{name}" for name in hook_names],
    }
    if options.sentences:
        texts = [json.loads(line)["text"] for path in options.sentences for line in path.read_text().splitlines()]
    else:
        texts = [random_command(rng)[0] for _ in range(200)]
    texts += [
        f"could you {verb} that {thing} in {rng.choice(names[::4])}" for verb in VERBS for thing in MACHINES.split()
    ]
    with tempfile.NamedTemporaryFile("w", suffix=".yaml") as file:
        json.dump(large, file)
        file.flush()
        began_s = time.perf_counter()
        profile = load_profile(file.name)
    with closing(Previewer(profile, read_parameters(assignments=["agent.llm=none"]))) as previewer:
        previewer.warm_up()
        load_s = round(time.perf_counter() - began_s, 1)
        times_ms = [previewer.answer({"text": text})["ms"] for text in texts]
    sizes = {"skills": len(profile.skills), "names": sum(map(len, profile.names.values())), "sentences": len(texts)}
    return sizes | {"load_s": load_s, **{f"p{p}_ms": round(np.percentile(times_ms, p), 1) for p in (50, 95, 100)}}


def llm(options):
    """Both get the same model, threads and skills, and both are warmed up, so each has its prompt's start cached."""
    import llama_cpp

    profile = load_profile("scout")
    with closing(Previewer(profile, read_parameters())) as previewer:
        previewer.answer({"text": "what is the capital of Spain"})
        answers = [previewer.answer({"text": text}) for text in NEEDING_THE_MODEL]
    ours = [answer["ms"] for answer in answers if answer["tier"] == "llm"]

    def schema(argument):
        values = [*argument.choices, *(name for key in argument.names for name in profile.name_lists[key])]
        return {"type": "number"} if argument.unit else {"enum": values}

    tools = [
        {
            "type": "function",
            "function": {
                "name": name,
                "description": skill.description,
                "parameters": {"type": "object", "properties": {k: schema(a) for k, a in skill.args.items()}},
            },
        }
        for name, skill in profile.skills.items()
    ]
    threads = {"n_threads": 2, "n_threads_batch": 2}
    model = llama_cpp.Llama(
        str(cached_llm("smollm2")), n_ctx=4096, chat_format="chatml-function-calling", verbose=False, **threads
    )
    planned = {a["text"]: a for a in answers if a["tier"] == "llm" and (a["calls"] or a["proposed"])}
    result = {"sentences": len(ours), "all_p50_ms": round(np.median(ours)), "planned": len(planned)}
    result["ours_p50_ms"] = round(np.median([answer["ms"] for answer in planned.values()]))
    system = {"role": "system", "content": "You are Scout, a robot. Always answer with a function call."}
    for way in ("auto", "named"):  # named: it is told which function to call, and writes only the arguments
        times_ms = []
        for text, answer in [next(iter(planned.items())), *planned.items()]:
            skill = (answer["calls"] or answer["proposed"])[0]["skill"]
            choice = "auto" if way == "auto" else {"type": "function", "function": {"name": skill}}
            messages = [system, {"role": "user", "content": text if times_ms else "go home"}]
            began_s = time.perf_counter()
            reply = model.create_chat_completion(
                messages, tools=tools, tool_choice=choice, temperature=0, max_tokens=100
            )
            times_ms.append((1000 * (time.perf_counter() - began_s), reply["choices"][0]["message"].get("tool_calls")))
        called_ms = [ms for ms, calls in times_ms[1:] if calls]
        result[f"stock_{way}"] = {"calls": len(called_ms), "p50_ms": round(np.median(called_ms)) if called_ms else None}
    return result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=["scale", "llm"])
    parser.add_argument("--sentences", nargs="*", type=Path, help='JSON Lines files with {"text": ...}')
    options = parser.parse_args()
    print(json.dumps({"scale": scale, "llm": llm}[options.benchmark](options)))
