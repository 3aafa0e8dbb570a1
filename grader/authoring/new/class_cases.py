"""A class's first cases: a group for each member, from its doctests and from short sequences."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from grader.authoring import statement
from grader.authoring.case_makers.members import Member, ReferenceClass, classes_in
from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.case_makers.recorder import CaseRecorder
from grader.authoring.case_makers.sequences import ClassCaseMaker, refusing
from grader.authoring.case_makers.used_members import mentions
from grader.authoring.new import function_cases as shared
from grader.authoring.reference import Reference
from grader.authoring.requirements import asks_for_inheritance
from grader.authoring.search import repeatable_pool
from grader.checks.expectations import fails
from grader.code.tree import find, names_in
from grader.core.errors import SpecError
from grader.core.exercise import Case, Step
from grader.core.expected import Returns
from grader.formats.spec.writer import case_as_yaml
from grader.sandbox.sandbox import Sandbox

_INPUTS = 60
_SHOWN = 2  # examples in the statement


def groups_for(
    sandbox: Sandbox,
    reference: Reference,
    cls: ReferenceClass,
    tested: list[str],
    blank: Case,
    *,
    can_draw: bool,
) -> Iterator[tuple[str, list[str], str]]:
    """Each member's name, its cases as YAML, and an example for the statement.

    `tested` has the classes before it that have cases.
    """
    drawn: dict[str, list[DrawnCase]] = {}
    if can_draw and reference.strategies:
        listed = reference.strategies.contents(sandbox).classes[cls.name]
        sequences = ClassCaseMaker(CaseRecorder(reference, _INPUTS), cls.name, listed, blank)
        with reference.other_sandbox() as other:
            for member, found in sequences.leading_up_to_each(sandbox):
                pool = repeatable_pool(reference, other, sequences, found)
                drawn[member.name] = _first_few(pool.cases, member)
    shown = sorted(drawn, key=lambda n: n == "__init__" or not cls.member(n).parameters)[:_SHOWN]
    nodes: dict[str, ast.ClassDef | ast.FunctionDef] = {cls.name: cls.node, **cls.methods}
    for name in dict.fromkeys((*nodes, *drawn)):
        docstring = ast.get_docstring(nodes[name]) if name in nodes else ""
        transcript = shared.transcript_of(shared.doctests_in(docstring or ""))
        own = drawn.get(name, [])
        if name == "__init__" and own:
            own = [_with_bases(own[0], _bases_to_check(reference, cls, tested)), *own[1:]]
        cases = [shared.as_case(transcript)] if transcript else []
        if cases := cases + [case_as_yaml(each.case) for each in own]:
            yield (
                name,
                cases,
                transcript or "".join(map(shared.as_transcript, own[: name in shown])),
            )


def _with_bases(drawn: DrawnCase, bases: list[tuple[str, str]]) -> DrawnCase:
    calls = (f"issubclass({child}, {base})" for child, base in bases)
    steps = (Step(kind="call", text=each, expects=Returns(value=True)) for each in calls)
    return drawn._replace(case=replace(drawn.case, steps=(*drawn.case.steps, *steps)))


def _bases_to_check(
    reference: Reference, cls: ReferenceClass, tested: list[str]
) -> list[tuple[str, str]]:
    """Each with its subclass: for this class, and for the exceptions that it raises."""
    said, classes = reference.statement, classes_in(reference.graph)
    if said and not asks_for_inheritance(said):  # one that `new` writes says who inherits
        return []
    raised = (name for each in find(cls.node, ast.Raise) for name in sorted(names_in(each)))
    errors = [n for n in dict.fromkeys(raised) if n in classes and mentions(n, said)]
    pairs = ((n, ast.unparse(base)) for n in (cls.name, *errors) for base in classes[n].node.bases)
    return [
        (child, base)
        for child, base in pairs
        if base in tested or (child in errors and base != "Exception" and mentions(base, said))
    ]


def stated_example(sandbox: Sandbox, reference: Reference, blank: Case) -> list[str]:
    """The statement's `>>>` examples as one case, if they all hold."""
    if not reference.public:
        return []
    path = reference.public / "README.md"
    try:
        case = replace(statement.examples(path, reference.exercise), files=blank.files)
    except SpecError:  # `verify` says so
        return []
    holds = case.steps and not fails(case, reference.run(sandbox, [case])[0])
    return [shared.as_case(statement.transcript_in(path))] if holds else []


def _first_few(drawn: list[DrawnCase], member: Member) -> list[DrawnCase]:
    """Two that go well, the larger first, and one in which the member itself refuses.

    Another member's refusal is left to that one's group, or its wording would cost every group.
    """
    refusals = [(refusing(each.recipe, each.case), each) for each in drawn]
    well = shared.first_few([each for members, each in refusals if not members], small=1)
    own = [(len(members), each) for members, each in refusals if set(members) == {member}]
    return [*reversed(well), *(each for _, each in sorted(own, key=lambda n: n[0])[:1])]
