"""A value is used in a way that its type does not allow.

Python tells the kinds of TypeError apart only by their text, so each is known by a few words.
"""

import ast
import builtins
import re

from grader.code.tree import callee
from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.feedback.failed_case import Crash, FailedCase
from grader.feedback.rule import Mistake, Stage, rule, symptom

MIXED = symptom(
    "mixed-types", "`{one}` and `{two}` don't go together", "`{one}` en `{two}` gaan niet samen"
).saying(
    "Line {line} combines or compares a value of type `{one}` with one of type `{two}`.",
    "Regel {line} combineert of vergelijkt een waarde van type `{one}` met een van type `{two}`.",
)
ADDS_ITEM = MIXED.saying(
    "On line {line}, `+=` wants a whole collection to add to the list, but gets a single `{two}`.",
    "Op regel {line} wil `+=` een hele collectie aan de lijst toevoegen, maar het krijgt één "
    "`{two}`.",
)
NO_METHOD = symptom(
    "missing-method", "This `{kind}` has no `.{name}`", "Deze `{kind}` heeft geen `.{name}`"
).saying(
    "Line {line} uses `.{name}` on a value of type `{kind}`, which does not have it.",
    "Regel {line} gebruikt `.{name}` op een waarde van type `{kind}`, en die heeft dat niet.",
)
MISSPELT_METHOD = NO_METHOD.as_a("cause").saying(
    "Line {line} uses `.{name}`, which does not exist. Did you mean `.{meant}`?",
    "Regel {line} gebruikt `.{name}`, maar dat bestaat niet. Bedoelde je `.{meant}`?",
)
NOT_ITERABLE = symptom(
    "not-a-collection", "This `{kind}` is not a collection", "Een `{kind}` is geen collectie"
).saying(
    "Line {line} treats a value of type `{kind}` as if it had items to go through or count.",
    "Regel {line} behandelt een waarde van type `{kind}` alsof ze elementen heeft om te doorlopen "
    "of te tellen.",
)
NO_LENGTH = NOT_ITERABLE.titled(
    "An iterator has no length", "Een iterator heeft geen lengte"
).saying(
    "Line {line} asks for the length of a `{kind}`. That gives its items one at a time, and does "
    "not know how many there are.",
    "Regel {line} vraagt de lengte van een `{kind}`. Die geeft zijn elementen één voor één, en "
    "weet niet hoeveel het er zijn.",
)
LOOPS_OVER_NUMBER = NOT_ITERABLE.as_a("cause").saying(
    "The `for` on line {line} gets a single number, and can't go through that. To count up to a "
    "number there is `range`.",
    "De `for` op regel {line} krijgt één getal, en dat kan ze niet doorlopen. Om tot een getal te "
    "tellen is er `range`.",
)
NOT_INDEXABLE = symptom(
    "not-indexable",
    "A value of type `{kind}` can't be indexed",
    "Een `{kind}` kun je niet indexeren",
).saying(
    "Line {line} puts `[...]` after a value of type `{kind}`, which has no positions or keys.",
    "Regel {line} zet `[...]` achter een waarde van type `{kind}`, en die heeft geen posities of "
    "sleutels.",
)
SQUARE_CALL = Mistake(
    "wrong-brackets", "The wrong kind of brackets", "De verkeerde soort haakjes"
).saying(
    "Line {line} puts square brackets after a function. A function is called with round ones.",
    "Regel {line} zet vierkante haakjes achter een functie. Een functie roep je aan met ronde.",
)
ROUND_INDEX = (
    SQUARE_CALL.as_a("symptom")
    .titled(
        "This `{kind}` is called like a function", "Deze `{kind}` wordt aangeroepen als een functie"
    )
    .saying(
        "Round brackets after a value mean a call, and on line {line} that value is of type "
        "`{kind}`.",
        "Ronde haakjes achter een waarde betekenen een aanroep, en op regel {line} is die waarde "
        "van type `{kind}`.",
    )
)
NEEDS_INTEGER = symptom(
    "needs-integer", "A whole number is needed here", "Hier is een geheel getal nodig"
).saying(
    "Line {line} uses a value of type `{kind}` as a position or a count. That must be an `int`.",
    "Regel {line} gebruikt een waarde van type `{kind}` als positie of aantal. Dat moet een `int` "
    "zijn.",
)
IMMUTABLE = symptom(
    "cannot-be-changed", "A `{kind}` can't be changed", "Een `{kind}` kun je niet aanpassen"
).saying(
    "Line {line} tries to replace or remove an item of a `{kind}`, which Python does not allow.",
    "Regel {line} probeert een element van een `{kind}` te vervangen of te verwijderen, en dat "
    "laat Python niet toe.",
)
UNHASHABLE = symptom(
    "unhashable", "A value of type `{kind}` can't be a key", "Een `{kind}` kan geen sleutel zijn"
).saying(
    "Line {line} uses a value of type `{kind}` as the key of a dictionary or the member of a set. "
    "Only values that can't change will do for that, even to look them up.",
    "Regel {line} gebruikt een waarde van type `{kind}` als sleutel van een dictionary of als "
    "element van een set. Dat kan alleen met onveranderlijke waarden, ook bij opzoeken.",
)
ARGUMENT_COUNT = Mistake(
    "wrong-argument-count",
    "`{name}` gets too many or too few arguments",
    "`{name}` krijgt te veel of te weinig argumenten",
).saying(
    "The call on line {line} does not fit the parameters of `{name}`.",
    "De aanroep op regel {line} past niet bij de parameters van `{name}`.",
)
_FUNCTIONS = ("function", "builtin_function_or_method", "method", "type")
_SIGNS = (
    (r"(?:operand.*: |between instances of )'(?P<one>[\w.]+)' and '(?P<two>[\w.]+)'", MIXED),
    (r'concatenate (?P<one>\w+) \(not "(?P<two>\w+)"', MIXED),
    (r"multiply (?P<one>sequence) by non-int of type '(?P<two>\w+)'", MIXED),
    (r"requires (?P<one>str)ing as left operand, not (?P<two>\w+)", MIXED),
    (r"expected (?P<one>str) instance, (?P<two>\w+) found", MIXED),
    (r"'(?P<kind>\w*iterator|generator|map|filter|zip)' has no len", NO_LENGTH),
    (
        r"'(?P<kind>\w+)' (?:object )?(?:is not (?:a container or )?iterable|has no len)",
        NOT_ITERABLE,
    ),
    (r"'(?P<kind>\w+)' (?:object )?is not subscriptable", NOT_INDEXABLE),
    (r"'(?P<kind>\w+)' object is not callable", ROUND_INDEX),
    (r"indices must be integers.*, not '?(?P<kind>\w+)", NEEDS_INTEGER),
    (r"'(?P<kind>\w+)' object cannot be interpreted as an integer", NEEDS_INTEGER),
    (r"'(?P<kind>str|tuple)' object does(?: not|n't) support item", IMMUTABLE),
    (r"unhashable type: '(?P<kind>\w+)'", UNHASHABLE),
    (r"(?P<name>\w+)(?:\(\) (?:takes|missing \d)| expected).* arguments?\b", ARGUMENT_COUNT),
)


@rule(Stage.CASE, 260)
def missing_method(failed: FailedCase) -> Diagnosis | None:
    crash = failed.crash("AttributeError")
    found = crash and re.match(r"'([\w.]+)' object has no attribute '(\w+)'", crash.message)
    if not (crash and found):
        return None
    kind, name = found.groups()
    is_stored = any(
        n.attr == name and type(n.ctx) is ast.Store for n in crash.on_line(ast.Attribute)
    )
    has_it = any(hasattr(each, name) for each in (str, list, dict, set))
    known = dir(getattr(builtins, kind, None))
    public = (each for each in known if each[0] != "_")
    meant = None if has_it or is_stored else nearest(name, public, cutoff=0.75)
    mistake = MISSPELT_METHOD if meant else NO_METHOD
    return mistake.at(crash.site, kind=kind.replace("NoneType", "None"), name=name, meant=meant)


@rule(Stage.CASE, 270)
def type_error(failed: FailedCase) -> Diagnosis | None:
    if crash := failed.crash("TypeError"):
        for sign, mistake in _SIGNS:
            if found := re.search(sign, crash.message[:300].replace("NoneType", "None")):
                return _by_line(crash, mistake, found.groupdict())
    return None


def _by_line(crash: Crash, mistake: Mistake, fields: dict[str, str]) -> Diagnosis:
    """Look at the line, for a more telling wording."""
    kind = fields.get("kind")
    if mistake is NOT_ITERABLE:
        added = (isinstance(each.op, ast.Add) for each in crash.on_line(ast.AugAssign))
        if any(added) and "object is not iterable" in crash.message and not _may_loop(crash):
            return ADDS_ITEM.at(crash.site, one="list", two=kind)
        loops = crash.on_line(ast.For)
        if kind == "int" and any(ast.unparse(each.iter).startswith("len(") for each in loops):
            mistake = LOOPS_OVER_NUMBER
    elif mistake is NOT_INDEXABLE and kind in _FUNCTIONS:
        mistake = SQUARE_CALL
    return mistake.at(crash.site, **fields)


def _may_loop(crash: Crash) -> bool:
    """Whether anything else on the line may have tried to go through a value."""
    calls = (each for each in crash.on_line(ast.Call) if callee(each) != "len")
    loops = (ast.For, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Starred)
    return any(calls) or any(map(crash.on_line, loops))
