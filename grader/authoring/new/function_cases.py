"""A function's first inputs and cases, from its doctests and type hints."""

import ast
import doctest
import textwrap
from dataclasses import replace
from pathlib import Path

from grader.authoring.new import strategies
from grader.authoring.oracle import DrawnCase, Oracle
from grader.code.tree import find, names_in
from grader.core.errors import UsageError
from grader.core.exercise import Case, Raises, Returns, Step, Tolerance
from grader.core.files import write_text
from grader.formats.spec.writer import case_as_yaml
from grader.loading.inputs import Input
from grader.report.example import expectation
from grader.sandbox.sandbox import Sandbox
from grader.values import matches, show
from grader.values.literal import is_literal, parse_literal
from grader.values.table import tables_in

_INPUTS = '''"""Valid arguments for each function. Narrow these to what the statement allows."""

%sfrom hypothesis import strategies as st

CALLS = {
%s}
'''
_SMALL_CASES = 3


def write_inputs(
    teachers: Path, functions: list[ast.FunctionDef], *, only_if_any: bool = False
) -> dict[str, str | None]:
    """Gives each function's strategy, if it can be told."""
    drawn_from = {}
    for function in functions:
        examples = [each.source for each in doctests_in(ast.get_docstring(function) or "")]
        drawn_from[function.name] = strategies.for_function(function, examples)
    calls = "".join(
        f'    "{name}": {strategy},\n' if strategy else f'    # "{name}": st.tuples(...),\n'
        for name, strategy in drawn_from.items()
    )
    if any(drawn_from.values()) or not only_if_any:
        write_text(teachers / "inputs.py", _INPUTS % (strategies.imports_for(calls), calls))
    return drawn_from


def cases_for(
    sandbox: Sandbox, oracle: Oracle, function: ast.FunctionDef, *, can_draw: bool
) -> tuple[list[str], str]:
    """From its doctests and from made-up arguments, as YAML. Also an example for the statement."""
    examples = doctests_in(ast.get_docstring(function) or "")
    transcript = "".join(map(_as_typed, examples))
    drawn_cases = _first_cases(sandbox, oracle, function.name) if can_draw else []
    indented = textwrap.indent(transcript.rstrip(), "    ")
    pasted = [f"- transcript: |\n{indented}"] if transcript else []
    if transcript and _only_prints(function):
        pasted = [case_as_yaml(_as_printed(examples))]
    elif transcript and not drawn_cases:
        pasted += map(case_as_yaml, _as_returned(function.name, examples))
    written = [case_as_yaml(each.case) for each in drawn_cases]
    return pasted + written, transcript or "".join(map(_as_transcript, drawn_cases[-1:]))


def doctests_in(docstring: str) -> list[doctest.Example]:
    try:
        return doctest.DocTestParser().get_examples(docstring)
    except ValueError as error:
        raise UsageError(f"a doctest can't be read: {error}") from None


def _as_typed(example: doctest.Example) -> str:
    return ">>> " + example.source.rstrip("\n").replace("\n", "\n... ") + "\n" + example.want


def _only_prints(function: ast.FunctionDef) -> bool:
    gives_a_value = any(each.value for each in find(function, ast.Return))
    return "print" in names_in(function) and not gives_a_value


def _as_printed(examples: list[doctest.Example]) -> Case:
    """In a transcript, returning what should be printed would pass too."""
    steps = []
    for example in examples:
        step = Step(kind="call" if example.want else "run", text=example.source.strip())
        if example.exc_msg:
            kind, _, message = example.exc_msg.strip().partition(": ")
            step = replace(step, expects=Raises(type=kind, message=message or None))
        elif example.want:
            step = replace(step, prints=example.want.replace("<BLANKLINE>", ""))
        steps.append(step)
    return Case(name=steps[0].text, steps=tuple(steps))


def _as_returned(function: str, examples: list[doctest.Example]) -> list[Case]:
    """A transcript alone would also pass a function that prints its answer."""
    first = examples[0]
    is_plain = first.source.startswith(f"{function}(") and not first.options
    if not (is_plain and is_literal(first.want)):
        return []
    expects = Returns(value=parse_literal(first.want))
    return [Case(steps=(Step(kind="call", text=first.source.strip(), expects=expects),))]


def _first_cases(sandbox: Sandbox, oracle: Oracle, function: str) -> list[DrawnCase]:
    """A few small cases with different outcomes, which look at whatever the reference affects."""
    assert oracle.reference.strategies
    inputs = oracle.reference.strategies.draw(sandbox, function, 100)
    conventions = oracle.conventions_for(function)
    oracle.conventions[function] = conventions._replace(
        watched=frozenset(range(len(conventions.parameters))), checks_output=True
    )
    everything = oracle.drawn_cases(sandbox, inputs)
    changed = {index for each in everything for index in _changed(each, conventions.parameters)}
    prints = any(step.prints for each in everything for step in each.case.steps)
    watched = frozenset(changed)
    oracle.conventions[function] = conventions._replace(watched=watched, checks_output=prints)
    by_outcome: dict[str, DrawnCase] = {}
    for drawn in oracle.drawn_cases(sandbox, inputs):
        by_outcome.setdefault(drawn.outcome, drawn)
    distinct = list(by_outcome.values())
    # The smallest inputs alone would all be empty or have one item.
    larger = distinct[_SMALL_CASES:]
    return distinct[:_SMALL_CASES] + larger[len(larger) // 2 :][:1]


def _changed(drawn: DrawnCase, parameters: tuple[str, ...]) -> list[int]:
    given: Input = drawn.input
    after = {step.text: getattr(step.expects, "value", None) for step in drawn.case.steps}
    pairs = enumerate(zip(parameters, given.arguments, strict=False))
    return [
        index
        for index, (name, before) in pairs
        if not matches(after.get(name, before), before, Tolerance())
    ]


def _as_transcript(drawn: DrawnCase) -> str:
    text = ""
    for step in drawn.case.steps:
        # A printed number would read as a result, and a prompt shows a table in another way.
        if step.prints or any(tables_in(getattr(step.expects, "value", None))):
            return ""
        text += f">>> {step.text}\n"
        match step.expects:
            case Returns(value=value) if value is not None:
                text += f"{show(value)}\n"
            case Raises():
                text += f"Traceback (most recent call last):\n{expectation(step)}\n"
    return text
