"""Write a Dodona exercise in our own format, and say what that changes."""

import builtins
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.reasons import why_not_correct
from grader.code import syntax
from grader.core.errors import SpecError
from grader.core.exercise import Case, Exercise, Step
from grader.core.expected import Matching, Raises, Returns, Text, Tolerance
from grader.core.files import MIB, decode_text, write_bytes, write_text
from grader.core.observation import Observation, Returned, Skipped
from grader.core.phrase import other_than
from grader.core.script import DataFile
from grader.core.submission import Submission, single_file
from grader.formats.dodona.exercise import files_in
from grader.formats.dodona.quirks import WORKDIR, ImportingCase, TranslatedExercise, WorkdirCase
from grader.formats.spec.writer import case_as_yaml, group_as_yaml
from grader.grading import Grader
from grader.loading import load_exercise
from grader.sandbox.sandbox import Sandbox
from grader.values.kinds.sequences import AnySequence

_LIMITS = "limits: {{time: {time:g}, memory: {memory:.0f}, total: {total:g}}}\n"


def convert(
    sandbox: Sandbox, folder: Path, course: Path, name: str
) -> tuple[list[Path], list[str]]:
    """The files that were written, and the differences."""
    original = load_exercise(folder)
    solution = _model_solution(sandbox, original, folder)
    exercise = original.for_solution(solution.main.text if solution else "")
    runs = Grader(exercise).cases.run(sandbox, solution, exercise.cases).runs if solution else []
    seen = {case.id: run for case, run in zip(exercise.cases, runs, strict=False)}
    files = _data_files(exercise, folder)
    with new_folders(course, name) as (public, teachers):
        spec = spec_heading(exercise.title, exercise.language)
        spec += _LIMITS.format(**vars(exercise.limits))
        listed = {each.name: None for case in exercise.cases for each in case.files}
        if listed:
            spec += f"files: {json.dumps([*listed], ensure_ascii=False)}\n"
        if asked := _with_own_builtins(exercise, solution):
            spec += f"functions: [{', '.join(asked)}]\n"
        spec += "groups:\n"
        for group in exercise.groups:
            shown = (_case(case, seen.get(case.id, ())) for case in group.cases if not case.hidden)
            if cases := list(map(case_as_yaml, shown)):
                spec += group_as_yaml(group.id, cases)  # names may repeat; ids don't
        for file in files:
            write_bytes(public / file.name, file.content)
        write_text(public / "tests.yaml", spec)
        _copy_statement(folder, public, exercise)
        differences = list(dict.fromkeys(_differences(original)))
        if solution:
            write_text(teachers / "solution.py", solution.main.text)
        converted = load_exercise(public)
        result = solution and Grader(converted).judge(sandbox, solution)
        if not result:
            differences.append("there is no model solution that passes, and so no reference")
        elif not result.correct:
            differences.append(next(why_not_correct(result, folder, "the reference now")).message)
    return files_below(public, teachers), differences


def _model_solution(sandbox: Sandbox, exercise: Exercise, folder: Path) -> Submission | None:
    mark = f".{exercise.language}."
    files = sorted(files_in(folder / "solution"), key=lambda each: mark not in each.name)
    code = (each.content for each in files if each.name.endswith(".py"))
    texts = (decode_text(each) for each in code if len(each) <= MIB and b"\0" not in each)
    solutions = (single_file("solution.py", text) for text in texts)
    return next((each for each in solutions if Grader(exercise).judge(sandbox, each).correct), None)


def _with_own_builtins(exercise: Exercise, solution: Submission | None) -> list[str]:
    """What students must write, if that takes a name of Python's. The cases alone don't tell."""
    defined = syntax.defined_names(solution.main.text) if solution else set()
    called = set(re.findall(r"(\w+)\(", "\n".join(exercise.step_code)))
    names = [
        *dict.fromkeys((*(each.name for each in exercise.functions), *sorted(defined & called)))
    ]
    return names if any(hasattr(builtins, each) for each in names) else []


def _data_files(exercise: Exercise, folder: Path) -> list[DataFile]:
    files: dict[str, DataFile] = {}
    for case in exercise.cases:
        checkers = (checker.files[0] for step in case.steps for checker in step.checkers)
        for file in (*{each.name: each for each in case.files}.values(), *checkers):
            is_reserved = file.name in ("tests.yaml", "README.md")
            if files.setdefault(file.name, file) != file or is_reserved:
                cause = f"it can't be converted: two different files would be called {file.name}"
                raise SpecError(cause, folder)
    return list(files.values())


def _copy_statement(folder: Path, public: Path, exercise: Exercise) -> None:
    other = other_than(exercise.language)
    statements = {"README.md": (f".{exercise.language}", ""), f"README.{other}.md": (f".{other}",)}
    files = {each.name: each.content for each in files_in(folder / "description")}
    for statement, codes in statements.items():
        wanted = [f"description{code}.{kind}" for code in codes for kind in ("md", "html")]
        if name := next((each for each in wanted if each in files), None):
            write_bytes(public / statement, files[name])
    for name in (each for each in files if each.startswith("media/")):
        write_bytes(public / name, files[name])


def _case(case: Case, seen: tuple[Observation, ...] | Skipped) -> Case:
    observed = dict(enumerate(() if isinstance(seen, Skipped) else seen))
    steps = [
        _step(step, observed.get(index))
        for index, step in enumerate(case.steps)
        if step.checks_output or not isinstance(case, ImportingCase)  # not TESTed's own import
    ]
    return replace(case, steps=tuple(steps))


def _step(step: Step, seen: Observation | None) -> Step:
    if isinstance(step.expects, Returns) and seen and isinstance(seen.outcome, Returned):
        value = _shaped_like(step.expects.value, seen.outcome.value)
        step = replace(step, expects=replace(step.expects, value=value))
    if step.kind != "program":
        step = replace(step, text=re.sub(r"(?<![\w.'\"])submission\.(?=\w)", "", step.text))
    texts = [Text(channel=t.channel, text=t.text, matching=_matching(t)) for t in step.texts]
    printed = Text(channel="stdout", text=step.prints or "", matching=step.matching)
    kept = tuple(each for each in texts if each.text or each.channel != "stderr")
    return replace(step, matching=_matching(printed), texts=kept)


def _matching(expected: Text) -> Matching:
    how = expected.matching
    if how.as_one_number and re.fullmatch(r"[-+\d.eE\s]+", expected.text):
        half = 0 if how.digits is None else 10**-how.digits / 2
        how = replace(how, numbers=Tolerance(absolute=half))
    how = replace(how, line_by_line=False)
    return replace(how, whitespace="trailing") if how.whitespace == "end" else how


def _shaped_like(expected: object, actual: object) -> object:
    """Where Dodona takes a list or a tuple, the model solution decides."""
    if isinstance(expected, list | tuple) and isinstance(actual, list | tuple):
        items = list(map(_shaped_like, expected, actual))
        is_tuple = isinstance(actual if type(expected) is AnySequence else expected, tuple)
        return tuple(items) if is_tuple else items
    if isinstance(expected, dict) and isinstance(actual, dict):
        return {key: _shaped_like(item, actual.get(key)) for key, item in expected.items()}
    return expected


def _differences(exercise: Exercise) -> Iterator[str]:
    if isinstance(exercise, TranslatedExercise) and exercise.in_other_languages:
        yield "only the language of the model solution is kept"
    if any(case.hidden for case in exercise.cases):
        yield "a tab ends before its first +NOSHOW test; put the rest in hidden.yaml"
    for case, step in ((each, step) for each in exercise.cases for step in each.steps):
        if step.launch.shows_prompts:
            yield "the prompts of input() no longer count as output"
        if not step.launch.as_main:
            yield "output on stderr, or while the file is imported, fails nothing"
        if step.kind == "program" and step.checks_output:
            if not step.launch.as_main:
                yield 'code under `if __name__ == "__main__":` now runs'
            if step.exit_code is None:
                yield "a program that ends with another status than 0 now fails"
        if any(each.matching.whitespace == "end" for each in step.all_texts):
            yield "spaces at the end of any line no longer count"
        if isinstance(step.expects, Raises) and step.expects.is_exact_type:
            yield "a subclass of an expected exception will do"
        if isinstance(step.expects, Returns) and type(step.expects.value) is AnySequence:
            yield "a list and a tuple no longer match each other"
        if step.matching.field_separator is not None:
            yield "fields must come in the order of the expected output"
        if step.matching.digits is not None:
            yield "rounding has become a tolerance"
        if isinstance(case, WorkdirCase) and step.prints:
            yield f"the working folder is no longer called {WORKDIR}"
        if step.checkers:
            yield "of evaluation/, only the checker's own file is there, and one checker a step"
