"""One line of the doctor's report."""

from typing import NamedTuple

OK, NOTE, FAULT = "ok", "note", "FAULT"


class Finding(NamedTuple):
    level: str
    text: str
    fix: str = ""
