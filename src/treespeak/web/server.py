"""What each of Treespeak's servers starts from: an app with its guards, and uvicorn to run it."""

import contextlib
import ipaddress
import re
import socket
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from treespeak.errors import TreespeakError

STATIC = Path(__file__).parent / "static"

_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::[0-9]*)?")
_SECURITY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    # A page's address can be its user's only credential.
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "X-Robots-Tag": "noindex",
}
LOOPBACK = "127.0.0.1"


def new_app(title: str, max_bytes: int, schema: str | None = None, local: bool = False) -> FastAPI:
    """An app with the shipped files under /static, and errors as {"error": ...}.

    A TreespeakError becomes status 400, and a body of the wrong shape 422. A `local` app answers
    only under a loopback name, as any page can point its own at 127.0.0.1 (DNS rebinding).
    """
    # FastAPI's documentation pages load their scripts from a CDN.
    app = FastAPI(title=title, docs_url=None, redoc_url=None, openapi_url=schema)
    app.add_middleware(_guard, max_bytes=max_bytes, local=local)
    app.mount("/static", StaticFiles(directory=STATIC))
    app.exception_handler(TreespeakError)(lambda _, error: refusal(str(error), 400))
    app.exception_handler(HTTPException)(lambda _, error: refusal(error.detail, error.status_code))

    @app.exception_handler(RequestValidationError)
    def wrong_shape(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        return refusal(f"{'.'.join(map(str, first['loc']))}: {first['msg']}", 422)

    return app


def refusal(message: str, status: int, **about: int) -> Response:
    # JSON can carry half a surrogate pair into a message, and UTF-8 cannot carry it out.
    return JSONResponse({"error": message.encode(errors="replace").decode(), **about}, status)


def is_loopback(name: str) -> bool:
    """Whether a name or address can only mean this machine.

    >>> [is_loopback(each) for each in ("localhost", "::1", "0.0.0.0", "localhost.example")]
    [True, True, False, False]
    """
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name.lower() == "localhost"


def _guard(app: ASGIApp, max_bytes: int, local: bool) -> ASGIApp:
    """Add the security headers, and refuse a foreign host or a long body, declared or not."""
    too_long = f"the request is over the limit of {max_bytes:,} bytes"

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        size, answer = 0, app

        async def receive_limited() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > max_bytes:
                raise HTTPException(413, too_long)
            return message

        async def send_secured(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_SECURITY_HEADERS)
            await send(message)

        if scope["type"] == "http":
            headers = Headers(scope=scope)
            host, length = _HOST.fullmatch(headers.get("host", "")), headers.get("content-length")
            if local and not (host and is_loopback(host[1] or host[2])):
                answer = refusal("this server answers only as localhost or 127.0.0.1", 403)
            elif length and length.isdecimal() and int(length) > max_bytes:
                answer = refusal(too_long, 413)
        await answer(scope, receive_limited, send_secured)

    return guarded


def listen(host: str = LOOPBACK, port: int = 0) -> socket.socket:
    """A listening socket. Port 0 takes a free port.

    Binding comes before serving so that a command prints its address only once that works.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not host.strip():
        raise TreespeakError("the host is empty; to listen on every interface, give 0.0.0.0")
    try:
        listener = socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise TreespeakError(
            f"cannot listen on {host} port {port}: {cause}; choose another with --host or --port"
        ) from error
    # asyncio sets this only on sockets that it makes. Without it, each reply waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address(listener: socket.socket) -> str:
    """The URL at which a browser reaches the socket."""
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):
        host = socket.gethostname()
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def configure(app: FastAPI) -> uvicorn.Server:
    """A server for the app. It keeps no access log, as addresses can be secrets."""
    quiet: dict[str, Any] = {"log_level": "warning", "access_log": False, "server_header": False}
    return uvicorn.Server(uvicorn.Config(app, ws="none", timeout_graceful_shutdown=5, **quiet))


def serve(app: FastAPI, listener: socket.socket) -> None:
    """Answer requests until interrupted."""
    with listener, contextlib.suppress(KeyboardInterrupt):
        configure(app).run(sockets=[listener])
