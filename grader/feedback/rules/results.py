"""The result has the right idea in the wrong form."""

import ast
from collections import Counter
from itertools import islice
from typing import Any

from grader.checks.expectations import wrong_text
from grader.core.exercise import Tolerance
from grader.core.phrase import Phrase
from grader.core.result import Diagnosis
from grader.feedback.evidence import FailedCase
from grader.feedback.rule import Mistake, Stage, rule
from grader.values import differences, kind_of, show
from grader.values.comparison import Difference

WRONG_TYPE = Mistake(
    "wrong-type",
    "`{name}` gives `{got}` in place of `{wanted}`",
    "`{name}` geeft `{got}` in plaats van `{wanted}`",
).saying(
    "The result must be of type `{wanted}`, and yours, `{value}`, is of type `{got}`. Values of "
    "different types never count as the same, however alike they look.",
    "Het resultaat moet van type `{wanted}` zijn, en het jouwe, `{value}`, is van type `{got}`. "
    "Waarden van een verschillend type tellen nooit als gelijk, hoezeer ze ook op elkaar lijken.",
)
WRONG_TYPE_INSIDE = WRONG_TYPE.saying(
    "Inside your result, `{value}` is of type `{got}`, where the type must be `{wanted}`.",
    "Binnen je resultaat is `{value}` van type `{got}`, terwijl dat een `{wanted}` moet zijn.",
)
NOT_CALLED = WRONG_TYPE.saying(
    "You give back a function itself, not its result. To call a function, put `()` after it.",
    "Je geeft een functie zelf terug, niet haar resultaat. Om ze aan te roepen zet je er "
    "`()` achter.",
)
NO_GENERATOR = WRONG_TYPE.saying(
    "`{name}` must hand out its items one by one, with `yield`. Yours gives back a `{got}`.",
    "`{name}` moet de elementen één voor één geven, met `yield`. Jij geeft een `{got}` terug.",
)
NEEDLESS = Mistake(
    "needless-return", "`{name}` should give nothing back", "`{name}` mag niets teruggeven"
).saying(
    "In this test the result must be `None`, but your function returns `{value}`.",
    "In deze test moet het resultaat `None` zijn, maar je functie geeft `{value}` terug.",
)
WRONG_ORDER = Mistake(
    "wrong-order",
    "The right items, in the wrong order",
    "De juiste elementen, in de verkeerde volgorde",
).saying(
    "`{name}` gives all that it should, but the order counts too. Read in the statement what "
    "decides it, also when two items tie.",
    "`{name}` geeft alles wat nodig is, maar ook de volgorde telt. Lees in de opgave wat die "
    "bepaalt, ook bij gelijke waarden.",
)
ORDER_OF_SET = WRONG_ORDER.saying(
    "`{name}` gives all that it should, but the order counts too, and a `set` does not keep it.",
    "`{name}` geeft alles wat nodig is, maar ook de volgorde telt, en een `set` bewaart die niet.",
)
RETURNS_INSTEAD = Mistake(
    "returns-instead-of-printing",
    "`{name}` should print its answer",
    "`{name}` moet het antwoord afdrukken",
).saying(
    "The function gives the text back with `return`, but here it has to `print` it.",
    "De functie geeft de tekst terug met `return`, maar hier moet ze die afdrukken met `print`.",
)
TEXT_DETAIL = Mistake(
    "whitespace-or-case", "Only {detail} differ", "Alleen {detail} verschillen"
).saying(
    "Apart from {detail}, your text is right. Those count too: see the marked places.",
    "Op {detail} na is je tekst juist. Ook die tellen mee: bekijk de gemarkeerde plaatsen.",
)
_WHITESPACE = Phrase("spaces or line breaks", "spaties of regeleinden")
_CASE = Phrase("capitals", "hoofdletters")
_MOST_DIFFERENCES = 50


@rule(Stage.CASE, 290)
def needless_return(failed: FailedCase) -> Diagnosis | None:
    match failed.values:
        case None, value:
            prints = failed.failure.step.prints
            if prints and not failed.failure.seen.output and str(value).strip() == prints.strip():
                return RETURNS_INSTEAD.at(failed.where, name=failed.name)
            # If other cases expect a value, then returning one is not the mistake.
            cases = failed.evidence.visible_cases(failed.group)
            steps = (step for case in cases for step in case.steps)
            calling = (step for step in steps if failed.evidence.main_call(step))
            if all(getattr(step.expects, "value", None) is None for step in calling):
                return NEEDLESS.at(failed.where, name=failed.name, value=show(value))
    return None


@rule(Stage.CASE, 300)
def wrong_type(failed: FailedCase) -> Diagnosis | None:
    pair = failed.compared
    found = list(islice(differences(*pair, Tolerance()), _MOST_DIFFERENCES)) if pair else []
    first = _of_type(found)
    if first is None or first.expected is None or first.actual is None:
        return None
    got, wanted = kind_of(first.actual), kind_of(first.expected)
    if failed.failure.step.launch.take is not None and not first.path:
        return NO_GENERATOR.at(failed.where, name=failed.name, got=got, wanted="generator")
    if got in ("", wanted):
        return None  # cut short, or cyclic
    is_inside = bool(first.path) or first is not found[0] or not failed.values
    mistake = WRONG_TYPE_INSIDE if is_inside else WRONG_TYPE
    mistake = NOT_CALLED if "function" in got or got == "method" else mistake
    value = show(first.actual)
    return mistake.at(failed.where, name=failed.name, got=got, wanted=wanted, value=value)


def _of_type(found: list[Difference]) -> Difference | None:
    """A difference in type, if that is what the differences come down to."""
    if found and all(each.kind == "type" for each in found):
        return found[0]
    # Keys or members of the wrong type show up as equally many missing and extra ones.
    missing = {_loosely(each): each for each in found if each.kind.startswith("missing")}
    extra = {_loosely(each): each for each in found if each.kind.startswith("extra")}
    if missing and missing.keys() == extra.keys() and 2 * len(missing) == len(found):
        key = next(iter(missing))
        return Difference("type", (), _member(missing[key]), _member(extra[key]))
    return None


def _member(difference: Difference) -> object:
    if difference.kind.endswith("-key"):
        return difference.path[-1][1]
    return difference.expected if difference.kind == "missing" else difference.actual


def _loosely(difference: Difference) -> str:
    member = _member(difference)
    return (
        show(float(member)) if type(member) is bool else show(member).strip("'").removesuffix(".0")
    )


@rule(Stage.CASE, 320)
def wrong_order(failed: FailedCase) -> Diagnosis | None:
    def is_shuffled(each: FailedCase) -> bool:
        pair = each.compared
        return pair is not None and _unordered(pair[0]) == _unordered(pair[1])

    # If most other answers are wrong in another way, one in the wrong order is chance.
    sample = [each for each in failed.peers if each.mismatch == "value"][:20]
    if not is_shuffled(failed) or 2 * sum(map(is_shuffled, sample)) <= len(sample):
        return None
    uses_set = failed.function is not None and "list(set(" in ast.unparse(failed.function)
    return (ORDER_OF_SET if uses_set else WRONG_ORDER).at(failed.where, name=failed.name)


def _unordered(value: Any) -> object:
    if type(value) in (list, tuple):
        return type(value), frozenset(Counter(map(_unordered, value)).items())
    if type(value) is dict:
        return frozenset((show(key), _unordered(item)) for key, item in value.items())
    return "".join(sorted(show(value))) if type(value) is str else show(value)


@rule(Stage.CASE, 310)
def text_detail(failed: FailedCase) -> Diagnosis | None:
    failure = failed.failure
    wrong = wrong_text(failure.step, failure.seen) if failed.mismatch == "output" else None
    texts = (wrong.text, failure.seen.text(wrong.channel)) if wrong else failed.values
    match texts:
        case str(wanted), str(got) if _unspaced(wanted) == _unspaced(got) != "":
            return TEXT_DETAIL.at(failed.where, detail=_WHITESPACE())
        case str(wanted), str(got) if wanted.lower().rstrip("\n") == got.lower().rstrip("\n"):
            return TEXT_DETAIL.at(failed.where, detail=_CASE())
    return None


def _unspaced(text: str) -> str:
    return "".join(text.split())
