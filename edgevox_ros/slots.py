"""Every kind of engine, and those that are shipped. docs/engines.md gives each kind's contract."""

from edgevox_ros.plugins import Engine, Library, Slot

_SHERPA = Library("sherpa_onnx", "sherpa-onnx>=2.0.4,<3")
_PIPER = Library("piper", "piper-tts>=1.8,<2")
_KOKORO = Library("kokoro_onnx", "kokoro-onnx>=0.6.1,<0.7")
_SUPERTONIC = Library("supertonic", "supertonic>=1.3.1,<2")
_THAI = Library("pythaitts", "pythaitts>=0.8,<0.9")
_LITERT = Library("ai_edge_litert", "ai-edge-litert>=2.1,<3")
_OPENWAKEWORD = Library("pyopen_wakeword", "pyopen-wakeword>=1.1,<2")
_SENTENCEPIECE = Library("sentencepiece", "sentencepiece>=0.2,<0.3")

RECOGNISER = Slot(
    "recogniser",
    "recognisers",
    {
        "whisper": Engine("edgevox_ros.stt.whisper:load", "catalog:whisper_model"),
        "sherpa": Engine("edgevox_ros.stt.sherpa:load", "sherpa:recogniser_model", (_SHERPA,)),
    },
    default="whisper",
)
VOICE = Slot(
    "voice",
    "voices",
    {
        "piper": Engine("edgevox_ros.tts.piper:Piper", "catalog:piper_model", (_PIPER,)),
        "sherpa": Engine("edgevox_ros.tts.sherpa:SherpaVoice", "sherpa:voice_model", (_SHERPA,)),
        "kokoro": Engine("edgevox_ros.tts.kokoro:Kokoro", "voices:kokoro_model", (_KOKORO,)),
        "supertonic": Engine("edgevox_ros.tts.supertonic:Supertonic", "voices:supertonic_model", (_SUPERTONIC,)),
        "pythaitts": Engine("edgevox_ros.tts.thai:Thai", "voices:thai_model", (_THAI,)),
    },
    default="piper",
)
KEYWORD_SPOTTER = Slot(
    "keyword spotter",
    "keyword_spotters",
    {
        "openwakeword": Engine("edgevox_ros.stt.wake_model:WakeModel", libraries=(_OPENWAKEWORD,)),
        "sherpa": Engine(
            "edgevox_ros.stt.sherpa_keywords:SherpaKeywords", "sherpa:keyword_model", (_SHERPA, _SENTENCEPIECE)
        ),
    },
    default="openwakeword",
)
SPEAKER_EMBEDDER = Slot(
    "speaker embedder",
    "speaker_embedders",
    {"sherpa": Engine("edgevox_ros.stt.sherpa_embedder:SherpaEmbedder", "sherpa:embedder_model", (_SHERPA,))},
)
DETECTOR = Slot(
    "voice detector",
    "voice_detectors",
    {
        "silero": Engine("edgevox_ros.audio.vad:Silero"),
        "webrtc": Engine("edgevox_ros.audio.vad:webrtc"),
        "energy": Engine("edgevox_ros.audio.vad:energy"),
        "ten": Engine("edgevox_ros.audio.ten_vad:TenVad", libraries=(_SHERPA,)),
    },
)
ECHO_CANCELLER = Slot(
    "echo canceller",
    "echo_cancellers",
    {
        "both": Engine("edgevox_ros.audio.echo:both"),
        "webrtc": Engine("edgevox_ros.audio.echo:webrtc_canceller"),
        "linear": Engine("edgevox_ros.audio.speex:LinearCanceller"),
        "none": Engine("edgevox_ros.audio.echo:unchanged"),
        "dtln": Engine("edgevox_ros.audio.dtln:Dtln", libraries=(_LITERT,)),
    },
)
DENOISER = Slot(
    "denoiser",
    "denoisers",
    {
        "none": Engine("edgevox_ros.audio.echo:unchanged"),
        "webrtc": Engine("edgevox_ros.audio.echo:webrtc_suppressor"),
        "speex": Engine("edgevox_ros.audio.speex:Suppressor"),
    },
)
PROCESSOR = Slot("processor", "processors")
