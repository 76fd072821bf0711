"""The parameters of the audio, stt and tts nodes."""

from pydantic import Field, ValidationInfo, field_validator, model_validator

from edgevox_ros.errors import SetupError
from edgevox_ros.settings.common import LifecycleSettings, ProfileSettings
from edgevox_ros.skills import languages
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.slots import DENOISER, DETECTOR, ECHO_CANCELLER

_AUDIO_SLOTS = {"echo": ECHO_CANCELLER, "denoise": DENOISER, "vad": DETECTOR}


class AudioSettings(LifecycleSettings):
    LIVE = ("volume", "muted")

    muted: bool = Field(False, description="Hear nothing, not even stop words.")
    microphone: str = Field(
        "default", description="`default`, part of a device's name, `file:PATH`, `topic` or `browser`."
    )
    speaker: str = Field("default", description="As `microphone`, or `none`.")
    device_rate_hz: int = Field(0, ge=0, le=384_000, description="0 takes 16000, or else the device's own rate.")
    device_channels: int = Field(0, ge=0, le=64, description="Input channels to open; 0 takes the fewest that work.")
    channel: int = Field(0, ge=0, le=63, description="The input channel to listen to, from 0.")
    gain_db: float = Field(0.0, ge=-40, le=40, description="Applied to the microphone.")
    volume: float = Field(0.5, ge=0.05, le=1, description="Of the robot's voice.")
    echo: str = Field("both", description="The echo canceller: `both`, `webrtc`, `linear`, `none` or `dtln:PATH`.")
    echo_tail_s: float = Field(0.4, ge=0.05, le=1, description="The longest way from the speaker to the microphone.")
    half_duplex: bool = Field(False, description="Hear nothing but stop words while speaking.")
    denoise: str = Field("none", description="The noise suppressor: `none`, `webrtc` or `speex`.")
    vad: str = Field("silero", description="The voice detector: `silero`, `webrtc`, `energy` or `ten:FILE`.")
    background_margin_db: float = Field(2.0, ge=0, le=30, description="Speech must top steady noise by this much.")
    barge_in_s: float = Field(0.06, gt=0, description="This much speech holds a reply.")
    resume_after_s: float = Field(1.5, gt=0, description="A held reply goes on after this much silence at most.")
    backchannels: list[str] = Field(
        ["mm", "hm", "hmm", "mhm", "mmm", "uh huh", "aha", "ok", "okay", "yeah", "right", "sure", "i see", "got it"],
        description="Phrases after which a held reply goes on.",
    )

    @field_validator(*_AUDIO_SLOTS)
    @classmethod
    def _check_engine(cls, value: str, info: ValidationInfo) -> str:
        try:
            _AUDIO_SLOTS[str(info.field_name)].choose(value)
        except SetupError as error:
            raise ValueError(str(error)) from None
        return value


class SttSettings(LifecycleSettings, ProfileSettings):
    LIVE = ("only_enrolled",)

    model: str = Field("", description="A Whisper size, `auto`, or `ENGINE:MODEL`. Empty takes the language's.")
    threads: int = Field(1, ge=1, le=64, description="For Whisper. More help on idle cores, and hurt on busy ones.")
    gpu: bool = Field(False, description="Run Whisper on a CUDA GPU. `auto` does so anyway if one works.")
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
    wake_model: str = Field("", description="An openWakeWord file, a name such as `hey_jarvis`, or `sherpa:MODEL`.")
    wake_threshold: float = Field(0.5, gt=0, le=1, description="The wake model fires from this probability on.")
    stop_model: str = Field("", description="A keyword spotter that listens for stop words beside the recogniser.")
    speaker_model: str = Field("", description="`sherpa` or `sherpa:MODEL` tells who speaks. Empty is off.")
    speaker_threshold: float = Field(0.6, gt=0, lt=1, description="A voice is known from this cosine similarity on.")
    only_enrolled: bool = Field(False, description="Hear nothing but stop words from a voice that is not enrolled.")
    audio_processors: list[str] = Field([], description="Applied to an utterance's sound before it is transcribed.")
    text_processors: list[str] = Field([], description="Applied to a transcript before the agent gets it.")

    def model_for(self, language: str) -> str:
        return self.model or languages.language(load_lexicon(language).code).recogniser

    @model_validator(mode="after")
    def _check_speakers(self) -> "SttSettings":
        """Only with all the values at hand: a single --set is checked too."""
        if self.only_enrolled and not self.speaker_model and "robot" in self.model_fields_set:
            raise ValueError("only_enrolled needs speaker_model, such as sherpa")
        return self


class TtsSettings(LifecycleSettings, ProfileSettings):
    LIVE = ("voice",)

    voice: str = Field("", description="A Piper voice, or `ENGINE:VOICE`. Empty takes the language's.")
    text_processors: list[str] = Field([], description="Applied to a reply before it is spoken.")

    def voice_for(self, language: str) -> str:
        return self.voice or languages.language(load_lexicon(language).code).voice

    @staticmethod
    def persona_voices(profile: Profile) -> dict[str, str]:
        """They speak English only."""
        voices = profile.persona_voices if load_lexicon(profile.language).is_english else {}
        return {name: voice for name, voice in voices.items() if voice}
