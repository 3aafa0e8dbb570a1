"""A student pays for their own mistakes only, and one student's mistake is nobody else's."""

import json
import os
import subprocess

import pytest

from tests.support import needs_quota, spec_of

CHECKED = spec_of("{call: f(), check: {file: c.py, arguments: [12]}}")


def graded(course, students, **options):
    for name, code in students.items():
        course.write(f"class/{name}.py", code)
    flags = ("--out", "out", "--no-html", "--jobs", "1", "--afresh")
    run = course.run("grade", "ex", "class", *flags, **options)
    results = course.folder / "out/results.jsonl"
    rows = map(json.loads, results.read_text("utf-8").splitlines() if results.exists() else ())
    return run, {row["student"]: row["score"] for row in rows}


@pytest.mark.parametrize(
    "setup",
    [
        "import submission; s = submission.Stack()",
        "from submission import Stack; s = Stack()",
        "s = globals()['Stack']()",
        "s = Stack()",
    ],
)
@pytest.mark.parametrize("reference", ["", "class Stack: size = 0"])
def test_a_typo_that_breaks_the_setup_is_the_students(course, setup, reference):
    if reference:
        course.write("referentie/ex/solution.py", reference)
    spec = spec_of(("s.size", 0), setup=setup)
    assert course.check(spec, "class Stak: size = 0").statuses == ["error"]


def test_a_setup_that_fails_for_the_reference_too_is_the_teachers(course):
    spec = spec_of(("1", 1), given="import nmupy")
    run = course.check(spec, "")
    assert (run.status, "For the teacher: `given` fails" in run.said) == (1, True)
    course.write("referentie/ex/solution.py", "x = 1")
    run = course.check(spec, "")
    assert (run.status, "tests.yaml:1: `given` fails with ModuleNotFoundError" in run.err) == (
        2,
        True,
    )


@pytest.mark.parametrize("reference", ["", "f = lambda: 2"])
def test_a_checker_that_stops_on_one_answer_fails_that_case_and_says_so(course, reference):
    course.write("opgaven/ex/tests.yaml", CHECKED)
    course.write("opgaven/ex/c.py", "def check(answer, n): return n % answer == 0")
    if reference:
        course.write("referentie/ex/solution.py", reference)
    run, scores = graded(course, {"ann": "f = lambda: 3", "bo": "def f(): print(2)"})
    assert (run.status, scores) == (0, {"ann": 1, "bo": 0})
    assert "1 × a checker stopped on the answer: bo" in run.out


@pytest.mark.parametrize(
    ("checker", "reference"),
    [
        ("def check(answer, n): return n % answer[0] == 0", "f = lambda: 2"),
        ("def check(answer, n): return nn % answer == 0", ""),
        ("def check(answer): return True", ""),
        ("def chekc(answer, n): return True", ""),
    ],
)
def test_a_checker_that_is_broken_gives_no_grade(course, checker, reference):
    course.write("opgaven/ex/c.py", checker)
    if reference:
        course.write("referentie/ex/solution.py", reference)
    run = course.check(CHECKED, "f = lambda: 3")
    assert (run.status, run.record["score"], "the exercise's fault" in run.err) == (2, None, True)


@pytest.mark.parametrize("look", ["re.search('sum (.)', text)[1]", "text.split('sum ')[1]"])
def test_a_checker_that_looks_in_vain_is_not_taken_for_broken(course, look):
    checker = f"import re\ndef check(answer, n):\n  text = str(answer)\n  return {look} == '2'"
    course.write("opgaven/ex/c.py", checker)
    run = course.check(CHECKED, "f = lambda: 'Sum: 2'")
    assert (run.status, run.record["score"], "For the teacher" in run.said) == (1, 0, True)


def test_a_checker_may_refuse_by_asserting(course):
    course.write(
        "opgaven/ex/c.py", "def check(answer, n):\n  assert answer == [3, 4]\n  return True"
    )
    assert course.check(CHECKED, "f = lambda: None").statuses == ["failed"]


def test_a_file_that_only_stops_at_its_end_is_told_so(course):
    run = course.check(spec_of(("f()", 1)), "def f(): return 1\nprint(f(2))")
    for text in (run.said, run.html):
        assert "All tests pass, but your file stops while it is loaded (line 2)" in text
        assert "Not correct yet" not in text


HUNGRY = {
    "ann": "def f(): return len(bytearray(180 * 2**20)) > 0",
    "bo": "def f(): return all([open(str(n), 'w') for n in range(200)])",
    "cas": "def f(): return open('big', 'w').write('x' * 2**22) > 0",
}


@needs_quota
@pytest.mark.parametrize(
    "limit", [f"--as={190 << 20}", "--nofile=100", "--nofile=12", "--fsize=999999"]
)
def test_a_low_limit_is_a_fault_and_earlier_grades_stay(course, limit):
    course.write("opgaven/ex/tests.yaml", spec_of(("f()", True)))
    assert graded(course, HUNGRY)[1] == dict.fromkeys(HUNGRY, 1)
    run, scores = graded(course, HUNGRY, prefix=("prlimit", limit), GRADER_DEBUG="")
    assert (run.status, scores) == (3, dict.fromkeys(HUNGRY, 1)), run.err


@needs_quota
def test_a_full_temporary_folder_is_a_fault(course):
    if subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("this machine allows no small file system to be mounted")
    mount = 'mount -t tmpfs -o size=2m none "$TMPDIR" && exec "$@"'
    prefix = ("unshare", "-m" if os.geteuid() == 0 else "-rm", "sh", "-c", mount, "sh")
    run = course.check(spec_of(("f()", True)), HUNGRY["cas"], prefix=prefix, GRADER_DEBUG="")
    assert (run.status, "is full" in run.err, run.record["score"]) == (3, True, None)


def test_saying_that_the_disk_is_full_does_not_make_it_so(course):
    code = "def f(): raise OSError(28, 'No space left on device')"
    assert course.check(spec_of(("f()", 1)), code).statuses == ["error"]


@pytest.mark.parametrize("key", ["given", "setup"])
def test_a_name_that_the_reference_lacks_too_is_the_teachers_unless_it_is_asked_for(course, key):
    course.write("referentie/ex/solution.py", "def f(n): return 1")
    run = course.check(spec_of(("f(x)", 1), **{key: "x = math.pi"}), "def f(n): return 1")
    assert (run.status, f"`{key}` fails with NameError" in run.err) == (2, True)
    spec = spec_of(("f(x)", 1), functions=["f", "g"], **{key: "x = g()"})
    assert course.check(spec, "def f(n): return 1").statuses == ["error"]


def test_a_function_that_returned_is_not_said_to_stop(course):
    run = course.check(spec_of(("f(x)", 1), given="x = f(1) + 1"), "def f(n): return [n]")
    assert "A line of the test stops with an error" in run.out


def test_a_broken_checker_is_not_called_a_fault_of_the_grader(course):
    course.write("opgaven/ex/tests.yaml", CHECKED)
    course.write("opgaven/ex/c.py", "def check(answer, n): return nn")
    run, scores = graded(course, {"ann": "f = lambda: 3"})
    assert (run.status, scores) == (2, {"ann": None})
    assert "no grade until a checker is mended" in run.out
    course.write("opgaven/ex/c.py", "def check(answer, n): return True")
    assert graded(course, {})[1] == {"ann": 1}
    course.write("opgaven/ex/c.py", "def check(answer, n): return nn")
    run, scores = graded(course, {})
    assert (run.status, scores, "grader itself" in run.err) == (2, {"ann": 1}, False)


def test_a_hidden_file_says_where_it_looks_for_its_checker(course):
    course.write("opgaven/ex/checks.py", "def check(answer): return True")
    spec = "groups: [{name: f, cases: [{call: f(), check: checks.py}]}]"
    run = course.check(spec, "def f(): return 1", hidden=spec)
    assert (run.status, "no file checks.py beside hidden.yaml itself" in run.err) == (2, True)
