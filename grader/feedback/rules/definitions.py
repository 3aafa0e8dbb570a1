"""The function that the test calls is absent, empty, or takes other arguments."""

import ast

from grader.code import syntax
from grader.code.tree import defined_in, parameters
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.core.submission import Place
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Mistake, Stage, rule

MISSING = Mistake("missing-function", "`{name}` is missing", "`{name}` ontbreekt").saying(
    "The tests use `{name}`, but your file has nothing of that name yet.",
    "De tests gebruiken `{name}`, maar in je bestand staat nog niets met die naam.",
)
NEAR_MISS = MISSING.saying(
    "The tests use `{name}`, which your file lacks. It does have `{written}`, but a name must be "
    "exactly the same.",
    "De tests gebruiken `{name}`, en dat staat niet in je bestand. Er staat wel `{written}`, maar "
    "een naam moet precies gelijk zijn.",
)
INDENTED = MISSING.saying(
    "`{name}` is defined inside something else, where the tests can't reach it. Its `{keyword}` "
    "must start at the left margin.",
    "`{name}` is gedefinieerd binnen iets anders, waar de tests er niet bij kunnen. De "
    "`{keyword}` moet helemaal links beginnen.",
)
NOT_REACHED = MISSING.as_a("consequence").saying(
    "Your file stopped loading before it got to `{name}`.",
    "Je bestand stopte met laden voor het bij `{name}` kwam.",
)
EMPTY = Mistake(
    "empty-function", "`{name}` has not been written yet", "`{name}` is nog niet geschreven"
).saying(
    "The function is there, but its body does nothing.",
    "De functie staat er, maar doet nog niets.",
)
REDEFINED = Mistake(
    "defined-twice", "`{name}` is defined twice", "`{name}` is twee keer gedefinieerd"
).saying(
    "Only the last definition counts, and that one, on line {line}, is empty.",
    "Alleen de laatste definitie telt, en die, op regel {line}, is leeg.",
)
REPLACED = Mistake(
    "shadowed-function",
    "A variable takes the place of `{name}`",
    "Een variabele neemt de plaats van `{name}` in",
).saying(
    "After line {line}, `{name}` is no longer your function. Give that variable another name.",
    "Na regel {line} is `{name}` niet meer je functie. Geef die variabele een andere naam.",
)
PARAMETER_COUNT = Mistake(
    "wrong-parameter-count",
    "`{name}` has the wrong number of parameters",
    "`{name}` heeft een verkeerd aantal parameters",
).saying(
    "The test passes {given}, and your `def` asks for {taken}.",
    "De test geeft er {given} door, en je `def` vraagt er {taken}.",
)
COUNT_BESIDE_SELF = PARAMETER_COUNT.saying(
    "The test passes {given}, and your `def` asks for {taken} beside the object itself.",
    "De test geeft er {given} door, en je `def` vraagt er {taken} naast het object zelf.",
)


@rule(Stage.CASE, 40)
def missing_function(failed: FailedCase) -> Diagnosis | None:
    if not (failed.raised and (name := failed.raised.missing)):
        return None
    evidence, code = failed.evidence, failed.code
    name = evidence.spelled(name)
    definitions: list[ast.FunctionDef | ast.ClassDef] = [
        *code.find(ast.FunctionDef),
        *code.find(ast.ClassDef),
    ]
    for node in definitions:
        if node.name == name and node not in code.tree.body:
            keyword = "class" if isinstance(node, ast.ClassDef) else "def"
            return INDENTED.at(code.place(node), name=name, keyword=keyword)
        if node.name == name and evidence.result.stopped_loading:
            return NOT_REACHED.at(name=name)
    helpers = evidence.result.submission.helpers
    if any(name in syntax.defined_names(each.text) for each in helpers):
        return NOT_REACHED.at(name=name) if evidence.result.stopped_loading else None
    own = {**code.functions, **code.classes}
    others = sorted(own.keys() - evidence.asked - evidence.looked_at)
    shortened = (each for each in others if _is_short_for(each, name))
    if written := nearest(name, others, cutoff=0.7) or next(shortened, None):
        return NEAR_MISS.at(code.place(own[written]), name=name, written=written)
    variables = {
        n: each.line for each in evidence.top_level for n in each.gives if n.isidentifier()
    }
    if name in variables and evidence.result.stopped_loading:
        return NOT_REACHED.at(name=name)
    unasked = variables.keys() - evidence.asked - evidence.looked_at
    if not failed.call and (written := nearest(name, unasked, cutoff=0.8)):
        place = Place(file=code.source.file, line=variables[written])
        return NEAR_MISS.at(place, name=name, written=written)
    return MISSING.at(name=name)


def _is_short_for(short: str, name: str) -> bool:
    """As `avg` is for `average`."""
    letters = iter(name)
    return len(short) > 2 and short[0] == name[0] and all(each in letters for each in short)


@rule(Stage.CASE, 45)
def replaced_function(failed: FailedCase) -> Diagnosis | None:
    is_uncallable = "is not callable" in failed.message_of("TypeError") and not failed.crash_site
    if not (is_uncallable and failed.function):
        return None
    ran = (each for each in failed.evidence.top_level if not each.stopped)
    line = max((each.line for each in ran if failed.name in each.replaces), default=0)
    place = Place(file=failed.code.source.file, line=line)
    return REPLACED.at(place, name=failed.name) if line > failed.function.lineno else None


@rule(Stage.CASE, 50)
def wrong_parameter_count(failed: FailedCase) -> Diagnosis | None:
    call, function, raised = failed.call, failed.function, failed.raised
    if failed.message_of("TypeError").startswith(f"{failed.name}.__init__()"):
        owner = failed.code.classes.get(failed.name)
        function = defined_in(owner).get("__init__") if owner else None
    if not (call and function and raised and raised.type == "TypeError") or raised.traceback:
        return None
    if function.args.vararg or any(isinstance(each, ast.Starred) for each in call.args):
        return None
    has_self = failed.code.takes_self(function)
    given, most = len(call.args) + len(call.keywords), max(len(parameters(function)) - has_self, 0)
    if most - len(function.args.defaults) <= given <= most:
        return None
    name = failed.name if function is failed.function else function.name
    mistake = COUNT_BESIDE_SELF if has_self else PARAMETER_COUNT
    return mistake.at(failed.code.place(function), name=name, given=given, taken=most)


@rule(Stage.CASE, 60)
def empty_function(failed: FailedCase) -> Diagnosis | None:
    function = failed.function
    if not (function and syntax.is_empty(function)):
        return None
    twins = [node for node in failed.code.tree.body if getattr(node, "name", "") == function.name]
    is_hiding = any(isinstance(n, ast.FunctionDef) and not syntax.is_empty(n) for n in twins)
    return (REDEFINED if is_hiding else EMPTY).at(failed.where, name=function.name)
