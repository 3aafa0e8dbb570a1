"""Call the Linux kernel. The bindings on PyPI take longer to import than a grading takes."""

import ctypes
import os


class Kernel:
    def __init__(self) -> None:
        self._library = ctypes.CDLL(None, use_errno=True)

    def call(self, function: str, *arguments: int | bytes | None) -> int:
        # These functions are variadic, so each number must fill a whole register.
        widened = [ctypes.c_long(each) if isinstance(each, int) else each for each in arguments]
        result = getattr(self._library, function)(*widened)
        if result < 0:
            code = ctypes.get_errno()
            raise OSError(code, f"{function}({arguments[0]!r}): {os.strerror(code)}")
        return int(result)
