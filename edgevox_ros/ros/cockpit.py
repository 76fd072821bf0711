"""What a front end shows of a running robot, as plain data, and the two orders that all of them give."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from itertools import count
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.node import Node

from edgevox_ros import action, msg, srv
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import action_client
from edgevox_ros.ros.messages import call_of, seconds, stamp
from edgevox_ros.ros.process import in_turn
from edgevox_ros.settings import SETTINGS_BY_NODE
from edgevox_ros.skills.calls import Call

SILENT_AFTER_S = 3.0
MAX_OPEN_TURNS, MAX_SAMPLES, MAX_REPLIES = 50, 60, 30
LEVELS = ("ok", "warning", "error", "error")
STAGES = {"heard": "transcript", "planned": "plan", "started": "first goal", "reply": "reply"}


@dataclass
class TurnView:
    id: int
    heard: str = ""
    tier: str = ""
    plan: list[str] = field(default_factory=list)
    step: int = -1  # the one that was started last
    progress: str = ""
    replies: list[str] = field(default_factory=list)
    outcome: str = ""
    stages_ms: dict[str, int] = field(default_factory=dict)


class Cockpit:
    """`tell` gets a kind of news and its data, on the node's thread."""

    def __init__(self, node: Node, source: str, tell: Callable[[str, Any], object]) -> None:
        self._node, self._source, self._tell = node, source, tell
        self._turns: dict[int, tuple[TurnView, list[Call]]] = {}
        self._ids = count()
        self._reports: dict[str, tuple[float, dict[str, Any]]] = {}
        self._told: dict[str, Any] = {}
        self._halts = node.create_publisher(msg.Halt, "voice/halt", qos.MESSAGES)
        self._commands = action_client(node, action.Command, "voice/command")
        self._skills = node.create_client(srv.ListSkills, "voice/list_skills")
        self._has_samples, self._state = False, msg.State.UNREADY
        for message_type, topic, handler, profile in (
            (msg.Event, "voice/events", self._on_event, qos.MESSAGES),
            (msg.State, "voice/state", self._on_state, qos.LATCHED),
            (msg.Vocabulary, "voice/vocabulary", self._on_vocabulary, qos.LATCHED),
            (msg.Jobs, "voice/jobs", self._on_jobs, qos.LATCHED),
            (msg.Memories, "voice/memories", self._on_memories, qos.LATCHED),
            (DiagnosticArray, "/diagnostics", self._on_diagnostics, qos.MESSAGES),
        ):
            node.create_subscription(message_type, topic, handler, profile)
        node.create_timer(1.0, self._refresh, clock=qos.steady_clock())

    def stop(self) -> None:
        """On the topic, which the guard and the agent each obey without the other."""
        self._halts.publish(msg.Halt(stamp=stamp(time.time()), source=self._source))

    def command(self, text: str) -> None:
        def send() -> None:
            if self._commands.server_is_ready():
                self._commands.send_goal_async(action.Command.Goal(text=text))
            else:
                self._tell("turn", asdict(TurnView(next(self._ids), text, replies=["The agent is not running."])))

        in_turn(self._node, send)

    def tell_if_new(self, kind: str, data: Any) -> None:
        if self._told.get(kind) != data:
            self._told[kind] = data
            self._tell(kind, data)

    def _on_event(self, event: msg.Event) -> None:
        if event.kind == msg.Event.TIMED:
            return
        if event.turn_id not in self._turns:
            self._turns = dict(list(self._turns.items())[-MAX_OPEN_TURNS:])
            self._turns[event.turn_id] = TurnView(next(self._ids)), []
        (turn, plan), calls = self._turns[event.turn_id], list(map(call_of, event.calls))
        if event.kind in STAGES:
            turn.stages_ms.setdefault(STAGES[event.kind], round(event.elapsed_ms))
        if event.kind == msg.Event.HEARD:
            turn.heard = event.text
        elif event.kind == msg.Event.PLANNED:
            plan += [call for call in calls if call.skill != "stop"]
            turn.tier, turn.plan = event.text, list(map(str, plan or calls))
        elif event.kind == msg.Event.STARTED:
            upcoming = plan[turn.step + 1 :][:1]
            is_next = any(c.skill == calls[0].skill and c.args.items() <= calls[0].args.items() for c in upcoming)
            turn.step, turn.progress = max(turn.step + is_next, 0), "" if is_next or not plan else str(calls[0])
        elif event.kind == msg.Event.PROGRESS:
            turn.progress = event.text
        elif event.kind == msg.Event.REPLY:
            turn.replies = [*turn.replies, event.text][-MAX_REPLIES:]
        elif event.kind == msg.Event.ENDED:
            turn.outcome = event.text
            del self._turns[event.turn_id]
        self._tell("turn", asdict(turn))

    def _on_state(self, state: msg.State) -> None:
        self._state = state.state
        self.tell_if_new("state", state.state)

    def _on_vocabulary(self, vocabulary: msg.Vocabulary) -> None:
        self._has_samples = False  # it changes whenever the skills do
        self.tell_if_new("name", vocabulary.robot_name)

    def _on_jobs(self, message: msg.Jobs) -> None:
        jobs = [{"id": j.id, "text": j.text, "state": j.state, "began_s": seconds(j.began)} for j in message.jobs]
        self.tell_if_new("jobs", jobs)

    def _on_memories(self, message: msg.Memories) -> None:
        self.tell_if_new("memory", {"count": message.count, "newest": message.newest, "problem": message.problem})

    def _on_diagnostics(self, report: DiagnosticArray) -> None:
        for status in report.status:
            namespace, _, name = status.name.rpartition("/")
            if (namespace or "/") == self._node.get_namespace() and name in SETTINGS_BY_NODE:
                facts = {pair.key: pair.value for pair in status.values if pair.key != "simulated_s"}
                level = LEVELS[min(ord(status.level), len(LEVELS) - 1)]
                health = {"name": name, "level": level, "message": status.message, "facts": facts}
                self._reports[name] = time.monotonic(), health

    def _refresh(self) -> None:
        silent = {name for name, (at_s, _) in self._reports.items() if time.monotonic() - at_s > SILENT_AFTER_S}
        gone = {"level": "error", "message": "it has fallen silent"}
        self.tell_if_new("health", [h | gone if n in silent else h for n, (_, h) in sorted(self._reports.items())])
        self.tell_if_new("state", msg.State.UNREADY if "agent" in silent else self._state)
        if not self._has_samples and self._skills.service_is_ready():
            self._has_samples = True
            self._skills.call_async(srv.ListSkills.Request()).add_done_callback(self._on_skills)

    def _on_skills(self, answer: Any) -> None:
        samples = [skill.samples[0] for skill in answer.result().skills if skill.bound and skill.samples]
        self._has_samples = bool(answer.result().skills)  # an inactive agent lists none
        self.tell_if_new("samples", samples[:MAX_SAMPLES])
