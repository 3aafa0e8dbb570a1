"""The child's line to the parent."""

import builtins
from _thread import RLock
from json import JSONEncoder
from os import _exit, write

# A private copy, because a submission may patch the real ones.
globals().update(__builtins__=dict(vars(builtins)))


class Channel:
    def __init__(self, descriptor: int) -> None:
        self.descriptor = descriptor
        self._lock = RLock()  # the student's threads print through this too
        self._encoder = JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))

    def send(self, *message: object) -> None:
        data = (self._encoder.encode(message) + "\n").encode("utf-8", "surrogatepass")
        with self._lock:
            try:
                while data:
                    data = data[write(self.descriptor, data) :]
            except OSError:
                _exit(1)  # the submission closed it, or the parent is gone
