"""The one folder that a submission may write in."""

import errno
import os
from collections.abc import Iterable
from contextlib import suppress

_SHORTAGES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EMFILE, errno.ENFILE, errno.ENOMEM)


def create(temporary_folder: str) -> str:
    """Make a private folder with the scratch folder in it, and return the latter."""
    # `WORKING_FOLDER_PATTERN` describes this path.
    private = os.path.join(os.path.realpath(temporary_folder), f"grader-{os.urandom(8).hex()}")
    os.mkdir(private, 0o700)
    os.mkdir(scratch := os.path.join(private, "scratch"), 0o700)
    return scratch


def fill(scratch: str, files: Iterable[tuple[str, bytes]]) -> None:
    """Leaves out a name that is taken, or that this system does not allow. `name/` is a folder."""
    for name, content in files:
        path = os.path.join(scratch, name)
        try:
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(path, "xb") as file:
                file.write(content)
        except (OSError, ValueError) as error:
            if getattr(error, "errno", None) in _SHORTAGES:
                raise


def replace(folder: str, files: Iterable[tuple[str, str | None]]) -> None:
    """Whatever the code has done to them. Without a text, the file is removed."""
    for name, text in files:
        with suppress(OSError):
            _unlink(os.path.join(folder, name))
        if text is not None:
            fill(folder, [(name, text.encode())])


def clear(folder: str) -> None:
    """Empty a folder, however deep its tree and whatever modes were given to it."""
    while os.listdir(folder):
        for entry in list(os.scandir(folder)):
            if _is_real_folder(entry):
                _dissolve(entry.path, folder)
            else:
                _unlink(entry.path)


def remove(scratch: str) -> None:
    private = os.path.dirname(scratch)
    clear(private)
    os.rmdir(private)


def _dissolve(folder: str, into: str) -> None:
    """Remove a folder by moving its subfolders up: no recursion, and no path grows long."""
    _unlock(folder)
    for entry in list(os.scandir(folder)):
        if _is_real_folder(entry):
            _unlock(entry.path)
            os.rename(entry.path, os.path.join(into, os.urandom(8).hex()))
        else:
            _unlink(entry.path)
    os.rmdir(folder)


def _is_real_folder(entry: os.DirEntry[str]) -> bool:
    # A Windows junction says that it is a folder, but leads elsewhere as a link does.
    return entry.is_dir(follow_symlinks=False) and not (
        os.name == "nt" and getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", False)
    )


def _unlock(path: str) -> None:
    with suppress(OSError):
        os.chmod(path, 0o700)


def _unlink(path: str) -> None:
    if os.name == "nt" and not os.path.islink(path):
        _unlock(path)  # Windows won't remove a read-only file
    os.unlink(path)
