"""Edits that add a statement which a student may have forgotten."""

import ast
from collections.abc import Iterator

from grader.code.edits import Edit
from grader.code.tree import ORDERINGS, Code, names_in

_LOOPS = (ast.For, ast.While)
_PLAIN = (ast.Assign, ast.AugAssign, ast.Expr)


def loop_control(code: Code, node: ast.AST) -> Iterator[Edit]:
    """At the end of a block: leave the loop, or count on."""
    added: list[str] = []
    match _block_ended_by(code, node):
        case ast.If() if any(isinstance(each, _LOOPS) for each in code.ancestors(node)):
            added = ["break"]
        case ast.While(test=test):
            added = [f"{name} {sign}= 1" for name in sorted(names_in(test)) for sign in "+-"]
    return _after(code, node, added)


def from_other_branch(code: Code, node: ast.AST) -> Iterator[Edit]:
    """What one branch does, the other may need too."""
    if isinstance(choice := _block_ended_by(code, node), ast.If):
        other = choice.orelse if node in choice.body else choice.body
        lines = [ast.unparse(each) for each in other if isinstance(each, _PLAIN)]
        yield from _after(code, node, lines)


def new_record(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Under `if score > best:`, `best` keeps up."""
    match _block_ended_by(code, node):
        case ast.If(ast.Compare(left, [sign], [right]), body) if node in body:
            pairs = ((left, right), (right, left)) if isinstance(sign, ORDERINGS) else ()
            kept = [(old.id, new) for old, new in pairs if isinstance(old, ast.Name)]
            yield from _after(code, node, [f"{old} = {ast.unparse(new)}" for old, new in kept])


def fresh_start(code: Code, node: ast.AST) -> Iterator[Edit]:
    """In a branch of a loop, or in an `else` that it lacks, a variable starts as it did above."""
    choice = _block_ended_by(code, node)
    loop = next((each for each in code.ancestors(node) if isinstance(each, _LOOPS)), None)
    if isinstance(choice, ast.If) and loop:
        starts = [each for each in _set_above(code, loop) if not names_in(each.value)]
        lines = [ast.unparse(each) for each in starts if names_in(each, ast.Store) & names_in(loop)]
        yield from _after(code, node, lines)
        yield from _after(code, choice, [f"else: {each}" for each in lines if not choice.orelse])


def keeping_up(code: Code, node: ast.AST) -> Iterator[Edit]:
    """Just before `node = node.next`, a variable that the loop never sets takes the old value."""
    loop = code.parents.get(node)
    if isinstance(node, ast.Assign) and isinstance(loop, ast.While):
        moving = names_in(node, ast.Store) & names_in(node)
        given = set[str]().union(*(names_in(each, ast.Store) for each in _set_above(code, loop)))
        for behind in sorted(given - names_in(loop, ast.Store)):
            for name in moving:
                yield Edit("added line above", (code.before(node, f"{behind} = {name}"),))


def _block_ended_by(code: Code, node: ast.AST) -> ast.AST | None:
    """The statement whose block this is the last of, if a line after it would run."""
    if not isinstance(node, ast.stmt) or isinstance(node, ast.Return | ast.Break | ast.Raise):
        return None
    return code.parents[node] if code.block_of(node)[-1] is node else None


def _set_above(code: Code, loop: ast.stmt) -> list[ast.Assign]:
    block = code.block_of(loop)
    return [each for each in block[: block.index(loop)] if isinstance(each, ast.Assign)]


def _after(code: Code, node: ast.AST, lines: list[str]) -> Iterator[Edit]:
    for line in lines:
        assert isinstance(node, ast.stmt)
        yield Edit("added statement", (code.after(node, line),))
