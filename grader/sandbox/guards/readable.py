"""The places that Python needs to read, without those where anything else may be kept."""

import os
import sys
from collections.abc import Iterator

_INSTALLED = ("site-packages", "dist-packages")
_SYSTEM_DATA = (
    "/dev/urandom",
    "/dev/zero",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/etc/mime.types",
    "/usr/lib/locale",
    "/usr/share/zoneinfo",
)


def library_folders() -> list[str]:
    """The standard library's folders. They may be listed, but see `standard_library`."""
    # On Windows the path also holds the installation itself, with everything below it.
    return [each for each in sys.path if os.path.exists(each) and each != sys.base_prefix]


def standard_library() -> Iterator[str]:
    """The library piece by piece, because installed packages often live inside its folder."""
    for folder in library_folders():
        names = os.listdir(folder) if os.path.isdir(folder) else []
        if any(name in _INSTALLED for name in names):
            yield from (os.path.join(folder, name) for name in names if name not in _INSTALLED)
        else:
            yield folder


def system_files() -> Iterator[str]:
    """The shared libraries behind modules such as zlib and sqlite3, and the data they use."""
    yield from _SYSTEM_DATA
    yield os.path.join(sys.base_prefix, "share", "zoneinfo")
    for folder in _shared_library_folders():
        names = os.listdir(folder) if os.path.isdir(folder) else []
        if any(name.startswith("python") for name in names):
            libraries = (name for name in names if ".so" in name or name.endswith(".dylib"))
            yield from (os.path.join(folder, name) for name in libraries)
        else:
            yield folder


def _shared_library_folders() -> set[str]:
    if os.name == "nt":
        return set()  # there "lib" is the standard library, with site-packages in it
    folders = {os.path.join(sys.base_prefix, "lib")}
    if os.path.exists("/proc/self/maps"):
        # Each distribution keeps them somewhere else: look where the C library came from.
        with open("/proc/self/maps", errors="surrogateescape") as maps:
            files = {line.split(maxsplit=5)[-1].strip() for line in maps}
        system = ("libc.so", "libc-", "ld-musl", "libffi")
        folders |= {os.path.dirname(f) for f in files if os.path.basename(f).startswith(system)}
    return folders
