"""The code never gets to its answer."""

import ast
from collections import Counter
from itertools import pairwise

from grader.code.tree import callee, calls_in, defined_in, find, names_in
from grader.core.observation import Stopped
from grader.core.phrase import Phrase, Sentence
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule, symptom
from grader.values import abridge

ENDLESS_LOOP = symptom(
    "endless-loop",
    "The loop on line {line} does not end in time",
    "De lus op regel {line} stopt niet op tijd",
).saying(
    "It was still going round when the test was stopped.",
    "Ze draaide nog toen de test gestopt werd.",
)
NOTHING_CHANGES = ENDLESS_LOOP.saying(
    "It was still going round when the test was stopped, and no line that kept running changes a "
    "variable of `{condition}`.",
    "Ze draaide nog toen de test gestopt werd, en geen enkele regel die bleef lopen, verandert "
    "een variabele van `{condition}`.",
)
ENDLESS_RECURSION = symptom(
    "endless-recursion", "`{name}` keeps calling itself", "`{name}` blijft zichzelf aanroepen"
).saying(
    "The calls on line {line} go deeper than Python allows.{calls}",
    "De aanroepen op regel {line} gaan dieper dan Python toelaat.{calls}",
)
NO_WAY_OUT = ENDLESS_RECURSION.as_a("cause").saying(
    "The function has no condition, so each call makes another on line {line}, and none ever "
    "gives an answer.{calls}",
    "De functie heeft geen enkele voorwaarde, dus elke aanroep doet op regel {line} een volgende, "
    "en geen enkele geeft ooit een antwoord.{calls}",
)
NOT_THE_PARENTS = NO_WAY_OUT.saying(
    "On line {line}, the call goes to this very method, and not to the one of `{parent}` that it "
    "replaces. So each call makes another.",
    "Op regel {line} gaat de aanroep naar deze methode zelf, en niet naar die van `{parent}` die "
    "ze vervangt. Elke aanroep doet dus een volgende.",
)
_FIRST_CALLS = Phrase(
    " It goes `{first}`, `{second}`, `{third}`, `{fourth}`, and so on.",
    " Het gaat van `{first}` naar `{second}`, `{third}`, `{fourth}` enzovoort.",
)
_SAME_CALL = Phrase(
    " `{call}` calls itself with the very same arguments.",
    " `{call}` roept zichzelf aan met precies dezelfde argumenten.",
)
ASKS_FOR_INPUT = Mistake(
    "input-instead-of-parameter", "`{name}` asks for input", "`{name}` vraagt om invoer"
).saying(
    "Line {line} calls `input`, but nobody types anything during this test. The function gets "
    "what it needs through its parameters.",
    "Regel {line} roept `input` aan, maar tijdens deze test typt niemand iets in. De functie "
    "krijgt wat ze nodig heeft via haar parameters.",
)
_ONLY_LOOKING = ("len", "print", "str", "int", "float", "round", "abs", "rjust", "ljust", "format")
_CHOICES = (
    ast.If,
    ast.IfExp,
    ast.BoolOp,
    ast.For,
    ast.While,
    ast.Try,
    ast.Match,
    ast.comprehension,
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
    if isinstance(node, ast.Call) and callee(node) in ("append", "add"):
        return names_in(node.func)
    if isinstance(node, ast.Call):
        return set() if callee(node) in _ONLY_LOOKING else names_in(node)
    parts = (each for each in ast.walk(node) if isinstance(each, ast.Subscript | ast.Attribute))
    return {n for part in parts if not isinstance(part.ctx, ast.Load) for n in names_in(part.value)}


@rule(Stage.CASE, 110)
def endless_recursion(failed: FailedCase) -> Diagnosis | None:
    if not (failed.raised and failed.raised.type == "RecursionError"):
        return None
    for place, count in Counter(failed.raised.traceback).most_common(1):
        if count > 3:
            code = failed.evidence.files[place.file]
            function = code.function_at(place.line)
            has_choice = not function or any(isinstance(n, _CHOICES) for n in ast.walk(function))
            is_direct = (place, place) in pairwise(failed.raised.traceback)
            owner = code.parents[function] if function and is_direct and not has_choice else None
            for parent in map(ast.unparse, getattr(owner, "bases", ())):
                if parent in code.classes and place.function in defined_in(code.classes[parent]):
                    return NOT_THE_PARENTS.at(place, name=place.function, parent=parent)
            mistake = ENDLESS_RECURSION if has_choice else NO_WAY_OUT
            return mistake.at(place, name=place.function, calls=_first_calls(failed))
    return None


def _first_calls(failed: FailedCase) -> Sentence | str:
    """Those that never came to an end, of the first case with this crash."""
    first = next(each for each in failed.peers if each.message_of("RecursionError"))
    under_way: list[str] = []
    for moment in first.recording.moments if first is failed else ():
        if moment.kind == "call":
            under_way[moment.depth - 1 :] = moment.calls[-1:]
    calls = [abridge(each, 40) for each in under_way if each]
    for index, call in enumerate(under_way[:4]):
        # What is cut short may hide a difference.
        if under_way[index : index + 3] == [call] * 3 and not set(call) & set("…<"):
            return _SAME_CALL(call=call)
    names = "first", "second", "third", "fourth"
    is_telling = len(calls) > 8 and len(set(calls[:4])) > 1
    return _FIRST_CALLS(**dict(zip(names, calls, strict=False))) if is_telling else ""


@rule(Stage.CASE, 120)
def asks_for_input(failed: FailedCase) -> Diagnosis | None:
    # Where the test gives input, asking for it is right.
    is_program = failed.failure.step.kind == "program" or any(s.stdin for s in failed.case.steps)
    crash = failed.crash("EOFError")
    if crash and "input" in map(callee, crash.on_line(ast.Call)) and not is_program:
        return ASKS_FOR_INPUT.at(crash.site, name=failed.name or crash.site.function)
    return None
