"""Which members of a class some code uses, as far as its text tells."""

import ast
import re
from collections.abc import Collection, Iterable
from types import MappingProxyType

from grader.code import syntax
from grader.code.tree import callee

# Special methods, without their underscores, where the name does not follow from the use.
_OF_SIGNS = MappingProxyType(
    {"Mult": "mul", "Div": "truediv", "MatMult": "matmul", "BitAnd": "and", "BitOr": "or"}
    | {"BitXor": "xor", "NotEq": "eq", "LtE": "le", "GtE": "ge", "USub": "neg", "UAdd": "pos"}
    | {"In": "contains", "NotIn": "contains"}
)
_OF_CALLS = MappingProxyType(
    {"print": "str", "list": "iter", "tuple": "iter", "sorted": "lt", "assertEqual": "eq"}
    | dict.fromkeys(("assertIn", "assertNotIn"), "contains")
    | {"assertNotEqual": "eq", "assertLess": "lt", "assertGreater": "gt"}
)


def members_used_by(texts: Iterable[str], other_classes: Collection[str] = ()) -> set[str]:
    """It may well name too many: not every `+` is one on such an object.

    An attribute does not count where it is read of an object that is plainly of another class.
    """
    found: set[str] = set()
    for node in (each for text in texts for each in _nodes_of(text, other_classes)):
        special: list[str] = []
        match node:
            case ast.Attribute(attr=name) | ast.FunctionDef(name=name):
                found.add(name)
            case ast.Call():
                special = [_OF_CALLS.get(callee(node), callee(node))]
            case ast.BinOp(op=sign) | ast.AugAssign(op=sign):
                special = [each + _word(sign) for each in ("", "r", "i")]
            case ast.UnaryOp(op=sign, operand=operand) if not isinstance(operand, ast.Constant):
                special = [_word(sign)]
            case ast.Compare(ops=signs):
                special = list(map(_word, signs))
            case ast.Subscript(ctx=context):
                special = [
                    {ast.Load: "getitem", ast.Store: "setitem"}.get(type(context), "delitem")
                ]
            case ast.For() | ast.comprehension():
                special = ["iter"]
            case ast.FormattedValue():
                special = ["str"]
        found.update(f"__{each}__" for each in special)
    return found


def _nodes_of(text: str, other_classes: Collection[str]) -> list[ast.AST]:
    nodes = [node for each in syntax.statements(text) for node in ast.walk(each)]
    made = {ast.unparse(n.targets[0]): n.value for n in nodes if isinstance(n, ast.Assign)}
    called = {each.func for each in nodes if isinstance(each, ast.Call)}

    def is_of_another(node: ast.AST) -> bool:
        if not isinstance(node, ast.Attribute) or node in called:
            return False
        return callee(made.get(ast.unparse(node.value), node.value)) in other_classes

    return [each for each in nodes if not is_of_another(each)] if other_classes else nodes


def mentions(name: str, text: str) -> bool:
    return re.search(rf"\b{re.escape(name)}\b", text) is not None


def _word(sign: ast.AST) -> str:
    return _OF_SIGNS.get(type(sign).__name__, type(sign).__name__.lower())
