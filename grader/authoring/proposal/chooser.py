"""Choose a strategy for each parameter, by its hint, its examples, and how it is used."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from grader.authoring.case_makers.members import (
    REFLECTED,
    ReferenceClass,
    classes_in,
)
from grader.authoring.case_makers.recorder import CaseRecorder
from grader.authoring.constants import Constants
from grader.authoring.promises import Promises, promises_about
from grader.authoring.proposal import strategies
from grader.authoring.proposal.data_files import DataFiles
from grader.authoring.proposal.guess_tester import GuessTester
from grader.authoring.proposal.records import keys_looked_up, like_records
from grader.authoring.proposal.shapes import vocabularies
from grader.authoring.proposal.targets import Examples, Parameter, Target, doctests_of
from grader.authoring.proposal.usage import NameUsage, other_structures
from grader.authoring.proposal.values import Values, sampled
from grader.authoring.reference import Reference
from grader.authoring.requirements import names_an_option
from grader.authoring.stated_calls import stated_calls
from grader.authoring.statement import example_calls
from grader.code.names import defined_at_top
from grader.code.openings import Opening, openings_in, opens_a_file
from grader.code.tree import callee, defined_in, find, is_definition, names_in
from grader.core.exercise import Case
from grader.sandbox.sandbox import Sandbox
from grader.values import show
from grader.values.literal import evaluate_literal, is_writable

_MOST_EXAMPLES = 12


class StrategyChooser:
    def __init__(
        self,
        sandbox: Sandbox,
        reference: Reference,
        blank: Case,
        files: DataFiles,
        *,
        only_if_told: bool,
    ) -> None:
        self._files, self._only_if_told = files, only_if_told
        self._prepared = {name for step in blank.steps for name in defined_at_top(step.text)}
        self._reference, self.graph = reference, reference.graph
        self.classes = classes_in(self.graph)
        doctests = (text for each in self.graph.trees for text in doctests_of(each))
        functions = (each for tree in self.graph.trees for each in defined_in(tree).values())
        calls = (n for each in functions for n in stated_calls(sandbox, reference, each, blank))
        stated = map(ast.unparse, (*calls, *example_calls(reference.statement)))
        self._examples = Examples((*reference.asking_code, *stated, *doctests, *self._own_calls()))
        self._usage = NameUsage(self.graph, self.classes)
        self._tester = GuessTester(sandbox, CaseRecorder(reference, 0), blank, self._sample_of)
        self._hints: dict[str, list[str]] = {}  # by label; empty while they are worked out
        # The classes that are under way, since one may take an object of its own kind.
        self._building: list[str] = []
        self._sampling: list[str] = []
        self.imported: dict[str, None] = {}  # the classes that the strategies name
        self.guessed: list[str] = []  # as in `f(n: int)`

    def _own_calls(self) -> Iterator[str]:
        """Where the solution tries itself out."""
        statements = (n for each in self.graph.trees for n in each.body)
        yield "\n".join(ast.unparse(n) for n in statements if not is_definition(n))

    def for_parameters(self, target: Target, *, is_entry: bool = False) -> list[str] | None:
        """None if it can't be told what one of the parameters takes."""
        hints, shown = self._hints_for(target), self._examples.given_to(target)
        shown = [
            [*own, *self._texts_for_namesakes(target, parameter)] if hint == "str" else own
            for parameter, hint, own in zip(target.parameters, hints, shown, strict=False)
        ]
        given = list(zip(target.parameters, hints, shown, strict=False))
        # In a sequence, an argument that is missing at the end is another object of the class.
        while is_entry and given and self._is_another(target, *given[-1][:2]):
            given.pop()
        found = []
        for index, (parameter, hint, examples) in enumerate(given):
            if parameter.default and not examples and self._is_private(target, parameter):
                break
            if strategy := self._strategy(target, index, hint, examples):
                found.append(strategy)
            elif parameter.default is None:
                return None
            else:
                break
        return found

    def _is_private(self, target: Target, parameter: Parameter) -> bool:
        """A recursion hands it on, as it does a `memo`, and students are not asked for it."""
        node, said = target.member.node, self._reference.said_of(target.member.name)
        calls = (n for n in find(node, ast.Call) if callee(n) == node.name) if node else ()
        is_recursive = any(len(n.args) + len(n.keywords) > target.needed for n in calls)
        return is_recursive and not names_an_option(parameter.name, said)

    def takes_only_numbers(self, target: Target) -> bool:
        return {*self._hints_for(target)} in ({"int"}, {"float"}, {"int", "float"})

    def _reads_a_file(self, target: Target) -> bool:
        return any(map(opens_a_file, self.graph.within(target.bodies)))

    def _file_names(
        self, openings: list[Opening], stated: list[str], *, is_path: bool
    ) -> list[str] | None:
        """None if the parameter does not name a file."""
        shown = self._files.names(like=stated)
        if openings and all(each.is_for_writing for each in openings) and not shown:
            return [*dict.fromkeys((*stated, "out.txt", "result.txt"))][:2]
        if not (names := shown or (self._files.names() if is_path or openings else [])):
            return [] if is_path else None
        return [*names, "missing.txt"] if self._files.may_be_missing else names

    def _texts_for_namesakes(self, target: Target, parameter: Parameter) -> Iterator[ast.expr]:
        """So that `lend(title)` is often given a title with which a `Book` was made."""
        for cls in self.classes.values() if target.cls else ():
            for other in (Target(cls.member(name), cls) for name in ("__init__", *cls.public)):
                for each, shown in zip(
                    other.parameters, self._examples.given_to(other), strict=True
                ):
                    if each.name == parameter.name:
                        yield from (n for n in shown if type(getattr(n, "value", None)) is str)

    def _is_another(self, target: Target, parameter: Parameter, hint: str) -> bool:
        is_method = target.member.name != "__init__" and not target.member.is_static
        is_own = target.cls is not None and hint.strip("'\"") in (target.cls.name, "Self")
        return is_method and is_own and parameter.default is None

    def _strategy(
        self, target: Target, index: int, hint: str, examples: list[ast.expr]
    ) -> str | None:
        if like := next(filter(None, map(strategies.like_table, examples)), None):
            return like
        if hint in ("path", "str"):
            stated = [each for each in _literals(examples) if isinstance(each, str)]
            files = self._file_names(_openings_of(target, index), stated, is_path=hint == "path")
            if files and target.cls:  # nothing is drawn from FILES for a class
                files = [each for each in files if each not in self._files.made_up]
            if files is not None:
                return f"st.sampled_from({files})" if files else None
        parameter, node, literals = (
            target.parameters[index],
            target.member.node,
            _literals(examples),
        )
        in_files = self._files.values_like(literals) if self._reads_a_file(target) else []
        if hint == "str" and in_files:
            ignores_case = node and re.search(r"\.(lower|upper|casefold)\(", ast.unparse(node))
            capitals = [str(literals[0]).upper()] if ignores_case else []
            return sampled({*map(str, (*in_files, *literals, *capitals))})[0]
        literals += in_files if hint in ("int", "float") else []
        usual = _literals([parameter.default]) if parameter.default and hint == "float" else []
        values = Values(
            Constants.of(self.graph, target.bodies).for_parameter(self.graph, node, parameter.name),
            shown=[*literals, *usual],
            may_be_negative=(parameter.hint is not None and not literals) or "[" in hint,
            is_taken_apart=bool(
                node and self._usage.has_texts_taken_apart(parameter.name, hint, node, target.cls)
            ),
            may_be_a_key=any("dict" in each.lower() for each in self._hints_for(target)),
            may_lack_a_key=bool(node and f"{parameter.name}.get(" in ast.unparse(node)),
            promises=self._promises(target, parameter),
            vocabularies=vocabularies(list(map(_literals, self._examples.given_to(target)))),
        )
        if hint == "int":
            least = self._tester.least(self._call(target), self._hints_for(target), index)
            values = values._replace(least=least)
        strategy = self._for_records(target, literals, values)
        strategy = strategy or strategies.ForHints(values, self._of_class).strategy(hint)
        is_sorted = values.promises.is_sorted or _is_sorted(target, index, literals)
        if strategy and hint.lower() in ("list", "list[int]", "list[float]") and is_sorted:
            strategy += ".map(sorted)"
        # What a strategy may not get to: a table or a board, or a value of another type.
        rare = [n for n in literals if type(n).__name__ != hint or not isinstance(n, int | str)]
        texts = sorted(dict.fromkeys(map(show, rare)), key=len)[:_MOST_EXAMPLES]
        listed = f"st.sampled_from([{', '.join(texts)}])" if texts else ""
        return " | ".join(filter(None, (strategy, listed)))

    def condition_for(self, target: Target, count: int) -> str:
        """On so many arguments together: a number that may not pass the length of another."""
        hints = self._hints_for(target)[:count]
        sized = [at for at, each in enumerate(hints) if re.match("(?i)str|list|tuple", each)]
        for at, parameter in enumerate(target.parameters[:count] if sized else ()):
            if hints[at] == "int" and self._promises(target, parameter).is_within_length:
                return f".filter(lambda given: given[{at}] <= len(given[{sized[0]}]))"
        return ""

    def _promises(self, target: Target, parameter: Parameter) -> Promises:
        node, names = target.member.node, [each.name for each in target.parameters]
        subjects = [target.member.name]
        if target.cls and target.member.name == "__init__":  # its base may describe a parameter
            subjects = [each.name for each in self.graph.lineage(target.cls.node)]
        said = (node and ast.get_docstring(node)) or "", *map(self._reference.said_of, subjects)
        return promises_about(parameter.name, names, "\n\n".join(said))

    def _for_records(self, target: Target, examples: list[Any], values: Values) -> str | None:
        fields = set(keys_looked_up(self.graph.within(target.bodies)))
        compared = [each for each in values.constants.compared if each not in fields]
        constants = values.constants._replace(compared=compared)

        def plain(shown: list[Any]) -> str | None:
            # Few texts, so that two records often have the same.
            own = Values(constants, shown, is_taken_apart=False)
            return strategies.ForHints(own, self._of_class).strategy(strategies.hint_for_all(shown))

        return like_records(examples, fields, plain)

    def _hints_for(self, target: Target) -> list[str]:
        if target.label not in self._hints:
            self._hints[target.label] = []
            known = zip(target.parameters, self._examples.given_to(target), strict=True)
            guesses = [self._guesses(target, *each) for each in known]
            self._hints[target.label] = hints = self._tested(target, guesses)
            told = zip(target.parameters, hints, guesses, strict=True)
            if unsure := [f"{n.name}: {hint}" for n, hint, options in told if options[1:]]:
                self.guessed.append(
                    f"{target.label}({', '.join(unsure).replace(': char', ': str')})"
                )
        return self._hints[target.label]

    def _tested(self, target: Target, guesses: list[list[str]]) -> list[str]:
        hints = self._tester.best(call := self._call(target), guesses)
        others = [
            other_structures(hint) if options[1:] else options
            for hint, options in zip(hints, guesses, strict=True)
        ]
        has_collection = any("[" in each[0] for each in others if each[1:])
        # With packages, each try would cost a process.
        if not has_collection or self._reference.exercise.packages:
            return hints
        loops = find(target.member.node, ast.For) if target.member.node else ()
        bodies = {each.body[0].lineno for each in loops if callee(each.iter) != "range"}
        return self._tester.furthest(call, hints, others, bodies)

    def _guesses(self, target: Target, parameter: Parameter, examples: list[ast.expr]) -> list[str]:
        if parameter.hint:
            return [ast.unparse(parameter.hint)]
        shown = (*examples, *filter(None, [parameter.default]))
        hints = Counter(filter(None, (strategies.hint_of(n, self.classes) for n in shown)))
        if hints or not target.member.node:
            return [
                "float"
                if {"int", "float"} <= {*hints}
                else max(hints or ["int"], key=hints.__getitem__)
            ]
        if target.member.name in REFLECTED:  # Python calls it only with something of another type
            return ["int"]
        # What the spec's `given` makes may be of any type, and a guess would fail right solutions.
        if self._only_if_told or any(names_in(each) & self._prepared for each in examples):
            return ["Unknown"]
        guesses = self._usage.guesses(parameter.name, target.member.node, target.cls)
        if self._promises(target, parameter).is_whole:
            return list(dict.fromkeys("int" if each == "float" else each for each in guesses))
        return guesses

    def _call(self, target: Target) -> Any:
        is_on_object = target.cls and target.member.name != "__init__"
        making = self._sample_of(target.cls.name, 0) if target.cls and is_on_object else ""
        return partial(target.call, making=making)

    def _sample_of(self, name: str, round: int) -> str:
        if not (cls := self.classes.get(name)) or name in self._sampling:
            return "None" if cls else ""
        hints = self._hints_for(constructor := _constructor_of(cls))
        self._sampling.append(name)
        sample = constructor.call(self._tester.samples(hints, round), "")
        self._sampling.pop()
        return sample

    def _of_class(self, name: str) -> str | None:
        """A notebook can't be imported."""
        cls = self.classes.get(name)
        if not cls or name in self._building or self._reference.solution.main.cells:
            return None
        if any("Enum" in ast.unparse(each) for each in cls.node.bases):
            self.imported[name] = None
            return f"st.sampled_from({name})"
        self._building.append(name)
        parts = self.for_parameters(_constructor_of(cls))
        self._building.pop()
        self.imported |= {name: None} if parts is not None else {}
        return None if parts is None else f"st.builds({', '.join((name, *parts))})"


def _constructor_of(cls: ReferenceClass) -> Target:
    return Target(cls.member("__init__"), cls)


def _literals(examples: list[ast.expr]) -> list[Any]:
    found: list[Any] = []
    for each in examples:
        with suppress(ValueError):
            found += filter(is_writable, [evaluate_literal(each)])
    return found


def _is_sorted(target: Target, index: int, examples: list[Any]) -> bool:
    if re.search("binary|binair|bisect", target.label) or "sorted" in target.parameters[index].name:
        return True
    node = target.member.node
    if "merge" in target.label and node and find(node, ast.While):
        return "sort" not in ast.unparse(node)
    numbers = [n for n in examples if type(n) is list and n[2:] and {*map(type, n)} == {int}]
    is_search = re.search("search|zoek|merge|find", target.label)
    return bool(numbers and is_search) and all(each == sorted(each) for each in numbers)


def _openings_of(target: Target, index: int) -> list[Opening]:
    """Where a function opens the file that this parameter names."""
    node, name = target.member.node, target.parameters[index].name
    every = openings_in(node) if node and not target.cls else ()
    return [each for each in every if each.variable == name]
