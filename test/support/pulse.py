"""A private PulseAudio server, and ALSA names for it, so that tests can use the real device path."""

import os
import subprocess

import numpy as np
from support.live import until

from edgevox_ros.audio.frames import to_pcm


class PulseRoom:
    """What is played into the sink `room` is what the microphone hears. ALSA calls them DeskMic and DeskSpeaker."""

    def __init__(self, folder, rate_hz=16_000, channels=1):
        self._folder, self._format = folder, f"rate={rate_hz} channels={channels}"
        self._server = None
        self.env = {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "ALSA_CONFIG_PATH": f"/usr/share/alsa/alsa.conf:{folder}/alsa.conf",
        }
        self.name_devices("DeskMic", "DeskSpeaker")

    def name_devices(self, *names):
        devices = {"Mic": "room.monitor", "Speaker": "speaker", "Loud": "room"}
        lines = [f'pcm.{name} {{ type pulse device "{devices[name.removeprefix(name[:4])]}" }}' for name in names]
        (self._folder / "alsa.conf").write_text("\n".join(lines))

    def _client(self, *command, **options):
        env = {**os.environ, **self.env, "HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        return subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL, **options)

    def plug_in(self):
        modules = [
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
            f"module-null-sink sink_name=room norewinds=1 {self._format}",
            "module-null-sink sink_name=speaker norewinds=1",
        ]
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        self._server = self._client("pulseaudio", *options, *(part for module in modules for part in ("-L", module)))
        until(lambda: self._client("pactl", "get-sink-volume", "speaker", stdout=subprocess.DEVNULL).wait() == 0)

    def unplug(self):
        if self._server:
            self._server.kill()
            self._server.wait()

    def say(self, *channels):
        pcm = np.column_stack([to_pcm(samples) for samples in channels])
        form = ["--rate=16000", f"--channels={len(channels)}", "--latency-msec=100"]
        self._client("pacat", "-d", "room", *form, stdin=subprocess.PIPE).communicate(pcm.tobytes())

    def record_speaker(self, path):
        return self._client("parec", "-d", "speaker.monitor", "--latency-msec=50", stdout=path.open("wb"))
