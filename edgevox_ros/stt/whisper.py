"""Whisper on a short window.

Stock Whisper encodes 30 s however short the speech. A short window alone makes the decoder repeat
itself, because it never sees the padding that it learned to stop at. So the padding is encoded once,
and a thinned copy of it is appended to each short encoding.
"""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.typing import NDArray
from tokenizers import Tokenizer

from edgevox_ros.audio.frames import RATE_HZ, Samples, silence
from edgevox_ros.errors import SetupError
from edgevox_ros.models.catalog import AUTO, gpu_gb
from edgevox_ros.models.derived import derived_from
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.stt.recogniser import Heard

SAMPLES_PER_POSITION = 320
FULL_WINDOW_SAMPLES = 30 * RATE_HZ
TRAILING_SAMPLES = 4800
MAX_TOKENS_PER_S = 7
MAX_FOREIGN_TOKENS_PER_S = 20  # Thai and Hindi take a token or two for each letter
MAX_HINT_TOKENS = 200
MAX_NO_SPEECH = 0.7
RIVAL_FROM = 0.002
# The least window and the step through the padding: first the quick way, then one that is less apt to repeat.
WINDOWS = ((3 * RATE_HZ, 4), (10 * RATE_HZ, 1))
EXTRA_SAMPLES = RATE_HZ // 2
_REPETITION = re.compile(r"\b(\w.*\w) \1\b")
SPOT_TOKENS = 5


def load(folder: Path, argument: str, language: str, gpu: bool = False, threads: int = 1) -> "Whisper":
    return Whisper(folder, language, gpu or (argument in (AUTO, "") and gpu_gb() > 0), threads)


class Whisper:
    def __init__(self, folder: Path, language: str = "en", gpu: bool = False, threads: int = 1) -> None:
        device = "cuda" if gpu else "cpu"
        try:
            self._model = ctranslate2.models.Whisper(str(folder), device, compute_type="int8", intra_threads=threads)
        except (RuntimeError, ValueError) as error:
            if gpu:
                raise SetupError(f"Whisper does not load on the GPU: {error}") from None
            raise SetupError(f"the model in {folder} is damaged ({error}); delete it and fetch it again") from None
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        lexicon = load_lexicon(language)
        language = lexicon.code
        self._is_multilingual = self._model.is_multilingual
        if not (self._tokenizer.token_to_id(f"<|{language}|>") if self._is_multilingual else language == "en"):
            raise SetupError(f"{folder.name} does not know the language {language!r}; leave stt.model empty")
        self._tokens_per_s = MAX_TOKENS_PER_S if language == "en" else MAX_FOREIGN_TOKENS_PER_S
        self._mel = FeatureExtractor(feature_size=self._model.n_mels)
        task = [f"<|{language}|>", "<|transcribe|>"] if self._is_multilingual else []
        self._start = self._ids("".join(["<|startoftranscript|>", *task, "<|notimestamps|>"]))
        self._hint: list[int] = []
        self._before_retry: Callable[[], object] = lambda: None
        self._numbers = lexicon.numbers
        self._sounds = {word: str(value) for word, value in lexicon.numbers.small.items()}
        self._sounds |= dict.fromkeys(lexicon.syntax.determiners + lexicon.carrier_words, "")
        padding = partial(self._encode, silence(FULL_WINDOW_SAMPLES - TRAILING_SAMPLES))
        self._padding = derived_from(folder / "model.bin", f"padding-{device}-{ctranslate2.__version__}", padding)

    def expect(self, hint: str) -> None:
        self._hint = self._prompt(hint)

    def before_retry(self, callback: Callable[[], object]) -> None:
        self._before_retry = callback

    def transcribe(self, samples: Samples, hurry: bool = False) -> Heard:
        most_tokens = 9 + round(self._tokens_per_s * len(samples) / RATE_HZ)
        for least_samples, padding_step in WINDOWS[:1] if hurry else WINDOWS:
            window = np.pad(samples, (0, max(least_samples - len(samples), EXTRA_SAMPLES)))
            result = self._generate(window, self._hint + self._start, most_tokens, padding_step, rate_no_speech=True)
            ids = result.sequences_ids[0]
            if result.no_speech_prob > MAX_NO_SPEECH or not ids:
                return Heard("", 0.0)
            text = self._tokenizer.decode(ids).strip()
            if not _REPETITION.search(" ".join(re.findall(r"\w+", text.lower()))):
                return Heard(text, self._confidence(ids, result.logits[0]))
            self._before_retry()
        return Heard(text, 0.0)  # perhaps it was said twice, but acting twice would be a guess

    def _confidence(self, ids: list[int], steps: list[Any]) -> float:
        """The probability of the least certain word. Spelling, punctuation and carrier words are no doubt."""
        sounds = ["", *map(self._sound, ids), "", ""]
        last_word = max((at for at, sound in enumerate(sounds[1:]) if sound), default=-1)
        least = 1.0
        for at, logits in enumerate(steps[: last_word + 2]):
            before, chosen, after = sounds[at : at + 3]
            probabilities = _softmax(logits)
            rivals = np.flatnonzero(probabilities > RIVAL_FROM)
            if chosen or at > last_word:  # after the last word, the doubt is whether another follows
                same = {chosen, "", *self._numbers.alike(before, chosen, after)}
                agreeing = [token for token in rivals if self._sound(int(token)) in same]
                least = min(least, float(probabilities[agreeing].sum()))
        return least

    def _sound(self, token: int) -> str:
        text = self._tokenizer.decode([token])
        if self._is_multilingual and "\N{REPLACEMENT CHARACTER}" in text:  # part of a letter, and not punctuation
            return f"#{token}"
        word = re.sub(r"\W", "", text.lower())
        return self._sounds.get(word, word)

    def spot(self, samples: Samples, words: Sequence[str], hint: str) -> float:
        spellings = [f" {form}" for word in words for form in (word, word.capitalize(), word.upper())]
        caseless = [word for word in words if word.upper() == word.lower()]  # such scripts may have no spaces
        forms = {tuple(self._ids(spelling)) for spelling in spellings + caseless}
        most_tokens = max([SPOT_TOKENS, *(len(self._ids(f" {word}")) + 2 for word in words if not word.isascii())])
        result = self._generate(samples, self._prompt(hint) + self._start, most_tokens, padding_step=8)
        ids = result.sequences_ids[0]
        best = 0.0
        for at, logits in enumerate(result.logits[0]):
            # A word of one token counts even where another one won. A longer word must have been decoded.
            firsts = {form[0] for form in forms if len(form) == 1 or tuple(ids[at : at + len(form)]) == form}
            best = max(best, float(_softmax(logits)[list(firsts)].sum()))
        return best

    def _prompt(self, hint: str) -> list[int]:
        return self._ids(f"<|startofprev|> {hint}")[:MAX_HINT_TOKENS] if hint else []

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _encode(self, samples: Samples) -> NDArray[np.float32]:
        positions = (len(samples) + TRAILING_SAMPLES) // SAMPLES_PER_POSITION
        padded = np.pad(samples, (0, positions * SAMPLES_PER_POSITION - len(samples)))
        features = np.ascontiguousarray(self._mel(padded)[None, :, : 2 * positions])
        return np.array(self._model.encode(ctranslate2.StorageView.from_array(features), to_cpu=True))

    def _generate(
        self, samples: Samples, prompt: list[int], most_tokens: int, padding_step: int, rate_no_speech: bool = False
    ) -> Any:
        speech = self._encode(samples)
        encoded = np.concatenate([speech, self._padding[:, speech.shape[1] :: padding_step]], axis=1)
        return self._model.generate(
            ctranslate2.StorageView.from_array(encoded),
            [prompt],
            beam_size=1,
            # CTranslate2 generates half of it at most, and counts the prompt's last token as a step.
            max_length=max(2 * most_tokens, len(prompt) - 1 + most_tokens),
            return_no_speech_prob=rate_no_speech,
            return_logits_vocab=True,
        )[0]


def _softmax(logits: Any) -> NDArray[np.float32]:
    values = np.array(logits if logits.device == "cpu" else logits.to_device(ctranslate2.Device.cpu))
    weights: NDArray[np.float32] = np.exp(values - values.max())
    weights /= weights.sum()
    return weights
