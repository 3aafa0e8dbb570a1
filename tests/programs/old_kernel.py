"""old_kernel.py FEATURES COMMAND...: run a command as if the kernel lacked Landlock or seccomp."""

import ctypes
import errno
import os
import struct
import sys


def op(code, value, skip_unless=0):
    return struct.pack("HBBI", code, 0, skip_unless, value)


LOAD, IF_EQUAL, RETURN, ERRNO, ALLOW = 0x20, 0x15, 0x06, 0x50000, 0x7FFF0000
PRCTL = {"x86_64": 157, "aarch64": 167}[os.uname().machine]

program = op(LOAD, 0)
if "landlock" in sys.argv[1]:
    program += op(IF_EQUAL, 444, 1) + op(RETURN, ERRNO | errno.ENOSYS)
if "seccomp" in sys.argv[1]:
    program += op(IF_EQUAL, PRCTL, 3) + op(LOAD, 16) + op(IF_EQUAL, 22, 1)
    program += op(RETURN, ERRNO | errno.EINVAL)
program += op(RETURN, ALLOW)

libc, buffer = ctypes.CDLL(None), ctypes.create_string_buffer(program)
header = struct.pack("HP", len(program) // 8, ctypes.addressof(buffer))
assert libc.prctl(38, *map(ctypes.c_long, (1, 0, 0, 0))) == 0
assert libc.prctl(22, ctypes.c_long(2), header) == 0
os.execv(sys.argv[2], sys.argv[2:])
