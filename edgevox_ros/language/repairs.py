"""Mending a sentence that makes no sense as it stands: stumbles, and words that the recogniser got nearly right."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from jellyfish import metaphone
from rapidfuzz import fuzz, process

from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.usage import stem
from edgevox_ros.language.values import NameIndex
from edgevox_ros.skills.lexicon import Lexicon

MAX_NAME_WORDS = 3
MAX_REPEATED_WORDS = 3
# Out of 100. "bathroom" for "bedroom" scores 67, and is another word.
SPELLED_ALIKE, SPELLED_ROUGHLY_ALIKE, CLEAR_LEAD = 85, 60, 5
LEAST_LETTERS, LEAST_SOUNDS = 5, 3


class Stumbles:
    def __init__(self, lexicon: Lexicon, tokenizer: Tokenizer, known_words: Container[str]) -> None:
        self._tokenizer, self._known = tokenizer, known_words
        self._number_words = [*lexicon.numbers.small, *lexicon.numbers.scales]
        self._slips = NameIndex(
            {said: [w for w in lexicon.slips if lexicon.slips[w] == said] for said in lexicon.slips.values()}, tokenizer
        )

    def __call__(self, tokens: Sequence[Token]) -> list[Token]:
        kept: list[Token] = []
        for at, token in enumerate(tokens):
            if not self._is_false_start(token, tokens[at + 1] if at + 1 < len(tokens) else Token("")):
                kept.append(token)
            for length in range(1, MAX_REPEATED_WORDS + 1):
                words = [each.text for each in kept[-2 * length :]]
                if words[:length] == words[length:] and not any(each.quantity for each in kept[-length:]):
                    del kept[-length:]
        return self._without_slips(kept)

    def _is_false_start(self, token: Token, following: Token) -> bool:
        if token.quantity:  # "nine, uh, forty degrees". Without a break, "4 5 degrees" may be one number.
            has_boundary = bool(token.quantity.unit or following.after_break)
            return following.quantity is not None and following.quantity.unit is not None and has_boundary
        if token.text in self._known and not (len(token.text) == 1 and following.after_break):
            return False
        begins_next = following.text.startswith(token.text) and not following.quantity
        begins_number = following.quantity is not None and any(w.startswith(token.text) for w in self._number_words)
        return begins_next or begins_number or (len(set(token.text)) == 1 and len(token.text) > 2)

    def _without_slips(self, tokens: list[Token]) -> list[Token]:
        words, at, is_changed = [], 0, False
        while at < len(tokens):
            end, said = next(self._slips.at(tokens, at), (at + 1, None))
            words.append(", " * tokens[at].after_break + str(said or tokens[at].raw))
            at, is_changed = end, is_changed or said is not None
        return self._tokenizer(" ".join(words)) if is_changed else tokens


class NearNames:
    """Puts a known name in place of unknown words that sound like it, and clearly like no other."""

    def __init__(self, indexes: Iterable[NameIndex], known_words: Container[str]) -> None:
        self._known = known_words
        self._names = {"".join(phrase): (phrase, value) for index in indexes for phrase, value in index.values.items()}
        self._spellings = list(self._names)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for spelling in self._spellings:
            self._by_sound[metaphone(spelling)].append(spelling)

    def __call__(self, tokens: Sequence[Token]) -> list[Token]:
        mended = list(tokens)
        for at in reversed(range(len(tokens))):
            if at < len(mended) and not mended[at].quantity and mended[at].text not in self._known:
                spans = [(a, a + n) for n in range(1, MAX_NAME_WORDS + 1) for a in range(max(at + 1 - n, 0), at + 1)]
                found = [(*self._match(mended[a:b]), a, b) for a, b in spans if b <= len(mended)]
                score, phrase, start, end = max(found, key=lambda each: each[0])
                if score:
                    mended[start:end] = [Token(word, raw=word) for word in phrase]
        return mended

    def _match(self, tokens: Sequence[Token]) -> tuple[float, tuple[str, ...]]:
        heard = "".join(token.text for token in tokens)
        if any(token.quantity for token in tokens):
            return 0, ()
        if exact := next((form for form in (heard, stem(heard), f"{heard}s") if form in self._names), None):
            return math.inf, self._names[exact][0]
        scores: dict[str, float] = {}
        if len(heard) >= LEAST_LETTERS:
            close = process.extract(heard, self._spellings, scorer=fuzz.ratio, score_cutoff=SPELLED_ALIKE)
            scores = {spelling: score for spelling, score, _ in close}
        if len(sound := metaphone(heard)) >= LEAST_SOUNDS and len(heard) >= LEAST_LETTERS:
            for spelling in self._by_sound.get(sound, ()):
                if (score := fuzz.ratio(heard, spelling)) >= SPELLED_ROUGHLY_ALIKE:
                    scores[spelling] = score + SPELLED_ALIKE - SPELLED_ROUGHLY_ALIKE
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None:
            return 0, ()
        phrase, value = self._names[best]
        if " ".join(phrase) in " ".join(token.text for token in tokens) and len(tokens) > len(phrase):
            return 0, ()  # that would drop a word, not mend one
        has_rival = any(self._names[s][1] != value and scores[best] - score < CLEAR_LEAD for s, score in scores.items())
        return (0, ()) if has_rival else (fuzz.ratio(heard, best), phrase)
