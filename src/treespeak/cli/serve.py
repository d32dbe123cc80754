"""`treespeak serve`."""

import sys

from treespeak.cli.options import command


@command("serve")
def serve(*, host: str = "127.0.0.1", port: int = 8011) -> None:
    """Serve the playground and its JSON API until interrupted."""
    from treespeak.web import server
    from treespeak.web.application import is_loopback
    from treespeak.web.playground.api import playground_app

    with server.listen(host, port) as listener:
        app = playground_app(local_only=is_loopback(listener.getsockname()[0]))
        address = server.address(listener)
        print(f"The playground is at {address}; Ctrl+C stops it.", file=sys.stderr, flush=True)
        server.serve(app, listener)
