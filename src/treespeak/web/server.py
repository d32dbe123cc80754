"""Running an app with uvicorn, on loopback unless told otherwise."""

import contextlib
import socket
from typing import Any

import uvicorn
from fastapi import FastAPI

from treespeak.errors import TreespeakError

LOOPBACK = "127.0.0.1"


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
