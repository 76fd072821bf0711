"""Runs one job's program, and outlives the agent. It holds the job's lock while it lives, and leaves its result."""

import contextlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

from edgevox_ros.files import write_whole

END_WITHIN_S = 3


def main(folder: Path, limit_s: float, command: list[str]) -> None:
    state, program = "failed", None
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (folder / "output").open("wb") as output:
        try:
            write_whole(folder / "pid", str(os.getpid()).encode())
            program = subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT, start_new_session=True)
            state = "failed" if program.wait(limit_s) else "done"
        except OSError as error:
            output.write(f"{command[0]}: {error.strerror}".encode())
        except subprocess.TimeoutExpired:
            state = "timed_out"
        except KeyboardInterrupt:
            state = "cancelled"
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    for number in (signal.SIGTERM, signal.SIGKILL) if program and program.returncode is None else ():
        with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
            assert program
            os.killpg(program.pid, number)
            program.wait(END_WITHIN_S)
    write_whole(folder / "result", json.dumps(state).encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]), sys.argv[3:])
