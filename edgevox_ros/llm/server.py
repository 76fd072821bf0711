"""A model behind an OpenAI-compatible server, such as Ollama, vLLM or llama.cpp's own."""

import json
import os
from collections.abc import Callable, Iterator

import httpx2

from edgevox_ros.llm.backend import CutOff, LlmError, Request

TIMEOUT_S = 120.0  # a cold server may have to load its model
KEY_VARIABLE = "EDGEVOX_LLM_KEY"


class ServerModel:
    def __init__(self, url: str, model: str, reasoning: bool) -> None:
        headers = {"Authorization": f"Bearer {os.environ[KEY_VARIABLE]}"} if KEY_VARIABLE in os.environ else {}
        self._client = httpx2.Client(base_url=url, headers=headers, timeout=TIMEOUT_S)
        self._options = {"model": model, "temperature": 0, "stream": True}
        self._options["chat_template_kwargs"] = {"enable_thinking": reasoning}

    def stream(self, request: Request, is_cancelled: Callable[[], bool]) -> Iterator[str]:
        # Only llama.cpp's server obeys `grammar`. Whatever a server answers is checked afterwards.
        body = self._options | {
            "messages": request.messages,
            "max_tokens": request.max_tokens,
            "grammar": request.grammar,
        }
        try:
            with self._client.stream("POST", "chat/completions", json=body) as response:
                if response.is_error:
                    raise LlmError(f"{response.url} answered {response.status_code}: {response.read()[:200]!r}")
                for line in response.iter_lines():
                    if is_cancelled():
                        return
                    for choice in json.loads(line[5:])["choices"] if line.startswith("data:") and "{" in line else ():
                        yield choice["delta"].get("content") or ""
                        if choice.get("finish_reason") == "stop":
                            return
                        if choice.get("finish_reason"):
                            raise CutOff
        except (httpx2.HTTPError, ValueError, KeyError) as error:
            raise LlmError(f"{self._client.base_url}: {error!r}") from None
        raise LlmError(f"{self._client.base_url} broke off its answer")
