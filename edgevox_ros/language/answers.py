"""Reading the answer to a question that a program asked."""

from collections.abc import Sequence

from edgevox_ros.language.patterns import Phrases
from edgevox_ros.language.repairs import NearNames
from edgevox_ros.language.tokens import Token
from edgevox_ros.language.understanding import Interpreter
from edgevox_ros.language.values import NameIndex

YES_NO, CHOICE, NUMBER, NAME, TEXT = KINDS = ("yes_no", "choice", "number", "name", "text")
MAX_NAME_WORDS = 3


class AnswerReader:
    def __init__(self, interpreter: Interpreter, kind: str, choices: Sequence[str]) -> None:
        self._interpreter, self._kind = interpreter, kind
        tokenizer, lexicon = interpreter.tokenizer, interpreter.lexicon
        self._phrases = {key: Phrases(pattern, tokenizer) for key, pattern in lexicon.answers}
        self._choices = NameIndex({choice: [choice] for choice in choices}, tokenizer, lexicon.syntax.name_endings)
        self._mend = NearNames([self._choices], interpreter.parser.known | self._phrases["name_leads"].words)

    def __call__(self, text: str) -> str | float | None:
        """None unless the words give exactly one answer."""
        if self._kind == TEXT:
            return text.strip() or None
        tokens = self._interpreter.tokenizer(text)
        chosen = self._chosen(tokens)
        is_negated = any(token.text in self._interpreter.lexicon.negations for token in tokens)
        if chosen and len(self._interpreter.tokenizer.phrase(chosen)) == len(tokens):
            return chosen  # even if the choice itself is "no" or "maybe"
        if self._has("unsure", tokens):
            return None
        if self._kind == YES_NO:
            start = 0 if self._has("yes", tokens[:1]) else self._interpreter.parser.padding.skip(tokens)
            if self._phrases["no"].ends(tokens, start):
                return None if self._has("yes", tokens[start : start + 2]) and len(tokens) == 2 else "no"
            return "yes" if self._has("yes", tokens) and not is_negated else None
        if is_negated:
            return None
        if self._kind == NUMBER:
            numbers = [token.quantity.value for token in tokens if token.quantity]
            return numbers[0] if len(numbers) == 1 else None
        return chosen or (self._name(tokens) if self._kind == NAME else None)

    def _has(self, key: str, tokens: Sequence[Token]) -> bool:
        return any(self._phrases[key].ends(tokens, at) for at in range(len(tokens)))

    def _chosen(self, tokens: Sequence[Token]) -> str | None:
        tokens, found, at = self._mend(tokens), set(), 0
        while at < len(tokens):  # the longest wins, so "iced tea" is not also "tea"
            at, value = next(self._choices.at(tokens, at), (at + 1, ""))
            found |= {str(value)} - {""}
        return found.pop() if len(found) == 1 else None

    def _name(self, tokens: Sequence[Token]) -> str | None:
        tokens, parser = tokens[self._phrases["name_leads"].skip(tokens) :], self._interpreter.parser
        is_no_name = any(token.quantity or token.text in parser.never_values for token in tokens)
        if is_no_name or not 0 < len(tokens) <= MAX_NAME_WORDS or parser.filler.skip(tokens) == len(tokens):
            return None
        return " ".join(token.raw[0].upper() + token.raw[1:] for token in tokens)
