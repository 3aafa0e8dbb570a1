"""What a file's name and text say about whether it is the one to run."""

import ast
import re
from functools import cached_property, lru_cache
from pathlib import PurePosixPath

from grader.code import syntax
from grader.code.imports import imported_names
from grader.code.names import is_main_guard, needed_by
from grader.code.reach import Mentions, mentions_in
from grader.core.exercise import Exercise
from grader.core.spelling import squashed
from grader.formats.starters import STARTERS
from grader.formats.submission.items import FileItem

_SIDE_FILE = re.compile(
    r"(?i)(?<![a-z])((?:my|mijn|unit)?tests?|oud|old|kopie|copy|backup|draft|klad|starter|scratch"
    r"|tempCodeRunnerFile)(?![a-z])"
)
_VERSION = re.compile(r"(?i)v(ersi[eo]n?)?(?=[\W_]?\d)|final|definitie[fv]|new|nieuw|[\W\d_]")
_TESTING = re.compile(r"\b(assert|unittest|pytest|doctest|def test)")
_USUAL_NAMES = frozenset({"main", "app", "run", "start", "program", "programma", "hoofdprogramma"})


def is_side_file(item: FileItem, exercise: Exercise) -> bool:
    """Whether its name says that it is a test, a draft or a backup."""
    # Not for a word that is in the exercise's own name, as in `test_scores`.
    own = {word.lower() for word in _SIDE_FILE.findall(exercise.name)}
    return any(word.lower() not in own for word in _SIDE_FILE.findall(item.name))


def is_draft(item: FileItem, exercise: Exercise) -> bool:
    """A side file, but not the starter: a student may work in that."""
    return is_side_file(item, exercise) and item.path[-1] not in STARTERS


def written_functions(text: str, exercise: Exercise) -> set[str]:
    """Next to the solution there is often the untouched starter, with all the same names."""
    defined = defined_functions(text, exercise)
    statements = syntax.statements(text) if defined else []
    definitions = [node for node in statements if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    return defined - {node.name for node in definitions if _is_unwritten(node)}


def _is_unwritten(node: ast.FunctionDef | ast.ClassDef) -> bool:
    if isinstance(node, ast.FunctionDef):
        return syntax.is_empty(node)
    methods = [each for each in node.body if isinstance(each, ast.FunctionDef)]
    is_bare = not (node.bases or node.decorator_list) and all(map(syntax.is_filler, node.body))
    return is_bare or (bool(methods) and all(map(syntax.is_empty, methods)))


def defined_functions(text: str, exercise: Exercise) -> set[str]:
    names = syntax.defined_names(text)
    return {min(found) for each in exercise.functions if (found := names & set(each.spellings))}


def is_named_after(item: FileItem, exercise: Exercise) -> bool:
    return squashed(exercise.name) in squashed(item.name)


def are_versions(one: FileItem, other: FileItem) -> bool:
    """By their names, as `mine.py` and `mine_v2.py` are."""
    return _VERSION.sub("", one.stem) == _VERSION.sub("", other.stem)


def is_draft_of(item: FileItem, other: FileItem) -> bool:
    """By their names, as `ex2_old.py` and `old/ex2.py` are of `ex2.py`."""
    if not _SIDE_FILE.search(item.name) or _SIDE_FILE.search(other.name):
        return False
    return squashed(_SIDE_FILE.sub("", item.stem)) == squashed(other.stem)


class CandidateFile:
    def __init__(self, item: FileItem, text: str, exercise: Exercise) -> None:
        self.item = item
        self.text = text
        self._exercise = exercise

    @cached_property
    def written(self) -> set[str]:
        return written_functions(self.text, self._exercise)

    @cached_property
    def is_side_file(self) -> bool:
        return is_side_file(self.item, self._exercise)

    @property
    def is_worked_in_starter(self) -> bool:
        return self.item.path[-1] in STARTERS and bool(self.written)

    @cached_property
    def variables(self) -> frozenset[str]:
        """Those that the cases look at, and that it gives a value."""
        asked = _looked_at(self._exercise.step_code)
        return asked.intersection(re.findall(r"(?m)^(\w+) *=(?!=)", self.text))

    @property
    def has_usual_name(self) -> bool:
        return self.module in _USUAL_NAMES

    @property
    def is_named(self) -> bool:
        words = re.findall(r"[^\W\d_]+", self.item.stem.lower())
        is_usual = self._exercise.runs_a_program and not _USUAL_NAMES.isdisjoint(words)
        return is_usual or squashed(self._exercise.name) in squashed(self.item.stem)

    @cached_property
    def mentions(self) -> Mentions:
        return mentions_in(self.text)

    @cached_property
    def imported(self) -> set[str]:
        names = imported_names(self.text)
        if self.item.suffix == ".ipynb":
            from grader.code.ipython import run_files

            names |= {PurePosixPath(each).stem for each in run_files(self.text)}
        return names

    def has_own_name(self, others: list["CandidateFile"]) -> bool:
        """As `old_maid.py` has, unlike `tests.py`, or `old_cards.py` beside `cards.py`."""
        rest = squashed(_VERSION.sub("", _SIDE_FILE.sub("", self.item.stem)))
        stems = (squashed(_VERSION.sub("", each.item.stem)) for each in others if each is not self)
        is_in_side_folder = any(map(_SIDE_FILE.search, self.item.path[:-1]))
        is_derived = not rest or any(stem and stem in rest for stem in stems)
        return not (is_derived or is_in_side_folder or _TESTING.search(self.text))

    def imports(self, other: "CandidateFile") -> bool:
        return other is not self and other.module in self.imported

    @cached_property
    def module(self) -> str:
        *folders, stem = *self.item.path[:-1], self.item.stem
        return folders[-1] if folders and stem == "__init__" else stem

    @cached_property
    def has_guard(self) -> bool:
        return any(map(is_main_guard, syntax.statements(self.text)))

    @cached_property
    def starts(self) -> bool:
        """Whether running it may do anything. A syntax error is no reason to pass it over."""
        tree = syntax.parse(self.text)
        return tree is None or any(map(_acts, tree.body))


@lru_cache(maxsize=32)
def _looked_at(step_code: tuple[str, ...]) -> frozenset[str]:
    return frozenset(needed_by(step_code))


def _acts(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return False
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        return any(getattr(function, "id", "") == "input" for function in calls)
    return bool(calls)
