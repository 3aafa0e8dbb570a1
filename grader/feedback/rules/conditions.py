"""A condition is written as it is said: `x == 1 or 2`, or `a and b in seen`."""

import ast
from collections.abc import Iterator

from grader.code.tree import Code, find
from grader.feedback.rule import Hunch, Mistake, Stage, rule

BARE_OR = Mistake(
    "or-without-comparison",
    "`{word}` does not repeat the comparison",
    "`{word}` herhaalt de vergelijking niet",
).saying(
    "On line {line}, Python reads `{bare}` as a condition of its own, and does not compare it with "
    "`{subject}`. Write the comparison out on each side of `{word}`.",
    "Op regel {line} leest Python `{bare}` als een aparte voorwaarde, en vergelijkt het niet met "
    "`{subject}`. Schrijf de vergelijking aan elke kant van `{word}` voluit.",
)
OR_IN_BRACKETS = BARE_OR.saying(
    "On line {line}, Python first makes one value of `{bare}`, and compares `{subject}` only with "
    "that. Write the comparison out on each side of `{word}`.",
    "Op regel {line} maakt Python eerst één waarde van `{bare}`, en vergelijkt `{subject}` alleen "
    "daarmee. Schrijf de vergelijking aan elke kant van `{word}` voluit.",
)
_VARIABLES = (ast.Name, ast.Attribute, ast.Subscript)
_SIGNS = (ast.Eq, ast.NotEq, ast.Is, ast.In, ast.NotIn)


@rule(Stage.SLIP, 70)
def or_without_comparison(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.expr):
        match node:
            case ast.BoolOp(op, [ast.Compare(left, [sign]) as first, *rest]):
                mistake, bare = BARE_OR, list(filter(_is_plain_value, rest))
                terms = [first, *(_compared(left, sign, n, n) if n in bare else n for n in rest)]
            case ast.Compare(left, [sign], [ast.BoolOp(op) as choice]):
                mistake, bare = OR_IN_BRACKETS, [choice]
                terms = [ast.Compare(left, [sign], [each]) for each in choice.values]
            case _:
                continue
        if bare and isinstance(sign, _SIGNS):
            joint = ast.And() if isinstance(sign, ast.NotEq | ast.NotIn) else ast.Or()
            diagnosis = mistake.at(code.place(node), word=_word(op), bare=bare[0], subject=left)
            edit = (node, f"({ast.unparse(ast.BoolOp(joint, terms))})")
            # With a variable on its own, `x == a or done` may be just what was meant.
            yield Hunch(diagnosis, node.lineno, (edit,), not isinstance(bare[0], _VARIABLES))


@rule(Stage.SLIP, 71)
def comparison_only_at_the_end(code: Code) -> Iterator[Hunch]:
    for node in code.find(ast.BoolOp):
        match node.values:
            case [*bare, ast.Compare(ops=[sign], comparators=[right]) as last]:
                # In `node and node.value == 1`, the first part is a guard.
                used = set(map(ast.unparse, find(last, ast.expr)))
                if all(_is_plain_value(n) and ast.unparse(n) not in used for n in bare):
                    terms = [_compared(each, sign, right, each) for each in bare]
                    edit = (node, f"({ast.unparse(ast.BoolOp(node.op, [*terms, last]))})")
                    fields = {"word": _word(node.op), "bare": bare[0], "subject": right}
                    diagnosis = BARE_OR.at(code.place(node), **fields)
                    yield Hunch(diagnosis, node.lineno, (edit,), isinstance(bare[0], ast.Constant))


def _compared(left: ast.expr, sign: ast.cmpop, right: ast.expr, bare: ast.expr) -> ast.expr:
    """A variable that holds `True` or `False` is a condition by itself, and stays one."""
    comparison = ast.Compare(left, [sign], [right])
    if not isinstance(bare, _VARIABLES):
        return comparison
    is_a_flag = ast.Call(ast.Name("isinstance"), [bare, ast.Name("bool")], [])
    return ast.IfExp(is_a_flag, bare, comparison)


def _is_plain_value(node: ast.expr) -> bool:
    if isinstance(node, ast.Constant):
        return not isinstance(node.value, bool)
    return isinstance(node, (ast.List, ast.Tuple, *_VARIABLES))


def _word(joint: ast.boolop) -> str:
    return "or" if isinstance(joint, ast.Or) else "and"
