"""Questions about a teacher's test file: which of its names are the student's, and where."""

import ast
import re
from collections.abc import Collection, Iterator
from functools import cached_property

from grader.code.names import needed_by
from grader.code.tree import Code, find, is_docstring, names_in, nodes_in
from grader.core.submission import Source

Function = ast.FunctionDef | ast.AsyncFunctionDef
_STARTING = re.compile(
    r"subprocess\.(run|call|check_\w+|Popen|get\w+)|os\.(system|popen)|pexpect\..*"
)


class TestFile:
    def __init__(self, name: str, text: str, modules: Collection[str]) -> None:
        """`modules` are the names by which it may import the student's files."""
        self.name, self.text, self.modules = name, text, modules
        self.code = Code(Source(file=name, text=text), is_trusted=True)
        self.module_names: set[str] = set()  # as `bank` after `import bank`
        self.members: dict[str, str] = {}  # by their names here
        for node in self.code.nodes:
            match node:
                case ast.Import(names=aliases):
                    own = (each for each in aliases if each.name in modules)
                    self.module_names |= {n.asname or n.name.partition(".")[0] for n in own}
                case ast.ImportFrom(module=module, names=[ast.alias(name="*")]) if (
                    module in modules
                ):
                    free = (name for name in needed_by([text]) if not name.startswith("__"))
                    self.members |= {name: name for name in sorted(free)}
                case ast.ImportFrom(module=module, names=aliases, level=0) if module in modules:
                    self.members |= {each.asname or each.name: each.name for each in aliases}
                case ast.ImportFrom(module=module, names=aliases):
                    own = (each for each in aliases if f"{module}.{each.name}" in modules)
                    self.module_names |= {each.asname or each.name for each in own}

    @property
    def called(self) -> Iterator[str]:
        """The student's functions and classes that it calls."""
        for call in self.code.find(ast.Call):
            match call.func:
                case ast.Name(id=name) if name in self.members:
                    yield self.members[name]
                case ast.Attribute(value=ast.Name(id=name)) if name in self.module_names:
                    yield call.func.attr

    @property
    def holds_on_to_students_code(self) -> bool:
        """Whether it uses any while it is imported, as a class attribute or a parameter does."""
        bodies = (each for function in self._functions.values() for each in function.body)
        inside = {node for each in bodies for node in nodes_in(each)}
        outside = (each.id for each in self.code.find(ast.Name) if each not in inside)
        return not {*self.members, *self.module_names}.isdisjoint(outside)

    def function_from(self, line: int) -> Function | None:
        """The one that starts there, with its decorators."""
        return self._functions.get(line)

    def function_around(self, node: ast.AST) -> Function | None:
        return next(
            (each for each in self.code.ancestors(node) if isinstance(each, Function)), None
        )

    def statement_around(self, line: int) -> ast.stmt | None:
        """The innermost."""
        holding = (n for n in self._statements if n.lineno <= line <= (n.end_lineno or 0))
        return max(holding, key=lambda each: (each.lineno, each.col_offset), default=None)

    def before(self, statement: ast.stmt) -> list[ast.stmt]:
        """Those above it in its function, also those that it is in."""
        function, start = self.function_around(statement), (statement.lineno, statement.col_offset)
        inside = find(function, ast.stmt)[1:] if function else []
        return [each for each in inside if (each.lineno, each.col_offset) < start]

    def students_names(self, statement: ast.stmt) -> set[str]:
        """Those that it imports from the student, and the variables that are made from them."""
        found = {*self.members, *self.module_names}
        for each in self.before(statement):
            for source, targets in _assignments(each):
                if not found.isdisjoint(names_in(source)):
                    found.update(*(names_in(target, ast.Store) for target in targets))
        return found

    def program_in(self, function: Function) -> int:
        """The line on which it starts a program, or 0."""
        calls = find(function, ast.Call) if "patch" not in self.code.text_of(function) else ()
        return next((n.lineno for n in calls if _STARTING.fullmatch(ast.unparse(n.func))), 0)

    def without(self, functions: Collection[Function]) -> str:
        """Its text. Each other line keeps its number."""
        lines = self.text.split("\n")
        for each in functions:
            start, end = first_line(each) - 1, each.end_lineno or each.lineno
            lines[start:end] = [f"{self.code.indent_of(each)}pass", *[""] * (end - start - 1)]
        return "\n".join(lines)

    @cached_property
    def _statements(self) -> list[ast.stmt]:
        return self.code.find(ast.stmt)

    @cached_property
    def _functions(self) -> dict[int, Function]:
        return {first_line(each): each for each in self.code.nodes if isinstance(each, Function)}


def first_line(function: Function) -> int:
    return min(each.lineno for each in (function, *function.decorator_list))


def always_skips(function: Function) -> bool:
    calls = (each.value for each in function.body if isinstance(each, ast.Expr))
    names = (ast.unparse(each.func) for each in calls if isinstance(each, ast.Call))
    return any(name in ("pytest.skip", "pytest.xfail", "self.skipTest") for name in names)


def body_of(function: Function) -> list[ast.stmt]:
    return [each for each in function.body if not is_docstring(each)]


def _assignments(statement: ast.stmt) -> list[tuple[ast.expr, list[ast.expr]]]:
    match statement:
        case ast.Assign(value=value, targets=targets):
            return [(value, targets)]
        case ast.AnnAssign(value=ast.expr() as value) | ast.AugAssign(value=value):
            return [(value, [statement.target])]
        case ast.For(iter=value, target=target):
            return [(value, [target])]
        case ast.With(items=items):
            return [(n.context_expr, [n.optional_vars]) for n in items if n.optional_vars]
    return []
