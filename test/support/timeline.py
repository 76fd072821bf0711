"""The agent on a virtual clock, with a scripted robot."""

import asyncio
import selectors
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from types import SimpleNamespace

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.conversation import Conversation
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.ports import SkillFailed
from edgevox_ros.agent.presence import Presence
from edgevox_ros.language.embedding import embedder
from edgevox_ros.memory.keeper import Keeper
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.profile import Point
from edgevox_ros.stt.transcript import Halt, Kind, Transcript

GUARD_TAKES_S = 0.5


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.now_s = 0.0
        loop = self

        class Skipping(selectors.DefaultSelector):
            def select(self, timeout=None):
                loop.now_s += timeout or 0
                return super().select(0)

        super().__init__(Skipping())

    def time(self):
        return self.now_s


class AtOnce(ThreadPoolExecutor):
    """Virtual time would race ahead of a thread."""

    def submit(self, function, *args):
        future = Future()
        try:
            future.set_result(function(*args))
        except Exception as error:  # noqa: BLE001
            future.set_exception(error)
        return future


class Timeline:
    """It is the robot, the outlet and the person at once. Moves and turns go at one meter or radian a second."""

    def __init__(self, profile, llm=None, store=None, folder=None, store_kind="sqlite", **settings):
        self.loop = VirtualTimeLoop()
        self.loop.set_default_executor(AtOnce())
        self.namespace, self.signal_listeners, self.halted_teammates = "/", [], []
        self.said, self.events, self.goals, self.halts = [], [], [], []
        self.turned_rad = self.travelled_m = 0.0
        self.active = self.most_active = self.chimes = self.releases = 0
        self.failure, self.still_moving, self.volume_db = None, False, 0
        self.lit, self.plans, self.expected = [], [], None
        self.node, self.position = None, Point(x=8.0, y=2.0)
        self.alive = {"guard", "audio", "stt"}
        self._utterance_id, self._is_open = 1000, False
        self.agent = self.do(
            lambda: Agent(
                Names(profile, store, self.expect),
                AgentSettings(**{"address": "always", **settings}),
                self,
                self,
                llm,
                self.loop.time,
            )
        )
        self.conversation = Conversation(self.agent)
        self.keeper = Keeper(folder, store_kind, embedder("en"), AtOnce())
        self.presence = Presence(self.agent, self.keeper)
        self.living = self.loop.create_task(self.presence.live(lambda: True))
        self.loop.create_task(self._tick())
        self.wait(0.2)

    def close(self):
        if self.loop.is_closed():
            return
        # `living` goes first, as in the node. A job that is cancelled before it takes its program down.
        for task in sorted(asyncio.all_tasks(self.loop), key=lambda task: task is not self.living):
            task.cancel()
        self.wait(1)
        self.loop.close()

    def do(self, function):
        async def call():
            return function()

        return self.loop.run_until_complete(call())

    def wait(self, seconds):
        self.loop.run_until_complete(asyncio.sleep(seconds))

    async def _tick(self):
        while True:
            for node in self.alive:
                self.agent.liveness.beat(node)
            self.conversation.tick()
            await asyncio.sleep(0.1)

    # The person

    def type(self, text):
        turn = self.do(self.agent.new_turn)
        self.do(lambda: self.agent.obey_text(text, turn))
        return turn

    def reply(self, text, wait_s=1):
        """All that the robot says meanwhile."""
        before = len(self.said)
        self.type(text)
        self.wait(wait_s)
        return " ".join(self.said[before:])

    def hear(self, kind, text="", **fields):
        if not self._is_open:
            self._utterance_id, self._start_s, self._is_open = self._utterance_id + 1, self.loop.time(), True
        self._is_open = kind in (Kind.SPEAKING, Kind.PROVISIONAL)
        end_s = self.loop.time() - {Kind.PROVISIONAL: 0.1, Kind.SPEAKING: 0}.get(kind, 0.5)
        transcript = Transcript(kind, self._utterance_id, self._start_s, end_s, text, **fields)
        self.do(lambda: self.conversation.on_transcript(transcript))

    def speak_up_to_a_pause(self, text, **fields):
        self.hear(Kind.SPEAKING)
        self.wait(1.1)
        self.hear(Kind.PROVISIONAL, text, **fields)

    def speak(self, text, **fields):
        self.speak_up_to_a_pause(text, **fields)
        self.wait(0.4)
        self.hear(Kind.FINAL, text, **fields)

    def halt_from(self, source):
        halt = Halt(source, self.loop.time(), self._utterance_id if source == "spotter" else 0)
        self.do(lambda: (self.conversation.on_halt(halt), self._guard(halt)))

    def _guard(self, halt):
        if "guard" in self.alive:
            self.loop.call_later(GUARD_TAKES_S, self.agent.on_halt_report, [halt], self.still_moving)

    # The robot

    async def perform(self, job):
        skill, fields, on_progress = job.skill, job.fields, job.on_progress
        self.goals.append((skill, fields))
        if self.failure is not None:
            raise SkillFailed(self.failure)
        if skill == "set_light":
            self.lit = [fields["room"]] if fields["on"] else []
        if skill in ("battery", "light_state"):
            await asyncio.sleep(1)
            return SimpleNamespace(percentage=0.5, lit=self.lit, dark=[] if self.lit else ["kitchen"])
        if not self.agent.interpreter.profile.skills[skill].moves:
            return None
        amount, done = fields.get("angle_rad", fields.get("distance_m", 5.0)), 0.0
        self.active += 1
        self.most_active = max(self.most_active, self.active)
        try:
            while abs(amount - done) > 1e-9:
                await asyncio.sleep(0.01)
                step = max(-0.01, min(0.01, amount - done))
                done += step
                self.turned_rad += step * (skill == "turn")
                self.travelled_m += step * (skill == "move")
                on_progress(done)
        except asyncio.CancelledError:
            await asyncio.sleep(0.05)  # the server's last result
            raise
        finally:
            self.active -= 1
        return None

    async def locate(self):
        return self.position

    @asynccontextmanager
    async def watching(self, topic, type_name, on_message):
        self.signal_listeners.append(on_message)
        try:
            yield
        finally:
            self.signal_listeners.remove(on_message)

    def halt_teammate(self, name):
        self.halted_teammates.append(name)

    def moves_for_another(self):
        return False

    async def change_volume(self, step_db):
        self.volume_db += step_db
        return True

    def halt(self, halt):
        self.halts.append(halt)
        self._guard(halt)

    def release_lock(self):
        self.releases += 1

    # The outlet

    def say(self, text, chime=False):
        self.chimes += chime
        self.said += [text] if text else []

    def rehearse(self, text):
        self.rehearsed = text

    def emit(self, event):
        self.events.append(event)

    def hand_over(self, turn_id, calls):
        self.plans.append(list(map(str, calls)))

    def expect(self, vocabulary):
        self.expected = vocabulary.names

    def state_changed(self):
        pass
