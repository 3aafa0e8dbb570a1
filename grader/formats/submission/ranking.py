"""Which of a student's files is the one to run, and whether that is clear."""

import ast
import operator
import re
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from grader.code.call_signatures import CallSignatures
from grader.code.names import defined_at_top
from grader.code.reach import may_reach
from grader.core.exercise import Exercise
from grader.formats.submission.candidate import (
    CandidateFile,
    are_versions,
    defined_functions,
    is_draft,
    is_named_after,
)

_READING = frozenset({"input", "stdin", "fileinput", "textinput", "numinput", "cmdloop"})
_READING_ARGUMENTS = frozenset({"argv", "parse_args", "parse_known_args", "fileinput"})
_LATER = r"(?i)final|definitie[fv]|(?<![a-z])(new|nieuwe?|fixed|improved|verbeterde?)(?![a-z])"
_FIRST = r"(?i)(?<![a-z])(v|versi[eo]n?|poging|attempt|try)[\W_]?0?1(?![\W_]?\d)"


class _Signs(NamedTuple):
    """Signs that a file is the one to run. Where they point different ways, there is doubt."""

    reads_input: bool  # if the cases give any
    is_named: bool  # after the exercise, or as any program
    is_named_after_it: bool  # itself or its folder; beside it may lie another exercise's main.py
    imports_others: bool
    has_guard: bool  # the weakest: a module has one for its own try-outs too


class Ranking:
    def __init__(self, candidates: list[CandidateFile], exercise: Exercise) -> None:
        self._all = candidates
        self._exercise = exercise
        self._projects: dict[CandidateFile, list[CandidateFile]] = {}
        self._reading: dict[CandidateFile, bool] = {}

    def best(self, among: list[CandidateFile]) -> CandidateFile | None:
        return max(among, key=self._merit, default=None) if among[1:] else next(iter(among), None)

    def has_rival(self, best: CandidateFile, others: list[CandidateFile]) -> bool:
        different = (each for each in others if each.text.strip() and self._differs(each, best))
        rivals = [
            each for each in different if self._is_side_file(best) or not self._is_side_file(each)
        ]
        if self._exercise.runs_a_program:
            is_contested = any(self._is_as_likely(each, best) for each in rivals)
            is_alone = not others and not is_draft(best.item, self._exercise)
            return (
                is_contested
                or self._extends(best)
                or (not is_alone and self._may_be_side_file(best))
            )
        if not rivals:
            return False
        if not self._exercise.functions:
            rivals = [each for each in rivals if not self._importers(each)]
        elif not best.written:
            return False
        if any(each.imports(best) and self._fitting(each) & best.written for each in rivals):
            return True
        rivals = [each for each in rivals if best.written <= each.written]
        return any(each.is_named or not best.is_named for each in rivals)

    def has_double(self, best: CandidateFile, helpers: list[CandidateFile]) -> bool:
        """Whether two files that are both in use hold a function that the best one lacks."""
        unrelated = (
            (one, other)
            for one, other in combinations([each for each in helpers if each.written], 2)
            if not (one.imports(other) or other.imports(one))
        )
        return any(self._fitting(a) & self._fitting(b) - best.written for a, b in unrelated)

    def companions(self, best: CandidateFile, among: list[CandidateFile]) -> list[CandidateFile]:
        """The files that hold the functions which the best one and its imports lack."""
        found: list[CandidateFile] = []
        written = self._reach(best)
        for each in sorted(among, key=self._merit, reverse=True):
            if not (each.is_side_file or each.written <= written):
                found.append(each)
                written |= each.written
        return found

    def _is_as_likely(self, rival: CandidateFile, best: CandidateFile) -> bool:
        if rival.is_named and not best.is_named and best in self._project(rival):
            return True  # a main.py that fails to start its program, or that only tries it out
        if self._standing(rival) < self._standing(best):
            return False
        ours, theirs = self._signs(best), self._signs(rival)
        if ours.reads_input and not (theirs.reads_input or theirs.is_named):
            return False
        is_tie = ours == theirs or (
            ours[:-1] == theirs[:-1] and are_versions(rival.item, best.item)
        )
        return is_tie or any(map(operator.lt, ours[:-1], theirs[:-1]))

    def _extends(self, best: CandidateFile) -> bool:
        """Whether it may be an extra, on top of a file that has the name and is a program too."""
        imported = self._project(best)[1:] if self._all[1:] and not best.is_named else ()
        return any(each.is_named and each.has_guard and self._reads(each) for each in imported)

    def _may_be_side_file(self, best: CandidateFile) -> bool:
        """By its name. That is outweighed if it reads the input, and imports the rest."""
        if not best.is_side_file:
            return False
        parts = self._project(best) if self._reads(best) else []
        return any(
            each.starts and not each.is_side_file and each not in parts for each in self._all
        )

    def _differs(self, one: CandidateFile, other: CandidateFile) -> bool:
        """In two versions of a project, the main file may well be the same."""

        def texts(candidate: CandidateFile) -> set[str]:
            folder = candidate.item.path[:-1]
            inside = (f for f in self._project(candidate) if f.item.path[: len(folder)] == folder)
            return {each.text for each in inside}

        return one.text != other.text or texts(one) != texts(other)

    def _merit(self, candidate: CandidateFile) -> tuple[object, ...]:
        """A sort key: the file with the highest is the one to run."""
        item, exercise = candidate.item, self._exercise
        if exercise.runs_a_program:
            first: tuple[object, ...] = (self._standing(candidate), self._signs(candidate))
        else:
            functions = defined_functions(candidate.text, exercise)
            used = [each for each in self._all if each is candidate or candidate.imports(each)]
            fitting = set[str]().union(*map(self._fitting, used)) if candidate.written else ()
            # A notebook may have the variables, and import its functions from a file beside it.
            variables = candidate.variables if used[1:] and not candidate.is_side_file else ()
            first = (len(self._reach(candidate)), len(variables), len(fitting))
            first += (len(self._fitting(candidate)),)
            first += (len(candidate.written), len(functions))
            if not exercise.functions:
                first += (not self._importers(candidate),)
        return (
            *first,
            item.order,
            not candidate.is_side_file,
            candidate.is_named,
            is_named_after(item, exercise),
            bool(candidate.written and self._importers(candidate)),
            item.suffix == ".py",
            -len(item.path),
            bool(re.search(_LATER, item.name)),
            not re.search(_FIRST, item.name),
            # Of `mine.py`, `mine (1).py` and `mine_v2.py`, the highest number is the latest.
            [int(number) for number in re.findall(r"\d{1,12}", item.stem)],
            [int(number) for number in re.findall(r"\d{1,12}", item.name)],
            len(candidate.text),
        )

    def _standing(self, candidate: CandidateFile) -> tuple[object, ...]:
        """A sort key for a program: it does something, is no side file, and is not imported."""
        importers = self._importers(candidate)
        is_whole = candidate.has_guard and (candidate.has_usual_name or self._reads(candidate))
        # A script that imports a whole program, and leaves the input unread, only tries it out.
        serious = [each for each in importers if self._reads(each)]
        if candidate.has_usual_name:
            serious = [each for each in serious if each.is_named]
        is_root = not importers or (is_whole and not serious)
        # A main.py may hold nothing but `import game`.
        starts = candidate.starts or (candidate.is_named and self._reads(candidate))
        return starts, not self._is_side_file(candidate), is_root, len(self._reach(candidate))

    def _is_side_file(self, candidate: CandidateFile) -> bool:
        """A word in its name settles that only if another file shows signs of being the program."""
        if not (candidate.is_side_file and self._exercise.runs_a_program and self._all[1:]):
            return candidate.is_side_file
        others = (each for each in self._all if not each.is_side_file and each.starts)
        is_outdone = any(each.is_named or self._reads(each) for each in others)
        return is_outdone or not candidate.has_own_name(self._all)

    def _fitting(self, candidate: CandidateFile) -> set[str]:
        """Those of its functions that take as many arguments as the cases give."""
        defined = defined_at_top(candidate.text) if candidate.written else {}
        misfits = (
            name
            for function in self._exercise.functions
            for name in function.spellings
            if isinstance(node := defined.get(name), ast.FunctionDef)
            and not self._calls.fit(node, function.spellings)
        )
        return candidate.written.difference(misfits)

    @cached_property
    def _calls(self) -> CallSignatures:
        return CallSignatures(self._exercise.step_code)

    def _signs(self, candidate: CandidateFile) -> _Signs:
        imports_others = len(self._project(candidate)) > 1
        names = candidate.is_named, is_named_after(candidate.item, self._exercise)
        return _Signs(self._reads(candidate), *names, imports_others, candidate.has_guard)

    def _project(self, candidate: CandidateFile) -> list[CandidateFile]:
        """It, and all that it imports."""
        if candidate not in self._projects:
            project = self._projects[candidate] = [candidate]
            unseen = [each for each in self._all if each is not candidate]
            for each in project:
                project += [other for other in unseen if other.module in each.imported]
                unseen = [other for other in unseen if other.module not in each.imported]
        return self._projects[candidate]

    def _reads(self, candidate: CandidateFile) -> bool:
        """Whether running it may read the input, if the cases give any."""
        if self._ways_to_read and candidate not in self._reading:
            files = [each.mentions for each in self._project(candidate)]
            self._reading[candidate] = may_reach(self._ways_to_read, files)
        return self._reading.get(candidate, False)

    @cached_property
    def _ways_to_read(self) -> frozenset[str]:
        steps = [step for case in self._exercise.cases for step in case.steps]
        ways = _READING if any(step.stdin for step in steps) else frozenset()
        return ways | _READING_ARGUMENTS if any(step.launch.arguments for step in steps) else ways

    def _importers(self, candidate: CandidateFile) -> list[CandidateFile]:
        importers = (f for f in self._all if f.imports(candidate) and not self._is_side_file(f))
        return [each for each in importers if not candidate.imports(each)]

    def _reach(self, candidate: CandidateFile) -> set[str]:
        """The exercise's functions in it, and in the files that it imports."""
        if candidate.is_side_file and not candidate.written:  # a file of tests imports them too
            return set()
        return candidate.written.union(*(f.written for f in self._all if candidate.imports(f)))
