"""`edgevox-ros voices`."""

import argparse


def add_voices_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("voice", nargs="?")


def show_voices(options: argparse.Namespace) -> int:
    raise NotImplementedError
