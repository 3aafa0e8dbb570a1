"""Hold what a submission uses against the rules."""

import builtins
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

from grader.checks.cases import CaseCheck
from grader.checks.forbid.own_tests import own_tests
from grader.checks.forbid.uses import Sureness, Use, Uses
from grader.checks.forbid.watch import watched
from grader.checks.protocol import Judgement
from grader.code import syntax
from grader.core.exercise import Exercise
from grader.core.result import DOUBT, Flag, Violation
from grader.core.submission import Place, Source, Submission
from grader.sandbox.sandbox import Sandbox

_MOST_DOUBTS = 3
# A function of one of these does the job of the built-in or the method of the same name.
_SAME_JOB = ("builtins", "cmath", "copy", "io", "math", "numpy", "operator")
_CONTAINERS = ("builtins", "collections", "array")


class ForbidCheck:
    def __init__(self, exercise: Exercise, cases: CaseCheck) -> None:
        self._exercise = exercise
        self._cases = cases
        self._asked = set(re.findall(r"\w+", "\n".join(exercise.step_code)))
        self._asked.update(*(each.spellings for each in exercise.functions))

    def judge(self, submission: Submission, sandbox: Sandbox) -> Judgement:
        parsed = (
            (source, syntax.parse(source.text))
            for source in submission.sources
            if not self._is_tests(source)
        )
        trees = {source: tree for source, tree in parsed if tree}
        uses = Uses(trees.values(), [each.module for each in submission.sources])
        is_program = self._exercise.runs_a_program and submission.main in trees
        left_out = own_tests(
            list(trees.values()),
            self._asked,
            is_program=is_program,
            is_notebook=submission.main.is_notebook,
        )
        found = [
            (use, Violation(rule=rule, place=Place(file=source.file, line=use.line)))
            for source, tree in trees.items()
            for each in uses.in_file(tree, left_out)
            for rule in self._exercise.forbid
            if (use := _against(rule, each))
        ]
        violations = {each for use, each in found if use.sureness is Sureness.CERTAIN}
        unsettled = [(use, each) for use, each in found if each not in violations]
        doubts: set[Violation] = set()
        if unsettled:
            sites = list({use.node: None for use, _ in unsettled})
            seen: dict[object, list[str]] = {}
            with suppress(RecursionError):  # the code is nested too deeply to be edited
                for number, name in self._cases.uses(sandbox, watched(submission, trees, sites)):
                    seen.setdefault(sites[number % len(sites)], []).append(name)
            violations |= {
                v for use, v in unsettled if _is_broken_by(v.rule, seen.get(use.node, ()))
            }
            doubts = {each for use, each in unsettled if _is_in_doubt(use, seen)} - violations
        return Judgement(violations=_in_order(violations), flags=_flags(doubts))

    def _is_tests(self, source: Source) -> bool:
        return any(f"/{n.student_tests}".endswith(f"/{source.file}") for n in self._exercise.groups)


def _against(rule: str, use: Use) -> Use | None:
    """The use, if it may break the rule."""
    if not use.what or _breaks(rule, use.what):
        return use
    if use.what.startswith(".") and rule.endswith(use.what):  # `lib.sqrt` may be `math.sqrt`
        return use._replace(sureness=Sureness.POSSIBLE)
    return None


def _breaks(rule: str, use: str) -> bool:
    if rule.startswith("import "):
        return f"{use}.".startswith(f"{rule}.")
    if use == f".{rule}" and not hasattr(builtins, rule):
        return _is_common_method(rule)  # `sort` for `.sort`
    module, _, name = use.rpartition(".")
    if rule == f".{name}" and module in _SAME_JOB and module != "builtins":  # as `numpy.sort`
        return True
    if rule.startswith(".") or use.startswith((".", "import ")) or "." not in use:
        return use == rule
    # `max` is not `sys.float_info.max`, and `join` is not `os.path.join`.
    if name == rule and (hasattr(builtins, rule) or _is_common_method(rule)):
        return module in _SAME_JOB or (module == "re" and not hasattr(builtins, rule))
    return f".{use}".endswith(f".{rule}")


def _is_broken_by(rule: str, names: Iterable[str]) -> bool:
    """Each is what a site turned out to be, such as `builtins.sum` or `builtins.list.pop`."""
    for dotted in filter(None, names):
        top, name = dotted.partition(".")[0].lstrip("_"), dotted.rpartition(".")[2]
        # A thread's `join` is not the one that a spec means, but an array's `sort` is.
        is_alike = top in _CONTAINERS or top not in sys.stdlib_module_names
        is_method = dotted.count(".") > 1 and (is_alike or not _is_common_method(name))
        if _breaks(rule, dotted.lstrip("_")) or (is_method and _breaks(rule, f".{name}")):
            return True
    return False


def _is_common_method(name: str) -> bool:
    return any(hasattr(kind, name) for kind in (list, dict, set, str))


def _is_in_doubt(use: Use, seen: dict[object, list[str]]) -> bool:
    return use.sureness is Sureness.LIKELY and use.node not in seen


def _in_order(found: Iterable[Violation]) -> tuple[Violation, ...]:
    return tuple(sorted(found, key=lambda each: (each.place.file, each.place.line, each.rule)))


def _flags(doubts: Iterable[Violation]) -> tuple[Flag, ...]:
    texts = (DOUBT(rule=d.rule, file=d.place.file, line=d.place.line) for d in _in_order(doubts))
    return tuple(Flag(kind="doubt", text=text) for text in texts)[:_MOST_DOUBTS]
