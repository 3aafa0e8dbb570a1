"""Build a Case from the keys that were read for it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import Any, NamedTuple

from grader.core.exercise import Case, Step
from grader.core.expected import Matching, Returns, Tolerance
from grader.core.script import DataFile, Launch, Reads
from grader.core.suite import Selection
from grader.formats.spec.channels import other_texts
from grader.formats.spec.fields import SpecSection
from grader.formats.spec.preparation import around_program, preparing_step
from grader.formats.transcript import read_transcript

_ACTIONS = ("call", "run", "transcript", "steps")
_INPUTS = ("stdin", "dialogue", "arguments")  # on their own, these run the file as a program
_EXPECTATIONS = (
    *("returns", "raises", "prints", "stderr", "exit_code", "writes", "yields", "check", "figure"),
)
_OF_TABLES = (
    *("any_row_order", "sorted_by", "any_column_order", "any_extra_columns"),
    "any_number_type",
)
_MOST_ITEMS = 10_000
_MAX_NAME = 120


class Inherited(NamedTuple):
    """What a case gets from the file and the group around it."""

    preparation: tuple[Step, ...] = ()
    tolerance: Tolerance = Tolerance()
    files: tuple[DataFile, ...] = ()
    hidden: bool = False
    loads_once: bool = False
    matching: Matching = Matching()
    students_modules: tuple[str, ...] = ()
    selections: Mapping[int, Selection] = MappingProxyType({})  # by the `id` of their node

    def within(self, entry: SpecSection, *, is_case: bool = False) -> "Inherited":
        inner = self
        if "compare" in entry.values or "tolerance" in entry.values:
            of_text = dict(entry.values.get("compare", {}))
            of_tables = {n: of_text.pop(n, getattr(self.tolerance, n)) for n in _OF_TABLES}
            tolerance = replace(entry.values.get("tolerance", self.tolerance), **of_tables)
            inner = self._replace(tolerance=tolerance, matching=replace(self.matching, **of_text))
        for kind in ("setup", "given"):
            code = entry.values.get(kind, "")
            if code and (kind, code) not in ((each.kind, each.text) for each in inner.preparation):
                modules = [each.name.partition("/")[0].removesuffix(".py") for each in self.files]
                step = preparing_step(kind, code, entry.keys[kind], modules)
                step = replace(step, is_of_case=True) if is_case else step
                inner = inner._replace(preparation=(*inner.preparation, step))
        return inner


def build_case(entry: SpecSection, inherited: Inherited) -> Case:
    if "grows" not in entry.keys:
        return _plain_case(entry, inherited)
    from grader.formats.spec.demand_cases import require_timeable, timed

    require_timeable(entry)
    return timed(_plain_case(entry, inherited), entry)


def _plain_case(entry: SpecSection, inherited: Inherited) -> Case:
    inherited = inherited.within(entry, is_case=True)
    first, *rest = steps = _steps(entry, inherited)
    if any(step.kind == "program" for step in rest):
        raise entry.node.error("`stdin` runs the whole file, so it can only be the first step")
    if first.launch.figures and first.kind == "run" and not first.text:
        first = replace(first, launch=Launch(figures="loading"))
    reads = entry.values.get("reads", ())
    if reads and inherited.loads_once and first.kind != "program":
        cause = "with `load: once`, the calls share their files"
        raise entry.keys["reads"].error(f"{cause}; remove that, or list the files under `files`")
    before, after = list(inherited.preparation), list[Step]()
    if first.kind == "program":
        before, after = around_program(before, inherited.students_modules)
    return Case(
        name=entry.values.get("name", "").strip() or default_name(steps, reads),
        steps=(*before, first, *after, *rest) if rest else (*before, first),
        hint=entry.values.get("hint", "").strip(),
        hidden=inherited.hidden,
        files=inherited.files,
        reads=reads,
        draws=entry.values.get("random", ()),
        weight=entry.values.get("weight", 1),
    )


def _steps(entry: SpecSection, inherited: Inherited) -> list[Step]:
    values, action = entry.values, _action(entry)
    if action == "steps":
        if not values["steps"]:
            raise entry.keys["steps"].error("`steps` is empty; it needs at least one step")
        return [step for each in values["steps"] for step in _steps(each, inherited.within(each))]
    if action == "transcript":
        if not (steps := read_transcript(values["transcript"], inherited.tolerance)):
            raise values["transcript"].error("the transcript has no line that starts with >>>")
        return [replace(step, matching=inherited.matching) for step in steps]
    if action == "figure":  # it only looks at what has been drawn
        action, values = "run", {**values, "run": ""}
        entry = entry._replace(keys={**entry.keys, "run": next(iter(entry.keys.values()))})
    kind: Any = "program" if action in (*_INPUTS, "reads") else action
    turns = values.get("dialogue", ())
    stdin = "".join(turns[1::2]) if turns else values.get("stdin")
    launch = Launch(
        arguments=values.get("arguments", ()), stdin=None if kind == "program" else stdin
    )
    step = Step(
        kind=kind,
        text=stdin or "" if kind == "program" else values[action],
        dialogue=turns,
        expects=values.get("raises"),
        prints=values.get("prints"),
        origin=entry.keys[action].origin,
        matching=inherited.matching,
        texts=other_texts(entry, inherited.matching),
        exit_code=values.get("exit_code", 0) if kind == "program" else None,
        launch=replace(launch, shows_prompts=True, echoes="typed") if turns else launch,
    )
    if checker := values.get("check"):
        channel = checker.channel or ("value" if kind == "call" else "stdout")
        step = replace(step, checkers=(replace(checker, channel=channel),))
    if "figure" in values or (checker and checker.channel == "figures"):
        plot = values.get("figure") and replace(values["figure"], tolerance=inherited.tolerance)
        step = replace(step, figure=plot, launch=replace(step.launch, figures="case"))
    if "yields" in values:
        items = list(values["yields"])
        take = len(items) - 1 if items[-1:] == ["..."] else max(_MOST_ITEMS, 2 * len(items))
        expects = Returns(value=items[:take], tolerance=inherited.tolerance)
        return [replace(step, expects=expects, launch=replace(step.launch, take=take))]
    # A function that draws may give back its figure, its axes, or nothing.
    is_free = step.launch.figures or any(each.channel == "value" for each in step.checkers)
    if kind == "call" and not step.expects and ("returns" in values or not is_free):
        returns = Returns(value=values.get("returns"), tolerance=inherited.tolerance)
        step = replace(step, expects=returns)
    return [step]


def _action(entry: SpecSection) -> str:
    """The one key that says what to do, provided that the other keys go with it."""
    actions = [key for key in entry.keys if key in _ACTIONS]
    inputs = [key for key in _INPUTS if key in entry.keys]
    takes_input = actions[:1] in (["call"], ["run"])
    actions += ([key for key in inputs if key == "arguments"] if takes_input else inputs)[:1]
    checker = entry.values.get("check")
    if not actions and ("figure" in entry.keys or (checker and checker.channel == "figures")):
        actions = ["figure"]
    if not actions and "reads" in entry.keys:
        actions = ["reads"]
    if not actions:
        cause = "this needs `call`, `run`, `steps`, `transcript`, `stdin` or `dialogue`"
        raise entry.node.error(f"{cause}; if it belongs to the item above, remove its `- `")
    action = actions[0]
    if len(actions) > 1:
        raise entry.keys[actions[1]].error(
            f"`{action}` and `{actions[1]}` can't go together; make each an item under `steps`"
        )
    for key in ("stdin", "prints") if "dialogue" in entry.keys else ():
        if key in entry.keys:
            raise entry.keys[key].error(f"a `dialogue` holds both input and output; remove `{key}`")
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
    if "exit_code" in expectations and action in ("call", "run", "figure"):
        raise entry.keys["exit_code"].error("only a program has an `exit_code`; use `stdin`")
    if action in (*_INPUTS, "reads") and not expectations and "dialogue" not in entry.keys:
        raise entry.keys[action].error(f"`{action}` needs `prints`, with the expected output")
    return action


def default_name(steps: Sequence[Step], reads: Reads = ()) -> str:
    name = spelled_out(next((step for step in steps if step.kind != "run"), steps[0]))
    name = with_reads(name, reads)
    return name if len(name) <= _MAX_NAME else name[: _MAX_NAME - 3] + "..."


def spelled_out(step: Step) -> str:
    """On one line."""
    name = step.text
    if not name and (plot := step.figure):
        name = f"figure: {plot.curves[0].kind or 'any'}"
        if isinstance(plot.title, str):
            name += f" {plot.title!r}"
    if step.kind == "program":
        name = " ".join((f"stdin: {step.text!r}", *step.launch.arguments))
    elif step.launch.stdin:
        name += f", stdin: {step.launch.stdin!r}"
    return " ".join(line.strip() for line in name.split("\n")) or "figures"


def with_reads(name: str, reads: Reads) -> str:
    """Cases that make the same call are told apart by their files."""
    if not reads:
        return name
    files = "reads: " + ", ".join(f"{file} {text!r}" for file, text in reads)
    return files if name == "stdin: ''" else f"{name}, {files}"
