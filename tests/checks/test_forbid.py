import pytest

from grader.core.exercise import Case, Exercise, Group, Step
from grader.core.ids import with_ids
from grader.core.submission import Source, Submission
from grader.grading import Grader
from tests.support import spec_of

RULES = ("sorted", "sort", ".sort", ".pop", "import collections", "math.sqrt", "set")
USES = [
    ("s = sorted", "sorted"),
    ("sorted = sorted", "sorted"),
    ("def f(x, sorted=sorted): return sorted(x)", "sorted"),
    ("def f(x): return sorted(x)\ndef g(sorted): pass", "sorted"),
    ("class A:\n def sorted(self): return sorted([])", "sorted"),
    ("import builtins as b\nb.sorted([])", "sorted"),
    ("from builtins import sorted as order\norder([])", "sorted"),
    ("getattr(__builtins__, 'sor' + 'ted')", "sorted"),
    ("__builtins__['sorted']", "sorted"),
    ("__import__('builtins').sorted", "sorted"),
    ("eval('sorted([])')", "sorted"),
    ("def f(x): x.pop()", ".pop"),
    ("def f(x): return getattr(x, 'pop')()", ".pop"),
    ("def pop(x): return list.pop(x)", ".pop"),
    ("class S:\n def __init__(s): s.items = []\n def pop(s): return s.items.pop()", ".pop"),
    ("from collections import Counter", "import collections"),
    ("def f():\n import collections.abc", "import collections"),
    ("import importlib\nimportlib.import_module('collections')", "import collections"),
    ("import sys\nsys.modules['collections']", "import collections"),
    ("from math import *\nsqrt(4)", "math.sqrt"),
    ("import math\nm = math\nm.sqrt(4)", "math.sqrt"),
]
NO_USES = [
    "def sort(x): return x\nsort([])",
    "def f(x): return sorted(x)\ndef sorted(x): return x",
    "def f():\n sorted = False\n while not sorted: sorted = True",
    "[sorted for sorted in range(3)]",
    "text = 'sorted(x).pop()'  # sorted, import collections",
    "def f(x: set) -> set[int]: return g(sorted=True)",
    "class S:\n def pop(self): pass\n def f(self): self.pop()\ns = S()\ns.pop()",
    "import collections_of_mine, math\nmath.floor(1)",
]


@pytest.fixture
def broken(sandbox):
    def rules_broken_by(code, *helpers, rules=RULES, calls=("1",)):
        cases = tuple(Case(steps=(Step(kind="run", text=call),)) for call in calls)
        exercise = Exercise(
            name="ex", groups=with_ids([Group(name="g", cases=cases)]), forbid=rules
        )
        submission = Submission(main=Source(file="mine.py", text=code), helpers=helpers)
        result = Grader(exercise).judge(sandbox, submission)
        return {each.rule for each in result.violations} | {each.kind for each in result.flags}

    return rules_broken_by


@pytest.mark.parametrize(("code", "rule"), USES)
def test_a_use_is_found_under_any_name(broken, code, rule):
    assert broken(code) == {rule}


@pytest.mark.parametrize("code", NO_USES)
def test_the_same_spelling_for_something_else_is_fine(broken, code):
    assert broken(code) == set()


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ("while", "while 0: pass"),
        ("for", "[x for x in '']"),
        ("sort", "[].sort()"),
        ("list.sort", "[].sort()"),
    ],
)
def test_what_a_teacher_would_naturally_write_is_enforced(course, rule, code):
    spec = spec_of(("1", 1), forbid=[rule, "if"])
    assert course.check(spec, code).status == 1
    assert course.check(spec, "def sort(): pass\nif __name__ == '__main__': sort()").status == 0


def test_helpers_are_the_students_own_and_are_looked_at_too(broken):
    own = Source(file="aid.py", text="def sort(x): return x", module="aid")
    assert broken("import aid\nfrom aid import sort\naid.sort(sort([]))", own) == set()
    assert broken("import aid", Source(file="aid.py", text="sorted([])", module="aid")) == {
        "sorted"
    }


def test_a_use_scores_nothing_but_the_cases_still_run(course):
    run = course.check(spec_of(("f([2, 1])", [1, 2]), forbid=["sorted"]), "x = 1\nf = sorted")
    assert (run.status, run.record["score"], run.statuses) == (1, 0, ["passed"])
    assert "`sorted` may not be used here" in run.said
    assert "line 2: f = sorted" in run.said
