"""Without a grade, the files that were asked for say so, and none holds an earlier result."""

import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support import linux_only, needs_signals, spec_of, wait_for

FILES = ("--json", "out.json", "--junit", "out.xml")
CALLS = {"ex": ("ex", "ex.py"), "week": ("week", "ex.py"), "all": (".",), "guessed": ("ex.py",)}


@pytest.fixture
def sound(course):
    course.write("opgaven/ex/tests.yaml", spec_of("{call: f(), check: odd.py}"))
    course.write("opgaven/ex/odd.py", "check = lambda n: n % 2 == 1")
    course.write("opgaven/week.yaml", "exercises: [ex]")
    course.write("ex.py", "def f(): return 1")
    return course


def written(course):
    """The JSON, and the message of each JUnit case that is an error."""
    errors = ElementTree.parse(course.folder / "out.xml").iter("error")
    return json.loads((course.folder / "out.json").read_text()), [n.get("message") for n in errors]


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [("odd.py", "check = lambda n: 1 / 0", "ZeroDivisionError"), ("tests.yaml", "<", "tests.yaml")],
    ids=["checker", "spec"],
)
def test_a_fault_in_the_exercise_replaces_every_earlier_result(sound, call, file, text, cause):
    assert sound.run("check", *CALLS[call], *FILES).status == 0
    before, _ = written(sound)
    sound.write(f"opgaven/ex/{file}", text)
    run = sound.run("check", *CALLS[call], *FILES)
    record, (message,) = written(sound)
    assert (run.status, record["correct"]) == (2, False)
    assert set(before) - {"isolation"} <= set(record)
    (fault,) = record.get("results") or [record]
    assert fault["score"] is None
    assert run.err == f"grader: {fault['error']['message']}\n"
    assert message == f"No grade: {fault['error']['message']}"
    (report,) = sound.folder.glob("feedback/*.html")
    assert "There is no grade" in report.read_text("utf-8")
    if call != "guessed":  # which skips a spec that it can't read
        assert (fault["error"]["blame"], cause in message) == ("exercise", True)


@pytest.mark.parametrize(
    ("arguments", "blame"),
    [
        (("ex", "gone.py"), "command"),
        (("nothing", "ex.py"), "command"),
        (("ex", "gone.py", "--watch"), "command"),
        (("ex", "essay.pdf"), "submission"),
        (("week", "essay.pdf"), "submission"),
    ],
)
def test_the_json_says_whose_fault_it_is(sound, arguments, blame):
    sound.write("essay.pdf", "%PDF-")
    run = sound.run("check", *arguments, "--json", "-")
    assert (run.status, json.loads(run.out)["error"]["blame"]) == (2, blame)
    assert not (sound.folder / "feedback").exists()


@linux_only
def test_a_sandbox_that_can_not_start_is_the_graders_fault(sound):
    start = (
        "import runpy, sys; sys.executable = '/gone'; runpy.run_module('grader', None, '__main__')"
    )
    command = [sys.executable, "-c", start, "check", "ex", "ex.py", *FILES]
    assert subprocess.run(command, cwd=sound.folder, capture_output=True).returncode == 3
    record, errors = written(sound)
    assert (record["score"], record["error"]["blame"], len(errors)) == (None, "grader", 1)


def test_the_other_exercises_in_a_repository_keep_their_grades(sound):
    sound.write("opgaven/ex/odd.py", "check = lambda n: 1 / 0")
    sound.write("opgaven/other/tests.yaml", spec_of(("g()", 1)))
    sound.write("other.py", "def g(): return 1")
    run = sound.run("check", ".", *FILES)
    record, errors = written(sound)
    assert [(n["exercise"], n["score"]) for n in record["results"]] == [("ex", None), ("other", 1)]
    assert (run.status, len(errors), "other: 1/1" in run.out) == (2, 1, True)
    assert "ex: no grade" in run.out and "Correct: 1 of 2" in run.out


def test_a_report_that_can_not_be_written_does_not_cost_the_grade(sound):
    run = sound.run("check", "ex", "ex.py", *FILES, "--html", "ex.py/report.html")
    record, errors = written(sound)
    assert (run.status, record["score"], errors) == (2, 1, [])


def test_the_submission_is_never_what_makes_way(sound):
    sound.write("mine.txt", "def f(): return 1")
    assert sound.run("check", "nothing", "mine.txt", "--json", "mine.txt").status == 2
    assert (sound.folder / "mine.txt").read_text() == "def f(): return 1"


@needs_signals
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_check_that_is_stopped_leaves_no_earlier_result(sound, how):
    sound.write("opgaven/ex/tests.yaml", spec_of(("f()", 1), limits={"time": 50}))
    sound.write("ex.py", "import time\ndef f(): open('begun', 'w').close(); time.sleep(99)")
    earlier = sound.write("out.json", "{}")
    sound.write("out.xml", "")
    with sound.start("check", "ex", "ex.py", *FILES) as process:
        wait_for(lambda: list(sound.temporary.glob("*/scratch/begun")))
        process.send_signal(getattr(signal, how))
    if how == "SIGKILL":
        assert not earlier.exists()
    else:
        assert written(sound)[1] == ["No grade: the grader was interrupted"]


@pytest.mark.parametrize("command", [("grade", "nothing", "ex.py"), ("verify", "nothing")])
def test_grade_and_verify_say_it_in_their_junit_too(sound, command):
    sound.write("out.xml", "earlier")
    assert sound.run(*command, "--junit", "out.xml").status == 2
    (error,) = ElementTree.parse(sound.folder / "out.xml").iter("error")
    assert "nothing" in error.text
