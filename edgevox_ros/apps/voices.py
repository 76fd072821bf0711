"""`edgevox-ros voices`."""

import argparse
import json
from pathlib import Path

from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import PIPER_VOICES, piper_language
from edgevox_ros.models.store import Model
from edgevox_ros.models.voices import KOKORO_VOICES, SUPERTONIC_VOICES
from edgevox_ros.skills.languages import language, languages
from edgevox_ros.slots import VOICE


def add_voices_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("voice", nargs="?", help="hear this one, such as en_US-john-medium or kokoro:af_heart")
    command.add_argument("--language", metavar="CODE", help="list all of Piper's voices for it, or speak it")
    command.add_argument("--text", help="what to say")
    command.add_argument("--output", type=Path, metavar="FILE.wav", help="write the sound, and play nothing")


def show_voices(options: argparse.Namespace) -> int:
    if options.voice:
        _preview(options.voice, options.language, options.text, options.output)
    elif options.text or options.output:
        raise SetupError("--text and --output need a voice's name")
    elif options.language:
        _list_for(options.language.lower())
    else:
        _list_defaults()
    return 0


def _row(label: str, voice: str) -> None:
    choice = VOICE.choose(voice)
    if command := choice.engine.install_command:
        state = f"needs: {command}"
    else:
        model = choice.model()
        state = "ready" if not model or model.folder.is_dir() else "not downloaded"
    print(f"{label:15}{voice:42}{state}")


def _list_defaults() -> None:
    for code, entry in languages().items():
        _row(f"{code}  {entry.name}", entry.voice)
    for engine, voices in (("kokoro", KOKORO_VOICES), ("supertonic", SUPERTONIC_VOICES)):
        print()
        _row("also", f"{engine}:{voices[0]}")
        print(f"or in place of {voices[0]}:", *voices[1:])
    print("\nHear one with 'edgevox-ros voices NAME'. List Piper's with 'edgevox-ros voices --language CODE'.")


def _list_for(code: str) -> None:
    default = language(code).voice
    _row("default", default)
    index = Model("piper-voices-index", PIPER_VOICES, ("voices.json",)).fetch() / "voices.json"
    for name in json.loads(index.read_bytes()):
        if piper_language(name) == code and f"piper:{name}" != default:
            _row("", f"piper:{name}")


def _preview(voice: str, code: str | None, text: str | None, output: Path | None) -> None:
    import numpy as np
    import soundfile

    from edgevox_ros.audio.frames import RATE_HZ
    from edgevox_ros.tts.text import sentences

    choice = VOICE.choose(voice)
    default_of = (each for each, entry in languages().items() if entry.voice == voice)
    code = code or next(default_of, piper_language(choice.argument) or "en")
    if not (pieces := sentences(text or language(code).greeting)):
        raise SetupError(f"{text!r} holds nothing to say")
    samples = 0.5 * np.concatenate(list(map(choice.load(language=code.lower()), pieces)))
    if output:
        try:
            soundfile.write(output, samples, RATE_HZ)
        except (soundfile.SoundFileError, TypeError) as error:
            raise SetupError(f"cannot write {output}: {error}") from None
        return
    import sounddevice

    try:
        sounddevice.play(samples, RATE_HZ, blocking=True)
    except sounddevice.PortAudioError as error:
        raise SetupError(f"no speaker plays it ({error}); pass --output FILE.wav") from None
