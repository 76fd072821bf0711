"""Whisper on a short window.

Stock Whisper encodes 30 s however short the speech. A short window alone makes the decoder repeat
itself, because it never sees the padding that it learned to stop at. So the padding is encoded once,
and a thinned copy of it is appended to each short encoding.
"""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.errors import SetupError
from edgevox_ros.stt.recogniser import Heard

SAMPLES_PER_POSITION = 320
FULL_WINDOW_SAMPLES = 30 * RATE_HZ
TRAILING_SAMPLES = 4800
MAX_TOKENS_PER_S = 7
MAX_HINT_TOKENS = 64
MAX_NO_SPEECH = 0.6
SPOT_TOKENS = 4


class Whisper:
    def __init__(self, folder: Path, language: str = "en") -> None:
        try:
            self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        except RuntimeError as error:
            raise SetupError(f"the model in {folder} is damaged ({error}); delete it and fetch it again") from None
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._mel = FeatureExtractor(feature_size=self._model.n_mels)
        task = [f"<|{language}|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = [self._tokenizer.token_to_id(t) for t in ("<|startoftranscript|>", *task, "<|notimestamps|>")]
        self._hint: list[int] = []
        self._padding = self._encode(silence(FULL_WINDOW_SAMPLES - TRAILING_SAMPLES))

    def expect(self, hint: str) -> None:
        self._hint = self._prompt(hint)

    def transcribe(self, samples: Samples) -> Heard:
        most_tokens = 8 + round(MAX_TOKENS_PER_S * len(samples) / RATE_HZ)
        result = self._generate(samples, self._hint + self._start, most_tokens, padding_step=4)
        ids = result.sequences_ids[0][:most_tokens]
        if result.no_speech_prob > MAX_NO_SPEECH or not ids:
            return Heard("", 0.0)
        return Heard(self._tokenizer.decode(ids).strip(), math.exp(result.scores[0]))

    def spot(self, samples: Samples, words: Sequence[str], hint: str) -> float:
        prompt = self._prompt(hint) + self._start
        result = self._generate(samples, prompt, SPOT_TOKENS, padding_step=8, return_logits_vocab=True)
        ids = result.sequences_ids[0]
        forms = {tuple(self._ids(f" {form}")) for word in words for form in (word, word.capitalize(), word.upper())}
        best = 0.0
        for at, logits in enumerate(result.logits[0][:SPOT_TOKENS]):
            # A word of one token counts even where another one won. A longer word must have been decoded.
            firsts = {form[0] for form in forms if len(form) == 1 or tuple(ids[at : at + len(form)]) == form}
            best = max(best, float(_softmax(logits)[list(firsts)].sum()))
        return best

    def _prompt(self, hint: str) -> list[int]:
        return (
            [self._tokenizer.token_to_id("<|startofprev|>"), *self._ids(f" {hint}")[:MAX_HINT_TOKENS]] if hint else []
        )

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _encode(self, samples: Samples) -> NDArray[np.float32]:
        positions = (len(samples) + TRAILING_SAMPLES) // SAMPLES_PER_POSITION
        padded = np.pad(samples, (0, positions * SAMPLES_PER_POSITION - len(samples)))
        features = np.ascontiguousarray(self._mel(padded)[None, :, : 2 * positions])
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features)))

    def _generate(self, samples: Samples, prompt: list[int], most_tokens: int, padding_step: int, **more: bool) -> Any:
        speech = self._encode(samples)
        encoded = np.concatenate([speech, self._padding[:, speech.shape[1] :: padding_step]], axis=1)
        return self._model.generate(
            ctranslate2.StorageView.from_array(encoded),
            [prompt],
            beam_size=1,
            max_length=max(2 * most_tokens, len(prompt) + most_tokens),  # CTranslate2 generates half of it at most
            return_scores=True,
            return_no_speech_prob=True,
            **more,
        )[0]


def _softmax(logits: Any) -> NDArray[np.float32]:
    values = np.array(logits)
    weights: NDArray[np.float32] = np.exp(values - values.max())
    return weights / weights.sum()
