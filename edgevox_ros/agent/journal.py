"""What has happened since the dialogue was last reset, for whoever tests the robot."""

from collections import deque

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.hooks import Hook, Notes
from edgevox_ros.agent.ports import Event
from edgevox_ros.agent.turn import PLANNED, Turn
from edgevox_ros.llm.backend import Request
from edgevox_ros.skills.calls import Call

MOST_KEPT = 1000


class Journal(Hook):
    priority = -200  # it sees the request as the model does

    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self.clear()
        agent.turn_listeners.append(self._on_event)
        agent.reset_listeners.append(self.clear)

    def clear(self) -> None:
        self.events: deque[tuple[Event, float]] = deque(maxlen=MOST_KEPT)  # each with its time
        self.llm_context: list[dict[str, str]] = []

    @property
    def actions(self) -> list[Call]:
        """A step that began early, and was sent again in its final form, counts once."""
        steps: list[tuple[int, Call, bool]] = []  # the turn, the call, and whether it may yet be revised
        plans: dict[int, tuple[Call, ...]] = {}
        for event, _ in self.events:
            if event.kind == "planned":
                plans[event.turn_id] = event.calls
            elif event.kind == "ended" and event.text == PLANNED:
                steps += [(event.turn_id, call, False) for call in plans.get(event.turn_id, ())]
            elif event.kind == "started":
                plan = plans.get(event.turn_id)
                if (
                    steps
                    and steps[-1][0] == event.turn_id
                    and steps[-1][2]
                    and not (plan and _agrees(plan[0], steps[-1][1]) and plan[1:])
                ):
                    steps.pop()
                steps.append((event.turn_id, event.calls[0], plan is None))
        return [call for _, call, _ in steps]

    def _on_event(self, turn: Turn, event: Event) -> None:
        if event.kind != "progress":
            self.events.append((event, self._agent.wall_clock()))

    def before_llm(self, request: Request, notes: Notes) -> None:
        self.llm_context = request.messages


def _agrees(said: Call, begun: Call) -> bool:
    return said.skill == begun.skill and said.args.items() <= begun.args.items()
