"""Values and code as TESTed's YAML writes them."""

import ast
import builtins
import re
from typing import Any

import yaml

from grader.code import syntax
from grader.formats.yaml_nodes import Node
from grader.values.kinds.sequences import AnySequence

_FLOATS = "real|single_precision|double_precision|double_extended"
_INTEGERS = r"integer|u?int\d+|bigint"
# Types that Python does not tell apart from the plain value.
_SAME = (
    f"{_INTEGERS}|{_FLOATS}|text|char|string|boolean|nothing|null|undefined|map|dictionary|object"
)


def read_value(node: Node) -> Any:
    """An untagged list matches a list or a tuple."""
    tag = (node.tag or "").replace("tag:yaml.org,2002:", "!").lstrip("!")
    if tag == "expression":
        if value := syntax.expression(node.text.strip()):
            return _guarded(node, _evaluate, value)
        raise node.error("this !expression is not a value")
    if node.kind == "list":
        plain: Any = AnySequence(map(read_value, node.children))
    elif node.kind == "mapping":
        pairs = [(_hashable(read_value(key)), read_value(item)) for key, item in node.children]
        plain = _guarded(node, dict, pairs)
    elif node.style or tag in ("str", "text", "string", "char"):
        plain = node.text
    else:
        plain = _bare(node.text)
    return _guarded(node, _cast, tag, plain) if tag not in ("", "str") else plain


def _bare(text: str) -> object:
    """By YAML 1.1, in which `no` is False."""
    loader: Any = yaml.SafeLoader("")  # only some versions of its stubs have types for these
    tag = loader.resolve(yaml.ScalarNode, text, (True, False))
    if tag.rpartition(":")[2] not in ("null", "bool", "int", "float"):
        return text
    return loader.construct_object(yaml.ScalarNode(tag, text))


def _guarded(node: Node, make: Any, *arguments: object) -> Any:
    try:
        return make(*arguments)
    except (TypeError, ValueError) as error:
        raise node.error(f"this value is not supported: {error}") from None


def _cast(name: str, value: Any) -> Any:
    if name in ("list", "tuple"):
        return getattr(builtins, name)(value)
    if name == "set":
        return set(map(_hashable, value))
    if name in ("sequence", "array"):
        return AnySequence(value)
    if re.fullmatch(_FLOATS, name):
        return float(value)
    if re.fullmatch(_INTEGERS, name):
        return int(value)
    if name in ("map", "dictionary", "object"):
        return dict(value)
    if re.fullmatch(_SAME, name):
        return value
    raise ValueError(f"the type `{name}`")


def _hashable(value: Any) -> Any:
    return tuple(map(_hashable, value)) if isinstance(value, list | tuple) else value


def _evaluate(node: ast.expr | None) -> Any:
    match node:
        case ast.List(elts=items):
            return AnySequence(map(_evaluate, items))
        case ast.Tuple(elts=items):
            return tuple(map(_evaluate, items))
        case ast.Set(elts=items):
            return _cast("set", map(_evaluate, items))
        case ast.Dict(keys=keys, values=items):
            hashable = map(_hashable, map(_evaluate, keys))
            return dict(zip(hashable, map(_evaluate, items), strict=True))
        case ast.Name(id="Null" | "Undefined"):
            return None
        case ast.Call(func=ast.Name(id=name), args=arguments) if len(arguments) < 2:
            return _cast(name, _evaluate(arguments[0]) if arguments else ())
        case ast.Constant() | ast.UnaryOp():
            return ast.literal_eval(node)
    raise ValueError("only literals and casts are allowed")


def assigned_names(code: str) -> set[str]:
    tree = syntax.parse(code.strip())
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name)) if tree else ()
    return {each.id for each in names if isinstance(each.ctx, ast.Store)}


def as_python(node: Node, namespace: str, variables: set[str], *, is_literal: bool) -> str:
    """A step's code as plain Python, in which the student's names need no prefix.

    They keep it where a built-in, or one of the test's own variables, has the same name.
    """
    tree = syntax.parse(node.text.strip())
    if tree is None or not tree.body:
        raise node.error("this is not valid Python")
    before = ast.dump(tree)
    tree = _Plain(namespace, {*variables, *vars(builtins)}, is_literal).visit(tree)
    return node.text.strip() if ast.dump(tree) == before else ast.unparse(tree)


class _Plain(ast.NodeTransformer):
    def __init__(self, namespace: str, taken: set[str], is_literal: bool) -> None:
        self._taken = taken
        self._namespace = namespace
        self._is_literal = is_literal

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_students = getattr(node.value, "id", None) == self._namespace
        if is_students and isinstance(node.ctx, ast.Load) and node.attr not in self._taken:
            return ast.Name(node.attr)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return ast.Assign([node.target], self.visit(node.value), lineno=1) if node.value else node

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id == self._namespace:
            return ast.Name("submission", node.ctx)
        return ast.Constant(None) if node.id in ("Null", "Undefined") else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        name = getattr(node.func, "id", "")
        self.generic_visit(node)
        if self._is_literal or name in ("list", "tuple", "set"):
            return node
        if len(node.args) == 1 and re.fullmatch(f"{_SAME}|sequence|array", name):
            return node.args[0]
        if name in self._taken:  # every bare call goes to the submission
            node.func = ast.Attribute(ast.Name("submission"), name)
        return node
