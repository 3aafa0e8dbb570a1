"""A value is used in a way that its type does not allow.

Python tells the kinds of TypeError apart only by their text, so each is known by a few words.
"""

import ast
import builtins
import re

from grader.core.result import Diagnosis
from grader.core.spelling import nearest
from grader.feedback.evidence import Crash, FailedCase
from grader.feedback.rule import Mistake, Stage, rule

MIXED = Mistake(
    "mixed-types", "`{one}` and `{two}` don't go together", "`{one}` en `{two}` gaan niet samen"
).saying(
    "Line {line} combines or compares a value of type `{one}` with one of type `{two}`. Check "
    "which type each side has, and which it should have.",
    "Regel {line} combineert of vergelijkt een waarde van type `{one}` met een van type `{two}`. "
    "Ga na welk type elke kant heeft, en welk type ze zou moeten hebben.",
)
ADDS_ITEM = MIXED.saying(
    "On line {line}, `+=` wants a whole collection to add to the list, but gets a single `{two}`. "
    "Adding one item to a list is done differently.",
    "Op regel {line} wil `+=` een hele collectie aan de lijst toevoegen, maar het krijgt één "
    "`{two}`. Eén element aan een lijst toevoegen doe je anders.",
)
NO_METHOD = Mistake(
    "missing-method", "Type `{kind}` has no `.{name}`", "Een `{kind}` heeft geen `.{name}`"
).saying(
    "Line {line} uses `.{name}` on a value of type `{kind}`, which does not have it. Is that value "
    "of the type you expect, in every test?",
    "Regel {line} gebruikt `.{name}` op een waarde van type `{kind}`, en die heeft dat niet. Heeft "
    "die waarde in elke test het type dat je verwacht?",
)
MISSPELT_METHOD = NO_METHOD.saying(
    "Line {line} uses `.{name}`, which does not exist. Did you mean `.{meant}`?",
    "Regel {line} gebruikt `.{name}`, maar dat bestaat niet. Bedoelde je `.{meant}`?",
)
NOT_ITERABLE = Mistake(
    "not-a-collection", "Type `{kind}` is not a collection", "Een `{kind}` is geen collectie"
).saying(
    "Line {line} treats a value of type `{kind}` as if it had items to go through or count. Check "
    "what that value is in this test.",
    "Regel {line} behandelt een waarde van type `{kind}` alsof ze elementen heeft om te doorlopen "
    "of te tellen. Ga na wat die waarde in deze test is.",
)
LOOPS_OVER_NUMBER = NOT_ITERABLE.saying(
    "The `for` on line {line} gets a single number, and can't go through that. To count up to a "
    "number there is `range`.",
    "De `for` op regel {line} krijgt één getal, en dat kan ze niet doorlopen. Om tot een getal te "
    "tellen is er `range`.",
)
NOT_INDEXABLE = Mistake(
    "not-indexable", "Type `{kind}` has no positions", "Een `{kind}` heeft geen posities"
).saying(
    "Line {line} puts `[...]` after a value of type `{kind}`, which can't be indexed. Check what "
    "that value is in this test.",
    "Regel {line} zet `[...]` achter een waarde van type `{kind}`, en die kun je niet indexeren. "
    "Ga na wat die waarde in deze test is.",
)
SQUARE_CALL = Mistake(
    "wrong-brackets", "The wrong kind of brackets", "De verkeerde soort haakjes"
).saying(
    "Line {line} puts square brackets after a function. A function is called with round ones.",
    "Regel {line} zet vierkante haakjes achter een functie. Een functie roep je aan met ronde.",
)
ROUND_INDEX = SQUARE_CALL.saying(
    "Line {line} calls a value of type `{kind}` as if it were a function. Round brackets call; "
    "square brackets take an item.",
    "Regel {line} roept een waarde van type `{kind}` aan alsof het een functie is. Met ronde "
    "haakjes roep je aan; met vierkante neem je een element.",
)
NEEDS_INTEGER = Mistake(
    "needs-integer", "A whole number is needed here", "Hier is een geheel getal nodig"
).saying(
    "Line {line} uses a value of type `{kind}` as a position or a count. That must be an `int`. Do "
    "you have the item where you need its index, or the collection for its length?",
    "Regel {line} gebruikt een waarde van type `{kind}` als positie of aantal. Dat moet een `int` "
    "zijn. Heb je het element in plaats van zijn index, of de collectie in plaats van haar lengte?",
)
NEEDS_FLOOR = NEEDS_INTEGER.saying(
    "Line {line} uses a `float` as a position or a count. That must be an `int`; note that `/` "
    "always gives a `float`.",
    "Regel {line} gebruikt een `float` als positie of aantal. Dat moet een `int` zijn; let op: `/` "
    "geeft altijd een `float`.",
)
IMMUTABLE = Mistake(
    "cannot-be-changed", "A `{kind}` can't be changed", "Een `{kind}` kun je niet aanpassen"
).saying(
    "Line {line} tries to replace or remove an item of a `{kind}`. Make a new value instead.",
    "Regel {line} probeert een element van een `{kind}` te vervangen of te verwijderen. Maak in "
    "plaats daarvan een nieuwe waarde.",
)
UNHASHABLE = Mistake(
    "unhashable", "A value of type `{kind}` can't be a key", "Een `{kind}` kan geen sleutel zijn"
).saying(
    "Line {line} uses a value of type `{kind}` as the key of a dictionary or the member of a set. "
    "Only values that can't change will do for that, even to look them up.",
    "Regel {line} gebruikt een waarde van type `{kind}` als sleutel van een dictionary of als "
    "element van een verzameling. Dat kan alleen met onveranderlijke waarden, ook bij opzoeken.",
)
ARGUMENT_COUNT = Mistake(
    "wrong-argument-count",
    "`{name}` gets too many or too few arguments",
    "`{name}` krijgt te veel of te weinig argumenten",
).saying(
    "The call on line {line} does not fit the parameters of `{name}`. Compare the two.",
    "De aanroep op regel {line} past niet bij de parameters van `{name}`. Vergelijk de twee.",
)
_FUNCTIONS = ("function", "builtin_function_or_method", "method", "type")
_SIGNS = (
    (r"(?:operand.*: |between instances of )'(?P<one>[\w.]+)' and '(?P<two>[\w.]+)'", MIXED),
    (r'concatenate (?P<one>\w+) \(not "(?P<two>\w+)"', MIXED),
    (r"multiply (?P<one>sequence) by non-int of type '(?P<two>\w+)'", MIXED),
    (r"requires (?P<one>str)ing as left operand, not (?P<two>\w+)", MIXED),
    (r"expected (?P<one>str) instance, (?P<two>\w+) found", MIXED),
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
    has_it = any(hasattr(each, name) for each in (str, list, dict, set))
    known = dir(getattr(builtins, kind, None))
    meant = None if has_it else nearest(name, (n for n in known if n[0] != "_"), cutoff=0.75)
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
        added = (each.value for each in crash.on_line(ast.AugAssign))
        if any(isinstance(each, ast.Name | ast.Subscript | ast.BinOp) for each in added):
            return ADDS_ITEM.at(crash.site, one="list", two=kind)
        loops = crash.on_line(ast.For)
        if kind == "int" and any(ast.unparse(each.iter).startswith("len(") for each in loops):
            mistake = LOOPS_OVER_NUMBER
    elif mistake is NOT_INDEXABLE and kind in _FUNCTIONS:
        mistake = SQUARE_CALL
    elif mistake is NEEDS_INTEGER and kind == "float":
        mistake = NEEDS_FLOOR
    return mistake.at(crash.site, **fields)
