"""The test's names and the student's don't collide."""

import pytest

from tests.support import spec_of

OWN_MAX = "def max(a, b): return 'own'\ndef f(): return [1, 2]\n"


def test_a_built_in_is_pythons_unless_the_exercise_asks_for_it(course):
    assert course.check(spec_of(("max(f())", 2)), OWN_MAX).status == 0
    assert course.check(spec_of(("max(f(), 1)", "own"), functions=["max"]), OWN_MAX).status == 0
    # This case could test nothing else.
    assert course.check(spec_of(("max(1, 2)", "own")), OWN_MAX).status == 0
    course.write("opgaven/ex/starter.py", "def max(a, b): ...")
    assert course.check(spec_of(("max(f(), 1)", "own")), OWN_MAX).status == 0
    assert course.check(spec_of(("max(1, 2)", 2)), "unwritten = True").statuses == ["error"]


@pytest.mark.parametrize(
    "own", ["def all(items): return True", "import builtins; builtins.all = bool"]
)
def test_a_students_all_does_not_judge(course, own):
    spec = spec_of("{run: assert all(x > 0 for x in f())}")
    assert course.check(spec, f"{own}\ndef f(): return [-1]").status == 1


def test_a_group_may_be_named_after_a_built_in(course):
    spec = "groups: [{name: len, cases: [{given: box = Box(), call: len(box), returns: 3}]}]"
    assert course.check(spec, "class Box:\n  def __len__(self): return 3").status == 0
    asked = "groups: [{name: len, cases: [{call: len('abc'), returns: 3}]}]"
    assert course.check(asked, "").status == 1


def test_an_import_in_setup_neither_replaces_nor_supplies_a_name(course):
    spec = spec_of(
        ("f(day)", 2020),
        ("datetime.MINYEAR", 1),
        setup="import datetime\nday = datetime.date(2020, 1, 2)",
    )
    own = "def f(d): return datetime.fromisoformat(str(d)).year"
    assert course.check(spec, f"from datetime import datetime\n{own}").status == 0
    assert (
        course.check(spec, "def f(d): return datetime.date.replace(d).year").statuses[0] == "error"
    )


def test_setup_can_still_hand_out_the_teachers_own_names(course):
    course.write("opgaven/ex/kit.py", "def tool(): return 1")
    setup = "from kit import tool\nimport math\ndef root(n): return math.sqrt(n)"
    assert (
        course.check(
            spec_of(("f()", 3.0), setup=setup, files=["kit.py"]), "f = lambda: tool() + root(4)"
        ).status
        == 0
    )
    spec = spec_of(
        "{steps: [{run: limit(2)}, {call: f(), returns: 2}]}",
        setup="def limit(n):\n  global L; L = n",
    )
    assert course.check(spec, "def f(): return L").status == 0


def test_given_is_fresh_for_each_case_and_out_of_the_submissions_sight(course):
    spec = """
        given: data = [1, 2]
        groups:
          - name: g
            given: data.append(first([3]))
            cases:
              - {call: data.pop(), returns: 3}
              - {given: first_two = data[:2], call: first_two + data, returns: [1, 2, 1, 2, 3]}
              - {call: careless(data), returns: 1}
    """.replace("first_two = data[:2]", '"first_two = data[:2]"')
    code = "def first(xs): return xs[0]\ndef careless(xs): return data[0]"
    assert course.check(spec, code).statuses == ["passed", "passed", "error"]


def test_before_a_program_runs_all_that_does_not_need_it(course):
    setup = "import random\nrandom.randint = lambda a, b: 3\nbox = Box()\nLIMIT = 2"
    spec = spec_of(
        "{stdin: '', prints: 3 2}",
        "{steps: [{stdin: '', prints: 3 2}, {call: box.size, returns: 1}]}",
        setup=setup,
    )
    code = "from random import randint\nclass Box: size = 1\nprint(randint(1, 999), LIMIT)"
    assert course.check(spec, code).statuses == ["passed"] * 2


def test_a_mock_stays_in_its_group(course):
    spec = """
        groups:
          - {name: a, setup: "import math; math.sqrt = abs", cases: [{call: root(4), returns: 4}]}
          - name: b
            given: from unittest import mock; mock.patch('math.sqrt', str).start()
            cases: [{call: root(4), returns: '4'}]
          - {name: c, cases: [{call: root(4), returns: 2.0}]}
    """
    for code in ("import math\nroot = lambda x: math.sqrt(x)", "from math import sqrt as root"):
        assert course.check(spec, code).status == 0


def test_an_object_of_the_tests_own_class_can_be_pickled(course):
    spec = spec_of(
        ("copied(A()).n + copied(B()).n", 3), given="class A: n = 1", setup="class B: n = 2"
    )
    assert (
        course.check(spec, "from pickle import *\ncopied = lambda x: loads(dumps(x))").status == 0
    )


@pytest.mark.parametrize("key", ["given", "setup"])
@pytest.mark.parametrize("top", [{}, {"functions": ["factorial"]}])
def test_a_star_import_does_not_answer_for_the_student(course, key, top):
    prepared = {key: "from math import *\nfirst = factorial(1)"}
    spec = spec_of(("factorial(3) + first", 0), ("floor(factorial(pi))", 0), **prepared, **top)
    assert course.check(spec, "def factorial(n): return 0").statuses == ["passed"] * 2


def test_a_star_import_does_not_make_up_for_a_function_that_is_asked(course):
    spec = spec_of(("sqrt(4)", 2.0), given="from math import *", functions=["sqrt"])
    assert "`sqrt` is missing" in course.check(spec, "def other(): pass").said


@pytest.mark.parametrize(("call", "value"), [("max([1, 2])", 2), ("list(zip('a'))", [("a",)])])
def test_cases_with_only_a_built_in_ask_for_it(course, call, value):
    assert "is missing" in course.check(spec_of(*[(call, value)] * 2), "def other(): pass").said


def test_a_case_may_look_at_what_loading_left(course):
    spec = spec_of(("open('a.txt').read()", "a"), ("len(open('a.txt').read())", 1))
    assert course.check(spec, "with open('a.txt', 'w') as file: file.write('a')").status == 0


TAKE = {"pop": {"aliases": ["take"]}}


def test_an_alias_leaves_a_method_of_that_name_alone(course):
    spec = spec_of(("pop([1, 2]) == [1, 2].pop()", True), functions=TAKE)
    assert course.check(spec, "def take(items): return items[-1]").status == 0
    wrong = course.check(spec, "def take(items): return items[0]")
    assert ">>> take([1, 2]) == [1, 2].pop()" in wrong.said


@pytest.mark.parametrize(
    ("given", "call"),
    [
        ("pass", "pop([1])"),
        ("import submission", "submission.pop([1])"),
        ("from submission import pop as other", "other([1])"),
    ],
)
def test_a_function_under_an_alias_is_found(course, given, call):
    spec = spec_of((call, 1), given=given, functions=TAKE)
    assert course.check(spec, "def take(items): return items[-1]").status == 0


def test_a_variable_does_not_hide_the_function_with_its_alias(course):
    code = "def take(items): return items[-1]\npop = take([3])"
    assert course.check(spec_of(("pop([1])", 1), functions=TAKE), code).status == 0


def test_a_method_may_have_an_alias(course):
    spec = spec_of(("Pile().pop()", 1), functions={"Pile": None, **TAKE})
    assert course.check(spec, "class Pile:\n  def take(self): return 1").status == 0
    wrong = course.check(spec, "class Pile:\n  def take(self): return 2")
    assert (wrong.statuses, ">>> Pile().take()" in wrong.said) == (["failed"], True)


def test_an_exception_class_may_have_an_alias(course):
    shown = r'">>> f()\nTraceback (most recent call last):\nEmpty: no\n"'
    functions = {"f": None, "Empty": {"aliases": ["EmptyError"]}}
    spec = spec_of("{call: f(), raises: Empty}", f"{{transcript: {shown}}}", functions=functions)
    code = (
        "class EmptyError(Exception): pass\nclass Other(Exception): pass\ndef f(): raise %s('no')"
    )
    assert course.check(spec, code % "EmptyError").statuses == ["passed"] * 2
    assert course.check(spec, code % "Other").statuses == ["failed"] * 2


SHAPES = {"Shape": None, "twice": None, "area": {"aliases": ["get_area"]}}
SHAPE = """
from abc import ABC, abstractmethod
class Shape(ABC):
    @abstractmethod
    def get_area(self): ...
def twice(shape): return 2 * shape.get_area()
"""


@pytest.mark.parametrize("key", ["given", "setup"])
@pytest.mark.parametrize("base", ["Shape", "object"])
def test_a_tests_class_has_its_method_under_the_students_alias(course, key, base):
    own = {key: f"class Unit({base}):\n  def area(self): return 1"}
    assert course.check(spec_of(("twice(Unit())", 2), functions=SHAPES, **own), SHAPE).status == 0
