import re
from importlib import metadata

import pytest

from grader.checks.demands.style import RUFF_VERSION
from grader.checks.demands.style_wording import EXPLAINED
from tests.support import ROOT

SPEC = """
groups:
  - name: answer
    cases: [{call: f(1), returns: 1}]
  - {name: style, %s}
"""
RIGHT = "def f(n):\n    return n\n"
FLAWS = {
    "F401": "import os",
    "F841": "def g(): x = 1",
    "F811": "def f(n): return n",
    "F601": "D = {1: 2, 1: 3}",
    "F632": "A = f(1) is 1",
    "E711": "A = f(1) == None",
    "E712": "A = f(1) == True",
    "E722": "try: f(1)\nexcept: pass",
    "B006": "def g(xs=[]): return xs",
    "B015": "f(1) == 1",
    "B018": "f.__name__",
    "A001": "list = [1]",
    "A002": "def g(sum): return sum",
}


def found(run):
    return [(each["id"], each["lines"]) for each in run.record["findings"]]


@pytest.mark.parametrize("code", EXPLAINED)
def test_each_default_rule_is_explained_at_its_line(course, code):
    run = course.check(SPEC % "style: true", RIGHT + FLAWS[code])
    assert found(run) == [(EXPLAINED[code][0], [3 + FLAWS[code].count("\n")])]
    assert (run.status, run.record["score"], "Ruff" in run.out) == (1, 1, False)
    assert f"`{code}`" in (ROOT / "docs/reference/rules.md").read_text("utf-8")


def test_the_default_rules_do_not_nag(course):
    code = f"from math import *\nimport os,sys\ndef f( n ):\n\tl=id=n;myVar=l+0*id\n\tif os and sys:return myVar #{'x' * 200}"
    run = course.check(SPEC % "style: true", code)
    assert (run.status, found(run)) == (0, [])


def test_with_no_points_it_is_advice(course):
    run = course.check(SPEC % "style: true, points: 0", "import os\n" + RIGHT, "--junit", "j.xml")
    assert (run.status, run.record["correct"], run.record["findings"][0]["role"]) == (
        0,
        True,
        "advice",
    )
    assert "Advice: An import that is not used" in run.out
    assert "Every test passes" in run.html
    assert "Start here" not in run.everything
    assert 'failures="0"' in (course.folder / "j.xml").read_text("utf-8")
    assert "nergens" in course.grade("ex", "mine.py", "--lang", "nl").html


@pytest.mark.own_process
def test_nothing_of_the_students_turns_a_rule_off(course):
    for name in ("ruff.toml", ".ruff.toml"):
        course.write(name, "exclude = ['*']\nforce-exclude = true\n[lint]\nignore = ['F401']")
    code = "# ruff: noqa\n# flake8: noqa\n# ruff: disable[F401]\nimport os  # noqa: F401\n" + RIGHT
    run = course.check(SPEC % "style: true", code, RUFF_OUTPUT_FORMAT="full", RUFF_OUTPUT_FILE="x")
    assert found(run) == [("unused-import", [4])]


def test_select_ignore_and_a_share(course):
    code = "import os\n" + RIGHT + "def myG(): x = 1"
    assert found(course.check(SPEC % "style: {select: [N8]}", code)) == [("ruff-N802", [4])]
    assert found(course.check(SPEC % "style: {ignore: [F8]}", code)) == [("unused-import", [1])]
    assert course.check(SPEC % "style: {ignore: F}", code).status == 0
    assert course.check(SPEC % "style: true, points: 5, scoring: share", code).record["score"] == 4


def test_what_the_teacher_chose_is_not_held_against_the_student(course):
    course.write("opgaven/ex/starter.py", "import math\ndef max(list):\n    pass")
    spec = (SPEC % "style: true").replace("f(1)", "max(1)")
    assert course.check(spec, "import math\ndef max(list):\n    return list").status == 0


@pytest.mark.parametrize("head", ["def f(list):  # it's mine", "def f(list: int) -> int:"])
def test_a_starters_line_may_get_or_lose_a_comment_or_a_hint(course, head):
    course.write("opgaven/ex/starter.py", "import math  # you may need this\ndef f(list): ...")
    code = f"import math\n{head}\n    return list\n"
    assert course.check(SPEC % "style: true", code).status == 0
    assert course.check(SPEC % "style: true", f"import os  # mine\n{code}").status == 1


@pytest.mark.parametrize("start", ["main()", "if __name__ == '__main__':\n    main()"])
def test_a_program_that_only_calls_an_empty_function_earns_nothing(course, start):
    spec = (SPEC % "style: true").replace("call: f(1), returns: 1", "stdin: '', prints: hi")
    assert course.check(spec, f"def main():\n    pass\n{start}").record["score"] == 0
    assert course.check(spec, f"def main():\n    print('ho')\n{start}").record["score"] == 1


def test_a_notebook_may_show_values_and_use_magics(course):
    cells = "%matplotlib inline\nimport os", RIGHT, "f(1) == 1", "f"
    run = course.check_cells(SPEC % "style: true", *cells)
    assert [(n["id"], n["cells"], n["lines"]) for n in run.record["findings"]] == [
        ("unused-import", [1], [2])
    ]


@pytest.mark.parametrize(
    ("style", "said"),
    [
        ("{select: [XYZ1]}", "Ruff can't use these rules: .*XYZ1"),
        ("{select: [E301]}", "Ruff can't use these rules: .*no effect"),
        ("{select: [--fix]}", "takes Ruff's codes"),
        ("{ignore: [F, E, A, B]}", "leaves no rule"),
        ("strict", "write `style: true`"),
    ],
)
def test_a_mistake_is_the_specs_with_its_line(course, style, said):
    run = course.check(SPEC % f"style: {style}", RIGHT)
    assert run.status == 2
    assert re.search(f"tests.yaml:4: .*{said}", run.err), run.err


def test_ruff_is_pinned_and_another_one_flags_the_grade(course, monkeypatch):
    assert f"ruff=={RUFF_VERSION}" in metadata.requires("opgaven-grader")
    assert course.check(SPEC % "style: true", RIGHT).record["notes"] == []
    monkeypatch.setattr("grader.checks.demands.style.RUFF_VERSION", "0.1.0")
    assert "made for 0.1.0" in course.check(SPEC % "style: true", RIGHT).record["notes"][0]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        ("cap(9, max=5)", "def cap(n, max): return min(n, max)"),
        ("sum([5])", "def sum(ns): return ns[0]"),
    ],
)
def test_a_name_that_a_case_forces_costs_nothing(course, call, code):
    spec = f"groups:\n- {{name: a, cases: [{{call: '{call}', returns: 5}}]}}\n- {{name: b, style: true}}"
    assert course.check(spec, code).status == 0


@pytest.mark.parametrize(
    ("cell", "status"), [("%timeit math.sin(1)", 0), ("%%timeit\nmath.sin(1)", 0), ("%timeit 1", 1)]
)
def test_an_import_for_timeit_is_used(course, cell, status):
    assert course.check_cells(SPEC % "style: true", "import math", RIGHT, cell).status == status
