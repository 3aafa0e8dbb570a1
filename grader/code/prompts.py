"""Where code reads input, and the lines of text in it that may be a prompt for that."""

import ast
import builtins
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from grader.code.tree import Code, callee, find, is_definition, names_in, nodes_in

_GAP = "\0"
_LONGEST_RULE = 200  # such as `"=" * 20`
_RECASING = ("upper", "lower", "title", "capitalize")
_PADDING = ("center", "ljust", "rjust")
_FIELD = re.compile(r"\{[^{}]*\}|%[-\d.]*[sdif]")


class TextLine(NamedTuple):
    """A line as the code spells it. Between two pieces stands a value."""

    pieces: tuple[str, ...]

    @property
    def asks(self) -> bool:
        return self.pieces[-1].endswith(("?", ":", ">"))

    @property
    def reports(self) -> bool:
        """It ends in a label and its value, as in `Total: 5`."""
        return self.pieces[-1] == "" and "".join(self.pieces).endswith((":", "="))

    @property
    def size(self) -> int:
        return sum(map(len, self.pieces))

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
    return _reads_stream(node) or "input" in map(callee, find(node, ast.Call))


def _reads_stream(node: ast.AST) -> bool:
    return "stdin" in names_in(node) or any(n.attr == "stdin" for n in find(node, ast.Attribute))


def text_lines(root: ast.AST) -> list[TextLine]:
    """Those that have more in them than values."""
    found: dict[TextLine, None] = {}
    unread = [root]
    for node in unread:
        is_print = isinstance(node, ast.Call) and callee(node) == "print"
        text = _printed(node) if is_print else _spelled(node)
        if not (is_print or text.strip(_GAP)):
            unread += ast.iter_child_nodes(node)
        else:  # `print("Sum:", ask("First?"))` has a second text, which `ask` may print
            calls = (each for each in find(node, ast.Call) if isinstance(each.func, ast.Name))
            unread += (
                n for each in calls if not hasattr(builtins, callee(each)) for n in each.args
            )
        found |= dict.fromkeys(_lines_of(text))
    return list(found)


def _printed(call: ast.AST) -> str:
    ends = (each.value for each in vars(call)["keywords"] if each.arg == "end")
    return " ".join(map(_spelled, vars(call)["args"])) + "".join(map(_spelled, ends))


def _lines_of(text: str) -> list[TextLine]:
    # A text with fields may be filled in elsewhere.
    lines = (*text.split("\n"), *_FIELD.sub(_GAP, text).split("\n"))
    split = (tuple(map(str.strip, each.split(_GAP))) for each in lines)
    return [TextLine(pieces) for pieces in split if any(pieces)]


def possible_prompts(tree: ast.Module) -> set[TextLine]:
    """The questions, and any text that may stand in for the words that a reading lacks."""
    texts, functions = text_lines(tree), find(tree, ast.FunctionDef)
    if not reads_without_words(tree):
        return {each for each in texts if each.asks}
    reading = {each.name for each in functions if reads_without_words(each)}
    leading = list(_just_before_reading(tree, reading))
    called = {callee(call) for each in leading for call in find(each, ast.Call)}
    leading += (each for each in functions if each.name in called)
    printed = (_printed(each) for each in find(tree, ast.Call) if callee(each) == "print")
    remarks = {line for each in printed for line in _lines_of(each) if not line.asks}
    asking = {line for each in leading for line in text_lines(each) if not line.reports}
    return ({*texts} - remarks) | asking


def lines_only_in_prompts(tree: ast.Module) -> set[TextLine]:
    """The whole lines that `input` shows above its question, and that no `print` has."""
    values = [(names_in(each, ast.Store), each.value) for each in find(tree, ast.Assign)]

    def texts_of(function: str) -> Iterator[str]:
        calls = (each for each in find(tree, ast.Call) if callee(each) == function)
        for given in (each for call in calls for each in call.args):
            yield _spelled(given)
            yield from (_spelled(value) for names, value in values if names & names_in(given))

    asked = {line for each in texts_of("input") for line in _lines_of(each.rpartition("\n")[0])}
    return asked - {line for each in texts_of("print") for line in _lines_of(each)}


def is_closing_pause(code: Code, lines: Sequence[int]) -> bool:
    """Whether these calls end in an `input` whose answer is not used, with nothing left to run."""
    statements = list(filter(None, map(code.statement_at, lines)))
    if not statements or callee(getattr(statements[-1], "value", None)) != "input":
        return False
    for statement in statements:
        around = takewhile(lambda n: not is_definition(n), code.ancestors(statement))
        nested = [statement, *(each for each in around if isinstance(each, ast.stmt))]
        is_plain = isinstance(statement, ast.Expr) and all(type(n) is ast.If for n in nested[1:])
        if not (is_plain and all(code.block_of(each)[-1] is each for each in nested)):
            return False
    return True


def reads_without_words(node: ast.AST) -> bool:
    """As `input()` and `input("> ")` do. A prompt in a variable may be empty too."""
    inputs = [each for each in find(node, ast.Call) if callee(each) == "input"]
    prompts = ("".join(map(_spelled, each.args)) for each in inputs)
    return _reads_stream(node) or not all(any(map(str.isalpha, each)) for each in prompts)


def _just_before_reading(tree: ast.Module, functions: set[str]) -> Iterator[ast.stmt]:
    """The calls in a row above such a reading, or above a call of one of these functions."""

    def reads(node: ast.AST) -> bool:
        called = map(callee, find(node, ast.Call))
        return reads_without_words(node) or not functions.isdisjoint(called)

    for node in nodes_in(tree):
        for field in ("body", "orelse"):
            block = getattr(node, field, None)
            is_next = isinstance(node, ast.While | ast.For) and reads(_start_of(node))
            for statement in reversed(block) if type(block) is list else ():
                if reads(statement):
                    is_next = not isinstance(statement, ast.FunctionDef)
                elif is_next and _only_prints(statement):
                    yield statement
                elif not isinstance(statement, ast.Assign | ast.AugAssign):
                    is_next = False


def _start_of(loop: ast.While | ast.For) -> ast.AST:
    return loop.test if isinstance(loop, ast.While) else loop.iter


def _only_prints(statement: ast.stmt) -> bool:
    """Or calls something else. An `if` counts only if it chooses between two of those."""
    inside = find(statement, ast.stmt)
    return all(isinstance(n, ast.Expr) or (isinstance(n, ast.If) and n.orelse) for n in inside)


def _spelled(node: ast.AST, depth: int = 20) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return text
        case ast.JoinedStr(values=parts):
            return "".join(map(_spelled, parts))
        case ast.BinOp(left=left, op=ast.Add(), right=right) if depth:
            return _spelled(left, depth - 1) + _spelled(right, depth - 1)
        case ast.BinOp(left=ast.Constant(one), op=ast.Mult(), right=ast.Constant(other)):
            piece, times = (one, other) if isinstance(one, str) else (other, one)
            if isinstance(piece, str) and isinstance(times, int) and 0 < times <= _LONGEST_RULE:
                return piece[:_LONGEST_RULE] * times
        case ast.BinOp(left=ast.Constant(value=str(text)), op=ast.Mod()):
            return _FIELD.sub(_GAP, text)
        case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="format")):
            return _FIELD.sub(_GAP, text)
        case ast.Call(ast.Attribute(ast.Constant(value=str(glue)), "join"), [ast.List() as parts]):
            return glue.join(_spelled(each, 0) for each in parts.elts)
        case ast.Call(func=ast.Attribute(value=inner, attr=method)) if depth:
            if method in _RECASING:
                return str(getattr(_spelled(inner, depth - 1), method)())
            if method in _PADDING:
                return _GAP + _spelled(inner, depth - 1) + _GAP
        case ast.FormattedValue(value=ast.Constant(value=str(text))):  # as in f"{'Menu':*^20}"
            return _GAP + text + _GAP
    return _GAP
