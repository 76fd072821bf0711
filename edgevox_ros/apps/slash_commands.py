"""The terminal cockpit's commands. Each is a parameter or a service that any node could use."""

from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.srv import GetParameters, SetParametersAtomically
from rclpy.node import Node
from rclpy.parameter import Parameter, parameter_value_to_python
from std_srvs.srv import Trigger

from edgevox_ros.errors import unknown
from edgevox_ros.ros.client import call_once
from edgevox_ros.settings import SETTINGS_BY_NODE

USAGES = ("/voice NAME", "/language CODE", "/model NAME", "/llm NAME", "/mute", "/reset", "/help")
PARAMETERS = {"/voice": "tts.voice", "/language": "agent.language", "/model": "stt.model", "/llm": "agent.llm"}
LOAD_WITHIN_S = 600.0  # a model may have to be downloaded


def obey(node: Node, line: str) -> str:
    """It blocks, and gives the outcome in words."""
    command, _, value = line.partition(" ")
    command, value = command.lower(), value.strip()
    try:
        if command in PARAMETERS:
            owner, name = PARAMETERS[command].split(".")
            return _change(node, owner, name, value) if value else str(_get(node, owner, name) or "the default")
        if command == "/mute":
            is_muted = not _get(node, "audio", "muted")
            return _set(node, "audio", "muted", is_muted) or (
                "muted; it cannot hear a stop" if is_muted else "listening"
            )
        if command == "/reset":
            return call_once(node, Trigger, "voice/reset", Trigger.Request()).message or "the dialogue is cleared"
    except ConnectionError as error:
        return str(error)
    return ", ".join(USAGES) if command == "/help" else unknown("command", command, [u.split()[0] for u in USAGES])


def _get(node: Node, owner: str, name: str) -> str | bool:
    [value] = call_once(node, GetParameters, f"{owner}/get_parameters", GetParameters.Request(names=[name])).values
    return parameter_value_to_python(value)  # type: ignore[no-any-return]


def _set(node: Node, owner: str, name: str, value: str | bool) -> str:
    """Why it was refused; empty if it was not."""
    request = SetParametersAtomically.Request(parameters=[Parameter(name, value=value).to_parameter_msg()])
    service = f"{owner}/set_parameters_atomically"
    return str(call_once(node, SetParametersAtomically, service, request, LOAD_WITHIN_S).result.reason)


def _change(node: Node, owner: str, name: str, value: str) -> str:
    if name in SETTINGS_BY_NODE[owner].LIVE:
        return _set(node, owner, name, value) or "done"

    def go(transition: int) -> bool:
        request = ChangeState.Request(transition=Transition(id=transition))
        return bool(call_once(node, ChangeState, f"{owner}/change_state", request, LOAD_WITHIN_S).success)

    before = _get(node, owner, name)
    go(Transition.TRANSITION_DEACTIVATE)
    go(Transition.TRANSITION_CLEANUP)
    refusal = _set(node, owner, name, value)
    if not go(Transition.TRANSITION_CONFIGURE):
        refusal = f"it does not load, so nothing changed; see 'edgevox-ros setup --set {owner}.{name}={value}'"
        _set(node, owner, name, before)
        go(Transition.TRANSITION_CONFIGURE)
    go(Transition.TRANSITION_ACTIVATE)
    return refusal or "done"
