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
        ("global", "def f(): global n"),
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


OWN_COUNT = "class T:\n def count(self, x): return 0\n"
BOTH_WAYS = [
    # Fields, modules' functions and constants.
    (
        ".count",
        "from typing import NamedTuple\nclass A(NamedTuple):\n count: int\nf = lambda: A(1).count",
        "",
    ),
    (
        ".index",
        "from collections import namedtuple\nf = lambda: namedtuple('P', 'index')(1).index",
        "",
    ),
    (".count", "import types\nf = lambda: types.SimpleNamespace(count=1).count", ""),
    (".count", "import itertools\nf = lambda: itertools.count()", ""),
    (".join", "import os\nf = lambda: os.path.join('a', 'b')", ""),
    ("join", "from os import path\nfrom os.path import join\nf = lambda: path.join(join('a'))", ""),
    (".join", "import threading\ndef f(t=threading.Thread()): t.start(); t.join()", ""),
    (".join", "import os\ndef f(glue=''): return glue.join(os.sep)", ".join"),
    (".count", "def f(xs=[1]): return list(map(xs.count, xs))", ".count"),
    ("max", "import sys, datetime\nf = lambda: (sys.float_info.max, datetime.date.max)", ""),
    ("pow", "import math\nf = lambda: math.pow(2, 2)", "pow"),
    # What only running can settle.
    (".count", OWN_COUNT + "def f(xs=[1]): return xs.count(1)", ".count"),
    (".count", OWN_COUNT + "def f(xs=T()): return xs.count(1)", ""),
    (".count", OWN_COUNT + "def f(): pass\ndef g(xs): return xs.count(1)", "doubt"),
    (".pop", "class S(list):\n def pop(self): return super().pop()\nf = S", ".pop"),
    (
        ".pop",
        "class L(list): pass\nclass S(L):\n def pop(s): return super().pop()\nf = S([1]).pop",
        ".pop",
    ),
    (
        ".pop",
        "class L:\n def pop(s): pass\nclass S(L):\n def pop(s): super().pop()\nf = S().pop",
        "",
    ),
    (".pop", "def f(): return getattr([1], ''.join(['p', 'op']))()", ".pop"),
    ("sum", "def f(): return sum([1])\nif __name__ == '__main__':\n sum = f()", "sum"),
    ("sum", "def g(): return sum([1])\nsum = g()\ndef f(): return sum", "sum"),
    ("sum", "sum = 0\ndef f(): return sum + 1", ""),
    ("sum", "def add(xs): return 0\nsum = add\ndef f(): return sum([1])", ""),
    ("max", "for n in (1, 5):\n if n == 1 or n > max: max = n\ndef f(): return max", ""),
    ("max", "try: from absent import max\nexcept ImportError: pass\ndef f(): max([1])", "max"),
    ("math.sqrt", "import math\ndef f(lib=math): return lib.sqrt(4)", "math.sqrt"),
    ("list", "KINDS = (list, tuple)\ndef f(): return isinstance(1, KINDS), type(1) in {list}", ""),
    ("import collections", "from collections import deque\ndef f(x: 'deque' = 1): pass", ""),
    ("sorted", "if False:\n def sorted(x): pass\ndef f(): return sorted([])", "sorted"),
    # Types that are only named.
    (
        "set",
        "Grid = list[set[int]] | None\ndef f(x: Grid = None): return isinstance(x, (set, list))",
        "",
    ),
    ("set", "Bag = set\ndef f(x: Bag = None): return type(x) is set", ""),
    ("set", "Bag = set[int]\ndef f(): return Bag()", "set"),
    ("set", "from collections import defaultdict\nf = lambda: defaultdict(set)", "set"),
    ("set", "f = lambda: [set][0]()", "set"),
    (
        "import",
        "from __future__ import annotations\nfrom typing import List\ndef f(x: List = 1): pass",
        "",
    ),
    ("import collections", "from collections.abc import Sized\ndef f(x: Sized = ''): pass", ""),
    ("import", "def f(): return __import__('math')", "import"),
    # Keywords.
    ("if", "f = lambda: [x for x in [1] if x]", "if"),
    ("if", "def f():\n match 1:\n  case x if x: pass", "if"),
    # A student's own tests.
    ("sorted", "def f(): return []\nassert f() == sorted([])\nprint(sorted([]))", ""),
    (
        "sorted",
        "def f(): return []\ndef test_f(): assert f() == slow()\ndef slow(): return sorted([])",
        "",
    ),
    (
        "sorted",
        "def f(): pass\ndef main(): print(sorted([]))\nif __name__ == '__main__': main()",
        "",
    ),
    ("for", "def f(xs=1): return xs\nfor xs in [1]:\n assert f(xs)", ""),
    ("import", "import unittest\ndef f(): pass\nclass Mine(unittest.TestCase): pass", ""),
    ("sorted", "def f(): return []\ndef main(): assert f() == sorted([])\nmain()", ""),
    (
        "sorted",
        "T = []\ndef f(): return T\ndef go(): print(); T.extend(sorted([]))\ngo()",
        "sorted",
    ),
    (
        "sorted",
        "def f(): pass\ndef go():\n global f; f = lambda: sorted([]); print()\ngo()",
        "sorted",
    ),
    (
        "sorted",
        "T = []\ndef f(): return T\ndef add(g): assert g; T.append(g)\nadd(sorted)",
        "sorted",
    ),
    ("sorted", "T = []\ndef f(): return T\ndef test_f(): T.clear(); assert f() == sorted([])", ""),
    ("sorted", "N = 1\ndef f(): return [N]\ndef main(): print(f() == sorted([1]))\nmain()", ""),
    ("sorted", "def test_order(): return sorted([])\ndef f(): return test_order()", "sorted"),
    (
        "sorted",
        "T = []\nfor n in sorted([1]):\n print(n); T.append(n)\ndef f(): return T",
        "sorted",
    ),
    ("sorted", "def f(): return sorted([])\nif __name__ == '__main__': f()", "sorted"),
]


@pytest.mark.parametrize(("rule", "code", "found"), BOTH_WAYS)
def test_it_is_right_both_ways(broken, rule, code, found):
    assert broken(code, rules=(rule,), calls=("f()",)) == {found} - {""}


def test_in_a_program_the_main_guard_is_the_solution(course):
    spec = spec_of("{stdin: '', prints: '[]'}", forbid=["sorted"])
    assert course.check(spec, "if __name__ == '__main__': print(sorted([]))").record["score"] == 0


def test_doubt_costs_nothing_and_reaches_the_teacher(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("1", 1), forbid=[".count"]))
    course.write("class/ann.py", OWN_COUNT + "def unused(xs): return xs.count(1)")
    course.write("class/bo.py", OWN_COUNT)
    run = course.run("grade", "ex", "class", "--no-html")
    assert ("2 fully correct" in run.out, "1 × may use something forbidden: ann" in run.out) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("code", "score"),
    [
        ("from math import gcd", 0),
        ("from math import *", 0),
        ("from math import gcd as gcd, floor", 0),
        ("from math import *\ndef gcd(a, b): return gcd(b, a % b) if b else a", 1),
        ("from math import *\ngcd = lambda a, b: gcd(b, a % b) if b else a", 1),
    ],
)
def test_importing_the_answer_is_a_use(course, code, score):
    spec = spec_of(("gcd(4, 6)", 2), forbid=["math.gcd"])
    run = course.check(spec, code)
    assert (run.statuses, run.record["score"]) == (["passed"], score)


def test_a_package_may_be_named_as_everyone_imports_it(course):
    spec = spec_of(("f()", 1.0), packages=["numpy"], forbid=["np.mean"])
    run = course.check(spec, "from numpy import mean\ndef f(): return mean([1])")
    assert (run.statuses, run.record["score"]) == (["passed"], 0)
