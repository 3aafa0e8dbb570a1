"""A function's first cases, from its doctests and from drawn arguments."""

import ast
import doctest
import textwrap
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from grader.authoring.case_makers.calls import FunctionCaseMaker
from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.case_makers.recorder import CaseRecorder
from grader.authoring.case_makers.written_files import writes_twice
from grader.authoring.reference import Reference
from grader.authoring.search import Pool, pools_of
from grader.authoring.stated_calls import stated_calls
from grader.checks.expectations import passes
from grader.code.tree import find, names_in
from grader.core.errors import UsageError
from grader.core.exercise import Case, Step
from grader.core.expected import Raises, Returns
from grader.formats.spec.writer import case_as_yaml
from grader.loading.inputs import arguments
from grader.report.expected_and_got import expectation
from grader.sandbox.sandbox import Sandbox
from grader.values import show
from grader.values.literal import evaluate_literal, is_literal, parse_literal
from grader.values.table import tables_in

_SMALL_CASES, _MOST_FURTHER = 3, 6
_INPUTS = 100


def cases_for(
    function: ast.FunctionDef, pool: Pool | None, stated: Sequence[DrawnCase] = ()
) -> tuple[list[str], str]:
    """From its doctests, the statement and drawn cases, as YAML. Also an example to show."""
    examples = doctests_in(ast.get_docstring(function) or "")
    transcript, drawn = transcript_of(examples), public_cases([pool] if pool else [])
    pasted = [as_case(transcript)] if transcript else []
    if transcript and _only_prints(function):
        pasted = [case_as_yaml(_as_printed(examples))]
    elif transcript and not drawn:
        pasted += map(case_as_yaml, _as_returned(function.name, examples))
    written = list(dict.fromkeys(case_as_yaml(each.case) for each in (*stated, *drawn)))
    return pasted + written, transcript or "".join(map(as_transcript, drawn[-1:]))


def drawn_for(sandbox: Sandbox, reference: Reference, function: str, blank: Case) -> Pool:
    return pools_of(reference, sandbox, [_maker(reference, function, blank)])[0]


def stated_for(
    sandbox: Sandbox, reference: Reference, function: ast.FunctionDef, blank: Case
) -> list[DrawnCase]:
    """The statement's own examples, with the reference's answers."""
    calls = stated_calls(sandbox, reference, function, blank)
    inputs = [arguments(*map(evaluate_literal, each.args)) for each in calls]
    if not inputs or reference.uses_chance:
        return []
    return _maker(reference, function.name, blank).cases_for(sandbox, inputs)


def _maker(reference: Reference, function: str, blank: Case) -> FunctionCaseMaker:
    return FunctionCaseMaker(CaseRecorder(reference, _INPUTS), function, ("CALLS", function), blank)


def public_cases(pools: list[Pool]) -> list[DrawnCase]:
    """The first few, and those that take another way through the solution.

    The last one is for the statement's example.
    """
    drawn = [pair for each in pools for pair in zip(each.cases, each.coverage, strict=True)]
    chosen, further = first_few([each for each, _ in drawn]), []
    reached = {line for each, lines in drawn if each in chosen for line in lines or ()}
    for each, lines in drawn:
        if lines and not reached.issuperset(lines):
            reached |= lines
            further.append(each)
    twice = [each for each, _ in drawn if writes_twice(each.case)][:1]
    return [*chosen[:-1], *further[:_MOST_FURTHER], *twice, *chosen[-1:]]


def in_a_row(sandbox: Sandbox, reference: Reference, pool: Pool) -> list[str]:
    """A few calls as one case, which fails code that keeps something from one call to the next."""
    plain = [each for each in pool.cases if _is_one_call(each.case)]
    # From the middle on, since the smallest are trivial.
    ordinary = plain[len(plain) // 2 :] + plain[: len(plain) // 2]
    outcomes = {each.call: each.outcome for each in plain}
    pairs = [(a, b) for a, b in combinations(ordinary, 2) if outcomes[a.call] != outcomes[b.call]]
    # Answers that are remembered by the first argument alone show where two calls share that.
    sharing = [(a, b) for a, b in pairs if a.recipe.value[:1] == b.recipe.value[:1]]
    for first, second in (sharing or pairs)[:1]:
        steps = (*first.case.steps, second.case.steps[-1], first.case.steps[-1])
        (seen,) = reference.run(sandbox, [case := replace(first.case, name="", steps=steps)])
        if seen and passes(case, seen):
            return [case_as_yaml(case)]
    return []


def _is_one_call(case: Case) -> bool:
    *before, call = case.steps
    is_plain = isinstance(call.expects, Returns) and not (case.reads or case.draws or call.texts)
    return is_plain and all(each.prepares for each in before)


def first_few(drawn: list[DrawnCase], small: int = _SMALL_CASES) -> list[DrawnCase]:
    """A few small cases with different outcomes. The smallest alone would all be trivial."""
    by_outcome: dict[str, DrawnCase] = {}
    for each in drawn:
        by_outcome.setdefault(each.outcome, each)
    distinct = list(by_outcome.values())
    larger = distinct[small:]
    chosen = distinct[:small] + larger[len(larger) // 2 :][:1]
    # Students must be able to see that an exception is asked for.
    refused = [] if any(map(_raises, chosen)) else list(filter(_raises, distinct))[:1]
    return [*chosen[:-1], *refused, *chosen[-1:]]


def _raises(drawn: DrawnCase) -> bool:
    return any(isinstance(step.expects, Raises) for step in drawn.case.steps)


def transcript_of(examples: list[doctest.Example]) -> str:
    return "".join(map(_as_typed, examples))


def as_case(transcript: str) -> str:
    return f"- transcript: |\n{textwrap.indent(transcript.rstrip(), '    ')}"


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
    """A case that demands the output. A transcript would also accept returning it."""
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
    """A case that demands the result. A transcript would also accept printing it."""
    first = examples[0]
    is_plain = first.source.startswith(f"{function}(") and not first.options
    if not (is_plain and is_literal(first.want)):
        return []
    expects = Returns(value=parse_literal(first.want))
    return [Case(steps=(Step(kind="call", text=first.source.strip(), expects=expects),))]


def as_transcript(drawn: DrawnCase) -> str:
    text = ""
    for step in (each for each in drawn.case.steps if not each.prepares):
        # A printed number would read as a result, and a prompt shows a table in another way.
        is_special = (
            step.prints or step.launch.take or step.stdin or drawn.case.draws or drawn.case.reads
        )
        if is_special or any(tables_in(getattr(step.expects, "value", None))):
            return ""
        text += f">>> {step.text}\n"
        match step.expects:
            case Returns(value=value) if value is not None:
                text += f"{show(value)}\n"
            case Raises():
                text += f"Traceback (most recent call last):\n{expectation(step)}\n"
    return text
