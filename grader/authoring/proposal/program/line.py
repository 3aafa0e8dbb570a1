"""What one line of a program's input may be, by what the program does with it."""

import ast
from collections.abc import Collection, Mapping, Sequence

from grader.authoring.constants import Constants
from grader.authoring.proposal.program.decisions import Decisions
from grader.authoring.proposal.program.moment import moment_like, time_of_day
from grader.authoring.proposal.program.number import TypedNumbers
from grader.authoring.proposal.program.readings import Reading, Readings
from grader.authoring.proposal.program.relations import Relation
from grader.authoring.proposal.program.stated_ranges import stated_length
from grader.authoring.proposal.program.text import TypedTexts
from grader.code.call_graph import CallGraph
from grader.code.tree import callee, find, names_in


class TypedLine:
    def __init__(
        self,
        graph: CallGraph,
        readings: Readings,
        relations: Mapping[Reading, Relation],
        statement: str,
        files: Sequence[str],
        *,
        is_wide: bool,
    ) -> None:
        self._statement, self._files, self._readings = statement, files, readings
        self._tree, self._relations = graph.trees[0], relations
        self._constants, self._decisions = Constants.of(graph, [self._tree]), Decisions(self._tree)
        self._numbers = TypedNumbers(graph, readings.all, statement, is_wide=is_wide)
        self._texts = TypedTexts(graph, readings.all, statement)

    def strategy(
        self, whole: ast.AST, name: str, call: ast.Call | None = None, drawn: Collection[str] = ()
    ) -> str:
        """`whole` is the code around the call that reads. A loop over `sys.stdin` has no call.

        The strategy may use the variables that are `drawn` before it.
        """
        alone = frozenset([name])
        reading = (call and self._readings.by_call.get(call)) or Reading((), name, (), alone, alone)
        uses = [
            n for n in find(self._tree, ast.Call) if name in names_in(n) and callee(n) != "print"
        ]
        done = {*names_in(whole), *map(callee, find(whole, ast.Call)), *map(callee, uses)}
        done |= {each for use in uses for each in names_in(use)}
        if self._files and "open" in done:
            return f"st.sampled_from({[*self._files, 'missing.txt']})"
        compared = self._decisions.compared_with(
            name, whole if isinstance(whole, ast.Compare) else None
        )
        relation = self._relations.get(reading)
        sign, other = (relation.sign, relation.earlier.name) if relation else ("", "")
        sign = sign if other in drawn else ""
        count = other if sign == "counts" else ""
        found = self._moment(reading, compared) or self._numeric(reading, done, count)
        if found and sign and not count and not self._other_texts(reading, done):
            return f"({found}).filter(lambda this: this {sign} {other})"
        return found or self._texts.strategy(reading, name, done, compared)

    def _moment(self, reading: Reading, compared: list[object]) -> str:
        """Empty if the line is no date and no time."""
        examples = [each for each in reading.examples if each not in compared]
        calls = (each for each in find(self._tree, ast.Call) if callee(each) == "split")
        is_time = self._constants.separator == ":" and self._constants.fields == 2
        is_time = is_time and "int" in self._constants.names and any(map(reading.goes_into, calls))
        return time_of_day() if is_time and not examples else moment_like(examples, self._statement)

    def _numeric(self, reading: Reading, done: set[str], count: str) -> str:
        """Empty if the line is no number, nor a row of them. `count` may name the row's length."""
        number = self._number(reading, done)
        size, separator = self._constants.fields, self._constants.separator
        converted = done | self._constants.names if size else done
        if "split" in done and not converted.isdisjoint(("int", "float")):
            size = size or self._decisions.fields_of(reading.name)
            size = size or (0 if count else stated_length(self._statement, reading))
            sizes = f"min_size={size or count or 1}, max_size={size or count or 6}"
            return f"st.lists(({number}).map(str), {sizes}).map({separator!r}.join)"
        if not done.isdisjoint(("int", "float")):
            others = self._other_texts(reading, done)
            return number + (f" | st.sampled_from({others})" if others else "")
        return ""

    def _number(self, reading: Reading, done: set[str]) -> str:
        decisions, numbers = self._decisions, self._numbers
        if "float" in done and not numbers.is_whole(reading):
            # A statement that says to stop with 0 does not promise that `0.0` will do.
            stops = [
                n for n in map(str, decisions.stops(reading.name)) if n.lstrip("-").isdecimal()
            ]
            floats = numbers.floats(reading)
            return f"({floats}).filter(lambda n: n != {int(stops[0])})" if stops else floats
        if any(n.sign == "counts" and n.earlier == reading for n in self._relations.values()):
            return numbers.lengths(reading)
        if (secret := decisions.secret()) and decisions.is_a_guess(reading):
            return f"st.integers({secret[0]}, {secret[1]})"
        if options := decisions.numbered_options(reading):
            return f"st.sampled_from({options})"
        return numbers.integers(reading)

    def _other_texts(self, reading: Reading, done: set[str]) -> list[str]:
        """For a program that finds out whether it got a number."""
        if done & {"isdigit", "isdecimal", "isnumeric"}:
            return ["x", "1.5", "-1"]
        return ["x", "1.5", ""] if self._decisions.is_tried(reading) else []
