"""Which mutants pass the cases, and the smallest call that would tell each from the reference."""

import ast
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from grader.authoring.case_makers.protocol import DrawnCase
from grader.authoring.reference import Coverage, Reference
from grader.authoring.search import Search
from grader.authoring.solved_lines import solution_lines
from grader.checks.expectations import fails
from grader.checks.forbid.finder import UseFinder
from grader.code.flow import draws_a_plot, given_a_value
from grader.code.mutants import Mutant, mutants
from grader.code.names import is_main_guard
from grader.code.prompts import text_lines
from grader.code.tree import Code, callee, is_definition, line_span, names_in
from grader.core.exercise import Case
from grader.core.submission import Submission
from grader.sandbox.sandbox import Sandbox
from grader.sandbox.workers import all_answers

Test = TypeVar("Test", Case, DrawnCase)

_FIRST_FEW = 25
_SHORT_TIME = 0.2


class Survivor(NamedTuple):
    mutant: Mutant
    code: Submission
    drawn: DrawnCase | None  # None if no input tells it apart
    is_tried: bool = False  # on an input that reaches its line


class MutationTester:
    """The mutants of one reference. Only the cases that reach a mutant's line are run on it."""

    def __init__(self, reference: Reference, sandbox: Sandbox) -> None:
        self.code = Code(reference.solution.main)
        self._cases = reference.exercise.behaviour.cases
        self.reference = _with_short_time_limit(reference, sandbox, self._cases)
        self.coverage = [lines for _, lines in reference.traced(sandbox, self._cases)]
        # A test also depends on lines that ran for a fixture, or for an earlier test.
        self._reached = [
            None if n.test else ran for n, ran in zip(self._cases, self.coverage, strict=True)
        ]
        finder = UseFinder(reference.exercise, reference.grader.cases)
        # Test files may use any name, and a notebook's cells are tested on what they show.
        is_plain = not (reference.exercise.has_test_files or reference.solution.main.cells)
        self.try_outs = (
            finder.own_tests(reference.solution, [self.code.tree]) if is_plain else set()
        )
        has_dialogue = any(step.launch.shows_prompts for n in self._cases for step in n.steps)
        asking = (n for n in self.code.find(ast.Call) if callee(n) == "input" and not has_dialogue)
        left_out = {*self.try_outs, *(prompt for each in asking for prompt in each.args)}
        left_out.update(_free_questions(self.code, self._cases))
        self.mutants = mutants(self.code, solution_lines(self.code), left_out)
        self.run_by_loading = _run_by_loading(self.code)

    def survivors(self, sandbox: Sandbox, search: Search | None, jobs: int) -> list[Survivor]:
        found = all_answers(sandbox, partial(self._examine, search), self.mutants, jobs)
        return [each for each in found if each]

    def _examine(self, search: Search | None, sandbox: Sandbox, mutant: Mutant) -> Survivor | None:
        code, lines = self.reference.solution.with_text(mutant.text), self._lines_of(mutant)
        cases = _reaching(lines, self._cases, self._reached)
        function = self.code.function_at(mutant.line)
        # Most mutants die at once, and need not run the rest.
        likely = self.reference.cases_about([function.name] if function else [], cases)[:_FIRST_FEW]
        ahead = {each.id for each in likely}
        in_turn = [*likely, *(each for each in cases if each.id not in ahead)]
        for batch in self.reference.in_batches(in_turn, len(likely) or _FIRST_FEW):
            if any(map(fails, batch, self.reference.run(sandbox, batch, code))):
                return None
        if search is None:
            return Survivor(mutant, code, None)
        reaching = _reaching(lines, search.drawn_cases, search.coverage)
        is_tried = bool(_reaching(self._needed_by(mutant), search.drawn_cases, search.coverage))
        return Survivor(mutant, code, search.difference(sandbox, code, reaching), is_tried)

    def _lines_of(self, mutant: Mutant) -> Collection[int] | None:
        """Those of its statement. None if it may run while the file is loaded."""
        function, statements = (
            self.code.function_at(mutant.line),
            self.code.around(mutant.line, ast.stmt),
        )
        if not function or statements[0] is function or function.name in self.run_by_loading:
            return None
        return line_span(statements[0])

    def _needed_by(self, mutant: Mutant) -> Collection[int] | None:
        """The lines of which one must run, for it to make a difference. None if that is unknown."""
        if lines := self._lines_of(mutant):
            return lines
        if not (statements := self.code.around(mutant.line, ast.stmt)):
            return None
        own, top = statements[0], statements[-1]
        if isinstance(top, ast.FunctionDef | ast.ClassDef):
            return line_span(own) if isinstance(own, ast.FunctionDef) else None
        names = given_a_value(top)
        users = [n for n in self.code.find(ast.FunctionDef) if not names.isdisjoint(names_in(n))]
        found = {line for each in users for line in line_span(each)[1:] or line_span(each)}
        is_program = self.reference.exercise.runs_a_program
        return {*found, *line_span(own)} if found or is_program else None


def _free_questions(code: Code, cases: Sequence[Case]) -> Iterator[ast.AST]:
    """Each `print` of a question that the cases leave to the student."""
    steps = [step for case in cases for step in case.steps if step.ignores_prompts]
    expected = {line.strip() for step in steps for line in (step.prints or "").split("\n")}
    for statement in code.find(ast.Expr) if steps else ():
        lines = text_lines(statement) if callee(statement.value) == "print" else []
        if lines and all(each.asks and not any(map(each.fits, expected)) for each in lines):
            yield statement


def _reaching(
    lines: Collection[int] | None, tests: Sequence[Test], reached: Coverage
) -> list[Test]:
    pairs = zip(tests, reached, strict=True)
    return [t for t, ran in pairs if lines is None or ran is None or not ran.isdisjoint(lines)]


def _run_by_loading(code: Code) -> set[str]:
    """The functions that a variable may get its value from. No case's trace shows those."""
    statements = (n for n in code.tree.body if not is_definition(n) and not is_main_guard(n))
    used = {
        name
        for each in statements
        if given_a_value(each) or draws_a_plot(each)
        for name in names_in(each)
    }
    return used.union(*map(code.reachable_from, used)) & code.functions.keys()


def _with_short_time_limit(reference: Reference, sandbox: Sandbox, cases: list[Case]) -> Reference:
    """Mutants often loop for ever. If the reference is quick, they get less time to."""

    def with_time(seconds: float) -> Reference:
        return reference._replace(limits=replace(reference.limits, time=seconds))

    runs = with_time(_SHORT_TIME / 4).run(sandbox, cases)
    is_quick = None not in runs and not any(map(fails, cases, runs))
    return with_time(min(_SHORT_TIME, reference.limits.time)) if is_quick else reference
