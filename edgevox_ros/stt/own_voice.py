"""What the robot itself has just said: the second defence, where the echo canceller lets some of it through."""

import math
from collections import deque
from dataclasses import dataclass

from edgevox_ros.language.tokens import Tokenizer

ECHO_LASTS_S = 0.8
MIN_SHARED_WORDS = 0.8  # "go to the office" shares only 0.75 with "Going to the kitchen"


@dataclass
class _Span:
    text: str
    start_s: float
    end_s: float = math.inf


def _is_form_of(heard: str, said: str) -> bool:
    """An echo of "Moving" can come out as the order "move"."""
    return heard == said or (heard.isalpha() and len(heard) > 1 and said.startswith(heard.removesuffix("e")))


class OwnVoice:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        self._spans: deque[_Span] = deque(maxlen=20)

    def note(self, text: str, stamp_s: float, sounding: bool) -> None:
        if self._spans:
            self._spans[-1].end_s = min(self._spans[-1].end_s, stamp_s)
        if sounding:
            self._spans.append(_Span(text, stamp_s))

    def text_during(self, start_s: float, end_s: float) -> str:
        return " ".join(s.text for s in self._spans if s.start_s <= end_s and start_s <= s.end_s + ECHO_LASTS_S)

    def is_echo(self, text: str, start_s: float, end_s: float) -> bool:
        # An echo ends with the reply. A quick answer in the question's own words ("left") ends later.
        if not self.text_during(end_s, end_s):
            return False
        heard, said = self._tokenizer.phrase(text), set(self._tokenizer.phrase(self.text_during(start_s, end_s)))
        return bool(heard) and sum(
            any(_is_form_of(word, own) for own in said) for word in heard
        ) >= MIN_SHARED_WORDS * len(heard)
