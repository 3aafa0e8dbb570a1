"""Code for a newer Python is called so, and a mistake is not. Each test holds on every version."""

import json
import pkgutil
import platform
import sys
from contextlib import suppress

import pytest

import grader
from grader.checks.newer_python.library import ADDED_IN
from grader.core.result import student_view
from grader.core.submission import single_file
from grader.formats.stored_result import result_from_json, result_to_json
from grader.grading import Grader
from tests.course.conftest import classroom
from tests.support import spec_of

__all__ = ["classroom"]

MINOR = sys.version_info.minor
SPEC = spec_of(("f()", 1))
START = "def f(): return 1\nd = {'a': 1}\n"
LAZY = "lazy import math\n"
before_15 = pytest.mark.skipif(MINOR >= 15, reason="no newer syntax is known")

# The version, words of the explanation, and code whose first line has it.
NEWER = [
    (11, "except*", "except* ValueError: pass"),
    (11, "* in an index", "{(1, 2): 3}[*(1, 2)]"),
    (11, "* in a type hint", "def g(*args: *[int]): pass"),
    (11, "async comprehension", "async def g(): [[x async for x in y] for y in d]"),
    (12, "type statement", "type Point = tuple[int, int]"),
    (12, "type parameters", "def g[T](x: T): pass"),
    (12, "type parameters", "class Box[T]: pass"),
    (12, "own kind of quotes", 'f"{d["a"]}"'),
    (12, "own kind of quotes", "print(f'{', '.join(d)}')"),
    (12, "backslash", "f\"{'\\n'.join(d)}\""),
    (12, "line break", 'f"{d\n}"'),
    (12, "comment", 'f"""{d  # all\n}"""'),
    (13, "a default", "class Box[T = int]: pass"),
    (14, "t-string", 't"{d}"'),
    (14, "without round brackets", "except KeyError, ValueError: pass"),
    (15, "lazy import", "lazy from math import pi"),
    (15, "unpacking", "[*x for x in d]"),
    (15, "unpacking", "{**x for x in [d]}"),
    (15, "unpacking", "sum(*x for x in [[1]])"),
    (11, "tomllib", "import tomllib; tomllib.loads('')"),
    (12, "itertools.batched", "from itertools import batched"),
    (12, "int.is_integer", "d['a'].is_integer()"),
    (11, "fromisoformat", "from datetime import date; date.fromisoformat('20240229')"),
    (11, "fromisoformat", "import datetime as t; t.datetime.fromisoformat('2024-02-29T10:00Z')"),
    (11, "fmean with weights", "from statistics import fmean; fmean([1], [1])"),
    (11, "fmean with weights", "from statistics import fmean; fmean([1], weights=[1])"),
    (11, "byteorder", "(1).to_bytes(2)"),
    (12, "calendar.FEBRUARY", "from calendar import FEBRUARY"),
    (12, "format for a Fraction", "from fractions import Fraction; format(Fraction(1), '.2f')"),
    (12, "Fraction.is_integer", "from fractions import Fraction; Fraction(1).is_integer()"),
    (12, "Path.walk", "from pathlib import Path; Path().walk"),
    (14, "date.strptime", "from datetime import date; date.strptime('2024', '%Y')"),
    (13, "math.fma", "import math; math.fma"),
    (14, "Node in a type hint", "def g(x: Node): pass\nclass Node: pass"),
    (15, "frozendict", "frozendict()"),
]
MISTAKES = [
    'print(f"{d["a"]")',
    'print(f"{d["a"}")',
    'x = f"{d\ny = "}"',
    'x = f"{d"\ny = 1',
    'x = f"{#d}"\ny = 1',
    "def g[x]: pass",
    "type Point",
    "type Point = ",
    "[*x for x in]",
    "lazy x = 1",
    'print t"a"',
    "try: pass\nexcept KeyError, ValueError as error: pass",
    "try: pass\nexcept*: pass",
    "def g(*args)\n    pass",
    "return [*x for x in d]",
    "if d:\n        x = 1\n\tlazy import math",
    "print(1\nlazy import math",
    "from itertools import batch",
    "from datetime import date; date.fromisoformat('29022024')",
    "import compression_tools; compression_tools.run()",
    "x: Node = Node()\nclass Node: pass",
]


@pytest.fixture
def graded(course, sandbox):
    grading = Grader(grader.load_exercise(course.write("tests.yaml", SPEC)))
    return lambda code: student_view(grading.grade(sandbox, single_file("mine.py", code)))


@pytest.mark.parametrize(("minor", "words", "code"), NEWER)
def test_it_is_named_with_its_version_and_line_or_else_it_runs(graded, minor, words, code):
    result = graded(START + ("try: pass\n" if code.startswith("except") else "\n") + code)
    if minor <= MINOR:
        assert (result.correct, result.flags) == (True, ())
        return
    (diagnosis,) = result.diagnoses
    assert (diagnosis.id, diagnosis.places[0].line) == ("newer-python", 4)
    assert diagnosis.title.text("en") == f"Line 4 needs Python 3.{minor} or later"
    assert diagnosis.title.text("nl") == f"Regel 4 vraagt Python 3.{minor} of nieuwer"
    assert words in diagnosis.explanation.text("en")
    assert f"with Python 3.{MINOR}." in diagnosis.explanation.text("en")
    assert {each.kind for each in result.flags} == {"newer"}


@pytest.mark.parametrize("code", [n for minor, _, n in NEWER if minor <= MINOR and n[:4] != "lazy"])
def test_hints_can_read_what_this_python_can(graded, code):
    lines = ("try: pass\n" * code.startswith("except") + code).split("\n")
    body = "".join(f"  {line}\n" for line in lines)
    result = graded(f"{START}def f():\n{body}  return 1 + 1")
    assert "small-change" in [each.id for each in result.diagnoses]


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_is_not_called_newer(graded, code):
    result = graded(START + code)
    assert (result.correct, result.flags, result.too_new) == (False, (), ())


def test_python_2s_except_is_not_called_newer(graded):
    assert not graded("try: 1 / 0\nexcept ZeroDivisionError, e: print(e)").too_new


@before_15
def test_a_newer_python_is_not_promised_to_read_a_file_with_a_mistake_too(graded):
    result = graded(LAZY + "def f()\n    return 1")
    (diagnosis,) = result.diagnoses
    assert (diagnosis.id, result.flags) == ("syntax-error", ())
    assert "also a mistake on line 2" in diagnosis.explanation.text("en")


@before_15
def test_a_notebook_is_told_the_cell(course):
    cells = "md:# Lab", "%time x = 1", f"%time y = 2\n{LAZY}def f(): return 1"
    run = course.check_cells(SPEC, *cells)
    assert "Cell 3, line 2 needs Python 3.15" in run.said
    assert run.record["findings"][0]["id"] == "newer-python"
    assert "cell 3, line 2 of mine.ipynb" in run.record["notes"][-1]


@before_15
@pytest.mark.parametrize("main", ["from aid import one\nf = one", "def f():\n  import aid"])
def test_another_file_of_a_project_is_named(course, main):
    course.write("aid.py", f"def one(): return 1\n{LAZY}")
    run = course.check(SPEC, main)
    first = run.record["findings"][0]
    assert (first["id"], first["file"], first["lines"]) == ("newer-python", "aid.py", [2])
    assert "line 2 of aid.py" in run.record["notes"][-1]


@before_15
def test_what_only_a_hidden_case_ran_into_is_not_told(course):
    code = "def f(secret=0): return frozendict() if secret else 1"
    run = course.check(SPEC, code, hidden=spec_of(("f(1)", 1)))
    assert (run.statuses, run.record["notes"]) == (["passed", "error"], [])


@before_15
def test_the_teacher_hears_of_it(classroom):
    classroom.grade_folder({"Student 01.py": LAZY + START, "Student 02.py": "def f(:"})
    assert "1 × needs a newer Python: Student 01" in classroom.run.out
    assert "1 × syntax error: Student 02" in classroom.run.out
    for name in ("grades.csv", "index.html"):
        assert "needs a newer Python" in classroom.text(name)
    assert classroom.records["Student 01"]["python"] == platform.python_version().rstrip("+")


@before_15
def test_verify_says_it_of_the_reference(course):
    course.write("opgaven/ex/tests.yaml", SPEC)
    course.write("referentie/ex/solution.py", LAZY + START)
    assert "solution.py:1: the reference uses a lazy import" in course.run("verify").said


def test_the_version_is_stored_and_an_older_result_has_none(graded):
    stored = json.loads(result_to_json(result := graded(LAZY + START)))
    assert result_from_json(json.dumps(stored)).too_new == result.too_new
    assert stored["result"].pop("python").startswith(f"3.{MINOR}.")
    older = result_from_json(json.dumps(stored))
    assert json.loads(grader.render(older, "json"))["python"] is None


def is_there(name):
    for each in (name, f"builtins.{name}"):
        with suppress(ImportError, AttributeError):
            pkgutil.resolve_name(each)
            return True
    return False


def test_the_listed_names_are_there_from_their_version_on():
    listed = [(name, minor) for minor, names in ADDED_IN.items() for name in names.split()]
    assert [name for name, minor in listed if is_there(name) != (minor <= MINOR)] == []
