"""When a broken helper drags down its callers, blame the helper first."""

import ast
from dataclasses import replace

from grader.code.tree import names_in
from grader.core.result import Diagnosis
from grader.feedback.evidence import Evidence, FailedCase
from grader.feedback.rule import Mistake, Stage, rule

BROKEN_HELPER = Mistake(
    "broken-helper", "Mend `{helper}` first", "Verbeter eerst `{helper}`"
).saying(
    "These tests run `{helper}`, which fails tests of its own. They may well pass once that "
    "function is right, so leave them for now.",
    "Deze tests voeren `{helper}` uit, en die functie faalt op haar eigen tests. Mogelijk slagen "
    "ze zodra die juist is; laat ze dus nog even liggen.",
)


@rule(Stage.HELPERS, 10)
def dragged_down(evidence: Evidence) -> list[Diagnosis]:
    failing = list(dict.fromkeys(each.name for each in evidence.examined if each.name))
    if len(failing) < 2:
        return []
    reach = {name: _reachable(evidence, name) for name in failing}
    # Of two functions that call each other, neither is the helper.
    helpers = {f: [g for g in failing if g in reach[f] and f not in reach[g]] for f in failing}
    cases: dict[str, list[str]] = {}
    for failed in evidence.examined:
        used = [name for name in helpers.get(failed.name, ()) if _ran(failed, name)]
        if used:
            deepest = min(used, key=lambda name: len(helpers[name]))
            cases.setdefault(deepest, []).append(failed.id)
    blamed = ((BROKEN_HELPER.at(helper=helper), tuple(keys)) for helper, keys in cases.items())
    return [replace(diagnosis, cases=keys, role="consequence") for diagnosis, keys in blamed]


def _reachable(evidence: Evidence, name: str) -> set[str]:
    found: set[str] = set()
    unread = [name]
    while unread:
        function = evidence.code.functions.get(unread.pop())
        new = names_in(function) - found if function else set()
        found |= new
        unread += new
    return found - {name}


def _ran(failed: FailedCase, helper: str) -> bool:
    function = failed.code.functions.get(helper)
    if function is None:
        return failed.raised is not None and f"'{helper}'" in failed.raised.message
    traceback = getattr(failed.failure.seen.outcome, "traceback", ())
    lines = failed.lines or {place.line for place in traceback}
    return not lines.isdisjoint(_lines_of(function))


def _lines_of(function: ast.FunctionDef) -> range:
    return range(function.lineno, (function.end_lineno or 0) + 1)
