"""Frames in; transcripts and halts out. One thread calls it, and all decodes take turns on one model."""

import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from edgevox_ros.audio.frames import MicFrame, Samples, frames_in
from edgevox_ros.language.stop_words import StopWords
from edgevox_ros.language.tokens import Tokenizer
from edgevox_ros.processors import ProcessorFailed, Processors
from edgevox_ros.settings import SttSettings
from edgevox_ros.skills.lexicon import load_lexicon
from edgevox_ros.skills.profile import Profile
from edgevox_ros.stt.confidence import discounted
from edgevox_ros.stt.own_voice import OwnVoice
from edgevox_ros.stt.recogniser import Expecting, Heard, Recogniser, Streaming
from edgevox_ros.stt.segmenter import Segmenter, Utterance
from edgevox_ros.stt.speakers import Speakers
from edgevox_ros.stt.spotter import WINDOW_FRAMES, Spotter
from edgevox_ros.stt.transcript import Halt, Kind, Transcript
from edgevox_ros.stt.vocabulary import Vocabulary

DRAFT_AFTER_FRAMES = 1  # the decode takes about as long as the silence that a provisional transcript waits for
SETTLE_LEAD_FRAMES = frames_in(0.2)  # the last decode starts this long before the final transcript is due
WAKE_LEAD_S = 1.0
VOICE_FRAMES = frames_in(3)  # a shorter last part borrows from the one before

log = logging.getLogger(__name__)


@dataclass
class Engines:
    recogniser: Recogniser
    turn_is_over: Callable[[Samples], bool] | None = None
    hears_wake_word: Callable[[Samples], bool] | None = None
    hears_stop_word: Callable[[Samples], bool] | None = None
    speakers: Speakers | None = None
    audio_processors: Processors[Samples] = field(default_factory=Processors)
    text_processors: Processors[str] = field(default_factory=Processors)

    def expect(self, vocabulary: Vocabulary) -> None:
        if isinstance(self.recogniser, Expecting):
            self.recogniser.expect(vocabulary.hint)


@dataclass
class _Work:
    """What is known of the oldest utterance. Counts of `speech_frames` say up to where each item holds."""

    parts: list[Heard] = field(default_factory=list)
    tail: Heard = field(default_factory=lambda: Heard("", 1.0))
    names: set[str] = field(default_factory=set)  # who said the parts; empty for a stranger
    voice: tuple[int, Samples] | None = None  # of the tail
    spoiled: bool = False  # a processor failed on some of it
    drafted: int = -1
    settled: int = -1
    told: int = -1
    last_kind: Kind | None = None


class Listener:
    def __init__(
        self, engines: Engines, profile: Profile, settings: SttSettings, send: Callable[[Transcript | Halt], None]
    ) -> None:
        self._engines, self._settings, self._send = engines, settings, send
        self._stop_words = StopWords(profile)
        lexicon = load_lexicon(profile.language)
        self.own_voice = OwnVoice(Tokenizer(lexicon))
        self._ambiguous = lexicon.numbers.ambiguous
        self._segmenter = Segmenter(settings)
        self._spotter = Spotter(engines.recogniser, self._stop_words, self.own_voice, settings, engines.hears_stop_word)
        self._streaming = engines.recogniser if isinstance(engines.recogniser, Streaming) else None
        self.only_enrolled = settings.only_enrolled
        self.only_stops = False  # while the engines are for another language than the agent's
        self._work = _Work()
        self._halted_ids: set[int] = set()
        self._woken_s = float("-inf")

    def feed(self, frame: MicFrame) -> None:
        self._segmenter.feed(frame)
        self._spotter.feed(frame)
        if self._engines.hears_wake_word and self._engines.hears_wake_word(frame.samples):
            self._woken_s = frame.stamp_s

    @property
    def is_idle(self) -> bool:
        return not (self._segmenter.utterances or self._segmenter.speech_run or self._spotter.due)

    def mark_gap(self) -> None:
        self._segmenter.mark_gap()

    def work(self) -> bool:
        """Does the most urgent thing, which is one decode at most. False if there is nothing to do."""
        utterances = self._segmenter.utterances
        if self._spotter.suspects and self._spot():
            return True
        return bool(utterances and self._advance(utterances[0])) or self._spot() or self._follow()

    def _follow(self) -> bool:
        utterance = self._segmenter.current
        if not (self._streaming and utterance and utterance.fate == Kind.FINAL):
            return False
        is_ahead = self._work.settled != utterance.speech_frames and utterance.speech_frames > utterance.cuts[-1]
        return is_ahead and self._streaming.follow(utterance.samples(utterance.cuts[-1], utterance.speech_frames))

    def _spot(self) -> bool:
        if not self._spotter.due:
            return False
        if self._spotter.look(self._segmenter.history):
            self._halt("spotter", self._segmenter.current or self._segmenter.open(WINDOW_FRAMES // 2))
        return True

    def _halt(self, source: str, utterance: Utterance) -> None:
        self._spotter.disarm()
        self._halted_ids.add(utterance.id)
        self._send(Halt(source, utterance.end_s, utterance.id))

    def _advance(self, utterance: Utterance) -> bool:
        work, speech, silent = self._work, utterance.speech_frames, utterance.silent_frames
        is_whole = utterance.fate == Kind.FINAL
        settle_after = max(frames_in(self._settings.final_after_s) - SETTLE_LEAD_FRAMES, DRAFT_AFTER_FRAMES)
        if work.last_kind is None or (work.last_kind == Kind.PROVISIONAL and work.told != speech):
            self._tell(Kind.SPEAKING, utterance)
        elif is_whole and len(work.parts) < len(utterance.cuts) - 1:
            first, end = utterance.cuts[len(work.parts) :][:2]
            work.parts.append(self._transcribe(utterance.samples(first, end)))
            if speakers := self._engines.speakers:
                work.names.add(speakers.name_of(speakers.voice_of(utterance.samples(first, end))))
        elif is_whole and silent >= settle_after and work.settled != speech:
            self._settle(utterance, speech + settle_after)
        elif utterance.closed:
            self._tell(utterance.fate, utterance)
            self._halted_ids.discard(self._segmenter.utterances.popleft().id)
            self._work = _Work()
        elif not is_whole or self._segmenter.speech_run or self._spotter.suspects:
            return False
        elif silent >= DRAFT_AFTER_FRAMES and work.drafted != speech:
            work.tail = self._transcribe(utterance.samples(utterance.cuts[-1]), hurry=True)
            work.drafted = speech
        elif silent >= frames_in(self._settings.provisional_after_s) and work.told != speech:
            self._tell(Kind.PROVISIONAL, utterance)
        else:
            return False
        return True

    def _transcribe(self, samples: Samples, hurry: bool = False) -> Heard:
        """The sound as it came is always decoded first, so that no processor can take a stop word out of it."""
        recogniser, processors = self._engines.recogniser, self._engines.audio_processors
        heard = recogniser.transcribe(samples, hurry)
        if not processors or self._stop_words.found_in(heard.text):
            return heard
        try:
            processed = processors(samples.copy()).astype(np.float32).ravel()
        except ProcessorFailed as failure:
            self._spoil(failure)
            return heard
        return recogniser.transcribe(processed, hurry) if len(processed) else Heard("", 0.0)

    def _spoil(self, failure: ProcessorFailed) -> None:
        log.error("the utterance is dropped: %s", failure)
        self._work.spoiled = True

    def _settle(self, utterance: Utterance, end: int) -> None:
        """Decodes again, now with any soft ending that the draft was cut before."""
        self._work.tail = self._transcribe(utterance.samples(utterance.cuts[-1], end))
        self._work.drafted = self._work.settled = utterance.speech_frames
        if self._engines.turn_is_over and not self._engines.turn_is_over(utterance.samples(0, end)):
            utterance.patience_frames = frames_in(self._settings.turn_patience_s)

    def _tell(self, kind: Kind, utterance: Utterance) -> None:
        text, confidence = self._heard(utterance) if kind in (Kind.PROVISIONAL, Kind.FINAL) else Heard("", 1.0)
        if utterance.id not in self._halted_ids and self._stop_words.found_in(text):
            self._halt("transcript", utterance)
        self._work.last_kind = kind
        if kind == Kind.PROVISIONAL:
            self._work.told = utterance.speech_frames
        halted, woken = utterance.id in self._halted_ids, self._woken_s >= utterance.start_s - WAKE_LEAD_S
        transcript = Transcript(kind, utterance.id, utterance.start_s, utterance.end_s, text, confidence, halted, woken)
        self._send(self._screened(transcript, utterance))

    def _screened(self, transcript: Transcript, utterance: Utterance) -> Transcript:
        """What the agent may have of it. Any halt has been sent by now."""
        unheard = replace(transcript, text="", woken=False)
        if self.only_stops or not transcript.text:
            return unheard if self.only_stops or self.only_enrolled else transcript
        speaker = self._identify(utterance, transcript.kind == Kind.FINAL)
        if self.only_enrolled and not speaker:
            if transcript.kind == Kind.FINAL:
                log.warning("speech was ignored, since the voice is not enrolled")
            return unheard
        if self._stop_words.found_in(transcript.text):  # even if a processor failed on a draft of its first words
            return replace(transcript, speaker=speaker)
        try:
            transcript = replace(transcript, text=self._engines.text_processors(transcript.text))
        except ProcessorFailed as failure:
            self._spoil(failure)
        return unheard if self._work.spoiled else replace(transcript, speaker=speaker)

    def _identify(self, utterance: Utterance, is_final: bool) -> str:
        """Empty unless one enrolled person said every part. A mere label does not delay a provisional transcript."""
        speakers, work, end = self._engines.speakers, self._work, utterance.speech_frames
        if not speakers or not (is_final or self.only_enrolled):
            return ""
        if not work.voice or work.voice[0] != end:
            first = max(min(utterance.cuts[-1], end - VOICE_FRAMES), 0)
            work.voice = end, speakers.voice_of(utterance.samples(first, end))
        names = work.names | {speakers.name_of(work.voice[1])}
        name = names.pop() if len(names) == 1 else ""
        if is_final and (name or not self.only_enrolled):
            speakers.offer(work.voice[1], utterance.start_s, utterance.end_s)
        return name

    def _heard(self, utterance: Utterance) -> Heard:
        parts = [part for part in (*self._work.parts, self._work.tail) if part.text]
        text = " ".join(part.text for part in parts)
        if not parts or self.own_voice.is_echo(text, utterance.start_s, utterance.end_s):
            return Heard("", 1.0)
        if self._ambiguous and re.search(self._ambiguous, text, re.IGNORECASE):
            return Heard(text, 0.0)
        return Heard(text, discounted(min(part.confidence for part in parts), utterance))
