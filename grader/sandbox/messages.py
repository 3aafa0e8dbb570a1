"""Make records of what a child sends, trusting none of it. Anything odd raises ValueError."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from operator import index
from types import MappingProxyType
from typing import Any, cast

from grader.core.observation import (
    CallScope,
    ExpressionPart,
    Memory,
    Moment,
    Object,
    Observation,
    Raised,
    Reference,
    Returned,
    Shape,
    Stopped,
    StopReason,
    SyntaxProblem,
    Trace,
)
from grader.core.script import WORKING_FOLDER_PATTERN
from grader.core.submission import Place
from grader.sandbox.protocol import (
    LEAST_SIZE_LIMIT,
    MAX_CALLS,
    MAX_FRAMES,
    MAX_ITEMS,
    MAX_NOTED_CALLS,
    MAX_PARTS,
    MAX_POINTS,
    MAX_VARIABLES,
    VARIABLE_SIZE_LIMIT,
)
from grader.values import abridge, decode, encode

KnownOutcomes = Mapping[bytes, Observation]  # by the line that a child sends

FITS_ANY_LIMIT = LEAST_SIZE_LIMIT // 2  # bytes of a line
_JSON = json.JSONDecoder()
_MAX_NAME = 200
_MAX_TEXT = 300
_MAX_CALL = 10_000
_MOMENTS = ("call", "line", "return", "yield", "raise", "gap")
_LEAST_POINTS = MappingProxyType({"background": 0, "dot": 1, "text": 1, "line": 2, "fill": 3})
_DUMPED_FRAME = re.compile(r'^  File "(.*)", line (\d{1,9}) in (.{1,200}?)\r?$', re.MULTILINE)


def longest_line(size_limit: int) -> int:
    # A character takes up to six bytes as an escape, and a number some thirty for its four.
    return 8 * size_limit + 45 * MAX_POINTS  # one filled shape may have nearly all the points


def parse_line(line: bytes) -> object:
    try:
        return _JSON.raw_decode(line.decode("utf-8", "surrogatepass"))[0]
    except RecursionError:
        raise ValueError("nested too deeply") from None


def is_outcome(message: object) -> bool:
    return type(message) is list and message[:1] in (["returned"], ["raised"], ["stopped"])


def read_outcome(message: object, size_limit: int, files: Collection[str]) -> Observation:
    """How a step ended, and whether its value was cut."""
    match message:
        case ["returned", value, cut] if type(cut) is bool:
            returned = Returned(value=decode(value, size_limit))
            return Observation(outcome=returned, cut=("value",) if cut else ())
        case ["raised", [_, *_] as classes, str(text), list(frames), missing]:
            error = Raised(
                classes=tuple(map(_name, classes[:20])),
                message=text[:size_limit],
                traceback=_places(frames, files),
                missing=_name(missing),
            )
            return Observation(outcome=error)
        case ["stopped", "memory" | "time" as said, list(frames)]:
            reason: StopReason = "time" if said == "time" else "memory"
            return Observation(outcome=Stopped(reason=reason, traceback=_places(frames, files)))
    raise ValueError("not a message")


def known_outcomes(values: Iterable[object]) -> KnownOutcomes:
    """How a child would say that a step gave each of these, and what that is read as."""
    found = {}
    for value in values:
        message = "returned", encode(value, LEAST_SIZE_LIMIT), False
        text = json.dumps(message, separators=(",", ":"), ensure_ascii=False)
        if len(line := text.encode("utf-8", "surrogatepass")) <= FITS_ANY_LIMIT:
            found[line] = read_outcome(parse_line(line), LEAST_SIZE_LIMIT, ())
    return found


def read_trace(message: object) -> Trace:
    match message:
        case [
            "trace",
            list(lines),
            list(recent),
            list(gave_none),
            list(variables),
            steps,
            list(calls),
        ]:
            if all(type(line) is int for line in (*lines, *recent, *gave_none, steps)):
                return Trace(
                    lines=frozenset(lines[:2000]),
                    recent=frozenset(recent[:2000]),
                    gave_none=tuple(gave_none[:20]),
                    variables=tuple(map(_variable, variables[:20])),
                    steps=cast(int, steps),
                    calls=tuple(_text(each, _MAX_CALL) for each in calls[:MAX_NOTED_CALLS]),
                )
    raise ValueError("not a message")


def read_moment(message: object, files: Collection[str], printed: str) -> Moment:
    match message:
        case [_, str(kind), str(file), int(line), int(call), int(depth), *rest] if file in files:
            try:
                calls, variables, parts, result = cast(Any, rest)
                calls = tuple(map(_value, calls[:MAX_CALLS]))
                variables = tuple([(_text(n), _value(v)) for n, v in variables[:MAX_VARIABLES]])
                parts = tuple(
                    [ExpressionPart(index(n), _text(t), _value(v)) for n, t, v in parts[:MAX_PARTS]]
                )
            except (TypeError, KeyError):
                raise ValueError("not a moment") from None
            if kind in _MOMENTS and all(0 <= each < 10**9 for each in (line, call, depth)):
                where = file, line, call, depth
                return Moment(kind, *where, calls, variables, parts, _value(result), printed)
    raise ValueError("not a moment")


def _value(text: object) -> str:
    """Without the folder that it ran in, which is another each time."""
    shown = _text(text)
    return re.sub(WORKING_FOLDER_PATTERN, ".", shown) if "grader-" in shown else shown


def read_memory(scopes: Any, objects: Any) -> Memory:
    def references(pairs: Any) -> tuple[Reference, ...]:
        return tuple([(_text(n), v if type(v) is int else _text(v)) for n, v in pairs[:MAX_ITEMS]])

    try:
        return Memory(
            tuple([CallScope(index(call), references(named)) for call, named in scopes]),
            tuple([Object(index(n), _text(t), references(i), index(s)) for n, t, i, s in objects]),
        )
    except (TypeError, KeyError):
        raise ValueError("not objects") from None


def read_shape(data: object) -> Shape:
    match data:
        case [str(kind), str(color), float(size), list(numbers), str(text)] if (
            kind in _LEAST_POINTS
            and len(numbers) >= 2 * _LEAST_POINTS[kind]
            and re.fullmatch(r"#?[a-z0-9]{0,30}", color)
            and all(type(each) is float and abs(each) <= 1e12 for each in (size, *numbers))
        ):
            points = tuple(zip(numbers[::2], numbers[1::2], strict=True))
            return Shape(kind=kind, color=color, size=size, points=points, text=text[:_MAX_NAME])
    raise ValueError("not a shape")


def read_syntax_problem(message: object, file: str) -> SyntaxProblem | None:
    match message:
        case ["compiled", None]:
            return None
        case ["compiled", [str(kind), str(text), int(line), int(start), int(end)]]:
            place, start, end = Place(file=file, line=line), max(start, 0), max(end, 0)
            return SyntaxProblem(place=place, type=kind, message=text, column=start, end_column=end)
    raise ValueError("not a message")


def read_dump(notes: bytes, files: Collection[str]) -> tuple[Place, ...]:
    """The student's frames in what `faulthandler` wrote, of the oldest thread that has any."""
    escaped = {file.encode("ascii", "backslashreplace").decode(): file for file in files}
    for thread in reversed(re.split(r"(?im)^(?:current )?thread ", notes.decode("latin-1"))):
        frames = (each for each in reversed(_DUMPED_FRAME.findall(thread)) if each[0] in escaped)
        places = [Place(file=escaped[f], line=int(n), function=name) for f, n, name in frames]
        if places:
            del places[2 : max(2, len(places) + 2 - MAX_FRAMES)]  # the middle of a long one
            return tuple(places)
    return ()


def _variable(pair: object) -> tuple[str, object]:
    match pair:
        case [name, value]:
            return _name(name), decode(value, VARIABLE_SIZE_LIMIT)
    raise ValueError("not a variable")


def _name(name: object) -> str:
    if not isinstance(name, str):
        raise ValueError("not a name")
    return name[:_MAX_NAME]


def _text(text: object, width: int = _MAX_TEXT) -> str:
    if type(text) is not str:
        raise ValueError("not a text")
    return text if len(text) <= width else abridge(text, width)


def _places(frames: list[object], files: Collection[str]) -> tuple[Place, ...]:
    places = []
    for frame in frames[:MAX_FRAMES]:
        match frame:
            case [str(file), int(line), function] if file in files and 0 <= line < 10**9:
                places.append(Place(file=file, line=line, function=_name(function)))
            case _:
                raise ValueError("not a frame")
    return tuple(places)
