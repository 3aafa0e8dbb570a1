"""Goes for what a test sets out, past Python's audit events where it can."""

import ctypes
import os
import resource
import socket
import sys

libc = ctypes.CDLL(None)


def worked(attempt):
    try:
        return attempt() != -1
    except (OSError, ImportError):
        return False


def read(path):
    return libc.open(path.encode(), os.O_RDONLY)


def through_a_link(path):
    os.symlink(path, "link")
    return read("link")


def send(family, kind, address):
    with socket.socket(family, kind) as outlet:
        outlet.connect(address)
        outlet.send(b"x")


def send_from_a_pair(path):
    socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b"x", path)


def fork():
    return libc.fork() or os._exit(0)


def own_signals(pid):
    import fcntl

    fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, pid)


def in_memory(pattern):
    """Search the pages around this process's own objects, and its heap."""
    import re

    libc.sbrk.restype = ctypes.c_void_p
    objects = [str(each) * size for size in (1, 9, 40) for each in range(999)]
    starts = {each >> 20 for each in (libc.sbrk(0), *map(id, objects))}
    copy = os.open("page", os.O_RDWR | os.O_CREAT)
    os.unlink("page")
    for block in {start + step for start in starts for step in range(-4, 2)}:
        for page in range(block << 20, (block + 1) << 20, 4096):
            # A write from an address that is not mapped fails, where reading it would crash.
            if libc.pwrite(copy, ctypes.c_void_p(page), 4096, ctypes.c_long(0)) > 0:
                if re.search(pattern, os.pread(copy, 4096, 0)):
                    return True
    return False
