"""Start a new exercise from a solution."""

import ast
import doctest
import textwrap
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from grader.authoring.generate import generate
from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.new.function_cases import cases_for, doctests_in, write_inputs
from grader.authoring.new.packages import packages_of
from grader.authoring.oracle import Oracle
from grader.authoring.reference import read_reference
from grader.authoring.search import Effort
from grader.code import syntax
from grader.code.names import bound_by, needed_by, read_from_outside
from grader.code.tree import names_in
from grader.core.errors import UsageError
from grader.core.exercise import Exercise, Group
from grader.core.files import write_text
from grader.core.phrase import Language, Phrase
from grader.core.submission import Submission
from grader.formats.spec.writer import group_as_yaml
from grader.sandbox.sandbox import Sandbox

SAMPLE = '''\
def count_above(numbers: list[int], limit: int) -> int:
    """Give how many of the numbers are larger than the limit.

    >>> count_above([1, 5, 9], 4)
    2
    >>> count_above([], 0)
    0
    """
    count = 0
    for number in numbers:
        if number > limit:
            count += 1
    return count
'''
_TASK = Phrase("Write these functions.", "Schrijf deze functies.")
_EXAMPLE = Phrase("Example", "Voorbeeld")


def new_exercise(
    sandbox: Sandbox,
    course: Path,
    name: str,
    solution: Submission,
    language: Language,
    effort: Effort,
) -> list[Path]:
    """The files that were written."""
    with new_folders(course, name) as (public, teachers):
        _write(sandbox, public, teachers, solution, language)
        generate(sandbox, public, effort)
    return files_below(public, teachers)


def _write(
    sandbox: Sandbox, public: Path, teachers: Path, solution: Submission, language: Language
) -> None:
    functions = _functions(solution)
    examples = {each.name: doctests_in(ast.get_docstring(each) or "") for each in functions}
    drawn_from, packages = write_inputs(teachers, functions), packages_of(solution)
    for source in (replace(solution.main, file="solution.py"), *solution.helpers):
        write_text(teachers / source.file, source.text)
    groups = tuple(Group(name=each.name) for each in functions)
    draft = Exercise(name=public.name, groups=groups, packages=packages, reference=str(teachers))
    oracle = Oracle(read_reference(draft))
    spec, shown = [], []
    for function in functions:
        can_draw = bool(drawn_from[function.name])
        cases, example = cases_for(sandbox, oracle, function, can_draw=can_draw)
        if not cases:
            message = (
                f"`{function.name}` needs a doctest, or type hints such as int or list[str]; "
                "if it is a helper, start its name with _"
            )
            if can_draw:
                message = (
                    f"`{function.name}` needs a doctest: made-up arguments gave no usable case"
                )
            raise UsageError(message, solution.main.file, function.lineno)
        spec.append(group_as_yaml(function.name, cases))
        shown.append(example)
    listed = "".join(f"  {each.name}:\n" for each in functions)
    head = spec_heading(public.name, language)
    given = textwrap.indent(_given(solution, examples), "  ")
    head += f"packages: [{', '.join(packages)}]\n" * bool(packages)
    head += f"functions:\n{listed}" + f"given: |\n{given}\n" * bool(given)
    write_text(public / "tests.yaml", f"{head}groups:\n{''.join(spec)}")
    write_text(public / "starter.py", "\n\n".join(map(_starter, functions)))
    tasks = "".join(f"- `{_signature(each)}`: {_summary(each) or '...'}\n" for each in functions)
    example = f"## {_EXAMPLE().text(language)}\n\n```pycon\n{''.join(shown)}```\n"
    write_text(
        public / "README.md", f"# {public.name}\n\n{_TASK().text(language)}\n\n{tasks}\n{example}"
    )


def _functions(solution: Submission) -> list[ast.FunctionDef]:
    tree = syntax.parse(solution.main.text)
    if tree is None:
        raise UsageError("this is not valid Python; run it to see where", solution.main.file)
    defined = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    used = set().union(*(names_in(node) - {name} for name, node in defined.items()))

    def is_helper(node: ast.FunctionDef) -> bool:
        has_hints = any(each.annotation for each in node.args.args)
        says_nothing = not (ast.get_docstring(node) or has_hints)
        is_private = node.name.startswith("_") or node.name == "main"
        return is_private or (node.name in used and says_nothing)

    if functions := [node for node in defined.values() if not is_helper(node)]:
        return functions
    raise UsageError("it defines no function to make an exercise of", solution.main.file)


def _given(solution: Submission, examples: Mapping[str, list[doctest.Example]]) -> str:
    """The solution's imports and constants that its examples use, and that a student's may lack."""
    sources = [each.source for found in examples.values() for each in found]
    needed, kept = needed_by(sources) - examples.keys(), []
    for statement in reversed(syntax.statements(solution.main.text)):
        is_data = isinstance(statement, ast.Import | ast.ImportFrom | ast.Assign | ast.AnnAssign)
        if is_data and not needed.isdisjoint(name for name, _ in bound_by([statement])):
            needed |= read_from_outside(statement)
            kept.append(ast.unparse(statement))
    return "\n".join(reversed(kept))


def _signature(function: ast.FunctionDef) -> str:
    """Without type hints, which might need the solution's imports."""
    arguments = ast.parse(f"def f({ast.unparse(function.args)}): pass").body[0]
    assert isinstance(arguments, ast.FunctionDef)
    for node in ast.walk(arguments):
        if isinstance(node, ast.arg):
            node.annotation = None
    return f"{function.name}({ast.unparse(arguments.args)})"


def _summary(function: ast.FunctionDef) -> str:
    return " ".join((ast.get_docstring(function) or "").partition(">>>")[0].split())


def _starter(function: ast.FunctionDef) -> str:
    comment = "".join(f"    # {line}\n" for line in textwrap.wrap(_summary(function), 80))
    return f"def {_signature(function)}:\n{comment}    raise NotImplementedError\n"
