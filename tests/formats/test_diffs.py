"""A teacher's solution may be a diff against another."""

import difflib

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from grader.formats.diffs import apply_diff
from tests.support import spec_of

SOLUTION = "def double(n):\n\n    twice = n + n\n    return twice\n"
DIFF = """Squares the number.

--- solution.py\t2026-01-01 10:00:00
+++ wrong/squares.py
@@ -2,3 +2,3 @@
\x20
-    twice = n + n
+    twice = n * n
     return twice
"""


@pytest.fixture
def check(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("double(2)", 4), ("double(3)", 6)))

    def check(diff, solution=SOLUTION, name="referentie/ex/wrong/squares.diff"):
        course.write("referentie/ex/solution.py", solution.encode())
        course.write(name, diff if isinstance(diff, bytes) else diff.encode())
        return course.grade("ex", name)

    return check


@pytest.mark.parametrize(
    ("diff", "solution"),
    [
        (DIFF, SOLUTION),
        (DIFF, "# One line more.\n" + SOLUTION),
        (DIFF, SOLUTION.replace("\n", "\r\n").rstrip()),
        (DIFF.replace("\n \n", "\n\n").rstrip(), SOLUTION),
        (DIFF.replace("\n", "\r\n").encode("utf-16"), SOLUTION),
        (DIFF.replace("@@ -2,3 +2,3 @@", "@@"), SOLUTION),
        (DIFF.replace("--- ", "diff --git a b\n\x1b[1m--- a/referentie/ex/"), SOLUTION),
    ],
    ids=["as made", "moved", "CRLF", "stripped", "from PowerShell", "typed", "from git"],
)
def test_a_diff_is_graded_as_the_solution_that_it_describes(check, diff, solution):
    run = check(diff, solution)
    assert run.statuses == ["passed", "failed"]
    assert "squares.py" in run.html


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("--- solution.py", "solution.py", "squares.diff:1: a diff needs"),
        ("--- solution.py", "--- ../../opgaven/gone.py", "squares.diff:3: there is no gone.py"),
        ("-    twice = n + n", "-    twice = 2 * n", "squares.diff:5: these lines are not in"),
        ("+    twice", "* twice", "squares.diff:8: a change starts with"),
        ("@@ -2,3 +2,3 @@\n", "", "squares.diff:6: a change starts with"),
        ("     return twice\n", "--- b.py\n+++ c.py\n@@\n-a\n", "several files"),
        ("-    twice = n + n\n+    twice = n * n", "     twice = n + n", "changes nothing"),
    ],
)
def test_a_diff_that_does_not_fit_is_refused_at_its_line(check, old, new, said):
    run = check(DIFF.replace(old, new))
    assert run.status == 2
    assert said in " ".join(run.err.split())


@pytest.mark.parametrize("name", ["één.py", "../right/één.py", r'"a/right/\303\251\303\251n.py"'])
def test_a_diff_may_be_against_a_right_solution(check, course, name):
    course.write("referentie/ex/right/één.py", SOLUTION)
    diff = DIFF.replace("solution.py", name)
    assert check(diff, "", "referentie/ex/wrong/a.PATCH").statuses == ["passed", "failed"]


def test_a_diffs_folder_tells_its_exercise(check, course):
    check(DIFF)
    course.write("opgaven/other/tests.yaml", spec_of(("f()", 4)))
    assert course.grade("referentie/ex/wrong/squares.diff").statuses == ["passed", "failed"]


def test_verify_mentions_a_diff_that_only_breaks_the_syntax(check, course):
    check(DIFF.replace("+    twice", "+twice"))
    assert "invalid Python" in course.run("verify", "ex").out


def test_verify_names_every_diff_that_no_longer_fits(check, course):
    for name in "ab":
        check(DIFF, "double = (2).__mul__", f"referentie/ex/wrong/{name}.diff")
    run = course.run("verify", "ex")
    assert (run.status, run.out.count(".diff:5: these lines are not in")) == (1, 2)


def test_a_student_cannot_hand_in_a_diff_against_the_solution(check):
    run = check(DIFF.replace("n * n", "2 * n"), name="class/wrong/ann.diff")
    assert run.status != 0
    assert "passed" not in str(run.record)


def test_verify_takes_diffs_beside_whole_files(check, course):
    check(DIFF)
    course.write("referentie/ex/wrong/four.py", "def double(n): return 4")
    assert course.run("verify", "ex").status == 0
    check(DIFF.replace("n * n", "2 * n"))
    run = course.run("verify", "ex")
    assert run.status == 1
    assert "squares" in run.out


LINES = st.lists(st.sampled_from(["", "a", " a", "-- b", "++ b", "@@", "\\"]), min_size=1)


@given(LINES, LINES, st.integers(0, 3))
def test_what_difflib_writes_gives_the_changed_file(tmp_path_factory, old, new, context):
    assume(old != new)
    folder = tmp_path_factory.getbasetemp()
    lines = difflib.unified_diff(old, new, "solution.py", "mine.py", n=context, lineterm="")
    (folder / "solution.py").write_text("\n".join([*old, ""]))
    (folder / "mine.diff").write_text("\n".join([*lines, ""]))
    assert apply_diff(folder / "mine.diff", folder)[1] == "\n".join([*new, ""])
