"""`edgevox-ros understand`: the plan for a sentence or a recording, with no robot and no ROS graph."""

import asyncio
import json
import sys
import time
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from edgevox_ros.agent.consultation import Consultant, Consultation
from edgevox_ros.agent.hooks import Notes
from edgevox_ros.agent.mind import TEXT
from edgevox_ros.agent.names import Names
from edgevox_ros.agent.replies import ask_to_confirm, preview
from edgevox_ros.errors import SetupError
from edgevox_ros.language.context import Context
from edgevox_ros.language.understanding import NO_TIER, Understanding
from edgevox_ros.llm.client import LlmClient
from edgevox_ros.memory.places import SavedPlaces
from edgevox_ros.settings import AgentSettings, AudioSettings, SttSettings
from edgevox_ros.skills.calls import Call, calls_as_data
from edgevox_ros.skills.profile import Profile
from edgevox_ros.skills.skill import Value
from edgevox_ros.skills.validator import Refusal
from edgevox_ros.stack import Parameters

if TYPE_CHECKING:
    from edgevox_ros.stt.listener import Engines


class Previewer:
    def __init__(self, profile: Profile, parameters: Parameters) -> None:
        self._settings, self._parameters = AgentSettings(**parameters["agent"]), parameters
        names = Names(profile, SavedPlaces(profile.name) if self._settings.memory else None, lambda vocabulary: None)
        if names.problem:
            print(names.problem, file=sys.stderr)
        self._mind, self._interpreter = names.mind, names.mind.interpreter
        self._loop = asyncio.new_event_loop()
        self._llm = LlmClient(self._settings)
        self._loading_s = 0.0

    def warm_up(self) -> None:
        self._interpreter.parser.warm_up()

    def close(self) -> None:
        self._loop.run_until_complete(self._llm.close())
        self._loop.close()

    @cached_property
    def _engines(self) -> "Engines":
        from edgevox_ros.stt.engines import load_engines  # text needs none of the speech libraries

        began_s = time.perf_counter()
        engines = load_engines(SttSettings(**self._parameters["stt"]), self._interpreter)
        self._loading_s += time.perf_counter() - began_s
        return engines

    @cached_property
    def _consultant(self) -> Consultant | None:
        if not self._settings.has_llm:
            return None
        began_s, consultant = time.perf_counter(), Consultant(self._mind, self._settings, self._llm)
        self._loop.run_until_complete(self._llm.start(consultant.first_request()))
        self._loading_s += time.perf_counter() - began_s
        if self._llm.problem:
            print(self._llm.problem, file=sys.stderr)
        return None if self._llm.problem else consultant

    def answer(self, request: Any) -> dict[str, Any]:
        keys = [key for key in ("text", "audio") if isinstance(request, dict) and isinstance(request.get(key), str)]
        if len(keys) != 1:
            raise SetupError('expected {"text": "a sentence"} or {"audio": "a path"}')
        facts = request.get("context", {})
        if not isinstance(facts, dict) or not all(isinstance(fact, Value | None) for fact in facts.values()):
            raise SetupError('context must be like {"holding": "mug"}')
        context, notes, proposed = Context(facts), Notes(), tuple[Call, ...]()
        began_s, self._loading_s = time.perf_counter(), 0.0
        if keys == ["text"]:
            text, understanding = request["text"], self._mind.understand(request["text"], context, notes)
        else:
            text, understanding = self._listen(Path(request["audio"]), context, notes)
        try:
            if understanding.tier == NO_TIER and understanding.reply and self._consultant:
                understanding = replace(understanding, tier="llm")
                understanding, proposed = self._consult(self._consultant, context, notes)
            cleared = tuple(self._mind.cleared(call, notes) for call in understanding.calls)
            understanding = replace(understanding, calls=cleared)
        except Refusal as refusal:
            understanding = Understanding(stop=understanding.stop, reply=str(refusal), tier=understanding.tier)
        answer = {"calls": calls_as_data(understanding.shown_calls), "reply": preview(self._interpreter, understanding)}
        elapsed_ms = round(1000 * (time.perf_counter() - began_s - self._loading_s), 2)
        return answer | {
            "tier": understanding.tier,
            "ms": elapsed_ms,
            "text": text,
            "proposed": calls_as_data(proposed or understanding.proposed),
        }

    def _consult(
        self, consultant: Consultant, context: Context, notes: Notes
    ) -> tuple[Understanding, tuple[Call, ...]]:
        """Only the first hop, since the next would need the robot's answers."""
        words: list[str] = []
        calls = self._loop.run_until_complete(
            Consultation(consultant, notes[TEXT], context, (), notes).ask(words.append)
        )
        if self._interpreter.acts(Understanding(calls)):
            return Understanding(reply=ask_to_confirm(self._interpreter, calls), tier="llm"), calls
        return Understanding(calls, reply=" ".join(words), tier="llm"), ()

    def _listen(self, path: Path, context: Context, notes: Notes) -> tuple[str, Understanding]:
        """All of the recording counts as one sentence."""
        from edgevox_ros.audio.devices import read_sound
        from edgevox_ros.stt.offline import listen_to
        from edgevox_ros.stt.transcript import Halt, Kind, Transcript

        interpreter, reply = self._interpreter, self._interpreter.lexicon.reply
        settings = AudioSettings(**self._parameters["audio"]), SttSettings(**self._parameters["stt"])
        sent = [message for _, message in listen_to(read_sound(path), self._engines, interpreter.profile, *settings)]
        transcripts = [message for message in sent if isinstance(message, Transcript)]
        finals = [transcript for transcript in transcripts if transcript.kind == Kind.FINAL and transcript.text]
        text, halts = " ".join(final.text for final in finals), [m for m in sent if isinstance(m, Halt)]
        if any(transcript.kind == Kind.TOO_LONG for transcript in transcripts):
            return text, Understanding(stop=bool(halts), reply=reply("too_long"), tier="limits")
        understanding = self._mind.understand(text, context, notes)
        if halts:
            understanding = interpreter.after_halt(text, understanding, halts[-1].stamp_s - transcripts[0].start_s)
        if (
            understanding.doubtful
            or min((final.confidence for final in finals), default=1) < self._settings.min_confidence
        ):
            understanding = interpreter.doubted(text, understanding)
        return text, understanding


def show(previewer: Previewer, request: dict[str, str]) -> int:
    answer = previewer.answer(request)
    if "audio" in request:
        print(f"heard: {answer['text']}")
    plan = ", ".join(str(Call(**call)) for call in answer["calls"] or answer["proposed"]) or "nothing"
    print(f"plan:  {plan}{' (after a yes)' if answer['proposed'] else ''}")
    print(f"reply: {answer['reply']}\ntier:  {answer['tier']}, in {answer['ms']} ms")
    return 0


def serve_lines(previewer: Previewer) -> int:
    """A bad line gets an answer with `error`, so that the answers stay in step with the requests."""
    status = 0
    with open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                answer = previewer.answer(json.loads(line))
            except (SetupError, ValueError, RecursionError) as error:
                print(f"line {number}: {error}", file=sys.stderr)
                answer, status = {"calls": [], "reply": "", "tier": "none", "ms": 0, "error": str(error)}, 2
            print(json.dumps(answer), flush=True)
    return status
