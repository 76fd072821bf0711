"""The `edgevox-ros` command. Each subcommand imports only what it needs."""

import argparse
import sys
from collections.abc import Callable
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from edgevox_ros.apps.loopback import keep_traffic_local
from edgevox_ros.apps.needed_models import fetch_models
from edgevox_ros.apps.voices import add_voices_arguments, show_voices
from edgevox_ros.errors import SetupError
from edgevox_ros.memory.records import KINDS
from edgevox_ros.models.llms import fetch_llm, has_llama_cpp
from edgevox_ros.settings import AgentSettings, AudioSettings
from edgevox_ros.skills.profile import Profile, load_profile
from edgevox_ros.stack import (
    BROWSER,
    MACHINES,
    OPTIONAL_PARTS,
    SIMULATORS,
    NodeSpec,
    Parameters,
    has_screen,
    list_nodes,
    read_parameters,
    read_remappings,
)


def _parameters(options: argparse.Namespace) -> Parameters:
    devices = [f"audio.{name}={value}" for name in ("microphone", "speaker") if (value := getattr(options, name, None))]
    devices += [f"agent.language={options.language}"] if options.language else []
    return read_parameters(
        options.params, options.set + devices + ["agent.llm=none"] * getattr(options, "no_llm", False)
    )


def _profile(options: argparse.Namespace) -> Profile:
    return load_profile(options.robot, _parameters(options)["agent"].get("language", ""))


def _nodes(options: argparse.Namespace) -> list[NodeSpec]:
    window, parameters = has_screen() and not options.no_window, _parameters(options)
    without = [part for parts in options.without for part in parts.split(",")]
    if options.web and not options.text and "audio" not in without and options.machine == "all":
        from edgevox_ros.audio.cards import has_microphone

        if not has_microphone(AudioSettings(**parameters["audio"])):
            print("No microphone was found, so the cockpit's page is the microphone and the speaker.", file=sys.stderr)
            parameters["audio"]["microphone"] = BROWSER
    parts = {"without": without, "machine": options.machine, "web": options.web}
    nodes = list_nodes(options.robot, options.sim, not options.text, window, parameters, **parts)
    if options.machine != "all" and not options.network:
        raise SetupError("--machine needs --network, or the two machines cannot find each other")
    if not options.network:
        keep_traffic_local()
    return nodes


def _run(options: argparse.Namespace) -> int:
    nodes = _nodes(options)
    from edgevox_ros.apps.run import run

    return run(_profile(options), nodes, options.text, options.namespace, read_remappings(options.remap))


def _tui(options: argparse.Namespace) -> int:
    if not options.robot and (options.sim or options.set or options.params or options.web):
        raise SetupError("--sim, --set, --params and --web need --robot; without it, tui attaches to a running robot")
    nodes = _nodes(options) if options.robot else []
    from edgevox_ros.apps.tui import attach, launch

    where = options.namespace, read_remappings(options.remap)
    return launch(_profile(options), nodes, *where) if nodes else attach(*where)


def _demo(options: argparse.Namespace) -> int:
    keep_traffic_local()
    from edgevox_ros.apps.demo import demo

    return demo(options.robot, _parameters(options))


def _understand(options: argparse.Namespace) -> int:
    from edgevox_ros.apps.understand import Previewer, serve_lines, show

    with closing(Previewer(_profile(options), _parameters(options))) as previewer:
        if options.jsonl:
            previewer.warm_up()
            return serve_lines(previewer)
        return show(previewer, {"audio": options.audio} if options.audio else {"text": options.sentence})


def _setup(options: argparse.Namespace) -> int:
    parameters = _parameters(options)
    fetch_models(list_nodes(options.robot, parameters=parameters))
    agent = AgentSettings(**parameters["agent"])
    if agent.has_llm and not agent.llm_url:
        if has_llama_cpp() or "llm" in parameters["agent"]:
            fetch_llm(agent.llm)
        else:
            print("The language model was left out, since the llm extra is not installed.")
    print("The models are ready. No network is needed from here on.")
    return 0


def _memory(options: argparse.Namespace) -> int:
    from edgevox_ros.apps.memory import memory

    return memory(_profile(options), AgentSettings(**_parameters(options)["agent"]), options)


def _status(options: argparse.Namespace) -> int:
    from edgevox_ros.apps.status import status

    return status(options.namespace)


def _watchdog(options: argparse.Namespace) -> int:
    from edgevox_ros.apps.status import watchdog

    return watchdog(options.namespace, options.quiet_s, options.command)


def _mcp(options: argparse.Namespace) -> int:
    if not find_spec("mcp"):
        raise SetupError("the MCP library is missing; run 'pip install mcp'")
    if not options.network:
        keep_traffic_local()
    from edgevox_ros.apps.mcp_server import serve

    return serve(options.namespace, options.allow_motion)


def _eval(options: argparse.Namespace) -> int:
    if options.generate:
        from edgevox_ros.apps.evaluation.generate import generate

        return generate(_profile(options), options.robot, options.scenarios)
    if not options.attach:
        keep_traffic_local()
    from edgevox_ros.apps.evaluation.run import evaluate

    assignments = options.set + [f"agent.language={options.language}"] * bool(options.language)
    return evaluate(
        options.scenarios, options.out, options.namespace if options.attach else None, options.params, assignments
    )


def _bench(options: argparse.Namespace) -> int:
    if not 1 <= options.trials <= 1000:
        raise SetupError("--trials must be 1 to 1000")
    keep_traffic_local()
    from edgevox_ros.apps.bench import bench

    return bench(_parameters(options), options.trials)


def _init(options: argparse.Namespace) -> int:
    from edgevox_ros.apps.init import init

    return init(options.file, options.name, options.namespace)


def _doctor(options: argparse.Namespace) -> int:
    from edgevox_ros.apps.doctor import doctor

    nodes = list_nodes(options.robot, audio=not options.text, parameters=_parameters(options))
    return doctor(_profile(options), nodes, options.namespace, read_remappings(options.remap))


def _devices(options: argparse.Namespace) -> int:
    from edgevox_ros.audio.cards import describe_cards

    print(describe_cards())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("edgevox-ros", description="Offline voice control for ROS 2 robots.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(name: str, handler: Callable[[argparse.Namespace], int], text: str) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=text, description=text)
        command.set_defaults(handler=handler)
        if name not in ("devices", "init", "voices", "status", "watchdog", "mcp"):
            needed = name in ("run", "understand", "doctor")
            command.add_argument(
                "--robot", required=needed, default="scout", help="a shipped robot, or a profile's path"
            )
            command.add_argument("--params", action="append", default=[], help="a parameter file, or a preset's name")
            command.add_argument("--set", action="append", default=[], metavar="NODE.NAME=VALUE", help="one parameter")
            command.add_argument("--language", metavar="CODE", help="in place of the profile's")
        return command

    run = add("run", _run, "Start the voice nodes, and perhaps a simulator.")
    tui = add("tui", _tui, "A cockpit in the terminal, for the running robot. With --robot it starts one.")
    tui.set_defaults(robot=None)
    for command in (run, tui):
        command.add_argument("--sim", choices=SIMULATORS)
        command.add_argument("--web", action="store_true", help="start the cockpit, and print its link")
        command.add_argument("--without", action="append", default=[], help=f"any of {','.join(OPTIONAL_PARTS)}")
        command.add_argument("--machine", choices=MACHINES, default="all", help="start only this machine's share")
        command.add_argument("--no-window", action="store_true", help="do not show the simulated world")
        command.add_argument("--network", action="store_true", help="let ROS traffic leave this machine")

    init = add("init", _init, "Look at the running robot, and write a profile to start from.")
    init.add_argument("file", nargs="?", type=Path, default=Path("robot.yaml"))
    init.add_argument("--name", default="Robot", help="what people will call it")
    doctor = add("doctor", _doctor, "Check a profile against the running robot, the sound devices and the models.")
    memory = add("memory", _memory, "List, export, import or erase what a robot remembers.")
    memory.add_argument("action", choices=("list", "export", "import", "erase"))
    memory.add_argument("file", nargs="?", type=Path, help="JSON; an export without one is printed")
    memory.add_argument("--kind", action="append", choices=KINDS, help="only records of this kind")
    memory.add_argument("--containing", default="", metavar="TEXT", help="only records with this in them")
    memory.add_argument("--yes", action="store_true", help="really erase")
    status = add("status", _status, "Show the running robot's heartbeats and open jobs.")
    watchdog = add("watchdog", _watchdog, "Run a command when all of a robot's nodes have fallen silent.")
    watchdog.add_argument("--quiet-s", type=float, default=30, help="for how long (30)")
    watchdog.add_argument("command", nargs="+", help="after --; no shell reads it")
    mcp = add("mcp", _mcp, "Offer the running robot's skills to an MCP client, on standard input and output.")
    mcp.add_argument("--allow-motion", action="store_true", help="also those that lead to motion")
    mcp.add_argument("--network", action="store_true", help="for a robot on another machine")

    evaluate = add("eval", _eval, "Play scenarios against the real nodes. It exits with 0 only if all pass.")
    evaluate.add_argument("scenarios", type=Path, help="a YAML file, or a folder of them")
    evaluate.add_argument("--out", type=Path, default=Path("eval-results"), help="the folder for the results")
    evaluate.add_argument("--attach", action="store_true", help="use the robot that is running; it will move")
    evaluate.add_argument("--generate", action="store_true", help="write scenarios there, from --robot's examples")
    bench = add("bench", _bench, "Show where the time goes on this machine, with a simulated Scout.")
    bench.add_argument("--trials", type=int, default=8)

    for command in (run, tui, init, doctor, memory, status, watchdog, mcp, evaluate):
        command.add_argument("--namespace", default="")
    for command in (run, tui, doctor):
        command.add_argument("--text", action="store_true", help="typed commands only; no audio is used")
        command.add_argument("--microphone", help="part of a device's name, file:PATH, or browser")
        command.add_argument("--speaker", help="part of a device's name, file:PATH, or none")
        command.add_argument("--remap", action="append", default=[], metavar="FROM:=TO", help="for every node")

    understand = add("understand", _understand, "Show the plan for a sentence, without running it.")
    source = understand.add_mutually_exclusive_group(required=True)
    source.add_argument("sentence", nargs="?")
    source.add_argument("--audio", metavar="FILE", help="a recording in place of a sentence")
    source.add_argument("--jsonl", action="store_true", help="one JSON request a line in, one answer a line out")

    setup = add("setup", _setup, "Download the models ahead of time.")
    for command in (run, tui, understand, setup, doctor, bench):
        command.add_argument("--no-llm", action="store_true", help="use no language model")

    add("demo", _demo, "Talk to scout, panda or g1 in simulation. Without a microphone, watch it being talked to.")
    add_voices_arguments(add("voices", show_voices, "List the voices, or hear one."))
    add("devices", _devices, "List the microphones and speakers.")
    return parser


def main() -> int:
    options = _parser().parse_args()
    return int(options.handler(options))
