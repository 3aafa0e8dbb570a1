"""Grade classes of different submissions, a third of them wrong, against pytest's rate.

Usage: a_class.py [SIZE ...]. Memory is that of all processes together, and is read on Linux only.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from one_check import ENVIRONMENT, GRADER, PYTEST, RIGHT, WRONG, write_suites

SLIPS = (WRONG, RIGHT.replace("return sum", "print"), RIGHT.replace("0) + 1", "1) + 1"))
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()


def write_class(folder, size):
    folder.mkdir()
    for number in range(size):
        code = SLIPS[number // 3 % 3] if number % 3 == 0 else RIGHT
        (folder / f"s{number}.py").write_text(code.replace("counts", f"counts{number}"))


def megabytes(pid):
    """The proportional set size, which counts a shared page once."""
    total = 0
    with suppress(OSError, IndexError):
        rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
        total += int(rollup.split("\nPss:")[1].split()[0]) / 1024
        for thread in Path(f"/proc/{pid}/task").iterdir():
            total += sum(map(megabytes, (thread / "children").read_text().split()))
    return total


def measure(command, folder):
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(command, cwd=folder, env=ENVIRONMENT, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, megabytes(run.pid))
            time.sleep(0.1)
    assert run.returncode == 0
    return time.perf_counter() - start, peak


def pytest_rate(folder, runs=20):
    def run(_):
        subprocess.run(PYTEST, cwd=folder, env=ENVIRONMENT, capture_output=True, check=True)

    run(None)
    start = time.perf_counter()
    with ThreadPoolExecutor(CORES) as pool:
        list(pool.map(run, range(runs)))
    return runs / (time.perf_counter() - start)


def main(sizes):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_suites(folder)
        print(f"{'':24}{'s':>6}{'x pytest':>10}{'MB':>6}")
        for size in sizes:
            write_class(folder / f"class{size}", size)
            for flags in ([], ["--no-html"]):
                rate = pytest_rate(folder)
                command = [GRADER, "grade", "exercise", f"class{size}", "--out", f"{size}{flags}"]
                seconds, peak = measure(command + flags, folder)
                label = " ".join([f"grade {size}", *flags])
                print(f"{label:24}{seconds:6.1f}{size / seconds / rate:10.1f}{peak:6.0f}")


if __name__ == "__main__":
    main([int(each) for each in sys.argv[1:]] or [1000, 10_000])
