"""One misbehaving case costs that case."""

import os
import subprocess
import sys

import pytest

from grader.sandbox.sandbox import Sandbox
from tests.support import PROGRAMS, needs_quota, spec_of

FAULTS = (PROGRAMS / "faults.py").read_bytes()
LIMITS = {"time": 0.5, "memory": 100}
OUTCOMES = [
    ("loop", "timeout", "still running after 0.5 s"),
    ("loop_in_c", "timeout", "return sum(iter(int, 1))"),
    ("loop_swallowing_exceptions", "timeout", "still running"),
    ("loop_in_a_thread", "timeout", "still running"),
    ("sleep", "timeout", "time.sleep(1000)"),
    ("doze", "timeout", "waiting or sleeping"),
    ("ask", "error", "asked for input"),
    ("recurse", "error", "deeper than Python allows"),
    ("hoard", "memory", "more than 100 MiB"),
    ("leave", "error", "stops the whole program"),
    ("leave_at_once", "crashed", "ended Python itself"),
    ("abort", "crashed", "Python crashed"),
    ("segfault", "crashed", "Python crashed"),
    ("debug", "error", "nobody can answer a debugger"),
    ("interrupt", "error", "KeyboardInterrupt"),
    ("close_streams", "passed", ""),
    ("replace_streams", "passed", ""),
    ("close_everything", "crashed", "closed the files"),
    ("patch_builtins", "passed", ""),
    ("flood", "timeout", "still running"),
    ("chatter", "passed", ""),
    ("odd_output", "passed", ""),
    ("odd_exception", "error", "could not be read"),
    ("long_exception", "error", "ValueError: \\ud800"),
    ("huge", "failed", "[0, 1, 2"),
    ("huge_text", "failed", "'xxx"),
    ("huge_integer", "failed", "about 100000 digits"),
    ("cyclic", "failed", "{'self': [...]}"),
    ("deep", "failed", "[[[["),
    ("shared", "failed", "[[[["),
    ("repr_hangs", "timeout", "still running"),
    ("repr_raises", "failed", "<Shy object>"),
    ("garbage", "crashed", "belongs to the grader"),
    ("deep_garbage", "crashed", "belongs to the grader"),
    ("endless_garbage", "crashed", "belongs to the grader"),
    ("forged_verdict", "crashed", "belongs to the grader"),
]


@pytest.mark.parametrize(("fault", "status", "words"), OUTCOMES, ids=[each[0] for each in OUTCOMES])
def test_a_fault_gets_its_status_and_explanation(course, capfd, monkeypatch, fault, status, words):
    monkeypatch.setenv("TMPDIR", str(course.temporary))
    fine = "{call: fine(), returns: 1, prints: fine}"
    with Sandbox() as course.sandbox:  # one of its own, to see what that leaves behind
        run = course.check(spec_of(fine, (f"{fault}()", 1), fine, limits=LIMITS), FAULTS)
    assert run.statuses == ["passed", status, "passed"]
    assert words in run.said
    assert len(run.html.encode()) < 200_000
    assert (run.err + capfd.readouterr().err, list(course.temporary.iterdir())) == ("", [])


def test_two_time_outs_end_a_group_and_no_other(course):
    slow, fine = "{call: loop()}", "{call: fine(), returns: 1}"
    spec = spec_of(", ".join([slow, fine, slow, fine]), fine, limits={"time": 0.1})
    run = course.check(spec, FAULTS, hidden=spec_of(fine, fine))
    first, second = ["timeout", "passed", "timeout", "skipped", "skipped"], ["passed"] * 2
    assert run.statuses == first + second


def test_a_submission_has_a_budget(course):
    spec = spec_of(("fine()", 1), *["{call: loop()}"] * 30, limits={"time": 0.2, "total": 1})
    run = course.check(spec, FAULTS)
    assert (run.statuses[:2], run.statuses[-20:]) == (["passed", "timeout"], ["skipped"] * 20)
    assert "time for all tests together was used up" in run.html


def test_time_spent_queueing_for_a_processor_does_not_count(course):
    pinned, cores = (), os.cpu_count()
    if sys.platform == "linux":
        pinned, cores = ("taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))), 1
    busy = [*pinned, sys.executable, "-c", "while 1: 0"]
    hogs = [subprocess.Popen(busy) for _ in range(7 * cores)]
    code = """
        from time import process_time
        def work():
            start = process_time()
            while process_time() < start + 0.35: pass
    """
    try:
        run = course.check(spec_of("{call: work()}", limits=LIMITS), code, prefix=pinned)
    finally:
        for hog in hogs:
            hog.kill()
            hog.wait()
    assert run.statuses == ["passed"]


@needs_quota
def test_the_graders_memory_is_bounded_whatever_the_child_sends(course):
    calls = ["endless_messages()", "endless_garbage()", "flood()", *["huge_text()"] * 40]
    spec = spec_of(*[(call, 1) for call in calls], limits=LIMITS)
    # The limit would end the grader with a MemoryError, and so with status 3.
    assert course.check(spec, FAULTS, prefix=("prlimit", f"--data={120 << 20}")).status == 1


def test_a_loop_that_fills_the_memory_ends_its_group_as_one_that_runs_out_of_time(course):
    code = """
        import time
        def fill(seconds):
            end = time.process_time() + seconds
            while time.process_time() < end: pass
            return len([b'x' * 10**7 for _ in range(1000)])
    """
    slow, quick = (", ".join([f"{{call: fill({each})}}"] * 3) for each in (0.6, 0))
    run = course.check(spec_of(slow, quick, limits={"time": 2, "memory": 64}), code)
    assert run.statuses == ["memory", "memory", "skipped"] + ["memory"] * 3
