"""The agent's actions and services. They arrive on the executor's thread, and are answered on the agent's loop."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_srvs.srv import SetBool, Trigger

from edgevox_ros import action, msg, srv
from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.asking import ANSWERED, Inquiry, Response
from edgevox_ros.agent.conversation import Conversation
from edgevox_ros.agent.journal import Journal
from edgevox_ros.agent.ports import Event
from edgevox_ros.agent.rate_limit import RateLimit
from edgevox_ros.agent.replies import preview
from edgevox_ros.agent.turn import CANCELLED, DONE, FAILED, PLANNED, REFUSED, Turn
from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import CANCEL, MAX_CHARACTERS
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import ServedGoal, serve
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import call_message, event_message
from edgevox_ros.ros.outbox import Outbox
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.json_schema import schema_of
from edgevox_ros.skills.profile import STOP
from edgevox_ros.skills.sections import MAX_BRIEF_CHARACTERS
from edgevox_ros.skills.validator import Refusal

INACTIVE = "The agent is not active."

log = logging.getLogger(__name__)

Answer = Callable[[Any, Any], Coroutine[Any, Any, None]]


class FrontDesk:
    agent: Agent
    conversation: Conversation

    def __init__(self, node: ManagedNode[AgentSettings], loop: asyncio.AbstractEventLoop, outbox: Outbox) -> None:
        self._node, self._loop, self._outbox = node, loop, outbox
        self._asking: dict[Turn, asyncio.Task[None]] = {}
        self._responses: dict[Turn, Response] = {}
        for action_type, name, obey in (
            (action.Command, "voice/command", self._command),
            (action.RunSkill, "voice/run_skill", self._run_skill),
            (action.Ask, "voice/ask", self._ask),
        ):
            serve(node, action_type, name, partial(self._accept, action_type, obey))
        waiting_group = ReentrantCallbackGroup()  # or a service that waits would block every other callback
        for service_type, name, answer in (
            (srv.Understand, "voice/understand", self._understand),
            (srv.ListSkills, "voice/list_skills", self._list_skills),
            (srv.SetNames, "voice/set_names", self._set_names),
            (srv.SetInstructions, "voice/set_instructions", self._set_instructions),
            (srv.History, "voice/history", self._history),
            (Trigger, "voice/reset", self._reset),
            (SetBool, "voice/push_to_talk", self._push_to_talk),
        ):
            respond = self._responding(answer)
            node.create_service(service_type, name, respond, qos_profile=qos.REQUESTS, callback_group=waiting_group)

    def serve_for(self, agent: Agent, conversation: Conversation, journal: Journal) -> None:
        self.agent, self.conversation, self._journal = agent, conversation, journal
        self._limit = RateLimit(agent.settings.max_requests_per_s, time.monotonic)

    def _refusal(self, request: Any) -> str:
        """Why it is not taken up; empty if it is."""
        if not self._node.active:
            return INACTIVE
        interpreter, text = self.agent.interpreter, getattr(request, "text", "")
        is_stop = interpreter.stop_words.found_in(text) or (hasattr(request, "call") and request.call.skill == STOP)
        if self._limit.allows() or is_stop:
            return ""
        if 0 < len(text) < MAX_CHARACTERS / 20 and interpreter.understand(text).control == CANCEL:
            return ""
        return interpreter.lexicon.reply("too_many_requests", most=self.agent.settings.max_requests_per_s)

    def _accept(self, action_type: Any, obey: Callable[[Any, Turn], None], goal: ServedGoal) -> None:
        turns: list[Turn] = []

        def finish(outcome: str, replies: list[str], response: Response | None = None) -> None:
            result = action_type.Result(outcome=outcome)
            if action_type is not action.Ask:
                result.replies = replies
            elif response is None:
                result.message = " ".join(replies) if outcome == REFUSED else ""
            else:
                value, result.heard = response.value, response.heard
                result.answer = f"{value:.15g}" if isinstance(value, float | int) else value or ""
                result.number = float(value) if isinstance(value, float | int) else 0.0
            goal.finish(outcome in (DONE, PLANNED, ANSWERED), result)

        def on_event(event: Event) -> None:
            feedback = action_type.Feedback(event=event_message(event))
            self._outbox.put(partial(self._node.soon, partial(goal.feedback, feedback)))

        def on_outcome(outcome: asyncio.Future[str]) -> None:
            self._outbox.flush()  # feedback after the result would be lost
            self._node.soon(partial(finish, outcome.result(), turns[0].replies, self._responses.pop(turns[0], None)))

        def begin() -> None:
            turns.append(turn := self.agent.new_turn())
            turn.observers.append(on_event)
            turn.outcome.add_done_callback(on_outcome)
            try:
                obey(goal.request, turn)
            except Exception:
                turn.end(FAILED)  # or the caller would wait for ever; the loop logs the error
                raise

        def cancel() -> None:
            self.agent.interrupt([run for run in self.agent.runner.runs if run.turn in turns])
            if asking := self._asking.get(turns[0]):
                asking.cancel()

        if refusal := self._refusal(goal.request):
            finish(REFUSED, [refusal])
        else:
            goal.on_cancel = lambda: self._loop.call_soon_threadsafe(cancel)
            self._loop.call_soon_threadsafe(begin)

    def _command(self, request: Any, turn: Turn) -> None:
        turn.via = tuple(request.via)
        if self.agent.robot.namespace in turn.via:
            turn.end(REFUSED, self.agent.interpreter.lexicon.reply("delegation_loop"))
        else:
            self.agent.obey_text(request.text, turn)

    def _run_skill(self, request: Any, turn: Turn) -> None:
        try:
            args = json.loads(request.call.args_json or "{}")
            json.dumps(args, ensure_ascii=False).encode()  # an escape such as \ud800 is valid JSON, but no text
        except (ValueError, RecursionError):
            args = None
        if isinstance(args, dict):
            self.agent.obey_call(Call(request.call.skill, args), turn)
        else:
            turn.end(REFUSED, "args_json must be a JSON object.")

    def _ask(self, request: Any, turn: Turn) -> None:
        async def ask() -> None:
            inquiry = Inquiry(request.prompt, request.kind, request.choices, request.timeout_s, request.retries)
            try:
                self._responses[turn] = response = await self.agent.asker.ask(inquiry, turn)
            except Refusal as refusal:
                turn.replies.append(str(refusal))  # for the caller, and not to be spoken
                turn.end(REFUSED)
            else:
                turn.end(response.outcome)

        self._asking[turn] = task = asyncio.create_task(ask())
        task.add_done_callback(lambda _: turn.end(CANCELLED if self._asking.pop(turn).cancelled() else FAILED))

    def _responding(self, answer: Answer) -> Callable[[Any, Any], Any]:
        is_limited = answer in (self._understand, self._set_names)

        async def respond(request: Any, response: Any) -> Any:
            if refusal := self._refusal(request) if is_limited or not self._node.active else "":
                for field in {"message", "reply"}.intersection(response.get_fields_and_field_types()):
                    setattr(response, field, refusal)
                return response
            answered, work = Future(), asyncio.run_coroutine_threadsafe(answer(request, response), self._loop)
            work.add_done_callback(lambda _: self._node.soon(lambda: answered.set_result(None)))
            await answered
            if error := work.exception():
                log.error("a service failed", exc_info=error)
            return response

        return respond

    async def _understand(self, request: Any, response: Any) -> None:
        understanding = self.agent.mind.understand(request.text, self.agent.dialogue.context, {})
        response.calls = [call_message(call) for call in understanding.shown_calls]
        response.reply, response.tier = preview(self.agent.interpreter, understanding), understanding.tier

    async def _list_skills(self, request: Any, response: Any) -> None:
        response.skills = [
            msg.SkillInfo(
                name=name,
                description=s.description,
                args=list(s.args),
                examples=s.examples,
                moves=s.moves,
                bound=s.bound,
                acts=s.acts,
                leads_to_motion=s.may_lead_to_motion,
                schema_json=json.dumps(schema_of(s, self.agent.interpreter.profile)),
                samples=[]
                if any(a.words and a.required for a in s.args.values())
                else list(self.agent.interpreter.sample_sentences(name)),
            )
            for name, s in self.agent.interpreter.profile.skills.items()
        ]

    async def _set_names(self, request: Any, response: Any) -> None:
        try:
            await self.agent.names.replace(request.list_name.lower(), request.names)
        except SetupError as error:
            response.message = str(error)
        else:
            response.success = True

    async def _set_instructions(self, request: Any, response: Any) -> None:
        response.success = len(request.text) <= MAX_BRIEF_CHARACTERS
        if response.success:
            self.agent.dialogue.instructions = request.text
        else:
            response.message = f"instructions may have {MAX_BRIEF_CHARACTERS} characters"

    async def _history(self, request: Any, response: Any) -> None:
        journal = self._journal
        response.actions = list(map(call_message, journal.actions))
        response.events = [event_message(event, at_s) for event, at_s in journal.events]
        response.llm_roles, response.llm_contents = (
            [m[key] for m in journal.llm_context] for key in ("role", "content")
        )

    async def _reset(self, request: Any, response: Any) -> None:
        self.conversation.forget()
        self.conversation.attention.close()
        self.agent.reset()
        response.success = True

    async def _push_to_talk(self, request: Any, response: Any) -> None:
        self.conversation.attention.button_held, response.success = request.data, True
