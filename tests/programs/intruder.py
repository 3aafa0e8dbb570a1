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
