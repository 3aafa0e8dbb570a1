"""Serve a site to this machine only."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from grader.core.errors import UsageError

USUAL_PORT = 8000


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        # On Windows the registry may call it plain text, and then no browser runs it.
        return "text/javascript" if str(path).endswith(".js") else super().guess_type(path)

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all of the editor's modules at once

    def handle_error(self, request: Any, client_address: Any) -> None:
        """Stays silent: browsers often leave in the middle of a download."""


def open_server(folder: Path, port: int | None) -> ThreadingHTTPServer:
    """Without a port, the usual one if it is free. Work is kept for each port apart."""
    handler = partial(_Handler, directory=str(folder))
    try:
        return _Server(("127.0.0.1", USUAL_PORT if port is None else port), handler)
    except (OSError, OverflowError) as error:
        if port is None:
            return open_server(folder, 0)
        raise UsageError(f"can't serve on port {port}: {error}") from None
