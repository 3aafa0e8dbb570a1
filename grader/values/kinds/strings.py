"""Text and bytes."""

from typing import Any

from grader.values.codec import Encoder
from grader.values.kinds import Decode, Kind
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS


class String(Kind):
    type = str

    def encode(self, value: str, encoder: Encoder) -> object:
        text = str.__str__(value)
        return text if encoder.fits(len(text)) else encoder.opaque("str", repr(text[:1000]))


class Bytes(Kind):
    type, tag = bytes, "bytes"

    def encode(self, value: bytes, encoder: Encoder) -> object:
        text = bytes.decode(value, "latin-1")
        if encoder.fits(len(text)):
            return ("bytes", text)
        return encoder.opaque("bytes", repr(text[:1000].encode("latin-1")))

    def decode(self, parts: list[Any], decode: Decode) -> object:
        (text,) = parts
        return str.encode(text, "latin-1")
