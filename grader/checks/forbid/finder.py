"""Find where a submission uses a name, a method, a module or a keyword."""

import ast
import builtins
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from grader.checks.cases import CaseCheck
from grader.checks.forbid.own_tests import FileUse, own_tests
from grader.checks.forbid.reach import reach_of
from grader.checks.forbid.uses import Certainty, Use, Uses
from grader.code import syntax
from grader.code.names import bound_by, is_common_method
from grader.code.rewriting import call_to, rewritten
from grader.core.exercise import Exercise
from grader.core.result import Violation
from grader.core.submission import Place, Source, Submission
from grader.sandbox.sandbox import Sandbox

# A function of one of these does the job of the built-in or the method of the same name.
_SAME_JOB = ("builtins", "cmath", "copy", "io", "math", "numpy", "operator")
_CONTAINERS = ("builtins", "collections", "array")


class Solution(NamedTuple):
    submission: Submission
    trees: dict[Source, ast.Module]  # of the files that can be read
    own_tests: set[ast.stmt]


class Found(NamedTuple):
    certain: list[tuple[ast.AST, Violation]]
    doubtful: list[tuple[ast.AST, Violation]]  # the source can't settle these, and no case ran them


class UseFinder:
    def __init__(self, exercise: Exercise, cases: CaseCheck) -> None:
        self._exercise = exercise
        self._cases = cases
        self.asked = set(re.findall(r"\w+", "\n".join(exercise.step_code)))
        self._functions = {name for each in exercise.functions for name in each.spellings}
        self.asked |= self._functions
        self._reach = reach_of(exercise.test_code, exercise.tested)
        steps = (step for case in exercise.cases for step in case.steps)
        texts = {each.text for each in steps if each.kind not in ("program", "test")}
        self._used = {*re.findall(r"\w+", " ".join(texts)), *self._functions, *self._reach.names}
        self._functions.difference_update(exercise.own_builtins)

    def read(self, submission: Submission) -> Solution:
        parsed = ((source, syntax.parse(source.text)) for source in submission.sources)
        trees = {source: tree for source, tree in parsed if tree}
        left_out = self.own_tests(
            submission, list(trees.values()), has_main=submission.main in trees
        )
        return Solution(submission, trees, left_out)

    def own_tests(
        self, submission: Submission, trees: list[ast.Module], *, has_main: bool = True
    ) -> set[ast.stmt]:
        main = FileUse(
            is_run=has_main and self._is_run(trees[0]),
            has_cells=bool(submission.main.cells),
            runs_main_guard=submission.main.is_notebook,
            for_others=submission.for_others,
        )
        return own_tests(trees, self._used, main)

    def _is_run(self, tree: ast.Module) -> bool:
        if self._exercise.runs_a_program or self._reach.runs_as_main:
            return True
        # Tests that use none of its names can only be after what importing it prints.
        is_used = not self._used.isdisjoint(dict(bound_by(tree.body)))
        return self._reach.reads_output and not (self._exercise.functions or is_used)

    def find(self, sandbox: Sandbox, solution: Solution, rules: Iterable[str]) -> Found:
        submission, trees, left_out = solution
        uses, rules = Uses(trees.values(), [n.module for n in submission.sources]), list(rules)
        found = [
            (use, Violation(rule=rule, place=Place(file=source.file, line=use.line)))
            for source, tree in trees.items()
            for each in (*uses.in_file(tree, left_out), *uses.as_answers(tree, self._functions))
            for rule in rules
            if (use := _against(rule, each))
        ]
        certain = [(use.node, each) for use, each in found if use.certainty is Certainty.CERTAIN]
        settled = {each for _, each in certain}
        unsettled = [(use, each) for use, each in found if each not in settled]
        seen = self._values_at(sandbox, solution, list({use.node: None for use, _ in unsettled}))
        certain += [
            (n.node, v) for n, v in unsettled if _is_broken_by(v.rule, seen.get(n.node, ()))
        ]
        settled = {each for _, each in certain}
        likely = ((use.node, each) for use, each in unsettled if use.certainty is Certainty.LIKELY)
        return Found(certain, [(n, v) for n, v in likely if n not in seen and v not in settled])

    def _values_at(
        self, sandbox: Sandbox, solution: Solution, sites: list[ast.AST]
    ) -> dict[ast.AST, list[str]]:
        seen: dict[ast.AST, list[str]] = {}
        if not sites:
            return seen
        with suppress(RecursionError):  # the code is nested too deeply to be edited
            watched = rewritten(solution.submission, solution.trees, sites, _passed_by)
            steps = self._cases.watch(sandbox, watched, "uses")
            for number, name in {use for each in steps for use in each.uses}:
                seen.setdefault(sites[number % len(sites)], []).append(name)
        return seen


def _passed_by(node: ast.AST, number: int) -> ast.AST:
    return call_to("__uses__", number, node) if isinstance(node, ast.expr) else node


def _against(rule: str, use: Use) -> Use | None:
    """The use, if it may break the rule."""
    if not use.what or _breaks(rule, use.what):
        return use
    if use.what.startswith(".") and rule.endswith(use.what):  # `lib.sqrt` may be `math.sqrt`
        return use._replace(certainty=Certainty.POSSIBLE)
    return None


def _breaks(rule: str, use: str) -> bool:
    if rule.startswith("import "):
        return f"{use}.".startswith(f"{rule}.")
    if use == f".{rule}" and not hasattr(builtins, rule):
        return is_common_method(rule)  # `sort` for `.sort`
    module, _, name = use.rpartition(".")
    if rule == f".{name}" and module in _SAME_JOB and module != "builtins":  # as `numpy.sort`
        return True
    if rule.startswith(".") or use.startswith((".", "import ")) or "." not in use:
        return use == rule
    # `max` is not `sys.float_info.max`, and `join` is not `os.path.join`.
    if name == rule and (hasattr(builtins, rule) or is_common_method(rule)):
        return module in _SAME_JOB or (module == "re" and not hasattr(builtins, rule))
    return f".{use}".endswith(f".{rule}")


def _is_broken_by(rule: str, names: Iterable[str]) -> bool:
    """Each is what a site turned out to be, such as `builtins.sum` or `builtins.list.pop`."""
    for dotted in filter(None, names):
        top, name = dotted.partition(".")[0].lstrip("_"), dotted.rpartition(".")[2]
        # A thread's `join` is not the one that a spec means, but an array's `sort` is.
        is_alike = top in _CONTAINERS or top not in sys.stdlib_module_names
        is_method = dotted.count(".") > 1 and (is_alike or not is_common_method(name))
        if _breaks(rule, dotted.lstrip("_")) or (is_method and _breaks(rule, f".{name}")):
            return True
    return False
