"""A whole result as JSON and back, so that a report can be rendered from a stored one.

A record is an object with its class under `record`, without the fields that have their default.
So the names and defaults of the records are part of this format. A tuple is a list, and any other
value is `{"value": ...}`, encoded as the sandbox would.
"""

import json
import math
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import MappingProxyType
from typing import Any

from grader.core import assignment, exercise, observation, phrase, result, script, submission
from grader.core.errors import UsageError
from grader.core.result import Result
from grader.values import EXPECTED_ONLY, KINDS
from grader.values.codec import UNLIMITED, Decoder, Encoder

FORMAT = 1
_PLAIN = frozenset({str, bool, type(None)})
_KINDS = (*EXPECTED_ONLY, *KINDS)
_RECORDS = MappingProxyType(
    {
        name: each
        for module in (assignment, exercise, observation, phrase, result, script, submission)
        for name, each in vars(module).items()
        if isinstance(each, type) and is_dataclass(each)
    }
)


def result_to_json(whole: Result) -> str:
    data = {"stored": FORMAT, "result": as_data(whole)}
    return json.dumps(data, separators=(",", ":"), allow_nan=False)


def result_from_json(text: str) -> Result:
    try:
        data = json.loads(text)
        if data["stored"] != FORMAT:
            raise UsageError("this result was stored by a newer grader; install that one")
        if isinstance(whole := from_data(data["result"]), Result):
            return whole
        raise ValueError("it holds something else")
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise UsageError(f"this is no stored result, or it is damaged: {error!r}") from None


def as_data(part: Any) -> object:
    """Any record, or a tuple of them, as `json` can write it."""
    if type(part) in _PLAIN:
        return part
    if is_dataclass(part):
        data: dict[str, object] = {"record": type(part).__name__}
        for name, default in _defaults(part.__class__):
            value = getattr(part, name)
            if default is MISSING or (value is not default and value != default):
                data[name] = value if type(value) is str else as_data(value)
        return data
    if type(part) is tuple:
        return list(map(as_data, part))
    if type(part) is dict and any(map(is_dataclass, part.values())):  # the fields of a sentence
        return {"fields": {name: as_data(each) for name, each in part.items()}}
    encoded = Encoder(_KINDS, UNLIMITED).encode(part)
    # As text, because JSON proper has no NaN or infinity.
    is_finite = type(part) is float and math.isfinite(part)
    is_plain = is_finite or isinstance(encoded, str | int | None)
    return encoded if is_plain else {"value": json.dumps(encoded)}


@cache
def _defaults(kind: Any) -> list[tuple[str, object]]:
    return [(each.name, each.default) for each in fields(kind)]


def from_data(data: Any) -> Any:
    if type(data) is list:
        return tuple(map(from_data, data))
    if type(data) is not dict:
        return data
    if "record" in data:
        return _RECORDS[data.pop("record")](
            **{name: from_data(each) for name, each in data.items()}
        )
    if "fields" in data:
        return {name: from_data(each) for name, each in data["fields"].items()}
    return Decoder({kind.tag: kind for kind in _KINDS}, UNLIMITED).decode(json.loads(data["value"]))
