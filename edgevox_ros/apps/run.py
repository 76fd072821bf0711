"""`edgevox-ros run`: the robot, with the conversation printed."""

import contextlib
import sys
import threading
from collections.abc import Callable, Sequence

from edgevox_ros import msg
from edgevox_ros.apps.launcher import Remappings
from edgevox_ros.apps.session import Session, running
from edgevox_ros.ros.messages import call_of
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stack import NodeSpec, web_port
from edgevox_ros.web.access import link, links

PRINT_WITHIN_S = 1.0


def plan_text(calls: Sequence[msg.SkillCall]) -> str:
    return ", ".join(str(call_of(call)) for call in calls)


class Printer:
    def __init__(self, robot_name: str, echo: bool) -> None:
        self._robot_name, self._echo = robot_name, echo
        self.turn_ended = threading.Event()

    def __call__(self, event: msg.Event) -> None:
        if event.kind == msg.Event.HEARD and self._echo:
            print(f"> {event.text}", flush=True)
        elif event.kind == msg.Event.REPLY:
            print(f"{self._robot_name}: {event.text}", flush=True)
        elif event.kind == msg.Event.ENDED:
            self.turn_ended.set()


def run(
    profile: Profile,
    nodes: Sequence[NodeSpec],
    text: bool,
    namespace: str = "",
    remappings: Remappings = (),
    greeting: str = "",
    when_ready: Callable[[str], object] = lambda link: None,
) -> int:
    with contextlib.suppress(KeyboardInterrupt), running(profile, nodes, namespace, remappings) as session:
        printer = Printer(profile.name, echo=not (text and sys.stdin.isatty()))
        session.observers.append(printer)
        session.wait_until_ready()
        doing = "takes typed commands" if text else "is listening"
        doing = "listens once you press Talk in the cockpit" if session.hears_through_browser else doing
        print(f"ready: {profile.name} {doing}{greeting}", flush=True)
        if port := web_port(nodes):
            print(links(port), flush=True)
            when_ready(link(port))
        ended = threading.Event()
        if text:
            threading.Thread(target=_type, args=(session, printer, ended), daemon=True).start()
        session.wait(ended)
    return 0


def _type(session: Session, printer: Printer, ended: threading.Event) -> None:
    """Piped lines run one after another. At a terminal each is sent at once, so that "stop" can interrupt."""
    # Not sys.stdin: its lock would be held by this thread when the interpreter ends.
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for line in filter(None, map(str.strip, lines)):
            answered = threading.Event()
            printer.turn_ended.clear()
            session.command(line.replace("\0", ""), lambda result, answered=answered: answered.set())  # type: ignore[misc]
            if not lines.isatty():
                answered.wait()
                printer.turn_ended.wait(PRINT_WITHIN_S)  # the last reply may be behind the result
    ended.set()
