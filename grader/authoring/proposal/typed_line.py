"""What one line of a program's input may be, by what the program does with it."""

import ast
from collections.abc import Mapping, Sequence

from grader.authoring.constants import Constants
from grader.authoring.promises import promises_about
from grader.authoring.proposal.readings import Reading
from grader.authoring.proposal.texts import Texts
from grader.authoring.proposal.typed_number import TypedNumbers
from grader.authoring.proposal.values import Values
from grader.code.call_graph import CallGraph
from grader.code.tree import callee, find, names_in, ways_out

_ANSWERS = (("yes", "no"), ("y", "n"), ("ja", "nee"), ("j", "n"), ("Y", "N"), ("J", "N"))


class TypedLine:
    def __init__(
        self,
        graph: CallGraph,
        readings: Mapping[ast.Call, Reading],
        statement: str,
        files: Sequence[str],
        *,
        is_wide: bool,
    ) -> None:
        self._statement, self._files, self._readings = statement, files, readings
        self._graph, self._tree = graph, graph.trees[0]
        self._constants = Constants.of(graph, [self._tree])
        distinct = list(dict.fromkeys(readings.values()))
        self._numbers = TypedNumbers(graph, distinct, statement, is_wide=is_wide)
        self._variables = [each.name for each in distinct if each.name]

    def strategy(self, whole: ast.AST, name: str, call: ast.Call | None = None) -> str:
        """`whole` is the code around the call that reads. A loop over `sys.stdin` has no call."""
        alone = frozenset([name])
        reading = (call and self._readings.get(call)) or Reading((), name, (), alone, alone)
        uses = [
            n for n in find(self._tree, ast.Call) if name in names_in(n) and callee(n) != "print"
        ]
        done = {*names_in(whole), *map(callee, find(whole, ast.Call)), *map(callee, uses)}
        done |= {each for use in uses for each in names_in(use)}
        if self._files and "open" in done:
            return f"st.sampled_from({[*self._files, 'missing.txt']})"
        compared = self.compared_with(name, whole if isinstance(whole, ast.Compare) else None)
        return self._numeric(reading, done) or self._text(reading, name, done, compared)

    def _numeric(self, reading: Reading, done: set[str]) -> str:
        """Empty if the line is no number, nor a row of them."""
        secret = self.secret()
        if "float" in done:
            number = self._numbers.floats(reading)
            # A statement that says to stop with 0 does not promise that `0.0` will do.
            if stops := [each for each in self._stops(reading.name) if type(each) is int]:
                number = f"({number}).filter(lambda n: n != {stops[0]})"
        elif secret and self._is_a_guess(reading):
            number = f"st.integers({secret[0]}, {secret[1]})"
        else:
            number = self._numbers.integers(reading)
        size, separator = self._constants.fields, self._constants.separator
        converted = done | self._constants.names if size else done
        if "split" in done and not converted.isdisjoint(("int", "float")):
            if separator == ":" and size == 2:  # a time
                return "st.times().map(lambda time: f'{time:%H:%M}')"
            sizes = f"min_size={size or 1}, max_size={size or 6}"
            return f"st.lists(({number}).map(str), {sizes}).map({separator!r}.join)"
        if not done.isdisjoint(("int", "float")):
            is_guarded = any(each.handlers for each in find(self._tree, ast.Try))
            others = ["x", "1.5", ""] if is_guarded else []
            others = ["x", "1.5", "-1"] if done & {"isdigit", "isdecimal", "isnumeric"} else others
            return number + (f" | st.sampled_from({others})" if others else "")
        return ""

    def _text(self, reading: Reading, name: str, done: set[str], compared: list[object]) -> str:
        known = [each for each in compared if type(each) is str]
        if known and (pair := next((each for each in _ANSWERS if {*known} <= {*each}), None)):
            return f"st.sampled_from({list(pair)})"
        if known and all(each.isdigit() and each[1:] for each in known):  # a code, such as a PIN
            others = known[0][::-1], "1" * len(known[0]), str(int(known[0]))
            return f"st.sampled_from({list(dict.fromkeys((*known, *others)))})"
        if options := self._menu_options(reading, known):
            return f"st.sampled_from({options})"
        is_plain = bool(known) or not self._is_taken_apart(name, done)
        is_kept = is_plain and not name
        calls = (each for each in self._graph.source_of if isinstance(each, ast.Call))
        constants = self._constants._replace(
            compared=known or ([] if is_kept else self._constants.compared),
            names={callee(n) for n in calls if reading.goes_into(n) or not reading.name},
        )
        texts = [each for each in reading.examples if each not in self._constants.compared]
        shown = texts or (["?"] if known[1:] else [])
        promises = promises_about(name, self._variables, self._statement)
        values = Values(constants, shown, is_taken_apart=not is_plain, promises=promises)
        return Texts(values).strategy()

    def _is_a_guess(self, reading: Reading) -> bool:
        """Whether it is compared with something other than a constant."""
        tests = (n for n in find(self._tree, ast.Compare) if not find(n, ast.Constant))
        sides = (side for each in tests for side in (each.left, *each.comparators))
        return any(map(reading.is_held_by, sides)) or not reading.name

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

    def _stops(self, name: str) -> list[object]:
        """What a loop that reads this variable stops at."""
        loops = (each for each in find(self._tree, ast.While) if name in names_in(each, ast.Store))
        tests = (test for loop in loops for test in ways_out(loop))
        return [each for test in tests for each in self.compared_with(name, test)]

    def _menu_options(self, reading: Reading, known: list[str]) -> list[str]:
        """Mostly those that do something, and not the one to stop: or few runs would get far."""
        stops = self._stops(reading.name)
        # An `else` may stand for the last option, which only an example shows.
        unlisted = [each for each in reading.examples if each.lower() not in map(str.lower, known)]
        options = [each for each in dict.fromkeys(known) if each not in stops]
        if not (stops and options and (options[1:] or unlisted)) or self._constants.separator:
            return []
        minds_case = not self._constants.names.isdisjoint(("lower", "upper", "casefold"))
        other_case = [each.swapcase() for each in options] if minds_case else options
        return [*options, *other_case, *(unlisted or ["?"])]

    def _is_taken_apart(self, name: str, done: set[str]) -> bool:
        if not name and done.isdisjoint(("split", "lower", "upper", "len")) and "append" in done:
            return False  # it is only kept, as in `tasks.append(input())`
        parts = (*find(self._tree, ast.Subscript), *find(self._tree, ast.comprehension))
        heads = (*parts, *(each.iter for each in find(self._tree, ast.For)))
        is_handled = done - {"input", "strip", "print", "append", name}
        return bool(is_handled) or any(name in names_in(each) for each in heads)

    def _value_of(self, node: ast.expr) -> ast.expr:
        """That of a constant at the top level."""
        assigned = [
            n
            for n in find(self._tree, ast.Assign)
            if ast.unparse(n.targets[0]) == ast.unparse(node)
        ]
        return assigned[0].value if len(assigned) == 1 and assigned[0] in self._tree.body else node
