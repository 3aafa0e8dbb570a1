"""Open the port, and work out under which addresses the app may be asked for."""

import ipaddress
import logging
import secrets
import socket
import webbrowser
from collections.abc import Sequence
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

from waitress.server import create_server

from grader.apps.review.access import AccessControl, Marker
from grader.apps.review.app import create_app
from grader.apps.review.state import AppState
from grader.core.errors import UsageError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642  # the same each time, so that an open page outlives a restart
_MOST_BYTES = 8 << 20  # of a request


class Address(NamedTuple):
    listener: socket.socket
    own: str  # the origin to use on this machine
    public: str  # and the one for assistants
    origins: frozenset[str]

    def link(self, secret: str, *, is_public: bool = False) -> str:
        return f"{self.public if is_public else self.own}/?key={secret}"

    @property
    def is_in_the_clear(self) -> bool:
        is_local = ipaddress.ip_address(self.listener.getsockname()[0]).is_loopback
        return not (is_local or self.public.startswith("https:"))


def listen(host: str, port: int | None, url: str = "") -> Address:
    """Without a port, the usual one if it is free. `url` is that of a proxy in front."""
    proxy = [_origin_of(url)] if url else []
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, OverflowError, TypeError) as error:
        if port is None:
            return listen(host, 0, url)
        cause = str(error).partition(" (while")[0]
        where = f"{host}, port {port}" if port else host
        raise UsageError(f"can't listen on {where}: {cause}") from None
    bound, port = listener.getsockname()[:2]
    address, here = ipaddress.ip_address(bound), "::1" if ":" in host else LOOPBACK
    names = [host, bound, "localhost"] if address.is_loopback else [host, bound]
    if address.is_unspecified:
        names = [here, "localhost", *_own_names()]
    origins = [_origin_of(f"http://{f'[{n}]' if ':' in n else n}:{port}") for n in names]
    public = origins[2] if address.is_unspecified else origins[0]
    return Address(listener, origins[0], (*proxy, public)[0], frozenset((*origins, *proxy)))


def serve(state: AppState, markers: Sequence[Marker], address: Address, *, opens: bool) -> None:
    """Until Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a short wait is no news
    app = AccessControl(
        create_app(state), markers, address.origins, ticket := secrets.token_urlsafe(24)
    )
    Thread(target=state.watch, daemon=True).start()
    if opens:  # in a thread, since it may wait for the browser
        Thread(target=webbrowser.open, args=(address.link(ticket),), daemon=True).start()
    create_server(
        app, sockets=[address.listener], threads=8, max_request_body_size=_MOST_BYTES, ident=""
    ).run()


def _own_names() -> list[str]:
    name = socket.gethostname()
    try:
        whole, others, addresses = socket.gethostbyname_ex(name)
    except OSError:
        return [name]
    return [name, f"{name}.local", whole, *others, *addresses]


def _origin_of(url: str) -> str:
    """As a browser writes it."""
    try:
        parts = urlsplit(url.lower())
        usual, port = {"http": 80, "https": 443}[parts.scheme], parts.port
    except (KeyError, ValueError):
        parts = None
    if not (parts and parts.hostname) or parts.path.strip("/") or "@" in parts.netloc:
        raise UsageError(f"--url needs an address such as https://marks.example.org, not `{url}`")
    host = parts.netloc.removesuffix(f":{usual}") if port == usual else parts.netloc
    return f"{parts.scheme}://{host}"
