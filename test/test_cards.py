"""Cards with faults that PulseAudio cannot play, on a fake PortAudio."""

from types import SimpleNamespace

import numpy as np
import pytest

from edgevox_ros.audio import cards
from edgevox_ros.audio.devices import DeviceError
from edgevox_ros.settings import AudioSettings


class PortAudio:
    PortAudioError = OSError
    default = SimpleNamespace(device={"input": 0})

    def __init__(self):
        self.busy = False

    def query_devices(self):
        names = ["Laptop Mic", "USB Mic A", "USB Mic B"]
        return [
            {"index": i, "name": n, "max_input_channels": 2, "default_samplerate": 44_100} for i, n in enumerate(names)
        ]

    def InputStream(self, rate_hz, block, index, channels, dtype, latency, callback):
        if self.busy or (rate_hz, channels) != (44_100, 2):
            raise OSError("Device unavailable" if self.busy else "Invalid sample rate")
        self.index, self.callback = index, callback
        return SimpleNamespace(start=lambda: None)


@pytest.fixture
def portaudio(monkeypatch):
    fake = PortAudio()
    monkeypatch.setattr(cards, "_portaudio", lambda: fake)
    return fake


def test_a_card_that_offers_only_44100_hz_stereo_and_was_busy(portaudio):
    delivered = []
    microphone = cards.CardMicrophone(AudioSettings(microphone="mic b"), delivered.append)
    portaudio.busy = True
    with pytest.raises(DeviceError, match="'USB Mic B': Device unavailable"):
        microphone.open()
    portaudio.busy = False
    microphone.open()
    tone = np.sin(2 * np.pi * 440 * np.arange(44_100) / 44_100, dtype=np.float32)
    for block in np.column_stack([tone, 0 * tone]).reshape(100, -1, 2):
        portaudio.callback(block, len(block), None, SimpleNamespace(input_overflow=False))
    spectrum = np.abs(np.fft.rfft(np.concatenate(delivered), 16_000))
    assert (portaudio.index, spectrum.argmax()) == (2, 440)


@pytest.mark.parametrize("name, message", [("Headset", "no microphone.*Laptop Mic"), ("usb", "more than one")])
def test_it_never_takes_another_device(portaudio, name, message):
    with pytest.raises(DeviceError, match=message):
        cards.CardMicrophone(AudioSettings(microphone=name), print).open()
