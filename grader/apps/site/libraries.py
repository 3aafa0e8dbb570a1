"""Pyodide and the editor: pinned, and either left on their CDN or copied from npm."""

import base64
import hashlib
import io
import json
import os
import tarfile
import urllib.request
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from grader.core.errors import InputError, UsageError
from grader.core.files import MIB, cache_folder, write_bytes

CDN = "https://cdn.jsdelivr.net"
_LARGEST_PACKAGE = 32 * MIB


class Library(NamedTuple):
    name: str
    version: str
    files: tuple[str, ...]  # the first is the one to import
    integrity: str  # of the package, as npm gives it

    @property
    def folder(self) -> str:
        """With the version in it, so that no browser keeps using an older copy."""
        return f"libraries/{self.name}@{self.version}/"

    @property
    def on_cdn(self) -> str:
        if self.name == "pyodide":
            return f"{CDN}/pyodide/v{self.version}/full/"
        return f"{CDN}/npm/{self.name}@{self.version}/"

    def home(self, root: str, *, is_self_hosted: bool) -> str:
        """Where its files are, for a page from which `root` leads to the top of the site."""
        return root + self.folder if is_self_hosted else self.on_cdn


def pinned() -> list[Library]:
    pins = json.loads(Path(__file__).with_name("pins.json").read_bytes())
    return [Library(n, p["version"], tuple(p["files"]), p["integrity"]) for n, p in pins.items()]


def copies(library: Library) -> Iterator[tuple[str, bytes]]:
    with tarfile.open(fileobj=io.BytesIO(_package(library))) as package:
        for member in package:
            name = member.name.partition("/")[2]
            is_wanted = name in library.files or name in ("LICENSE", "package.json")
            if is_wanted and (file := package.extractfile(member)):
                yield library.folder + name, file.read()


def _package(library: Library) -> bytes:
    """From the cache if it can, so that a second export needs no network."""
    file = f"{library.name.rpartition('/')[2]}-{library.version}.tgz"
    kept = (folder := cache_folder()) and folder / "npm" / file
    with suppress(OSError):
        if kept and _integrity(data := kept.read_bytes()) == library.integrity:
            return data
    registry = os.environ.get("NPM_CONFIG_REGISTRY") or os.environ.get("npm_config_registry")  # noqa: SIM112
    url = f"{(registry or 'https://registry.npmjs.org').rstrip('/')}/{library.name}/-/{file}"
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            data = bytes(response.read(_LARGEST_PACKAGE))
    except (OSError, ValueError, HTTPException) as error:
        raise UsageError(f"can't download this for --self-host: {error}", url) from None
    if _integrity(data) != library.integrity:
        raise UsageError("this is not the package that is pinned; nothing was written", url)
    with suppress(InputError):
        if kept:
            write_bytes(kept, data)
    return data


def _integrity(data: bytes) -> str:
    return "sha512-" + base64.b64encode(hashlib.sha512(data).digest()).decode()
