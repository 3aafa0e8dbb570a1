"""Tell a test's failure as that of a step, so that hints and reports can treat it as any other."""

import ast
import re
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import replace

from grader.checks.expectations import status_of
from grader.checks.suites import assertions, wording
from grader.checks.suites.excerpts import up_to_failure, whole_test
from grader.code.suite_file import TestFile
from grader.code.tree import callee, find, names_in
from grader.core.exercise import Case, Step
from grader.core.expected import Raises, Returns
from grader.core.observation import Ending, Observation, Raised, Returned, TestFrame
from grader.core.phrase import Sentence
from grader.core.result import Failure, Mismatch, Verdict
from grader.core.script import WORKING_FOLDER_PATTERN
from grader.values import abridge, matches, show

_WIDTH, _MOST_VARIABLES, _FEW_LINES = 300, 4, 6
_LIKE_A_BOOL = (bool, type(None))
_NOT_RAISED = re.compile(r"DID NOT RAISE|.* not raised\b")
_LACKING = re.compile(r"module '([\w.]+)' has no attribute '(\w+)'|cannot import name '(\w+)' from")


def explained(verdict: Verdict, case: Case, files: Mapping[str, TestFile]) -> Verdict:
    if not (verdict.failure and case.test):
        return verdict
    item, seen = case.test.item, verdict.failure.seen
    ending = seen.ending or Ending(kind="failed")
    frames = [each for each in ending.frames if _statement(each, files)]
    if frames:
        failure = _Explanation(case, seen, ending, frames, files).failure()
    else:
        mismatch = "raised" if isinstance(seen.outcome, Raised) else verdict.failure.mismatch
        failure = replace(verdict.failure, mismatch=mismatch, test=whole_test(case, files))
    assert failure.test
    if phrase := wording.ENDINGS.get(ending.kind):
        points = {"score": f"{ending.score or 0:g}", "weight": f"{item.weight or 0:g}"}
        said = phrase(name=abridge(ending.message, 80), **points)
        kept = seen.outcome if getattr(seen.outcome, "traceback", ()) else Returned(value=None)
        failure = Failure(
            mismatch="test",
            step=replace(failure.step, expects=None),
            seen=replace(seen, outcome=kept),
            test=replace(failure.test, remarks=(said,)),
        )
    is_honest = ending.kind in ("failed", "partial") and item.weight
    credit = min(max((ending.score or 0) / (item.weight or 1), 0), 1) if is_honest else 0
    # Its values are in the step and the remarks by now, and would be stored twice.
    brief = seen.ending and replace(ending, operands=())
    failure = replace(failure, seen=replace(failure.seen, ending=brief))
    return replace(verdict, status=status_of(failure), failure=failure, credit=credit)


def _statement(frame: TestFrame, files: Mapping[str, TestFile]) -> ast.stmt | None:
    file = files.get(frame.place.file)
    return file.statement_around(frame.place.line) if file else None


class _Explanation:
    def __init__(
        self,
        case: Case,
        seen: Observation,
        ending: Ending,
        frames: list[TestFrame],
        files: Mapping[str, TestFile],
    ) -> None:
        statement = _statement(frames[-1], files)
        assert case.test and statement
        self._case, self._seen, self._ending = case, seen, ending
        self._file, self._statement = files[frames[-1].place.file], statement
        self._variables = dict(frames[-1].variables)
        self._own = self._file.students_names(statement)
        self._assertion = assertions.assertion_of(statement)
        name = case.test.item.node.partition("[")[0].rpartition("::")[2]
        shown = next((each for each in frames if each.place.function == name), frames[0])
        self._code = up_to_failure(files[shown.place.file], shown)
        if shown is not frames[-1]:
            text = abridge(ast.unparse(statement).partition("\n")[0], 120)
            said = wording.IN_HELPER(function=frames[-1].place.function, code=text)
            self._code = replace(self._code, remarks=(said,))

    def failure(self) -> Failure:
        error = self._seen.outcome
        raising = assertions.expected_exception(self._file, self._statement)
        if not isinstance(error, Raised):
            return self._failure("stopped", self._students_part(), seen=self._seen)
        is_check = error.type in ("AssertionError", "Failed") or self._ending.operands
        if error.traceback or not is_check:
            seen = replace(self._seen, outcome=self._with_missing(error))
            is_other = raising and error.traceback and not isinstance(self._statement, ast.With)
            mismatch: Mismatch = "exception" if is_other else "raised"
            expects = raising[0] if raising and is_other else None
            failure = self._failure(mismatch, self._students_part(), expects=expects, seen=seen)
            return failure if _is_of_the_call(seen.outcome) else _in_test_itself(failure)
        if raising and _NOT_RAISED.match(error.message) and isinstance(self._statement, ast.With):
            return self._failure("no-exception", raising[1], expects=raising[0])
        return self._wrong_value() or self._failure(
            "test", self._students_part(), remarks=tuple(self._facts(error))
        )

    def _wrong_value(self) -> Failure | None:
        assertion, values = self._assertion, self._ending.operands
        if len(values) != len(assertion.operands) or not values or self._ending.check == "identity":
            return None
        side = assertions.students_side(assertion, self._own) if assertion.is_equality else None
        if side is not None:
            expected = values[1 - side]
        elif assertion.truth is None or (
            assertion.truth is not ... and type(values[0]) in _LIKE_A_BOOL
        ):
            side, expected = 0, assertion.truth
        else:
            return None
        relative, absolute = self._ending.margins or (0, 0)
        tolerance = replace(assertions.EXACTLY, relative=relative, absolute=absolute)
        expects = Returns(value=expected, tolerance=tolerance)
        # It then fails for a reason that the two values don't show.
        if matches(expected, actual := values[side], tolerance) or show(expected) == show(actual):
            return None
        node = assertions.origin_of(self._file, self._statement, assertion.operands[side])
        seen = replace(self._seen, outcome=Returned(value=actual))
        return self._failure("value", node, expects=expects, seen=seen)

    def _students_part(self) -> ast.AST | None:
        """The operand or the statement in which the student's code is called."""
        statement = self._statement
        origins = (assertions.origin_of(self._file, statement, n) for n in self._assertion.operands)
        calling = [each for each in origins if self._calls_student(each)]
        if len(calling) == 1:
            return calling[0]
        if isinstance(statement, ast.Assign | ast.AnnAssign | ast.Expr | ast.Return):
            return statement.value
        return statement.test if isinstance(statement, ast.Assert) else None

    def _calls_student(self, node: ast.AST) -> bool:
        calls = find(node, ast.Call)
        return any(not self._own.isdisjoint(names_in(n.func)) or _is_on_variable(n) for n in calls)

    def _failure(
        self,
        mismatch: Mismatch,
        node: ast.AST | None,
        *,
        expects: Returns | Raises | None = None,
        seen: Observation | None = None,
        remarks: tuple[Sentence, ...] = (),
    ) -> Failure:
        node = node.value if isinstance(node, ast.Expr) else node
        text = assertions.spelled_out(self._file, node, self._variables) if node else ""
        stands_alone = bool(node and assertions.stands_alone(self._file, node, text))
        origin = self._case.steps[0].origin
        if origin[0].replace("\\", "/").endswith(self._code.place.file):
            origin = origin[0], self._code.place.line
        step = Step(kind="test", text=text, expects=expects, origin=origin)
        told = self._code.remarks + remarks
        if node and not stands_alone and not (mismatch == "value" and isinstance(node, ast.Name)):
            if mismatch == "value" and node not in self._assertion.operands:
                told += (wording.RESULT_OF(code=abridge(ast.unparse(node), 120)),)
            told += tuple(each for each in self._values_in(node) if each not in told)
        if self._ending.message:
            told += (wording.SAYS(text=abridge(" ".join(self._ending.message.split()), 400)),)
        code = replace(self._code, remarks=told, stands_alone=stands_alone)
        is_told = stands_alone and mismatch != "test"  # by the step and its values
        if is_told and code.before.count("\n") >= _FEW_LINES:
            code = replace(code, before="", statement=textwrap.dedent(code.statement))
        return Failure(
            mismatch=mismatch,
            step=step,
            seen=seen or replace(self._seen, outcome=Returned(value=None)),
            test=code,
        )

    def _facts(self, error: Raised) -> Iterator[Sentence]:
        """Where it is not known what was expected, or not in one value."""
        yield wording.DOES_NOT_HOLD()
        nodes, values = self._assertion.operands, self._ending.operands
        if values and len(nodes) == len(values):
            for code, value in zip(map(ast.unparse, nodes), map(show, values), strict=True):
                if code != value:
                    yield wording.IS(code=abridge(code, 80), value=abridge(value, _WIDTH))
        elif error.message and not self._ending.message:
            said = re.sub(WORKING_FOLDER_PATTERN, ".", " ".join(error.message.split()))
            yield wording.MESSAGE(text=abridge(said, 400))
        if self._ending.check == "identity":
            yield wording.NO_EQUALITY()

    def _values_in(self, node: ast.AST) -> list[Sentence]:
        names = sorted(names_in(node) & self._variables.keys())
        told = set(map(ast.unparse, self._assertion.operands)) if self._ending.operands else set()
        kept = [name for name in names if name not in told][:_MOST_VARIABLES]
        return [wording.IS(code=name, value=self._variables[name]) for name in kept]

    def _with_missing(self, error: Raised) -> Raised:
        lacking = _LACKING.match(error.message)
        is_of_student = lacking and (lacking[3] or lacking[1] in self._file.modules)
        if lacking and is_of_student and not error.traceback:
            return replace(error, missing=lacking[2] or lacking[3])
        return error


def _is_of_the_call(error: object) -> bool:
    """Whether the student's code raised it, is not there, or takes other arguments."""
    assert isinstance(error, Raised)
    return bool(error.traceback or error.missing or error.is_refused_call)


def _in_test_itself(failure: Failure) -> Failure:
    assert failure.test
    remarks = (wording.IN_TEST(), *failure.test.remarks)
    return replace(
        failure, test=replace(failure.test, remarks=remarks, stands_alone=False, has_raised=True)
    )


def _is_on_variable(call: ast.Call) -> bool:
    """As `account.deposit(5)`, where a fixture has made the account."""
    owner = getattr(call.func, "value", None)
    is_of_test = getattr(owner, "id", "") in ("self", "pytest")
    return (
        bool(owner and names_in(owner)) and not is_of_test and not callee(call).startswith("assert")
    )
