"""`edgevox-ros understand`: the plan for a sentence or a recording, with no robot and no ROS graph."""

import json
import sys
import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from edgevox_ros.agent.replies import preview
from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import Interpreter, Understanding
from edgevox_ros.settings import AgentSettings, AudioSettings, SttSettings
from edgevox_ros.skills.calls import Call
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stack import Parameters

if TYPE_CHECKING:
    from edgevox_ros.stt.listener import Engines


class Previewer:
    def __init__(self, profile: Profile, parameters: Parameters) -> None:
        self._interpreter, self._parameters = Interpreter(profile), parameters

    @cached_property
    def _engines(self) -> "Engines":
        from edgevox_ros.stt.engines import load_engines  # text needs none of the speech libraries

        return load_engines(SttSettings(**self._parameters["stt"]), self._interpreter.profile)

    def answer(self, request: Any) -> dict[str, Any]:
        keys = [key for key in ("text", "audio") if isinstance(request, dict) and isinstance(request.get(key), str)]
        if len(keys) != 1:
            raise SetupError('expected {"text": "a sentence"} or {"audio": "a path"}')
        if keys == ["audio"]:
            _ = self._engines  # loading is not part of the time
        began_s = time.perf_counter()
        if keys == ["text"]:
            text, understanding = request["text"], self._interpreter.understand(request["text"])
        else:
            text, understanding = self._listen(Path(request["audio"]))
        calls = [{"skill": call.skill, "args": call.args} for call in understanding.shown_calls]
        answer = {"calls": calls, "reply": preview(self._interpreter, understanding), "tier": understanding.tier}
        return answer | {"ms": round(1000 * (time.perf_counter() - began_s), 2), "text": text}

    def _listen(self, path: Path) -> tuple[str, Understanding]:
        """All of the recording counts as one sentence."""
        from edgevox_ros.audio.devices import read_sound
        from edgevox_ros.stt.offline import listen_to
        from edgevox_ros.stt.transcript import Kind, Transcript

        interpreter, reply = self._interpreter, self._interpreter.lexicon.reply
        settings = AudioSettings(**self._parameters["audio"]), SttSettings(**self._parameters["stt"])
        sent = [message for _, message in listen_to(read_sound(path), self._engines, interpreter.profile, *settings)]
        transcripts = [message for message in sent if isinstance(message, Transcript)]
        finals = [transcript for transcript in transcripts if transcript.kind == Kind.FINAL and transcript.text]
        text, halted = " ".join(final.text for final in finals), any(transcript.halted for transcript in transcripts)
        if any(transcript.kind == Kind.TOO_LONG for transcript in transcripts):
            return text, Understanding(stop=halted, reply=reply("too_long"))
        understanding = interpreter.understand(text)
        if halted:
            understanding = interpreter.after_halt(text, understanding)
        confidence = min((final.confidence for final in finals), default=1)
        if interpreter.acts(understanding) and confidence < AgentSettings(**self._parameters["agent"]).min_confidence:
            return text, Understanding(stop=halted, reply=reply("doubtful", text=text), tier=understanding.tier)
        return text, understanding


def show(previewer: Previewer, request: dict[str, str]) -> int:
    answer = previewer.answer(request)
    if "audio" in request:
        print(f"heard: {answer['text']}")
    print(f"plan:  {', '.join(str(Call(**call)) for call in answer['calls']) or 'nothing'}")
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
