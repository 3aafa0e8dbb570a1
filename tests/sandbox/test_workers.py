"""Workers are forked or started anew, and leave the program that asked for them alone."""

import subprocess
import sys

import pytest

from tests.support import spec_of

CALLER = """
import atexit, sys, threading
import grader

if sys.argv[1] == "threads":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
atexit.register(print, "end")
log = open("log.txt", "w")
log.write("once")
print("start")
results = grader.grade_many(grader.load_exercise("ex"), ["a.py", "b.py", "a.py"], jobs=2)
print([each.correct for each in results])
log.close()
"""


@pytest.mark.parametrize("caller", ["alone", "threads"])
def test_the_caller_keeps_its_output_and_its_files(course, caller):
    course.write("ex/tests.yaml", spec_of(("f()", 1)))
    course.write("a.py", "def f(): return 1")
    course.write("b.py", "def f(): return 2")
    command = [sys.executable, "-c", CALLER, caller]
    done = subprocess.run(command, cwd=course.folder, capture_output=True, text=True, timeout=200)
    assert (done.stdout, done.stderr) == ("start\n[True, False, True]\nend\n", "")
    assert (course.folder / "log.txt").read_text() == "once"
