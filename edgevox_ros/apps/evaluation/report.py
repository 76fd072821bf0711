"""The files that a run leaves."""

import json
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from jinja2 import Environment

from edgevox_ros.apps.evaluation.judge import Result


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def write_one(folder: Path, result: Result) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    metrics = {
        "passed": not result.faults,
        "faults": result.faults,
        "seconds": result.seconds,
        "outcome": result.outcome,
    }
    metrics |= {"latencies_ms": result.latencies_ms, "calls": list(map(str, result.calls)), "state": result.state}
    for name, text in {
        "metrics.json": json.dumps(metrics | {"state_hash": result.state_hash}, indent=2),
        "transcript.txt": "\n".join(f"{who}: {text}" for who, text in result.transcript),
        "llm_context.json": json.dumps(result.llm_context, indent=2),
        "state.sha256": result.state_hash,
    }.items():
        (folder / name).write_text(text + "\n", "utf-8")


def write_summary(folder: Path, results: Sequence[Result]) -> None:
    failures = sum(bool(result.faults) for result in results)
    suite = ElementTree.Element("testsuite", name="edgevox_ros", tests=str(len(results)), failures=str(failures))
    for result in results:
        case = ElementTree.SubElement(
            suite, "testcase", classname="scenarios", name=result.name, time=str(result.seconds)
        )
        if result.faults:
            ElementTree.SubElement(case, "failure", message=_printable("; ".join(result.faults)))
    ElementTree.ElementTree(suite).write(folder / "junit.xml", "utf-8", xml_declaration=True)
    page = Environment(autoescape=True).from_string(Path(__file__).with_name("report.html").read_text("utf-8"))
    (folder / "index.html").write_text(page.render(results=results, failures=failures), "utf-8")
