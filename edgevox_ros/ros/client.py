"""A small client of the voice nodes, for your own Python."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from typing import Any

from rclpy.node import Node
from std_srvs.srv import Trigger

from edgevox_ros import action, msg, srv
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import action_client
from edgevox_ros.ros.process import in_turn, own_node
from edgevox_ros.ros.team import Team, team_of

FIND_WITHIN_S = 10.0
LOOK_EVERY_S = 0.5

ANSWER_WITHIN_S = 20.0
FOUND_IN_TURN_S = 0.3  # a server that we have just found may not know us yet, and its answer would be lost

OnEvent = Callable[[msg.Event], object] | None


class Goal:
    """A goal under way. `result` is a future of its result message."""

    def __init__(self, node: Node, client: Any, name: str, goal: Any, on_event: OnEvent) -> None:
        self.result: Future[Any] = Future()
        self._node, self._client, self._name = node, client, name
        self._handle: Future[Any] = Future()

        def on_answer(answer: Any) -> None:
            self._handle.set_result(handle := answer.result())
            handle.get_result_async().add_done_callback(lambda done: self.result.set_result(done.result().result))

        on_feedback = on_event and (lambda message: on_event(message.feedback.event))
        in_turn(node, lambda: client.send_goal_async(goal, on_feedback).add_done_callback(on_answer))

    def cancel(self) -> None:
        self._handle.add_done_callback(lambda done: self._node.executor.create_task(done.result().cancel_goal_async))

    def wait(self) -> Any:
        """Raises ConnectionError if the server goes away or never answers. Ctrl-C cancels the goal."""
        deadline_s = time.monotonic() + ANSWER_WITHIN_S
        try:
            while not wait([self.result], LOOK_EVERY_S).done:
                if not self._client.server_is_ready():
                    raise ConnectionError(f"{self._name} has gone away")
                if not self._handle.done() and time.monotonic() > deadline_s:
                    raise ConnectionError(f"{self._name} has not answered; the goal may be running all the same")
        except KeyboardInterrupt:
            self.cancel()
            wait([self.result], 2)
            raise
        return self.result.result()


class Voice:
    """Any thread may call it, except the one that spins its node. `connect` makes one with a node of its own."""

    def __init__(self, node: Node) -> None:
        self.node, self._missed_s = node, time.monotonic()
        types = {"command": action.Command, "run_skill": action.RunSkill, "ask": action.Ask, "say": action.Say}
        self._actions = {name: action_client(node, kind, f"voice/{name}") for name, kind in types.items()}
        types = {"stop": Trigger, "understand": srv.Understand, "set_names": srv.SetNames}
        types["list_skills"] = srv.ListSkills
        self._services = {name: node.create_client(kind, f"voice/{name}") for name, kind in types.items()}

    @property
    def team(self) -> Team:
        """The blackboard, artifacts, messages and requests, as the member of this namespace."""
        return team_of(self.node)

    @property
    def is_ready(self) -> bool:
        return self._sees(self._actions["command"])

    def start_command(self, text: str, on_event: OnEvent = None) -> Goal:
        return self._send("command", action.Command.Goal(text=text), on_event)

    def start_skill(self, skill: str, args: dict[str, Any], on_event: OnEvent = None) -> Goal:
        call = msg.SkillCall(skill=skill, args_json=json.dumps(args))
        return self._send("run_skill", action.RunSkill.Goal(call=call), on_event)

    def command(self, text: str) -> Any:
        """The result has `outcome` and `replies`."""
        return self.start_command(text).wait()

    def run(self, skill: str, /, **args: Any) -> Any:
        """The result has `outcome` and `replies`."""
        return self.start_skill(skill, args).wait()

    def ask(
        self, prompt: str, kind: str = "text", choices: Sequence[str] = (), timeout_s: float = 10, retries: int = 1
    ) -> Any:
        """The result has `outcome`, `answer` and `number`."""
        goal = action.Ask.Goal(
            prompt=prompt, kind=kind, choices=list(choices), timeout_s=float(timeout_s), retries=retries
        )
        return self._send("ask", goal).wait()

    def say(self, text: str) -> bool:
        """Whether it was played to its end."""
        return not self._send("say", action.Say.Goal(text=text)).wait().message

    def stop(self) -> None:
        self._call("stop", Trigger.Request())

    def understand(self, text: str) -> Any:
        """The response has `calls`, `reply` and `tier`."""
        return self._call("understand", srv.Understand.Request(text=text))

    def skills(self) -> list[msg.SkillInfo]:
        return list(self._call("list_skills", srv.ListSkills.Request()).skills)

    def set_names(self, list_name: str, names: Sequence[str]) -> None:
        """Raises ValueError."""
        response = self._call("set_names", srv.SetNames.Request(list_name=list_name, names=list(names)))
        if not response.success:
            raise ValueError(response.message)

    def on_plan(self, callback: Callable[[list[tuple[str, dict[str, Any]]]], object]) -> None:
        """For `execute:=false`. It gets each step's skill and arguments, on the node's thread."""

        def on_message(plan: msg.Plan) -> None:
            callback([(call.skill, json.loads(call.args_json)) for call in plan.calls])

        self.node.create_subscription(msg.Plan, "voice/plan", on_message, qos.MESSAGES)

    def _send(self, name: str, goal: Any, on_event: OnEvent = None) -> Goal:
        client = self._actions[name]
        found = _find(self.node, f"voice/{name}", lambda: self._sees(client))
        if (wait_s := self._missed_s + FOUND_IN_TURN_S - time.monotonic()) > 0:
            time.sleep(wait_s)
        return Goal(self.node, client, found, goal, on_event)

    def _sees(self, client: Any) -> bool:
        if not (is_there := bool(client.server_is_ready())):
            self._missed_s = time.monotonic()
        return is_there

    def _call(self, name: str, request: Any) -> Any:
        return _call(self.node, self._services[name], request, FIND_WITHIN_S)


def _find(node: Node, name: str, is_there: Callable[[], bool]) -> str:
    name, deadline_s = node.resolve_topic_name(name), time.monotonic() + FIND_WITHIN_S
    while not is_there():
        if time.monotonic() > deadline_s:
            raise ConnectionError(f"nothing serves {name}; check the namespace, and ROS_DOMAIN_ID")
        time.sleep(0.01)
    return name


def _call(node: Node, client: Any, request: Any, timeout_s: float) -> Any:
    name, response = _find(node, client.srv_name, client.service_is_ready), Future[Any]()
    in_turn(node, lambda: client.call_async(request).add_done_callback(lambda done: response.set_result(done.result())))
    if not wait([response], timeout_s).done:
        raise ConnectionError(f"{name} does not answer")
    return response.result()


def call_once(node: Node, service_type: Any, name: str, request: Any, timeout_s: float = FIND_WITHIN_S) -> Any:
    """Any service, from another thread than the node's. Raises ConnectionError."""
    client = node.create_client(service_type, name)
    try:
        return _call(node, client, request, timeout_s)
    finally:
        node.executor.create_task(node.destroy_client, client)


@contextmanager
def connect(namespace: str = "") -> Iterator[Voice]:
    """It has its own node and thread, so it may be used from any callback of yours."""
    with own_node(f"voice_client_{time.time_ns()}", namespace) as node:
        yield Voice(node)
