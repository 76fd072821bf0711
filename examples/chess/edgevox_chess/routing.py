"""Sends each sentence about a move to the skill `play`, with all its words."""

from typing import Any

from edgevox_chess.description import Description
from edgevox_chess.words import BLOCKERS, MAYBE, SQUARES, chess_words, has_everyday_word
from edgevox_ros.api import Hook, Veto

MAX_WORDS = 20  # of an argument that is free text
NOT_PLAYED = "I have played nothing. Say just the move, such as knight to f3."


class MovesToPlay(Hook):
    """Patterns cannot list all the ways to write a move, and the agent's looser reading may pass over words."""

    def __init__(self, name: str) -> None:
        self._name = name.lower()

    def run_start(self, text: str, notes: dict[str, Any]) -> str | None:
        words = [word for word in chess_words(text) if word != self._name]
        if not (Description.of(words) or SQUARES.intersection(words)):
            return None
        if BLOCKERS.intersection(words) or len(words) >= MAX_WORDS:
            raise Veto(NOT_PLAYED)
        # The agent would drop some unknown words as padding, so the doubt goes with them in a word that it keeps.
        is_doubtful = Description.of(words) is None or text.rstrip().endswith("?")
        is_doubtful |= len(words) == 1 and has_everyday_word(text)
        return " ".join(["play", *[MAYBE] * is_doubtful, *words])
