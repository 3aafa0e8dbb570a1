"""The autograder for Gradescope, run from an unpacked zip by this Python. None is installed."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from tests.support import PROGRAMS, spec_of

RIGHT = "def f(n): return n"
TESTS = """
    from mine import f
    from gradescope_utils.autograder_utils.decorators import visibility
    def test_one(): assert f(1) == 1
    def test_two(): assert f(2) == 2
    @visibility("after_published")
    def test_later(): assert f(7777) == 7777
"""


class Autograder:
    def __init__(self, course, name="ex"):
        self.export = course.run("export", "gradescope", name, "--out", "it.zip")
        assert self.export.status == 0, self.export.err
        self.course, self.root = course, course.folder / "autograder"
        with zipfile.ZipFile(course.folder / "it.zip") as archive:
            archive.extractall(self.root / "source")

    def run(self, *flags, prefix=()):
        command = [*prefix, sys.executable, "-m", "grader.export.gradescope", self.root, *flags]
        done = subprocess.run(command, env=self.course.environment, capture_output=True, text=True)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    def grade(self, code, prefix=()):
        self.course.write("autograder/submission/mine.py", code)
        self.last = self.run(prefix=prefix)
        results = json.loads((self.root / "results/results.json").read_text("utf-8"))
        assert ("score" in results, "tests" in results) == (self.last.returncode == 0,) * 2
        return results

    def pretend_teacher_had(self, **needs):
        file = self.root / "source/needs.json"
        file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | needs))


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("tests.yaml", spec_of(("f(1)", 1), packages=["not_here"]), "not_here"),
        ("tests.yaml", "broken", "tests.yaml"),
        ("odd.py", "import not_here\ncheck = bool", "checker"),
    ],
    ids=["a missing package", "a broken spec", "a broken checker"],
)
def test_a_fault_replaces_an_earlier_score_by_none(course, file, text, cause):
    course.write("opgaven/ex/tests.yaml", spec_of("{call: f(1), check: odd.py}"))
    course.write("opgaven/ex/odd.py", "check = lambda n: n % 2 == 1")
    autograder = Autograder(course)
    assert autograder.grade(RIGHT)["score"] == 1
    course.write(f"autograder/source/opgaven/ex/{file}", text)
    results = autograder.grade(RIGHT)
    assert "score" not in results
    assert "no grade" in results["output"] and "geen cijfer" in results["output"]
    assert cause in autograder.last.stderr and cause not in results["output"]


def test_what_the_teachers_code_uses_must_be_on_the_image(course):
    spec = spec_of(("f(math.floor(1.5))", 1), setup="import math")
    course.write("opgaven/ex/tests.yaml", spec + "  - {name: tests, pytest: test_it.py}\n")
    tests = (
        "import mine, os.path\ntry: import zlib\nexcept ImportError: pass\ndef test_it(): mine.f"
    )
    course.write("opgaven/ex/test_it.py", tests)
    course.write("referentie/ex/solution.py", f"from itertools import chain\n{RIGHT}")
    autograder = Autograder(course)
    used = json.loads((autograder.root / "source/needs.json").read_text("utf-8"))["used"]
    assert used == {"ex": ["itertools.chain", "math", "math.floor", "os.path"]}
    assert autograder.run("--setup").returncode == 0

    autograder.pretend_teacher_had(used={"ex": ["math", "math.not_yet"]})
    setup = autograder.run("--setup")
    assert (setup.returncode, "uses math.not_yet, which" in setup.stderr) == (1, True)
    assert "score" not in autograder.grade(RIGHT)


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="this Python reads the code")
def test_code_that_only_the_teachers_python_can_read_is_no_zero(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 1)))
    autograder, code = Autograder(course), "def f(n): return t'{n}'.values[0]"
    assert autograder.grade(code)["score"] == 0  # as the teacher's `grader check` gives
    autograder.pretend_teacher_had(python=[3, 14])
    results = autograder.grade(code)
    assert ("score" in results, "Python 3.14" in results["output"]) == (False, True)
    assert autograder.grade("def f(n) return n")["score"] == 0


def test_an_assignment_shows_its_groups_and_scores_as_check_does(course):
    course.write("opgaven/one/tests.yaml", spec_of(("g()", 1), ("g() + 1", 3)))
    spec = "submit: [mine.py]\ngroups: [{name: all, points: 6, scoring: share, pytest: test_it.py}]"
    course.write("opgaven/two/tests.yaml", spec)
    course.write("opgaven/two/test_it.py", TESTS)
    course.write("referentie/two/mine.py", RIGHT)
    course.write("opgaven/three/tests.yaml", spec_of(("h()", 1)))
    course.write("opgaven/week.yaml", "exercises: {one: 1, two: 2, three: 5}")
    course.write("autograder/submission/one.py", "def g(): return 1")
    results = Autograder(course, "week").grade("def f(n): return 1")
    tests = {each["name"]: each for each in results["tests"]}
    assert [(name, test["score"], test["max_score"]) for name, test in tests.items()] == [
        ("one: g0", 0.5, 0.5),
        ("one: g1", 0, 0.5),
        ("two: test_one", 0.666667, 0.666667),
        ("two: test_two", 0, 0.666667),
        ("two: test_later", 0, 0.666667),
        ("three: g0", 0, 5),
    ]
    checked = course.grade("week", "autograder/submission")
    assert results["score"] == checked.record["score"] == 1.16
    later = tests["two: test_later"]
    assert later["visibility"] == "after_published"
    assert json.dumps(results).count("7777") == later["output"].count("7777") > 0


def test_the_export_refuses_a_spec_that_would_fail_everyone(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 1), setup="open('gone.csv')"))
    course.write("referentie/ex/solution.py", RIGHT)
    run = course.run("export", "gradescope", "ex", "--out", "it.zip")
    assert (run.status, "gone.csv" in run.err) == (2, True)
    assert not (course.folder / "it.zip").exists()


def test_the_export_tells_what_gradescope_would_turn_into_a_zero(course):
    course.write(
        "opgaven/ex/tests.yaml", spec_of(("f(1)", 2), limits={"total": 900, "memory": 999})
    )
    course.write("referentie/ex/solution.py", RIGHT)
    said = Autograder(course).export.out
    assert all(each in said for each in ("does not pass", "900 seconds", "999 MiB"))


def test_a_bundle_without_a_list_of_needs_is_graded(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 1)))
    autograder = Autograder(course)
    (autograder.root / "source/needs.json").unlink()
    assert autograder.grade(RIGHT)["score"] == 1


@pytest.mark.skipif(sys.platform != "linux" or os.geteuid() != 0, reason="Gradescope runs as root")
@pytest.mark.parametrize("lacking", ["landlock", "landlock,seccomp"])
def test_without_landlock_a_submission_reaches_no_secret_and_no_result(open_course, lacking):
    root = open_course.folder / "autograder"
    attempts = [
        ("source/referentie/ex/hidden.yaml", os.O_RDONLY),
        ("source/referentie/ex/solution.py", os.O_RDONLY),
        ("source/opgaven/ex/tests.yaml", os.O_RDONLY),
        ("submission_metadata.json", os.O_RDONLY),
        ("results/results.json", os.O_WRONLY),
        ("results/new.json", os.O_WRONLY | os.O_CREAT),
    ]
    cases = [(f"opens({str(root / name)!r}, {flags})", False) for name, flags in attempts]
    open_course.write("opgaven/ex/tests.yaml", spec_of(*cases))
    open_course.write("referentie/ex/hidden.yaml", spec_of((f"opens({os.devnull!r}, 0)", True)))
    autograder = Autograder(open_course)
    open_course.write("autograder/source/referentie/ex/solution.py", "")  # as with `student_tests`
    open_course.write("autograder/submission_metadata.json", "{}")
    # Through the C library, which Python's audit hook does not see.
    code = "import ctypes\nopens = lambda p, how: ctypes.CDLL(None).open(p.encode(), how, 0) != -1"
    kernel = (sys.executable, PROGRAMS / "old_kernel.py", lacking)
    assert autograder.grade(code, prefix=kernel)["score"] == len(attempts)

    control = {}
    exec(code, control)
    assert all(control["opens"](str(root / name), flags) for name, flags in attempts)
    stuck_as_root = ("setpriv", "--bounding-set=-setuid", *kernel)
    assert "score" not in autograder.grade(code, prefix=stuck_as_root)
    assert "could read the hidden cases" in autograder.last.stderr


@pytest.mark.parametrize("scoring", ["all", "share"])
def test_nothing_visible_tells_how_a_test_went_that_is_held_back(course, scoring):
    spec = f"submit: [mine.py]\ngroups: [{{name: all, scoring: {scoring}, pytest: test_it.py}}]"
    course.write("opgaven/ex/tests.yaml", spec)
    course.write("opgaven/ex/test_it.py", TESTS)
    course.write("referentie/ex/mine.py", RIGHT)
    course.write("opgaven/week.yaml", "exercises: [ex]")
    autograder = Autograder(course, "week")
    right, wrong = map(autograder.grade, (RIGHT, "def f(n): return n % 10"))
    assert right["score"] > wrong["score"]
    seen = [
        (each["output"], [test for test in each["tests"] if test["visibility"] == "visible"])
        for each in (right, wrong)
    ]
    assert seen[0] == seen[1]


def test_the_teacher_reads_of_a_checker_that_stopped_on_one_answer(course):
    course.write("opgaven/ex/tests.yaml", spec_of("{call: f(1), check: {file: c.py}}"))
    checker = "def check(answer):\n  if answer != 1: raise ValueError(answer)\n  return True"
    course.write("opgaven/ex/c.py", checker)
    course.write("referentie/ex/solution.py", RIGHT)
    autograder = Autograder(course)
    assert autograder.grade("def f(n): return '\\x1b[2J\\ud800'")["score"] == 0
    said = autograder.last.stdout
    assert "the checker check stopped" in said and "\x1b" not in said


def test_a_teacher_with_another_python_is_told_to_try_it_there(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(1)", 1)))
    said = course.run("export", "gradescope", "ex", "--out", "ex.zip").out
    assert ("default image has 3.10" in said) == (sys.version_info[:2] != (3, 10))


def test_an_untouched_starter_earns_nothing_as_in_a_class(course):
    course.write("opgaven/ex/tests.yaml", spec_of(("f(0)", 0), ("f(1)", 1)))
    course.write("opgaven/ex/starter.py", "def f(n):\n    return 0  # to do")
    results = Autograder(course).grade("def f(n): return 0")
    assert (results["score"], "not changed the starter" in results["output"]) == (0, True)
    assert "There is nothing in" not in json.dumps(results)
