"""`edgevox-ros tui`: the cockpit in a terminal."""

import contextlib
import os
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from rclpy.node import Node
from rich.text import Text
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.events import Resize
from textual.message import Message
from textual.suggester import SuggestFromList
from textual.widgets import Footer, Input, Sparkline, Static

from edgevox_ros import msg
from edgevox_ros.apps.launcher import Remappings
from edgevox_ros.apps.session import running
from edgevox_ros.apps.slash_commands import USAGES, obey
from edgevox_ros.audio.frames import level_dbfs
from edgevox_ros.language.understanding import MAX_CHARACTERS
from edgevox_ros.ros import qos
from edgevox_ros.ros.cockpit import Cockpit
from edgevox_ros.ros.messages import samples_of
from edgevox_ros.ros.process import own_node
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stack import NodeSpec, web_port
from edgevox_ros.web.access import links

MAX_TURNS, MAX_LATENCIES, NARROW_BELOW, METER_CELLS, QUIETEST_DBFS = 100, 30, 80, 20, -60
COLOURS = {"ok": "green", "warning": "yellow", "error": "red", "listening": "green", "unready": "yellow"}
COLOURS |= {"halted": "red", "acting": "cyan"}
MODELS = {"model": "hears", "voice": "speaks", "llm": "chats"}


class News(Message):
    def __init__(self, kind: str, data: Any) -> None:
        super().__init__()
        self.kind, self.data = kind, data


def _plain(text: str) -> str:
    """So that nothing that was heard or typed can steer the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


class Tui(App[None]):
    ENABLE_COMMAND_PALETTE = False
    TITLE = "edgevox-ros tui"
    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "stop", "STOP", priority=True),
        Binding("ctrl+c", "quit", "Quit", priority=True),
    ]
    CSS = """
    #top { height: 1; padding: 0 1; background: $panel; }
    #turns, #side { border: round $primary 60%; padding: 0 1; border-title-color: $text; }
    #turns > Static { margin-bottom: 1; }
    #side { width: 38; }
    #side > Static { margin-top: 1; }
    #side > #latency { margin-top: 0; }
    Sparkline { height: 2; }
    .narrow { layout: vertical; }
    .narrow #side { width: 100%; height: 12; }
    .narrow #side > Static { margin-top: 0; }
    """

    def __init__(self, node: Node, each_tick: Callable[[], object] = lambda: None, notes: Sequence[str] = ()) -> None:
        super().__init__()
        self._node, self._each_tick, self._notes = node, each_tick, notes
        self._robot_name, self._robot_state, self._level_dbfs = "Robot", "no agent yet", float("-inf")
        self._latencies_ms: deque[int] = deque(maxlen=MAX_LATENCIES)
        self._turns: dict[int, Static] = {}
        self._timed_id = -1

    def compose(self) -> ComposeResult:
        yield Static(id="top")
        with Horizontal(id="body"):
            yield VerticalScroll(*(Static(Text(note)) for note in self._notes), id="turns")
            with VerticalScroll(id="side"):
                yield Static(Text("Latency", "bold"), id="latency")
                yield Sparkline([])
                yield from (Static(id=name) for name in ("models", "health", "jobs"))
        commands = SuggestFromList([usage.split()[0] for usage in USAGES])
        yield Input(placeholder="An order, or /help", max_length=MAX_CHARACTERS, suggester=commands)
        yield Footer()

    def on_mount(self) -> None:
        self.query_one("#turns").border_title = "Conversation"
        self.query_one("#turns").anchor()
        self._cockpit = Cockpit(self._node, "tui", lambda kind, data: self.post_message(News(kind, data)))
        self._node.create_subscription(msg.AudioFrame, "voice/mic", self._hear, qos.SENSOR)
        self.set_interval(0.1, self._show_top)

    def on_resize(self, event: Resize) -> None:
        self.query_one("#body").set_class(event.size.width < NARROW_BELOW, "narrow")

    def action_stop(self) -> None:
        self._cockpit.stop()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        text, event.input.value = event.value.strip().replace("\0", ""), ""

        def run_command() -> None:
            self.post_message(News("note", f"{text}: {obey(self._node, text)}"))

        if text.startswith("/"):
            self.run_worker(run_command, thread=True)
        elif text:
            self._cockpit.command(text)

    def on_news(self, news: News) -> None:
        if news.kind == "turn":
            self._show_turn(news.data)
        elif news.kind == "health":
            self._show_health(news.data)
        elif news.kind == "jobs":
            lines = [f"\n{job['state']}: {_plain(job['text'])}" for job in news.data if job["state"] != "done"]
            self.query_one("#jobs", Static).update(Text.assemble(("Jobs", "bold"), *lines or ["\nnone open"]))
        elif news.kind == "note":
            self.query_one("#turns").mount(Static(Text(_plain(news.data), "yellow")))
        elif news.kind == "name":
            self._robot_name = _plain(news.data)
        elif news.kind == "state":
            self._robot_state = _plain(news.data)

    def _hear(self, frame: msg.AudioFrame) -> None:
        self._level_dbfs = max(self._level_dbfs, level_dbfs(samples_of(frame)))

    def _show_top(self) -> None:
        self._each_tick()
        lit = round(METER_CELLS * min(max(1 - self._level_dbfs / QUIETEST_DBFS, 0), 1))
        self._level_dbfs -= 6
        state = (f"  {self._robot_state:10}", f"bold {COLOURS.get(self._robot_state, '')}")
        meter = ("█" * lit, "green"), ("░" * (METER_CELLS - lit), "dim")
        for top in self.query("#top").results(Static):
            top.update(Text.assemble((self._robot_name, "bold"), state, " mic ", *meter), layout=False)

    def _show_turn(self, turn: dict[str, Any]) -> None:
        understood = " · ".join(
            filter(None, (", ".join(turn["plan"]), turn["tier"], turn["outcome"] or turn["progress"]))
        )
        lines = [(f"> {turn['heard']}", "bold cyan")] if turn["heard"] else []
        lines += [(f"  {understood}", "dim")] if turn["plan"] else []
        lines += [(f"{self._robot_name}: {reply}", "") for reply in turn["replies"]]
        if not lines:
            return
        if turn["id"] not in self._turns:
            self._turns[turn["id"]] = Static()
            self.query_one("#turns").mount(self._turns[turn["id"]])
            if len(self._turns) > MAX_TURNS:
                self._turns.pop(next(iter(self._turns))).remove()
        self._turns[turn["id"]].update(Text("\n").join(Text(_plain(line), style) for line, style in lines))
        if (latency_ms := turn["stages_ms"].get("first goal")) is not None and turn["id"] > self._timed_id:
            self._timed_id = turn["id"]
            self._latencies_ms.append(latency_ms)
            self.query_one(Sparkline).data = [0] * (MAX_LATENCIES + 1 - len(self._latencies_ms)) + [*self._latencies_ms]
            self.query_one("#latency", Static).update(
                Text.assemble(("Latency", "bold"), f" {latency_ms} ms to the goal")
            )

    def _show_health(self, nodes: list[dict[str, Any]]) -> None:
        facts = {key: value for node in nodes for key, value in node["facts"].items()}
        models = [f"\n{verb:7}{_plain(facts[key])}" for key, verb in MODELS.items() if key in facts]
        self.query_one("#models", Static).update(Text.assemble(("Models", "bold"), *models))
        health = Text.assemble(("Nodes", "bold"), "\n")
        for node in nodes:
            health.append(f"●{node['name']} ", COLOURS[node["level"]])
        for node in (node for node in nodes if node["message"]):
            health.append(f"\n{node['name']}: {_plain(node['message'])}", COLOURS[node["level"]])
        self.query_one("#health", Static).update(health)


def attach(namespace: str, remappings: Remappings) -> int:
    with own_node(f"edgevox_tui_{os.getpid()}", namespace, remappings) as node:
        Tui(node).run()
    return 0


def launch(profile: Profile, nodes: Sequence[NodeSpec], namespace: str, remappings: Remappings) -> int:
    """What the nodes print would garble the screen, so it is shown afterwards."""
    with tempfile.TemporaryFile() as log, contextlib.suppress(KeyboardInterrupt):
        try:
            with running(profile, nodes, namespace, remappings, log) as session:
                session.wait_until_ready()
                port = web_port(nodes)
                Tui(session.node, session.launcher.respawn, links(port).splitlines() if port else []).run()
        finally:
            log.seek(0)
            sys.stderr.buffer.write(log.read())
    return 0
