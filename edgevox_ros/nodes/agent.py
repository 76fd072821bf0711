"""Transcripts and text to validated plans; runs them, and reports what really happened."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from rclpy.parameter import Parameter
from std_msgs.msg import String
from std_srvs.srv import Trigger

from edgevox_ros import action, msg
from edgevox_ros.agent.agent import SOURCE, Agent
from edgevox_ros.agent.asking import POLL_S
from edgevox_ros.agent.conversation import Conversation
from edgevox_ros.agent.ledger import Entry
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.ports import Event
from edgevox_ros.agent.presence import Presence
from edgevox_ros.agent.watching import Watcher
from edgevox_ros.errors import SetupError
from edgevox_ros.language.embedding import embedder
from edgevox_ros.llm.client import STILL_LOADING, LlmClient
from edgevox_ros.memory.files import robot_folder
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.memory.places import SavedPlaces
from edgevox_ros.ros import qos
from edgevox_ros.ros.actions import action_client
from edgevox_ros.ros.front_desk import FrontDesk
from edgevox_ros.ros.interfaces import load_type
from edgevox_ros.ros.mailbox import Mailbox
from edgevox_ros.ros.managed import ManagedNode
from edgevox_ros.ros.messages import call_message, event_message, halt_of, seconds, stamp, transcript_of
from edgevox_ros.ros.outbox import Outbox
from edgevox_ros.ros.robot import CANCEL_WITHIN_S, RosRobot
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Watch, load_profile
from edgevox_ros.stt.vocabulary import Vocabulary

TICK_S = 0.1
REHEARSE_AFTER_S = 0.04  # once the goal is on its way
SERVERS_EXPECTED_WITHIN_S = 8.0  # after that the agent is ready without them, and warns
SEEK_SERVERS_EVERY_S = 1.0  # it searches the whole graph, every other robot included
SAME_CLOCK_WITHIN_S = 0.1


class AgentNode(ManagedNode[AgentSettings]):
    """Callbacks arrive on the executor's thread and are handed to the asyncio loop, which owns all state."""

    _agent: Agent

    def __init__(self, **options: Any) -> None:
        super().__init__("agent", AgentSettings, **options)
        self._loop = asyncio.new_event_loop()
        self._outbox = Outbox(self._loop)
        self._events = self.create_publisher(msg.Event, "voice/events", qos.MESSAGES)
        self._plans = self.create_publisher(msg.Plan, "voice/plan", qos.MESSAGES)
        self._states = self.create_publisher(msg.State, "voice/state", qos.LATCHED)
        self._vocabulary = self.create_publisher(msg.Vocabulary, "voice/vocabulary", qos.LATCHED)
        self._choices = self.create_publisher(msg.ProfileChoice, "voice/profile", qos.LATCHED)
        self._jobs = self.create_publisher(msg.Jobs, "voice/jobs", qos.LATCHED)
        self._memories = self.create_publisher(msg.Memories, "voice/memories", qos.LATCHED)
        self._rehearsals = self.create_publisher(String, "voice/rehearsal", qos.NEWEST)
        self._voice = action_client(self, action.Say, "voice/say")
        for message_type, topic, handler, profile in (
            (msg.Halt, "voice/halt", self._on_halt, qos.MESSAGES),
            (msg.Transcript, "voice/transcript", self._on_transcript, qos.MESSAGES),
            (msg.HaltReport, "voice/halted", self._on_halt_report, qos.MESSAGES),
            (msg.Playback, "voice/playback", self._on_playback, qos.MESSAGES),
        ):
            on_loop = partial(self._on_loop, handler)
            self.create_subscription(message_type, topic, self.when_active(on_loop), profile)
        self._beats = Mailbox(self, msg.Heartbeat, "voice/heartbeat", qos.HEARTBEAT)
        self._desk = FrontDesk(self, self._loop, self._outbox)
        self.create_service(Trigger, "voice/reload", self._reload)
        self._robot: RosRobot | None = None
        self._state, self._started_with, self._reloads = msg.State(), self.settings.robot, 0
        self._audio_ages_s: deque[float] = deque(maxlen=10)  # of its last heartbeats, by the two clocks
        self._watches: list[Any] = []
        self._is_ready = self._has_voice = False
        self._began_s = time.monotonic()
        self._absent, self._sought_s = list[str](), float("-inf")

    def _on_loop(self, handler: Callable[[Any], None], message: Any) -> None:
        self._loop.call_soon_threadsafe(handler, message)

    def load(self) -> None:
        self._load(self.settings)

    def _load(self, settings: AgentSettings) -> None:
        """Nothing changes unless all of the new profile is good."""
        profile, was_active = load_profile(settings.robot, settings.language), self.active
        store = SavedPlaces(profile.name, self.get_namespace()) if settings.memory else None
        names = Names(profile, store, self.expect)
        robot = RosRobot(self, profile, lambda: self._agent.halt_for_a_silent_server())
        self.wind_down()
        self._llm = LlmClient(settings)
        agent = Agent(names, settings, robot, self, self._llm if settings.has_llm else None)
        if self._robot:
            self._robot.close()
            self._reloads += 1
            agent.liveness, agent.guard, agent.halted = self._agent.liveness, self._agent.guard, self._agent.halted
        self._robot, self._agent, self._conversation = robot, agent, Conversation(agent)
        self._presence = self._new_presence(settings)
        self._desk.serve_for(agent, self._conversation, self._presence.journal)
        for subscription in self._watches:
            self.destroy_subscription(subscription)
        self._watches = [self._subscribe(Watcher(agent, watch), watch) for watch in profile.watch]
        self.expect(Vocabulary.of(agent.interpreter))
        chosen = settings.robot if settings.robot != self._started_with else ""
        choice = msg.ProfileChoice(robot=chosen, digest=profile.digest, reloads=self._reloads)
        choice.language = settings.language
        self._choices.publish(choice)
        if was_active:
            self.on_activate(None)

    def _new_presence(self, settings: AgentSettings) -> Presence:
        def show_jobs(entries: list[Entry]) -> None:
            jobs = [msg.Job(id=e.id, text=e.text, state=e.state, began=stamp(e.began_s)) for e in entries]
            self._outbox.put(partial(self._jobs.publish, msg.Jobs(jobs=jobs)))

        def show_memories(count: int, newest: list[str], problem: str) -> None:
            self._memories.publish(msg.Memories(count=count, newest=newest, problem=problem))

        profile = self._agent.interpreter.profile
        folder = robot_folder(profile.name, self.get_namespace()) if settings.memory else None
        keeper = Keeper(folder, settings.store, embedder(profile.language))
        return Presence(self._agent, keeper, show_jobs, show_memories)

    def _subscribe(self, watcher: Watcher, watch: Watch) -> Any:
        on_message = self.when_active(partial(self._on_loop, watcher.on_message))
        return self.create_subscription(load_type(watch.type, "msg"), watch.topic, on_message, qos.SENSOR)

    def change(self, settings: AgentSettings, names: Collection[str]) -> None:
        must_load = "robot" in names or "language" in names
        if (self._agent.runner.runs or self._presence.is_busy) and (
            must_load or settings.execute < self.settings.execute
        ):
            raise SetupError("a plan is running; wait for its end, or stop it")
        if must_load:
            self._load(settings)
        self._agent.settings = settings

    def _reload(self, request: Any, response: Any) -> Any:
        result = self.set_parameters_atomically([Parameter("robot", value=self.settings.robot)])
        response.success, response.message = result.successful, result.reason
        return response

    def work(self) -> None:
        self._loop.run_until_complete(self._watch())

    async def _watch(self) -> None:
        loading = asyncio.create_task(self._load_in_background())
        living = asyncio.create_task(self._presence.live(lambda: self._is_ready))
        list(self._beats.take_all())  # they may be from a node that has died since
        while self.active:
            assert self._robot
            for letter in self._beats.take_all():
                self._on_heartbeat(*letter)
            self._robot.cancel_orphans()
            self._conversation.tick()
            problem, warning = self._problems(is_starting=time.monotonic() - self._began_s < SERVERS_EXPECTED_WITHIN_S)
            if not problem and not self._is_ready:
                self.get_logger().info("ready")
            self._is_ready = not problem
            self.state_changed()
            llm = (self._llm.problem or self.settings.llm) if self.settings.has_llm else "off"
            if self.is_beat_due(problem, warning):  # by way of both threads, since either can hang
                self.soon(partial(self.beat, problem, warning, llm=llm))
            await asyncio.sleep(TICK_S)
        self._is_ready = False
        loading.cancel()
        await self._llm.close()
        self._conversation.forget()
        self._agent.asker.cancel_all()
        runs = self._agent.runner.runs
        if self._agent.interrupt(runs):
            await asyncio.wait([run.task for run in runs], timeout=CANCEL_WITHIN_S + 0.5)
        living.cancel()
        await asyncio.wait([living])
        await asyncio.sleep(2 * POLL_S)  # for the open questions to end
        self._outbox.flush()
        self.state_changed()

    async def _load_in_background(self) -> None:
        while not self._is_ready:  # so that it takes no time from the other nodes' start
            await asyncio.sleep(TICK_S)
        await asyncio.to_thread(self._agent.interpreter.parser.warm_up)
        if self._agent.consultant:
            await self._llm.start(self._agent.consultant.first_request())

    def _absent_servers(self) -> list[str]:
        assert self._robot
        needs_voice = self.settings.audio and self.settings.tts
        absent = self._robot.absent_servers() if self.settings.execute else []
        self._has_voice = self._voice.server_is_ready()
        return absent + (["voice/say"] if needs_voice and not self._has_voice else [])

    def _problems(self, is_starting: bool) -> tuple[str, str]:
        settings = self.settings
        expected = {"guard": True, "audio": settings.audio, "stt": settings.audio and settings.stt}
        nodes, liveness = [node for node, is_expected in expected.items() if is_expected], self._agent.liveness
        problem = liveness.problem(*nodes) if settings.needs_microphone else liveness.absence(*nodes)
        problem = problem or liveness.problem("guard")
        if (is_starting and not self._is_ready) or time.monotonic() - self._sought_s > SEEK_SERVERS_EVERY_S:
            self._absent, self._sought_s = self._absent_servers(), time.monotonic()
        warning = f"no server on {', '.join(self._absent)}" if self._absent else ""
        problem = problem or ("" if self._presence.is_loaded or not is_starting else "memory is still loading")
        lesser = (
            self._agent.names.problem
            or self._presence.problem
            or ("" if self._llm.problem == STILL_LOADING else self._llm.problem)
        )
        return (problem or warning, lesser) if is_starting else (problem, warning or problem or lesser)

    def say(self, text: str, chime: bool = False) -> None:
        if self._has_voice or self._voice.server_is_ready():
            goal = action.Say.Goal(text=text, chime=chime, persona=self._agent.dialogue.persona)
            self.soon(lambda: self._voice.send_goal_async(goal))

    def rehearse(self, text: str) -> None:
        if text:
            self._loop.call_later(REHEARSE_AFTER_S, self._rehearsals.publish, String(data=text))

    def emit(self, event: Event) -> None:
        self._outbox.put(partial(self._events.publish, event_message(event)))
        if event.kind == "ended":
            self._outbox.flush()

    def hand_over(self, turn_id: int, calls: Sequence[Call]) -> None:
        self._plans.publish(msg.Plan(stamp=stamp(time.time()), turn_id=turn_id, calls=list(map(call_message, calls))))

    def expect(self, vocabulary: Vocabulary) -> None:
        self._vocabulary.publish(msg.Vocabulary(**vocabulary._asdict()))

    def state_changed(self) -> None:
        agent, conversation = self._agent, self._conversation
        ranked = (
            (msg.State.ACTING, any(run.live for run in agent.runner.runs)),
            (msg.State.UNREADY, not self._is_ready),
            (msg.State.THINKING, conversation.is_hearing),
            (msg.State.SPEAKING, agent.asker.is_speaking),
            (msg.State.HALTED, agent.halted),
            (msg.State.LISTENING, conversation.attention.is_open),
        )
        state = msg.State(state=next((name for name, holds in ranked if holds), msg.State.IDLE))
        state.voice_motion = any(run.turn.spoken and run.leads_to_motion for run in agent.runner.runs)
        state.involved = self._presence.teamwork.involved
        if state != self._state:
            self._state = state
            self._states.publish(state)

    @property
    def _audio_behind_s(self) -> float:
        """Speech is stamped by the machine that has the microphone, whose clock may differ from ours."""
        behind_s = min(self._audio_ages_s, default=0.0)
        return behind_s if abs(behind_s) > SAME_CLOCK_WITHIN_S else 0.0

    def _on_halt(self, halt: msg.Halt) -> None:
        if halt.source != SOURCE:
            self._conversation.on_halt(halt_of(halt, self._audio_behind_s))

    def _on_transcript(self, transcript: msg.Transcript) -> None:
        self._conversation.on_transcript(transcript_of(transcript, self._audio_behind_s))

    def _on_halt_report(self, report: msg.HaltReport) -> None:
        self._agent.on_halt_report([halt_of(halt) for halt in report.halts], report.still_moving)

    def _on_playback(self, playback: msg.Playback) -> None:
        self._agent.asker.is_speaking = playback.kind == msg.Playback.STARTED

    def _on_heartbeat(self, heartbeat: msg.Heartbeat, waited_s: float) -> None:
        self._agent.liveness.beat(heartbeat.node, heartbeat.problem)
        if heartbeat.node == "audio" and heartbeat.stamp.sec:
            self._audio_ages_s.append(time.time() - waited_s - seconds(heartbeat.stamp))
