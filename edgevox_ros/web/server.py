"""The page and its WebSocket, on one port."""

import asyncio
import base64
import contextlib
import hashlib
import socket
import time
from pathlib import Path
from typing import Protocol

import uvicorn
from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError

from edgevox_ros.agent.rate_limit import RateLimit
from edgevox_ros.audio.frames import FRAME_SAMPLES
from edgevox_ros.errors import SetupError
from edgevox_ros.language.understanding import MAX_CHARACTERS
from edgevox_ros.schema import Schema
from edgevox_ros.web.access import COMMAND, LOOPBACK, role_of
from edgevox_ros.web.audience import Audience, Viewer

MAX_VIEWERS_A_ROLE, MAX_MESSAGE_BYTES, MAX_MESSAGES_PER_S, MAX_FRAMES_PER_S = 16, 8192, 20, 150
FRAME_BYTES = 2 * FRAME_SAMPLES
HOLD_WITHOUT_SOUND_S = 1.0  # later sound would be a backlog of old orders
POLICY_VIOLATION = 1008


class Robot(Protocol):
    def stop(self) -> None: ...

    def command(self, text: str) -> None: ...

    def hear(self, heard: bytes, played: bytes, is_first: bool) -> None: ...


class Message(Schema):
    """From a page."""

    stop: bool = False
    text: str = Field("", max_length=MAX_CHARACTERS, pattern="^[^\\x00]*$")
    microphone: bool | None = None
    camera: bool | None = None


def _page() -> Response:
    """One response, so that nothing is served without a token. Its policy lets it load nothing else."""
    html, style, script, worklet = (
        Path(__file__).with_name(name).read_text("utf-8")
        for name in ("cockpit.html", "cockpit.css", "cockpit.js", "worklet.js")
    )
    script_hash, style_hash = (base64.b64encode(hashlib.sha256(t.encode()).digest()).decode() for t in (script, style))
    policy = (
        f"default-src 'none'; script-src 'sha256-{script_hash}' blob:; style-src 'sha256-{style_hash}'; "
        "img-src data:; connect-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    )
    html = html.replace("/*style*/", style).replace("/*worklet*/", worklet).replace("/*script*/", script)
    headers = {"Content-Security-Policy": policy, "Referrer-Policy": "no-referrer", "Cache-Control": "no-store"}
    return Response(html, headers=headers, media_type="text/html")


class Server:
    def __init__(self, port: int, robot: Robot) -> None:
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except OSError as error:
            raise SetupError(f"cannot listen on port {port}: {error.strerror}; set web.port to another") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.audience, self.loop = Audience(), asyncio.new_event_loop()
        self._robot, self._page = robot, _page()
        app = FastAPI(openapi_url=None)
        app.get("/")(self._show)
        app.websocket("/ws")(self._connect)
        limits = uvicorn.Config(
            app,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            log_level="critical",  # its lines hold the token
            timeout_graceful_shutdown=1,
        )
        self._server = uvicorn.Server(limits)

    def serve(self) -> None:
        self.loop.run_until_complete(self._server.serve([self._socket]))

    def close(self) -> None:
        self._server.should_exit = True

    async def _show(self, request: Request, token: str = "") -> Response:
        if role_of(request.headers, token):
            return self._page
        return Response("Open the whole link that edgevox_ros printed when it started.", 403, media_type="text/plain")

    async def _connect(self, connection: WebSocket, token: str = "") -> None:
        role = role_of(connection.headers, token)
        if not role or sum(viewer.role == role for viewer in self.audience.viewers) >= MAX_VIEWERS_A_ROLE:
            await connection.close(POLICY_VIOLATION)
            return
        viewer, sending = self.audience.join(role), None
        try:
            await connection.accept()
            sending = asyncio.create_task(self._send(connection, viewer))
            reason = await self._receive(connection, viewer)
        finally:
            self.audience.leave(viewer)
            if sending:
                sending.cancel()
        if reason:
            await connection.close(POLICY_VIOLATION, reason)

    async def _send(self, connection: WebSocket, viewer: Viewer) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # it has gone
            while True:
                news = await viewer.next()
                await (connection.send_text(news) if isinstance(news, str) else connection.send_bytes(news))

    async def _receive(self, connection: WebSocket, viewer: Viewer) -> str:
        """Until the page goes, or breaks a rule. It gives that rule."""
        audience, heard_s, is_first = self.audience, 0.0, True
        messages, frames = RateLimit(MAX_MESSAGES_PER_S, time.monotonic), RateLimit(MAX_FRAMES_PER_S, time.monotonic)
        while True:
            try:
                left_s = heard_s + HOLD_WITHOUT_SOUND_S - time.monotonic() if audience.holder is viewer else None
                received = await asyncio.wait_for(connection.receive(), left_s)
            except asyncio.TimeoutError:
                audience.hold(viewer, False)
                continue
            if received["type"] == "websocket.disconnect":
                return ""
            if (sound := received.get("bytes")) is not None:
                if len(sound) != 2 * FRAME_BYTES or not frames.allows():
                    return f"sound is at most {MAX_FRAMES_PER_S} messages a second, of {2 * FRAME_BYTES} bytes each"
                if audience.holder is viewer:
                    self._robot.hear(sound[:FRAME_BYTES], sound[FRAME_BYTES:], is_first)
                    heard_s, is_first = time.monotonic(), False
                continue
            try:
                message = Message.model_validate_json(received["text"])
            except ValidationError:
                return (
                    f"expected JSON with stop, text, microphone or camera; text has {MAX_CHARACTERS} characters at most"
                )
            if message.stop:
                self._robot.stop()
            if not messages.allows():
                return f"at most {MAX_MESSAGES_PER_S} messages a second"
            if (message.text or message.microphone) and viewer.role != COMMAND:
                return "this link can only watch and stop"
            if message.text.strip():
                self._robot.command(message.text)
            if message.camera is not None:
                viewer.wants_camera = message.camera
            if message.microphone is not None:
                audience.hold(viewer, message.microphone)
                heard_s, is_first = time.monotonic(), True
