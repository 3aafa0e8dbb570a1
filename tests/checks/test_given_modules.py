"""A module among the spec's `files` is the teacher's, also where a student has a copy of it."""

import pytest

SPEC = """
files: [lib.py]
forbid: [max]
groups:
  - {name: code, cases: [{call: best(), returns: 9}]}
  - {name: rules, rules: [{forbid: [while]}]}
  - {name: style, style: true}
"""
LIB = "import os\ndef top():\n while True: return max(9, 1)\n"
MINE = "from lib import top\ndef best(): return top()"


@pytest.fixture(autouse=True)
def exercise(course):
    course.write("opgaven/ex/tests.yaml", SPEC)
    course.write("opgaven/ex/lib.py", LIB)
    course.write("mine/ex.py", MINE)


@pytest.mark.parametrize("handed_in", ["mine", "mine/ex.py"])
def test_a_copy_is_not_held_against_the_student(course, handed_in):
    course.write("mine/lib.py", LIB.replace("\n", "\r\n"))
    run = course.grade("ex", handed_in)
    assert (run.status, "lib.py" in run.said) == (0, False)


def test_a_changed_copy_is_not_used_and_the_student_is_told(course):
    course.write("mine/lib.py", f"{LIB}def more(): return 9")
    course.write("mine/ex.py", MINE.replace("top", "more"))
    run = course.grade("ex", "mine")
    assert (run.status, "not your copy, which differs" in run.said) == (1, True)


def test_what_it_imports_of_the_students_goes_along(course):
    course.write("opgaven/ex/lib.py", "from player import score\ndef top(): return score")
    course.write("mine/player.py", "score = 9")
    assert course.grade("ex", "mine/ex.py").status == 0
    course.write("mine/player.py", "score = max(9, 1)")
    assert "`max` may not be used" in course.grade("ex", "mine/ex.py").said


def test_a_checker_can_import_it(course):
    check = "check: {file: judge.py, function: same}"
    course.write("opgaven/ex/tests.yaml", SPEC.replace("returns: 9", check))
    course.write("opgaven/ex/judge.py", "import lib\ndef same(got): return got == lib.top()")
    assert course.grade("ex", "mine").status == 0
