"""Headless Chromium, and plain WebSocket clients, for the cockpit."""

import json
import shutil
import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from edgevox_ros.web.access import COMMAND, tokens


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def chromium(microphone_file=None, env=None):
    """Its microphone is the file, played once, or else the sound server's."""
    if not (program := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs Chromium: sudo apt-get install chromium")
    args = [
        "--use-fake-ui-for-media-stream",
        "--disable-gpu",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost",
    ]
    if microphone_file:
        args += ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={microphone_file}%noloop"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=args, env=env)
        yield browser
        browser.close()


def client(port, role=COMMAND, token=None, **options):
    return connect(
        f"ws://localhost:{port}/ws?token={tokens()[role] if token is None else token}", proxy=None, **options
    )


def news(connection, kind, is_it=lambda data: True):
    while True:
        message = connection.recv(timeout=20)
        if isinstance(message, str) and (item := json.loads(message))["kind"] == kind and is_it(item["data"]):
            return item["data"]
