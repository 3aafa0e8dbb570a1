"""Is an exercise sound? Each check gives what it found, with the cause and the place."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from grader.authoring import statement
from grader.authoring.proof import proof
from grader.authoring.reasons import UNSTEADY, happened, short, stops_in, why_not_correct
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Effort
from grader.authoring.suite_notes import uncounted_tests
from grader.checks.expectations import fails, find_mismatch
from grader.checks.protocol import Judgement
from grader.code.tree import Code
from grader.core.errors import CheckerError, InputError, SpecError
from grader.core.exercise import Exercise, Group, Step
from grader.core.result import Failure, Result
from grader.core.submission import Submission, single_file
from grader.formats.course_layout import is_dodona, usual_reference
from grader.formats.starters import starter_path
from grader.formats.submission.reader import is_diff, read_teachers, solution_path, solutions_in
from grader.grading import Grader
from grader.loading import load_exercise
from grader.report.verification import Note, Verification, doubt, nearby
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers

_WHY_UNSTEADY = "it depends on chance, on the time, or on the order of a set"
_BY_SEED = (
    "depends on the grader's own seed, so a solution that draws in another way fails it; "
    "give the case `random: [...]`, or say in the statement how to draw"
)
_BY_DATE = "it seems to read the date, so a case that depends on that will fail on another day"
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
            solution = f"{usual_reference(folder)}/solution.py"
            note = doubt(f"without {solution}, nothing shows that the cases are right; add it")
            yield Verification(name, "none", (note,))
            return
        teachers = read_reference(exercise, folder)
        yield (passing := _reference(sandbox, teachers, effort.jobs))
        name = "statement"
        if (folder / "README.md").is_file():
            has_only_tests = all(each.test for each in exercise.cases if not each.hidden)
            check = _advice_on_statement if has_only_tests else _statement
            yield check(sandbox, teachers, folder / "README.md")
        name = "solutions"
        yield _solutions(sandbox, teachers, effort.jobs)
        name = "mutants"
        if passing.holds:  # or every mutant would fail too, for the wrong reason
            yield from proof(sandbox, teachers, effort)
    except InputError as error:
        note = Note(error.cause, str(error.path or folder), error.line or 0)
        yield Verification(name, "can't be used", (note,), is_invalid=True)


def _counted(exercise: Exercise) -> str:
    cases, groups = len(exercise.cases), len(exercise.groups)
    return f"{cases} case{'' if cases == 1 else 's'} in {groups} group{'' if groups == 1 else 's'}"


def _student_tests(sandbox: Sandbox, exercise: Exercise, group: Group) -> Verification:
    """The teacher's own version of that file shows that all the points can be earned."""
    summary = f"{len(group.wrong)} wrong solutions to find"
    path = Path(exercise.reference or "", group.student_tests)
    if not path.is_file():
        note = doubt(f"without a {path.name} of your own, nothing shows that they can all be found")
        return Verification("own tests", summary, (note,))
    alone = replace(exercise, groups=(group,), submit=(group.student_tests,), forbid=())
    found = _graded(Grader(alone), sandbox, path).diagnoses
    notes = (
        Note(n.title.text("en"), str(path), n.places[0].line if n.places else 0) for n in found
    )
    return Verification("own tests", summary, tuple(notes))


def _graded(grader: Grader, sandbox: Sandbox, path: Path) -> Result:
    return grader.judge(sandbox, read_teachers(path, grader.exercise))


def _starter(sandbox: Sandbox, grader: Grader, path: Path) -> Verification:
    earning = [group for group in _graded(grader, sandbox, path).groups if group.score]
    if not earning:
        return Verification("starter", "earns nothing")
    advice = "add a case that it fails"
    if all(each.is_shared for each in earning):  # where each case that passes earns its part
        advice = "let its functions raise NotImplementedError, or take out `scoring: share`"
    message = f"the starter earns points for {', '.join(n.name for n in earning)}; {advice}"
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
    notes = [Note("an empty file passes", str(folder / "config.json"))] if passes else []
    yield Verification("empty file", "passes" if passes else "fails", tuple(notes))
    note = doubt(f"convert it first: grader new NAME --from {nearby(folder)}")
    yield Verification("mutants", "not tried for a Dodona exercise", (note,))


def _reference(sandbox: Sandbox, reference: Reference, jobs: int) -> Verification:
    first = reference.grader.judge(sandbox, reference.solution)
    notes = list(why_not_correct(first, reference.path, "the reference"))
    # Speed and style don't depend on a seed.
    again = partial(_changed, reference, reference.grader.cases.judge(reference.solution, sandbox))
    seeds = [(seed, 0 if reference.uses_chance else seed) for seed in _OTHER_SEEDS]
    seeds += [(0, seed) for seed in _OTHER_SEEDS if reference.uses_chance]
    changed = all_answers(sandbox, again, seeds, jobs)
    for step in list(filter(None, changed[: len(_OTHER_SEEDS)]))[:1]:
        notes.insert(0, Note(f"{UNSTEADY}, for {short(step)}; {_WHY_UNSTEADY}", *step.origin))
    summary = "fails" if notes else "passes, the same on every run"
    for step in list(filter(None, changed[len(_OTHER_SEEDS) :]))[: not notes]:
        notes.append(Note(f"{short(step)} {_BY_SEED}", *step.origin, is_failure=False))
    if reference.reads_the_date and not notes:
        summary = "passes today"
        notes.append(Note(_BY_DATE, str(reference.path), is_failure=False))
    stops = stops_in(first, "the reference") if first.correct else ()
    notes += (Note(each, str(reference.path), is_failure=False) for each in stops)
    return Verification("reference", summary, tuple(notes[:10]))


def _changed(
    reference: Reference, first: Judgement, _: Sandbox, seeds: tuple[int, int]
) -> Step | None:
    """The first step that comes out differently with another order of sets, or other chance."""
    with Sandbox(seed=seeds[0], random_seed=seeds[1]) as other:
        again = reference.grader.cases.judge(reference.solution, other)
    pairs = ((n.failure, m.failure) for n, m in zip(first.verdicts, again.verdicts, strict=True))
    changed = (now or before for before, now in pairs if _outcome(before) != _outcome(now))
    return next((each.step for each in changed if each), None)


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
    return Verification("statement", summary if examples else "no `>>>` examples", tuple(notes))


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
    whole = (
        read_teachers(each, reference.exercise) for each in right if wrong and not is_diff(each)
    )
    known = {text for each in (reference.solution, *whole) for text in _functions_of(each).values()}
    notes = all_answers(sandbox, partial(_misjudged, reference, known), right + wrong, jobs)
    return Verification(
        "solutions", f"{len(right)} right and {len(wrong)} wrong", tuple(filter(None, notes))
    )


def _misjudged(reference: Reference, known: set[str], sandbox: Sandbox, path: Path) -> Note | None:
    try:
        code = read_teachers(path, reference.exercise)
    except SpecError as error:
        if not (is_diff(path) and error.path == path):
            raise
        return Note(error.cause, str(path), error.line or 0)  # one edit can outdate several
    if path.parent.name == "wrong" and _fails_where_it_differs(reference, known, sandbox, code):
        return None
    result = reference.grader.judge(sandbox, code)
    if path.parent.name == "right":
        return next(why_not_correct(result, path, f"right/{path.name}"), None)
    if is_diff(path) and (problem := result.syntax_problem):
        message = f"this gives invalid Python, so it tests no case: {problem.message}"
        return Note(message, str(path), is_failure=False)
    message = "this wrong solution passes; add a case that it fails"
    return Note(message, str(path)) if result.correct else None


def _functions_of(solution: Submission) -> dict[str, str]:
    code = Code(solution.main)
    return {name: code.text_of(node) for name, node in code.functions.items()}


def _fails_where_it_differs(
    reference: Reference, right: Collection[str], sandbox: Sandbox, code: Submission
) -> bool:
    """Then it need not run the other cases. `right` has the functions of the right solutions."""
    changed = [name for name, text in _functions_of(code).items() if text not in right]
    cases = reference.cases_about(changed, reference.exercise.behaviour.cases)
    return bool(cases) and any(map(fails, cases, reference.run(sandbox, cases, code)))
