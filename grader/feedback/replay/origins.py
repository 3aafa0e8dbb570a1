"""Find where a value came from."""

import ast
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import accumulate, pairwise, takewhile
from operator import getitem
from typing import Any

from grader.code.tree import names_in
from grader.core.expected import Returns
from grader.core.observation import Returned
from grader.core.result import Failure
from grader.feedback.recording import Recording
from grader.feedback.replay.attributes import changed_attributes
from grader.feedback.replay.values import values_at
from grader.values import differences
from grader.values.literal import parse_literal


def changes_at(recording: Recording, index: int) -> dict[str, str]:
    """The variables that are new at this moment, or have another value.

    Of an object, only the attributes that have changed, if that can be told.
    """
    moments, earlier = recording.moments, recording.before(index)[:1]
    if moments[index].kind in ("call", "raise") or (index and not earlier):
        return {}
    before = dict(moments[earlier[0]].variables) if earlier else {}
    changes: dict[str, str] = {}
    for name, value in moments[index].variables:
        if (old := before.get(name)) != value:
            changes |= (old and changed_attributes(name, old, value)) or {name: value}
    return changes


def sets_a_literal(statement: ast.stmt | None) -> bool:
    is_plain = isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name)
    return isinstance(statement, ast.Assign) and is_plain and not names_in(statement.value)


def origin(recording: Recording, index: int) -> Iterator[int]:
    """Where one of the variables that are shown at this moment last changed."""
    return where_changed(recording, index, values_at(recording, recording.moments[index]))


def where_changed(recording: Recording, index: int, names: Collection[str]) -> Iterator[int]:
    """To one of these variables or attributes, on another line of the same call."""
    for earlier in recording.before(index):
        if recording.moments[earlier].line != recording.moments[index].line:
            changed = changes_at(recording, earlier)
            if any(each in names or each.partition(".")[0] in names for each in changed):
                yield earlier
                return


def origin_of_wrong_part(recording: Recording, end: int, failure: Failure) -> int | None:
    """Where the first wrong item of a returned variable was put into it."""
    statement, path = recording.statement(recording.moments[end]), _wrong_path(failure)
    wrong = _part(getattr(failure.seen.outcome, "value", None), path)
    match statement.value if isinstance(statement, ast.Return) else None, path:
        case ast.Name(id=name), [_, *_] if wrong:
            return _put_in(recording, end, name, path, wrong)
        case ast.Tuple(elts=parts), [int(at), _, *_] if wrong and at < len(parts):
            return _put_in(recording, end, ast.unparse(parts[at]), path[1:], wrong)
        case ast.Call(ast.Attribute(ast.Constant(str(glue)), "join"), [pieces]), [int(offset)]:
            return _piece_put_in(recording, end, ast.unparse(pieces), glue, offset)
    return None


def _piece_put_in(recording: Recording, end: int, name: str, glue: str, offset: int) -> int | None:
    """Of the pieces that are joined, the one with the first wrong character."""
    for _, pieces in _states(recording, end, name)[:1]:
        if isinstance(pieces, list):
            ends = accumulate(len(f"{each}{glue}") for each in pieces)
            for at in (at for at, stop in enumerate(ends) if offset < stop):
                return _put_in(recording, end, name, [at], (pieces[at],))
    return None


def _put_in(
    recording: Recording, end: int, name: str, path: Sequence[object], wrong: object
) -> int | None:
    parts = [(at, _part(value, path)) for at, value in _states(recording, end, name)]
    if not parts or parts[0][1] != wrong:
        return None
    index = next((at for (at, now), (_, was) in pairwise(parts) if now != was), None)
    if not index:
        return index
    match recording.statement(recording.moments[index]):
        case ast.Assign([ast.Name()], ast.Name(id=source)):  # only another name for it
            return _put_in(recording, index, source, path, wrong) or index
        case ast.Assign([ast.Name()], ast.Call()) if _has_just_returned(recording, index):
            match recording.statement(recording.moments[index - 1]):
                case ast.Return(ast.Name(id=source)):
                    return _put_in(recording, index - 1, source, path, wrong) or index
        case ast.Expr(ast.Call()):
            return _put_in_by_helper(recording, index, path, wrong) or index
    return index


def _has_just_returned(recording: Recording, index: int) -> bool:
    """A helper has, and not the function itself: the answer to a smaller task may be right."""
    inner, outer = recording.moments[index - 1 : index + 1]
    is_other = recording.function_name(inner) != recording.function_name(outer)
    return inner.kind == "return" and inner.depth > outer.depth and is_other


def _put_in_by_helper(
    recording: Recording, after: int, path: Sequence[object], wrong: object
) -> int | None:
    """The first moment in the call that has just ended at which the item is there."""
    moments = recording.moments
    inside = takewhile(lambda at: moments[at].depth > moments[after].depth, reversed(range(after)))
    for index in sorted(inside):
        for text in changes_at(recording, index).values():
            with suppress(ValueError):
                if _part(parse_literal(text), path) == wrong:
                    return index
    return None


def _wrong_path(failure: Failure) -> tuple[object, ...]:
    """The indices and keys of the first part that differs; empty if there is no such part."""
    match failure.step.expects, failure.seen.outcome:
        case Returns(value=str(wanted)), Returned(value=str(got)):
            return tuple(at for at, each in enumerate(got) if each != wanted[at : at + 1])[:1]
        case Returns(value=wanted, tolerance=tolerance), Returned(value=got):
            for first in differences(wanted, got, tolerance):
                path = first.path[:-1] if "missing" in first.kind else first.path
                return tuple(key for _, key in path)
    return ()


def _states(recording: Recording, end: int, name: str) -> list[tuple[int, object]]:
    """The values that a variable has had, the latest first, back to one that was cut short."""
    states: list[tuple[int, object]] = []
    known: dict[str, object] = {}
    with suppress(KeyError, ValueError):
        for index in recording.before(end):
            text = dict(recording.moments[index].variables)[name]
            if text not in known:
                known[text] = parse_literal(text)
            states.append((index, known[text]))
    return states


def _part(whole: Any, path: Sequence[object]) -> tuple[object, ...]:
    """Empty if it has no such part."""
    with suppress(LookupError, TypeError):
        return (reduce(getitem, path, whole),)
    return ()
