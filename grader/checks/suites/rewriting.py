"""Compile a test file so that its imports and comparisons go through the sandbox's `__suite__`.

This takes the place of pytest's own rewriting, which each process would do again.
"""

import ast
import marshal
import re
import warnings
from types import MappingProxyType
from typing import Any

from grader.code.suite_file import TestFile
from grader.code.tree import callee

_SIGNS = MappingProxyType(
    {ast.Eq: "==", ast.NotEq: "!=", ast.Is: "is", ast.IsNot: "is not", ast.In: "in"}
    | {ast.NotIn: "not in", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
)
_ON_GRADESCOPE = re.compile(r"\A/autograder/(source|submission)\b")
_NO_CODE = ("pattern", "annotation", "returns", "type_params")


def compiled(file: TestFile) -> bytes:
    """Its name starts with `./`, as no name of a student's file does."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.fix_missing_locations(_Rewriter(file).visit(ast.parse(file.text)))
        return marshal.dumps(compile(tree, f"./{file.name}", "exec", dont_inherit=True, optimize=0))


class _Rewriter(ast.NodeTransformer):
    def __init__(self, file: TestFile) -> None:
        self._file = file
        self._is_in_function = False
        self._is_at_top = True  # and not where the file itself is ready for an import to fail

    def generic_visit(self, node: ast.AST) -> ast.AST:
        kept = {name: getattr(node, name) for name in _NO_CODE if getattr(node, name, None)}
        vars(node).update(dict.fromkeys(kept))
        super().generic_visit(node)
        vars(node).update(kept)
        return node

    def visit_FunctionDef(self, node: Any) -> ast.AST:
        return self._with_body(node, is_function=True)

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def visit_Try(self, node: ast.Try) -> ast.AST:
        if all(isinstance(each.body[-1], ast.Raise) for each in node.handlers):
            return self.generic_visit(node)
        return self._with_body(node, is_function=self._is_in_function)

    def visit_With(self, node: ast.With) -> ast.AST:
        if {callee(each.context_expr) for each in node.items}.isdisjoint(("suppress", "raises")):
            return self.generic_visit(node)
        return self._with_body(node, is_function=self._is_in_function)

    def visit_Import(self, node: ast.Import) -> object:
        if not self._is_at_top:
            return node
        return [self._imported(node, each) for each in node.names]

    def visit_ImportFrom(self, node: ast.ImportFrom) -> object:
        if not (self._is_at_top and node.module) or node.level:
            return node
        if node.names[0].name == "*" and node.module in self._file.modules:
            return _taking(node, "take_all", node.module, tuple(self._file.members))
        return [self._imported_from(node, node.module, each) for each in node.names]

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_used = self._is_in_function and isinstance(node.ctx, ast.Load)
        is_members = node.id in self._file.members
        return _call(node, "imports.needed", node) if is_used and is_members else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        is_members = getattr(node.value, "id", None) in self._file.module_names
        if is_members and self._is_at_top and isinstance(node.ctx, ast.Load):
            return _call(node, "imports.member", node.value, ast.Constant(node.attr))
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str):
            node.value = _ON_GRADESCOPE.sub(".", node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if node.ops[1:] and all(isinstance(each, ast.Eq) for each in node.ops):
            return _call(node, "asserts.all_equal", node.left, *node.comparators)
        is_equality = not node.ops[1:] and isinstance(node.ops[0], ast.Eq | ast.In)
        return _comparing(node) if is_equality else node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match callee(node), node.args:
            case "assertTrue", [ast.Compare(ops=[_]) as comparison, *rest] if not rest[1:]:
                self.generic_visit(comparison)
                told = _call(comparison, "asserts.passed_on", _comparing(comparison))
                node.args = [told, *map(self.visit, rest)]
                return node
        return self.generic_visit(node)

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        holds: ast.expr
        match node.test:
            case ast.Compare(ops=[_]):
                self.generic_visit(node.test)
                holds = _comparing(node.test)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                holds = _call(node, "asserts.is_as", self.visit(operand), ast.Constant(False))
            case test:
                holds = _call(node, "asserts.is_as", self.visit(test), ast.Constant(True))
        message = [self.visit(node.msg)] if node.msg else []
        failure = _call(node, "asserts.failure", _call(node, "asserts.last"), *message)
        fails = ast.If(ast.UnaryOp(ast.Not(), holds), [ast.Raise(failure, None)], [])
        return ast.copy_location(fails, node)

    def _with_body(self, node: Any, *, is_function: bool) -> ast.AST:
        """What is around the body, such as a decorator, still runs where the node itself stands."""
        body, node.body = node.body, []
        self.generic_visit(node)
        outside = self._is_in_function, self._is_at_top
        self._is_in_function, self._is_at_top = is_function, False
        is_block = isinstance(body, list)
        holder: Any = ast.Module(body, []) if is_block else ast.Expression(body)
        node.body = getattr(self.generic_visit(holder), "body")  # noqa: B009
        self._is_in_function, self._is_at_top = outside
        return node  # type: ignore[no-any-return]

    def _imported_from(self, node: ast.ImportFrom, module: str, alias: ast.alias) -> ast.stmt:
        name = alias.asname or alias.name
        if f"{module}.{alias.name}" in self._file.modules:
            return _taking(node, "take", f"{module}.{alias.name}", {name: ""})
        if module in self._file.modules:
            return _taking(node, "take", module, {name: alias.name})
        return ast.copy_location(ast.ImportFrom(module, [alias], 0), node)

    def _imported(self, node: ast.Import, alias: ast.alias) -> ast.stmt:
        if alias.name not in self._file.modules or ("." in alias.name and not alias.asname):
            return ast.copy_location(ast.Import([alias]), node)
        return _taking(node, "take", alias.name, {alias.asname or alias.name: ""})


def _taking(node: ast.stmt, method: str, module: str, names: object) -> ast.stmt:
    arguments = (ast.parse(n, mode="eval").body for n in ("globals()", repr(module), repr(names)))
    statement = ast.Expr(_call(node, f"imports.{method}", *arguments))
    for each in ast.walk(statement):
        ast.copy_location(each, node)
    return statement


def _comparing(node: ast.Compare) -> ast.expr:
    sign = ast.Constant(_SIGNS[type(node.ops[0])])
    return _call(node, "asserts.compare", node.left, sign, node.comparators[0])


def _call(at: ast.AST, path: str, *arguments: ast.expr) -> ast.expr:
    function: ast.expr = ast.Name("__suite__", ast.Load())
    for name in path.split("."):
        function = ast.Attribute(function, name, ast.Load())
    return ast.copy_location(ast.Call(function, list(arguments), []), at)
