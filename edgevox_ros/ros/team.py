"""What the members of a team share: a blackboard, named artifacts, messages, and requests with replies."""

import json
import logging
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache
from typing import Any

from rclpy.node import Node

from edgevox_ros.msg import TeamNote
from edgevox_ros.ros import qos

TOPIC = "/team/notes"
TEAM = "team"  # the source of a halt that another robot passes on
MAX_VALUE_BYTES, MAX_ARTIFACT_BYTES, MAX_KEYS, MAX_HELD = 64_000, 1_000_000, 500, 100
LOOK_EVERY_S = 0.1
log = logging.getLogger(__name__)


def _encoded(value: Any) -> bytes:
    return json.dumps(value).encode()


class Team:
    """Any thread may call it. Callbacks run on the node's thread, and must be quick. Namespaces name the members."""

    def __init__(self, node: Node) -> None:
        self.name: str = node.get_namespace()
        self._node, self._lock = node, threading.RLock()
        self._board: dict[tuple[str, str], TeamNote] = {}
        self._watchers: dict[tuple[str, str], list[Callable[[Any, str], object]]] = defaultdict(list)
        self._handlers: dict[str, Callable[[Any, str], Any]] = {}
        self._requests: dict[int, tuple[Future[Any], float]] = {}
        self._members: set[str] = set()  # those that have shown that they hear us
        self._held: deque[TeamNote] = deque(maxlen=MAX_HELD)  # for members that have not yet
        self._greeted, self._greetings_left = (0, 0), 0
        self._notes = node.create_publisher(TeamNote, TOPIC, qos.REQUESTS)
        node.create_subscription(TeamNote, TOPIC, self._on_note, qos.REQUESTS)
        node.create_timer(LOOK_EVERY_S, self._look, clock=qos.steady_clock())

    def set(self, key: str, value: Any) -> None:
        """Anything that JSON can hold. The last write wins. Raises ValueError past a limit."""
        self._post(TeamNote.POST, key, _encoded(value))

    def get(self, key: str, default: Any = None) -> Any:
        note = self._board.get((TeamNote.POST, key))
        return json.loads(bytes(note.data)) if note else default

    def watch(self, key: str, callback: Callable[[Any, str], object]) -> None:
        """It gets each new value, and who set it."""
        self._watchers[TeamNote.POST, key].append(callback)

    def put_artifact(self, name: str, data: bytes) -> None:
        self._post(TeamNote.ARTIFACT, name, data)

    def artifact(self, name: str) -> bytes | None:
        note = self._board.get((TeamNote.ARTIFACT, name))
        return bytes(note.data) if note else None

    def send(self, member: str, subject: str, value: Any = None) -> None:
        self._send(self._note(TeamNote.MESSAGE, subject, _encoded(value), member))

    def on_message(self, subject: str, callback: Callable[[Any, str], object]) -> None:
        self._watchers[TeamNote.MESSAGE, subject].append(callback)

    def request(self, member: str, subject: str, value: Any = None, timeout_s: float = 5.0) -> "Future[Any]":
        """The future raises TimeoutError, or RuntimeError if the member's handler failed."""
        with self._lock:
            note = self._note(
                TeamNote.REQUEST, subject, _encoded(value), member, max([time.time_ns(), *self._requests]) + 1
            )
            self._requests[note.version] = (future := Future[Any]()), time.monotonic() + timeout_s
            future.set_running_or_notify_cancel()
        self._send(note)
        return future

    def serve(self, subject: str, handler: Callable[[Any, str], Any]) -> None:
        """What the handler returns is the reply."""
        self._handlers[subject] = handler

    def _note(self, kind: str, key: str, data: bytes, member: str = "", version: int = 0) -> TeamNote:
        if len(data) > (limit := MAX_ARTIFACT_BYTES if kind == TeamNote.ARTIFACT else MAX_VALUE_BYTES):
            raise ValueError(f"{key!r} has {len(data)} bytes, and the limit is {limit}")
        recipient = member and f"/{member.strip('/')}"
        note = TeamNote(kind=kind, sender=self.name, recipient=recipient, key=key, version=version)
        note.data.frombytes(data)
        return note

    def _post(self, kind: str, key: str, data: bytes) -> None:
        with self._lock:
            old = self._board.get((kind, key))
            if not old and len(self._board) >= MAX_KEYS:
                raise ValueError(f"the blackboard is full; it holds {MAX_KEYS} keys")
            # Later than the last, even if that member's clock is ahead of ours.
            note = self._note(kind, key, data, version=max(time.time_ns(), old.version + 1 if old else 0))
            self._on_post(note)
        self._notes.publish(note)

    def _send(self, note: TeamNote) -> None:
        with self._lock:
            (self._notes.publish if note.recipient in self._members else self._held.append)(note)

    def _look(self) -> None:
        """Discovery is not mutual at once, so it greets a few times whenever the team has changed."""
        if (seen := (self._notes.get_subscription_count(), self._node.count_publishers(TOPIC))) != self._greeted:
            self._greeted, self._greetings_left = seen, 2
        if self._greetings_left:
            self._greetings_left -= 1
            self._notes.publish(self._note(TeamNote.HELLO, "", b""))
        with self._lock:
            for key in [key for key, (_, deadline_s) in self._requests.items() if time.monotonic() > deadline_s]:
                self._held = deque((note for note in self._held if note.version != key), maxlen=MAX_HELD)
                self._requests.pop(key)[0].set_exception(TimeoutError("no reply came"))

    def _on_note(self, note: TeamNote) -> None:
        if note.recipient not in ("", self.name):
            return
        try:
            with self._lock:
                getattr(self, f"_on_{'post' if note.kind == TeamNote.ARTIFACT else note.kind}")(note)
        except Exception:
            log.exception("the %s %r from %s failed", note.kind, note.key, note.sender)

    def _on_hello(self, note: TeamNote) -> None:
        if note.recipient:
            self._members.add(note.sender)
            for held in [self._held.popleft() for _ in range(len(self._held))]:
                self._send(held)
            return
        self._notes.publish(self._note(TeamNote.HELLO, "", b"", note.sender))
        for post in self._board.values():
            self._notes.publish(post)

    def _on_post(self, note: TeamNote) -> None:
        old = self._board.get((note.kind, note.key))
        if (note.version, note.sender) > (old.version, old.sender) if old else len(self._board) < MAX_KEYS:
            value = json.loads(bytes(note.data)) if note.kind == TeamNote.POST else None
            self._board[note.kind, note.key] = note
            for watcher in self._watchers.get((note.kind, note.key), ()):
                watcher(value, note.sender)

    def _on_message(self, note: TeamNote) -> None:
        for watcher in self._watchers.get((note.kind, note.key), ()):
            watcher(json.loads(bytes(note.data)), note.sender)

    def _on_request(self, note: TeamNote) -> None:
        try:
            if note.key not in self._handlers:
                raise LookupError(f"{self.name} does not serve {note.key!r}")
            value = self._handlers[note.key](json.loads(bytes(note.data)), note.sender)
            reply = self._note(TeamNote.REPLY, note.key, _encoded(value), note.sender, note.version)
        except Exception as error:  # noqa: BLE001  (it goes to the caller)
            reply = self._note(TeamNote.ERROR, note.key, _encoded(str(error)[:1000]), note.sender, note.version)
        self._send(reply)

    def _on_reply(self, note: TeamNote) -> None:
        if note.version in self._requests:
            value = json.loads(bytes(note.data))
            self._requests.pop(note.version)[0].set_result(value)

    def _on_error(self, note: TeamNote) -> None:
        if note.version in self._requests:
            self._requests.pop(note.version)[0].set_exception(RuntimeError(bytes(note.data).decode(errors="replace")))


@cache
def team_of(node: Node) -> Team:
    """Made when first needed, since a robot with no team should not take part in one."""
    return Team(node)


def teammate_topic(namespace: str, name: str) -> str:
    return f"{namespace.rstrip('/')}/voice/{name}"
