"""Each node's ROS parameters. This package imports no engine, so launchers can check a set-up at once."""

from typing import Literal

from pydantic import Field

from edgevox_ros.settings.common import LifecycleSettings as LifecycleSettings
from edgevox_ros.settings.common import ProfileSettings as ProfileSettings
from edgevox_ros.settings.common import Settings as Settings
from edgevox_ros.settings.common import constraints as constraints
from edgevox_ros.settings.speech import AudioSettings as AudioSettings
from edgevox_ros.settings.speech import SttSettings as SttSettings
from edgevox_ros.settings.speech import TtsSettings as TtsSettings


class WatchingSettings(ProfileSettings):
    heartbeat_timeout_s: float = Field(0.7, ge=0.3, description="A node that is silent this long counts as dead.")


class AgentSettings(LifecycleSettings, WatchingSettings):
    LIVE = ("robot", "language", "execute", "address", "min_confidence", "act_early")

    audio: bool = Field(True, description="Expect the audio node, and stt and tts unless they are turned off here.")
    stt: bool = Field(True, description="Expect the stt node.")
    tts: bool = Field(True, description="Expect the tts node.")
    needs_microphone: bool = Field(True, description="Be ready only while sound arrives. It is off with a browser.")
    memory: bool = Field(True, description="Keep places, facts, jobs and history across restarts.")
    store: Literal["sqlite", "json"] = Field("sqlite", description="What memory is kept in.")
    history_days: float = Field(30.0, gt=0, description="Older episodes, conversation, jobs and usage are deleted.")
    programs: bool = Field(False, description="Let the profile's `program` skills run.")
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


class MenagerieSettings(Settings):
    menagerie: str = Field("", description="Your own MuJoCo Menagerie folder. Empty takes the installed copy.")


class ArmSettings(MenagerieSettings, ProfileSettings):
    pass


class MujocoSettings(MenagerieSettings):
    camera_hz: float = Field(10.0, gt=0, le=60, description="The most pictures a second, with MuJoCo.")


class PandaSettings(MujocoSettings):
    seed: int = Field(0, ge=0, description="With 0 the cubes always lie the same way. Otherwise each reset is random.")
    friction: float = Field(1.0, ge=0, le=5, description="Of the cubes.")


class SimSettings(MujocoSettings):
    policy: str = Field("", description="Your own ONNX walking policy for the G1.")
    engine: Literal["toy", "irsim", "mujoco"] = Field(
        "toy", description="What moves the body and casts the lidar's rays."
    )
    world: str = Field("apartment", description="A shipped world's name, or the path of a world file.")
    command_timeout_s: float = Field(0.5, gt=0, description="The base stops if `cmd_vel` is silent this long.")


class ViewerSettings(Settings):
    world: str = Field("apartment", description="As for `sim`.")
    camera: bool = Field(False, description="Show `camera/image_raw`, and not the floor plan.")


class WebSettings(ProfileSettings):
    port: int = Field(8765, ge=1, le=65535, description="On loopback only.")
    sound: bool = Field(False, description="Offer to be the microphone. The launchers set it from `audio.microphone`.")


SETTINGS_BY_NODE: dict[str, type[Settings]] = {
    "audio": AudioSettings,
    "stt": SttSettings,
    "agent": AgentSettings,
    "tts": TtsSettings,
    "guard": GuardSettings,
    "base": ProfileSettings,
    "arm": ArmSettings,
    "sim": SimSettings,
    "panda": PandaSettings,
    "viewer": ViewerSettings,
    "web": WebSettings,
}
