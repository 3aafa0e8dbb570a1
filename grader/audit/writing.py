"""Write cases as YAML that a person can read, and that reads back as the same cases."""

import json
import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from grader.audit.oracle import Probe
from grader.model import Case, Raises, Returns, Step, Tolerance
from grader.values.show import show


def case_as_yaml(case: Case) -> str:
    """One item of a `cases:` list."""
    steps = ["\n".join(_step(step)) for step in case.steps if step.kind != "setup"]
    if len(steps) == 1:
        return _item(steps[0])
    listed = textwrap.indent("\n".join(map(_item, steps)), "  ")
    return _item(f"name: {scalar(case.name)}\nsteps:\n{listed}")


def groups_as_yaml(probes: Iterable[Probe], order: list[str]) -> str:
    """The items of a `groups:` list."""
    by_group: dict[str, list[Probe]] = {}
    for probe in probes:
        by_group.setdefault(probe.group, []).append(probe)
    return "".join(
        group_as_yaml(name, [case_as_yaml(each.case) for each in by_group[name]])
        for name in order
        if name in by_group
    )


def group_as_yaml(name: str, cases: list[str]) -> str:
    listed = textwrap.indent("\n".join(cases), "      ")
    return f"  - name: {scalar(name)}\n    cases:\n{listed}\n"


def scalar(text: str) -> str:
    """Bare where that is safe, for a key whose value is always read as text."""
    if text.isprintable() and re.match(r"[^\W\d]", text) and not re.search(r":( |$)| #| $", text):
        return text
    return _quoted(text)


def _item(text: str) -> str:
    return "- " + text.replace("\n", "\n  ")


def _step(step: Step) -> Iterator[str]:
    yield f"{step.kind}: {scalar(step.text)}"
    match step.expects:
        case Raises(kind, None):
            yield f"raises: {kind}"
        case Raises(kind, str(message)):
            yield f"raises: {{type: {kind}, message: {_quoted(message)}}}"
        case Returns(value, tolerance) if value is not None:
            yield f"returns: {_data(value) or '!py ' + _quoted(show(value))}"
            if tolerance != Tolerance() and re.search(r"\d[.e]", show(value)):
                yield "tolerance: {{relative: {}, absolute: {}}}".format(*tolerance)
    if step.prints is not None:
        yield f"prints: {_quoted(step.prints)}"


def _data(value: Any) -> str | None:
    """None if YAML has no plain way to say it."""
    if type(value) is list:
        items = list(map(_data, value))
        return None if None in items else f"[{', '.join(map(str, items))}]"
    if type(value) is dict:
        pairs = [(_data(key), _data(item)) for key, item in value.items()]
        is_plain = all(key and item and len(key) < 100 for key, item in pairs)
        return "{" + ", ".join(f"{key}: {item}" for key, item in pairs) + "}" if is_plain else None
    if type(value) is str:
        return _quoted(value) if value.isprintable() else None
    is_plain = value is None or type(value) in (bool, int, float)
    return show(value) if is_plain and not re.search("inf|nan", show(value)) else None


def _quoted(text: str) -> str:
    if text.isprintable() and re.search(r'["\\]', text) and "'" not in text:
        return f"'{text}'"
    escaped = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else f"\\U{ord(each):08x}" for each in escaped)
