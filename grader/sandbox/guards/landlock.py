"""Landlock: which files a process may open. The constants are from linux/landlock.h."""

import errno
import os
import struct
import sys
from collections.abc import Iterable

from grader.sandbox.guards.libc import Kernel

assert sys.platform == "linux"

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # on x86-64 and arm64 alike
_ASK_VERSION = 1
_PATH_BENEATH = 1

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 0, 1 << 1, 1 << 2, 1 << 3
_MAKE_CHAR, _MAKE_BLOCK, _TRUNCATE = 1 << 6, 1 << 11, 1 << 14
_FILE_RIGHTS = _WRITE_FILE | _READ_FILE | _TRUNCATE  # the others apply to folders only


def version(kernel: Kernel) -> int:
    """0 if this kernel has no Landlock."""
    try:
        return kernel.call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0


def build_ruleset(
    kernel: Kernel, abi: int, *, read: Iterable[str], list_only: Iterable[str], write: Iterable[str]
) -> int:
    # Versions 2, 3 and 5 each added a right on files, 4 added TCP, and 6 added scopes.
    rights = (1 << (13 + (abi >= 2) + (abi >= 3) + (abi >= 5))) - 1
    attributes = struct.pack("=QQQ", rights, 0b11 if abi >= 4 else 0, 0b11 if abi >= 6 else 0)
    ruleset = kernel.call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
    writing = rights & ~(_EXECUTE | _MAKE_CHAR | _MAKE_BLOCK)
    for paths, access in (read, _READ_FILE | _READ_DIR), (list_only, _READ_DIR), (write, writing):
        for path in paths:
            _allow(kernel, ruleset, path, access)
    return ruleset


def _allow(kernel: Kernel, ruleset: int, path: str, access: int) -> None:
    try:
        descriptor = os.open(path, os.O_PATH)
    except OSError as error:
        if error.errno in (errno.EMFILE, errno.ENFILE, errno.ENOMEM):
            raise  # or a right submission could not import what is there
        return  # not on this system
    try:
        if access := access if os.path.isdir(descriptor) else access & _FILE_RIGHTS:
            rule = struct.pack("=Qi", access, descriptor)
            kernel.call("syscall", _ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
    finally:
        os.close(descriptor)


def enforce(kernel: Kernel, ruleset: int) -> None:
    kernel.call("syscall", _RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)  # or the submission could add rules for the children after it
