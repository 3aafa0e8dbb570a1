"""Build a Case from the keys that were read for it."""

from typing import Any, NamedTuple

from grader.model import Case, DataFile, Returns, Step, Tolerance
from grader.spec.fields import Entry
from grader.spec.transcript import read_transcript

_ACTIONS = ("call", "run", "transcript", "stdin", "steps")
_EXPECTATIONS = ("returns", "raises", "prints")
_MAX_NAME = 120


class Inherited(NamedTuple):
    """What a case gets from the file and the group around it."""

    setup: tuple[Step, ...] = ()
    tolerance: Tolerance = Tolerance()
    files: tuple[DataFile, ...] = ()
    hidden: bool = False

    def within(self, entry: Entry) -> "Inherited":
        code, place = entry.values.get("setup", ""), entry.keys.get("setup", entry.node)
        is_new = code and code not in (step.text for step in self.setup)
        return self._replace(
            setup=(*self.setup, Step("setup", code, origin=place.origin)) if is_new else self.setup,
            tolerance=entry.values.get("tolerance", self.tolerance),
        )


def build_case(entry: Entry, inherited: Inherited) -> Case:
    steps = _steps(entry, inherited.tolerance)
    is_program = steps[0].kind == "program"
    if any(step.kind == "program" for step in steps[1:]):
        raise entry.node.error("`stdin` runs the whole file, so it can only be the first step")
    return Case(
        name=entry.values.get("name", "").strip() or _default_name(steps),
        steps=tuple(steps) if is_program else (*inherited.setup, *steps),
        hint=entry.values.get("hint", "").strip(),
        hidden=inherited.hidden,
        files=inherited.files,
    )


def _steps(entry: Entry, tolerance: Tolerance) -> list[Step]:
    values = entry.values
    action = _action(entry)
    tolerance = values.get("tolerance", tolerance)
    if action == "steps":
        if not values["steps"]:
            raise entry.keys["steps"].error("`steps` is empty; it needs at least one step")
        return [step for each in values["steps"] for step in _steps(each, tolerance)]
    if action == "transcript":
        return read_transcript(values["transcript"], tolerance)
    expects = values.get("raises")
    if action == "call" and not expects:
        expects = Returns(values.get("returns"), tolerance)
    kind: Any = "program" if action == "stdin" else action
    return [Step(kind, values[action], expects, values.get("prints"), entry.keys[action].origin)]


def _action(entry: Entry) -> str:
    """The one key that says what to do, provided that the other keys go with it."""
    actions = [key for key in entry.keys if key in _ACTIONS]
    if not actions:
        raise entry.node.error(
            "this needs `call`, `run`, `steps`, `transcript` or `stdin`; "
            "if it belongs to the item above, remove its `- `"
        )
    action = actions[0]
    if len(actions) > 1:
        raise entry.keys[actions[1]].error(
            f"`{action}` and `{actions[1]}` can't go together; make each an item under `steps`"
        )
    expectations = [key for key in entry.keys if key in _EXPECTATIONS]
    if expectations and action in ("steps", "transcript"):
        key = expectations[0]
        raise entry.keys[key].error(f"`{key}` can't go with `{action}`; give it to one step")
    if "returns" in expectations and action != "call":
        raise entry.keys["returns"].error(f"`{action}` has no value; use `call` with `returns`")
    if "returns" in expectations and "raises" in expectations:
        raise entry.keys["raises"].error("a call either `returns` or `raises`; remove one")
    if action == "stdin" and not expectations:
        raise entry.keys["stdin"].error("`stdin` needs `prints`, with the expected output")
    return action


def _default_name(steps: list[Step]) -> str:
    step = next((step for step in steps if step.kind != "run"), steps[0])
    name = f"stdin: {step.text!r}" if step.kind == "program" else step.text
    name = " ".join(line.strip() for line in name.split("\n"))
    return name if len(name) <= _MAX_NAME else name[: _MAX_NAME - 3] + "..."
