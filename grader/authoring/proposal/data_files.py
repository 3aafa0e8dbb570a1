"""Which of the teacher's data files get other contents, and under which name."""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from grader.authoring.constants import Constants
from grader.authoring.file_promises import promises_about_files
from grader.authoring.proposal.file_strategy import FileStrategy
from grader.authoring.proposal.sample_file import SampleFile, read_sample
from grader.authoring.reference import Reference
from grader.code.openings import only_replaced
from grader.code.tree import callee, find, is_definition
from grader.core.exercise import Case
from grader.loading.inputs import names_file

_MOST_TEXT, _MOST_VALUES = 200_000, 16
_NO_DATA = (".py", ".ipynb", ".xml", ".html", ".yaml", ".yml", ".toml", ".ini", ".svg", ".md")
_SKIPS_FIRST = (
    r"\bnext\(|DictReader|read_csv|skiprows|(\(\)|s)\[1:\]"
    r"|^\s*\S+\.readline\(\)$|\bint[(,] ?\S+\.readline\("
)
_IN_STEP = r"\b(zip|enumerate|range)\("
_ALLOWS_FOR_NO_FILE = r"FileNotFoundError|OSError|IOError|\b(exists|isfile|is_file)\("


class DataFiles:
    def __init__(self, reference: Reference, blank: Case, *, is_program: bool) -> None:
        graph, cases = reference.graph, reference.exercise.behaviour.cases
        self._code = "\n".join(map(ast.unparse, graph.trees))
        self._promises = promises_about_files(reference.statement)
        self._strategy = FileStrategy(self._promises, Constants.of(graph, [*graph.trees]))
        self._shared = [each.name for each in blank.files]
        self._texts = dict(_texts_of(blank, cases))
        given = (word for case in cases for step in case.steps for word in step.launch.arguments)
        fixed = (n for tree in graph.trees for n in _fixed_texts(tree, is_program=is_program))
        self._naming = " ".join((*given, *fixed))
        self._signs = {str(n.value) for n in graph.source_of if isinstance(n, ast.Constant)}
        self.may_be_missing = bool(re.search(_ALLOWS_FOR_NO_FILE, self._code))
        self.may_be_missing |= self._promises.may_be_missing
        left = self._texts if reference.exercise.loads_once else only_replaced(graph.trees)
        guesses = {name: self._guess(name) for name in self._texts if name not in left}
        self._strategies = {name: each for name, each in guesses.items() if each}

    @property
    def varied(self) -> dict[str, str]:
        """Each sample whose contents are drawn, with the name that those get."""
        return {each: self._drawn_name(each) for each in self._strategies}

    @property
    def made_up(self) -> set[str]:
        """The names that are there only if they are drawn."""
        return {*self.varied.values()} - {*self._shared}

    def names(self, like: list[str] | None = None) -> list[str]:
        """Those to pass or to type, for any sample or for the given ones."""
        samples = [n for n in (*self._shared, *self._strategies) if like is None or n in like]
        drawn = (self._drawn_name(each) for each in samples if each in self._strategies)
        return list(dict.fromkeys((*samples, *drawn)))

    def values_like(self, examples: list[object]) -> Sequence[object]:
        """What the samples hold, where an argument is looked up in them or compared with them."""
        samples = [self._sample(each) for each in self._texts]
        columns = [n for each in samples if each.separator.strip(" ") for n in each.columns]
        for column in (each for each in columns if each.is_numeric):
            numbers = column.numbers
            given = (each for each in examples if isinstance(each, int | float))
            if any(min(numbers) <= each <= max(numbers) for each in given):
                return list(dict.fromkeys(numbers))[:_MOST_VALUES]
        words = (re.findall(r"[^\W\d]\w*", " ".join(each.lines)) for each in samples)
        texts = {each.lower() for each in examples if type(each) is str}
        for cells in (*(n.cells for n in columns), *words, *(n.lines for n in samples)):
            if not texts.isdisjoint(map(str.lower, cells)):
                return list(dict.fromkeys(cells))[:_MOST_VALUES]
        return []

    def source(self) -> str:
        entries = []
        for name, strategy in self._strategies.items():
            if self.may_be_missing and names_file(self._naming, name):
                strategy = f"st.none() | {strategy}"
            entries.append(f"    {self._drawn_name(name)!r}: {strategy},\n")
        return f"FILES = {{\n{''.join(entries)}}}\n" if entries else ""

    def _drawn_name(self, name: str) -> str:
        """Another, where it is passed on. That keeps a student's try-outs on the sample right."""
        if names_file(self._naming, name) or name not in self._shared:
            return name
        path = PurePosixPath(name)
        others = (str(path.with_stem(f"{path.stem}_{n}")) for n in range(2, len(self._shared) + 3))
        return next(each for each in others if each not in self._shared)

    def _guess(self, name: str) -> str | None:
        if self._texts[name].lstrip()[:1] in ("[", "{") and "json" in self._code:
            return self._strategy.for_json(self._texts[name])
        sample = self._sample(name)
        samples = [self._sample(each) for each in self._texts if each != name]
        is_as_long = any(len(each.lines) == len(sample.lines) for each in samples)
        if is_as_long and re.search(_IN_STEP, self._code):
            return None  # their lines go together
        others = [column for each in samples for column in each.columns]
        keys = sample.columns[0] if sample.lines and sample.separator else None
        if keys and keys.is_distinct and any({*each.cells} <= {*keys.cells} for each in others):
            return None  # another file looks things up in this one
        return self._strategy.for_lines(sample, {n for each in others for n in each.cells})

    def _sample(self, name: str) -> SampleFile:
        skips_first = bool(re.search(_SKIPS_FIRST, self._code, re.MULTILINE))
        return read_sample(self._texts[name], skips_first=skips_first, signs=self._signs)


def _texts_of(blank: Case, cases: list[Case]) -> Iterator[tuple[str, str]]:
    """The longest that a case gives, or else the one beside the spec."""
    own = [(name, text) for case in cases if not case.hidden for name, text in case.reads if text]
    yield from sorted(own, key=lambda each: len(each[1]))
    for file in blank.files:
        is_text = "\0" not in file.text and "\N{REPLACEMENT CHARACTER}" not in file.text
        if is_text and len(file.text) <= _MOST_TEXT and not file.name.endswith(_NO_DATA):
            yield file.name, file.text


def _fixed_texts(tree: ast.Module, *, is_program: bool) -> Iterator[str]:
    """Not those of its docstrings, or with which it only tries out its functions."""
    own = {getattr(each, "name", "") for each in tree.body}
    tops = (each for each in tree.body if not is_definition(each))
    calls = (call for each in tops for call in find(each, ast.Call) if callee(call) in own)
    idle = {each.value for each in find(tree, ast.Expr)}
    idle |= set() if is_program else {each for call in calls for each in call.args}
    for each in find(tree, ast.Constant):
        if type(each.value) is str and each not in idle:
            yield each.value
