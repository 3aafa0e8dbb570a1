"""The part of an `inputs.py` that is about a program's input."""

from collections.abc import Sequence
from itertools import compress

from grader.authoring.proposal.edges import EdgeFinder, as_values
from grader.authoring.proposal.program.line import TypedLine
from grader.authoring.proposal.program.loose import is_hard_to_satisfy, loose_strategy
from grader.authoring.proposal.program.order import StdinStrategy
from grader.authoring.proposal.program.readings import Readings
from grader.authoring.proposal.program.relations import relations_in
from grader.authoring.reference import Reference
from grader.authoring.stated_runs import stated_runs
from grader.core.exercise import Case
from grader.sandbox.sandbox import Sandbox

_MOST_EXAMPLES = 40
_EDGES = """\
# On these, a value that is worked out is on a bound, or just beside it.
edges = st.sampled_from({})
STDIN = typed() | edges
"""


class ProgramInput:
    def __init__(
        self, sandbox: Sandbox, reference: Reference, blank: Case, files: Sequence[str]
    ) -> None:
        self._sandbox, self._reference, self._files = sandbox, reference, files
        self._graph = reference.graph
        own = (n.stdin for case in reference.exercise.cases for n in case.steps if n.stdin)
        self._examples = [*own, *stated_runs(sandbox, reference, blank)]
        shown = self._examples[:_MOST_EXAMPLES]
        self._statement = reference.said_of_program
        self._readings = readings = Readings(sandbox, reference, self._graph, blank, shown)
        self._relations = relations_in(self._statement, readings.all, readings.in_examples)

    def loose(self) -> str:
        return loose_strategy(self._graph, [*self._examples, *self._files])

    def in_its_order(self) -> str:
        if is_hard_to_satisfy(self._graph.trees[0]):
            return self.loose()
        finder = EdgeFinder(self._reference, self._graph)
        if not (finder.is_needed and finder.is_possible):
            return self._typed(is_wide=finder.is_needed) + "STDIN = typed()\n"
        example = as_values("".join(self._examples[:1]))
        for is_wide in (False, True):
            typed = self._typed(is_wide=is_wide)
            edges = finder.edges(self._sandbox, f"{typed}STDIN = typed()\n", example)
            if not edges.is_one_sided:
                break
        runs = self._readings.typed_in(["".join(f"{n}\n" for n in each) for each in edges.inputs])
        are_valid = (all(each.holds_in(run) for each in self._relations.values()) for run in runs)
        listed = list(map(list, compress(edges.inputs, are_valid)))
        return typed + (_EDGES.format(listed) if listed else "STDIN = typed()\n")

    def _typed(self, *, is_wide: bool) -> str:
        line = TypedLine(
            self._graph,
            self._readings,
            self._relations,
            self._statement,
            self._files,
            is_wide=is_wide,
        )
        return f"\n{StdinStrategy(self._graph, line).source()}\n\n"
