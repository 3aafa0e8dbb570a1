"""A drawn case asks what the teacher's own cases ask: no more, and no less."""

import json

import pytest

from tests.authoring.test_programs_and_chance import exercise, verdicts
from tests.feedback.cases import returns

LISTS = "CALLS = {'f': st.tuples(st.lists(st.integers(0, 9), max_size=5))}\nSAMPLES = 12"
NUMBERS = "CALLS = {'f': st.tuples(st.integers(-3, 14))}\nSAMPLES = 18"
UNIQUE = "def f(xs): return list(dict.fromkeys(xs))"
CHECKED = """
def f(n):
    if n < 0: raise ValueError("negative")
    if n > 9: raise ValueError("large")
    print(n)
"""
RAISES = [
    {"call": "f(1)", "prints": "1"},
    {"call": "f(-1)", "raises": {"type": "ValueError", "message": "negative"}},
    {"call": "f(99)", "raises": "ValueError"},
]
SAVE = "def f(xs):\n with open('a.txt', 'w') as file: file.write(str(len(xs)))"
QUITS = "n = int(input())\nif n < 0:\n print('No')\n raise SystemExit(1)\nprint(n)"
# The teacher's cases and solution, the inputs, and a right and a wrong solution.
EXERCISES = {
    "sorted": (
        returns(("sorted(f([2, 1, 2]))", [1, 2])),
        *(UNIQUE, LISTS, "def f(xs): return set(xs)", "def f(xs): return xs[:2]"),
    ),
    "kept": (
        [{"steps": [{"run": "r = f([2, 1, 2])"}, *returns(("sorted(r)", [1, 2]))]}],
        *(UNIQUE, LISTS, "def f(xs): return set(xs)", "def f(xs): return xs[:2]"),
    ),
    "keys": (
        returns(("f(2)['a']", 2), ("round(f(2)['b'], 1)", 0.7)),
        *("def f(n): return {'a': n, 'b': n / 3, 'own': 0}", NUMBERS),
        *("def f(n): return {'a': n, 'b': round(n / 3, 2)}", "def f(n): return {'a': n, 'b': 0.7}"),
    ),
    "list": (
        returns(("list(f(2))", [0, 1])),
        *(
            "def f(n): yield from range(n)",
            NUMBERS,
            "f = lambda n: [*range(n)]",
            "f = lambda n: [0, 1]",
        ),
    ),
    "messages": (
        RAISES,
        *(CHECKED, NUMBERS),
        CHECKED.replace('raise ValueError("large")', "print('Oh'); raise ValueError('big')"),
        CHECKED.replace("> 9", "> 11"),
    ),
    "writes": (
        [{"call": "f([5])", "writes": {"a.txt": "1"}}],
        *(SAVE, LISTS, SAVE.replace("str(len(xs))", "f'{len(xs)}'"), SAVE.replace("len(xs)", "1")),
    ),
    "exit": (
        [{"stdin": "1", "prints": "1"}, {"stdin": "-9", "exit_code": "nonzero"}],
        *(QUITS, "STDIN = st.integers(-3, 5).map(str)\nSAMPLES = 9"),
        *(QUITS.replace("'No'", "'Sorry'"), QUITS.replace("< 0", "< -2")),
    ),
    "draws": (
        [{"call": "f(1)", "random": [0.65], "returns": 7}],
        *("import random\ndef f(n): return random.randint(1, 10)", f"{NUMBERS}0"),
        "import math, random\ndef f(n): return math.ceil(random.random() * 10)",
        "def f(n): return 7",
    ),
}


@pytest.mark.parametrize(
    ("cases", "solution", "inputs", "right", "wrong"), EXERCISES.values(), ids=EXERCISES
)
def test_only_the_wrong_solution_fails_what_is_drawn(course, cases, solution, inputs, right, wrong):
    exercise(course, cases, solution, inputs)
    assert verdicts(course, right, wrong) == [0, 0]
    assert course.run("generate", "ex", "--examples", "60").status == 0
    assert verdicts(course, right, wrong) == [0, 1]


def test_cases_are_drawn_under_each_groups_setup(course):
    exercise(course, [], solution := "def f(n): return n * RATE", NUMBERS)
    groups = [
        {"name": f"at {n}", "setup": f"RATE = {n}", "cases": returns(("f(1)", n))} for n in (2, 3)
    ]
    course.write("opgaven/ex/tests.yaml", f"groups: {json.dumps(groups)}")
    assert course.run("generate", "ex", "--examples", "30").status == 0
    assert verdicts(course, solution, "def f(n): return n * 2 if RATE == 2 else 3") == [0, 1]


def test_generate_says_when_a_new_case_fails_a_right_solution(course):
    exercise(course, returns(("f(2)", 2)), "def f(n): return abs(n)", NUMBERS)
    course.write("referentie/ex/right/plain.py", "def f(n): return n")
    said = course.run("generate", "ex", "--examples", "30").said
    assert "right/plain.py fails the new case `f(-" in said


def test_the_type_of_what_given_makes_is_not_guessed(course):
    exercise(course, [], solution := "def f(n, prices): return n * prices[0]\ndef g(n): return n")
    cases = json.dumps(returns(("f(2, P)", 6), ("g(1)", 1)))
    given = "given: from lib import load; P = load()\nfiles: [lib.py]"
    course.write("opgaven/ex/tests.yaml", f"{given}\ngroups: [{{name: f, cases: {cases}}}]")
    course.write("opgaven/ex/lib.py", "def load(): return {0: 3}")
    assert course.run("generate", "ex", "--examples", "30").status == 0
    assert verdicts(course, solution.replace("[0]", ".get(0)")) == [0]
