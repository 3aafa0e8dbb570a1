"""A whole result as JSON and back, so that a report can be rendered from a stored one.

A record is an object with its class under `record`, without the fields that have their default.
So the names and defaults of the records are part of this format. A tuple is a list, and any other
value is `{"value": ...}`, encoded as the sandbox would.
"""

import json
import math
from dataclasses import MISSING, fields, is_dataclass
from types import MappingProxyType
from typing import Any

from grader.core import exercise, observation, phrase, result, script, submission
from grader.core.errors import UsageError
from grader.core.record import fields_of
from grader.core.result import Result
from grader.values import EXPECTED_ONLY, KINDS
from grader.values.codec import UNLIMITED, Decoder, Encoder

FORMAT = 1
_KINDS = (*EXPECTED_ONLY, *KINDS)
_RECORDS = MappingProxyType(
    {
        name: each
        for module in (exercise, observation, phrase, result, script, submission)
        for name, each in vars(module).items()
        if isinstance(each, type) and is_dataclass(each)
    }
)


def result_to_json(whole: Result) -> str:
    data = {"stored": FORMAT, "result": _written(whole)}
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def result_from_json(text: str) -> Result:
    try:
        data = json.loads(text)
        if data["stored"] != FORMAT:
            raise UsageError("this result was stored by a newer grader; install that one")
        if isinstance(whole := _read(data["result"]), Result):
            return whole
        raise ValueError("it holds something else")
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise UsageError(f"this is no stored result, or it is damaged: {error!r}") from None


def _written(part: Any) -> object:
    if is_dataclass(part):
        given = zip(fields(part), fields_of(part).values(), strict=True)
        kept = {f.name: _written(v) for f, v in given if f.default is MISSING or v != f.default}
        return {"record": type(part).__name__, **kept}
    if type(part) is tuple:
        return list(map(_written, part))
    if type(part) is dict and any(map(is_dataclass, part.values())):  # the fields of a sentence
        return {"fields": {name: _written(each) for name, each in part.items()}}
    encoded = Encoder(_KINDS, UNLIMITED).encode(part)
    # As text, because JSON proper has no NaN or infinity.
    is_finite = type(part) is float and math.isfinite(part)
    is_plain = is_finite or isinstance(encoded, str | int | None)
    return encoded if is_plain else {"value": json.dumps(encoded)}


def _read(data: Any) -> Any:
    if type(data) is list:
        return tuple(map(_read, data))
    if type(data) is not dict:
        return data
    if "record" in data:
        return _RECORDS[data.pop("record")](**{name: _read(each) for name, each in data.items()})
    if "fields" in data:
        return {name: _read(each) for name, each in data["fields"].items()}
    return Decoder({kind.tag: kind for kind in _KINDS}, UNLIMITED).decode(json.loads(data["value"]))
