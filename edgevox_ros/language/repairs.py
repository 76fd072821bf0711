"""Mending a sentence that makes no sense as it stands: stumbles, and words that the recogniser got nearly right."""

import math
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence

from jellyfish import metaphone
from rapidfuzz import fuzz, process

from edgevox_ros.language.tokens import Token, Tokenizer
from edgevox_ros.language.usage import stem
from edgevox_ros.language.values import NameIndex
from edgevox_ros.skills.lexicon import Lexicon
from edgevox_ros.skills.skill import Value

MAX_NAME_WORDS = 3
MAX_REPEATED_WORDS = 3
# Out of 100. "bathroom" for "bedroom" scores 67, and is another word.
SPELLED_ALIKE, SPELLED_ROUGHLY_ALIKE, CLEAR_LEAD = 85, 60, 5
LEAST_LETTERS, LEAST_SOUNDS = 5, 3
_NO_WORD = re.compile(r"([b-hj-z])\1*")
_STRETCHED = re.compile(r"([a-z])\1{2,}")


class Stumbles:
    """Takes out false starts, repeats and stretched sounds, and mends the recogniser's known slips."""

    def __init__(self, lexicon: Lexicon, tokenizer: Tokenizer, known_words: Container[str]) -> None:
        self._tokenizer, self._known = tokenizer, known_words
        self._number_words = [*lexicon.numbers.small, *lexicon.numbers.scales]
        self._units = lexicon.unit_words
        self._one_letter_words = lexicon.one_letter_words
        self._harmless, self._negations = lexicon.syntax.harmless, lexicon.negations
        heard_as: dict[Value, list[str]] = defaultdict(list)
        for heard, said in lexicon.slips.items():
            heard_as[said].append(heard)
        self._slips = NameIndex(heard_as, tokenizer)

    def __call__(self, tokens: Sequence[Token]) -> list[Token]:
        return self._without_false_starts(self._respelled(self._without_false_starts(tokens)))

    def _without_false_starts(self, tokens: Sequence[Token]) -> list[Token]:
        kept: list[Token] = []
        for token, following in zip(tokens, [*tokens[1:], Token("")], strict=False):
            if not self._is_false_start(token, following):
                kept.append(token)
            for length in range(1, MAX_REPEATED_WORDS + 1):
                words = [each.text for each in kept[-2 * length :]]
                if words[:length] == words[length:] and not any(each.quantity for each in kept[-length:]):
                    del kept[-length:]
        return kept

    def _is_false_start(self, token: Token, following: Token) -> bool:
        word = token.text
        if token.quantity:  # "nine, uh, forty degrees". Without a break, "4 5 degrees" may be one number.
            has_boundary = bool(
                token.quantity.unit or following.after_break or token.text == following.text.split(" ")[0]
            )
            return following.quantity is not None and following.quantity.unit is not None and has_boundary
        if word in self._harmless and following.text in self._units:  # "five more feet"
            return True
        if word in self._units or word in self._one_letter_words:
            return False
        if len(word) > 1 and any(negation.startswith(word) for negation in self._negations):
            return False
        if _NO_WORD.fullmatch(word) and (word not in self._known or len(word) == 1):
            return True
        begun = self._number_words if following.quantity else [following.text]
        return word not in self._known and any(whole.startswith(word) for whole in begun)

    def _respelled(self, tokens: list[Token]) -> list[Token]:
        words, at = [], 0
        while at < len(tokens):
            end, said = next(self._slips.at(tokens, at), (at + 1, tokens[at].raw))
            forms = (_STRETCHED.sub(letters, str(said).lower()) for letters in (r"\1\1", r"\1"))
            word = next((form for form in forms if form in self._known or form in self._units), str(said))
            words.append(", " * (tokens[at].after_break and word not in self._units) + word)
            at = end
        return self._tokenizer(" ".join(words))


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
