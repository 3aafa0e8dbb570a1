"""Cases for a function."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from grader.authoring.case_makers.protocol import DrawnCase, distinct, with_draws
from grader.authoring.case_makers.recorder import CaseRecorder, Conventions, as_expected, blank_like
from grader.authoring.case_makers.views import RESULT, views_of
from grader.authoring.case_makers.written_files import WrittenFiles, called_twice
from grader.authoring.reference import Steps
from grader.authoring.requirements import allows_any_order, asks_to_keep_arguments
from grader.code import syntax
from grader.code.call_graph import CallGraph
from grader.code.constructs import is_generator
from grader.code.tree import Code, callee, calls_in, find, is_definition, names_in, parameters
from grader.core.errors import SpecError
from grader.core.exercise import Case, Step
from grader.core.expected import Raises, Returns, Tolerance
from grader.core.observation import Raised, Returned
from grader.core.script import Launch
from grader.core.spelling import suggest
from grader.formats.spec.cases import with_reads
from grader.loading.inputs import Input, Key
from grader.sandbox.sandbox import Sandbox
from grader.values import matches, show
from grader.values.literal import is_writable
from grader.values.table import Table, tables_in

_CHANGEABLE = (list, dict, set, Table)
_SAMPLE = 40  # of the inputs, to find out what the reference affects
_ITEMS = 12  # of a generator
_NAN = r"^nan$|np\.array\(\[+np\.nan(\W+np\.nan)*\]+\)"


class FunctionCaseMaker:
    def __init__(
        self,
        recorder: CaseRecorder,
        function: str,
        key: Key,
        blank: Case = Case(),  # noqa: B008
    ) -> None:
        """`blank` has the set-up and the files for a function that no case calls yet."""
        self.subject, self.key, self.doubts = function, key, list[str]()
        self._recorder = recorder.for_function(function)
        exercise, code = recorder.reference.exercise, recorder.code
        spellings = exercise.spellings_of(function)
        uses = [
            (group, case, index, call)
            for group in sorted(exercise.behaviour.groups, key=lambda n: n.name not in spellings)
            for case in group.cases
            for index, step in enumerate(case.steps)
            if step.kind in ("call", "run", "test") and (call := _call_in(step, spellings))
        ]
        path = recorder.reference.folder / "inputs.py"
        if not uses and function not in (group.name for group in exercise.groups):
            advice = suggest(function, code.functions) or "give it a case first"
            raise SpecError(f"CALLS has `{function}`, but no case calls it; {advice}", path)
        steps = [case.steps[index] for _, case, index, _ in uses]
        if any(step.checkers or step.figure for step in steps):
            raise SpecError(f"`{function}` has a checker or a figure; take it out of CALLS", path)
        definition = next(filter(None, map(code.functions.get, spellings)), None)
        tables = [n for step in steps for n in tables_in(getattr(step.expects, "value", None))]
        self._naming = _texts_behind(recorder.reference.graph, spellings)
        self._is_new = not uses
        self._must_keep = not uses and asks_to_keep_arguments(recorder.reference.said_of(function))
        self._group = uses[0][0].name if uses else function
        self._blanks = _by_setup((n.name, case) for n, case, _, _ in uses) or {
            function: blank_like(blank)
        }
        self._views = views_of((case for _, case, _, _ in uses), spellings)
        if not uses and allows_any_order(function, recorder.reference.statement):
            self._views = [f"sorted({RESULT})"] if _gives_a_list(definition) else self._views
        self._files = WrittenFiles(definition, steps)
        has_repeats = any(a[1] is b[1] for a, b in pairwise(uses))
        self._repeats = bool(self._files) and (self._is_new or has_repeats)
        self._parameters = parameters(definition) if definition else []
        self._conventions = Conventions.of(steps)
        self._counts_index = any(each.index for each in tables) if tables else None
        looks = [
            (group.name, index)
            for group, case, at, call in uses
            for index in _looked_at(call, case.steps[at + 1 :], code)
        ]
        # That an argument stays as it is must not cost points in a second group.
        self._watched = {index for group, index in looks if group == self._group}
        self._watched_anywhere = {index for _, index in looks}
        yields = any(each.launch.take is not None for each in steps)
        yields |= is_generator(definition) and self._views == [RESULT]
        self._launch = Launch(take=_ITEMS if yields else None)

    def draw(self, sandbox: Sandbox) -> list[DrawnCase]:
        strategies = self._recorder.strategies
        return self.cases_for(
            sandbox, strategies.draw(sandbox, self.key, self._recorder.count, self._naming)
        )

    def cases_for(self, sandbox: Sandbox, inputs: list[Input]) -> list[DrawnCase]:
        self._note_effects(sandbox, inputs[:: len(inputs) // _SAMPLE + 1])
        return self._recorded(sandbox, self._recorder.repeated(inputs))

    def simpler(self, sandbox: Sandbox, than: DrawnCase) -> Iterator[list[DrawnCase]]:
        strategies = self._recorder.strategies
        inputs = strategies.simpler(
            sandbox, self.key, self._recorder.count, than.recipe, self._naming
        )
        found = self._recorded(sandbox, inputs, than.case.draws)
        yield [each for each in found if each.group == than.group]

    def _note_effects(self, sandbox: Sandbox, inputs: list[Input]) -> None:
        """Decides whether cases check the arguments afterwards, and the output.

        They do for a function without a result, since changing or printing is what that is for.
        """
        watched, conventions = self._watched, self._conventions
        self._watched = every = set(range(max((len(each.value) for each in inputs), default=0)))
        self._conventions = conventions._replace(checks_output=True)
        everything = self._recorded(sandbox, inputs)
        calls = [n for each in everything for n in each.case.steps if n.prints is not None]
        has_result = any(getattr(each.expects, "value", None) is not None for each in calls)
        has_result |= bool(self._files)
        changed = {index for each in everything for index in self._changed(each)}
        watched = watched | (changed & self._watched_anywhere)
        if self._must_keep and not changed:
            watched = every
        if self._is_new or not has_result:
            watched = watched | changed
            prints = any(each.prints for each in calls) and (self._is_new or not changed)
            conventions = conventions._replace(checks_output=conventions.checks_output or prints)
        self._watched, self._conventions = watched, conventions
        self.doubts = [
            f"`{self.subject}` changes its argument `{self._name_of(index)}`, but no case looks at "
            "that afterwards; add one that does, or have your solution work on a copy"
            for index in sorted(changed - watched)
        ]

    def _changed(self, drawn: DrawnCase) -> Iterator[int]:
        after = {step.text: getattr(step.expects, "value", None) for step in drawn.case.steps}
        for index, before in enumerate(drawn.recipe.value):
            name = self._name_of(index)
            if name in after and not matches(after[name], before, Tolerance()):
                yield index

    def _name_of(self, index: int) -> str:
        return "".join(self._parameters[index : index + 1]) or f"argument{index + 1}"

    def _recorded(
        self, sandbox: Sandbox, inputs: Sequence[Input], draws: tuple[float, ...] = ()
    ) -> list[DrawnCase]:
        """Leaves out inputs on which the reference crashes, or gives no literal."""
        found = []
        for group, blank in self._blanks.items():
            asking = [self._asking(blank, each, draws) for each in inputs]
            if self._repeats:
                asking[1::2] = map(called_twice, asking[1::2])
            runs = self._recorder.seen(sandbox, asking)
            where = "" if group == self._group else f" in the group {group}"
            for given, (asked, seen) in zip(inputs, runs, strict=True):
                if case := self._expecting(asked, seen):
                    call = with_draws(case.name, case) + where
                    found.append(DrawnCase(self.subject, call, case, group, given))
        return distinct(found)

    def _asking(self, blank: Case, given: Input, draws: tuple[float, ...]) -> Case:
        """A case that makes the call, and expects nothing yet."""
        values = dict(enumerate(given.value))
        watched = (n for n in sorted(self._watched) if isinstance(values.get(n), _CHANGEABLE))
        names = {index: self._name_of(index) for index in watched}
        passed = ", ".join(names.get(n) or show(values[n]) for n in values) if names else given.text
        views = self._views[:1] if names or self._files else self._views
        calls = (each.replace(RESULT, f"{self.subject}({passed})") for each in views)
        files = self._files.after(given.value)
        steps = (
            *blank.steps,
            *self._recorder.imports_for([given.text]),
            *(Step(kind="run", text=f"{name} = {show(values[n])}") for n, name in names.items()),
            *(Step(kind="call", text=n, launch=self._launch, texts=files) for n in calls),
            *(Step(kind="call", text=name) for name in names.values()),
        )
        name = with_reads(f"{self.subject}({given.text})", given.reads)
        return replace(blank, name=name, steps=steps, draws=draws, reads=given.reads)

    def _expecting(self, case: Case, seen: Steps | None) -> Case | None:
        """The case, expecting what the reference did. None if a spec can't hold that."""
        conventions, steps = self._conventions, []
        if seen is None or len(seen) != len(case.steps):
            return None
        for step, each in zip(case.steps, seen, strict=True):
            is_the_call = step.kind == "call" and not step.text.isidentifier()
            expects: Returns | Raises | None = None
            if isinstance(each.outcome, Returned) and self._is_fair(each.outcome.value, case):
                value = as_expected(each.outcome.value, self._counts_index)
                expects = Returns(value=value, tolerance=conventions.tolerance)
            elif isinstance(each.outcome, Raised) and is_the_call:
                expects = self._recorder.exception(each.outcome, conventions)
                if step.launch.take:  # a generator raises only once it is asked for items
                    step = replace(step, text=f"list({step.text})", launch=Launch())
            if expects is None or each.cut:
                return None
            returns = isinstance(expects, Returns)
            is_read = is_the_call and conventions.checks_output
            is_read &= returns or conventions.checks_output_of_errors
            written = ((n, each.text(n.channel)) for n in step.texts if returns)
            checked = replace(
                step,
                expects=expects,
                prints=each.output if is_read else None,
                matching=conventions.matching,
                texts=tuple(replace(n, text=text) for n, text in written if text is not None),
            )
            steps.append(checked if step.kind == "call" else step)
        return replace(case, steps=tuple(steps))

    def _is_fair(self, value: object, case: Case) -> bool:
        """NaN out of numbers is numpy's way to crash, so such input is hardly meant."""
        if not is_writable(value):
            return False
        is_meant = not self._is_new or "nan" in f"{case.name} {self._recorder.code.source.text}"
        return is_meant or not re.search(_NAN, show(value))


def _by_setup(cases: Iterable[tuple[str, Case]]) -> dict[str, Case]:
    """A blank case for the first group, and for each with a `setup` of its own."""
    found: dict[tuple[str, ...], tuple[str, Case]] = {}
    for group, blank in ((group, blank_like(case)) for group, case in cases):
        setup = tuple(each.text for each in blank.steps if each.kind == "setup")
        if all(group != name for name, _ in found.values()):
            found.setdefault(setup, (group, blank))
    return dict(found.values())


def _texts_behind(graph: CallGraph, spellings: tuple[str, ...]) -> str:
    """Those in a function, its helpers and the globals that they use. Any may name a file."""
    nodes = graph.within(node for name in spellings for node in graph.named(name))
    used = {each.id for each in nodes if isinstance(each, ast.Name)}
    tops = (each for tree in graph.trees for each in tree.body if not is_definition(each))
    nodes.update(
        n for top in tops if used & names_in(top, ast.Store) for n in find(top, ast.Constant)
    )
    return " ".join(str(each.value) for each in nodes if isinstance(each, ast.Constant))


def _call_in(step: Step, spellings: tuple[str, ...]) -> ast.Call | None:
    calls = calls_in(syntax.statements(step.text)) if any(n in step.text for n in spellings) else ()
    return next((call for call in calls if callee(call) in spellings), None)


def _looked_at(call: ast.Call, later: tuple[Step, ...], code: Code) -> list[int]:
    """The positions of the arguments that the steps right after a call inspect."""
    seen: set[str] = set()
    for step in later:
        look = syntax.expression(step.text)
        if step.kind != "call" or look is None or not names_in(look).isdisjoint(code.functions):
            break
        seen |= names_in(look)
    return [index for index, each in enumerate(call.args) if getattr(each, "id", None) in seen]


def _gives_a_list(function: ast.FunctionDef | None) -> bool:
    """As far as its text tells. The order of a set or a dictionary is free already."""
    nodes = list(ast.walk(function)) if function else []
    has_other = any(isinstance(each, ast.Dict | ast.DictComp | ast.SetComp) for each in nodes)
    is_named = not {"append", "list", "sorted"}.isdisjoint(map(callee, nodes))
    returned = (each.value for each in nodes if isinstance(each, ast.Return))
    is_sure = any(isinstance(n, ast.ListComp) or callee(n) in ("list", "sorted") for n in returned)
    return is_sure or (is_named and not has_other)
