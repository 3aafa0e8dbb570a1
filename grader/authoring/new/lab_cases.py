"""The cases for a notebook's task: the teacher's own tests, or else what the solution comes to."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from grader.authoring.new.markers import Task, Test
from grader.authoring.oracle import as_expected
from grader.authoring.reference import Reference
from grader.code import flow, ipython, syntax
from grader.code.tree import Code, callee, find, is_docstring, names_in
from grader.core.exercise import Case, Returns, Step, Tolerance, WantedCurve, WantedPlot
from grader.core.observation import Observation, Plot, Returned
from grader.core.script import Launch
from grader.formats.submission.notebook import from_cells
from grader.sandbox.sandbox import Sandbox
from grader.values import matches
from grader.values.literal import evaluate_literal, is_writable
from grader.values.plots import shown_x
from grader.values.table import Table

_ANY_ANSWER = Returns(value=bytes(6_000_000))  # only its size counts, for how much may be sent
_MOST_POINTS = 200
_ASKS_FOR = (("title", r"tit(le|el)"), ("xlabel", r"label|[xy]-as"), ("ylabel", r"label|[xy]-as"))


class Recorder:
    """Asks the reference what each case must give."""

    def __init__(
        self, sandbox: Sandbox, reference: Reference, blank: Case, starter: list[dict[str, Any]]
    ) -> None:
        """`blank` has the files and the imports."""
        self._sandbox = sandbox
        self._reference = reference
        self._blank = blank
        self._statement = "\n".join(each["source"] for each in starter)
        self._words = set(re.findall(r"\w+", self._statement))
        self._words_of_code = {word for each in starter for word in _words_of_code(each)}
        self._code = Code(reference.solution.main)

    def of_test(self, test: Test) -> Iterator[Case]:
        public, hidden = (
            [n for n in syntax.statements(ipython.as_python(text)) if _does_something(n)]
            for text in (test.public, test.hidden)
        )
        yield from self._of_statements([], public, hidden=False)
        # Hidden cases run apart from the public ones, and may need their variables.
        yield from self._of_statements([n for n in public if not _is_check(n)], hidden, hidden=True)

    def solved_in(self, task: Task) -> list[ast.stmt]:
        """The statements outside functions that hold a part of the solution."""
        cells = (each for each in self._code.source.code_cells if each.number in task.solution)
        lines = {cell.start + line - 1 for cell in cells for line in task.solution[cell.number]}
        spans = ((n, range(n.lineno, (n.end_lineno or 0) + 1)) for n in self._code.tree.body)
        return [statement for statement, span in spans if not lines.isdisjoint(span)]

    def of_variables(self, statements: list[ast.stmt]) -> Iterator[Case]:
        """Those that students are told of. The others only served this solution."""
        plain = (n for n in statements if not hasattr(n, "name") and not hasattr(n, "names"))
        counters = {
            n for s in statements for f in find(s, ast.For) for n in names_in(f.target, ast.Store)
        }
        names = [name for each in plain for name in sorted(flow.given_a_value(each) - counters)]
        # In prose, `total` may be just a word. That counts only for want of anything better.
        told = [name for name in dict.fromkeys(names) if name in self._words_of_code]
        told = told or [name for name in names if name in self._words][-1:]
        is_for_more = any(flow.draws(n) or hasattr(n, "name") for n in statements)
        for name in told or ([] if is_for_more else names[-1:]):
            yield from self._recorded([Step(kind="call", text=name)])

    def of_calls(self, function: str) -> Iterator[Case]:
        """Those that the notebook itself makes, outside any loop."""
        statements = (n for n in self._code.tree.body if isinstance(n, ast.Expr | ast.Assign))
        calls = (call for each in statements for call in find(each, ast.Call))
        for text in dict.fromkeys(ast.unparse(call) for call in calls if callee(call) == function):
            yield from self._recorded([Step(kind="call", text=text, launch=Launch(figures="case"))])

    def of_figures(self, task: Task) -> Iterator[Case]:
        for number in task.solution:
            before, after = (self._plots_up_to(each) for each in (number - 1, number))
            for plot in (each for each in after[len(before) :] if each.curves):
                yield Case(steps=(Step(kind="run", text="", figure=self._wanted(plot)),))

    def _of_statements(
        self, before: list[ast.stmt], statements: list[ast.stmt], *, hidden: bool
    ) -> Iterator[Case]:
        everything = [*before, *statements]
        if not statements:
            return
        if any(find(each, ast.Delete) + find(each, ast.Global) for each in everything):
            # It changes the notebook's own names, which a step's variables never do.
            code = "\n".join(map(ast.unparse, everything))
            cases = [
                [Step(kind="run", text=f"import submission\nexec({code!r}, vars(submission))")]
            ]
        elif all(map(_is_check, everything)):
            cases = [[self._step(each)] for each in statements]
        else:
            cases = [list(map(self._step, everything))]
        for steps in cases:
            yield from (
                replace(each, hidden=hidden) for each in self._recorded(steps, is_test=True)
            )

    def _step(self, statement: ast.stmt) -> Step:
        """`assert f(1) == 2` gives better feedback as a call with what it returns."""
        match statement:
            case ast.Assert(test=ast.Compare(left=left, ops=[ast.Eq()], comparators=[right])):
                try:
                    step = Step(kind="call", text=ast.unparse(left))
                    wanted = Returns(value=evaluate_literal(right))
                    seen = self._seen([step])[-1].outcome
                    if isinstance(seen, Returned) and matches(
                        wanted.value, seen.value, Tolerance()
                    ):
                        return replace(step, expects=wanted)
                except ValueError:
                    pass
            case ast.Expr(value=value):
                return Step(kind="call", text=ast.unparse(value))
        return Step(kind="run", text=ast.unparse(statement))

    def _seen(self, steps: list[Step]) -> tuple[Observation, ...]:
        asked = tuple(replace(each, expects=_ANY_ANSWER) for each in steps)
        case = replace(self._blank, steps=(*self._blank.steps, *asked))
        return (self._reference.run(self._sandbox, [case])[0] or ())[len(self._blank.steps) :]

    def _recorded(self, steps: list[Step], *, is_test: bool = False) -> Iterator[Case]:
        """Nothing if a value can't be written in a spec. A test is kept, to be tried later."""
        done = []
        for step, seen in zip(steps, self._seen(steps), strict=False):
            value = getattr(seen.outcome, "value", None)
            is_known = isinstance(seen.outcome, Returned) and not seen.cut
            is_known &= isinstance(value, Table) or is_writable(value)
            if plots := [each for each in seen.plots if each.curves]:
                step = replace(step, figure=self._wanted(plots[-1]))
            elif step.kind == "call" and not step.expects and is_known:
                printed = seen.output if value is None and seen.output else None
                step = replace(step, expects=Returns(value=as_expected(value)), prints=printed)
            elif step.kind == "call" and not step.expects:
                if not is_test:
                    return
                step = replace(step, kind="run")
            done.append(step)
        if len(done) == len(steps):
            name = next(
                (each.text for each in reversed(done) if each.kind == "call"), done[-1].text
            )
            yield Case(name=name.rpartition("\n")[2][:100], steps=tuple(done))

    def _plots_up_to(self, number: int) -> tuple[Plot, ...]:
        solution = self._reference.solution
        cells = (each for each in solution.main.cells if each.number <= number)
        code = replace(solution, main=from_cells(solution.main.file, cells))
        step = Step(kind="run", text="", launch=Launch(figures="loading"), expects=_ANY_ANSWER)
        (seen,) = self._reference.run(self._sandbox, [replace(self._blank, steps=(step,))], code)
        return seen[-1].plots if seen else ()

    def _wanted(self, plot: Plot) -> WantedPlot:
        """A text must be exact only if the statement has it, and be there if that asks for one."""
        texts: dict[str, str | bool] = {}
        for part, asks in _ASKS_FOR:
            if (text := getattr(plot, part)) and re.search(f"(?i){asks}", self._statement):
                is_quoted = re.search(rf"""["'`“*]{re.escape(text)}["'`”*]""", self._statement)
                texts[part] = text if is_quoted and part == "title" else True
        curves = []
        for curve in plot.curves[:10]:
            has_data = 0 < len(curve.y) <= _MOST_POINTS
            x = shown_x(curve) if has_data and None not in shown_x(curve) else None
            curves.append(WantedCurve(kind=curve.kind, x=x, y=curve.y if has_data else None))
        return WantedPlot(curves=tuple(curves), **texts)  # type: ignore[arg-type]


def _words_of_code(cell: dict[str, Any]) -> list[str]:
    """Without strings, comments and attributes. Of Markdown, only what is set as code."""
    text = cell["source"]
    if cell["cell_type"] != "code":
        text = " ".join(re.findall(r"`[^`]+`|\*\*\w+\*\*|\w+_\w+", text))
    return re.findall(r"(?<![\w.])\w+", re.sub(r"""'[^'\n]*'|"[^"\n]*"|#.*""", "", text))


def _does_something(statement: ast.stmt) -> bool:
    return not (is_docstring(statement) or isinstance(statement, ast.Pass))


def _is_check(statement: ast.stmt) -> bool:
    """It looks at something, and prepares nothing for what follows."""
    return isinstance(statement, ast.Assert | ast.Expr) and not flow.given_a_value(statement)
