"""One sign, bound or name is off. Each of these is a guess, until its edit mends every case."""

import ast
from collections.abc import Iterator

from grader.code.edits import CatalogueEntry, operands, operators
from grader.code.tree import Code
from grader.feedback.rule import Hunch, Mistake, Stage, rule

BOUNDARY = Mistake(
    "off-by-one", "Off by one, on line {line}", "Je zit er één naast, op regel {line}"
).saying(
    "`{code}` goes wrong exactly at the boundary. What should happen when both sides are equal?",
    "`{code}` gaat precies op de grens mis. Wat moet er gebeuren als beide kanten gelijk zijn?",
)
RANGE = BOUNDARY.saying(
    "`{code}` takes one too many or too few. Write down its first and its last value: it starts at "
    "0 unless told otherwise, and stops just before its end.",
    "`{code}` neemt er één te veel of te weinig. Schrijf de eerste en de laatste waarde eens uit: "
    "zonder beginwaarde begint de reeks bij 0, en ze stopt net vóór het einde.",
)
ONE_OFF = BOUNDARY.saying(
    "`{code}` is one too high or too low here. Work through the test below by hand.",
    "`{code}` is hier één te hoog of te laag. Reken de test hieronder eens met de hand na.",
)
LEFT_OUT = Mistake(
    "items-left-out", "`{code}` leaves items out", "`{code}` laat elementen weg"
).saying(
    "The slice on line {line} stops at a fixed position, however many items there are. In the "
    "failing tests, what comes after it matters too.",
    "De slice op regel {line} stopt op een vaste positie, hoeveel elementen er ook zijn. In de "
    "falende tests telt ook mee wat daarna komt.",
)
COMPARISON = Mistake(
    "wrong-condition",
    "The condition on line {line} is not right",
    "De voorwaarde op regel {line} klopt niet",
).saying(
    "In the failing tests, `{code}` sends your code the wrong way. Work out its values for the "
    "test below. Have you thought of smaller, of equal and of larger?",
    "In de falende tests stuurt `{code}` je code de verkeerde kant op. Reken de waarden uit voor "
    "de test hieronder. Heb je gedacht aan kleiner, aan gelijk én aan groter?",
)
CONNECTIVE = COMPARISON.saying(
    "In the failing tests, `{code}` sends your code the wrong way. Must all of its parts hold, or "
    "is one enough?",
    "In de falende tests stuurt `{code}` je code de verkeerde kant op. Moeten alle delen gelden, "
    "of is één genoeg?",
)
OPPOSITE = COMPARISON.saying(
    "`{code}` says the opposite of what is needed here. Read it aloud.",
    "`{code}` zegt het omgekeerde van wat hier nodig is. Lees het eens hardop.",
)
DIVISION = Mistake(
    "wrong-division", "The wrong kind of division", "De verkeerde soort deling"
).saying(
    "Look at `{code}` on line {line}: `/` keeps the decimals, and `//` rounds down.",
    "Bekijk `{code}` op regel {line}: `/` behoudt de decimalen, en `//` rondt af naar beneden.",
)
VARIABLE = Mistake(
    "wrong-variable",
    "`{code}` is not what you need here",
    "`{code}` is niet wat je hier nodig hebt",
).saying(
    "Line {line} uses `{code}`. Check what it holds at that moment: another of your variables "
    "holds what is needed.",
    "Regel {line} gebruikt `{code}`. Ga na wat daar op dat moment in zit: een andere variabele van "
    "je bevat wat nodig is.",
)


# The likelier and more telling come first: only the first that works is reported.
@rule(Stage.GUESS, 20)
def boundary(code: Code) -> Iterator[Hunch]:
    return _guesses(code, (BOUNDARY, operators.boundary))


@rule(Stage.GUESS, 30)
def fixed_slice(code: Code) -> Iterator[Hunch]:
    """Goes before `range_or_slice`, whose edit also passes tests with just one item more."""
    return _guesses(code, (LEFT_OUT, operands.open_slice))


@rule(Stage.GUESS, 40)
def range_or_slice(code: Code) -> Iterator[Hunch]:
    return _guesses(code, (RANGE, operands.range_bound), (RANGE, operands.other_bound))


@rule(Stage.GUESS, 50)
def number(code: Code) -> Iterator[Hunch]:
    return _guesses(code, (ONE_OFF, operands.one_off))


@rule(Stage.GUESS, 60)
def variable(code: Code) -> Iterator[Hunch]:
    return _guesses(code, (VARIABLE, operands.other_variable))


@rule(Stage.GUESS, 70)
def condition(code: Code) -> Iterator[Hunch]:
    signs = (COMPARISON, operators.any_ordering), (OPPOSITE, operators.negation)
    return _guesses(code, *signs, (CONNECTIVE, operators.connective))


@rule(Stage.TYPE_GUESS, 10)
def division(code: Code) -> Iterator[Hunch]:
    return _guesses(code, (DIVISION, operators.division))


def _guesses(code: Code, *pairs: tuple[Mistake, CatalogueEntry]) -> Iterator[Hunch]:
    for node in code.find(ast.AST):
        for mistake, entry in pairs if isinstance(node, ast.expr | ast.stmt) else ():
            for edit in entry(code, node):
                place = code.place(node)
                yield Hunch(mistake.at(place, code=node), place.line, edit.replacements)
