"""The open pages, and what each is still to be sent. Use it on the server's loop only."""

import asyncio
import json
from collections import deque
from typing import Any

MAX_TURNS = 60
MAX_WAITING_FRAMES = 25


def _keep(news: dict[str, str], key: str, text: str) -> None:
    news[key] = text
    for old in [each for each in news if each.startswith("turn ")][:-MAX_TURNS]:
        del news[old]


class Viewer:
    """Only the newest of each kind of news waits for it, so a slow one holds nobody up and takes no more memory."""

    def __init__(self, role: str, news: dict[str, str]) -> None:
        self.role, self.wants_camera = role, False
        self._news, self._sound = dict(news), deque[bytes](maxlen=MAX_WAITING_FRAMES)
        self._has_mail = asyncio.Event()

    def post(self, key: str, text: str) -> None:
        _keep(self._news, key, text)
        self._has_mail.set()

    def tell(self, kind: str, data: Any) -> None:
        self.post(kind, json.dumps({"kind": kind, "data": data}))

    def play(self, frame: bytes) -> None:
        self._sound.append(frame)
        self._has_mail.set()

    async def next(self) -> str | bytes:
        while not (self._sound or self._news):
            self._has_mail.clear()
            await self._has_mail.wait()
        return self._sound.popleft() if self._sound else self._news.pop(next(iter(self._news)))


class Audience:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self.holder: Viewer | None = None  # of the microphone
        self._news: dict[str, str] = {}

    def join(self, role: str) -> Viewer:
        self.viewers.add(viewer := Viewer(role, self._news))
        viewer.tell("role", role)
        self._tell_of_microphone(viewer)
        return viewer

    def leave(self, viewer: Viewer) -> None:
        self.viewers.discard(viewer)
        self.hold(viewer, False)

    def hold(self, viewer: Viewer, is_wanted: bool) -> None:
        if self.holder in (None, viewer):
            self.holder = viewer if is_wanted else None
        for each in self.viewers:
            self._tell_of_microphone(each)

    def tell(self, kind: str, data: Any) -> None:
        key, text = f"turn {data['id']}" if kind == "turn" else kind, json.dumps({"kind": kind, "data": data})
        if kind != "photo":
            _keep(self._news, key, text)
        for viewer in self.viewers:
            if kind != "photo" or viewer.wants_camera:
                viewer.post(key, text)

    def play(self, frame: bytes) -> None:
        if self.holder:
            self.holder.play(frame)

    def _tell_of_microphone(self, viewer: Viewer) -> None:
        viewer.tell("microphone", "free" if self.holder is None else "yours" if self.holder is viewer else "taken")
