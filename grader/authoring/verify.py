"""Is an exercise sound? Each check gives what it found, with the cause and the place."""

import ast
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from grader.authoring import statement
from grader.authoring.reasons import failures, happened, short, why_not_correct
from grader.authoring.reference import Reference, read_reference, run_cases
from grader.authoring.search import Effort, Search
from grader.authoring.survivors import Campaign, Survivor
from grader.checks.expectations import find_fault
from grader.code.tree import Code, find
from grader.core.errors import CheckerError, InputError
from grader.core.model import Exercise, Failure, Result, Source, Submission
from grader.formats.exercises import is_dodona, load_exercise
from grader.formats.spec.writer import case_as_yaml
from grader.formats.submission.reader import read_submission
from grader.grading import judge_in
from grader.report.verification import Check, Note
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers
from grader.values.show import abridge

_UNSTEADY = "the reference gives different results from run to run"
_WHY_UNSTEADY = "it depends on chance, on the time, or on the order of a set"
_OTHER_SEEDS = (1, 2, 3, 4)


def verify(
    sandbox: Sandbox, folder: Path, effort: Effort, *, reference: Path | None, public: bool
) -> Iterator[Check]:
    name = "spec"
    try:
        exercise = load_exercise(folder, reference=reference, public=public)
        cases = sum(len(group.cases) for group in exercise.groups)
        yield Check(name, f"{cases} cases in {len(exercise.groups)} groups")
        if is_dodona(folder):
            name = "solutions"
            yield from _model_solutions(sandbox, exercise, folder)
            return
        name = "starter"
        if (folder / "starter.py").is_file():
            yield _starter(sandbox, exercise, folder / "starter.py")
        name = "reference"
        if not (exercise.reference and Path(exercise.reference, "solution.py").is_file()):
            yield Check(
                name,
                "none",
                (
                    Note(
                        f"without referentie/{exercise.name}/solution.py, nothing shows that the "
                        f"cases are right",
                        is_failure=False,
                    ),
                ),
            )
            return
        teachers = read_reference(exercise)
        yield (passing := _reference(sandbox, teachers))
        name = "statement"
        if (folder / "README.md").is_file():
            yield _statement(sandbox, teachers, folder / "README.md")
        name = "solutions"
        yield _solutions(teachers, effort.jobs)
        name = "mutants"
        if passing.holds:  # or every mutant would fail too, for the wrong reason
            yield from _mutants(sandbox, teachers, effort)
    except InputError as error:
        yield Check(
            name,
            "can't be used",
            (Note(error.cause, str(error.path or folder), error.line or 0),),
            is_invalid=True,
        )


def _graded(exercise: Exercise, sandbox: Sandbox, path: Path) -> Result:
    return judge_in(sandbox, exercise, read_submission(path, exercise), reveal=True)


def _starter(sandbox: Sandbox, exercise: Exercise, path: Path) -> Check:
    earning = [group.name for group in _graded(exercise, sandbox, path).groups if group.score]
    notes = [
        Note(
            f"the starter earns points for {', '.join(earning)}; add a case that it fails",
            str(path),
        )
    ]
    return Check(
        "starter", "earns points" if earning else "earns nothing", tuple(notes * bool(earning))
    )


def _model_solutions(sandbox: Sandbox, exercise: Exercise, folder: Path) -> Iterator[Check]:
    """Dodona's `solution/` may hold several, such as one for each language."""
    paths = sorted(folder.glob("solution/*.py"))
    notes = [
        note
        for path in paths
        for note in islice(why_not_correct(_graded(exercise, sandbox, path), path, path.name), 3)
    ]
    yield Check("reference", f"{len(paths)} in solution/", tuple(notes))
    passes = False
    with suppress(CheckerError):  # few checkers reckon with no answer at all
        passes = judge_in(sandbox, exercise, Submission(Source("empty.py", ""))).correct
    notes = [Note("an empty file passes", str(folder / "config.json"))] * passes
    yield Check("empty file", "passes" if passes else "fails", tuple(notes))


def _reference(sandbox: Sandbox, reference: Reference) -> Check:
    exercise, path = reference.exercise, reference.path
    first = _graded(exercise, sandbox, path)
    notes = list(why_not_correct(first, path, "the reference"))
    for seed in _OTHER_SEEDS:
        with Sandbox(seed=seed) as other:
            again = _graded(exercise, other, path)
        if changed := next(
            (
                pair
                for pair in zip(failures(first), failures(again), strict=True)
                if _outcome(pair[0]) != _outcome(pair[1])
            ),
            None,
        ):
            failure = changed[1] or changed[0]
            assert failure
            message = f"{_UNSTEADY}, for {short(failure.step)}; {_WHY_UNSTEADY}"
            notes.insert(0, Note(message, *failure.step.origin))
            break
    return Check(
        "reference", "fails" if notes else "passes, the same on every run", tuple(notes[:10])
    )


def _outcome(failure: Failure | None) -> str:
    return happened(failure.step, failure.seen) if failure else ""


def _statement(sandbox: Sandbox, reference: Reference, path: Path) -> Check:
    case = statement.examples(path, reference.exercise)
    (seen,) = run_cases(sandbox, reference.exercise, reference.solution, [case])
    notes = [
        Note(f"this example does not hold for the reference: {happened(step, each)}", *step.origin)
        for step, each in zip(case.steps, seen or (), strict=False)
        if find_fault(step, each)
    ]
    examples = sum(step.kind != "setup" for step in case.steps)
    return Check("statement", f"{examples - len(notes)} of {examples} examples hold", tuple(notes))


def _solutions(reference: Reference, jobs: int) -> Check:
    right, wrong = (sorted(reference.folder.glob(f"{kind}/*.py")) for kind in ("right", "wrong"))
    notes = all_answers(partial(_misjudged, reference.exercise), right + wrong, jobs)
    return Check(
        "solutions", f"{len(right)} right and {len(wrong)} wrong", tuple(filter(None, notes))
    )


def _misjudged(exercise: Exercise, sandbox: Sandbox, path: Path) -> Note | None:
    result = _graded(exercise, sandbox, path)
    if path.parent.name == "wrong":
        return (
            Note("this wrong solution passes; add a case that it fails", str(path))
            if result.correct
            else None
        )
    return next(why_not_correct(result, path, f"right/{path.name}"), None)


def _mutants(sandbox: Sandbox, reference: Reference, effort: Effort) -> Iterator[Check]:
    campaign = Campaign(reference, sandbox)
    yield _unreached(campaign)
    search = Search(campaign.reference, sandbox, effort) if reference.strategies else None
    if search:
        yield _inputs(search, reference)
    survivors = campaign.survivors(sandbox, search, effort.jobs)
    told = sum(each.probe is not None for each in survivors)
    summary = f"{len(campaign.mutants) - len(survivors)} of {len(campaign.mutants)} killed"
    summary += f", {told} wrong ones pass" * bool(told)
    if rest := len(survivors) - told:
        summary += f", {rest} not told apart" + ("" if search else " for want of inputs.py")
    survivors.sort(key=lambda each: each.probe is None)
    yield Check("mutants", summary, tuple(_survivor(each, reference) for each in survivors))


def _inputs(search: Search, reference: Reference) -> Check:
    notes = [
        Note(
            f"{_UNSTEADY}, for `{abridge(each.input.call, 120)}`",
            str(reference.path),
        )
        for each in search.unsteady[:3]
    ]
    path = str(reference.folder / "inputs.py")
    for name in search.unusable:
        message = f"on every input for `{name}`, the reference crashes or gives no literal"
        notes.append(Note(message, path, is_failure=not search.probes))
    for name in search.constant:
        message = f"every input for `{name}` gives the same result; widen its strategy"
        notes.append(Note(message, path, is_failure=False))
    return Check("inputs", f"{len(search.probes)} drawn", tuple(notes))


def _survivor(survivor: Survivor, reference: Reference) -> Note:
    mutant, _, probe = survivor
    diff, place = mutant.diff(reference.solution.main.text), (str(reference.path), mutant.line)
    if probe is None:
        return Note(f"not told apart: {mutant.kind}", *place, diff, is_failure=False)
    paste = textwrap.indent(case_as_yaml(probe.case), "      ")
    detail = f"{diff}\nThis case, in group `{probe.group}`, would catch it:\n{paste}"
    return Note(f"a wrong version passes ({mutant.kind})", *place, detail)


def _unreached(campaign: Campaign) -> Check:
    if None in campaign.coverage:
        return Check("lines", "not followed: some cases run too many")
    code, ran = (
        Code(campaign.reference.solution.main),
        frozenset().union(*filter(None, campaign.coverage)),
    )
    missed = [
        node
        for function in find(code.tree, ast.FunctionDef)
        for node in find(function, ast.stmt)[1:]
        if ran.isdisjoint(range(node.lineno, (node.end_lineno or 0) + 1)) and not _is_silent(node)
    ]
    # What is inside a statement that is not reached goes without saying.
    lines = sorted({node.lineno for node in missed if code.parents[node] not in missed})
    path = str(campaign.reference.path)
    notes = (
        Note(f"no case reaches `{code.source.line(n).strip()}`", path, n, is_failure=False)
        for n in lines
    )
    return Check("lines", f"{len(lines)} not reached" if lines else "all reached", tuple(notes))


def _is_silent(node: ast.stmt) -> bool:
    """Such a statement leaves no trace, even when it is passed."""
    match node:
        case (
            ast.Expr(value=ast.Constant())
            | ast.Global()
            | ast.Nonlocal()
            | ast.AnnAssign(value=None)
        ):
            return True
    return False
