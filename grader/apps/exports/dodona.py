"""Exercises for Dodona, with their public cases as a TESTed suite."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from grader.code.imports import imported_names
from grader.core.errors import InputError, SpecError, UsageError
from grader.core.exercise import Exercise
from grader.core.files import MIB, read_text, require_empty, write_bytes, write_text
from grader.formats.course_layout import is_dodona
from grader.formats.dodona.tested_writer import suite_as_yaml
from grader.formats.statements import statements_in
from grader.formats.submission.reader import read_submission, solution_path
from grader.grading import Grader
from grader.loading import load_exercise
from grader.sandbox.sandbox import Sandbox


def export_dodona(
    sandbox: Sandbox, folders: list[Path], reference: Path | None, out: Path
) -> list[str]:
    """Returns what could not be exported."""
    require_empty(out)
    for folder in filter(is_dodona, folders):
        raise UsageError("this is a Dodona exercise already", folder)
    exercises = [load_exercise(folder, reference=reference) for folder in folders]
    pairs = zip(folders, exercises, strict=True)
    losses = ((n.name, _export(sandbox, n, folder, out / n.name)) for folder, n in pairs)
    return [f"{name}: {loss}" for name, found in losses for loss in dict.fromkeys(found)]


def _export(sandbox: Sandbox, exercise: Exercise, folder: Path, out: Path) -> list[str]:
    suite, losses = suite_as_yaml(exercise)
    write_text(out / "evaluation/suite.yaml", suite)
    statements = statements_in(folder, exercise.language)
    names = {each: exercise.title_in(each) for each in (exercise.language, *statements)}
    config = {
        "type": "exercise",
        "programming_language": "python",
        "access": "private",
        "description": {"names": names},
        "evaluation": {
            "handler": "tested",
            "test_suite": "suite.yaml",
            "time_limit": round(exercise.limits.total),
        },
    }
    write_text(out / "config.json", json.dumps(config, indent=2, ensure_ascii=False) + "\n")
    copies = {
        **{f"description/description.{each}.md": path for each, path in statements.items()},
        "description/boilerplate/boilerplate": folder / "starter.py",
        "solution/solution.py": Path(exercise.reference or folder, "solution.py"),
    }
    if (solution := solution_path(exercise)) and solution.suffix == ".py":
        copies["solution/solution.py"] = solution
    for name, source in copies.items():
        if source.is_file():
            write_text(out / name, read_text(source, 2 * MIB, SpecError))
    public = [case for case in exercise.cases if not case.hidden]
    for file in public[0].files if public else ():
        write_bytes(out / "workdir" / file.name, file.content)
    return [*_losses(exercise), *losses, *_about_solution(sandbox, out)]


def _about_solution(sandbox: Sandbox, out: Path) -> Iterator[str]:
    """What is lost matters most if the teacher's own solution needs it."""
    with suppress(InputError):  # as when no case is left, which has been said
        exported = load_exercise(out)
        solution = read_submission(out / "solution/solution.py", exported)
        if "random" in imported_names(solution.main.text):
            yield "`random` is not seeded on Dodona, so a case that depends on its draws fails"
        if not Grader(exported).judge(sandbox, solution).correct:
            yield f"your own solution would fail on Dodona; `grader verify {out}` says why"


def _losses(exercise: Exercise) -> Iterator[str]:
    cases = exercise.cases
    if hidden := sum(case.hidden for case in cases):
        yield f"{hidden} hidden cases are left out, since Dodona would show them"
    yield "there are no points: on Dodona a submission is right or wrong"
    yield "output that no step asks for, also on import, is an error on Dodona"
    if any(case.hint for case in cases) or any(group.hint for group in exercise.groups):
        yield "hints are left out"
    if exercise.forbid:
        yield f"`forbid` is not enforced: {', '.join(exercise.forbid)}"
    if aliases := [alias for each in exercise.functions for alias in each.aliases]:
        yield f"aliases are not accepted: {', '.join(aliases)}"
    if further := exercise.tested[1:]:
        yield f"Dodona takes one file, and not also {', '.join(further)}"
    if exercise.loads_once:
        yield "`load: once` is not kept: each case loads the file anew"
    if exercise.packages:
        yield f"Dodona must have these packages: {', '.join(exercise.packages)}"
