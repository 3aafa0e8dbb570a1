"""The cases for a notebook's task: the teacher's own tests, or else what the solution comes to."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from grader.authoring.case_makers.recorder import as_expected
from grader.authoring.new.markers import Lab, LabTask, TestCell
from grader.authoring.new.notebook_figures import wanted_plot
from grader.authoring.new.table_freedom import freedom_for, with_later_columns
from grader.authoring.reference import Reference
from grader.code import flow, ipython, syntax
from grader.code.names import bound_by, needed_by, read_from_outside
from grader.code.tree import (
    DEFINITIONS,
    Code,
    callee,
    find,
    is_definition,
    is_docstring,
    line_span,
    names_in,
)
from grader.core.exercise import Case, Step
from grader.core.expected import Returns, Tolerance
from grader.core.observation import Observation, Plot, Returned
from grader.core.script import Launch
from grader.formats.submission.notebook import from_cells
from grader.sandbox.sandbox import Sandbox
from grader.values import abridge, matches
from grader.values.literal import evaluate_literal, is_writable
from grader.values.table import Frame, Table

_ANY_ANSWER = Returns(value=bytes(6_000_000))  # only its size counts, for how much may be sent
_ENOUGH_CALLS = 3


class NotebookCaseMaker:
    """Asks the reference what each case must give."""

    def __init__(self, sandbox: Sandbox, reference: Reference, blank: Case, lab: Lab) -> None:
        """`blank` has the files and the imports."""
        self._sandbox = sandbox
        self._reference = reference
        self._blank = blank
        self._words = {word for each in lab.starter for word in re.findall(r"\w+", each["source"])}
        self._words_of_code = {word for each in lab.starter for word in _words_of_code(each)}
        prose = [each["source"] for each in lab.starter if each["cell_type"] == "markdown"]
        self._prose, self._introduction = "\n".join(prose), "".join(prose[:1])
        self._code = Code(reference.solution.main)
        tests = (test for task in lab.tasks for test in task.tests)
        tested = {
            ast.dump(n) for test in tests for n in _statements(f"{test.public}\n{test.hidden}")
        }
        others = (each for each in self._code.tree.body if ast.dump(each) not in tested)
        self._notebooks_own = {name for name, _ in bound_by(others)}
        self._earlier: dict[bool, list[ast.stmt]] = {False: [], True: []}  # by `hidden`

    def of_test(self, test: TestCell, *, as_one: bool) -> Iterator[Case]:
        before: list[ast.stmt] = []  # hidden cases run apart from the public ones
        for text, hidden in (test.public, False), (test.hidden, True):
            statements = _statements(text)
            is_apart = not as_one and all(map(_is_check, (*before, *statements)))
            for own in filter(None, [[n] for n in statements] if is_apart else [statements]):
                prepared = self._prepared_for([*before, *own], self._earlier[hidden])
                steps = self._steps([*prepared, *before], own)
                first = next(filter(_is_check, own), own[0])
                name = abridge(" ".join(ast.unparse(first).split()), 80)
                yield from (replace(n, hidden=hidden, name=name) for n in self._recorded(steps))
            before += (each for each in statements if not (is_apart or _asserts(each)))
            self._earlier[hidden] += before

    def solved_in(self, task: LabTask) -> list[ast.stmt]:
        """The statements outside functions that hold a part of the solution."""
        cells = (each for each in self._code.source.code_cells if each.number in task.solution)
        lines = {cell.start + line - 1 for cell in cells for line in task.solution[cell.number]}
        spans = ((n, line_span(n)) for n in self._code.tree.body)
        return [statement for statement, span in spans if not lines.isdisjoint(span)]

    def of_variables(self, task: LabTask) -> Iterator[Case]:
        """Cases for the variables that the starter names. The others only served this solution."""
        statements = self.solved_in(task)
        plain = [
            n for n in statements if not isinstance(n, (*DEFINITIONS, ast.Import, ast.ImportFrom))
        ]
        loops = (loop for each in statements for loop in find(each, ast.For))
        counters = {name for loop in loops for name in names_in(loop.target, ast.Store)}
        names = [name for each in plain for name in sorted(flow.given_a_value(each) - counters)]
        # In prose, `total` may be just a word. That counts only for want of anything better.
        told = [name for name in dict.fromkeys(names) if name in self._words_of_code]
        draws = any(map(flow.draws_a_plot, statements))  # then "the x axis" asks for no `x`
        told = told or [name for name in names if name in self._words and not draws][-1:]
        is_for_more = draws or any(map(is_definition, statements))
        told = told or ([] if is_for_more else names[-1:])
        for text in self._asked_of(told, plain):
            for case in self._recorded([Step(kind="call", text=text)], only_if_known=True):
                yield replace(case, steps=(self._as_fair(case.steps[0], plain, task.statement),))

    def of_calls(self, function: str, task: LabTask) -> Iterator[Case]:
        """Those that the notebook itself makes, outside any loop."""
        statements = (n for n in self._code.tree.body if isinstance(n, ast.Expr | ast.Assign))
        calls = (call for each in statements for call in find(each, ast.Call))
        private = (
            self._notebooks_own - self._words_of_code - {function}
        )  # students don't have these
        fair = (n for n in calls if callee(n) == function and private.isdisjoint(names_in(n)))
        own = {ast.unparse(call): call for call in fair}
        found = [case for text in own for case in self._of_call(text, task)]
        yield from found
        if found and len(own) < _ENOUGH_CALLS:
            yield from islice(self._on_fewer_rows(next(iter(own.values())), found, task), 2)

    def tied_to(self, task: LabTask, others: list[LabTask], cases: list[Case]) -> list[str]:
        """The variables in its cases to which another task gives the value that is checked."""
        own = self.solved_in(task)
        theirs = [each for other in others if other is not task for each in self.solved_in(other)]
        made = {name for each in own for name in flow.given_a_value(each)}
        # To add a column does no harm, as a case leaves later ones free.
        changing = (
            name
            for each in theirs
            for name in flow.given_a_value(each)
            if not (is_definition(each) or flow.columns_set(each, name))
            if name not in made or (own and each.lineno > own[-1].lineno)
        )
        return sorted(needed_by(n.text for case in cases for n in case.steps) & {*changing})

    def of_figures(self, task: LabTask) -> Iterator[Case]:
        for number in task.solution:
            before, after = (self._plots_up_to(each) for each in (number - 1, number))
            for plot in (each for each in after[len(before) :] if each.curves):
                figure = wanted_plot(plot, f"{self._introduction}. {task.statement}")
                yield Case(steps=(Step(kind="run", text="", figure=figure),))

    def _of_call(self, text: str, task: LabTask) -> Iterator[Case]:
        step = Step(kind="call", text=text, launch=Launch(figures="case"))
        return self._recorded([step], task.statement, only_if_known=True)

    def _on_fewer_rows(self, call: ast.Call, known: list[Case], task: LabTask) -> Iterator[Case]:
        """Or else a function passes that ignores its table, or is right for this one by chance."""
        names = (each.id for each in call.args if isinstance(each, ast.Name))
        values = {name: self._value_of(name) for name in names}
        sizes = {n: each.shape[0] for n, each in values.items() if isinstance(each, Table)}

        def with_rows(part: str) -> str:
            given = (ast.unparse(each) for each in (*call.args, *call.keywords))
            passed = (f"{each}{part}" if each in sizes else each for each in given)
            return f"{ast.unparse(call.func)}({', '.join(passed)})"

        answers = [each.steps[0].expects for each in known]
        for rows in (n for n in (5, 10, 20, 3) if sizes and n < min(sizes.values())):
            for case in self._of_call(with_rows(f"[:{rows}]"), task):
                answer = case.steps[0].expects
                if isinstance(answer, Returns) and answer not in answers:
                    # If the order of the rows decides which name it is, there is a tie.
                    is_name = isinstance(answer.value, str)
                    if not is_name or self._value_of(with_rows(f"[:{rows}][::-1]")) == answer.value:
                        answers.append(answer)
                        yield case

    def _value_of(self, expression: str) -> object:
        seen = self._seen([Step(kind="call", text=expression)])
        return getattr(seen[-1].outcome, "value", None) if seen else None

    def _as_fair(self, step: Step, code: list[ast.stmt], statement: str) -> Step:
        if not (isinstance(step.expects, Returns) and isinstance(step.expects.value, Table)):
            return step
        table, tolerance = step.expects.value, freedom_for(step.expects.value, code, statement)
        later = [each for each in self._code.tree.body if each.lineno > code[-1].lineno]
        if isinstance(table, Frame):
            added = {column for each in later for column in flow.columns_set(each, step.text)}
            table, tolerance = with_later_columns(table, tolerance, code, added)
        return replace(step, expects=Returns(value=table, tolerance=tolerance))

    def _asked_of(self, names: list[str], statements: list[ast.stmt]) -> Iterator[str]:
        """The expressions to check. Of a table that existed before, only the new columns."""
        new = {name for name, _ in bound_by(statements)}.intersection(names)
        for name in names:
            columns = [each for n in statements for each in flow.columns_set(n, name)]
            if name in new or not (new or columns):
                yield name
                continue
            asked = (
                n for n in columns if not new or re.search(f"`.?{re.escape(n)}.?`", self._prose)
            )
            yield from (f"{name}[{each!r}]" for each in dict.fromkeys(asked))

    def _prepared_for(self, statements: list[ast.stmt], earlier: list[ast.stmt]) -> list[ast.stmt]:
        """The statements of earlier tests that these need.

        A case repeats them, since a student may have changed or deleted those cells.
        """
        needed = set[str]()
        for each in reversed(statements):
            needed = (needed - flow.replaced_by(each)) | read_from_outside(each)
        found: list[ast.stmt] = []
        variables = {name for name, node in bound_by(earlier) if isinstance(node, ast.Name)}
        for each in reversed(earlier):
            may_change = names_in(each) & variables if isinstance(each, ast.Expr) else set()
            if (flow.given_a_value(each) | may_change) & (needed - self._notebooks_own):
                needed = (needed - flow.replaced_by(each)) | read_from_outside(each)
                found.insert(0, each)
        return found

    def _steps(self, before: list[ast.stmt], statements: list[ast.stmt]) -> list[Step]:
        everything = [*before, *statements]
        if any(find(each, ast.Delete) + find(each, ast.Global) for each in everything):
            # It changes the notebook's own names, which a step's variables never do.
            code = "\n".join(map(ast.unparse, everything))
            return [Step(kind="run", text=f"import submission\nexec({code!r}, vars(submission))")]
        steps = [Step(kind="run", text=ast.unparse(each)) for each in before]
        for statement in statements:
            is_value = isinstance(statement, ast.Expr) and not _asserts(statement)
            plain = Step(kind="call" if is_value else "run", text=ast.unparse(statement))
            steps.append(self._as_call(statement, steps) or plain)
        return steps

    def _as_call(self, statement: ast.stmt, before: list[Step]) -> Step | None:
        """`assert f(1) == 2` gives better feedback as a call. As for `==`, 2.0 will do too."""
        checked = getattr(statement, "test", getattr(statement, "value", None))
        match _is_check(statement) and checked:
            case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
                with suppress(ValueError):
                    step, value = Step(kind="call", text=ast.unparse(left)), evaluate_literal(right)
                    tolerance = Tolerance(any_number_type=bool(re.search(r"\d", repr(value))))
                    seen = self._seen([*before, step])[-1].outcome
                    if isinstance(seen, Returned) and matches(value, seen.value, tolerance):
                        return replace(step, expects=Returns(value=value, tolerance=tolerance))
        return None

    def _seen(self, steps: list[Step]) -> tuple[Observation, ...]:
        asked = tuple(replace(each, expects=_ANY_ANSWER) for each in steps)
        case = replace(self._blank, steps=(*self._blank.steps, *asked))
        return (self._reference.run(self._sandbox, [case])[0] or ())[len(self._blank.steps) :]

    def _recorded(
        self, steps: list[Step], statement: str = "", *, only_if_known: bool = False
    ) -> Iterator[Case]:
        """With what the reference gives, as far as a spec can hold that."""
        done = []
        for step, seen in zip(steps, self._seen(steps), strict=False):
            value = getattr(seen.outcome, "value", None)
            is_known = isinstance(seen.outcome, Returned) and not seen.cut
            is_known &= isinstance(value, Table) or is_writable(value)
            if plots := [each for each in seen.plots if each.curves]:
                step = replace(
                    step, figure=wanted_plot(plots[-1], f"{self._introduction}. {statement}")
                )
            elif step.kind == "call" and not step.expects and is_known:
                printed = seen.output if value is None and seen.output else None
                step = replace(step, expects=Returns(value=as_expected(value)), prints=printed)
            elif step.kind == "call" and not step.expects:
                if only_if_known:
                    return
                step = replace(step, kind="run")
            done.append(step)
        if len(done) == len(steps):
            yield Case(name=abridge(" ".join(done[0].text.split()), 80), steps=tuple(done))

    def _plots_up_to(self, number: int) -> tuple[Plot, ...]:
        solution = self._reference.solution
        cells = (each for each in solution.main.cells if each.number <= number)
        code = replace(solution, main=from_cells(solution.main.file, cells))
        step = Step(kind="run", text="", launch=Launch(figures="loading"), expects=_ANY_ANSWER)
        (seen,) = self._reference.run(self._sandbox, [replace(self._blank, steps=(step,))], code)
        return seen[-1].plots if seen else ()


def _words_of_code(cell: dict[str, Any]) -> list[str]:
    """Without strings, comments and attributes. Of Markdown, only what is set as code."""
    text = cell["source"]
    if cell["cell_type"] != "code":
        text = " ".join(re.findall(r"`[^`]+`|\*\*\w+\*\*|\w+_\w+", text))
    return re.findall(r"(?<![\w.])\w+", re.sub(r"""'[^'\n]*'|"[^"\n]*"|#.*""", "", text))


def _statements(test: str) -> list[ast.stmt]:
    statements = syntax.statements(ipython.as_python(test))
    return [each for each in statements if not (is_docstring(each) or isinstance(each, ast.Pass))]


def _asserts(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(value=ast.Call() as call):
            return callee(call).startswith("assert")
    return isinstance(statement, ast.Assert)


def _is_check(statement: ast.stmt) -> bool:
    """It looks at something, and prepares nothing for what follows."""
    return isinstance(statement, ast.Assert | ast.Expr) and not flow.given_a_value(statement)
