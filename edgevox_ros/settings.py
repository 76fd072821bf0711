"""Each node's ROS parameters. This module imports no engine, so launchers can check a set-up at once."""

from typing import ClassVar, Literal, get_args, get_origin

from pydantic import ConfigDict, Field

from edgevox_ros.schema import Schema


class Settings(Schema):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    LIVE: ClassVar[tuple[str, ...]] = ()  # these may change while the node is active

    use_sim_time: bool = Field(False, description="Stamp messages from `/clock`.")


def constraints(schema: type[Settings], name: str) -> str:
    """A parameter's valid values, in words."""
    field = schema.model_fields[name]
    words = {"ge": "at least", "gt": "above", "le": "at most", "lt": "below"}
    limits = [f"{word} {getattr(m, key):g}" for m in field.metadata for key, word in words.items() if hasattr(m, key)]
    choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
    return ", ".join(limits) or (f"one of {', '.join(choices)}" if choices else "")


class ProfileSettings(Settings):
    robot: str = Field("scout", description="A shipped robot's name, or the path of a profile.")


class LifecycleSettings(Settings):
    autostart: bool = Field(True, description="Configure and activate without a lifecycle manager.")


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


class WatchingSettings(ProfileSettings):
    heartbeat_timeout_s: float = Field(0.7, ge=0.3, description="A node that is silent this long counts as dead.")


class AgentSettings(LifecycleSettings, WatchingSettings):
    LIVE = ("robot", "execute", "address", "min_confidence", "act_early")

    audio: bool = Field(True, description="Expect the audio node, and stt and tts unless they are turned off here.")
    stt: bool = Field(True, description="Expect the stt node.")
    tts: bool = Field(True, description="Expect the tts node.")
    memory: bool = Field(True, description="Load and save places.")
    execute: bool = Field(True, description="If false, plans go to `voice/plan`, and nothing runs.")
    max_requests_per_s: int = Field(20, ge=1, description="More goals from programs are refused. A stop never is.")
    address: Literal["name", "button", "always"] = Field("name", description="What makes speech a command.")
    open_for_s: float = Field(8.0, ge=0, description="No name is needed for this long after an addressed turn.")
    join_within_s: float = Field(1.5, ge=0, description="An incomplete command is joined to speech this soon after.")
    continue_within_s: float = Field(60.0, ge=0, description='"Continue" works for this long after a stop.')
    min_confidence: float = Field(0.5, ge=0, le=1, description="Below this the robot asks before it acts.")
    act_early: bool = Field(True, description="Start revisable motions on a provisional transcript.")
    llm: str = Field(
        "smollm2",
        description="`smollm2`, `qwen`, `llama`, `gemma`, `hf:REPO:FILE`, a GGUF file, `none`, or a server's model.",
    )
    llm_url: str = Field(
        "", pattern="^(https?://.+)?$", description="An OpenAI-compatible server, such as `http://localhost:11434/v1`."
    )
    llm_tools: Literal["auto", "answering", "required", "none"] = Field("auto", description="What the model may call.")
    llm_max_hops: int = Field(3, ge=1, le=10, description="How often the model is asked for one sentence.")
    llm_reasoning: bool = Field(False, description="Let it think first. Its thoughts are never spoken.")
    llm_threads: int = Field(2, ge=1, le=256, description="They run at the lowest priority.")

    @property
    def has_llm(self) -> bool:
        return self.llm != "none"


class GuardSettings(WatchingSettings):
    zero_for_s: float = Field(0.5, gt=0, le=1, description="How long a halt sends zero velocity.")


class SimSettings(Settings):
    engine: Literal["toy", "irsim"] = Field("toy", description="What moves the body and casts the lidar's rays.")
    world: str = Field("apartment", description="A shipped world's name, or the path of a world file.")
    command_timeout_s: float = Field(0.5, gt=0, description="The base stops if `cmd_vel` is silent this long.")


class ViewerSettings(Settings):
    world: str = Field("apartment", description="As for `sim`.")


SETTINGS_BY_NODE: dict[str, type[Settings]] = {
    "audio": AudioSettings,
    "stt": SttSettings,
    "agent": AgentSettings,
    "tts": TtsSettings,
    "guard": GuardSettings,
    "base": ProfileSettings,
    "sim": SimSettings,
    "viewer": ViewerSettings,
}
