"""Start a new exercise from a solution."""

import ast
import doctest
import sys
import textwrap
from collections.abc import Mapping
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from grader.authoring.generate import generate
from grader.authoring.inputs import Input
from grader.authoring.new import strategies
from grader.authoring.new.folders import files_below, new_folders, spec_heading
from grader.authoring.oracle import DrawnCase, Oracle
from grader.authoring.reference import read_reference
from grader.authoring.search import Effort
from grader.code import flow, syntax
from grader.code.imports import imports_of
from grader.code.names import bound_by, needed_by, read_from_outside
from grader.code.tree import find, names_in
from grader.core.errors import UsageError
from grader.core.exercise import Case, Exercise, Group, Raises, Returns, Step, Tolerance
from grader.core.files import write_text
from grader.core.phrase import Language, Phrase
from grader.core.submission import Submission
from grader.formats.spec.writer import case_as_yaml, group_as_yaml
from grader.report.example import expectation
from grader.sandbox.sandbox import Sandbox
from grader.values import matches, show
from grader.values.literal import is_literal, parse_literal
from grader.values.table import tables_in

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
_INPUTS = '''"""Valid arguments for each function. Narrow these to what the statement allows."""

%sfrom hypothesis import strategies as st

CALLS = {
%s}
'''
_SMALL_CASES = 3
_NOT_FOR_GRADING = ("google", "grader", "IPython", "ipywidgets", "matplotlib_inline", "otter")
_LAZY = ("scipy.", "sklearn.")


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
    examples = {each.name: _doctests(ast.get_docstring(each) or "") for each in functions}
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


def write_inputs(
    teachers: Path, functions: list[ast.FunctionDef], *, only_if_any: bool = False
) -> dict[str, str | None]:
    """Gives each function's strategy, if it can be told."""
    drawn_from = {}
    for function in functions:
        examples = [each.source for each in _doctests(ast.get_docstring(function) or "")]
        drawn_from[function.name] = strategies.for_function(function, examples)
    calls = "".join(
        f'    "{name}": {strategy},\n' if strategy else f'    # "{name}": st.tuples(...),\n'
        for name, strategy in drawn_from.items()
    )
    if any(drawn_from.values()) or not only_if_any:
        write_text(teachers / "inputs.py", _INPUTS % (strategies.imports_for(calls), calls))
    return drawn_from


def cases_for(
    sandbox: Sandbox, oracle: Oracle, function: ast.FunctionDef, *, can_draw: bool
) -> tuple[list[str], str]:
    """From its doctests and from made-up arguments, as YAML. Also an example for the statement."""
    examples = _doctests(ast.get_docstring(function) or "")
    transcript = "".join(map(_as_typed, examples))
    drawn_cases = _first_cases(sandbox, oracle, function.name) if can_draw else []
    indented = textwrap.indent(transcript.rstrip(), "    ")
    pasted = [f"- transcript: |\n{indented}"] if transcript else []
    if transcript and _only_prints(function):
        pasted = [case_as_yaml(_as_printed(examples))]
    elif transcript and not drawn_cases:
        pasted += map(case_as_yaml, _as_returned(function.name, examples))
    written = [case_as_yaml(each.case) for each in drawn_cases]
    return pasted + written, transcript or "".join(map(_as_transcript, drawn_cases[-1:]))


def packages_of(solution: Submission) -> tuple[str, ...]:
    """The installed ones that it imports. A slow part, such as `scipy.stats`, is named as well."""
    own = {each.module.partition(".")[0] for each in solution.sources}
    names = [name for each in solution.sources for name in imports_of(each.text).absolute]
    tops = [name for name in names if "." not in name and name not in sys.stdlib_module_names]
    found = [name for name in tops if name not in (*own, *_NOT_FOR_GRADING) and find_spec(name)]
    draws = any(flow.draws(each) for each in syntax.statements(solution.main.text))
    found += ["matplotlib"] * bool(
        "seaborn" in found or ("pandas" in found and draws and find_spec("matplotlib"))
    )
    parts = (name for name in names if name.count(".") == 1 and name.startswith(_LAZY))
    found += (name for name in parts if name.partition(".")[0] in found and find_spec(name))
    return tuple(dict.fromkeys(found))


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


def _doctests(docstring: str) -> list[doctest.Example]:
    try:
        return doctest.DocTestParser().get_examples(docstring)
    except ValueError as error:
        raise UsageError(f"a doctest can't be read: {error}") from None


def _as_typed(example: doctest.Example) -> str:
    return ">>> " + example.source.rstrip("\n").replace("\n", "\n... ") + "\n" + example.want


def _only_prints(function: ast.FunctionDef) -> bool:
    gives_a_value = any(each.value for each in find(function, ast.Return))
    return "print" in names_in(function) and not gives_a_value


def _as_printed(examples: list[doctest.Example]) -> Case:
    """In a transcript, returning what should be printed would pass too."""
    steps = []
    for example in examples:
        step = Step(kind="call" if example.want else "run", text=example.source.strip())
        if example.exc_msg:
            kind, _, message = example.exc_msg.strip().partition(": ")
            step = replace(step, expects=Raises(type=kind, message=message or None))
        elif example.want:
            step = replace(step, prints=example.want.replace("<BLANKLINE>", ""))
        steps.append(step)
    return Case(name=steps[0].text, steps=tuple(steps))


def _as_returned(function: str, examples: list[doctest.Example]) -> list[Case]:
    """A transcript alone would also pass a function that prints its answer."""
    first = examples[0]
    is_plain = first.source.startswith(f"{function}(") and not first.options
    if not (is_plain and is_literal(first.want)):
        return []
    expects = Returns(value=parse_literal(first.want))
    return [Case(steps=(Step(kind="call", text=first.source.strip(), expects=expects),))]


def _first_cases(sandbox: Sandbox, oracle: Oracle, function: str) -> list[DrawnCase]:
    """A few small cases with different outcomes, which look at whatever the reference affects."""
    assert oracle.reference.strategies
    inputs = oracle.reference.strategies.draw(sandbox, function, 100)
    conventions = oracle.conventions_for(function)
    oracle.conventions[function] = conventions._replace(
        watched=frozenset(range(len(conventions.parameters))), checks_output=True
    )
    everything = oracle.drawn_cases(sandbox, inputs)
    changed = {index for each in everything for index in _changed(each, conventions.parameters)}
    prints = any(step.prints for each in everything for step in each.case.steps)
    watched = frozenset(changed)
    oracle.conventions[function] = conventions._replace(watched=watched, checks_output=prints)
    by_outcome: dict[str, DrawnCase] = {}
    for drawn in oracle.drawn_cases(sandbox, inputs):
        by_outcome.setdefault(drawn.outcome, drawn)
    distinct = list(by_outcome.values())
    # The smallest inputs alone would all be empty or have one item.
    larger = distinct[_SMALL_CASES:]
    return distinct[:_SMALL_CASES] + larger[len(larger) // 2 :][:1]


def _changed(drawn: DrawnCase, parameters: tuple[str, ...]) -> list[int]:
    given: Input = drawn.input
    after = {step.text: getattr(step.expects, "value", None) for step in drawn.case.steps}
    pairs = enumerate(zip(parameters, given.arguments, strict=False))
    return [
        index
        for index, (name, before) in pairs
        if not matches(after.get(name, before), before, Tolerance())
    ]


def _as_transcript(drawn: DrawnCase) -> str:
    text = ""
    for step in drawn.case.steps:
        # A printed number would read as a result, and a prompt shows a table in another way.
        if step.prints or any(tables_in(getattr(step.expects, "value", None))):
            return ""
        text += f">>> {step.text}\n"
        match step.expects:
            case Returns(value=value) if value is not None:
                text += f"{show(value)}\n"
            case Raises():
                text += f"Traceback (most recent call last):\n{expectation(step)}\n"
    return text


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
