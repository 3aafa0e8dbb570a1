"""Grade whole classes, against the rate of one pytest process for each student on the same cores.

Usage: a_class.py [ROWS], for the first rows only. Memory is that of all processes together, and
is read on Linux only.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from workload import ENVIRONMENT, GRADER, PYTEST, ROOT, write_class, write_suites

import grader
from grader.formats.submission.reader import read_teachers

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def megabytes(pid):
    """The proportional set size, which counts a shared page once."""
    total = 0
    with suppress(OSError, IndexError):
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
        total += int(rollup.split("\nPss:")[1].split()[0]) / 1024
        for thread in Path(f"/proc/{pid}/task").iterdir():
            total += sum(map(megabytes, (thread / "children").read_text().split()))
    return total


def grade(exercise, students, *flags):
    """Seconds, peak memory, and how many were right."""
    with tempfile.TemporaryDirectory() as out, ThreadPoolExecutor() as pool:
        command = [GRADER, "grade", exercise, students, "--out", out, "--store", out, *flags]
        start, peak = time.perf_counter(), 0
        run = subprocess.Popen(command, env=ENVIRONMENT, stdout=subprocess.DEVNULL)
        end = pool.submit(lambda: (run.wait(), time.perf_counter()))
        while not end.done():
            peak = max(peak, megabytes(run.pid))
            time.sleep(0.5)
        assert run.returncode == 0
        with Path(out, "results.jsonl").open() as results:
            return end.result()[1] - start, peak, sum(json.loads(x)["correct"] for x in results)


def pytest_rates(folder, students):
    """A second, on the first of the same students, and on those of them who are right."""

    def run(number):
        home = folder / "pytest" / str(number)
        if not home.exists():
            home.mkdir(parents=True)
            shutil.copy(folder / "test_right.py", home)
            shutil.copy(students / f"s{number}.py", home / "right.py")
        done = subprocess.run(PYTEST, cwd=home, env=ENVIRONMENT, capture_output=True)
        assert done.returncode == (number % 3 == 0), done

    rates = []
    for numbers in (range(18), [number for number in range(18) if number % 3]):
        start = time.perf_counter()
        with ThreadPoolExecutor(CORES) as pool:
            list(pool.map(run, numbers))
        rates.append(len(numbers) / (time.perf_counter() - start))
    return rates


def solutions(name, kind):
    exercise = grader.load_exercise(ROOT / "opgaven" / name)
    paths = sorted(ROOT.glob(f"referentie/{name}/{kind}/*"))
    return [read_teachers(path, exercise).main.text for path in paths]


def plan(folder):
    """A label, the exercise, the class, and further flags."""
    exercise, thousand = folder / "exercise", folder / "thousand"
    yield "1,000", exercise, thousand
    yield "1,000, --no-html", exercise, thousand, "--no-html"
    yield "10,000", exercise, write_class(folder / "many", 10_000)
    yield "1,000, 500 cases", folder / "large/exercise", thousand
    yield "1,000, 2% endless", exercise, write_class(folder / "loops", 1000, endless_every=50)
    for name in ("scrabble", "fase10"):
        students = write_class(
            folder / name, 1000, solutions(name, "right"), solutions(name, "wrong")
        )
        yield f"1,000, {name}", ROOT / "opgaven" / name, students


def main(rows):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_suites(folder)
        write_suites(folder / "large", cases=500)
        measure_pytest = partial(pytest_rates, folder, write_class(folder / "thousand", 1000))
        measure_pytest()  # which writes its bytecode
        print(
            f"{'':20}{'s':>7}{'x first':>9}{'MB':>6}{'right':>7}{'x pytest':>10}{'x all right':>13}"
        )
        before, first = measure_pytest(), None
        for label, exercise, students, *flags in islice(plan(folder), rows):
            seconds, peak, right = grade(exercise, students, *flags)
            after, first = measure_pytest(), first or seconds
            line = f"{label:20}{seconds:7.1f}{seconds / first:9.1f}{peak:6.0f}{right:7}"
            if exercise == folder / "exercise" and "endless" not in label:
                rate = len(os.listdir(students)) / seconds
                same, all_right = (2 * rate / sum(pair) for pair in zip(before, after, strict=True))
                line += f"{same:10.1f}{all_right:13.1f}"
            print(line, flush=True)
            before = after


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else None)
