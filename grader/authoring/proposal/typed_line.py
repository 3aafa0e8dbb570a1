"""What one line of a program's input may be, by what the program does with it."""

import ast
import re
from collections.abc import Sequence

from grader.authoring.constants import Constants
from grader.authoring.promises import promises_about
from grader.authoring.proposal.texts import Texts
from grader.authoring.proposal.values import Values
from grader.code.call_graph import CallGraph
from grader.code.prompts import reads_input
from grader.code.tree import callee, find, names_in, ways_out

_ANSWERS = (("yes", "no"), ("y", "n"), ("ja", "nee"), ("j", "n"), ("Y", "N"), ("J", "N"))
_SOME = (
    r"(at least|minstens|from|van|between|tussen) (1|one|één)\b"
    r"|\b(1|one) or more|\bpositi(ve|ef|eve)\b"
)


class TypedLine:
    def __init__(
        self, graph: CallGraph, examples: Sequence[str], statement: str, files: Sequence[str]
    ) -> None:
        """`examples` is what the spec's own cases and the statement type."""
        self._statement, self._files = statement, files
        self._tree = tree = graph.trees[0]
        self._constants = Constants.of(graph, [tree])
        words = [word for each in examples for word in each.split()]
        self._numbers = [int(n) for n in words if re.fullmatch(r"-?\d{1,9}", n, re.ASCII)]
        self._texts = [n for each in examples for n in each.splitlines() if re.search("[a-z]", n)]
        readings = (each for each in find(tree, ast.Assign) if reads_input(each))
        self._variables = [ast.unparse(each.targets[0]) for each in readings]

    def strategy(self, reading: ast.AST, name: str) -> str:
        uses = [
            n for n in find(self._tree, ast.Call) if name in names_in(n) and callee(n) != "print"
        ]
        done = {*names_in(reading), *map(callee, find(reading, ast.Call)), *map(callee, uses)}
        done |= {each for use in uses for each in names_in(use)}
        if self._files and "open" in done:
            return f"st.sampled_from({[*self._files, 'missing.txt']})"
        within = reading if isinstance(reading, ast.Compare) else None
        compared = self.compared_with(name, within)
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

    def secret(self) -> list[int]:
        """The bounds of a number that has to be guessed."""
        for call in (
            n for n in find(self._tree, ast.Call) if callee(n) in ("randint", "randrange")
        ):
            bounds = [getattr(self._value_of(each), "value", None) for each in call.args]
            if len(bounds) == 2 and all(type(each) is int for each in bounds):
                return bounds  # type: ignore[return-value]
        return []

    def compared_with(self, name: str, within: ast.AST | None = None) -> list[object]:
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

    def _menu_options(self, name: str, known: list[str]) -> list[str]:
        """Mostly those that do something, and not the one to stop: or few runs would get far."""
        loops = (each for each in find(self._tree, ast.While) if name in names_in(each, ast.Store))
        tests = [test for loop in loops for test in ways_out(loop)]
        stops = {each for test in tests for each in self.compared_with(name, test)}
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
            if (secret := self.secret())
            else values.integers()
        )

    def _value_of(self, node: ast.expr) -> ast.expr:
        """That of a constant at the top level."""
        assigned = [
            n
            for n in find(self._tree, ast.Assign)
            if ast.unparse(n.targets[0]) == ast.unparse(node)
        ]
        return assigned[0].value if len(assigned) == 1 and assigned[0] in self._tree.body else node
