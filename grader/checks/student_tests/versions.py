"""Compile the solutions that a student's tests run on. Their source stays outside the sandbox."""

import ast
import marshal
import posixpath
import warnings
from collections.abc import Collection, Iterator

from grader.code.names import defined_at_top, needed_by
from grader.code.tree import FUNCTIONS, defined_in, is_docstring
from grader.core.exercise import Case, Exercise
from grader.core.submission import Submission
from grader.core.suite import Version


def version_of(
    solution: Submission,
    exercise: Exercise,
    functions: tuple[str, ...] = (),
    *,
    is_disguised: bool = False,
) -> Version:
    """Raises SyntaxError. A disguised one does the same with other bytecode."""
    tested = exercise.tested
    folder, main = posixpath.dirname(tested[0]), f"{posixpath.splitext(tested[0])[0]}.py"
    texts = {posixpath.normpath(posixpath.join(folder, n.file)): n.text for n in solution.helpers}
    texts[main] = solution.main.text + _setup_for(solution.main.text, exercise)
    texts = {name: text + _aliases_in(text, exercise) for name, text in texts.items()}
    # A test may import `src/bank.py` as `bank` too.
    texts = {name.removeprefix(f"{folder}/"): text for name, text in texts.items()} | texts
    inside = (name for name in texts if not name.startswith("../"))
    compiled = tuple((name, _compiled(name, texts[name], is_disguised)) for name in inside)
    return Version(compiled=compiled, functions=functions)


def _setup_for(text: str, exercise: Exercise) -> str:
    """The spec's `setup`, if the solution can't do without a name that it gives."""
    first = next((each for each in exercise.behaviour.cases if not each.test), Case())
    setup = "\n".join(n.text for n in first.steps if n.kind == "setup" and not n.is_of_case)
    is_needed = setup and not needed_by([text]).isdisjoint(defined_at_top(setup))
    return f"\n{setup}" if is_needed else ""


def _aliases_in(text: str, exercise: Exercise) -> str:
    """A student's tests call a function or a method by the name that the student chose."""
    defined = defined_at_top(text)
    lines = [f"\n{name} = {own}" for name, own in _lacking(defined, exercise)]
    for cls in (each for each in defined.values() if isinstance(each, ast.ClassDef)):
        lacking = _lacking(defined_in(cls), exercise)
        lines += (f"\n{cls.name}.{name} = {cls.name}.__dict__[{own!r}]" for name, own in lacking)
    return "".join(lines)


def _lacking(defined: Collection[str], exercise: Exercise) -> Iterator[tuple[str, str]]:
    """Each spelling that is not there, with one that is."""
    for function in exercise.functions:
        for own in [name for name in function.spellings if name in defined][:1]:
            yield from ((name, own) for name in function.spellings if name not in defined)


def _compiled(name: str, text: str, is_disguised: bool) -> bytes:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(text)
        for node in ast.walk(tree):
            if isinstance(node, (ast.Module, ast.ClassDef, *FUNCTIONS)):
                if has_docstring := bool(node.body) and is_docstring(node.body[0]):
                    vars(node.body[0])["value"] = ast.Constant("...")
                if is_disguised and isinstance(node, FUNCTIONS):
                    idle = ast.Assign([ast.Name("_unused", ast.Store())], ast.Constant("unused"))
                    node.body.insert(has_docstring, idle)
        tree = ast.fix_missing_locations(tree)
        return marshal.dumps(compile(tree, f"./{name}", "exec", dont_inherit=True, optimize=0))
