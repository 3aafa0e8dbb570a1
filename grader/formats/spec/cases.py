"""Build a Case from the keys that were read for it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from grader.core.exercise import Case, Matching, Returns, Step, Tolerance
from grader.core.script import DataFile, Launch
from grader.formats.spec.channels import other_texts
from grader.formats.spec.fields import Section
from grader.formats.transcript import read_transcript

_ACTIONS = ("call", "run", "transcript", "stdin", "steps")
_EXPECTATIONS = ("returns", "raises", "prints", "stderr", "exit_code", "writes", "yields", "check")
_MOST_ITEMS = 10_000
_MAX_NAME = 120


class Inherited(NamedTuple):
    """What a case gets from the file and the group around it."""

    setup: tuple[Step, ...] = ()
    tolerance: Tolerance = Tolerance()
    files: tuple[DataFile, ...] = ()
    hidden: bool = False
    matching: Matching = Matching()

    def within(self, entry: Section) -> "Inherited":
        code, place = entry.values.get("setup", ""), entry.keys.get("setup", entry.node)
        is_new = bool(code) and code not in (step.text for step in self.setup)
        return self._replace(
            setup=self.setup + (Step(kind="setup", text=code, origin=place.origin),) * is_new,
            tolerance=entry.values.get("tolerance", self.tolerance),
            matching=entry.values.get("compare", self.matching),
        )


def build_case(entry: Section, inherited: Inherited) -> Case:
    steps = _steps(entry, inherited)
    is_program = steps[0].kind == "program"
    if any(step.kind == "program" for step in steps[1:]):
        raise entry.node.error("`stdin` runs the whole file, so it can only be the first step")
    return Case(
        name=entry.values.get("name", "").strip() or default_name(steps),
        steps=tuple(steps) if is_program else (*inherited.setup, *steps),
        hint=entry.values.get("hint", "").strip(),
        hidden=inherited.hidden,
        files=inherited.files,
    )


def _steps(entry: Section, inherited: Inherited) -> list[Step]:
    values, action, inherited = entry.values, _action(entry), inherited.within(entry)
    if action == "steps":
        if not values["steps"]:
            raise entry.keys["steps"].error("`steps` is empty; it needs at least one step")
        return [step for each in values["steps"] for step in _steps(each, inherited)]
    if action == "transcript":
        if not (steps := read_transcript(values["transcript"], inherited.tolerance)):
            raise values["transcript"].error("the transcript has no line that starts with >>>")
        return [replace(step, matching=inherited.matching) for step in steps]
    kind: Any = "program" if action in ("stdin", "arguments") else action
    step = Step(
        kind=kind,
        text=values.get("stdin", "") if kind == "program" else values[action],
        expects=values.get("raises"),
        prints=values.get("prints"),
        origin=entry.keys[action].origin,
        matching=inherited.matching,
        texts=other_texts(entry, inherited.matching),
        exit_code=values.get("exit_code", 0) if kind == "program" else None,
        launch=Launch(arguments=values.get("arguments", ())),
    )
    if checker := values.get("check"):
        channel = checker.channel or ("value" if kind == "call" else "stdout")
        step = replace(step, checkers=(replace(checker, channel=channel),))
    if "yields" in values:
        items = list(values["yields"])
        take = len(items) - 1 if items[-1:] == ["..."] else max(_MOST_ITEMS, 2 * len(items))
        expects = Returns(value=items[:take], tolerance=inherited.tolerance)
        return [replace(step, expects=expects, launch=Launch(take=take))]
    is_checked = any(each.channel == "value" for each in step.checkers) and "returns" not in values
    if kind == "call" and not step.expects and not is_checked:
        returns = Returns(value=values.get("returns"), tolerance=inherited.tolerance)
        step = replace(step, expects=returns)
    return [step]


def _action(entry: Section) -> str:
    """The one key that says what to do, provided that the other keys go with it."""
    actions = [key for key in entry.keys if key in _ACTIONS]
    if "arguments" in entry.keys and "stdin" not in actions:
        actions.append("arguments")
    if not actions:
        cause = "this needs `call`, `run`, `steps`, `transcript` or `stdin`"
        raise entry.node.error(f"{cause}; if it belongs to the item above, remove its `- `")
    action = actions[0]
    if len(actions) > 1:
        raise entry.keys[actions[1]].error(
            f"`{action}` and `{actions[1]}` can't go together; make each an item under `steps`"
        )
    expectations = [key for key in entry.keys if key in _EXPECTATIONS]
    if expectations and action in ("steps", "transcript"):
        key = expectations[0]
        raise entry.keys[key].error(f"`{key}` can't go with `{action}`; give it to one step")
    outcomes = [key for key in expectations if key in ("returns", "yields", "raises")]
    if action != "call" and (key := next((each for each in outcomes if each != "raises"), "")):
        raise entry.keys[key].error(f"`{action}` has no value; use `call` with `{key}`")
    if outcomes[1:]:
        message = f"a call either `{outcomes[0]}` or `{outcomes[1]}`; remove one"
        raise entry.keys[outcomes[1]].error(message)
    if "exit_code" in expectations and action in ("call", "run"):
        raise entry.keys["exit_code"].error("only a program has an `exit_code`; use `stdin`")
    if action in ("stdin", "arguments") and not expectations:
        raise entry.keys[action].error(f"`{action}` needs `prints`, with the expected output")
    return action


def default_name(steps: Sequence[Step]) -> str:
    step = next((step for step in steps if step.kind != "run"), steps[0])
    name = step.text
    if step.kind == "program":
        name = " ".join((f"stdin: {step.text!r}", *step.launch.arguments))
    name = " ".join(line.strip() for line in name.split("\n"))
    return name if len(name) <= _MAX_NAME else name[: _MAX_NAME - 3] + "..."
