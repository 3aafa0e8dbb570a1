"""Where code reads input, and the lines of text in it that may be a prompt for that."""

import ast
import re
from typing import NamedTuple

from grader.code.tree import callee, find, names_in

_GAP = "\0"
_FIELD = re.compile(r"\{[^{}]*\}|%[-\d.]*[sdif]")


class TextLine(NamedTuple):
    """A line as the code spells it. Between two pieces stands a value."""

    pieces: tuple[str, ...]

    @property
    def asks(self) -> bool:
        return self.pieces[-1].endswith(("?", ":", ">"))

    def fits(self, line: str) -> bool:
        first, *others = self.pieces
        if not others or not line.startswith(first):
            return line == first
        rest = line[len(first) :]
        for piece in filter(None, others[:-1]):
            _, found, rest = rest.partition(piece)
            if not found:
                return False
        return rest.endswith(others[-1])


def reads_input(node: ast.AST) -> bool:
    """By itself, and not through a function that it calls."""
    by_stream = any(each.attr == "stdin" for each in find(node, ast.Attribute))
    return by_stream or "stdin" in names_in(node) or "input" in map(callee, find(node, ast.Call))


def text_lines(root: ast.AST) -> list[TextLine]:
    """Those that have more in them than values."""
    found: dict[tuple[str, ...], None] = {}
    unread = [root]
    for node in unread:
        if isinstance(node, ast.Call) and callee(node) == "print":
            text = " ".join(map(_spelled, node.args))
        elif not (text := _spelled(node)).strip(_GAP):
            unread += ast.iter_child_nodes(node)
        for line in text.split("\n"):
            found[tuple(map(str.strip, line.split(_GAP)))] = None
    return [TextLine(pieces) for pieces in found if any(pieces)]


def _spelled(node: ast.AST, depth: int = 20) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(_spelled, parts))
        case ast.BinOp(left=left, op=ast.Add(), right=right) if depth:
            return _spelled(left, depth - 1) + _spelled(right, depth - 1)
        case ast.BinOp(left=ast.Constant(value=str(text)), op=ast.Mod()):
            return _FIELD.sub(_GAP, text)
        case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="format")):
            return _FIELD.sub(_GAP, text)
    return _GAP
