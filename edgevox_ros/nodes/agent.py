"""Transcripts and text to validated plans; runs them, and reports what really happened."""

import asyncio
import json
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from rclpy.action import ActionClient
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_srvs.srv import SetBool, Trigger

from edgevox_ros import action, msg, srv
from edgevox_ros.agent.agent import SOURCE, Agent
from edgevox_ros.agent.conversation import Conversation
from edgevox_ros.agent.mind import Mind
from edgevox_ros.agent.ports import Event
from edgevox_ros.agent.replies import preview
from edgevox_ros.agent.turn import DONE, FAILED, REFUSED, Turn
from edgevox_ros.llm.client import STILL_LOADING, LlmClient
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import ServedGoal, serve
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import call_message, halt_of, stamp, transcript_of
from edgevox_ros.ros.robot import CANCEL_WITHIN_S, RosRobot
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import load_profile
from edgevox_ros.stt.vocabulary import Vocabulary

TICK_S = 0.1
SERVERS_EXPECTED_WITHIN_S = 8.0  # after that the agent is ready without them, and warns


def _event_message(event: Event) -> msg.Event:
    message = msg.Event(kind=event.kind, stamp=stamp(time.time()), turn_id=event.turn_id, text=event.text)
    message.calls, message.elapsed_ms = [call_message(call) for call in event.calls], float(event.elapsed_ms)
    return message


class AgentNode(ManagedNode[AgentSettings]):
    """Callbacks arrive on the executor's thread and are handed to the asyncio loop, which owns all state."""

    def __init__(self, **options: Any) -> None:
        super().__init__("agent", AgentSettings, **options)
        self._loop = asyncio.new_event_loop()
        self._events = self.create_publisher(msg.Event, "voice/events", qos.MESSAGES)
        self._states = self.create_publisher(msg.State, "voice/state", qos.LATCHED)
        self._vocabulary = self.create_publisher(msg.Vocabulary, "voice/vocabulary", qos.LATCHED)
        self._voice = ActionClient(self, action.Say, "voice/say")
        for message_type, topic, handler, profile in (
            (msg.Halt, "voice/halt", self._on_halt, qos.MESSAGES),
            (msg.Transcript, "voice/transcript", self._on_transcript, qos.MESSAGES),
            (msg.HaltReport, "voice/halted", self._on_halt_report, qos.MESSAGES),
            (msg.Playback, "voice/playback", self._on_playback, qos.MESSAGES),
            (msg.Heartbeat, "voice/heartbeat", self._on_heartbeat, qos.HEARTBEAT),
        ):
            on_loop = partial(self._on_loop, handler)
            self.create_subscription(message_type, topic, self.when_active(on_loop), profile)
        serve(self, action.Command, "voice/command", partial(self._accept, action.Command, self._command))
        serve(self, action.RunSkill, "voice/run_skill", partial(self._accept, action.RunSkill, self._run_skill))
        waiting_group = ReentrantCallbackGroup()  # or a service that waits would block every other callback
        for service_type, name, answer in (
            (srv.Understand, "voice/understand", self._understand),
            (srv.ListSkills, "voice/list_skills", self._list_skills),
            (Trigger, "voice/reset", self._reset),
            (SetBool, "voice/push_to_talk", self._push_to_talk),
        ):
            self.create_service(service_type, name, self._answering_on_loop(answer), callback_group=waiting_group)
        self._robot: RosRobot | None = None
        self._state = msg.State()
        self._is_ready = self._is_speaking = False

    def _on_loop(self, handler: Callable[[Any], None], message: Any) -> None:
        self._loop.call_soon_threadsafe(handler, message)

    def load(self) -> None:
        profile = load_profile(self.settings.robot)
        mind = Mind(profile)
        self._llm = LlmClient(self.settings)
        if self._robot:
            self._robot.close()
        self._robot = RosRobot(self, profile, lambda: self._agent.halt_for_a_silent_server())
        self._agent = Agent(mind, self.settings, self._robot, self, self._llm if self.settings.has_llm else None)
        self._conversation = Conversation(self._agent)
        self._vocabulary.publish(msg.Vocabulary(**Vocabulary.of(mind.interpreter)._asdict()))

    def work(self) -> None:
        self._loop.run_until_complete(self._watch())

    async def _watch(self) -> None:
        began_s, loading = time.monotonic(), asyncio.create_task(self._load_in_background())
        while self.active:
            self._conversation.tick()
            problem, warning = self._problems(is_starting=time.monotonic() - began_s < SERVERS_EXPECTED_WITHIN_S)
            if not problem and not self._is_ready:
                self.get_logger().info("ready")
            self._is_ready = not problem
            self.state_changed()
            llm = (self._llm.problem or self.settings.llm) if self.settings.has_llm else "off"
            self.soon(partial(self.beat, problem, warning, llm=llm))  # by way of both threads, since either can hang
            await asyncio.sleep(TICK_S)
        self._is_ready = False
        loading.cancel()
        await self._llm.close()
        self._conversation.forget()
        runs = self._agent.runner.runs
        if self._agent.interrupt(runs):
            await asyncio.wait([run.task for run in runs], timeout=CANCEL_WITHIN_S + 0.5)
        self.state_changed()

    async def _load_in_background(self) -> None:
        while not self._is_ready:  # so that it takes no time from the other nodes' start
            await asyncio.sleep(TICK_S)
        await asyncio.to_thread(self._agent.interpreter.parser.warm_up)
        if self._agent.consultant:
            await self._llm.start(self._agent.consultant.first_request())

    def _problems(self, is_starting: bool) -> tuple[str, str]:
        assert self._robot
        problem = self._agent.liveness.problem("guard", *(("audio", "stt") if self.settings.audio else ()))
        absent = self._robot.absent_servers()
        absent += ["voice/say"] if self.settings.audio and not self._voice.server_is_ready() else []
        warning = f"no server on {', '.join(absent)}" if absent else ""
        llm_problem = "" if self._llm.problem == STILL_LOADING else self._llm.problem
        return (problem or warning, llm_problem) if is_starting else (problem, warning or problem or llm_problem)

    def say(self, text: str, chime: bool = False) -> None:
        if self._voice.server_is_ready():
            self.soon(lambda: self._voice.send_goal_async(action.Say.Goal(text=text, chime=chime)))

    def emit(self, event: Event) -> None:
        self._events.publish(_event_message(event))

    def state_changed(self) -> None:
        agent, conversation = self._agent, self._conversation
        ranked = (
            (msg.State.ACTING, any(run.live for run in agent.runner.runs)),
            (msg.State.UNREADY, not self._is_ready),
            (msg.State.THINKING, conversation.is_hearing),
            (msg.State.SPEAKING, self._is_speaking),
            (msg.State.HALTED, agent.halted),
            (msg.State.LISTENING, conversation.attention.is_open),
        )
        state = msg.State(state=next((name for name, holds in ranked if holds), msg.State.IDLE))
        state.voice_motion = any(run.turn.spoken for run in agent.runner.motions)
        if state != self._state:
            self._state = state
            self._states.publish(state)

    def _on_halt(self, halt: msg.Halt) -> None:
        if halt.source != SOURCE:
            self._conversation.on_halt(halt_of(halt))

    def _on_transcript(self, transcript: msg.Transcript) -> None:
        self._conversation.on_transcript(transcript_of(transcript))

    def _on_halt_report(self, report: msg.HaltReport) -> None:
        self._agent.on_halt_report([halt_of(halt) for halt in report.halts], report.still_moving)

    def _on_playback(self, playback: msg.Playback) -> None:
        self._is_speaking = playback.kind == msg.Playback.STARTED

    def _on_heartbeat(self, heartbeat: msg.Heartbeat) -> None:
        self._agent.liveness.beat(heartbeat.node, heartbeat.problem)

    def _accept(self, action_type: Any, obey: Callable[[Any, Turn], None], goal: ServedGoal) -> None:
        if not self.active:
            goal.finish(False, action_type.Result(outcome=REFUSED, replies=["The agent is not active."]))
            return
        turns: list[Turn] = []

        def begin() -> None:
            turns.append(turn := self._agent.new_turn())
            turn.observers.append(
                lambda e: self.soon(lambda: goal.feedback(action_type.Feedback(event=_event_message(e))))
            )
            turn.outcome.add_done_callback(lambda outcome: self.soon(lambda: finish(outcome.result())))
            try:
                obey(goal.request, turn)
            except Exception:
                turn.end(FAILED)  # or the caller would wait for ever; the loop logs the error
                raise

        def finish(outcome: str) -> None:
            goal.finish(outcome == DONE, action_type.Result(outcome=outcome, replies=turns[0].replies))

        def cancel() -> None:
            self._agent.interrupt([run for run in self._agent.runner.runs if run.turn in turns])

        goal.on_cancel = lambda: self._loop.call_soon_threadsafe(cancel)
        self._loop.call_soon_threadsafe(begin)

    def _command(self, request: Any, turn: Turn) -> None:
        self._agent.obey_text(request.text, turn)

    def _run_skill(self, request: Any, turn: Turn) -> None:
        try:
            args = json.loads(request.call.args_json or "{}")
            json.dumps(args, ensure_ascii=False).encode()  # an escape such as \ud800 is valid JSON, but no text
        except (ValueError, RecursionError):
            args = None
        if isinstance(args, dict):
            self._agent.obey_call(Call(request.call.skill, args), turn)
        else:
            turn.end(REFUSED, "args_json must be a JSON object.")

    def _answering_on_loop(self, answer: Callable[[Any, Any], None]) -> Callable[[Any, Any], Any]:
        async def respond(request: Any, response: Any) -> Any:
            answered = Future()

            def on_loop() -> None:
                try:
                    answer(request, response)
                finally:
                    self.soon(lambda: answered.set_result(None))

            if self.active:
                self._loop.call_soon_threadsafe(on_loop)
                await answered
            return response

        return respond

    def _understand(self, request: Any, response: Any) -> None:
        understanding = self._agent.mind.understand(request.text, self._agent.dialogue.context, {})
        response.calls = [call_message(call) for call in understanding.shown_calls]
        response.reply, response.tier = preview(self._agent.interpreter, understanding), understanding.tier

    def _list_skills(self, request: Any, response: Any) -> None:
        response.skills = [
            msg.SkillInfo(
                name=name,
                description=s.description,
                args=list(s.args),
                examples=s.examples,
                moves=s.moves,
                bound=s.bound,
            )
            for name, s in self._agent.interpreter.profile.skills.items()
        ]

    def _reset(self, request: Any, response: Any) -> None:
        self._conversation.forget()
        self._conversation.attention.close()
        self._agent.reset()
        response.success = True

    def _push_to_talk(self, request: Any, response: Any) -> None:
        self._conversation.attention.button_held, response.success = request.data, True
