"""Find the `print`s that may be a prompt: a text, right before a statement that reads input."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from grader.code.tree import callee, find, names_in

Prompt = tuple[str, ...]  # the fixed pieces of its text, in order


def reads_input(node: ast.AST) -> bool:
    """By itself, and not through a function that it calls."""
    by_stream = any(each.attr == "stdin" for each in find(node, ast.Attribute))
    return by_stream or "stdin" in names_in(node) or "input" in map(callee, find(node, ast.Call))


def printed_prompts(tree: ast.Module) -> list[Prompt]:
    return list(dict.fromkeys(filter(None, _candidates(tree))))


def fits(prompt: Prompt, line: str) -> bool:
    for piece in prompt:
        _, found, line = line.partition(piece)
        if not found:
            return False
    return True


def _candidates(tree: ast.Module) -> Iterator[Prompt]:
    for node in ast.walk(tree):
        blocks = (each for _, each in ast.iter_fields(node) if isinstance(each, list))
        for statement, following in (pair for block in blocks for pair in pairwise(block)):
            match statement:
                case ast.Expr(value=ast.Call(func=ast.Name(id="print"), args=arguments)):
                    if reads_input(following):
                        yield tuple(piece for each in arguments for piece in _pieces(each))


def _pieces(text: ast.expr) -> Iterator[str]:
    match text:
        case ast.Constant(value=str(piece)) if piece.strip():
            yield piece.strip()
        case ast.JoinedStr(values=parts):
            yield from (piece for each in parts for piece in _pieces(each))
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            yield from (*_pieces(left), *_pieces(right))
