"""Write a strategy for a program's input, which follows the way that the program reads it."""

import ast
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from grader.authoring.constants import Constants
from grader.authoring.promises import promises_about
from grader.authoring.proposal.texts import Texts
from grader.authoring.proposal.values import Values
from grader.code.call_graph import CallGraph
from grader.code.names import is_main_guard
from grader.code.prompts import reads_input
from grader.code.tree import callee, find, names_in, ways_out

_DEEPEST = 3
_ANSWERS = (("yes", "no"), ("y", "n"), ("ja", "nee"), ("j", "n"), ("Y", "N"), ("J", "N"))
_ROUNDS = "for _ in range(draw(st.integers(0, 7))):"
_ROUNDS_OF_A_MENU = "for _ in range(draw(st.integers(0, 12))):"
_SOME = (
    r"(at least|minstens|from|van|between|tussen) (1|one|één)\b"
    r"|\b(1|one) or more|\bpositi(ve|ef|eve)\b"
)


class StdinStrategy:
    def __init__(
        self, graph: CallGraph, examples: Sequence[str], statement: str, files: Sequence[str]
    ) -> None:
        """`examples` is what the spec's own cases and the statement type."""
        self._graph, self._statement, self._files = graph, statement, files
        self._tree = tree = graph.trees[0]
        self._constants = Constants.of(graph, [tree])
        words = [word for each in examples for word in each.split()]
        self._numbers = [int(n) for n in words if re.fullmatch(r"-?\d{1,9}", n, re.ASCII)]
        self._texts = [n for each in examples for n in each.splitlines() if re.search("[a-z]", n)]
        readings = (each for each in find(tree, ast.Assign) if reads_input(each))
        self._variables = [ast.unparse(each.targets[0]) for each in readings]
        self._read: set[str] = set()  # the variables that the strategy has too

    def source(self) -> str:
        lines = ["lines = []", *self._block(self._tree.body, 0), "return lines"]
        body = "".join(f"    {each}\n" for each in lines)
        return f"@st.composite\ndef typed(draw):\n{body}\n\nSTDIN = typed()\n"

    def _block(self, statements: list[ast.stmt], depth: int) -> Iterator[str]:
        for node, following in zip_longest(statements, statements[1:]):
            match node:
                case ast.FunctionDef() | ast.ClassDef():
                    pass
                case ast.Assign() if self._is_read_again(node, following):
                    self._read |= names_in(node, ast.Store)  # the loop's rounds stand for it
                case ast.If() if not is_main_guard(node):
                    yield from self._reads(node.test, depth)
                    yield from self._branches(node, depth)
                case ast.For() if reads_input(node.iter) and callee(node.iter) != "range":
                    is_stream = "input" not in names_in(node.iter)
                    line = f"lines.append(draw({self._line(node.iter, ast.unparse(node.target))}))"
                    yield from (_ROUNDS, f"    {line}") if is_stream else (line,)
                case ast.For():
                    yield from self._reads(node.iter, depth)
                    yield from _under(self._counted(node.iter), self._block(node.body, depth))
                case ast.While():
                    body = [*self._reads(node.test, depth), *self._block(node.body, depth)]
                    is_menu = any(each.startswith("if ") for each in body)
                    yield from _under(_ROUNDS_OF_A_MENU if is_menu else _ROUNDS, body)
                    yield from self._ending(node) if body else ()
                case ast.If() | ast.With() | ast.Try():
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
                stops = self._compared_with(name, test)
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
        for call in find(node, ast.Call):
            called = [n for n in self._graph.definitions(call.func) if type(n) is ast.FunctionDef]
            if callee(call) == "input" or "stdin.read" in ast.unparse(call.func):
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
        drawn = f"draw({self._line(whole, name)})"
        if name.isidentifier() and name not in ("lines", "draw", "st") and not repeats:
            self._read.add(name)
            drawn = f"{name} := {drawn}"
        lines = [f"lines.append({drawn})"]
        yield from _under(repeats[0], lines) if repeats else lines

    def _around(self, node: ast.AST) -> ast.AST:
        """The statement or assignment that has it, but not a whole `if` or loop."""
        while not isinstance(node, ast.stmt | ast.NamedExpr):
            if hasattr(parent := self._graph.parents[node], "orelse") and isinstance(
                parent, ast.stmt
            ):
                break
            node = parent
        return node

    def _line(self, reading: ast.AST, name: str) -> str:
        uses = [
            n for n in find(self._tree, ast.Call) if name in names_in(n) and callee(n) != "print"
        ]
        done = {*names_in(reading), *map(callee, find(reading, ast.Call)), *map(callee, uses)}
        done |= {each for use in uses for each in names_in(use)}
        if self._files and "open" in done:
            return f"st.sampled_from({[*self._files, 'missing.txt']})"
        within = reading if isinstance(reading, ast.Compare) else None
        compared = self._compared_with(name, within)
        known = [each for each in compared if type(each) is str]
        promises = promises_about(name, self._variables, self._statement)
        values = Values(
            self._constants, [n for n in self._numbers if n not in compared], promises=promises
        )
        number = values.floats() if "float" in done else self._integers(name, values)
        size, separator = self._constants.fields, self._constants.separator
        converted = done | self._constants.names if size else done
        if "split" in done and not converted.isdisjoint(("int", "float")):
            if separator == ":" and size == 2:  # a time
                return "st.times().map(lambda time: f'{time:%H:%M}')"
            sizes = f"min_size={size or 1}, max_size={size or 6}"
            return f"st.lists(({number}).map(str), {sizes}).map({separator!r}.join)"
        if not done.isdisjoint(("int", "float")):
            is_guarded = any(each.handlers for each in find(self._tree, ast.Try))
            return number + (" | st.sampled_from(['x', '1.5', ''])" if is_guarded else "")
        is_plain = bool(known) or not self._is_taken_apart(name, done)
        is_kept = is_plain and not name
        constants = self._constants._replace(
            compared=known or ([] if is_kept else self._constants.compared)
        )
        if known and (pair := next((each for each in _ANSWERS if {*known} <= {*each}), None)):
            return f"st.sampled_from({list(pair)})"
        texts = [each for each in self._texts if each not in (*known, *self._constants.compared)]
        if known and all(each.isdigit() and each[1:] for each in known):  # a code, such as a PIN
            return f"st.sampled_from({[*known, known[0][::-1], '1' * len(known[0])]})"
        if options := self._menu_options(name, known):
            return f"st.sampled_from({options})"
        shown = texts or (["?"] if known[1:] else [])
        values = Values(constants, shown, is_taken_apart=not is_plain, promises=promises)
        return Texts(values).strategy()

    def _menu_options(self, name: str, known: list[str]) -> list[str]:
        """Mostly those that do something, and not the one to stop: or few runs would get far."""
        loops = (each for each in find(self._tree, ast.While) if name in names_in(each, ast.Store))
        tests = [test for loop in loops for test in ways_out(loop)]
        stops = {each for test in tests for each in self._compared_with(name, test)}
        options = [each for each in dict.fromkeys(known) if each not in stops]
        if not (stops and options[1:]) or self._constants.separator:
            return []
        minds_case = not self._constants.names.isdisjoint(("lower", "upper", "casefold"))
        other_case = [each.swapcase() for each in options] if minds_case else options
        return [*options, *other_case, "?"]

    def _is_taken_apart(self, name: str, done: set[str]) -> bool:
        if not name and done.isdisjoint(("split", "lower", "upper", "len")) and "append" in done:
            return False  # it is only kept, as in `tasks.append(input())`
        parts = (*find(self._tree, ast.Subscript), *find(self._tree, ast.comprehension))
        heads = (*parts, *(each.iter for each in find(self._tree, ast.For)))
        is_handled = done - {"input", "strip", "print", "append", name}
        return bool(is_handled) or any(name in names_in(each) for each in heads)

    def _integers(self, name: str, values: Values) -> str:
        for call in find(self._tree, ast.Call):
            if callee(call) == "range" and name in names_in(call):
                least = 1 if re.search(_SOME, self._statement) else -2 * self._constants.minds_sign
                return f"st.integers({least}, 6)"
        tests = (each for each in find(self._tree, ast.Compare) if name in names_in(each))
        if any("len" in names_in(each) for each in tests):  # a position in a short list
            return "st.integers(0, 3)"
        return (
            f"st.integers({secret[0]}, {secret[1]})"
            if (secret := self._secret())
            else values.integers()
        )

    def _secret(self) -> list[int]:
        """The bounds of a number that has to be guessed."""
        for call in (
            n for n in find(self._tree, ast.Call) if callee(n) in ("randint", "randrange")
        ):
            bounds = [getattr(self._value_of(each), "value", None) for each in call.args]
            if len(bounds) == 2 and all(type(each) is int for each in bounds):
                return bounds  # type: ignore[return-value]
        return []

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
                if stops := self._compared_with(name, test):
                    is_bound = any(
                        type(n.ops[0]) in (ast.GtE, ast.Lt) for n in find(test, ast.Compare)
                    )
                    stop = stops[0] - 1 if is_bound and type(stops[0]) is int else stops[0]
                    if type(stop) is str and re.search(r"\.(lower|upper)\(", ast.unparse(loop)):
                        yield f"lines.append(draw(st.sampled_from({[stop, stop.swapcase()]})))"
                    else:
                        yield f"lines.append({stop!r})"
                    return
        if secret := self._secret():
            yield f"lines += range({secret[0]}, {secret[1] + 1})"

    def _compared_with(self, name: str, within: ast.AST | None = None) -> list[object]:
        tests = find(within or self._tree, ast.Compare)
        tests = [n for n in tests if name in names_in(n, ast.expr_context) or (within and not name)]
        sides = (self._value_of(n) for each in tests for n in (each.left, *each.comparators))
        plain = (each for each in sides if not find(each, ast.Call))
        found = [
            -n.value if isinstance(side, ast.UnaryOp) and type(n.value) is int else n.value
            for side in plain
            for n in find(side, ast.Constant)
        ]
        patterns = (n for n in find(self._tree, ast.Match) if name in names_in(n.subject))
        found += (
            n.value
            for each in patterns
            for case in each.cases
            for n in find(case.pattern, ast.Constant)
        )
        return [each for each in found if type(each) in (int, float, str)]

    def _value_of(self, node: ast.expr) -> ast.expr:
        """That of a constant at the top level."""
        assigned = [
            n
            for n in find(self._tree, ast.Assign)
            if ast.unparse(n.targets[0]) == ast.unparse(node)
        ]
        return assigned[0].value if len(assigned) == 1 and assigned[0] in self._tree.body else node


def _under(head: str, body: Iterator[str] | list[str]) -> list[str]:
    indented = [f"    {each}" for each in body]
    return [head, *indented] if indented else []
