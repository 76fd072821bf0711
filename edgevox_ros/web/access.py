"""Who may open the cockpit."""

import hmac
import os
import re
import secrets
from collections.abc import Mapping

from edgevox_ros.errors import SetupError

TOKEN_VARIABLE = "EDGEVOX_WEB_TOKEN"  # not a ROS parameter, which every node could read
LOOPBACK = "127.0.0.1"
COMMAND, WATCH = "command", "watch"
_OWN_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?")  # any port, since a tunnel may use another


def tokens() -> dict[str, str]:
    """By role. Child processes get the same ones, so a link outlasts a restart of the web node."""
    secret = os.environ.setdefault(TOKEN_VARIABLE, secrets.token_urlsafe(24))
    if not re.fullmatch(r"[\w-]{20,200}", secret, re.ASCII):
        raise SetupError(f"{TOKEN_VARIABLE} must be 20 to 200 letters, digits, - or _; or unset it for a random one")
    return {COMMAND: secret, WATCH: hmac.new(secret.encode(), WATCH.encode(), "sha256").hexdigest()[:32]}


def link(port: int, role: str = COMMAND) -> str:
    return f"http://localhost:{port}/?token={tokens()[role]}"


def links(port: int) -> str:
    return f"Cockpit:             {link(port)}\nWatch and stop only: {link(port, WATCH)}"


def role_of(headers: Mapping[str, str], token: str) -> str | None:
    """None unless the request has a token, and comes from our own page or from no page at all."""
    host = headers.get("host", "").lower()
    if not _OWN_HOST.fullmatch(host) or headers.get("origin", f"http://{host}") != f"http://{host}":
        return None
    return next((role for role, own in tokens().items() if hmac.compare_digest(token.encode(), own.encode())), None)
