"""The service worker, with the list of all that it keeps for a visit without a network."""

import json
from collections.abc import Mapping
from pathlib import Path

from grader.apps.site import libraries
from grader.apps.site.published import digest
from grader.core.files import MIB

NAME = "offline.js"
_LARGEST_EXTRA = 2 * MIB  # of a file beside a statement
_NEEDED = (".html", ".pickle")
_FOR_A_PAGE = (*_NEEDED, ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")


def service_worker(files: Mapping[str, bytes], *, is_self_hosted: bool) -> bytes:
    """Its list changes with any file, which is how a browser learns of a new export."""
    homes = {each: each.home("", is_self_hosted=is_self_hosted) for each in libraries.pinned()}
    shared = [home + file for library, home in homes.items() for file in library.files]
    shared += (name for name in files if name.startswith("assets/"))
    others = {
        name: digest({name: data})
        for name, data in files.items()
        if name.lower().endswith(_FOR_A_PAGE)
        and (len(data) <= _LARGEST_EXTRA or name.endswith(_NEEDED))
    }
    script = Path(__file__).with_name("templates").joinpath(NAME).read_text("utf-8")
    lists = f"const SHARED = {json.dumps(shared)};\nconst OTHERS = {json.dumps(others)};\n"
    return f"{lists}\n{script}".encode()
