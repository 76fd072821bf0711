"""Sound cards, through PortAudio."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
import soxr

from edgevox_ros.audio.devices import Deliver, DeviceError, Pull
from edgevox_ros.audio.frames import FRAME_S, FRAME_SAMPLES, RATE_HZ, Samples, silence
from edgevox_ros.errors import SetupError
from edgevox_ros.settings import AudioSettings

INPUT_LATENCY_S = 0.1  # only the buffer's size: each block is handed over as soon as it is full
OUTPUT_LATENCY_S = 0.04

Kind = Literal["input", "output"]
KINDS: dict[Kind, str] = {"input": "microphone", "output": "speaker"}


@cache
def _portaudio() -> Any:
    try:
        import sounddevice  # scans the cards, which a file or a topic does not need
    except OSError:
        raise SetupError("PortAudio is missing; run 'sudo apt-get install libportaudio2'") from None
    return sounddevice


def list_cards(kind: Kind) -> list[dict[str, Any]]:
    return [card for card in _portaudio().query_devices() if card[f"max_{kind}_channels"]]


def describe_cards() -> str:
    lines = []
    for kind, title in KINDS.items():
        lines.append(f"{title.capitalize()}s:")
        for card in list_cards(kind):
            mark = "*" if card["index"] == _portaudio().default.device[kind] else " "
            channels, rate_hz = card[f"max_{kind}_channels"], card["default_samplerate"]
            lines.append(f" {mark} {card['name']}  ({channels} channels, {rate_hz:g} Hz)")
        lines += [] if list_cards(kind) else ["   none"]
    return "\n".join([*lines, "Choose with --microphone and --speaker, by any part of the name. * is the default."])


def plugged_in() -> list[Path]:
    """Changes when a card comes or goes. PortAudio's own list is fixed until `rescan`."""
    return sorted(Path("/dev/snd").glob("pcm*"))


def rescan() -> None:
    """Every stream must be closed first."""
    _portaudio()._terminate()
    _portaudio()._initialize()


def find_card(name: str, kind: Kind) -> dict[str, Any]:
    cards = list_cards(kind)
    if name == "default":
        found = [card for card in cards if card["index"] == _portaudio().default.device[kind]]
    else:
        found = [card for card in cards if name.lower() == card["name"].lower()]
        found = found or [card for card in cards if name.lower() in card["name"].lower()]
    if len(found) != 1:
        names = ", ".join(repr(card["name"]) for card in found or cards) or "none"
        raise DeviceError(f"{'more than one' if found else 'no'} {KINDS[kind]} matches {name!r}; present: {names}")
    return found[0]


def _resampler(from_hz: int, to_hz: int) -> Callable[[Samples], Samples]:
    if from_hz == to_hz:
        return np.copy
    resample: Callable[[Samples], Samples] = soxr.ResampleStream(from_hz, to_hz, 1, quality="LQ").resample_chunk
    return resample


class _Card:
    def __init__(self, settings: AudioSettings) -> None:
        self._settings = settings
        self._stream: Any = None

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None

    def _open(self, name: str, kind: Kind, channel_counts: Callable[[int], list[int]], **options: Any) -> int:
        """Opens the first format that the card takes, and gives its rate. The stream is not yet started."""
        portaudio, card = _portaudio(), find_card(name, kind)
        own_rate_hz, most_channels = round(card["default_samplerate"]), card[f"max_{kind}_channels"]
        stream = portaudio.InputStream if kind == "input" else portaudio.OutputStream
        failure: object = f"it has only {most_channels} channels"
        for rate_hz in [self._settings.device_rate_hz] if self._settings.device_rate_hz else [RATE_HZ, own_rate_hz]:
            for channels in channel_counts(most_channels):
                block = round(FRAME_S / 2 * rate_hz)
                try:
                    self._stream = stream(rate_hz, block, card["index"], channels, "float32", **options)
                except portaudio.PortAudioError as error:
                    failure = error
                else:
                    return rate_hz
        raise DeviceError(f"cannot open {card['name']!r}: {failure}")

    def _start(self) -> None:
        try:
            self._stream.start()
        except _portaudio().PortAudioError as error:
            raise DeviceError(str(error)) from None


class CardMicrophone(_Card):
    def __init__(self, settings: AudioSettings, deliver: Deliver) -> None:
        super().__init__(settings)
        self._deliver = deliver

    def open(self) -> None:
        channel, wanted = self._settings.channel, self._settings.device_channels

        def counts(most: int) -> list[int]:
            return [count for count in ([wanted] if wanted else [channel + 1, most]) if channel < count <= most]

        def on_block(block: Any, count: int, times: Any, status: Any) -> None:
            if status.input_overflow:
                self._deliver(None)
            self._deliver(resample(np.ascontiguousarray(block[:, channel])))

        rate_hz = self._open(self._settings.microphone, "input", counts, latency=INPUT_LATENCY_S, callback=on_block)
        resample = _resampler(rate_hz, RATE_HZ)
        self._start()


class CardSpeaker(_Card):
    def __init__(self, settings: AudioSettings, pull: Pull) -> None:
        super().__init__(settings)
        self._pull = pull

    def open(self) -> None:
        waiting = silence(0)

        def on_block(block: Any, count: int, times: Any, status: Any) -> None:
            nonlocal waiting
            while len(waiting) < count:
                waiting = np.concatenate([waiting, resample(self._pull(FRAME_SAMPLES // 2))])
            block[:], waiting = waiting[:count, None], waiting[count:]

        name = self._settings.speaker
        rate_hz = self._open(name, "output", lambda most: [1, most], latency=OUTPUT_LATENCY_S, callback=on_block)
        resample = _resampler(RATE_HZ, rate_hz)
        self._start()


def has_microphone(settings: AudioSettings) -> bool:
    if settings.microphone != "default":
        return True
    microphone = CardMicrophone(settings, lambda samples: None)
    try:
        microphone.open()
    except DeviceError:
        return False
    finally:
        microphone.close()
    return True
