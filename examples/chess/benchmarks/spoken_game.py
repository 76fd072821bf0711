"""Whole games from synthesised speech, through the real nodes, in real time.

It exits 0 only if at least 95% of all moves were played at the first attempt with no question, and no wrong move was.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, closing

import chess
import chess.engine
from edgevox_chess.engine import find_engine
from edgevox_chess.game import Game
from edgevox_chess.nodes import NAMESPACE, Nodes
from edgevox_chess.settings import MAX_LEVEL, Settings
from player import VOICES, choose, speech, wording
from table import Table

from edgevox_ros.ros.client import connect

OPTIONS = ["--microphone", "topic", "--speaker", "none", "--without", "tts", "--set", "agent.heartbeat_timeout_s=5"]
TARGET = 0.95
SPOKEN_ATTEMPTS = 3


def play_move(table: Table, board: chess.Board, move: chess.Move, text: str, counts: Counter[str]) -> None:
    """After a miss it declines any question, and the next voice tries. In the end the move is typed."""
    for attempt in range(SPOKEN_ATTEMPTS + 1):
        voice = VOICES[(board.fullmove_number + attempt) % len(VOICES)] if attempt < SPOKEN_ATTEMPTS else "typed"
        reply = table.type(text) if voice == "typed" else table.say(speech(text, voice))
        played = Game.load().board.move_stack[board.ply() :][:1]
        outcome = "right" if played == [move] else "WRONG" if played else "asked" if reply.endswith("?") else "missed"
        note = "" if outcome == "right" else f"  heard {table.heard!r}, replied {reply!r}"
        print(f"{board.fullmove_number:3} {voice:9}{outcome:7}{text}{note}", flush=True)
        counts.update({"first": outcome == "right" and not attempt, "wrong": outcome == "WRONG"})
        if outcome == "right":
            counts.update({"moves": 1, "typed": voice == "typed"})
            return
        if outcome != "missed":
            table.type("undo" if played else "no")
    sys.exit("The move was not played even when typed.")


def play_game(table: Table, engine: chess.engine.SimpleEngine, rng: random.Random) -> Counter[str]:
    counts = Counter[str]()
    table.type("new game")
    while not (game := Game.load()).ending:
        move = choose(engine, game.board, rng)
        play_move(table, game.board, move, wording(game.board, move, rng), counts)
    print(f"\n{game.pgn()}\nEnded by {game.ending}.\n")
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3], help="one for each game")
    seeds = parser.parse_args().seeds
    for voice in VOICES:
        speech("Ready.", voice)  # downloads it
    with ExitStack() as stack:
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = stack.enter_context(tempfile.TemporaryDirectory())
        Settings.change(level=MAX_LEVEL)  # at lower levels Stockfish is random
        engine = stack.enter_context(chess.engine.SimpleEngine.popen_uci(find_engine("stockfish")))
        nodes = stack.enter_context(closing(Nodes(options=OPTIONS)))
        table = stack.enter_context(closing(Table(stack.enter_context(connect(NAMESPACE)))))
        nodes.wait_until_ready()
        time.sleep(1)  # speech at the very start of the sound counts as cut off
        results = {f"Game {seed}": play_game(table, engine, random.Random(seed)) for seed in seeds}
    results["In all"] = total = sum(results.values(), Counter[str]())
    for name, counts in results.items():
        first = f"{counts['first']} of {counts['moves']} ({counts['first'] / counts['moves']:.1%})"
        print(f"{name}: {first} right the first time, {counts['wrong']} wrong, {counts['typed']} typed in the end")
    return int(total["first"] < TARGET * total["moves"] or total["wrong"] > 0 or total["typed"] > 0)


if __name__ == "__main__":
    sys.exit(main())
