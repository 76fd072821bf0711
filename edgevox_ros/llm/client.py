"""The agent's end of the model's process."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncGenerator
from dataclasses import asdict, replace
from typing import Any, Protocol

from edgevox_ros.errors import SetupError
from edgevox_ros.llm.backend import CutOff, LlmError, Request
from edgevox_ros.models.llms import cached_llm
from edgevox_ros.paths import module_command
from edgevox_ros.settings import AgentSettings

STILL_LOADING = "the language model is still loading"

log = logging.getLogger(__name__)


class Llm(Protocol):
    problem: str  # why it cannot be asked now; empty if it can

    def stream(self, request: Request) -> AsyncGenerator[str, None]:
        """Raises LlmError. Closing the generator cancels the request."""


class LlmClient:
    def __init__(self, settings: AgentSettings) -> None:
        self.problem = STILL_LOADING
        self._settings = settings
        self._process: asyncio.subprocess.Process | None = None
        self._lock = asyncio.Lock()
        self._last_id = 0

    async def start(self, first: Request) -> None:
        """Returns once the model has read the part of `first` that every request shares, or has failed to."""
        try:
            if not self._settings.llm_url:
                cached_llm(self._settings.llm)
            self._process = await asyncio.create_subprocess_exec(
                *module_command("edgevox_ros.llm.worker"),
                self._settings.model_dump_json(),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
            )
            with contextlib.suppress(CutOff):
                async for _ in self.stream(replace(first, max_tokens=1)):
                    pass
        except (SetupError, LlmError) as error:
            self.problem = f"no language model: {error}"
            if not (self._settings.llm_url and self._process):
                return
            log.warning("%s; it will be tried again with each sentence", self.problem)
        self.problem = ""

    async def close(self) -> None:
        process, self._process, self.problem = self._process, None, STILL_LOADING
        if process:
            with contextlib.suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

    async def stream(self, request: Request) -> AsyncGenerator[str, None]:
        async with self._lock:
            self._last_id += 1
            self._write(id=self._last_id, request=asdict(request))
            try:
                while "piece" in (answer := await self._read()):
                    yield answer["piece"]
            finally:
                self._write(id=0)
        if "error" in answer:
            raise (CutOff if answer.get("cut_off") else LlmError)(answer["error"])

    def _write(self, **fields: Any) -> None:
        if self._process and self._process.stdin and not self._process.stdin.is_closing():
            self._process.stdin.write(json.dumps(fields).encode() + b"\n")

    async def _read(self) -> dict[str, Any]:
        while self._process and self._process.stdout and (line := await self._process.stdout.readline()):
            answer: dict[str, Any] = json.loads(line)
            if answer["id"] in (self._last_id, None):  # others belong to cancelled requests
                return answer
        self.problem = "the language model's process has ended"
        raise LlmError(self.problem)
