"""Grade a class with a unittest file, against a pytest process for each student on every core."""

import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from workload import ENVIRONMENT, GRADER, RIGHT, WRONG, timed

STUDENTS, TESTS, ROUNDS = 120, 16, 3
SPEC = "submit: letters.py\ngroups: [{name: all, scoring: share, pytest: test_letters.py}]\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def test_file():
    text = "import unittest\nfrom letters import count, total\nclass Test(unittest.TestCase):\n"
    for number in range(TESTS // 2):
        word = "ABACADAE"[: number + 1]
        counts = {letter: word.count(letter) for letter in word}
        text += f"    def test_count_{number}(self): self.assertEqual(count({word!r}), {counts})\n"
        text += (
            f"    def test_total_{number}(self): self.assertEqual(total({counts}), {len(word)})\n"
        )
    return text


def by_pytest(folders):
    """At its quickest: no plugins, and no explanation of a failure."""

    def run(folder):
        command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-p", "no:cacheprovider"]
        return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True).returncode

    start = time.perf_counter()
    with ThreadPoolExecutor(cpu_count()) as pool:
        assert set(pool.map(run, folders)) == {0}
    return time.perf_counter() - start


def main(folder):
    write(folder / "opgaven/letters/tests.yaml", SPEC)
    write(folder / "opgaven/letters/test_letters.py", test_file())
    for n in range(STUDENTS):
        write(folder / f"right/s{n}/letters.py", f"{RIGHT}# {n}\n")
        write(folder / f"mixed/s{n}/letters.py", f"{RIGHT if n % 3 else WRONG[n // 3 % 3]}# {n}\n")
        write(folder / f"pytest/s{n}/letters.py", f"{RIGHT}# {n}\n")
        write(folder / f"pytest/s{n}/test_letters.py", test_file())
    ratios = {"right": [], "mixed": []}
    for turn in range(ROUNDS):
        theirs = by_pytest(list((folder / "pytest").iterdir()))
        for name, found in ratios.items():
            place = ("--out", f"{name}{turn}", "--store", f"{name}{turn}.sqlite")
            ours = timed([GRADER, "grade", "letters", name, *place], folder).seconds
            found.append(theirs / ours)
            print(f"{name}: {ours:.1f} s, and pytest on right ones {theirs:.1f} s")
    for name, found in ratios.items():
        print(f"{name}: {statistics.median(found):.1f} times pytest's rate")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
