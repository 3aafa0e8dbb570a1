"""Write a strategy for a program's input, which follows the way that the program reads it."""

import ast
import re
from collections.abc import Iterator
from itertools import zip_longest

from grader.authoring.proposal.program.decisions import Decisions
from grader.authoring.proposal.program.line import TypedLine
from grader.authoring.proposal.program.readings import is_reading
from grader.code.call_graph import CallGraph
from grader.code.names import is_main_guard
from grader.code.prompts import reads_input
from grader.code.tree import callee, find, names_in, ways_out

_DEEPEST = 3
_ROUNDS = "for _ in range(draw(st.integers(0, 7))):"
_ROUNDS_OF_A_MENU = "for _ in range(draw(st.integers(0, 12))):"


class StdinStrategy:
    def __init__(self, graph: CallGraph, typed_line: TypedLine) -> None:
        self._graph, self._tree, self._typed_line = graph, graph.trees[0], typed_line
        self._decisions = Decisions(self._tree)
        self._primed: set[ast.AST | None] = set()  # the loops whose first line is read above them
        self._read: set[str] = set()  # the variables that the strategy has too

    def source(self) -> str:
        lines = ["lines = []", *self._block(self._tree.body, 0), "return lines"]
        body = "".join(f"    {each}\n" for each in lines)
        return f"@st.composite\ndef typed(draw):\n{body}"

    def _block(self, statements: list[ast.stmt], depth: int) -> Iterator[str]:
        for node, following in zip_longest(statements, statements[1:]):
            match node:
                case ast.FunctionDef() | ast.ClassDef():
                    pass
                case ast.Assign() if self._is_read_again(node, following):
                    self._read |= names_in(node, ast.Store)  # the loop's rounds stand for it
                    self._primed.add(following)
                case ast.If() if not is_main_guard(node):
                    yield from self._reads(node.test, depth)
                    yield from self._branches(node, depth)
                case ast.For() if reads_input(node.iter) and callee(node.iter) != "range":
                    is_stream = "input" not in names_in(node.iter)
                    strategy = self._typed_line.strategy(node.iter, ast.unparse(node.target))
                    line = f"lines.append(draw({strategy}))"
                    yield from (_ROUNDS, f"    {line}") if is_stream else (line,)
                case ast.For():
                    yield from self._reads(node.iter, depth)
                    yield from _under(self._counted(node.iter), self._block(node.body, depth))
                case ast.While():
                    turn = [node.body[-1], *node.body[:-1]] if node in self._primed else node.body
                    body = [*self._reads(node.test, depth), *self._block(turn, depth)]
                    is_menu = any(each.startswith("if ") for each in body)
                    yield from _under(_ROUNDS_OF_A_MENU if is_menu else _ROUNDS, body)
                    yield from self._ending(node) if body else ()
                case ast.If() | ast.With() | ast.Try():
                    for item in getattr(node, "items", ()):
                        yield from self._reads(item.context_expr, depth)
                    rest = (*getattr(node, "orelse", ()), *getattr(node, "finalbody", ()))
                    yield from self._block([*node.body, *rest], depth)
                case _:
                    yield from self._reads(node, depth)

    def _is_read_again(self, first: ast.Assign, loop: ast.stmt | None) -> bool:
        """Whether a loop goes on until what this reads is its stop word, which may come at once."""
        match loop:
            case ast.While(
                test=ast.Compare(ops=[ast.NotEq()]) as test, body=[*_, ast.Assign() as again]
            ):
                name = ast.unparse(first.targets[0])
                is_same = ast.unparse(again.targets[0]) == name and name.isidentifier()
                stops = self._decisions.compared_with(name, test)
                return bool(is_same and stops) and reads_input(first) and reads_input(again)
        return False

    def _branches(self, node: ast.If, depth: int) -> Iterator[str]:
        """Where the test is only about what was typed, the strategy takes the same way."""
        is_known = names_in(node.test) <= self._read and not find(node.test, ast.NamedExpr)
        is_known = (
            is_known
            and type(node.test) is ast.Compare
            and type(node.test.ops[0]) in (ast.Eq, ast.In)
        )
        test = ast.unparse(node.test) if is_known else "draw(st.booleans())"
        body, otherwise = (list(self._block(each, depth)) for each in (node.body, node.orelse))
        if otherwise and otherwise[0].startswith("if ") and is_known:
            yield from _under(f"if {test}:", body) + otherwise
        else:
            yield from _under(f"if {test}:", body or (["pass"] if otherwise else []))
            yield from _under("else:", otherwise)

    def _reads(self, node: ast.AST, depth: int) -> Iterator[str]:
        counts = {n for each in find(node, ast.comprehension) for n in find(each.iter, ast.Call)}
        for call in sorted(find(node, ast.Call), key=lambda each: each not in counts):
            called = [n for n in self._graph.definitions(call.func) if type(n) is ast.FunctionDef]
            if is_reading(call):
                yield from self._typed(call)
            elif called and depth < _DEEPEST:
                yield from self._block(called[-1].body, depth + 1)

    def _typed(self, call: ast.Call) -> Iterator[str]:
        whole = self._around(call)
        repeats = [_ROUNDS] if callee(call) in ("read", "readlines") else []
        name = ast.unparse(vars(whole)["targets"][0]) if isinstance(whole, ast.Assign) else ""
        name = whole.target.id if isinstance(whole, ast.NamedExpr) else name
        for each in find(whole, ast.comprehension):
            is_item = call not in find(each.iter, ast.Call)
            if is_item:
                repeats.append(self._counted(each.iter))
        drawn = f"draw({self._typed_line.strategy(whole, name, call, self._read)})"
        if name.isidentifier() and name not in ("lines", "draw", "st") and not repeats:
            self._read.add(name)
            drawn = f"{name} := {drawn}"
        lines = [f"lines.append({drawn})"]
        yield from _under(repeats[0], lines) if repeats else lines

    def _around(self, node: ast.AST) -> ast.AST:
        """The statement or assignment that has it, but not a whole `if` or loop."""
        while not isinstance(node, ast.stmt | ast.NamedExpr | ast.withitem):
            if hasattr(parent := self._graph.parents[node], "orelse") and isinstance(
                parent, ast.stmt
            ):
                break
            node = parent
        return node

    def _counted(self, items: ast.expr) -> str:
        is_known = callee(items) == "range" and names_in(items) <= {"range", *self._read}
        if is_known and len(find(items, ast.Call)) == 1:
            counts = ", ".join(
                f"int({ast.unparse(n)})" if names_in(n) else ast.unparse(n)
                for n in vars(items)["args"]
            )
            return f"for _ in range({counts}):"
        if reads_input(items):
            return "for _ in range(int(lines[-1])):"
        return "for _ in range(6):"

    def _ending(self, loop: ast.While) -> Iterator[str]:
        """What makes the loop stop. The program will not read what is too much."""
        for test in ways_out(loop):
            names = sorted(names_in(test, ast.expr_context) & self._read)
            if not names and reads_input(test):
                names = [""]  # it tests the input itself
            for name in names:
                if stops := self._decisions.compared_with(name, test):
                    is_bound = any(
                        type(n.ops[0]) in (ast.GtE, ast.Lt) for n in find(test, ast.Compare)
                    )
                    stop = stops[0] - 1 if is_bound and type(stops[0]) is int else stops[0]
                    if type(stop) is str and re.search(r"\.(lower|upper)\(", ast.unparse(loop)):
                        yield f"lines.append(draw(st.sampled_from({[stop, stop.swapcase()]})))"
                    else:
                        yield f"lines.append({stop!r})"
                    return
        if secret := self._decisions.secret():
            yield f"lines += range({secret[0]}, {secret[1] + 1})"


def _under(head: str, body: Iterator[str] | list[str]) -> list[str]:
    indented = [f"    {each}" for each in body]
    return [head, *indented] if indented else []
