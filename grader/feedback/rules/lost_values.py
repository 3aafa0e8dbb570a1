"""A value is replaced or ignored while it is still needed."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from grader.code.tree import Code, callee, find, names_in, parameters, returns_a_value
from grader.feedback.rule import Hunch, Mistake, Stage, rule

READ_TOO_LATE = Mistake(
    "old-value-lost",
    "The old value of `{name}` is gone when it is needed",
    "De oude waarde van `{name}` is al weg als ze nodig is",
).saying(
    "Line {line} gives `{name}` a new value. Line {use} then reads that new value, where the tests "
    "need the one that it had before.",
    "Regel {line} geeft `{name}` een nieuwe waarde. Regel {use} leest daarna die nieuwe waarde, "
    "waar de tests de vorige nodig hebben.",
)
PARAMETER_REPLACED = Mistake(
    "parameter-overwritten",
    "`{name}` loses what the caller gave it",
    "`{name}` verliest wat de aanroep meegaf",
).saying(
    "Line {line} gives the parameter `{name}` a fixed value before it has been used, so the value "
    "that the test passes is lost.",
    "Regel {line} geeft de parameter `{name}` een vaste waarde voordat die gebruikt is, dus de "
    "waarde die de test meegeeft, gaat verloren.",
)
LOOP_VARIABLE = Mistake(
    "loop-variable-assigned",
    "Changing `{name}` does not change `{owner}`",
    "`{name}` aanpassen verandert `{owner}` niet",
).saying(
    "Line {line} only gives the variable `{name}` a new value. The item in `{owner}` that it came "
    "from stays as it was.",
    "Regel {line} geeft alleen de variabele `{name}` een nieuwe waarde. Het element in `{owner}` "
    "waar die vandaan kwam, blijft zoals het was.",
)
IGNORED = Mistake(
    "discarded-result", "A result is thrown away", "Een resultaat gaat verloren"
).saying(
    "`{code}` on line {line} gives a value back, and nothing is done with it. Each call has "
    "variables of its own, so `{name}` here stays as it was.",
    "`{code}` op regel {line} geeft een waarde terug, en daar gebeurt niets mee. Elke aanroep "
    "heeft eigen variabelen, dus `{name}` blijft hier zoals het was.",
)


@rule(Stage.SLIP, 190)
def parameter_replaced(code: Code) -> Iterator[Hunch]:
    for function in code.functions.values():
        unused, found = set(parameters(function)), []
        for statement in function.body:
            match statement:
                case ast.Assign([ast.Name(id=name)], value) if name in unused and not names_in(
                    value
                ):
                    found.append((statement, name))
            unused -= names_in(statement) | names_in(statement, ast.Store)
        for first, name in found[:1]:
            diagnosis = PARAMETER_REPLACED.at(code.place(first), name=name)
            edit = tuple((statement, "pass") for statement, _ in found)
            yield Hunch(diagnosis, first.lineno, edit, is_certain=True)


@rule(Stage.SLIP, 195)
def loop_variable_assigned(code: Code) -> Iterator[Hunch]:
    for loop in code.find(ast.For):
        name, owner = ast.unparse(loop.target), ast.unparse(loop.iter)
        stores = (n for n in find(loop, ast.stmt) if isinstance(n, ast.Assign | ast.AugAssign))
        own = [each for each in stores if name in names_in(each, ast.Store)]
        if own and not isinstance(loop.iter, ast.Call):
            edit = (
                (loop.target, f"_at, {name}"),
                (loop.iter, f"enumerate({owner})"),
                *((each, f"{ast.unparse(each)}; {owner}[_at] = {name}") for each in own),
            )
            diagnosis = LOOP_VARIABLE.at(code.place(own[0]), name=name, owner=owner)
            yield Hunch(diagnosis, own[0].lineno, edit)


@rule(Stage.GUESS, 30)
def read_too_late(code: Code) -> Iterator[Hunch]:
    """As in a swap without a third variable."""
    for one, other in pairwise(sorted(code.find(ast.Assign), key=lambda each: each.lineno)):
        block, name, kept = code.block_of(one), one.targets[0], other.targets[0]
        is_next = other in block[block.index(one) + 1 :][:1]
        is_read = ast.unparse(name) in map(ast.unparse, find(other.value, ast.expr))
        if is_next and is_read and ast.unparse(name) != ast.unparse(kept):
            sides = ([name, kept], [one.value, other.value])
            at_once = " = ".join(ast.unparse(ast.Tuple(each, ast.Load())) for each in sides)
            places = code.place(one), code.place(other)
            diagnosis = READ_TOO_LATE.at(*places, name=name, use=other.lineno)
            yield Hunch(diagnosis, other.lineno, ((one, at_once), (other, "pass")))


@rule(Stage.GUESS, 40)
def ignored_call(code: Code) -> Iterator[Hunch]:
    """Its result belongs with what the function is collecting."""
    for function in code.functions.values():
        results = (each.value for each in find(function, ast.Return))
        names = dict.fromkeys(each.id for each in results if isinstance(each, ast.Name))
        for statement in find(function, ast.Expr):
            called = code.functions.get(callee(call := statement.value))
            for name in names if called and returns_a_value(called) else ():
                diagnosis = IGNORED.at(code.place(statement), code=call, name=name)
                for text in ("{} += {}", "{}.append({})", "{}.update({})", "{} = {}"):
                    edit = (statement, text.format(name, ast.unparse(call)))
                    yield Hunch(diagnosis, statement.lineno, (edit,))
