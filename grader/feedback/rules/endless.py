"""The code never gets to its answer."""

import ast
from collections import Counter

from grader.code.tree import callee, calls_in, find, names_in
from grader.core.observation import Stopped
from grader.core.result import Diagnosis
from grader.feedback.evidence import FailedCase
from grader.feedback.rule import Mistake, Stage, rule

ENDLESS_LOOP = Mistake(
    "endless-loop", "The loop on line {line} does not end", "De lus op regel {line} stopt niet"
).saying(
    "It was still going round when the test was stopped. Check that every round, whichever way it "
    "takes, brings the end closer, and that the end can't be skipped over.",
    "Ze draaide nog toen de test gestopt werd. Ga na of elke ronde, welke weg ze ook neemt, het "
    "einde dichterbij brengt, en of je niet over het einde heen kunt springen.",
)
NOTHING_CHANGES = ENDLESS_LOOP.saying(
    "Nothing that runs inside the loop changes the outcome of `{condition}`, so it stays true.",
    "Niets wat in de lus wordt uitgevoerd verandert de uitkomst van `{condition}`, dus die blijft "
    "waar.",
)
ENDLESS_RECURSION = Mistake(
    "endless-recursion", "`{name}` keeps calling itself", "`{name}` blijft zichzelf aanroepen"
).saying(
    "The calls on line {line} go deeper than Python allows. Is there a case in which the function "
    "answers without calling itself, and does every call get closer to that case?",
    "De aanroepen op regel {line} gaan dieper dan Python toelaat. Is er een geval waarin de "
    "functie antwoordt zonder zichzelf aan te roepen, en komt elke aanroep daar dichter bij?",
)
ASKS_FOR_INPUT = Mistake(
    "input-instead-of-parameter", "`{name}` asks for input", "`{name}` vraagt om invoer"
).saying(
    "Nobody types anything during this test. The function gets all it needs through its "
    "parameters, so use those in place of `input` on line {line}.",
    "Tijdens deze test typt niemand iets in. De functie krijgt alles via haar parameters; gebruik "
    "die in plaats van `input` op regel {line}.",
)


@rule(Stage.CASE, 100)
def endless_loop(failed: FailedCase) -> Diagnosis | None:
    stop = failed.failure.seen.outcome
    if not (isinstance(stop, Stopped) and stop.reason in ("time", "memory") and failed.rerun):
        return None
    code, running = failed.code, failed.trace.recent
    for place in getattr(failed.rerun.outcome, "traceback", ()):
        # Blame the outermost loop that still goes round; those around it only wait for it.
        loops = [n for n in code.around(place.line, ast.stmt) if isinstance(n, ast.While | ast.For)]
        loops = [each for each in loops if each.lineno in running or each.body[0].lineno in running]
        if loops and isinstance(loop := loops[-1], ast.While):
            if _swallows_end_of_input(loop):
                return None  # it may only go on because the test has no more to type
            mistake = NOTHING_CHANGES if _is_stuck(loop, running) else ENDLESS_LOOP
            return mistake.at(code.place(loop), condition=loop.test)
        if loops:
            return None  # a `for` ends by itself; this is slow, or grows what it goes through
    return None


def _swallows_end_of_input(loop: ast.While) -> bool:
    catching = {"EOFError", "Exception", "BaseException"}
    return any(
        any(each.type is None or names_in(each.type) & catching for each in attempt.handlers)
        and any(callee(call) == "input" for call in calls_in(attempt.body))
        for attempt in find(loop, ast.Try)
    )


def _is_stuck(loop: ast.While, running: frozenset[int]) -> bool:
    watched = names_in(loop.test) - {"len"}
    if not watched or any(callee(call) != "len" for call in find(loop.test, ast.Call)):
        return False
    changing = (ast.Call, ast.Delete, ast.Assign, ast.AugAssign, ast.For, ast.NamedExpr)
    nodes = (n for statement in loop.body for n in ast.walk(statement) if isinstance(n, changing))
    ran = (node for node in nodes if node.lineno in running)
    return not any(watched & (names_in(node, ast.Store) | _may_change(node)) for node in ran)


def _may_change(node: ast.AST) -> set[str]:
    if isinstance(node, ast.Call):
        return set() if callee(node) in ("len", "print") else names_in(node)
    parts = (each for each in ast.walk(node) if isinstance(each, ast.Subscript | ast.Attribute))
    return {n for part in parts if not isinstance(part.ctx, ast.Load) for n in names_in(part.value)}


@rule(Stage.CASE, 110)
def endless_recursion(failed: FailedCase) -> Diagnosis | None:
    if not (failed.raised and failed.raised.type == "RecursionError"):
        return None
    for place, count in Counter(failed.raised.traceback).most_common(1):
        if count > 3:
            return ENDLESS_RECURSION.at(place, name=place.function)
    return None


@rule(Stage.CASE, 120)
def asks_for_input(failed: FailedCase) -> Diagnosis | None:
    # Where the test gives input, asking for it is right.
    is_program = failed.failure.step.kind == "program" or any(s.stdin for s in failed.case.steps)
    crash = failed.crash("EOFError")
    if crash and "input" in map(callee, crash.on_line(ast.Call)) and not is_program:
        return ASKS_FOR_INPUT.at(crash.site, name=failed.name or crash.site.function)
    return None
