"""Look things up in a syntax tree, and replace parts of its text."""

import ast
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, TypeVar

from grader.code import syntax
from grader.core.submission import Place, Source

N = TypeVar("N", bound=ast.AST)
Replacement = tuple[ast.AST, str]  # a node, and the text to put in its place

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

_LONGEST_SOURCE = 100_000  # characters; beyond that, looking would keep the student waiting


class Code:
    def __init__(self, source: Source, *, is_trusted: bool = False) -> None:
        """A student's file that is too long to be worth looking into counts as empty."""
        self.source = source
        tree = (
            syntax.parse(source.text) if is_trusted or len(source.text) <= _LONGEST_SOURCE else None
        )
        self.tree = tree or ast.Module([], [])
        self.parents: dict[ast.AST, ast.AST] = {}
        self._by_line: dict[int, list[ast.AST]] = {}
        self.nodes = nodes_in(self.tree)
        for node in self.nodes:
            self.parents.update(dict.fromkeys(_children(node), node))
            if hasattr(node, "lineno"):
                self._by_line.setdefault(node.lineno, []).append(node)

    @cached_property
    def functions(self) -> dict[str, ast.FunctionDef]:
        """Functions and methods by name. As in Python, the last definition counts."""
        return {each.name: each for each in self.methods} | defined_in(self.tree)

    @cached_property
    def methods(self) -> list[ast.FunctionDef]:
        return [each for owner in self.classes.values() for each in defined_in(owner).values()]

    @cached_property
    def classes(self) -> dict[str, ast.ClassDef]:
        return {node.name: node for node in self.tree.body if isinstance(node, ast.ClassDef)}

    @cached_property
    def variables(self) -> set[str]:
        """Those that are made outside all functions and classes."""
        outside = (n for n in self.tree.body if not isinstance(n, ast.FunctionDef | ast.ClassDef))
        return {name for node in outside for name in names_in(node, ast.Store)}

    def find(self, kind: type[N]) -> list[N]:
        return _in_order(self.nodes, kind)

    def takes_self(self, function: ast.FunctionDef) -> bool:
        decorators = set(map(ast.unparse, function.decorator_list))
        is_method = isinstance(self.parents[function], ast.ClassDef)
        return is_method and decorators.isdisjoint(("staticmethod", "classmethod"))

    def reachable_from(self, function: str) -> set[str]:
        """The names that it uses, and that the functions of those names use."""
        found: set[str] = set()
        unread = [function]
        while unread:
            node = self.functions.get(unread.pop())
            new = names_in(node) - found if node else set()
            found |= new
            unread += new
        return found - {function}

    def called_on(self, line: int) -> set[str]:
        """The plain names that a line calls."""
        return {n.func.id for n in self.on_line(line, ast.Call) if isinstance(n.func, ast.Name)}

    def place(self, node: Any) -> Place:
        return Place(file=self.source.file, line=node.lineno)

    def on_line(self, line: int, kind: type[N]) -> list[N]:
        return [node for node in self._by_line.get(line, ()) if isinstance(node, kind)]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def around(self, line: int, kind: type[N]) -> list[N]:
        """The nodes of this kind that hold a line, the innermost first."""
        starts = self._by_line.get(line, ())[-1:]
        return [n for each in starts for n in (each, *self.ancestors(each)) if isinstance(n, kind)]

    def function_at(self, line: int) -> ast.FunctionDef | None:
        return next(iter(self.around(line, ast.FunctionDef)), None)

    def statement_at(self, line: int) -> ast.stmt | None:
        """The outermost that starts on a line, but for a `def`; or the innermost that holds it."""
        starting = [n for n in self.on_line(line, ast.stmt) if not isinstance(n, ast.FunctionDef)]
        return next(iter(starting or self.around(line, ast.stmt)), None)

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        blocks = (value for _, value in ast.iter_fields(self.parents[statement]))
        return next(each for each in blocks if isinstance(each, list) and statement in each)

    def below(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements that follow it in its block."""
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :]

    def indent_of(self, statement: ast.stmt) -> str:
        return self._lines[statement.lineno - 1][: statement.col_offset].decode()

    def text_of(self, node: Any) -> str:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        return b"\n".join(lines)[node.col_offset :].decode(errors="replace")

    @cached_property
    def _lines(self) -> list[bytes]:
        return self.source.text.encode().split(b"\n")  # a column counts bytes

    def edited(self, replacements: Iterable[Replacement]) -> str:
        lines = list(self._lines)
        nodes: list[tuple[Any, str]] = list(replacements)
        for node, text in sorted(nodes, key=lambda e: (e[0].lineno, e[0].col_offset), reverse=True):
            first, last = node.lineno - 1, node.end_lineno - 1
            head, tail = lines[first][: node.col_offset], lines[last][node.end_col_offset :]
            lines[first : last + 1] = [head + text.encode() + tail]
        return b"\n".join(lines).decode()

    def before(self, statement: ast.stmt, text: str) -> Replacement:
        """Puts a new statement above this one."""
        line, column = statement.lineno, statement.col_offset
        start = ast.Pass(lineno=line, col_offset=column, end_lineno=line, end_col_offset=column)
        return start, f"{text}\n{self.indent_of(statement)}"

    def after(self, statement: ast.stmt, text: str) -> Replacement:
        """Puts new statements below this one."""
        line, column = statement.end_lineno or 0, statement.end_col_offset or 0
        end = ast.Pass(lineno=line, col_offset=column, end_lineno=line, end_col_offset=column)
        return end, f"\n{text}".replace("\n", f"\n{self.indent_of(statement)}")


def nodes_in(root: ast.AST) -> list[ast.AST]:
    """As `ast.walk`. Every rule looks through the same functions, so the root keeps the list."""
    if (kept := vars(root).get("_nodes")) and kept[0] is root:  # a copy must not use its original's
        return list(kept)
    nodes = [root]
    for node in nodes:
        nodes += _children(node)
    vars(root)["_nodes"] = nodes
    return list(nodes)


def _children(node: ast.AST) -> list[ast.AST]:
    children = []
    for field in node._fields:
        if isinstance(value := getattr(node, field, None), ast.AST):
            children.append(value)
        elif type(value) is list:
            children += [each for each in value if isinstance(each, ast.AST)]
    return children


def find(root: ast.AST, kind: type[N]) -> list[N]:
    """In the order of the text."""
    return _in_order(nodes_in(root), kind)


def _in_order(nodes: Iterable[ast.AST], kind: type[N]) -> list[N]:
    found = [node for node in nodes if isinstance(node, kind)]
    return sorted(found, key=lambda n: (getattr(n, "lineno", 0), getattr(n, "col_offset", 0)))


def calls_in(statements: Iterable[ast.stmt]) -> Iterator[ast.Call]:
    """The outermost first."""
    return (n for statement in statements for n in nodes_in(statement) if isinstance(n, ast.Call))


def line_span(statement: Any) -> range:
    """The numbers of its lines, from the first to the last."""
    return range(statement.lineno, (statement.end_lineno or 0) + 1)


def is_definition(node: ast.AST) -> bool:
    """A `def` or a `class`."""
    return isinstance(node, DEFINITIONS)


def is_setter(node: ast.AST) -> bool:
    """Or the deleter of a property."""
    decorators = getattr(node, "decorator_list", ())
    return any(getattr(each, "attr", "") in ("setter", "deleter") for each in decorators)


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_test(node: ast.AST) -> bool:
    name = node.name if isinstance(node, ast.FunctionDef | ast.ClassDef) else ""
    return name.lower().startswith("test") or name.endswith(("Test", "Tests"))


def names_in(root: ast.AST, context: type[ast.expr_context] = ast.Load) -> set[str]:
    return {n.id for n in nodes_in(root) if isinstance(n, ast.Name) and isinstance(n.ctx, context)}


def defined_in(owner: ast.Module | ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in owner.body if isinstance(node, ast.FunctionDef)}


def loops_in(root: ast.AST) -> list[ast.For | ast.While]:
    return [node for node in find(root, ast.stmt) if isinstance(node, ast.For | ast.While)]


def returns_a_value(function: ast.FunctionDef) -> bool:
    inner = {n for each in find(function, ast.FunctionDef)[1:] for n in find(each, ast.Return)}
    own = (each for each in find(function, ast.Return) if each not in inner)
    return any(ast.unparse(each) not in ("return", "return None") for each in own)


def parameters(function: ast.FunctionDef) -> list[str]:
    return [each.arg for each in (*function.args.posonlyargs, *function.args.args)]


def variables_of(function: ast.FunctionDef) -> set[str]:
    return {*parameters(function), *names_in(function, ast.Store)}


def callee(call: ast.AST | None) -> str:
    """The name of the function or method that is called, if this is a call."""
    function = call.func if isinstance(call, ast.Call) else None
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


def ways_out(loop: ast.While) -> list[ast.expr]:
    """The tests that may end it."""
    leaving = (n for n in find(loop, ast.If) if any(map(_leaves, (*n.body, *n.orelse[:1]))))
    return [loop.test, *(each.test for each in leaving)]


def _leaves(statement: ast.stmt) -> bool:
    is_exit = isinstance(statement, ast.Expr) and callee(statement.value) in ("exit", "quit")
    return is_exit or isinstance(statement, ast.Break | ast.Return)
