"""What the opponent says about the engine's evaluation. The words are in personas.toml."""

from dataclasses import dataclass
from pathlib import Path

import tomllib
from chess.engine import Score

# In centipawns.
BLUNDER, MISTAKE = 250, 100
WINNING, BETTER = 300, 70
DECIDED = 1000  # past this, a further swing changes nothing


@dataclass(frozen=True)
class Persona:
    title: str
    aliases: list[str]
    remarks: dict[str, list[str]]  # by what `judge` and `standing` give

    def remark(self, occasion: str, move_number: int) -> str:
        lines = self.remarks.get(occasion)
        return lines[move_number % len(lines)] if lines else ""


PERSONAS = {
    name: Persona(entry.pop("title"), entry.pop("aliases", []), entry)
    for name, entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}


def _centipawns(score: Score) -> int:
    return max(-DECIDED, min(DECIDED, score.score(mate_score=100 * DECIDED)))


def judge(before: Score, after: Score, was_best: bool) -> str:
    """The occasion that the player's move gives, if any. Both scores are from the player's side."""
    if was_best:
        return "best" if _centipawns(after) > -WINNING else ""
    loss = _centipawns(before) - _centipawns(after)
    if loss >= MISTAKE and _centipawns(after) < 2 * WINNING:
        return "blunder" if loss >= BLUNDER else "mistake"
    return ""


def standing(score: Score) -> str:
    value = _centipawns(score)
    if abs(value) < BETTER:
        return "level"
    if abs(value) < WINNING:
        return "better" if value > 0 else "worse"
    return "winning" if value > 0 else "losing"


def in_words(score: Score) -> str:
    if mate := score.mate():
        return f"{'You have' if mate > 0 else 'I have'} mate in {abs(mate)}."
    if standing(score) == "level":
        return "The position is level."
    pawns = score.score(mate_score=0) / 100
    return f"You are {'ahead' if pawns > 0 else 'behind'} by {abs(pawns):.1f} pawns."
