"""Time the same 100 checks in grader, pytest and doctest, interleaved, and print the ratios."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

ROUNDS = 21
GRADER = str(Path(sys.executable).with_name("grader"))
PYTEST = [sys.executable, "-m", "pytest", "-q", "test_it.py"]
# pytest at its quickest: with cached bytecode, and without any plugin.
ENVIRONMENT = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONDONTWRITEBYTECODE": ""}
RIGHT = """\
def count(letters):
    counts = {}
    for letter in letters:
        counts[letter] = counts.get(letter, 0) + 1
    return counts


def total(counts):
    return sum(counts.values())
"""
WRONG = RIGHT.replace("    return counts", "        return counts")


def write_suites(folder):
    """50 cases of two checks, once for each tool."""
    chance = random.Random(0)
    spec, tests = "groups:\n  - name: count\n    cases:\n", "from right import *\n"
    examples = ">>> from right import *\n"
    for number in range(50):
        word = "".join(chance.choices("ABCDEFGHIJ", k=number + 1))
        counts = dict(Counter(word))
        checks = ((f"count({word!r})", counts), (f"total({counts})", len(word)))
        spec += "      - steps:\n"
        tests += f"def test_{number}():\n"
        for call, value in checks:
            spec += f'          - call: "{call}"\n            returns: {value}\n'
            tests += f"    assert {call} == {value}\n"
            examples += f">>> {call}\n{value}\n"
    (folder / "exercise").mkdir()
    files = {"exercise/tests.yaml": spec, "test_it.py": tests, "examples.txt": examples}
    files["test_wrong.py"] = tests.replace("from right", "from wrong")
    for name, text in {**files, "right.py": RIGHT, "wrong.py": WRONG}.items():
        (folder / name).write_text(text)


def main():
    grader = [GRADER, "check", "exercise"]
    commands = {
        "pytest": (PYTEST, 0),
        "pytest, wrong solution": ([*PYTEST[:-1], "test_wrong.py"], 1),
        "doctest": ([sys.executable, "-m", "doctest", "examples.txt"], 0),
        "check": ([*grader, "right.py"], 0),
        "check, wrong solution": ([*grader, "wrong.py"], 1),
        "check --no-html": ([*grader, "right.py", "--no-html"], 0),
    }
    times = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as folder:
        write_suites(Path(folder))
        for _ in range(ROUNDS):
            for name, (command, status) in commands.items():
                start = time.perf_counter()
                done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True)
                times[name].append(time.perf_counter() - start)
                assert done.returncode == status, done
    medians = {name: statistics.median(each) for name, each in times.items()}
    print(f"{'':24}{'ms':>6}{'/ pytest':>10}{'/ doctest':>11}")
    for name, median in medians.items():
        ratios = f"{median / medians['pytest']:10.2f}{median / medians['doctest']:11.2f}"
        print(f"{name:24}{median * 1000:6.0f}{ratios}")


if __name__ == "__main__":
    main()
