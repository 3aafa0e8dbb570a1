"""A strategy for a text that a program reads: a choice, a name or a sentence."""

import ast
import re
from collections.abc import Sequence

from grader.authoring.constants import Constants
from grader.authoring.promises import promises_about
from grader.authoring.proposal.program.decisions import Decisions
from grader.authoring.proposal.program.readings import Reading
from grader.authoring.proposal.texts import Texts
from grader.authoring.proposal.values import Values
from grader.code.call_graph import CallGraph
from grader.code.tree import callee, find, names_in

_ANSWERS = (("yes", "no"), ("y", "n"), ("ja", "nee"), ("j", "n"), ("Y", "N"), ("J", "N"))
_KEEPING = ("append", "add", "get", "setdefault", "remove")  # these take a text as a whole
_OF_AN_EMPTY_LINE = r"(?i)\b(empty|blank|nothing|enter\b(?! \w)|leeg|lege|niets)"


class TypedTexts:
    def __init__(self, graph: CallGraph, readings: Sequence[Reading], statement: str) -> None:
        self._graph, self._tree, self._statement = graph, graph.trees[0], statement
        self._constants, self._decisions = Constants.of(graph, [self._tree]), Decisions(self._tree)
        self._variables = [each.name for each in readings if each.name]

    def strategy(self, reading: Reading, name: str, done: set[str], compared: list[object]) -> str:
        """`done` has the functions that get the line, and `compared` what it is compared with."""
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
        taken = {
            n
            for each in self._variables
            if each != name
            for n in self._decisions.compared_with(each)
        }
        looked_up = [] if is_kept else [n for n in self._constants.compared if n not in taken]
        constants = self._constants._replace(
            compared=known or looked_up,
            names={callee(n) for n in calls if reading.goes_into(n) or not reading.name},
        )
        texts = [each for each in reading.examples if each not in self._constants.compared]
        shown = texts or (["?"] if known[1:] else [])
        promises = promises_about(name, self._variables, self._statement)
        if self._statement and not re.search(_OF_AN_EMPTY_LINE, self._statement):
            promises = promises._replace(is_never_empty=True)
        values = Values(constants, shown, is_taken_apart=not is_plain, promises=promises)
        return Texts(values).strategy()

    def _menu_options(self, reading: Reading, known: list[str]) -> list[str]:
        """Mostly those that do something, and not the one to stop: or few runs would get far."""
        stops = self._decisions.stops(reading.name)
        # An `else` may stand for the last option, which only an example shows.
        unlisted = [each for each in reading.examples if each.lower() not in map(str.lower, known)]
        options = [each for each in dict.fromkeys(known) if each not in stops]
        if not (stops and options and (options[1:] or unlisted)) or self._constants.separator:
            return []
        minds_case = not self._constants.names.isdisjoint(("lower", "upper", "casefold"))
        other_case = [each.swapcase() for each in options] if minds_case else options
        is_refused = self._decisions.has_a_last_resort(reading.name) or not self._statement
        # A student may read a numbered choice with `int`.
        unknown = str(max(map(int, known)) + 7) if all(map(str.isdecimal, known)) else "?"
        return [*options, *other_case, *(unlisted or ([unknown] if is_refused else []))]

    def _is_taken_apart(self, name: str, done: set[str]) -> bool:
        if not name and done.isdisjoint(("split", "lower", "upper", "len")) and "append" in done:
            return False  # it is only kept, as in `tasks.append(input())`
        parts = (
            *(n.value for n in find(self._tree, ast.Subscript)),
            *find(self._tree, ast.comprehension),
        )
        heads = (*parts, *(each.iter for each in find(self._tree, ast.For)))
        kept_in = {
            ast.unparse(n.value) for n in find(self._tree, ast.Attribute) if n.attr in _KEEPING
        }
        is_handled = done - {"input", "strip", "print", name, *_KEEPING, *kept_in}
        return bool(is_handled) or any(name in names_in(each) for each in heads)
