"""The parameters of the audio, stt and tts nodes."""

from typing import Literal

from pydantic import Field

from edgevox_ros.settings.common import LifecycleSettings, ProfileSettings


class AudioSettings(LifecycleSettings):
    LIVE = ("volume", "muted")

    muted: bool = Field(False, description="Hear nothing, not even stop words.")
    microphone: str = Field("default", description="`default`, part of a device's name, `file:PATH` or `topic`.")
    speaker: str = Field("default", description="As `microphone`, or `none`.")
    device_rate_hz: int = Field(0, ge=0, le=384_000, description="0 takes 16000, or else the device's own rate.")
    device_channels: int = Field(0, ge=0, le=64, description="Input channels to open; 0 takes the fewest that work.")
    channel: int = Field(0, ge=0, le=63, description="The input channel to listen to, from 0.")
    gain_db: float = Field(0.0, ge=-40, le=40, description="Applied to the microphone.")
    volume: float = Field(0.5, ge=0.05, le=1, description="Of the robot's voice.")
    echo: Literal["both", "webrtc", "linear", "none"] = Field("both", description="The echo canceller.")
    echo_tail_s: float = Field(0.4, ge=0.05, le=1, description="The longest way from the speaker to the microphone.")
    half_duplex: bool = Field(False, description="Hear nothing but stop words while speaking.")
    denoise: Literal["none", "webrtc", "speex"] = Field("none", description="The noise suppressor.")
    vad: Literal["silero", "webrtc", "energy"] = Field("silero", description="The voice detector.")
    background_margin_db: float = Field(2.0, ge=0, le=30, description="Speech must top steady noise by this much.")
    barge_in_s: float = Field(0.06, gt=0, description="This much speech holds a reply.")
    resume_after_s: float = Field(1.5, gt=0, description="A held reply goes on after this much silence at most.")
    backchannels: list[str] = Field(
        ["mm", "hm", "hmm", "mhm", "mmm", "uh huh", "aha", "ok", "okay", "yeah", "right", "sure", "i see", "got it"],
        description="Phrases after which a held reply goes on.",
    )


class SttSettings(LifecycleSettings, ProfileSettings):
    model: str = Field("base.en", description="A Whisper size, a hub repository or a folder.")
    speech_threshold: float = Field(0.5, gt=0, lt=1, description="A frame is speech from this probability on.")
    min_speech_s: float = Field(0.06, ge=0.02, description="Shorter sounds neither start nor prolong an utterance.")
    pre_roll_s: float = Field(0.4, ge=0, le=1, description="Sound kept from before speech was detected.")
    provisional_after_s: float = Field(0.1, ge=0.02, description="Silence before a provisional transcript.")
    final_after_s: float = Field(0.6, ge=0.1, le=3, description="Silence before the final transcript.")
    max_utterance_s: float = Field(30.0, ge=1, le=120, description="Longer speech is refused.")
    stop_threshold: float = Field(0.25, gt=0, le=1, description="The spotter fires from this probability on.")
    spot_every_s: float = Field(0.1, ge=0.04, le=0.5, description="How often the spotter looks during speech.")
    turn_model: str = Field("", description="Smart Turn v3: `pipecat-ai/smart-turn-v3` or a folder. Empty is off.")
    turn_patience_s: float = Field(2.0, le=5, description="Silence before the final if Smart Turn expects more.")
    wake_model: str = Field("", description="An openWakeWord `.tflite` file, or a name such as `hey_jarvis`.")
    wake_threshold: float = Field(0.5, gt=0, le=1, description="The wake model fires from this probability on.")


class TtsSettings(LifecycleSettings, ProfileSettings):
    LIVE = ("voice",)

    voice: str = Field("en_US-ljspeech-medium", description="A Piper voice's name, or a folder with one.")
