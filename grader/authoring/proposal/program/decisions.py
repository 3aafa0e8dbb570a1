"""What a program compares the lines that it reads with."""

import ast

from grader.authoring.proposal.program.readings import Reading
from grader.code.tree import ORDERINGS, callee, find, names_in, ways_out

_ANY_ERROR = ast.Name("Exception", ast.Load())


class Decisions:
    def __init__(self, tree: ast.Module) -> None:
        self._tree = tree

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

    def stops(self, name: str) -> list[object]:
        """The values that end a loop which reads this variable."""
        loops = (each for each in find(self._tree, ast.While) if name in names_in(each, ast.Store))
        tests = (n for loop in loops for test in ways_out(loop) for n in find(test, ast.Compare))
        equalities = (each for each in tests if not isinstance(each.ops[0], ORDERINGS))
        return [each for test in equalities for each in self.compared_with(name, test)]

    def secret(self) -> list[int]:
        """The bounds of a number that has to be guessed."""
        for call in (
            n for n in find(self._tree, ast.Call) if callee(n) in ("randint", "randrange")
        ):
            bounds = [getattr(self._value_of(each), "value", None) for each in call.args]
            if len(bounds) == 2 and all(type(each) is int for each in bounds):
                return bounds  # type: ignore[return-value]
        return []

    def is_a_guess(self, reading: Reading) -> bool:
        """Whether it is compared with something other than a constant."""
        tests = (n for n in find(self._tree, ast.Compare) if not find(n, ast.Constant))
        sides = (side for each in tests for side in (each.left, *each.comparators))
        return any(map(reading.is_held_by, sides)) or not reading.name

    def has_a_last_resort(self, name: str) -> bool:
        """Whether the code has a thought for a choice that is not on the menu."""
        tests = [each for each in find(self._tree, ast.If) if name in names_in(each.test)]
        has_else = any(each.orelse and each.orelse[0] not in tests for each in tests)
        is_looked_up = any(find(each.test, ast.NotIn) for each in tests)
        return has_else or is_looked_up or bool(find(self._tree, ast.MatchAs))

    def numbered_options(self, reading: Reading) -> list[int]:
        """Of a menu, whose choice is a number that is only compared. Not the one to stop."""
        name, stops = reading.name, self.stops(reading.name)
        uses = self._uses_of(name)
        tests = (n for n in find(self._tree, ast.Compare) if not isinstance(n.ops[0], ORDERINGS))
        if not (stops and {*uses} <= {each.left for each in tests}):
            return []
        shown = (int(each) for each in reading.examples if each.isdecimal())
        options = {n for n in (*self.compared_with(name), *shown) if type(n) is int} - {*stops}
        is_refused = self.has_a_last_resort(name) and options <= {*self.compared_with(name)}
        return sorted(options) + ([max(options) + 7] if options and is_refused else [])

    def fields_of(self, name: str) -> int:
        """How many items a list has, if they are only taken by their position. Or else 0."""
        uses = self._uses_of(name)
        taken = [n.slice for n in find(self._tree, ast.Subscript) if n.value in uses]
        positions = [each.value for each in taken if isinstance(each, ast.Constant)]
        numbers = [each for each in positions if isinstance(each, int)]
        return max(numbers) + 1 if uses and len(numbers) == len(uses) else 0

    def is_tried(self, reading: Reading) -> bool:
        """Whether the code is ready for a line that is no number."""
        for attempt in find(self._tree, ast.Try):
            caught = {n for each in attempt.handlers for n in names_in(each.type or _ANY_ERROR)}
            if caught & {"ValueError", "Exception"} and any(map(reading.goes_into, attempt.body)):
                return True
        return False

    def _uses_of(self, name: str) -> list[ast.Name]:
        return [n for n in find(self._tree, ast.Name) if n.id == name and type(n.ctx) is ast.Load]

    def _value_of(self, node: ast.expr) -> ast.expr:
        """That of a constant at the top level."""
        assigned = [
            n
            for n in find(self._tree, ast.Assign)
            if ast.unparse(n.targets[0]) == ast.unparse(node)
        ]
        return assigned[0].value if len(assigned) == 1 and assigned[0] in self._tree.body else node
