"""One sign, bound or name is off. Each of these is a guess, until its edit mends every case."""

import ast
from collections.abc import Iterator
from copy import copy
from types import MappingProxyType

from grader.code.tree import Code, callee, find, names_in, parameters
from grader.core.phrase import Phrase
from grader.feedback.experiments import Hunch
from grader.feedback.rule import Mistake

BOUNDARY = Mistake(
    "off-by-one",
    Phrase("Off by one, on line {line}", "Je zit er één naast, op regel {line}"),
    Phrase(
        "`{code}` goes wrong exactly at the boundary. What should happen when both "
        "sides are equal?",
        "`{code}` gaat precies op de grens mis. Wat moet er gebeuren als beide kanten gelijk zijn?",
    ),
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
    "items-left-out",
    Phrase("`{code}` leaves items out", "`{code}` laat elementen weg"),
    Phrase(
        "The slice on line {line} stops at a fixed position, however many items there are. In the "
        "failing tests, what comes after it matters too.",
        "De slice op regel {line} stopt op een vaste positie, hoeveel elementen er ook zijn. In de "
        "falende tests telt ook mee wat daarna komt.",
    ),
)
COMPARISON = Mistake(
    "wrong-condition",
    Phrase("The condition on line {line} is not right", "De voorwaarde op regel {line} klopt niet"),
    Phrase(
        "In the failing tests, `{code}` sends your code the wrong way. Work out its values for the "
        "test below. Have you thought of smaller, of equal and of larger?",
        "In de falende tests stuurt `{code}` je code de verkeerde kant op. Reken de waarden uit "
        "voor de test hieronder. Heb je gedacht aan kleiner, aan gelijk én aan groter?",
    ),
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
    "wrong-division",
    Phrase("The wrong kind of division", "De verkeerde soort deling"),
    Phrase(
        "Look at `{code}` on line {line}: `/` keeps the decimals, and `//` rounds down.",
        "Bekijk `{code}` op regel {line}: `/` behoudt de decimalen, en `//` rondt af naar beneden.",
    ),
)
VARIABLE = Mistake(
    "wrong-variable",
    Phrase("`{name}` is not what you need here", "`{name}` is niet wat je hier nodig hebt"),
    Phrase(
        "Line {line} uses `{name}`. Check what it holds at that moment: another of your variables "
        "holds what is needed.",
        "Regel {line} gebruikt `{name}`. Ga na wat daar op dat moment in zit: een andere variabele "
        "van je bevat wat nodig is.",
    ),
)
_NEIGHBOURS: MappingProxyType[type[ast.cmpop], type[ast.cmpop]] = MappingProxyType(
    {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
)
_DIVISIONS: MappingProxyType[type[ast.operator], type[ast.operator]] = MappingProxyType(
    {ast.Div: ast.FloorDiv, ast.FloorDiv: ast.Div}
)
_ORDERINGS = (ast.Eq, ast.NotEq, ast.LtE, ast.GtE, ast.Lt, ast.Gt)


def boundary(code: Code) -> Iterator[Hunch]:
    for node in find(code.tree, ast.Compare):
        for index, sign in enumerate(node.ops):
            if type(sign) in _NEIGHBOURS:
                yield _with_sign(code, BOUNDARY, node, index, _NEIGHBOURS[type(sign)])


def fixed_slice(code: Code) -> Iterator[Hunch]:
    """Where the tests are only just longer, moving such an end by one would mend them too."""
    for node in find(code.tree, ast.Subscript):
        match node.slice:
            case ast.Slice(upper=ast.Constant(value=int()) as end):
                yield _guess(code, LEFT_OUT, node, end, "None")


def range_or_slice(code: Code) -> Iterator[Hunch]:
    for node in find(code.tree, ast.expr):
        match node:
            case ast.Call(args=[end]) if callee(node) == "range":
                bounds: list[ast.expr | None] = [end]
                yield _guess(code, RANGE, node, end, f"1, {ast.unparse(end)} + 1")
                yield _guess(code, RANGE, node, end, f"1, {ast.unparse(end)}")
            case ast.Call(args=[start, end, *_]) if callee(node) == "range":
                bounds = [end, start]
            case ast.Subscript(slice=ast.Slice(lower=lower, upper=upper)):
                bounds = [upper, lower]
            case _:
                continue
        for bound in filter(None, bounds):
            for step in ("+", "-"):
                yield _guess(code, RANGE, node, bound, f"({ast.unparse(bound)}) {step} 1")
            if isinstance(node, ast.Subscript) and ast.unparse(bound) == "-1":
                yield _guess(code, RANGE, node, bound, "None")


def condition(code: Code) -> Iterator[Hunch]:
    for node in find(code.tree, ast.expr):
        match node:
            case ast.Compare(ops=[sign]) if isinstance(sign, _ORDERINGS):
                for other in _ORDERINGS:
                    if other not in (type(sign), _NEIGHBOURS.get(type(sign))):
                        yield _with_sign(code, COMPARISON, node, 0, other)
                yield from _as_equality(code, node)
            case ast.Compare(ops=[ast.In() | ast.NotIn()]) | ast.UnaryOp(op=ast.Not()):
                yield _guess(code, OPPOSITE, node, node, f"(not ({ast.unparse(node)}))")
            case ast.BoolOp(op=op, values=values):
                swapped = ast.BoolOp(ast.And() if isinstance(op, ast.Or) else ast.Or(), values)
                yield _guess(code, CONNECTIVE, node, node, f"({ast.unparse(swapped)})")
            case ast.Call(func=ast.Name(id="any" | "all" as name)):
                yield _guess(code, CONNECTIVE, node, node.func, "all" if name == "any" else "any")


def _as_equality(code: Code, node: ast.Compare) -> Iterator[Hunch]:
    """`count >= 2` and `count < 2` forget that a count can be 0."""
    match node:
        case ast.Compare(
            left=left,
            ops=[ast.GtE() | ast.Lt() as sign],
            comparators=[ast.Constant(value=int(bound))],
        ):
            equality = "==" if isinstance(sign, ast.Lt) else "!="
            yield _guess(
                code, COMPARISON, node, node, f"({ast.unparse(left)}) {equality} {bound - 1}"
            )


def number(code: Code) -> Iterator[Hunch]:
    for node in find(code.tree, ast.expr):
        parent = code.parents[node]
        is_integer = isinstance(node, ast.Constant) and type(node.value) is int
        is_result = isinstance(parent, ast.Return) and (
            isinstance(node, ast.Name | ast.BinOp) or callee(node) == "len"
        )
        if is_result or (is_integer and isinstance(parent, ast.Assign | ast.Compare | ast.Return)):
            for step in ("+", "-"):
                yield _guess(code, ONE_OFF, node, node, f"({ast.unparse(node)}) {step} 1")


def division(code: Code) -> Iterator[Hunch]:
    for node in find(code.tree, ast.AST):
        if isinstance(node, ast.BinOp | ast.AugAssign) and type(node.op) in _DIVISIONS:
            other = copy(node)
            other.op = _DIVISIONS[type(node.op)]()
            yield _guess(code, DIVISION, node, node, ast.unparse(other))


def variable(code: Code) -> Iterator[Hunch]:
    for function in code.functions.values():
        variables = sorted({*parameters(function), *names_in(function, ast.Store)})
        for node in find(function, ast.AST):
            match node:
                case (
                    ast.Return(value=ast.Name() as name)
                    | ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Name() as name])
                ):
                    diagnosis = VARIABLE.at(code.place(name), name=name.id)
                    for other in variables:
                        if other != name.id:
                            yield Hunch(diagnosis, name.lineno, ((name, other),))


def _with_sign(
    code: Code, mistake: Mistake, node: ast.Compare, index: int, sign: type[ast.cmpop]
) -> Hunch:
    signs = [*node.ops[:index], sign(), *node.ops[index + 1 :]]
    return _guess(
        code, mistake, node, node, ast.unparse(ast.Compare(node.left, signs, node.comparators))
    )


def _guess(
    code: Code, mistake: Mistake, shown: ast.expr | ast.stmt, edited: ast.AST, text: str
) -> Hunch:
    return Hunch(mistake.at(code.place(shown), code=shown), shown.lineno, ((edited, text),))


# The likelier and more telling first: only the first that works is reported.
GUESSES = (boundary, fixed_slice, range_or_slice, number, variable, condition)
# These can also be the reason for a result of the wrong type.
TYPE_GUESSES = (division,)
