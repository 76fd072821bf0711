"""The turn loop for speech: acting early without acting wrongly."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from edgevox_ros.agent.agent import Agent
from edgevox_ros.agent.asking import Inquiry
from edgevox_ros.agent.attention import Attention
from edgevox_ros.agent.replies import read_back
from edgevox_ros.agent.runner import Run
from edgevox_ros.agent.turn import DONE, REFUSED, Turn, now_s
from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import CANCEL, NO_TIER, ONLY_STOP, Understanding
from edgevox_ros.settings import AgentSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.stt.transcript import Halt, Kind, Transcript

MAX_FRAGMENT_CHARACTERS = 300
CHAT_FROM_WORDS = 4  # such a sentence goes to the language model at once, which is slow enough as it is
BACKLOG_S = 1.0
STALE_AFTER_S = 2.5  # as after a cut link
FINAL_LEAD_S = 0.5  # how much later the end of speech is reported than its start


@dataclass
class _Fragment:
    """A sentence that the next utterance may continue: an incomplete one, or a motion that took a default."""

    text: str
    end_s: float
    understanding: Understanding
    addressed: bool
    context: Context  # from before it ran
    run: Run | None = None  # of the motion that took a default
    draft: Run | None = None  # started early for these words, and since ended
    reply_timer: asyncio.TimerHandle | None = None
    answered: bool = False
    act: Callable[[], None] | None = None  # until it has been acted on, or joined to what followed


@dataclass
class _Utterance:
    turn: Turn
    addressed: bool
    lead: _Fragment | None = None
    draft: Run | None = None  # started early, or paused to be revised
    halted: bool = False  # by a stop word in it
    halt_s: float = 0.0
    is_joined: bool = False  # to its lead
    sure_of: tuple[Call, ...] = ()  # what the last provisional transcript clearly said
    interrupted_something: bool = False
    void: bool = False  # a halt from elsewhere came while it was being said
    question: Inquiry | None = None  # it answers this, and so is no command


class Conversation:
    def __init__(self, agent: Agent) -> None:
        self.attention = Attention(lambda: agent.settings)
        self._agent = agent
        self._utterance: _Utterance | None = None
        self._fragment: _Fragment | None = None
        self._closed_ids: deque[int] = deque(maxlen=20)
        self._last_halt = Halt("", float("-inf"))
        self._last_answer: tuple[Inquiry | None, float] = None, float("-inf")  # and when it ended
        self._ticked_s = self._distrust_until_s = float("-inf")
        agent.halt_listeners.append(self._note_halt)

    @property
    def _settings(self) -> AgentSettings:
        return self._agent.settings

    @property
    def is_hearing(self) -> bool:
        return self._utterance is not None and self._utterance.addressed

    def tick(self) -> None:
        """Call it ten times a second."""
        self._notice_stall()
        self._ticked_s = now_s()
        self._agent.enforce_liveness()
        self._agent.asker.is_hearing = bool(self._utterance and self._utterance.question)
        if self._utterance and self._agent.liveness.problem("stt"):  # its last transcript may never come
            self._close(self._utterance)

    def _notice_stall(self) -> None:
        """After this process was frozen, old transcripts arrive as if they were new."""
        if self._settings.heartbeat_timeout_s < now_s() - self._ticked_s < float("inf"):
            self._distrust_until_s = now_s() + BACKLOG_S

    def on_transcript(self, transcript: Transcript) -> None:
        self._notice_stall()
        if transcript.halted and transcript.text:
            self._agent.overhear_stop(transcript.text)
        if transcript.utterance_id in self._closed_ids:  # overtaken by a halt, or given up on
            return
        before, utterance = self._utterance, self._utterance_of(transcript.utterance_id, transcript.start_s)
        is_old = transcript.kind == Kind.SPEAKING and 0 < transcript.end_s < self._agent.wall_clock() - STALE_AFTER_S
        if now_s() < self._distrust_until_s or (is_old and utterance is not before):
            self.forget()
        utterance.addressed |= self.attention.button_held or (transcript.woken and self.attention.answers_to_name)
        utterance.turn.began_s = now_s() - max(0, self._agent.wall_clock() - transcript.end_s)
        if transcript.kind == Kind.SPEAKING:
            utterance.sure_of = ()
            if utterance.draft:
                utterance.draft.cancel()
        elif transcript.kind == Kind.PROVISIONAL:
            self._on_provisional(utterance, transcript)
        else:
            self._on_last(utterance, transcript)
            self._close(utterance)
        self._agent.outlet.state_changed()

    def on_halt(self, halt: Halt) -> None:
        """A halt from another node. One whose transcript overtook it has already been obeyed."""
        if halt.utterance_id not in self._closed_ids:
            self._obey_halt(halt)

    def forget(self) -> None:
        """Nothing that has been heard so far will run."""
        self._take_fragment()
        if self._utterance:
            self._utterance.void = True
            if self._utterance.draft:
                self._utterance.draft.cancel()

    def _obey_halt(self, halt: Halt) -> None:
        if halt.utterance_id:
            utterance = self._utterance_of(halt.utterance_id, halt.stamp_s)
            utterance.interrupted_something |= bool(self._agent.runner.runs)
        self._agent.on_halt(halt)

    def _note_halt(self, halt: Halt) -> None:
        # A spoken halt is stamped on the transcripts' clock. Any other may come from a machine whose clock differs.
        utterance = self._utterance
        self._last_halt = halt if halt.utterance_id else replace(halt, stamp_s=self._agent.wall_clock())
        if utterance and utterance.turn.id == halt.utterance_id:
            utterance.halted, utterance.halt_s, utterance.lead, utterance.draft = True, halt.stamp_s, None, None
        else:
            self.forget()

    def _take_fragment(self) -> _Fragment | None:
        fragment, self._fragment = self._fragment, None
        if fragment and fragment.reply_timer:
            fragment.reply_timer.cancel()
        return fragment

    def _utterance_of(self, utterance_id: int, start_s: float) -> _Utterance:
        if self._utterance and self._utterance.turn.id == utterance_id:
            return self._utterance
        if self._utterance:
            self._close(self._utterance)
        self._utterance = _Utterance(self._agent.new_turn(utterance_id), self.attention.is_open)
        self._utterance.void = 0 < start_s < self._last_halt.stamp_s and utterance_id != self._last_halt.utterance_id
        answered, answered_s = self._last_answer
        is_its_tail = start_s - answered_s <= self._settings.join_within_s
        self._utterance.question = self._agent.asker.open or (answered if is_its_tail else None)
        lead = self._take_fragment()
        if lead and start_s - lead.end_s <= self._settings.join_within_s:
            ending = lead.run.turn.outcome if lead.run else None
            if not (lead.run and lead.run.cancelled) and not (ending and ending.done() and ending.result() != DONE):
                self._utterance.lead, self._utterance.draft = lead, lead.run or lead.draft
                self._utterance.addressed |= lead.addressed
        return self._utterance

    def _close(self, utterance: _Utterance) -> None:
        self._utterance = None
        if utterance.turn.id:  # another recogniser may leave the id at 0
            self._closed_ids.append(utterance.turn.id)
        if utterance.draft and not utterance.draft.confirmed.is_set():
            utterance.draft.cancel()

    def _read(self, utterance: _Utterance, text: str) -> tuple[str, Understanding]:
        """The words to act on, which may begin with the last fragment, and what they mean."""
        mind, notes, lead = self._agent.mind, utterance.turn.notes, utterance.lead
        alone = mind.understand(text, self._agent.dialogue.context, notes)
        utterance.is_joined = False
        if lead and not alone.stop and alone.control != CANCEL:
            whole = f"{lead.text} {text}".strip()
            joined = mind.understand(whole, lead.context, joined_notes := dict(notes))
            if self._belong_together(lead, alone, joined):
                text, alone, utterance.is_joined = whole, joined, True
                notes.update(joined_notes)
            elif lead.run and lead.run.cancelled and not (alone.calls or alone.control or alone.negated):
                text, alone = lead.text, lead.understanding  # chatter paused it, and must not end it
            elif utterance.draft in (lead.run, lead.draft):
                utterance.draft = None  # a new order counts nothing of the old one
        utterance.addressed |= bool(alone.named) and self.attention.answers_to_name
        return text, alone

    def _belong_together(self, lead: _Fragment, alone: Understanding, joined: Understanding) -> bool:
        if lead.run is None:
            is_a_condition = lead.understanding.defers and not lead.understanding.calls and not alone.control
            stands_alone = alone.calls or alone.control or lead.answered
            return bool(joined.calls) or lead.understanding.negated or is_a_condition or not stands_alone
        if len(joined.calls) == 1 and joined.calls != lead.understanding.calls:  # "turn left", "thirty degrees"
            return True
        if not lead.run.cancelled:  # it had finished, so there is nothing to go on with
            return False
        skills = self._agent.interpreter.profile.skills
        replaces = any(skills[call.skill].moves for call in alone.calls) and not alone.queued
        return bool(joined.calls or joined.question) and not replaces and not alone.control

    def _on_provisional(self, utterance: _Utterance, transcript: Transcript) -> None:
        if (
            not self._settings.act_early
            or transcript.halted
            or utterance.void
            or utterance.halted
            or utterance.question
        ):
            return
        draft = utterance.draft
        _, understanding = self._read(utterance, transcript.text)
        is_sure = transcript.confidence >= self._settings.min_confidence and not understanding.stop
        run = None
        utterance.sure_of = understanding.calls if is_sure else ()
        if utterance.addressed and utterance.sure_of and transcript.text and understanding.tier != "answer":
            run = self._agent.start_early(understanding.calls, utterance.turn, utterance.draft)
            interpreter = self._agent.interpreter
            calls = [interpreter.validator.completed(call) for call in understanding.calls]
            self._agent.outlet.rehearse(read_back(interpreter.profile, calls))
        utterance.draft = run or draft

    def _on_last(self, utterance: _Utterance, transcript: Transcript) -> None:
        turn = utterance.turn
        if transcript.halted and not utterance.halted:
            self._obey_halt(Halt("transcript", transcript.end_s, turn.id))
        if transcript.kind != Kind.FINAL:
            if transcript.kind == Kind.TOO_LONG and utterance.addressed:
                turn.end(REFUSED, self._agent.interpreter.lexicon.reply("too_long"))
            return
        text, understanding = self._read(utterance, transcript.text)
        if understanding.stop and not utterance.halted:
            self._agent.halt(turn.id)
        if utterance.question and not utterance.halted:
            self._on_answer(utterance, transcript)
            return
        if utterance.halted:
            may_go_on = utterance.addressed and not utterance.void
            understanding = self._agent.interpreter.after_halt(
                text, understanding, utterance.halt_s - transcript.start_s
            )
            understanding = understanding if may_go_on else ONLY_STOP
        elif utterance.void:
            return
        lead, skills = utterance.lead, self._agent.interpreter.profile.skills
        if lead and lead.act and lead.understanding.calls and not (utterance.is_joined or understanding.control):
            lead.act()  # it was whole after all
        may_go_on = understanding.unfinished or any(
            skills[call.skill].is_open_ended for call in understanding.calls[-1:]
        )
        if may_go_on and not understanding.stop:
            self._wait_for_more(utterance, text, understanding, transcript)
        elif utterance.addressed or utterance.interrupted_something:
            self._act(utterance, text, understanding, transcript)

    def _on_answer(self, utterance: _Utterance, transcript: Transcript) -> None:
        is_clear = transcript.confidence >= self._settings.min_confidence
        if (
            transcript.text
            and not utterance.void
            and self._agent.asker.hear(utterance.question, transcript.text, is_clear)
        ):
            self._last_answer = utterance.question, transcript.end_s
            utterance.turn.emit("heard", transcript.text)

    def _wait_for_more(
        self, utterance: _Utterance, text: str, understanding: Understanding, transcript: Transcript
    ) -> None:
        text = text[-MAX_FRAGMENT_CHARACTERS:]
        context = self._agent.dialogue.context
        self._fragment = fragment = _Fragment(text, transcript.end_s, understanding, utterance.addressed, context)

        fragment.draft = utterance.draft
        if utterance.addressed:
            is_chat = self._agent.can_chat_about(understanding) and len(text.split()) >= CHAT_FROM_WORDS
            fragment.answered = is_chat
            wait_s = 0 if is_chat else self._settings.join_within_s - FINAL_LEAD_S

            def act() -> None:
                fragment.act = None
                self._act(utterance, text, understanding, transcript)

            fragment.act, fragment.reply_timer = act, asyncio.get_running_loop().call_later(wait_s, act)

    def _act(self, utterance: _Utterance, text: str, understanding: Understanding, transcript: Transcript) -> None:
        turn = utterance.turn
        is_called = understanding.named or transcript.woken
        if understanding.control == "close":
            self.attention.close()
        elif utterance.addressed and (is_called or understanding.tier != NO_TIER):  # chatter keeps nothing open
            self.attention.renew()
        if understanding.empty:
            if is_called:
                turn.emit("heard", text)
                self._agent.wake(understanding.named, turn)
            return
        turn.emit("heard", text)
        was_clear = bool(understanding.calls) and understanding.calls == utterance.sure_of
        if understanding.doubtful or (transcript.confidence < self._settings.min_confidence and not was_clear):
            if self._agent.interpreter.acts(understanding):
                self._agent.ask_if_heard_right(text, understanding, turn, utterance.draft)
                return
            understanding = self._agent.interpreter.doubted(text, understanding)
        context = utterance.lead.context if utterance.lead else self._agent.dialogue.context
        if understanding.calls:
            turn.confidence = transcript.confidence
        run = self._agent.obey(understanding, turn, utterance.draft)
        is_revisable = run and len(understanding.calls) == 1 and run.steps[0].skill.early and not run.queued
        if is_revisable and not self._agent.is_fully_said(understanding.calls[0]):
            self._fragment = _Fragment(text, transcript.end_s, understanding, True, context, run)
