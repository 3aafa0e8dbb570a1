"""Compile code so that it passes each part of an expression through `__part__`."""

import _ast
from types import CodeType
from typing import Any

from grader.sandbox.child.source import parsed
from grader.values.original_builtins import ORIGINAL_BUILTINS

__builtins__ = ORIGINAL_BUILTINS

_WATCHED = (
    *(_ast.Name, _ast.Attribute, _ast.Subscript, _ast.Call, _ast.IfExp, _ast.NamedExpr),
    *(_ast.BinOp, _ast.UnaryOp, _ast.BoolOp, _ast.Compare),
    *(_ast.ListComp, _ast.SetComp, _ast.DictComp),
)
# Python reads these as syntax, or a library does.
_LEFT_ALONE = ("pattern", "annotation", "returns", "type_params")
_POSITION = ("lineno", "col_offset", "end_lineno", "end_col_offset")


class WatchedCode:
    """A part's number is its place in `ast.walk`, which the parent can work out as well."""

    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self.tree = parsed(text)
        self.statement_at: dict[
            int, int
        ] = {}  # for each line, the one on which its statement starts
        self.loops_on_one_line: set[int] = set()
        nodes: list[tuple[Any, bool]] = [(self.tree, True)]
        found = []
        for node, is_watched in nodes:
            self._note(node)
            for field in node._fields:
                value = getattr(node, field, None)
                for index, child in enumerate(value if type(value) is list else [value]):
                    if isinstance(child, _ast.AST):
                        is_open = is_watched and field not in _LEFT_ALONE
                        if is_open and field != "func" and _gives_a_value(child):
                            found.append((node, field, index, len(nodes)))
                        nodes.append((child, is_open))
        for owner, field, index, number in found:
            wrapped = self._wrapped(nodes[number][0], number)
            if type(siblings := getattr(owner, field)) is list:
                siblings[index] = wrapped
            else:
                setattr(owner, field, wrapped)

    def compiled(self, stop_at: int | None = None) -> CodeType:
        body = [each for each in self.tree.body if not stop_at or each.end_lineno < stop_at]
        tree: Any = _ast.Module(body, [])
        code: CodeType = compile(tree, self._file, "exec", dont_inherit=True)
        return code

    def _note(self, node: Any) -> None:
        if isinstance(node, _ast.stmt | _ast.ExceptHandler):
            lines = range(node.lineno, (node.end_lineno or 0) + 1)
            self.statement_at.update(dict.fromkeys(lines, node.lineno))
        if isinstance(node, _ast.For | _ast.While) and node.body[0].lineno == node.lineno:
            self.loops_on_one_line.add(node.lineno)

    def _wrapped(self, node: Any, number: int) -> Any:
        at: Any = {name: getattr(node, name) for name in _POSITION}
        arguments = [_ast.Constant(self._file, **at), _ast.Constant(number, **at), node]
        return _ast.Call(_ast.Name("__part__", _ast.Load(), **at), arguments, [], **at)


def _gives_a_value(node: Any) -> bool:
    return isinstance(node, _WATCHED) and isinstance(getattr(node, "ctx", _ast.Load()), _ast.Load)
