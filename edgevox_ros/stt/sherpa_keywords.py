"""sherpa-onnx's keyword spotter, which takes any words with no training."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path

import sherpa_onnx
from sentencepiece import SentencePieceProcessor

from edgevox_ros.audio.frames import RATE_HZ, Samples
from edgevox_ros.errors import SetupError
from edgevox_ros.models.onnx_metadata import read_metadata
from edgevox_ros.models.sherpa import part_in
from edgevox_ros.stt.sherpa import is_streaming, transducer_files

log = logging.getLogger(__name__)


def _spellings(folder: Path, words: Sequence[str]) -> list[str]:
    """Each phrase in the model's pieces. A piece that it lacks would end the process."""
    pieces = SentencePieceProcessor(model_file=part_in(folder, "pieces"))
    known = set(Path(part_in(folder, "tokens")).read_text(encoding="utf-8").split()[::2])
    spellings = {}
    for phrase in words:
        for spelling in (pieces.encode(form, out_type=str) for form in (phrase.upper(), phrase.lower())):
            if spelling and known.issuperset(spelling):
                spellings[phrase] = " ".join(spelling)
    if lacking := [phrase for phrase in words if phrase not in spellings]:
        problem = f"the keyword model in {folder} cannot spell {', '.join(lacking)}"
        if not spellings:
            raise SetupError(problem)
        log.warning(problem)
    return list(spellings.values())


class SherpaKeywords:
    def __init__(self, folder: Path, words: Sequence[str], threshold: float) -> None:
        files = transducer_files(folder)
        if not is_streaming(read_metadata(Path(files["encoder"]))):
            raise SetupError(f"keyword spotting needs a streaming model, and the one in {folder} is not")
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as keywords:
            print(*_spellings(folder, words), sep="\n", file=keywords, flush=True)
            self._model = sherpa_onnx.KeywordSpotter(
                **files, keywords_file=keywords.name, keywords_threshold=threshold, num_threads=1
            )
        self._stream = self._model.create_stream()

    def __call__(self, frame: Samples) -> bool:
        self._stream.accept_waveform(RATE_HZ, frame)
        while self._model.is_ready(self._stream):
            self._model.decode_stream(self._stream)
            if self._model.get_result(self._stream):
                self._model.reset_stream(self._stream)
                return True
        return False
