"""Write an `inputs.py` from type hints, examples, and what the reference does with its input."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader.authoring.case_makers.members import (
    ALWAYS_ASKED,
    Member,
    classes_in,
)
from grader.authoring.case_makers.recorder import blank_like
from grader.authoring.case_makers.used_members import members_used_by, mentions
from grader.authoring.proposal import strategies
from grader.authoring.proposal.chooser import StrategyChooser
from grader.authoring.proposal.data_files import DataFiles
from grader.authoring.proposal.edges import EdgeFinder
from grader.authoring.proposal.program.whole import ProgramInput
from grader.authoring.proposal.targets import Target
from grader.authoring.reference import Reference
from grader.code.prompts import reads_input
from grader.code.tree import defined_in
from grader.core.exercise import Case
from grader.sandbox.sandbox import Sandbox

_HEADING = '"""Valid input. This is a guess: make it fit the statement."""\n\n'
_SAMPLES = "SAMPLES = {}  # hidden cases that `generate` adds for each, beyond what mutants need\n"
_A_NUMBER, _ANOTHER_TYPE = "st.tuples(st.integers(-10, 20))", "st.just((1,))"
_WIDTH = 100


class Wanted(NamedTuple):
    """What the file should have a strategy for."""

    functions: Sequence[str] = ()
    classes: Sequence[tuple[str, Sequence[str]]] = ()  # each with its members
    has_program: bool = False  # that reads its input
    is_program: bool = False  # also if it only reads files
    is_input_loose: bool = False  # following how the program reads it gave no cases
    failed: Sequence[str] = ()  # whose guess gave no cases, and is kept as a comment to mend
    only_if_told: bool = False  # by type hints or examples
    blank: Case = Case()  # with the data files


class Proposal(NamedTuple):
    text: str
    drawn: list[str]  # the functions, classes and `Class.member`s that have a strategy
    guessed: list[str]  # each parameter whose type nothing told, as in `f(n: int)`
    varied: dict[str, str]  # each data file whose contents are drawn, with the name that those get

    def draws_any(self, wanted: Wanted) -> bool:
        return bool(self.drawn or wanted.has_program or (self.varied and wanted.is_program))


def wanted_by(reference: Reference) -> Wanted:
    """What the spec's own cases ask for, and a drawn case can ask too."""
    cases, graph = reference.exercise.behaviour.cases, reference.graph
    steps = [step for case in cases for step in case.steps]
    special = "\n".join(n.text for n in steps if n.checkers or n.figure or n.launch.stdin)
    called = "\n".join(each.text for each in steps if each.kind != "program")
    asking = reference.asking_code
    defined = [name for each in graph.trees for name in defined_in(each)]
    functions = [n for n in defined if re.search(rf"\b{n}\(", called) and not mentions(n, special)]
    used = {*members_used_by(asking), *ALWAYS_ASKED}
    classes = [
        (each.name, [name for name in each.public if name in used])
        for each in classes_in(graph).values()
        if each.is_plain and re.search(rf"(?<!class )\b{each.name}[(.]", "\n".join(asking))
    ]
    programs = [each for each in steps if each.kind == "program"]
    can_draw = bool(programs) and not any(n.checkers or n.figure for n in programs)
    return Wanted(
        list(dict.fromkeys(functions)),
        classes,
        has_program=can_draw and any(each.stdin for each in programs),
        is_program=can_draw,
        blank=blank_like((*cases, Case())[0]),
    )


def propose(sandbox: Sandbox, reference: Reference, wanted: Wanted) -> Proposal:
    return _Proposer(sandbox, reference, wanted).proposal()


class _Proposer:
    def __init__(self, sandbox: Sandbox, reference: Reference, wanted: Wanted) -> None:
        self._sandbox, self._reference, self._wanted = sandbox, reference, wanted
        self._files = DataFiles(reference, wanted.blank, is_program=wanted.is_program)
        self._chooser = StrategyChooser(
            sandbox, reference, wanted.blank, self._files, only_if_told=wanted.only_if_told
        )
        self._graph, self._classes = self._chooser.graph, self._chooser.classes

    def proposal(self) -> Proposal:
        wanted, parts, drawn = self._wanted, [], list[str]()
        nodes = ((name, self._graph.named(name)[0]) for name in wanted.functions)
        targets = [
            Target(Member(n, node)) for n, node in nodes if isinstance(node, ast.FunctionDef)
        ]
        if targets:
            parts.append(f"CALLS = {{\n{''.join(self._entries(targets, drawn, '    '))}}}\n")
        listed = []
        for name, members in wanted.classes:
            cls = self._classes[name]
            own = [Target(cls.member(each), cls) for each in dict.fromkeys(("__init__", *members))]
            entries = "".join(self._entries(own, drawn, " " * 8))
            block = f'    "{name}": {{\n{entries}    }},\n'
            listed.append(block if name in drawn else _as_comment(block))
        if listed:
            parts.append(f"CLASSES = {{\n{''.join(listed)}}}\n")
        if wanted.has_program:
            program = ProgramInput(
                self._sandbox, self._reference, wanted.blank, self._files.names()
            )
            parts.append(program.loose() if wanted.is_input_loose else program.in_its_order())
        has_files = bool(self._files.varied and (targets or wanted.is_program))
        parts += [self._files.source()] if has_files else []
        # With packages, each case costs a process.
        samples = _SAMPLES.format(15 if self._reference.exercise.packages else 30)
        body = "\n".join([*parts, samples]) if parts else "CALLS = {}\n"
        head = strategies.imports_for(body) + "from hypothesis import strategies as st\n"
        for name in self._chooser.imported:
            module = self._graph.source_of[self._classes[name].node].file.removesuffix(".py")
            head += f"from {module.replace('/', '.')} import {name}\n"
        varied = self._files.varied if has_files else {}
        return Proposal(f"{_HEADING}{head}\n{body}", drawn, self._chooser.guessed, varied)

    def _entries(self, targets: list[Target], drawn: list[str], indent: str) -> Iterator[str]:
        for target in targets:
            start, node = f'{indent}"{target.member.name}": ', target.member.node
            reads = node and reads_input(node)
            parts = None if reads else self._chooser.for_parameters(target, is_entry=True)
            if parts is None:
                yield f"{indent}# {start.lstrip()}st.tuples(...),\n"
                continue
            # It is also called without what has a default, and a property is also read.
            least = 0 if target.member.is_attribute else min(target.needed, len(parts))
            options = [
                _tuple_of(parts[:n], start, indent) + self._chooser.condition_for(target, n)
                for n in sorted({least, len(parts)})
            ]
            if not parts and target.takes_a_number_too:
                options.append(_ANOTHER_TYPE if target.member.name == "__eq__" else _A_NUMBER)
            options += self._edges(target, options[-1])
            entry = f"{start}{' | '.join(options)},\n"
            if (target.cls.name if target.cls else target.label) not in self._wanted.failed:
                drawn.append(target.label)
            yield entry if target.cls or target.label in drawn else _as_comment(entry)

    def _edges(self, target: Target, arguments: str) -> list[str]:
        """Only for a function of numbers, of which each may be changed apart from the others."""
        if target.cls or not self._chooser.takes_only_numbers(target):
            return []
        finder = EdgeFinder(self._reference, self._graph, target.label)
        if not (finder.is_needed and finder.is_possible):
            return []
        found = finder.edges(self._sandbox, f"CALLS = {{{target.label!r}: {arguments}}}").inputs
        return [f"st.sampled_from({list(found)})"] if found else []


def _as_comment(entry: str) -> str:
    return re.sub("(?m)^    ", "    # ", entry)


def _tuple_of(parts: list[str], start: str, indent: str) -> str:
    if len(start + (line := f"st.tuples({', '.join(parts)})")) < _WIDTH:
        return line
    return "st.tuples(\n" + "".join(f"{indent}    {each},\n" for each in parts) + f"{indent})"
