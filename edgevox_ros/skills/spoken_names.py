"""Names and choices as a language speaks them, for the `spoken` filter of replies."""

import re
from collections.abc import Mapping
from typing import Any

from edgevox_ros.errors import SetupError, unknown
from edgevox_ros.skills.lexicon import Lexicon

PHRASE_PREFIX = "spoken:"  # a profile keeps them among its phrases
_USE = re.compile(r"""\|\s*spoken\b(?:\(\s*['"](\w*)['"]\s*\))?(?!\()""")


class SpokenNames:
    def __init__(self, names: Mapping[str, str], lexicon: Lexicon) -> None:
        """`names` has each one's phrases, parted by "|", the first with its article: {"kitchen": "die Küche"}."""
        self._forms = lexicon.name_forms
        self._phrases = {name: phrases.split("|") for name, phrases in names.items()}
        self._articles = {form[key] for form in self._forms.values() for key in form if key and " " not in form[key]}

    @classmethod
    def of(cls, phrases: Mapping[str, str], lexicon: Lexicon) -> "SpokenNames":
        keys = (key for key in phrases if key.startswith(PHRASE_PREFIX))
        return cls({key.removeprefix(PHRASE_PREFIX): phrases[key] for key in keys}, lexicon)

    def __call__(self, name: str) -> str:
        return self.split(self._phrases[name][0])[1] if name in self._phrases else name

    def split(self, words: str) -> tuple[str, str]:
        """The article, and the rest."""
        for article in filter(None, self._articles):
            if words.lower().startswith(lead := _lead(article)):
                return article, words[len(lead) :]
        return "", words

    def bound(self, templates: Any) -> Any:
        """With the names written into each use of the filter, so that a template needs nothing else to render."""
        if isinstance(templates, dict):
            return {key: self.bound(item) for key, item in templates.items()}
        if isinstance(templates, list):
            return [self.bound(item) for item in templates]
        return _USE.sub(lambda use: self._filter(use[1] or ""), templates) if isinstance(templates, str) else templates

    def _filter(self, form: str) -> str:
        if form and form not in self._forms:
            raise SetupError(f"the filter spoken: {unknown('form', form, self._forms)}")
        leads = {article: _lead(words) for article, words in self._forms.get(form, {}).items()}
        names = {}
        for name, phrases in self._phrases.items():
            article, rest = self.split(phrases[0])
            lead = leads.get(article, "")
            # A phrase that begins as the form does gives it whole: "den roten Würfel" for "der rote Würfel".
            names[name] = next((phrase for phrase in phrases if lead and phrase.startswith(lead)), lead + rest)
        return f"| spoken(names={names!r}, other={leads.get('', '')!r})"


def _lead(words: str) -> str:
    return words if not words or words.endswith("'") else f"{words} "
