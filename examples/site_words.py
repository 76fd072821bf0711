"""A processor that swaps words, for a site's own jargon. The same class serves both directions:

stt:
  ros__parameters:
    text_processors: ["examples/site_words.py:Swap:galley=kitchen;mess=living room"]
tts:
  ros__parameters:
    text_processors: ["examples/site_words.py:Swap:kitchen=galley;living room=mess"]
"""

import re


class Swap:
    def __init__(self, argument: str) -> None:
        self._swaps = dict(pair.split("=") for pair in argument.lower().split(";"))
        self._words = re.compile(rf"\b({'|'.join(map(re.escape, self._swaps))})\b", re.IGNORECASE)

    def __call__(self, text: str) -> str:
        return self._words.sub(lambda found: self._swaps[found[0].lower()], text)
