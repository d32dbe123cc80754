"""Refusing requests that reach a loopback server under another name.

Any web page can point its own name at 127.0.0.1 (DNS rebinding) and then read the replies.
"""

import ipaddress
import re

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::[0-9]*)?")


def is_loopback(name: str) -> bool:
    """Whether a name or address can only mean this machine.

    >>> [is_loopback(each) for each in ("localhost", "::1", "0.0.0.0", "localhost.example")]
    [True, True, False, False]
    """
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name.lower() == "localhost"


def local_names_only(app: ASGIApp) -> ASGIApp:
    """Answer 403 unless the Host header names loopback."""
    refusal = JSONResponse({"error": "this server answers only as localhost or 127.0.0.1"}, 403)

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            host = _HOST.fullmatch(Headers(scope=scope).get("host", ""))
            if not host or not is_loopback(host[1] or host[2]):
                return await refusal(scope, receive, send)
        return await app(scope, receive, send)

    return guarded
