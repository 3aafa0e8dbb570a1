"""When a broken helper drags down its callers, blame the helper first."""

import ast

from grader.code.tree import names_in
from grader.core.model import CaseKey, Diagnosis
from grader.core.phrase import Phrase
from grader.feedback.evidence import Evidence, Suspect
from grader.feedback.rule import Mistake

BROKEN_HELPER = Mistake(
    "broken-helper",
    Phrase("Mend `{helper}` first", "Verbeter eerst `{helper}`"),
    Phrase(
        "These tests run `{helper}`, which fails tests of its own. They may well pass once that "
        "function is right, so leave them for now.",
        "Deze tests voeren `{helper}` uit, en die functie faalt op haar eigen tests. Mogelijk "
        "slagen ze zodra die juist is; laat ze dus nog even liggen.",
    ),
)
# What these say holds whatever a helper did.
_CERTAIN = frozenset(
    {
        *("empty-function", "missing-function", "wrong-parameter-count", "wrong-argument-count"),
        *("misspelt-name", "undefined-name", "missing-import", "return-in-loop"),
        *("prints-instead-of-returning", "none-from-method"),
    }
)


def dragged_down(evidence: Evidence) -> list[Diagnosis]:
    failing = list(dict.fromkeys(each.name for each in evidence.suspects if each.name))
    if len(failing) < 2:
        return []
    reach = {name: _reachable(evidence, name) for name in failing}
    # Of two functions that call each other, neither is the helper.
    helpers = {
        name: [other for other in failing if other in reach[name] and name not in reach[other]]
        for name in failing
    }
    cases: dict[str, list[CaseKey]] = {}
    for suspect in evidence.suspects:
        used = [name for name in helpers.get(suspect.name, ()) if _ran(suspect, name)]
        if used:
            deepest = min(used, key=lambda name: len(helpers[name]))
            cases.setdefault(deepest, []).append(suspect.key)
    return [
        BROKEN_HELPER.at(helper=helper)._replace(cases=tuple(keys), role="consequence")
        for helper, keys in cases.items()
    ]


def may_be_helpers_doing(diagnosis: Diagnosis, dragged: set[CaseKey]) -> bool:
    return diagnosis.id not in _CERTAIN and dragged.issuperset(diagnosis.cases)


def _reachable(evidence: Evidence, name: str) -> set[str]:
    found: set[str] = set()
    unread = [name]
    while unread:
        function = evidence.code.functions.get(unread.pop())
        new = names_in(function) - found if function else set()
        found |= new
        unread += new
    return found - {name}


def _ran(suspect: Suspect, helper: str) -> bool:
    function = suspect.code.functions.get(helper)
    if function is None:
        return suspect.raised is not None and f"'{helper}'" in suspect.raised.message
    lines = suspect.lines or {
        place.line for place in getattr(suspect.failure.seen.outcome, "traceback", ())
    }
    return not lines.isdisjoint(_lines_of(function))


def _lines_of(function: ast.FunctionDef) -> range:
    return range(function.lineno, (function.end_lineno or 0) + 1)
