"""Work out where the steps find their names in one submission."""

import ast
from functools import cached_property

from grader.code import syntax
from grader.core.exercise import Exercise, Function
from grader.core.script import Lookup
from grader.core.submission import Source, Submission


class Lookups:
    def __init__(self, exercise: Exercise) -> None:
        self._exercise = exercise

    def for_submission(self, code: Submission) -> Lookup:
        functions = tuple(_spellings(each, code.main) for each in self._exercise.functions)
        lookup = Lookup(functions, self._exercise.own_builtins)
        if not (code.helpers or self._exercise.submit[1:]):
            return lookup
        from grader.code.names import defined_at_top

        main = defined_at_top(code.main.text, or_imported=not self._exercise.runs_a_program)
        is_in_main = [any(name in main for name in spellings) for spellings in self._needed]
        helpers = {each.file: defined_at_top(each.text) for each in code.helpers}
        elsewhere: dict[str, str] = {}
        for spellings, is_found in zip(self._needed, is_in_main, strict=True):
            homes = (
                (name, file) for file in helpers for name in spellings if name in helpers[file]
            )
            elsewhere.update([*homes][: not is_found])
        # A program that is only imported would start, and wait for input that does not come.
        is_needed = any(is_in_main) or self._reaches_for(code.main)
        needs_main = is_needed or not self._exercise.runs_a_program
        return lookup._replace(elsewhere=tuple(elsewhere.items()), needs_main=needs_main)

    @cached_property
    def _needed(self) -> list[tuple[str, ...]]:
        """The spellings of each name that a step may ask the submission for."""
        from grader.code.names import needed_by

        functions = [each.spellings for each in self._exercise.functions]
        others = needed_by(self._exercise.step_code).difference(*functions)
        return functions + [(name,) for name in sorted(others)]

    def _reaches_for(self, main: Source) -> bool:
        modules = {"submission", main.module, main.file.removesuffix(".py")}
        statements = (each for code in self._exercise.step_code for each in syntax.statements(code))
        return any(
            getattr(node, "module", None) in modules or getattr(node, "name", None) in modules
            for statement in statements
            if isinstance(statement, ast.Import | ast.ImportFrom)
            for node in ast.walk(statement)
        )


def _spellings(function: Function, main: Source) -> tuple[str, ...]:
    """A starter's empty function under one name must not hide the real one under another."""
    if sum(f"def {name}(" in main.text for name in function.spellings) < 2:
        return function.spellings
    return tuple(sorted(function.spellings, key=syntax.empty_functions(main.text).__contains__))
