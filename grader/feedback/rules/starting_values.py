"""A loop builds on a first value that spoils its result."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, callee, find, loops_in, names_in
from grader.feedback.rule import Hunch, Mistake, Stage, rule

TOO_HIGH = Mistake(
    "wrong-starting-value",
    "`{name}` starts at the wrong value",
    "`{name}` begint met een verkeerde waarde",
).saying(
    "Line {line} starts `{name}` at `{value}`, and the loop only replaces it with something "
    "larger. So whatever is not above `{value}` is passed over, even if it is the largest.",
    "Regel {line} laat `{name}` beginnen bij `{value}`, en de lus vervangt dat alleen door iets "
    "groters. Wat niet boven `{value}` ligt, valt dus af, ook als het het grootste is.",
)
TOO_LOW = TOO_HIGH.saying(
    "Line {line} starts `{name}` at `{value}`, and the loop only replaces it with something "
    "smaller. So whatever is not below `{value}` is passed over, even if it is the smallest.",
    "Regel {line} laat `{name}` beginnen bij `{value}`, en de lus vervangt dat alleen door iets "
    "kleiners. Wat niet onder `{value}` ligt, valt dus af, ook als het het kleinste is.",
)
PRODUCT = TOO_HIGH.saying(
    "Line {line} starts `{name}` at `0`, and the loop only multiplies it. So it stays 0.",
    "Regel {line} laat `{name}` beginnen bij `0`, en de lus vermenigvuldigt dat alleen. Het "
    "blijft dus 0.",
)


@rule(Stage.SLIP, 170)
def starting_value(code: Code) -> Iterator[Hunch]:
    for statement in code.find(ast.Assign):
        match statement:
            case ast.Assign(
                [ast.Name(id=name)], ast.Constant() | ast.UnaryOp() | ast.Call() as value
            ):
                loops = [loop for each in code.below(statement) for loop in loops_in(each)]
                for mistake, start in _better_starts(name, value, loops[:1]):
                    diagnosis = mistake.at(code.place(statement), name=name, value=value)
                    yield Hunch(diagnosis, statement.lineno, ((value, start),))


def _better_starts(
    name: str, value: ast.expr, loops: list[ast.For | ast.While]
) -> Iterator[tuple[Mistake, str]]:
    for loop in (each for each in loops if name in names_in(each, ast.Store)):
        directions = set(_directions(name, loop))
        if directions == {"max"}:
            yield TOO_HIGH, "float('-inf')"
        elif directions == {"min"}:
            yield TOO_LOW, "float('inf')"
        updates = (n for n in find(loop, ast.stmt) if isinstance(n, ast.Assign | ast.AugAssign))
        own = [each for each in updates if name in names_in(each, ast.Store)]
        if ast.unparse(value) == "0" and own and all(_multiplies(name, each) for each in own):
            yield PRODUCT, "1"


def _directions(name: str, loop: ast.stmt) -> Iterator[str]:
    """`max` for each place where the loop looks for something larger than it, `min` for smaller."""
    for node in find(loop, ast.AST):
        match node:
            case ast.If(test=ast.Compare(left, [sign], [right]), body=body) if any(
                _takes_a_new_value(name, each) for each in body
            ):
                sides = ast.unparse(left), ast.unparse(right)
                if name in sides and isinstance(sign, ast.Gt | ast.GtE | ast.Lt | ast.LtE):
                    is_larger = isinstance(sign, ast.Gt | ast.GtE) == (name == sides[1])
                    yield "max" if is_larger else "min"
            case ast.Assign([ast.Name(id=target)], ast.Call(args=given) as call) if target == name:
                if callee(call) in ("max", "min") and name in map(ast.unparse, given):
                    yield callee(call)


def _takes_a_new_value(name: str, statement: ast.stmt) -> bool:
    """Not a total that starts again, or that grows."""
    given = (n for n in find(statement, ast.Assign) if name in names_in(n, ast.Store))
    return any(names_in(each.value) - {name} for each in given)


def _multiplies(name: str, update: ast.Assign | ast.AugAssign) -> bool:
    match update:
        case ast.AugAssign(op=ast.Mult()):
            return True
        case ast.Assign(value=ast.BinOp(left, ast.Mult(), right)):
            return name in (ast.unparse(left), ast.unparse(right))
    return False
