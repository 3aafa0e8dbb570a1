"""Write the few cases that kill the mutants which the teacher's own cases let through."""

from pathlib import Path
from typing import NamedTuple

from grader.authoring.oracle import DrawnCase
from grader.authoring.reasons import why_not_correct
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Effort, Search
from grader.authoring.survivors import Campaign
from grader.core.errors import SpecError
from grader.core.files import MIB, read_text, write_text
from grader.formats.exercises import GENERATED_SPEC, HIDDEN_SPECS
from grader.formats.spec.writer import groups_as_yaml
from grader.loading import load_exercise, load_with
from grader.sandbox.sandbox import Sandbox

_HEADER = "# Written by `grader generate`, which replaces this file. These cases are hidden.\n"


class Generated(NamedTuple):
    path: Path
    mutants: int
    killed: int  # by the new cases
    untold: int
    drawn_cases: list[DrawnCase]
    tried: int  # calls from inputs.py


def generate(
    sandbox: Sandbox, exercise: str | Path, effort: Effort, reference: Path | None = None
) -> Generated:
    folder = load_exercise(exercise, reference=reference, public=True).reference
    path = Path(folder or "", GENERATED_SPEC)
    if path.exists() and not read_text(path, 2 * MIB, SpecError).startswith(_HEADER):
        raise SpecError("the grader did not write this file; move its cases to hidden.yaml", path)
    others = tuple(name for name in HIDDEN_SPECS if name != GENERATED_SPEC)
    teachers = read_reference(load_with(others, exercise, reference), needs_inputs=True)
    require_passing(sandbox, teachers)
    campaign = Campaign(teachers, sandbox)
    search = Search(campaign.reference, sandbox, effort)
    require_steady(search, teachers)
    survivors = campaign.survivors(sandbox, search, effort.jobs)
    wrong = [(each.code, each.drawn) for each in survivors if each.drawn]
    drawn_cases = search.fewest(sandbox, wrong, effort.jobs)
    if drawn_cases:
        cases = [(each.group, each.case) for each in drawn_cases]
        groups = groups_as_yaml(cases, teachers.exercise.groups)
        write_text(path, f"{_HEADER}groups:\n{groups}")
    else:
        path.unlink(missing_ok=True)
    counts = len(campaign.mutants), len(wrong), len(survivors) - len(wrong)
    return Generated(path, *counts, drawn_cases, len(search.drawn_cases))


def require_passing(sandbox: Sandbox, reference: Reference) -> None:
    result = reference.grader.judge(sandbox, reference.solution)
    if not result.correct:
        first = next(why_not_correct(result, reference.path, "it")).message
        raise SpecError(f"the reference fails its own cases: {first}", reference.path)


def require_steady(search: Search, reference: Reference) -> None:
    if search.unsteady:
        call = search.unsteady[0].input.call[:120]
        raise SpecError(
            f"the reference gives different results from run to run, for `{call}`", reference.path
        )
