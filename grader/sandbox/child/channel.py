"""The child's line to the parent."""

from _json import encode_basestring, make_encoder
from _thread import RLock
from os import _exit, write

from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class Channel:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._lock = RLock()  # the student's threads print through this too
        # The C half of `json`: its Python half depends on built-ins, and is slow to import.
        self._encoder = make_encoder(
            None, repr, encode_basestring, None, ":", ",", False, False, True
        )

    def send(self, *message: object) -> None:
        if message == ("returned", None, False):  # as half of them are
            data = b'["returned",null,false]\n'
        else:
            data = ("".join(self._encoder(message, 0)) + "\n").encode("utf-8", "surrogatepass")
        with self._lock:
            try:
                while data:
                    data = data[write(self.descriptor, data) :]
            except OSError:
                _exit(1)  # the submission closed it, or the parent is gone
