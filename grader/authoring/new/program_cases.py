"""A program's first cases."""

import ast
import re
from dataclasses import replace

from grader.authoring.case_makers.programs import ProgramCaseMaker
from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.case_makers.recorder import CaseRecorder
from grader.authoring.case_makers.written_files import files_named
from grader.authoring.new.function_cases import public_cases
from grader.authoring.reference import Reference, read_reference
from grader.authoring.search import Pool, repeatable_pool
from grader.code.openings import text_files_written
from grader.core.exercise import Case, Group, Step
from grader.core.script import Launch
from grader.loading.inputs import Input
from grader.sandbox.sandbox import Sandbox

_INPUTS = 100
_COMMAND_LINES = (("3",), ("12",), ("3", "4"), ("10", "2"), ("abc",), ("abc", "2"), ())


def cases_of_program(
    sandbox: Sandbox, draft: Reference, blank: Case, *, reads: bool
) -> list[DrawnCase]:
    """Its prompts don't count, so that a student may word them in another way."""
    text = draft.solution.main.text
    written = files_named(each.name for each in text_files_written(ast.parse(text)))
    model = Step(kind="program", text="", prints="", exit_code=0, texts=written)
    lines = [*((each.name,) for each in blank.files), *_COMMAND_LINES]
    pools, stated = [], list[DrawnCase]()
    for arguments in lines if re.search(r"\b(argv|parse_args)\b", text) else [()]:
        case = replace(blank, steps=(replace(model, launch=Launch(arguments=arguments)),))
        exercise = replace(draft.exercise, groups=(Group(name="program", cases=(case,)),))
        reference = read_reference(exercise, draft.public)
        pools.append(_drawn(sandbox, reference, reads=reads))
        stated = stated or _stated(sandbox, reference)
    return list({each.call: each for each in (*stated, *public_cases(pools))}.values())


def _stated(sandbox: Sandbox, reference: Reference) -> list[DrawnCase]:
    """The runs that the statement shows."""
    inputs = [Input(each, each) for each in reference.typed_in_statement]
    if not inputs or reference.uses_chance:
        return []
    return ProgramCaseMaker(CaseRecorder(reference, _INPUTS)).recorded(sandbox, inputs)


def _drawn(sandbox: Sandbox, reference: Reference, *, reads: bool) -> Pool:
    """Only the runs that give something to compare."""
    programs = ProgramCaseMaker(recorder := CaseRecorder(reference, _INPUTS))
    if reads:
        drawn = programs.draw(sandbox)
    else:
        drawn = programs.recorded(sandbox, recorder.repeated([Input("", "")]))
    drawn = [n for n in drawn if (end := n.case.steps[-1]).prints or end.texts or end.exit_code]
    with reference.other_sandbox() as other:
        return repeatable_pool(reference, other, programs, drawn)
