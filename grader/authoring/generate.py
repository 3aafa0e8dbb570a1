"""Write the few cases that kill the mutants which the teacher's own cases let through."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.case_makers.used_members import members_used_by
from grader.authoring.reasons import unsteady_for, why_not_correct
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Effort, Search
from grader.authoring.survivors import MutationTester
from grader.core.course_folders import GENERATED_SPEC, HIDDEN_SPECS
from grader.core.errors import SpecError
from grader.core.exercise import Case, Group
from grader.core.files import MIB, read_text, write_text
from grader.core.submission import Source
from grader.formats.exercises import find_exercise
from grader.formats.spec.writer import groups_as_yaml
from grader.formats.submission.reader import read_teachers, solutions_in
from grader.loading import load_exercise, load_with
from grader.loading.inputs import EXPECTED, Strategies
from grader.sandbox.sandbox import Sandbox
from grader.values import abridge

_HEADER = "# Written by `grader generate`, which replaces this file. These cases are hidden.\n"


class Generated(NamedTuple):
    path: Path
    mutants: int
    killed: int  # by the new cases
    untold: int  # mutants that no input tells from the reference
    drawn_cases: list[DrawnCase]
    samples: list[DrawnCase]
    tried: int | None  # cases from inputs.py; None if that has no strategy
    proposed: Path | None  # inputs.py, if it was not there
    unasked: list[str]  # the methods that only the new cases use
    unfair: list[str]  # how the new cases fail solutions in right/


def generate(
    sandbox: Sandbox, exercise: str | Path, effort: Effort, reference: Path | None = None
) -> Generated:
    folder = load_exercise(exercise, reference=reference, public=True).reference
    path = Path(folder or "", GENERATED_SPEC)
    if path.exists() and not read_text(path, 2 * MIB, SpecError).startswith(_HEADER):
        raise SpecError("the grader did not write this file; move its cases to hidden.yaml", path)
    others = tuple(name for name in HIDDEN_SPECS if name != GENERATED_SPEC)
    public = find_exercise(os.fspath(exercise))
    teachers = read_reference(load_with(others, exercise, reference), public)
    require_passing(sandbox, teachers)
    proposed = None if teachers.strategies else teachers.folder / "inputs.py"
    teachers = with_inputs(sandbox, teachers)
    tester = MutationTester(teachers, sandbox)
    search = Search(tester.reference, sandbox, effort)
    require_steady(search, teachers)
    survivors = tester.survivors(sandbox, search, effort.jobs)
    wrong = [(each.code, each.drawn) for each in survivors if each.drawn]
    drawn_cases = search.fewest(sandbox, wrong, effort.jobs)
    if proposed and teachers.strategies:
        write_text(proposed, teachers.strategies.text)
    taken = {each.call for each in drawn_cases} | {each.name for each in teachers.exercise.cases}
    samples = [each for each in search.samples() if each.call not in taken]
    write_generated(path, drawn_cases, samples, teachers.exercise.groups)
    counts = len(tester.mutants), len(wrong), len(survivors) - len(wrong)
    unasked = _unasked(teachers, drawn_cases + samples)
    tried = len(search.drawn_cases) if search.pools else None
    unfair = list(_against_right_solutions(sandbox, search, teachers, drawn_cases + samples))
    return Generated(path, *counts, drawn_cases, samples, tried, proposed, unasked, unfair)


def _against_right_solutions(
    sandbox: Sandbox, search: Search, reference: Reference, cases: list[DrawnCase]
) -> Iterator[str]:
    for path in solutions_in(reference.folder / "right") if cases else ():
        with suppress(SpecError):  # `verify` says what is wrong with that file
            code = read_teachers(path, reference.exercise)
            for index in search.failing(sandbox, code, cases)[:1]:
                yield f"right/{path.name} fails the new case `{abridge(cases[index].call, 120)}`"


def write_generated(
    path: Path, killers: list[DrawnCase], samples: list[DrawnCase], groups: Iterable[Group]
) -> None:
    if cases := [(each.group, each.case) for each in killers] + _with_groups(samples):
        write_text(path, f"{_HEADER}groups:\n{groups_as_yaml(cases, groups)}")
    else:
        path.unlink(missing_ok=True)


def _with_groups(samples: list[DrawnCase]) -> list[tuple[str, Case]]:
    """A sample of a class uses many members, and goes to the most usual group of that class.

    If all are in one group, a mistake costs only that one.
    """
    usual = Counter((each.subject, each.group) for each in samples).most_common()
    groups = dict(pair for pair, _ in reversed(usual))
    return [(groups[n.subject] if isinstance(n.recipe, list) else n.group, n.case) for n in samples]


def with_inputs(sandbox: Sandbox, reference: Reference) -> Reference:
    """With a proposal, if it has no `inputs.py`."""
    if reference.strategies:
        return reference
    from grader.authoring.proposal.proposer import propose, wanted_by

    wanted, path = wanted_by(reference), reference.folder / "inputs.py"
    proposal = propose(sandbox, reference, wanted)
    if not proposal.draws_any(wanted):
        cause = "there is no such file, and none can be proposed from your cases"
        raise SpecError(f"{cause}; {EXPECTED}", path)
    imported = [n for n in reference.solution.sources if f"from {n.file[:-3]} " in proposal.text]
    sources = (
        Source(file=path.name, text=proposal.text),
        *(reference.solution.sources if imported else ()),
    )
    return reference._replace(strategies=Strategies(path, sources, reference.exercise.packages))


def _unasked(reference: Reference, drawn_cases: list[DrawnCase]) -> list[str]:
    lines = (n for each in drawn_cases if isinstance(each.recipe, list) for n in each.recipe)
    used = {each.member.name for each in lines} - {"__init__"}
    return sorted(used - members_used_by(reference.asking_code)) if used else []


def require_passing(sandbox: Sandbox, reference: Reference) -> None:
    result = reference.grader.judge(sandbox, reference.solution)
    if not result.correct:
        first = next(why_not_correct(result, reference.path, "it")).message
        raise SpecError(f"the reference fails its own cases: {first}", reference.path)


def require_steady(search: Search, reference: Reference) -> None:
    if search.unsteady:
        raise SpecError(unsteady_for(search.unsteady[0].call, reference.exercise), reference.path)
