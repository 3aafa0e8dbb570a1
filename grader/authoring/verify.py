"""Is an exercise sound? Each check gives what it found, with the cause and the place."""

import ast
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from grader.authoring import statement
from grader.authoring.reasons import failures, happened, note_at, short, stops_in, why_not_correct
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Effort, Search
from grader.authoring.solved_lines import solution_lines
from grader.authoring.suite_notes import uncounted_tests
from grader.authoring.survivors import Campaign, Survivor
from grader.checks.expectations import find_mismatch
from grader.code.tree import Code, find, is_docstring
from grader.core.errors import CheckerError, InputError, SpecError
from grader.core.exercise import Exercise, Group
from grader.core.result import Failure, Result
from grader.core.submission import single_file
from grader.formats.exercises import is_dodona
from grader.formats.spec.writer import case_as_yaml
from grader.formats.starters import starter_path
from grader.formats.submission.reader import is_diff, read_teachers, solution_path, solutions_in
from grader.grading import Grader
from grader.loading import load_exercise
from grader.report.verification import Note, Verification
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers
from grader.values import abridge

_UNSTEADY = "the reference gives different results from run to run"
_WHY_UNSTEADY = "it depends on chance, on the time, or on the order of a set"
_OTHER_SEEDS = (1, 2, 3, 4)


def verify(
    sandbox: Sandbox, folder: Path, effort: Effort, *, reference: Path | None, public: bool
) -> Iterator[Verification]:
    name = "spec"
    try:
        whole = load_exercise(folder, reference=reference, public=public)
        yield Verification(
            name, _counted(whole), tuple(uncounted_tests(whole, folder, public=public))
        )
        for group in (each for each in whole.groups if each.right):
            yield _student_tests(sandbox, whole, group)
        if not (exercise := whole.without_student_tests).groups:
            return
        grader = Grader(exercise)
        if is_dodona(folder):
            name = "solutions"
            yield from _model_solutions(sandbox, grader, folder)
            return
        name = "starter"
        if starter := starter_path(folder):
            yield _starter(sandbox, grader, starter)
        name = "reference"
        if not solution_path(exercise):
            solution = f"referentie/{exercise.name}/solution.py"
            doubt = f"without {solution}, nothing shows that the cases are right"
            yield Verification(name, "none", (Note(doubt, is_failure=False),))
            return
        teachers = read_reference(exercise)
        yield (passing := _reference(sandbox, teachers))
        name = "statement"
        if (folder / "README.md").is_file():
            check = _advice_on_statement if all(n.test for n in exercise.cases) else _statement
            yield check(sandbox, teachers, folder / "README.md")
        name = "solutions"
        yield _solutions(sandbox, teachers, effort.jobs)
        name = "mutants"
        if passing.holds:  # or every mutant would fail too, for the wrong reason
            yield from _mutants(sandbox, teachers, effort)
    except InputError as error:
        note = Note(error.cause, str(error.path or folder), error.line or 0)
        yield Verification(name, "can't be used", (note,), is_invalid=True)


def _counted(exercise: Exercise) -> str:
    cases, groups = len(exercise.cases), len(exercise.groups)
    return f"{cases} case{'s' * (cases != 1)} in {groups} group{'s' * (groups != 1)}"


def _student_tests(sandbox: Sandbox, exercise: Exercise, group: Group) -> Verification:
    """The teacher's own version of that file shows that all the points can be earned."""
    summary = f"{len(group.wrong)} wrong solutions to find"
    path = Path(exercise.reference or "", group.student_tests)
    if not path.is_file():
        doubt = f"without a {path.name} of your own, nothing shows that they can all be found"
        return Verification("own tests", summary, (Note(doubt, is_failure=False),))
    alone = replace(exercise, groups=(group,), submit=(group.student_tests,), forbid=())
    found = _graded(Grader(alone), sandbox, path).diagnoses
    notes = (
        Note(n.title.text("en"), str(path), n.places[0].line if n.places else 0) for n in found
    )
    return Verification("own tests", summary, tuple(notes))


def _graded(grader: Grader, sandbox: Sandbox, path: Path) -> Result:
    return grader.judge(sandbox, read_teachers(path, grader.exercise))


def _starter(sandbox: Sandbox, grader: Grader, path: Path) -> Verification:
    earning = [group.name for group in _graded(grader, sandbox, path).groups if group.score]
    if not earning:
        return Verification("starter", "earns nothing")
    message = f"the starter earns points for {', '.join(earning)}; add a case that it fails"
    return Verification("starter", "earns points", (Note(message, str(path)),))


def _model_solutions(sandbox: Sandbox, grader: Grader, folder: Path) -> Iterator[Verification]:
    """Dodona's `solution/` may hold several, such as one for each language."""
    paths = sorted(folder.glob("solution/*.py"))
    reasons = (why_not_correct(_graded(grader, sandbox, path), path, path.name) for path in paths)
    notes = [note for each in reasons for note in islice(each, 3)]
    yield Verification("reference", f"{len(paths)} in solution/", tuple(notes))
    passes = False
    with suppress(CheckerError):  # few checkers reckon with no answer at all
        passes = grader.judge(sandbox, single_file("empty.py", "")).correct
    notes = [Note("an empty file passes", str(folder / "config.json"))] * passes
    yield Verification("empty file", "passes" if passes else "fails", tuple(notes))


def _reference(sandbox: Sandbox, reference: Reference) -> Verification:
    first = reference.grader.judge(sandbox, reference.solution)
    notes = list(why_not_correct(first, reference.path, "the reference"))
    for seed in _OTHER_SEEDS:
        with Sandbox(seed=seed) as other:
            again = reference.grader.judge(other, reference.solution)
        pairs = zip(failures(first), failures(again), strict=True)
        changed = (now or before for before, now in pairs if _outcome(before) != _outcome(now))
        if failure := next(changed, None):
            message = f"{_UNSTEADY}, for {short(failure.step)}; {_WHY_UNSTEADY}"
            notes.insert(0, Note(message, *failure.step.origin))
            break
    summary = "fails" if notes else "passes, the same on every run"
    stops = stops_in(first, "the reference") if first.correct else ()
    notes += (Note(each, str(reference.path), is_failure=False) for each in stops)
    return Verification("reference", summary, tuple(notes[:10]))


def _outcome(failure: Failure | None) -> str:
    return happened(failure.step, failure.seen) if failure else ""


def _statement(sandbox: Sandbox, reference: Reference, path: Path) -> Verification:
    case = statement.examples(path, reference.exercise)
    (seen,) = reference.run(sandbox, [case])
    wrong = (pair for pair in zip(case.steps, seen or (), strict=False) if find_mismatch(*pair))
    lead = "this example does not hold for the reference"
    notes = [Note(f"{lead}: {happened(step, each)}", *step.origin) for step, each in wrong]
    examples = sum(not step.prepares for step in case.steps)
    summary = f"{examples - len(notes)} of {examples} examples hold"
    return Verification("statement", summary, tuple(notes))


def _advice_on_statement(sandbox: Sandbox, reference: Reference, path: Path) -> Verification:
    """One that came with test files was not written to be run, so it fails nothing."""
    try:
        check = _statement(sandbox, reference, path)
    except SpecError as error:
        note = Note(error.cause, str(path), error.line or 0)
        check = Verification("statement", "its examples can't be run", (note,))
    return check._replace(notes=tuple(n._replace(is_failure=False) for n in check.notes[:3]))


def _solutions(sandbox: Sandbox, reference: Reference, jobs: int) -> Verification:
    right, wrong = (solutions_in(reference.folder / kind) for kind in ("right", "wrong"))
    notes = all_answers(sandbox, partial(_misjudged, reference.grader), right + wrong, jobs)
    return Verification(
        "solutions", f"{len(right)} right and {len(wrong)} wrong", tuple(filter(None, notes))
    )


def _misjudged(grader: Grader, sandbox: Sandbox, path: Path) -> Note | None:
    try:
        result = _graded(grader, sandbox, path)
    except SpecError as error:
        if not (is_diff(path) and error.path == path):
            raise
        return Note(error.cause, str(path), error.line or 0)  # one edit can outdate several
    if path.parent.name == "right":
        return next(why_not_correct(result, path, f"right/{path.name}"), None)
    if is_diff(path) and (problem := result.syntax_problem):
        message = f"this gives invalid Python, so it tests no case: {problem.message}"
        return Note(message, str(path), is_failure=False)
    message = "this wrong solution passes; add a case that it fails"
    return Note(message, str(path)) if result.correct else None


def _mutants(sandbox: Sandbox, reference: Reference, effort: Effort) -> Iterator[Verification]:
    campaign = Campaign(reference, sandbox)
    yield _unreached(campaign)
    search = Search(campaign.reference, sandbox, effort) if reference.strategies else None
    if search:
        yield _inputs(search, reference)
    survivors = campaign.survivors(sandbox, search, effort.jobs)
    told = sum(each.drawn is not None for each in survivors)
    summary = f"{len(campaign.mutants) - len(survivors)} of {len(campaign.mutants)} killed"
    summary += f", {told} wrong ones pass" * bool(told)
    if rest := len(survivors) - told:
        lacks_inputs = not search and "def " in reference.solution.main.text
        summary += f", {rest} not told apart" + (" for want of inputs.py" * lacks_inputs)
    survivors.sort(key=lambda each: each.drawn is None)
    yield Verification("mutants", summary, tuple(_survivor(each, reference) for each in survivors))


def _inputs(search: Search, reference: Reference) -> Verification:
    calls = (abridge(each.input.call, 120) for each in search.unsteady[:3])
    notes = [Note(f"{_UNSTEADY}, for `{call}`", str(reference.path)) for call in calls]
    path = str(reference.folder / "inputs.py")
    for name in search.unusable:
        message = f"on every input for `{name}`, the reference crashes or gives no literal"
        notes.append(Note(message, path, is_failure=not search.drawn_cases))
    for name in search.constant:
        message = f"every input for `{name}` gives the same result; widen its strategy"
        notes.append(Note(message, path, is_failure=False))
    return Verification("inputs", f"{len(search.drawn_cases)} drawn", tuple(notes))


def _survivor(survivor: Survivor, reference: Reference) -> Note:
    mutant, _, drawn = survivor
    diff, place = (
        mutant.diff(reference.solution.main.text),
        (reference.path, reference.solution, mutant.line),
    )
    if drawn is None:
        return note_at(f"not told apart: {mutant.kind}", *place, detail=diff, is_failure=False)
    paste = textwrap.indent(case_as_yaml(drawn.case), "      ")
    detail = f"{diff}\nThis case, in group `{drawn.group}`, would catch it:\n{paste}"
    return note_at(f"a wrong version passes ({mutant.kind})", *place, detail=detail)


def _unreached(campaign: Campaign) -> Verification:
    if None in campaign.coverage:
        return Verification("lines", "not followed: some cases run too many")
    code = Code(campaign.reference.solution.main)
    ran = frozenset().union(*filter(None, campaign.coverage))
    functions = (n for n in code.find(ast.FunctionDef) if n.name not in campaign.run_by_loading)
    inside = (node for each in functions for node in find(each, ast.stmt)[1:])
    solved = solution_lines(code)
    traced = (n for n in inside if not _is_silent(n) and (not solved or n.lineno in solved))
    missed = [n for n in traced if ran.isdisjoint(range(n.lineno, (n.end_lineno or 0) + 1))]
    # Report only the outermost statement that is not reached.
    lines = sorted({node.lineno for node in missed if code.parents[node] not in missed})
    path, solution = campaign.reference.path, campaign.reference.solution
    texts = {n: f"no case reaches `{code.source.line(n).strip()}`" for n in lines}
    notes = (note_at(text, path, solution, line, is_failure=False) for line, text in texts.items())
    summary = f"{len(lines)} not reached" if lines else "all reached"
    return Verification("lines", summary, tuple(notes))


def _is_silent(node: ast.stmt) -> bool:
    """Whether the tracer misses this statement, even when it runs."""
    is_bare_hint = isinstance(node, ast.AnnAssign) and node.value is None
    return is_bare_hint or is_docstring(node) or isinstance(node, ast.Global | ast.Nonlocal)
