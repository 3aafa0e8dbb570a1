"""What is left for the teacher to do, after an exercise is made from a solution."""

import ast
import re
from collections.abc import Iterator

from grader.authoring.new.drawings import CHECKER, uses_turtle
from grader.authoring.new.made import Made
from grader.authoring.new.spec_head import leaves_type_of_number_open
from grader.authoring.requirements import attributes_in
from grader.authoring.statement import literals_in
from grader.authoring.statement_text import as_plain_text, has_several_exercises
from grader.code.openings import openings_in
from grader.code.prompts import lines_only_in_prompts, text_lines
from grader.code.tree import callee, find
from grader.values.literal import evaluate_literal

_ASSUMED = (
    r"(?i)\bassum|need not|(n't|not) (have|need) to|ervan uit|aannemen|veronderstel|hoef\w* .*niet"
)


def to_finish(made: Made, statement: str, *, is_shared: bool) -> Iterator[str]:
    if statement:
        yield "Read tests.yaml. Every case in it must follow from your statement."
        if has_several_exercises(statement):
            yield "README.md has your whole sheet. Take out what is not about this exercise."
        yield from _examples(made, statement)
    else:
        yield "Write the statement in README.md. Every case in tests.yaml must follow from it."
    if not is_shared:
        yield "A group counts all or nothing. For part marks, put `scoring: share` under its name."
    else:
        yield "Each case earns the same, so a mistake that only one case shows costs little."
    yield from _guesses(made)
    if made.outline.classes and re.search(_ASSUMED, statement):
        yield (
            "Your statement lets students assume something, and a drawn case may break that. Put "
            "it in your solution, as in `assert title in self.lent  # pragma: no cover`, and make "
            "the exercise anew."
        )
    yield from _gaps(made)
    yield from _demands(made, statement)


def _examples(made: Made, statement: str) -> Iterator[str]:
    if not (made.stated or made.runs) and made.outline.functions:
        yield "No example was found in the statement. A call such as `f(3)` would tell the types."
    elif not (made.stated or made.runs) and made.outline.reads:
        yield "No run was found in the statement. One with your prompts would show what is typed."
    shown = list(map(evaluate_literal, literals_in(as_plain_text(statement))))
    for each in made.stated:
        answers = (getattr(step.expects, "value", None) for step in each.case.steps)
        answer = next((n for n in answers if n is not None), None)
        if type(answer) is int and int in map(type, shown) and answer not in shown:
            yield f"Your solution gives {answer} for `{each.call}`, but the statement does not."


def _guesses(made: Made) -> Iterator[str]:
    if made.proposal.draws_any(made.wanted):
        yield "inputs.py is a guess. Fit it to the statement, and run `grader generate` again."
    if guessed := made.proposal.guessed:
        yield (
            f"These types are a guess: {_listed(guessed)}. If one is wrong, make the exercise "
            "anew, with type hints in your solution or with a --statement that has an example."
        )


def _gaps(made: Made) -> Iterator[str]:
    """What the cases leave unchecked."""
    if made.untested:
        yield f"Write cases for {_listed(made.untested)}: made-up input gave none."
    untested = (each for each in made.outline.functions if each.name in made.untested)
    if lacks_a_file := any(map(_reads_a_file, untested)) and not made.wanted.blank.files:
        yield (
            "There was no file to read. Put a sample beside your solution, name it in a call in "
            "your --statement, and make the exercise anew."
        )
    if made.wanted.failed:
        yield "What is commented out in inputs.py is a guess that did not work; mend it."
    if made.outline.helpers:
        yield f"These seem to be helpers, and have no cases: {_listed(made.outline.helpers)}."
    files = _listed([each.name for each in made.wanted.blank.files])
    is_one = made.wanted.is_program or len(made.wanted.blank.files) <= 1
    if made.proposal.varied and "reads: " in made.cases:
        samples = _listed([*made.proposal.varied])
        yield (
            f"Under `reads`, some cases have a file that is made up after {samples}. "
            "Check that your statement allows it, and add what your sample does not show."
        )
    elif is_one and not lacks_a_file and _reads_a_file(ast.parse(made.solution.main.text)):
        yield (
            f"The cases have {f'only {files}' if files else 'no file'} to read, so what goes wrong "
            "on other contents passes. Add cases with `reads`, which gives a file another text."
        )
    if made.checks_a_drawing:
        yield (
            f"{CHECKER} holds a drawing against yours by where its lines and dots are. It does not "
            "look at colours, fills or texts. Its first lines say if the drawing may be moved."
        )
    elif uses_turtle(made.solution):
        yield "No case looks at the drawing. Write a checker with `of: drawing`."
    tested = [each for each in made.outline.functions if each.name in made.tested]
    if writing := [each.name for each in tested if _writes_unseen(each, made.cases)]:
        yield f"No case looks at the file that {_listed(writing)} writes. Add one with `writes`."


def _demands(made: Made, statement: str) -> Iterator[str]:
    """What the cases ask that a student can't guess."""
    tree = ast.parse(made.solution.main.text)
    if made.wanted.has_program and (prompt := _printed_prompt(tree)):
        yield (
            f"Your solution prints {prompt!r}, so students must print just that. To leave its "
            "wording to them, give it to `input`, and make the exercise anew."
        )
    shown = (each for each in lines_only_in_prompts(tree) if not each.asks)
    if made.wanted.has_program and (line := min(shown, default=None)):
        yield (
            f"Your solution gives {'…'.join(line.pieces)!r} to `input`, so no case expects it, and "
            "a student who prints it may fail. Use `print` for it, and make the exercise anew."
        )
    if not statement and re.search(r"(?m)call: .*(\(|, )(''|\[\]|\{\})[,)]", made.cases):
        yield (
            "Some cases give an empty input, so the statement must allow that. Or else remove "
            "them, and put `min_size=1` in inputs.py."
        )
    if re.search(r"raises: .*message|Traceback", made.cases):
        yield (
            "The messages of your exceptions must match, so the statement must give them. To "
            "accept any, remove each `message` from tests.yaml, and run `grader generate`."
        )
    if leaves_type_of_number_open(made, statement):
        yield "`2` passes for `2.0`. If your statement means one, take `dtype` out of tests.yaml."
    elif whole := re.search(r"(?m)returns: .*?\b(\d+)\.0\b", made.cases):
        yield (
            f"`{whole[1]}` is wrong where a case expects `{whole[1]}.0`. To accept it, add "
            "`compare: {dtype: ignore}` to tests.yaml."
        )
    asked = [
        f"{cls.name}.{name}"
        for cls, members in made.outline.classes
        for name in members
        if name in cls.attributes and name not in cls.methods and cls.name in made.tested
    ]
    if asked := [each for each in asked if each.partition(".")[2] not in attributes_in(statement)]:
        yield f"The cases look at {_listed(asked)}, so the statement must name them."


def _writes_unseen(function: ast.FunctionDef, cases: str) -> bool:
    is_seen = re.search(rf"call: .*\b{function.name}\(.*\n(?: +\w+: .*\n)* +writes: ", cases)
    return any(each.is_for_writing for each in openings_in(function)) and not is_seen


def _reads_a_file(tree: ast.AST) -> bool:
    return not all(each.is_for_writing for each in openings_in(tree))


def _printed_prompt(tree: ast.Module) -> str:
    """A text above the first `input()`, that can't be told from output as it is no question."""
    calls = find(tree, ast.Call)
    first = next((each for each in calls if callee(each) == "input"), None)
    is_bare = first is not None and not first.args
    above = [n for n in calls if first and callee(n) == "print" and n.lineno < first.lineno]
    lines = [line for each in above[-1:] for line in text_lines(each)] if is_bare else []
    return next(("…".join(each.pieces) for each in lines[-1:] if not each.asks), "")


def _listed(names: list[str]) -> str:
    return ", ".join(each if " " in each and "(" not in each else f"`{each}`" for each in names)
