"""Scores test/commands/*.yaml through `edgevox-ros understand`, typed or spoken by espeak-ng."""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from ruamel.yaml import YAML

from edgevox_ros.skills.calls import Call

CASES = Path(__file__).parent.parent / "test/commands"
WORDS_A_MINUTE = 150


def answers(robot: str, code: str, requests: list[dict[str, str]], model: str) -> list[dict]:
    command = [str(Path(sys.executable).with_name("edgevox-ros")), "understand", "--jsonl", "--no-llm"]
    command += ["--robot", robot, "--language", code, "--set", f"stt.model={model}"]
    lines = "\n".join(map(json.dumps, requests))
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def recorded(text: str, code: str, file: Path) -> dict[str, str]:
    subprocess.run(["espeak-ng", "-v", code, "-s", str(WORDS_A_MINUTE), "-w", str(file), text], check=True)
    return {"audio": str(file)}


def score(file: Path, options: argparse.Namespace, folder: Path) -> Counter[str]:
    counts, code = Counter[str](), file.stem
    for robot, cases in YAML(typ="safe").load(file).items():
        requests = [
            recorded(text, code, folder / f"{at}.wav") if options.spoken else {"text": text}
            for at, text in enumerate(cases)
        ]
        for (text, expected), answer in zip(cases.items(), answers(robot, code, requests, options.model), strict=True):
            plan = "; ".join(str(Call(call["skill"], dict(sorted(call["args"].items())))) for call in answer["calls"])
            verdict = "right" if plan == expected else "wrong" if plan else "missed"
            counts[verdict if expected or plan else "left alone"] += 1
            counts["commands" if expected else "others"] += 1
            if options.show and (verdict != "right" or options.spoken):
                print(f"  {verdict}: {text} -> {answer['text']} -> {plan or answer['reply']}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", help="the default is every language that has cases")
    parser.add_argument("--cases", type=Path, default=CASES, help="a folder with a file for each language")
    parser.add_argument("--spoken", action="store_true")
    parser.add_argument("--model", default="base", help="the recogniser for --spoken")
    parser.add_argument("--show", action="store_true", help="print what was missed, and all that was heard")
    options = parser.parse_args()
    files = {file.stem: file for file in sorted(options.cases.glob("*.yaml"))}
    if not files.keys() >= set(options.codes):
        parser.error(f"there are cases for {', '.join(files)}")
    if options.spoken and not shutil.which("espeak-ng"):
        parser.error("--spoken needs espeak-ng: sudo apt-get install espeak-ng")
    for code in options.codes or files:
        with tempfile.TemporaryDirectory() as folder:
            n = score(files[code], options, Path(folder))
        print(
            f"{code}: {n['right']} of {n['commands']} commands right, {n['missed']} missed; "
            f"{n['left alone']} of {n['others']} other sentences left alone; {n['wrong']} wrong",
            flush=True,
        )


if __name__ == "__main__":
    main()
