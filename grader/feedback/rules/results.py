"""The result has the right idea in the wrong form."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import Any

from grader.checks.expectations import wrong_text
from grader.code.tree import Code
from grader.core.expected import Tolerance
from grader.core.phrase import Phrase
from grader.core.result import Diagnosis
from grader.feedback.failed_case import FailedCase
from grader.feedback.rule import Hunch, Mistake, Stage, rule, symptom
from grader.values import differences, kind_of, show
from grader.values.comparison import Difference

WRONG_TYPE = symptom(
    "wrong-type",
    "`{name}` gives `{got}` in place of `{wanted}`",
    "`{name}` geeft `{got}` in plaats van `{wanted}`",
).saying(
    "The result must be of type `{wanted}`, and yours, `{value}`, is of type `{got}`. Values of "
    "different types never count as the same, however alike they look.",
    "Het resultaat moet van type `{wanted}` zijn, en het jouwe, `{value}`, is van type `{got}`. "
    "Waarden van een verschillend type tellen nooit als gelijk, hoezeer ze ook op elkaar lijken.",
)
WRONG_TYPE_INSIDE = WRONG_TYPE.titled(
    "The result holds `{got}` in place of `{wanted}`",
    "Het resultaat bevat een `{got}` waar een `{wanted}` hoort",
).saying(
    "Inside your result, `{value}` is of type `{got}`, where the type must be `{wanted}`.",
    "Binnen je resultaat is `{value}` van type `{got}`, terwijl dat een `{wanted}` moet zijn.",
)
NOT_CALLED = WRONG_TYPE.saying(
    "What you give back is a function itself, and not a value that was worked out.",
    "Wat je teruggeeft is een functie zelf, en geen berekende waarde.",
)
NO_GENERATOR = WRONG_TYPE.as_a("cause").saying(
    "`{name}` must hand out its items one by one, with `yield`. Yours gives back one `{got}`.",
    "`{name}` moet de elementen één voor één geven, met `yield`. Jij geeft een `{got}` terug.",
)
NEEDLESS = Mistake(
    "needless-return", "`{name}` should give nothing back", "`{name}` mag niets teruggeven"
).saying(
    "In this test the result must be `None`, but your function returns `{value}`.",
    "In deze test moet het resultaat `None` zijn, maar je functie geeft `{value}` terug.",
)
WRONG_ORDER = symptom(
    "wrong-order",
    "The right items, in the wrong order",
    "De juiste elementen, in de verkeerde volgorde",
).saying(
    "In this test all the items are there, but the order counts too.",
    "In deze test zijn alle elementen er, maar ook de volgorde telt.",
)
ORDER_OF_SET = WRONG_ORDER.as_a("cause").saying(
    "The order counts too, and line {line} makes a `set`, which does not keep the order of its "
    "items.",
    "Ook de volgorde telt, en regel {line} maakt een `set`, die de volgorde van haar elementen "
    "niet bewaart.",
)
RETURNS_INSTEAD = Mistake(
    "returns-instead-of-printing",
    "`{name}` should print its answer",
    "`{name}` moet het antwoord afdrukken",
).saying(
    "The function gives the text back with `return`, but here it has to `print` it.",
    "De functie geeft de tekst terug met `return`, maar hier moet ze die afdrukken met `print`.",
)
TEXT_DETAIL = symptom(
    "whitespace-or-case", "Only {detail} differ", "Alleen {detail} verschillen"
).saying(
    "Apart from {detail}, your text is right in this test. Those count too.",
    "Op {detail} na is je tekst in deze test juist. Ook die tellen mee.",
)
PUNCTUATION = symptom(
    "punctuation", "The words are right, but not the signs", "De woorden zijn juist, de tekens niet"
).saying(
    "In this test your text has the right letters and numbers. Capitals, spaces and signs such as "
    "a full stop count too.",
    "In deze test heeft je tekst de juiste letters en getallen. Ook hoofdletters, spaties en "
    "tekens zoals een punt tellen mee.",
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
                return RETURNS_INSTEAD.at(name=failed.name)
            # If other cases expect a value, then returning one is not the mistake.
            cases = [*failed.evidence.peers([failed], "passed"), *(n.case for n in failed.peers)]
            steps = (step for case in cases for step in case.steps)
            calling = (n for n in steps if failed.evidence.tested_by(n) == failed.name)
            is_known = all(each.is_spelled_out for each in cases)
            if is_known and all(getattr(step.expects, "value", None) is None for step in calling):
                return NEEDLESS.at(name=failed.name, value=show(value))
    return None


@rule(Stage.CASE, 291)
def returned_text_is_dropped(failed: FailedCase) -> Diagnosis | None:
    """Where the test does not look at the result, and only at what is printed."""
    wanted, seen = (failed.failure.step.prints or "").strip(), failed.failure.seen
    if failed.mismatch != "output" or not (wanted and failed.function) or seen.output:
        return None
    for last in failed.recording.moments[-1:]:
        if last.kind == "return" and last.result in (repr(wanted), repr(f"{wanted}\n")):
            return RETURNS_INSTEAD.at(failed.recording.focus(last), name=failed.name)
    return None


@rule(Stage.CASE, 300)
def wrong_type(failed: FailedCase) -> Diagnosis | None:
    pair = failed.compared
    found = (
        list(islice(differences(*pair, _as_to_types(failed)), _MOST_DIFFERENCES)) if pair else []
    )
    first = _of_type(found)
    if first is None or first.expected is None or first.actual is None:
        return None
    got, wanted = kind_of(first.actual), kind_of(first.expected)
    if failed.failure.step.launch.take is not None and not first.path:
        return NO_GENERATOR.at(name=failed.name, got=got, wanted="generator")
    if got in ("", wanted):
        return None  # cut short, or cyclic
    is_inside = bool(first.path) or first is not found[0] or not failed.values
    mistake = WRONG_TYPE_INSIDE if is_inside else WRONG_TYPE
    mistake = NOT_CALLED if "function" in got or got == "method" else mistake
    value = show(first.actual)
    return mistake.at(name=failed.name, got=got, wanted=wanted, value=value)


def _as_to_types(failed: FailedCase) -> Tolerance:
    allowed = getattr(failed.failure.step.expects, "tolerance", Tolerance())
    return Tolerance(any_number_type=allowed.any_number_type)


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
    return WRONG_ORDER.at()


@rule(Stage.SLIP, 160)
def order_lost_in_set(code: Code) -> Iterator[Hunch]:
    for call in code.find(ast.Call):
        match call:
            case ast.Call(func=ast.Name(id="set"), args=[items]):
                diagnosis = ORDER_OF_SET.at(code.place(call))
                edit = (call, f"dict.fromkeys({code.text_of(items)})")
                yield Hunch(diagnosis, call.lineno, (edit,), must_mend_all=True)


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
            return TEXT_DETAIL.at(detail=_WHITESPACE())
        case str(wanted), str(got) if wanted.lower().rstrip("\n") == got.lower().rstrip("\n"):
            return TEXT_DETAIL.at(detail=_CASE())
        case str(wanted), str(got) if wrong and _words_in(wanted) == _words_in(got) != []:
            return PUNCTUATION.at()
    return None


def _words_in(text: str) -> list[str]:
    """And the other signs, such as a minus: only those of a sentence are left out."""
    return re.findall(r"\d+(?:[.,:]\d+)*|\w+|[^\w\s.,:;!?]", text.lower())


def _unspaced(text: str) -> str:
    return "".join(text.split())
