"""A program's first cases."""

import ast
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from grader.authoring.case_makers.programs import ProgramCaseMaker, program_reads_any
from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.case_makers.recorder import CaseRecorder
from grader.authoring.case_makers.written_files import files_named
from grader.authoring.new.drawings import uses_turtle, with_drawings
from grader.authoring.new.function_cases import public_cases
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Pool, repeatable_pool
from grader.authoring.statement import command_lines_in
from grader.checks.expectations import fails
from grader.code.openings import text_files_written
from grader.core.exercise import Case, Group, Step
from grader.core.expected import Matching, Text
from grader.core.script import Launch
from grader.loading.inputs import Input
from grader.sandbox.sandbox import Sandbox

_INPUTS = 100
_COMMAND_LINES = (("3",), ("12",), ("3", "4"), ("10", "2"), ("abc",), ("abc", "2"), ())


def cases_of_program(
    sandbox: Sandbox,
    draft: Reference,
    blank: Case,
    drawn_names: Mapping[str, str],
    runs: Sequence[str],
    *,
    reads: bool,
) -> list[DrawnCase]:
    """Its prompts don't count, so that a student may word them in another way."""
    text = draft.solution.main.text
    written = [each.name for each in text_files_written(ast.parse(text))]
    matching = Matching(skips_prompts=reads)
    model = Step(kind="program", text="", prints="", matching=matching, exit_code=0)
    given = {*(each.name for each in blank.files), *drawn_names.values()}
    shown = command_lines_in(draft.statement)
    lines = _command_lines(shown, [each.name for each in blank.files], drawn_names)
    lines += [()] if () not in lines and re.search(r"len\((sys\.)?argv", text) else []
    pools, stated = [], list[DrawnCase]()
    for arguments in lines if re.search(r"\b(argv|parse_args)\b", text) else [()]:
        run = replace(model, texts=_files_written(written, arguments, given))
        run = replace(run, launch=Launch(arguments=arguments))
        case = replace(blank, steps=(*blank.steps, run))
        exercise = replace(draft.exercise, groups=(Group(name="program", cases=(case,)),))
        reference = read_reference(exercise, draft.public)
        pools.append(_drawn(sandbox, reference, [*drawn_names.values()], reads=reads))
        stated = stated or _stated(sandbox, reference, runs)
        stated += pools[-1].cases[:1] if shown and arguments not in _COMMAND_LINES else ()
    if draws := uses_turtle(draft.solution):
        drawn = [each for pool in pools for each in pool.cases]
        if drawings := with_drawings(sandbox, reference, stated, drawn):
            return drawings
    shown_first = {each.call: each for each in (*stated, *public_cases(pools))}.values()
    chosen = [each for each in shown_first if _shows(each) or not draws]
    return [*chosen[:-1], *_run_again(sandbox, reference, chosen), *chosen[-1:]]


def _command_lines(
    shown: list[tuple[str, ...]], files: list[str], drawn_names: Mapping[str, str]
) -> list[tuple[str, ...]]:
    """Those of the statement, also with other files and numbers. Then guesses of that length."""
    lines = [*shown, *((each,) for each in files)]
    lines += [tuple(drawn_names.get(word, word) for word in each) for each in lines]
    for first in shown[:1]:
        lines.append(tuple("missing.txt" if each in files else each for each in first))
        lines += (tuple(str(by * int(n)) if n.isdecimal() else n for n in first) for by in (2, 5))
    lengths = {*map(len, shown)}
    return [n for n in dict.fromkeys((*lines, *_COMMAND_LINES)) if not shown or len(n) in lengths]


def _files_written(
    names: list[str], arguments: tuple[str, ...], read: set[str]
) -> tuple[Text, ...]:
    """Where the code has no name for one, the command line has."""
    passed = (each for each in arguments if each not in read and re.search(r"\.[a-z]+$", each))
    return files_named((*names, *passed) if "" in names else names)


def _run_again(sandbox: Sandbox, reference: Reference, drawn: list[DrawnCase]) -> list[DrawnCase]:
    """Only a file that is there already tells replacing from adding."""
    for each in drawn:
        given = {*dict(each.case.reads), *(file.name for file in each.case.files)}
        texts = ((n.channel[2:], n.text) for n in each.case.steps[-1].texts)
        if left := tuple((name, text) for name, text in texts if text and name not in given):
            case = replace(each.case, reads=(*each.case.reads, *left))
            (seen,) = reference.run(sandbox, [case])
            return [each._replace(case=case)] if seen and not fails(case, seen) else []
    return []


def _stated(sandbox: Sandbox, reference: Reference, runs: Sequence[str]) -> list[DrawnCase]:
    """The runs that the statement shows."""
    inputs = [Input(each, each) for each in runs]
    if not inputs or reference.uses_chance:
        return []
    return ProgramCaseMaker(CaseRecorder(reference, _INPUTS)).recorded(sandbox, inputs)


def _drawn(sandbox: Sandbox, reference: Reference, files: list[str], *, reads: bool) -> Pool:
    """Only the runs that give something to compare."""
    programs = ProgramCaseMaker(recorder := CaseRecorder(reference, _INPUTS))
    drawn = [] if reads else programs.recorded(sandbox, recorder.repeated([Input("", "")]))
    if reads or program_reads_any(reference, files):
        drawn += programs.draw(sandbox)
    drawn = drawn if uses_turtle(reference.solution) else list(filter(_shows, drawn))
    with reference.other_sandbox() as other:
        return repeatable_pool(reference, other, programs, drawn)


def _shows(drawn: DrawnCase) -> bool:
    run = drawn.case.steps[-1]
    return bool(run.prints or run.texts or run.exit_code)
