"""The model's own process, so that it can neither delay the agent nor take it down.

It reads one JSON request a line. Any new line cancels the running request, and the end of input ends it.
"""

import json
import os
import queue
import sys
import threading
from typing import Any

from edgevox_ros.errors import SetupError
from edgevox_ros.llm.backend import Backend, CutOff, LlmError, Request
from edgevox_ros.models.llms import cached_llm
from edgevox_ros.settings import AgentSettings


def _backend(settings: AgentSettings) -> Backend:
    if settings.llm_url:
        from edgevox_ros.llm.server import ServerModel

        return ServerModel(settings.llm_url, settings.llm, settings.llm_reasoning)
    from edgevox_ros.llm.local import LocalModel

    return LocalModel(cached_llm(settings.llm), settings.llm_threads, settings.llm_reasoning)


def _send(**fields: Any) -> None:
    print(json.dumps(fields), flush=True)


def main() -> None:
    os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))  # unlike a nice one, it gives way at once
    os.setpgrp()  # Ctrl-C is for the agent, whose end is ours
    lines: queue.SimpleQueue[dict[str, Any]] = queue.SimpleQueue()

    def read() -> None:
        for line in sys.stdin:
            lines.put(json.loads(line))
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    try:
        backend = _backend(AgentSettings.model_validate_json(sys.argv[1]))
    except (SetupError, LlmError) as error:
        _send(id=None, error=str(error))
        os._exit(2)
    while True:
        job = lines.get()
        try:
            for piece in (
                backend.stream(Request(**job["request"]), lambda: not lines.empty()) if "request" in job else ()
            ):
                _send(id=job["id"], piece=piece)
        except LlmError as error:
            _send(id=job["id"], error=str(error), cut_off=isinstance(error, CutOff))
        else:
            _send(id=job["id"])


if __name__ == "__main__":
    main()
